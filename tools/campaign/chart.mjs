// The difficulty curve as an SVG.

import { percent, rate, RUNS } from "./figures.mjs";

const [WIDTH, HEIGHT] = [1280, 480];
const PLOT = { left: 58, right: 1260, top: 96, bottom: 406 };
const STEPS = [0, 0.25, 0.5, 0.75, 1];
const INK = { text: "#23272f", faint: "#667080", grid: "#dfe3ea", band: "#f3f5f9" };
/** Back to front. The colours stay apart for colour-blind readers. */
const SERIES = [
  { bot: "blind", colour: "#8b93a1", width: 1.25, radius: 2 },
  { bot: "planner", colour: "#0072b2", width: 1.25, radius: 2 },
  { bot: "casual", colour: "#d55e00", width: 2, radius: 3.5 },
];
const MEAN = { stroke: INK.text, "stroke-width": 1.5, "stroke-dasharray": "5 4" };

const round = (value) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
const escape = (words) => String(words).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function tag(name, attributes, content) {
  const start = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${round(value)}"`)].join(" ");
  return content === undefined ? `<${start}/>` : `<${start}>${content}</${name}>`;
}

const text = (x, y, words, style) => tag("text", { x, y, fill: INK.faint, ...style }, escape(words));
const rule = (x1, x2, y, style) => tag("line", { x1, x2, y1: y, y2: y, ...style });
const height = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

function* heading() {
  yield text(20, 32, "How often the bots win each level", { fill: INK.text, "font-size": 19, "font-weight": 700 });
  yield text(20, 54, `${RUNS} games on every deal. These are bots' results, not people's.`);
  let x = 850;
  for (const { bot, colour, radius, width } of SERIES.toReversed()) {
    yield rule(x, x + 24, 50, { stroke: colour, "stroke-width": width });
    yield tag("circle", { cx: x + 12, cy: 50, r: radius, fill: colour });
    yield text(x + 30, 54, bot, { fill: INK.text });
    x += 96;
  }
  yield rule(x, x + 24, 50, MEAN);
  yield text(x + 30, 54, "casual's mean", { fill: INK.text });
}

const grid = (left, right) => STEPS.map((share) => rule(left, right, height(share), { stroke: INK.grid }));
const axis = () =>
  STEPS.map((share) => text(PLOT.left - 8, height(share) + 4, percent(share), { "text-anchor": "end" }));

/** `across` places a level's number. */
function* band({ name, levels }, across, isShaded) {
  const [first, last] = [levels[0].number, levels.at(-1).number];
  const [left, right, mean] = [across(first - 0.5), across(last + 0.5), rate(levels, "casual")];
  const [middle, centred] = [(left + right) / 2, { "text-anchor": "middle" }];
  const top = PLOT.top - 16;
  if (isShaded) yield tag("rect", { x: left, y: top, width: right - left, height: HEIGHT - 12 - top, fill: INK.band });
  yield* grid(left, right);
  yield rule(left + 3, right - 3, height(mean), MEAN);
  for (const { number } of levels.filter((level) => level.number % 5 === 0)) {
    yield text(across(number), PLOT.bottom + 17, number, { ...centred, "font-size": 11 });
  }
  yield text(middle, PLOT.bottom + 35, name, { ...centred, fill: INK.text, "font-weight": 700 });
  yield text(middle, PLOT.bottom + 53, `mean ${percent(mean)}`, centred);
}

function* curve({ bot, colour, width, radius }, levels, across) {
  const places = levels.map((level) => [round(across(level.number)), round(height(rate([level], bot)))]);
  const stroke = { stroke: colour, "stroke-width": width, "stroke-linejoin": "round" };
  yield tag("polyline", { points: places.join(" "), fill: "none", ...stroke });
  for (const [cx, cy] of places) yield tag("circle", { cx, cy, r: radius, fill: colour });
}

export function chart(worlds) {
  const levels = worlds.flatMap((world) => world.levels);
  const across = (number) => PLOT.left + ((number - 0.5) / levels.length) * (PLOT.right - PLOT.left);
  const parts = [
    tag("title", {}, "The win rates of three bots on each level of the Dots campaign"),
    // A ground of its own keeps it readable on a dark page.
    tag("rect", { width: WIDTH, height: HEIGHT, rx: 10, fill: "#fff" }),
    ...heading(),
    ...worlds.flatMap((world, index) => [...band(world, across, index % 2 === 0)]),
    ...axis(),
    ...SERIES.flatMap((series) => [...curve(series, levels, across)]),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  const font = { "font-family": "system-ui, sans-serif", "font-size": 13 };
  return `${tag("svg", { ...frame, ...font }, `\n${parts.join("\n")}\n`)}\n`;
}
