// The README's screenshots and animation.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "../tests/e2e/drivers/desktop.js";
import { ask, askAll } from "../tests/e2e/support/command.js";
import { temporaryFolder, withResources } from "../tests/e2e/support/resources.js";

const PHONE = [390, 700];
const convert = (...words) => execFileSync("convert", words.flat().map(String));

await withResources(async (t) => {
  const folder = temporaryFolder(t);
  let count = 0;
  const shoot = async (arcade, settle = 900) => {
    await sleep(settle);
    const file = join(folder, `${count++}.png`);
    await arcade.display.run("import", "-silent", "-window", arcade.window.id, file);
    return file;
  };
  let language = "en";
  const open = async (args, size, ...presses) => {
    const arcade = await Desktop.open(t, { args, env: { ARCADE_LANG: language } });
    if (size) await arcade.display.run("xdotool", "windowsize", "--sync", arcade.window.id, ...size);
    await sleep(300);
    for (const name of presses) await arcade.press(name);
    return arcade;
  };
  const solution = (level) => askAll(["dots", "solve", level]).map(({ path }) => path);

  const home = await open([]);
  const wide = [await shoot(home)];
  for (const name of ["Settings", "Theme: Dark", "Back"]) await home.press(name);
  const board = "mines generate --size 30x16 --mines 99 --start 15,8 --no-guess --seed picture";
  await home.paste(ask(board.split(" ")).id);
  for (let round = 0; round < 4; round++) {
    const input = (await home.describe()).board.join("\n");
    const analyse = ["mines", "analyse", "--mines", "99", "--json"];
    const { safe, mines } = JSON.parse(execFileSync(process.env.ARCADE_BIN, analyse, { input }));
    for (const [x, y] of mines) if (input.split("\n")[y][x] === "#") await home.clickCell([x, y], "right");
    for (const cell of safe) await home.clickCell(cell);
  }
  for (const name of ["Hint", "Hint"]) await home.press(name);
  wide.push(await shoot(home));

  const narrow = [];
  for (const level of ["12", "47"]) {
    const arcade = await open(["dots", "--level", level], PHONE);
    await arcade.hold(solution(level)[0]);
    narrow.push(await shoot(arcade));
  }
  narrow.push(await shoot(await open(["mines", "--riddle", "24"], PHONE, "Hint", "Tell me more")));
  narrow.push(await shoot(await open([], PHONE, "Dots")));
  const winner = await open(["dots", "--level", "64"], PHONE);
  for (const path of solution("64")) await winner.until(({ moving }) => !moving).then(() => winner.trace(path));
  narrow.push(await shoot(winner, 5000));
  const row = (files) => ["(", ...files, "-bordercolor", "#8c8fa3", "-border", 12, "+append", "-resize", 1500, ")"];
  convert(row(wide), row(narrow), "-append", "+repage", "-strip", "PNG24:docs/images/arcade.png");

  const [arcade, frames] = [await open(["dots", "--level", "6"], PHONE), []];
  const film = async (delay, settle) => frames.push("-delay", delay, await shoot(arcade, settle));
  await arcade.click([5, 400]);
  await film(90, 4500);
  for (const path of solution("6").slice(0, 3)) {
    for (const [step, move] of (await arcade.places(path)).entries()) {
      await arcade.perform(step === 0 ? [{ move }, { down: "left" }] : [{ move }]);
      await film(step === path.length - 1 ? 45 : 8, 0);
    }
    await arcade.send([{ up: "left" }]);
    for (let last = Date.now(), end = last + 1000; last < end; last = Date.now()) {
      const file = await shoot(arcade, 0);
      frames.push("-delay", Math.max(2, Math.round((Date.now() - last) / 10)), file);
    }
  }
  convert(frames, "+repage", "-resize", "75%", "+dither", "-colors", 64, "-layers", "optimize", "docs/images/dots.gif");

  language = "zh-CN";
  const chinese = [await shoot(await open([], PHONE))];
  chinese.push(await shoot(await open([], PHONE, "学习", "1-2-1 定式")));
  chinese.push(await shoot(await open([], PHONE, "点点连线")), await shoot(await open(["dots", "--level", "66"], PHONE)));
  convert(row(chinese), "+repage", "-resize", 1100, "-strip", "PNG24:docs/images/arcade-zh-CN.png");
});
