// Fetching the game, and keeping it for offline play.

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/**
 * The bar's `max` is the file's size, which the headers of a compressed response do not give.
 * @param {string} name
 * @param {HTMLProgressElement} bar
 */
export async function fetchWithProgress(name, bar) {
  const count = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response((await fetchFile(name)).body?.pipeThrough(count)).arrayBuffer();
}

/** @param {() => void} announce Called when a newer version is ready for the next load. */
export async function keepOffline(announce) {
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (controlled) announce();
      controlled = true;
    });
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    const mend = () => registration.active?.postMessage("mend");
    document.addEventListener("visibilitychange", mend);
    addEventListener("online", mend);
    // A worker that another site had unregistered comes back without being installed again.
    mend();
  } catch {
    // Private windows, sandboxed frames and plain HTTP have no service workers; the game plays online.
  }
}
