// What the tables, the targets and the chart have in common.

export const BOTS = ["random", "blind", "casual", "greedy", "planner"];

/** Games that each bot plays on each deal. */
export const RUNS = 200;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A bot's share of a figure, with every level counting the same. */
const share = (figure) => (levels, bot) =>
  mean(levels.map(({ deals }) => mean(deals.map((deal) => deal[figure][bot]))));

/** The share of its games that a bot wins, and that it wins with three stars. */
export const [rate, threeStars] = [share("wins"), share("threeStars")];

export const percent = (share) => `${Math.round(100 * share)}%`;
