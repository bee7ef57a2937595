// The player's files, in localStorage. Even naming it throws where it is blocked.
import { attempt } from "./optional.js";
import { isPlayingHere } from "./tabs.js";

const FOLDER = "blackjack/";
const MID_ROUND = ["insurance", "playing"];
const refused = new Map(); // the texts of the files whose last write failed
const handedOver = new Map(); // those of the tab that played before, until they can be written

export function read(name) {
  return handedOver.get(name) ?? stored(name);
}

function stored(name) {
  try {
    return localStorage.getItem(FOLDER + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function names() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(FOLDER));
    return JSON.stringify(keys.map((key) => key.slice(FOLDER.length)));
  } catch {
    return "[]";
  }
}

export function write(name, text) {
  if (!isPlayingHere()) return "blocked";
  try {
    localStorage.setItem(FOLDER + name, text);
    refused.delete(name);
    handedOver.delete(name);
    return "done";
  } catch (error) {
    refused.set(name, text);
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export const isBehind = () => refused.size > 0;

export function remove(name) {
  handedOver.delete(name);
  if (isPlayingHere()) attempt(() => localStorage.removeItem(FOLDER + name));
}

export function isInMidRound() {
  try {
    return MID_ROUND.includes(JSON.parse(read("save.json")).table.round.phase);
  } catch {
    return false;
  }
}

export function unsaved() {
  return [...new Map([...handedOver, ...refused])].map(([name, text]) => ({ name, text, over: stored(name) }));
}

// Another tab's unsaved file is out of date if a third has saved in between.
export function goOnWith(files) {
  for (const { name, text, over } of files) {
    if (stored(name) === over) handedOver.set(name, text);
  }
}
