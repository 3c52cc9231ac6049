// The fewest clicks on random Expert boards, beside ZiNi.

import { arcade, figure, mean, yardstick } from "./measure.mjs";

const BOARDS = 1000;

export function* rows() {
  const boards = arcade(`mines generate --size 30x16 --mines 99 --count ${BOARDS} --seed bench`).lines;
  const board = yardstick();
  const { lines, ms } = arcade(`mines clicks --json ${boards.join(" ")}`);
  /** @type {{zini: number, fewest: number}[]} */
  const found = lines.map((line) => JSON.parse(line));
  const [zini, fewest] = [mean(found.map((it) => it.zini)), mean(found.map((it) => it.fewest))];
  const share = (100 * fewest) / zini;
  const clicks = `${fewest.toFixed(1)}, ${share.toFixed(1)}%`;
  yield ["Clicks on an Expert board", `${zini.toFixed(1)} by ZiNi`, clicks, "97.0%", share <= 97];
  const above = found.filter((it) => it.fewest > it.zini).length;
  yield ["Boards above ZiNi", "", `${above} of ${figure(BOARDS)}`, "none", above === 0];
  const cost = ms / BOARDS / board;
  const time = `${figure(ms / BOARDS)} ms, ${figure(cost)} boards`;
  yield ["Finding both", `${figure(board)} ms for a board`, time, "2 boards", cost <= 2];
}
