// Hearing from a page in a browser that has no remote control: each frame posts its description.

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { atEnd, temporaryFolder } from "./resources.js";
import { serveSite } from "./site.js";

/** Runs in the page, before the game does. */
function probe(listener) {
  const report = { loaded: performance.timeOrigin, presses: 0, pointer: null, trouble: [] };
  let [waiting, sending] = [null, Promise.resolve()];
  const post = () => {
    const isQueued = waiting !== null;
    waiting = JSON.stringify({ ...report, storage: { ...localStorage } });
    if (isQueued) return;
    sending = sending.then(() => {
      const body = waiting;
      waiting = null;
      return fetch(listener, { method: "POST", mode: "no-cors", body }).catch(() => {});
    });
  };
  const complain = (words) => {
    report.trouble.push(words);
    post();
    return null;
  };
  addEventListener("error", ({ message }) => complain(message));
  for (const box of ["alert", "prompt"]) window[box] = (words) => complain(`${box}: ${words}`);
  // Firefox would ask the player, in a box that takes the next click.
  if (navigator.storage) navigator.storage.persist = async () => true;
  addEventListener("pointermove", ({ clientX, clientY }) => (report.pointer = [clientX, clientY]), true);
  for (const type of ["mousedown", "mouseup", "keydown"]) addEventListener(type, () => report.presses++, true);
  Object.defineProperty(window, "arcade", {
    set(description) {
      report.description = description;
      post();
    },
  });
}

/** Serves the site with the probe in it. `latest` is what the newest page has last said. */
export async function serveProbedSite(t) {
  const probed = {};
  const server = createServer(async (request, response) => {
    // A page that is being left may be cut off.
    const report = await text(request).then(JSON.parse).catch(() => null);
    if (report && !(report.loaded < probed.latest?.loaded)) probed.latest = report;
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => server.close().closeAllConnections());

  const site = temporaryFolder(t);
  cpSync(process.env.ARCADE_SITE, site, { recursive: true });
  const page = join(site, "index.html");
  const script = `<script>(${probe})("http://127.0.0.1:${server.address().port}/")</script>`;
  writeFileSync(page, readFileSync(page, "utf8").replace("</head>", () => `${script}</head>`));
  return Object.assign(probed, { address: `${await serveSite(site)}?describe` });
}
