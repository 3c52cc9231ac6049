// What the tables, the targets and the chart have in common.

export const BOTS = ["random", "casual", "greedy", "planner"];

/** Games that each bot plays on each deal. */
export const RUNS = 200;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The share of its games that a bot wins, with every level counting the same. */
export const rate = (levels, bot) => mean(levels.map(({ deals }) => mean(deals.map((deal) => deal.wins[bot]))));

export const percent = (share) => `${Math.round(100 * share)}%`;
