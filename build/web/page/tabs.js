// Only one tab plays, or two would write over each other's save.
// A lock, or else a channel, makes a second tab wait. A mark in storage names the tab that may write, since a tab that
// was frozen hears of its lost lock too late.
import { attempt, succeeds } from "./optional.js";

const NAME = "blackjack";
const MARK = "blackjack-tab";
const OWN_MARK = Math.random().toFixed(15); // always as long, so that it fits even when storage is full
const TELL_AFTER = 800; // milliseconds: a page that is being reloaded lets go a moment late
const ANSWER_WITHIN = 200;
const ASK_EVERY = 1000;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const readMark = () => attempt(() => localStorage.getItem(MARK));
const channel = attempt(() => new BroadcastChannel(NAME));
const waiting = new AbortController();
let state = "waiting"; // then "playing", and perhaps "replaced"
let answered = false;
let releaseLock, onReplaced;
let markLeft; // this tab's own, unless storage refused it

function giveWay() {
  if (state !== "playing") return;
  state = "replaced";
  releaseLock?.();
  onReplaced();
}

export function isPlayingHere() {
  const mark = readMark();
  if (mark && mark !== markLeft) giveWay();
  return state === "playing";
}

function takeLock(options) {
  return new Promise((taken, refused) => {
    function hold() {
      taken();
      return new Promise((release) => (releaseLock = release));
    }

    // Once the lock is held, the request fails only when another tab steals it.
    navigator.locks.request(NAME, options, hold).catch((error) => (releaseLock ? giveWay() : refused(error)));
  });
}

// Locks exist only over https, and not where storage is blocked.
async function askAround() {
  while (!waiting.signal.aborted) {
    answered = false;
    channel.postMessage("anyone?");
    await pause(ANSWER_WITHIN);
    if (!answered) return;
    await pause(ASK_EVERY);
  }
}

function onMessage({ data }) {
  if (data === "playing") answered = true;
  else if (data === "taking over") giveWay();
  else if (state === "playing") channel.postMessage("playing");
}

function setMark() {
  attempt(() => localStorage.setItem(MARK, OWN_MARK));
  markLeft = readMark();
}

// It waits for no answer: the other tab may be frozen, and has saved every move that storage would take.
export function takeOver() {
  waiting.abort();
  setMark();
  attempt(() => channel.postMessage("taking over"));
  attempt(() => takeLock({ steal: true }));
}

async function waitForTurn() {
  const hasLock = await succeeds(() => takeLock({ signal: waiting.signal }));
  if (!hasLock) await attempt(askAround);
}

// `whileWaiting` is called if another tab plays, and `whenReplaced` when another takes over from this one.
export async function beOnlyTab(whileWaiting, whenReplaced) {
  const timer = setTimeout(whileWaiting, TELL_AFTER);
  const takenOver = new Promise((done) => waiting.signal.addEventListener("abort", done));
  await Promise.race([waitForTurn(), takenOver]);
  clearTimeout(timer);
  setMark();
  onReplaced = whenReplaced;
  state = "playing";
}

attempt(() => (channel.onmessage = onMessage));
addEventListener("storage", (event) => event.key === MARK && isPlayingHere());
// While a page lay frozen in the history, another may have played on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
