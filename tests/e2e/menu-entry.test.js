import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "./support/resources.js";
import { waitFor } from "./support/wait.js";

const ENTRY = join(import.meta.dirname, "../../assets/puzzle-arcade.desktop");

test("the Linux menu's entry starts the program in ~/.local/bin, which is not on the PATH", async (t) => {
  const home = join(temporaryFolder(t), "a home");
  mkdirSync(join(home, ".local/bin"), { recursive: true });
  writeFileSync(join(home, ".local/bin/arcade"), '#!/bin/sh\ntouch "$HOME/started"\n', { mode: 0o755 });
  execFileSync("gio", ["launch", ENTRY], { env: { HOME: home, PATH: "/usr/bin:/bin" } });
  await waitFor(() => existsSync(join(home, "started")));
});
