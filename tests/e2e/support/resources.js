// Folders and processes that last as long as one test.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cleanups = new WeakMap();

/** Unlike `t.after`, undoes the latest thing first, and goes on after a failure. */
export function atEnd(t, cleanup) {
  if (!cleanups.has(t)) {
    cleanups.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const step of cleanups.get(t).reverse()) {
        await Promise.resolve()
          .then(step)
          .catch((failure) => failures.push(failure));
      }
      if (failures.length > 0) throw failures[0];
    });
  }
  cleanups.get(t).push(cleanup);
}

export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-e2e-"));
  atEnd(t, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Adds `errors`, its standard error so far, and `stop`, which waits for it to end. */
export function startProcess(t, program, args, options) {
  const child = spawn(program, args, options);
  const closed = new Promise((resolve) => child.on("close", resolve));
  child.errors = "";
  child.on("error", (error) => (child.errors += error.message));
  child.stderr.on("data", (chunk) => (child.errors += chunk));
  child.stop = (signal) => {
    child.kill(signal);
    return closed;
  };
  atEnd(t, () => child.stop("SIGTERM"));
  return child;
}

/** Outside a test: runs `work` with a stand-in for one, and cleans up after it. */
export async function withResources(work) {
  let finish = () => {};
  try {
    return await work({ after: (cleanup) => (finish = cleanup) });
  } finally {
    await finish();
  }
}
