// The player's files, in localStorage. Even naming it throws where it is blocked.
const FOLDER = "blackjack/";
const MID_ROUND = ["insurance", "playing"];
let asked = false;

export function read(name) {
  try {
    return localStorage.getItem(FOLDER + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function write(name, text) {
  try {
    localStorage.setItem(FOLDER + name, text);
    return "done";
  } catch (error) {
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function remove(name) {
  localStorage.removeItem(FOLDER + name);
}

export function isInMidRound() {
  try {
    return MID_ROUND.includes(JSON.parse(read("save.json")).table.round.phase);
  } catch {
    return false;
  }
}

// So that the browser does not clear the save away when room is short.
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
