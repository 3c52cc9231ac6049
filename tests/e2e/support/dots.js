// Playing Dots through a driver.

import { askAll } from "./command.js";
import { seededRandom } from "./random.js";

const LONGEST = 12;
const ATTEMPTS = 8;

/** Every path that cannot go on, up to a length that keeps the search short. */
function paths(board) {
  const found = [];
  const extend = (path) => {
    const [x, y] = path.at(-1);
    const next = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].filter(
      ([column, row]) => board[row]?.[column] === board[y][x] && !path.some(([a, b]) => a === column && b === row),
    );
    if (next.length === 0 || path.length === LONGEST) found.push(path);
    else next.forEach((cell) => extend([...path, cell]));
  };
  board.forEach((row, y) => [...row].forEach((piece, x) => "RYGBP".includes(piece) && extend([[x, y]])));
  return found;
}

/** `random` breaks ties. */
export function longestPath(board, random = () => 0) {
  const all = paths(board);
  const most = all.reduce((length, path) => Math.max(length, path.length), 0);
  const best = all.filter((path) => path.length === most);
  return best[random(best.length)];
}

/** From the home to the first level. */
export async function startDots(arcade) {
  await arcade.press("Dots");
  await arcade.press("Level 1");
  return arcade.untilScreen("dots");
}

export async function playMove(arcade, random) {
  const { board, moves } = await arcade.describe();
  await arcade.trace(longestPath(board, random));
  return arcade.until((seen) => seen.moves === moves + 1);
}

/** Plays greedily, which an easy level forgives on most deals. */
export async function winLevel(arcade) {
  const random = seededRandom(1);
  for (let attempt = 1; ; attempt++) {
    let seen = await arcade.describe();
    while (seen.status === "playing") seen = await playMove(arcade, random);
    if (seen.status === "won" || attempt === ATTEMPTS) return seen;
    await arcade.press("New board");
    await arcade.until(({ moves }) => moves === 0);
  }
}

/** Plays what `dots solve` finds for a level's first deal. */
export async function playSolution(arcade, level) {
  for (const [made, { path }] of askAll(["dots", "solve", level]).entries()) {
    await arcade.trace(path);
    await arcade.until(({ moves }) => moves === made + 1);
  }
  return arcade.describe();
}
