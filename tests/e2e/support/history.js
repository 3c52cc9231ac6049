// A made-up history of heavy play, as a backup.

import { appendFileSync, writeFileSync } from "node:fs";

const START = Date.UTC(2016, 0, 1) / 1000;
const TEN_YEARS = 3650 * 86_400;
const [WIDTH, HEIGHT, MINES] = [30, 16, 99];

/** A won Expert game in which every safe cell is clicked. Mines wall off the corner, so it is last. */
function expertWin() {
  const isMine = Array(WIDTH * HEIGHT).fill(false);
  for (const cell of [1, WIDTH, WIDTH + 1]) isMine[cell] = true;
  for (let count = 3; count < MINES; count++) isMine[WIDTH * HEIGHT - 1 - 4 * (count - 3)] = true;
  const hex = isMine.map(Number).join("").replace(/..../g, (bits) => parseInt(bits, 2).toString(16));
  const safe = isMine.flatMap((mine, cell) => (mine ? [] : [cell])).reverse();
  const actions = safe.map((cell, count) => `${250 * count} ${cell % WIDTH},${Math.floor(cell / WIDTH)}`);
  const setup = { spec: `${WIDTH}x${HEIGHT}/${MINES}`, kind: "opening", layout: `${WIDTH}x${HEIGHT}:u${hex}` };
  return JSON.stringify({ format: 1, game: "mines", setup, actions });
}

const idOf = (number) => number.toString(36).padStart(13, "0");

/** The rows of so many games of Minesweeper in ten years. One in 33 is won. */
export function minesRows(count) {
  return Array.from({ length: count }, (_, number) => {
    const when = START + Math.floor((number * TEN_YEARS) / count);
    const [marks, time] = number % 33 === 0 ? ["w", 60_000 + ((number * 7919) % 90_000)] : ["", number % 9000];
    return [idOf(number), when, "30x16/99", "opening", marks, time, 20, 170, 25];
  });
}

/** The rows of so many Expert wins in a library, each with its study, by a player who improves. */
function libraryRows(count) {
  const study = [113, [37_100, 9000, 5200, 4400, 3900, 2200], [[0, 6, 2100], [2, 3, 700], [4, 2, 900], [5, 2, 800]]];
  return Array.from({ length: count }, (_, number) => {
    const when = START + Math.floor((number * TEN_YEARS) / count);
    const noise = [7919, 104_729, 1_299_709].reduce((sum, prime) => sum + ((number * number * prime) % 9973), 0);
    const time = Math.round(80_000 - 35_000 * Math.sqrt(number / count)) + noise;
    return [idOf(number), when, "30x16/99", "safe", "w", time, 170, 170, 210, study, "Bot"];
  });
}

/** Both dailies, won on each of so many days up to today. */
function dailies(days) {
  const today = Math.floor(Date.now() / 86_400_000);
  const times = Array.from({ length: days }, (_, back) => 86_400 * (today - back));
  const day = (when) => new Date(1000 * when).toISOString().slice(0, 10);
  return {
    mines: times.map((when) => [`d${when}end`, when, "9x9/10", { daily: day(when) }, "w", 30_000, 20, 20, 25]),
    dots: times.map((when) => [`d${when}end`, when, `daily/${day(when)}`, 3, 12_340, 4, 9]),
  };
}

/**
 * Writes a backup of `results` games, whose wins have replays, `days` of dailies, `levels` levels, a
 * library of `wins`, and any `settings`.
 */
export function writeHistory(path, { results = 0, days = 0, levels = 0, wins = 0, settings }) {
  const [rows, daily, record] = [minesRows(results), dailies(days), expertWin()];
  const level = (_, number) => JSON.stringify({ name: `Level ${number}`, moves: 9, goals: { red: 9 + number } });
  const plain = '{"changed":0,"value":{}}';
  const rest = `"games":{},"choices":${plain}`;
  const parts = [
    `"settings":${settings ? JSON.stringify({ changed: START, value: settings }) : plain},`,
    `"levels":${JSON.stringify(Array.from({ length: levels }, level))},`,
    `"dots":{"results":${JSON.stringify(daily.dots)},"replays":{},${rest}},`,
    `"mines-library":{"results":${JSON.stringify(libraryRows(wins))},"replays":{},${rest}},`,
    `"mines":{"results":${JSON.stringify([...rows, ...daily.mines])},"replays":{`,
    rows.filter((row) => row[4] === "w").map(([id]) => `"${id}":${record}`).join(),
    `},${rest}}}`,
  ];
  writeFileSync(path, '{"format":3,"backup":"puzzle-arcade",');
  for (const part of parts) appendFileSync(path, part);
  return path;
}
