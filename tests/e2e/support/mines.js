// Playing Minesweeper through a driver.

import { ask } from "./command.js";

/** Mines at 0,0, 4,0 and 4,4. Opening 1,1 shows a 1 and spreads nowhere. */
export const SMALL_BOARD = "5x5:1,1,u8800008";

export const tileAt = ({ board }, [x, y]) => board[y][x];

export const cellsOf = (rows, letter) =>
  rows.flatMap((row, y) => [...row].flatMap((own, x) => (own === letter ? [[x, y]] : [])));

export async function loadBoard(arcade, id) {
  await arcade.paste(id);
  return arcade.until((seen) => seen.screen === "mines" && seen.board);
}

/** From the home to a game under way. */
export async function startMines(arcade) {
  await arcade.press("Play Minesweeper");
  await arcade.untilScreen("mines");
  for (;;) {
    await arcade.clickCell([4, 4]);
    const seen = await arcade.until(({ status }) => status !== "ready");
    if (seen.status === "playing") return seen;
    // Now and then the first click clears the whole board.
    await arcade.press("New board");
    await arcade.until(({ status }) => status === "ready");
  }
}

/** The rows of the only saved board: `*` is a mine. */
export async function savedLayout(arcade) {
  await arcade.until(({ saved }) => saved);
  const documents = await arcade.documents("mines/parts");
  const [id] = documents.flatMap(({ data }) => data.setup?.layout ?? []);
  return ask(["mines", "inspect", id]).grid;
}

/** Opens every safe cell of the game under way. */
export async function clearBoard(arcade, layout) {
  for (const cell of cellsOf(layout, ".")) {
    if (tileAt(await arcade.describe(), cell) !== "#") continue;
    await arcade.clickCell(cell);
    await arcade.until((seen) => tileAt(seen, cell) !== "#");
  }
  return arcade.until(({ status }) => status === "won");
}

export async function winLoadedBoard(arcade, id) {
  await loadBoard(arcade, id);
  return clearBoard(arcade, ask(["mines", "inspect", id]).grid);
}
