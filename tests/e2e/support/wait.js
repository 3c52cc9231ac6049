import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because only a failing test ever waits this long. */
export const PATIENCE_MS = 30_000;

/** Polls until `probe` gives something truthy. `explain` words the failure. */
export async function waitFor(probe, explain = () => String(probe), patience = PATIENCE_MS) {
  // Made here, so that its stack names the test.
  const failure = new Error();
  const deadline = Date.now() + patience;
  do {
    const found = await probe();
    if (found) return found;
    await sleep(4);
  } while (Date.now() < deadline);
  failure.message = `Gave up waiting for ${explain()}`;
  throw failure;
}
