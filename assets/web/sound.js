// Sound, music and vibration.

/** A running context keeps a thread busy, so it stops in a silence that outlasts any move. */
const SILENCE_MS = 20_000;
/** The time constant with which music starts, stops, and changes its world or volume, in seconds. */
const FADE = 0.15;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let music;
let musicGain = 0;
/** @type {{source: AudioBufferSourceNode, volume: GainNode} | undefined} */
let playing;
let restTimer = 0;
let composeTimer = 0;

export function watchSound() {
  // A browser allows sound only from a gesture on.
  for (const type of ["mousedown", "pointerup", "touchend", "keydown"]) {
    const wake = () => {
      if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
      context ??= new AudioContext();
      context.resume().catch(() => {});
      followMusic();
    };
    addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", followMusic);
}

/** @param {number} gain 0 ends the music. */
export function setMusicGain(gain) {
  musicGain = gain;
  if (gain === 0) music = undefined;
  followMusic();
}

/** Fades out a loop that should not be playing, and fades in the one that should. */
function followMusic() {
  if (!context) return;
  const [buffer, now] = [document.hidden ? undefined : music, context.currentTime];
  if (playing && playing.source.buffer !== buffer) {
    playing.volume.gain.setTargetAtTime(0, now, FADE);
    playing.source.stop(now + 10 * FADE);
    playing = undefined;
  }
  if (buffer && !playing) {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    playing = { source, volume: new GainNode(context, { gain: 0 }) };
    source.connect(playing.volume).connect(context.destination);
    source.start();
    context.resume().catch(() => {});
  }
  playing?.volume.gain.setTargetAtTime(musicGain, now, FADE);
  rest();
}

function rest() {
  clearTimeout(restTimer);
  if (!playing) restTimer = setTimeout(() => context?.suspend(), SILENCE_MS);
}

/**
 * @param {string} rate
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function toBuffer(rate, bytes) {
  const samples = new Float32Array(bytes.buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: Number(rate) });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** @type {Record<string, import("./arcade.js").Verb>} */
export const soundVerbs = {
  play(rate, body) {
    if (!context) return;
    const [audio, asked] = [context, performance.now()];
    const start = () => {
      // One that had to wait for a gesture would come late, so it is dropped.
      if (performance.now() - asked > 150) return;
      const source = new AudioBufferSourceNode(audio, { buffer: toBuffer(rate, body) });
      source.connect(audio.destination);
      source.start();
    };
    audio.resume().then(start, () => {});
    rest();
  },
  composeSoon() {
    clearTimeout(composeTimer);
    composeTimer = setTimeout(() => wasm_exports.arcade_compose());
  },
  music(rate, body) {
    if (musicGain > 0) music = toBuffer(rate, body);
    followMusic();
  },
  musicGain: (gain) => setMusicGain(Number(gain)),
  buzz(milliseconds) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Number(milliseconds));
  },
};
