// The targets of docs/campaign.md, each with its worst case and whatever misses it.

import { mean, percent, rate, threeStars } from "./figures.mjs";

/** A level is hard when the casual bot wins this much less of it than of its world. */
const HARD = 0.05;

const points = (share) => `${(100 * share).toFixed(1)} points`;

/** Makes a check of `[name, value]` pairs. A value that is no number, as with no deals, is a miss. */
const check = (pick, holds) => (cases, bound, show = percent) => ({
  worst: show(pick(...cases.map(([, value]) => value))),
  misses: cases.filter(([, value]) => !holds(value, bound)).map(([name, value]) => `${name} (${show(value)})`),
});
const atLeast = check(Math.min, (value, bound) => value >= bound);
const above = check(Math.min, (value, bound) => value > bound);
const atMost = check(Math.max, (value, bound) => value <= bound);

const each = (levels, figure) => levels.map((level) => [level.id, figure(level)]);
const wins = (bot) => (level) => rate([level], bot);
const casual = wins("casual");

function* ofDeals(levels) {
  const of = "Every deal";
  const deals = levels.flatMap(({ id, deals }) => deals.map((deal) => [`${id} on ${deal.seed}`, deal]));
  const misses = deals.filter(([, deal]) => !deal.proof).map(([name]) => name);
  yield { of, target: "`solve` finds a three-star win", worst: `${deals.length - misses.length} of ${deals.length}`,
    misses };
  const rates = deals.map(([name, deal]) => [name, deal.wins.casual]);
  yield { of, target: "`casual` wins at least 10%", ...atLeast(rates, 0.1) };
}

function* ofLevels(levels) {
  const of = "Every level";
  const shuffles = each(levels, ({ deals }) => mean(deals.map((deal) => deal.shuffles)));
  const steps = each(levels, ({ stars: [second, third] = [0, 0] }) => Math.min(second, third - second));
  yield { of, target: "At least 8 deals", ...atLeast(each(levels, ({ deals }) => deals.length), 8, String) };
  yield { of, target: "`planner` wins at least 85%", ...atLeast(each(levels, wins("planner")), 0.85) };
  yield { of, target: "`casual` wins at least 20%", ...atLeast(each(levels, casual), 0.2) };
  yield { of, target: "At most 1 reshuffle a game", ...atMost(shuffles, 1, (count) => count.toFixed(2)) };
  yield { of, target: "Each star needs at least 1 more to spare", ...atLeast(steps, 1, String) };
}

function* ofCurve(worlds, levels) {
  const of = "The curve";
  const means = worlds.map((world) => [world.name, rate(world.levels, "casual")]);
  const falls = means.slice(1).map(([name, own], before) => [name, means[before][1] - own]);
  yield { of, target: "`casual`'s mean falls from world to world", ...above(falls, 0, points) };
  yield { of, target: "It is at most 45% in the last", ...atMost(means.slice(-1), 0.45) };
  const hard = worlds.flatMap((world, at) => world.levels.filter((level) => casual(level) <= means[at][1] - HARD));
  // Numbers start at 1, so a level's number is the place of the next.
  const followed = hard.filter((level) => level.number < levels.length);
  const relief = each(followed, (level) => casual(levels[level.number]) - casual(level));
  yield { of, target: "An easier level follows each hard one", ...above(relief, 0, points) };
}

/** The first world teaches the basics, so it is left out. */
function* ofThought(worlds) {
  const of = "After the first world";
  const levels = worlds.flatMap((world) => world.levels);
  const [greedy, planner] = ["greedy", "planner"].map((bot) => threeStars(levels, bot));
  const blind = worlds.map((world) => [world.name, rate(world.levels, "blind")]);
  const times = (ratio) => `${ratio.toFixed(2)} times`;
  yield { of, target: "`blind` wins at most 33% on average", ...atMost([["all", rate(levels, "blind")]], 0.33) };
  yield { of, target: "It wins at most 55% in any world", ...atMost(blind, 0.55) };
  yield { of, target: "`planner` earns three stars in half its games", ...atLeast([["all", planner]], 0.5) };
  yield { of, target: "And 1.6 times as often as `greedy`", ...atLeast([["all", planner / greedy]], 1.6, times) };
}

export function* targets(worlds) {
  const levels = worlds.flatMap((world) => world.levels);
  const later = worlds.slice(1).flatMap((world) => world.levels.slice(1));
  yield* ofDeals(levels);
  yield* ofLevels(levels);
  yield { of: "Levels 1 to 3", target: "`casual` wins at least 90%",
    ...atLeast(each(levels.slice(0, 3), casual), 0.9) };
  yield { of: "Later worlds, but for each one's first level", target: "`random` wins at most 15%",
    ...atMost(each(later, wins("random")), 0.15) };
  yield* ofThought(worlds.slice(1));
  yield* ofCurve(worlds, levels);
}
