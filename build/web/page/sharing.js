// A match as a link, ?match=K7Q2-M9XD, and text that is pasted into the page.
import { send } from "./loop.js";

let lastPasted = "";

// It leaves the address, or every reload would open the match again.
export function takeLinkedMatch() {
  const url = new URL(location);
  const code = url.searchParams.get("match");
  if (code === null) return undefined;
  url.searchParams.delete("match");
  history.replaceState(history.state, "", url);
  return code;
}

export function shareMatch(code) {
  const url = `${location.origin}${location.pathname}?match=${code}`;
  if (navigator.share) {
    navigator.share({ url }).catch(() => {}); // the player may think better of it
    return false;
  }
  // Unlike navigator.clipboard, this says at once whether it worked.
  const put = (event) => {
    event.clipboardData.setData("text/plain", url);
    event.preventDefault();
  };
  addEventListener("copy", put);
  const copied = document.execCommand("copy");
  removeEventListener("copy", put);
  return copied;
}

export const pasted = () => lastPasted;

addEventListener("paste", (event) => {
  lastPasted = event.clipboardData.getData("text/plain");
  send({ type: "keydown", key: "v", code: "Paste", modifiers: ["Control"] });
  send({ type: "keyup", code: "Paste" });
});
