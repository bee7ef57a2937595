// Web Audio. A browser lets it start only within a gesture of the player's.
const SAMPLE_RATE = 44100;
const SLEEP_AFTER = 30_000; // milliseconds of silence: a running context keeps the sound hardware awake

const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
const sounds = new Map();
let context, sleeping;

export function load(path, read) {
  sounds.set(path, decoder.decodeAudioData(read().buffer).catch(() => null));
}

export function wake() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(sleeping);
  sleeping = setTimeout(() => context.suspend(), SLEEP_AFTER);
}

export async function play(path, volume) {
  // A pad's press is no gesture to every browser. Sounds would pile up until the first real one.
  if (!context && navigator.userActivation?.hasBeenActive === false) return;
  wake();
  const source = new AudioBufferSourceNode(context, { buffer: await sounds.get(path) });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}

document.addEventListener("visibilitychange", () => document.hidden && context?.suspend());
