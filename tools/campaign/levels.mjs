// Reading the campaign from its files, so that a changed level needs no new build.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "levels/dots";
const MANIFEST = "pack.json";

const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));

export function readLevels() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".json") && name !== MANIFEST);
  return names.sort().map((name, index) => ({
    seeds: [],
    ...read(name),
    file: `${FOLDER}/${name}`,
    id: name.replace(/^\d+-|\.json$/g, ""),
    number: index + 1,
  }));
}

export function worldsOf(levels) {
  let end = 0;
  const worlds = read(MANIFEST).worlds.map(({ name, levels: count }) => {
    end += count;
    return { name, levels: levels.slice(end - count, end) };
  });
  // A level outside every world would escape the targets.
  if (end !== levels.length) throw new Error(`${MANIFEST} counts ${end} levels, but there are ${levels.length}`);
  return worlds;
}
