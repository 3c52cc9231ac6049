// Making no-guess boards.

import { arcade, figure, mean, peerBoards } from "./measure.mjs";

const ourBoards = (size, mines, count) =>
  arcade(`mines generate --size ${size} --mines ${mines} --count ${count} --no-guess --seed bench --threads 1`);

const each = ({ lines, ms }) => ms / lines.length;

const bbbv = ({ lines }) =>
  mean(arcade(`mines inspect --json ${lines.slice(0, 2000).join(" ")}`).lines.map((line) => JSON.parse(line).bbbv));

export function* rows() {
  const costs = {};
  for (const [mines, count] of [[99, 400], [130, 400], [170, 200], [2000, 30]]) {
    const size = mines === 2000 ? "100x100" : "30x16";
    const [peer, ours] = [peerBoards(size, mines, count), ourBoards(size, mines, 20 * count)];
    const faster = each(peer) / each(ours);
    costs[mines] = { peer: each(peer), ours: each(ours) };
    const result = `${figure(each(ours))} ms, ${figure(faster)} times faster`;
    yield [`A board, ${size} with ${mines}`, `${figure(each(peer))} ms`, result, "20 times", faster >= 20];
    if (size !== "30x16") continue;
    const [theirs, own] = [bbbv(peer), bbbv(ours)];
    const share = (100 * own) / theirs;
    yield ["Its mean 3BV", figure(theirs), `${figure(own)}, ${figure(share)}%`, "95%", share >= 95];
  }
  const [dense, limit] = [ourBoards("30x16", 200, 20), 20 * costs[170].peer];
  const made = `${dense.lines.length} of 20 in ${figure(dense.ms)} ms, ${figure((100 * dense.ms) / limit)}%`;
  yield ["20 boards, 30x16 with 200", `${figure(limit)} ms with 170`, made, "25%", dense.ms <= limit / 4];
  const huge = each(ourBoards("255x255", 13000, 60));
  const times = huge / costs[2000].ours;
  const cost = `${figure(huge)} ms, ${figure(times)} times our 100x100`;
  yield ["A board, 255x255 with 13000", "", cost, "15 times", times <= 15];
}
