// The page as an app: loading, playing offline, and taking a new version.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, scenario } from "./drivers/index.js";
import { playMove, startDots } from "./support/dots.js";
import { temporaryFolder } from "./support/resources.js";
import { serveSite } from "./support/site.js";
import { waitFor } from "./support/wait.js";

const kept = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const loaded = ({ page }) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
const versions = async (arcade) => [...new Set((await loaded(arcade)).flatMap((url) => url.match(/app-[^/]+/) ?? []))];

async function openCopy(t) {
  const site = temporaryFolder(t);
  cpSync(process.env.ARCADE_SITE, site, { recursive: true });
  const arcade = await Browser.open(t, { link: await serveSite(site) });
  await startDots(arcade);
  const { board } = await playMove(arcade);
  await kept(arcade);
  const goesOn = async () => {
    await arcade.interrupt();
    await arcade.press("Continue Dots");
    assert.deepEqual((await arcade.untilScreen("dots")).board, board);
  };
  return { site, arcade, goesOn };
}

test("browser: after one visit it plays offline, and it has asked no other site for anything", async (t) => {
  const { site, arcade, goesOn } = await openCopy(t);
  const origin = new URL(arcade.page.url()).origin;
  assert.deepEqual((await loaded(arcade)).filter((url) => !url.startsWith(origin)), []);
  rmSync(site, { recursive: true });
  await arcade.page.context().setOffline(true);
  await goesOn();
});

const countKept = ({ page }) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().length;
  });

for (const [when, trigger] of [
  ["at the next visit", (arcade) => arcade.interrupt()],
  ["as its tab comes back", ({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))],
]) {
  test(`browser: a cache that another site has cleared is filled again ${when}`, async (t) => {
    const { site, arcade, goesOn } = await openCopy(t);
    const whole = await countKept(arcade);
    await arcade.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await trigger(arcade);
    await waitFor(async () => (await countKept(arcade)) === whole);
    rmSync(site, { recursive: true });
    await arcade.page.context().setOffline(true);
    await goesOn();
  });
}

test("browser: a new version is taken whole or not at all, and keeps the save", async (t) => {
  const { site, arcade, goesOn } = await openCopy(t);
  const old = readdirSync(site).find((name) => name.startsWith("app-"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(site, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-2"));
  }
  const update = () =>
    arcade.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
    });
  // The upload is half done: the new page is there, but not its files.
  await update();
  await goesOn();
  assert.deepEqual(await versions(arcade), [old]);

  renameSync(join(site, old), join(site, "app-2"));
  await waitFor(() => update().then(async () => (await arcade.describe()).notices.some((text) => /new/.test(text))));
  await goesOn();
  assert.deepEqual(await versions(arcade), ["app-2"]);
});

scenario("it can be installed, and its bar fills as it loads", [Browser], async (arcade) => {
  const session = await arcade.page.context().newCDPSession(arcade.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const [value, max] = await arcade.page.$eval("progress", (bar) => [bar.value, bar.max]);
  assert.ok(value === max && max > 100_000);
});

scenario("without WebGL, and after a crash, it says so plainly", [Browser], async ({ page }) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForFunction(() => window.arcade);
  await other.evaluate(() => (WebGLRenderingContext.prototype.clear = () => undefined.crash));
  await other.mouse.move(50, 50);
  await other.getByText(/has stopped \(TypeError: .*crash.*\)\. Reload/).waitFor();

  await other.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await other.reload();
  await other.getByText(/needs WebGL/).waitFor();
});

scenario(
  "the theme and the motion follow the browser's, and the screen can be filled",
  [Browser],
  async (arcade) => {
    assert.equal(await arcade.page.$eval("meta[name=theme-color]", (meta) => meta.content), "rgb(20, 22, 34)");
    await startDots(arcade);
    assert.equal((await playMove(arcade)).moving, false);
    for (const name of ["Pause", "Settings", "Full screen"]) await arcade.press(name);
    await arcade.page.waitForFunction(() => document.fullscreenElement);
  },
  { colorScheme: "dark", reducedMotion: "reduce" },
);
