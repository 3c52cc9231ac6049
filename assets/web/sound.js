// Sound and vibration.

/** @type {AudioContext | undefined} */
let context;

/** A browser allows sound only from a gesture on. */
export function watchGestures() {
  for (const type of ["mousedown", "pointerup", "touchend", "keydown"]) {
    const wake = () => {
      if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
      context ??= new AudioContext();
      context.resume().catch(() => {});
      rest();
    };
    addEventListener(type, wake, { capture: true });
  }
}

/** A running context keeps a thread busy, so it stops in a silence that outlasts any move. */
const SILENCE_MS = 20_000;
let restTimer = 0;

function rest() {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend(), SILENCE_MS);
}

/** @type {Record<string, import("./arcade.js").Verb>} */
export const soundVerbs = {
  play(rate, body) {
    if (!context) return;
    const [audio, asked, samples] = [context, performance.now(), new Float32Array(body.buffer)];
    const start = () => {
      // One that had to wait for a gesture would come late, so it is dropped.
      if (performance.now() - asked > 150) return;
      const buffer = audio.createBuffer(1, samples.length, Number(rate));
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    };
    audio.resume().then(start, () => {});
    rest();
  },
  buzz(milliseconds) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Number(milliseconds));
  },
};
