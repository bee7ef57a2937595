// Moves that storage has refused go straight from a tab that has been stopped to the tab that plays next.
import { attempt } from "./optional.js";

const ASKING = "anything unsaved?";
const channel = attempt(() => new BroadcastChannel("blackjack-unsaved"));
let own; // once this tab has been stopped
let latest = { stoppedAt: 0, files: [] }; // of those that other tabs have offered

function onMessage({ data }) {
  if (data !== ASKING && data.stoppedAt > latest.stoppedAt) latest = data;
  if (data === ASKING && own) channel.postMessage(own);
}

export function offer(files) {
  own = { stoppedAt: Date.now(), files };
  attempt(() => channel.postMessage(own));
}

// The answers come long before Python has started.
export const offered = () => latest.files;

attempt(() => (channel.onmessage = onMessage));
attempt(() => channel.postMessage(ASKING));
