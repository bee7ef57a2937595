// Only one tab plays, or two would write over each other's save.
const NAME = "blackjack";
const TELL_AFTER = 800; // milliseconds: a page that is being reloaded lets go a moment late
const ANSWER_WITHIN = 200;
const ASK_EVERY = 1000;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function takeLock() {
  return new Promise((taken, refused) => {
    const holdForEver = () => new Promise(() => taken());
    navigator.locks.request(NAME, holdForEver).catch(refused);
  });
}

// Locks exist only over https, and not where storage is blocked.
async function askAround() {
  const channel = new BroadcastChannel(NAME);
  let answered;
  channel.onmessage = ({ data }) => (answered ||= data === "playing");
  do {
    if (answered) await pause(ASK_EVERY);
    answered = false;
    channel.postMessage("anyone?");
    await pause(ANSWER_WITHIN);
  } while (answered);
  channel.onmessage = () => channel.postMessage("playing");
}

// While a page lay frozen in the history, another may have played on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

export async function beOnlyTab(onWaiting) {
  const timer = setTimeout(onWaiting, TELL_AFTER);
  await takeLock().catch(askAround).catch(() => {});
  clearTimeout(timer);
}
