// The screen as real headings, texts and buttons. game/platform/reading.py has the description's fields.
import { send, sendNow } from "./loop.js";

const TAGS = { heading: "h2", text: "p", button: "button", cell: "button", slider: "input" };
const CLICK_FOLLOWS = 700; // milliseconds after a pointer has lifted
const [stage, mirror, before, view, page, after, announcement] =
  ["stage", "mirror", "before", "view", "page", "after", "announcement"].map((id) => document.getElementById(id));

let shown = new Map(); // by kind and name, a node and what it was made from
let gameFocus, home;
let scroll = 0;
let lifted = null; // the pointer whose click has yet to come
let movingFocus = false;

function setPlace(node, [x, y, width, height]) {
  node.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

function fill(node, element) {
  setPlace(node, element.place);
  if (element.kind === "slider") {
    const [value, min, max, step] = element.scale;
    Object.assign(node, { type: "range", min, max, step, value, defaultValue: value });
    node.setAttribute("aria-label", element.text);
  } else if (node.textContent !== element.text) {
    node.textContent = element.text;
  }
  if (["heading", "text"].includes(element.kind)) return;
  node.name = element.name;
  node.tabIndex = element.kind === "cell" ? -1 : 0;
  setAttribute(node, "aria-pressed", element.on);
  setAttribute(node, "aria-disabled", element.dimmed === null ? null : true);
  setAttribute(node, "aria-description", element.dimmed || null);
}

// Nodes that stay are not touched, or a screen reader would lose its place.
function arrange(parent, nodes) {
  const staying = new Set(nodes);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function moveFocus(name) {
  movingFocus = true;
  ([...shown.values()].find(({ node }) => name && node.name === name)?.node ?? stage).focus({ preventScroll: true });
  movingFocus = false;
}

export function hasFocus() {
  return mirror.contains(document.activeElement);
}

export function describe(description) {
  const hadFocus = hasFocus();
  const groups = new Map([before, page, after].map((parent) => [parent, []]));
  const now = new Map();
  let pageHeight = 0;
  for (const element of description.elements) {
    const key = `${description.depth} ${element.kind} ${element.name}`;
    const json = JSON.stringify(element);
    const node = shown.get(key)?.node ?? document.createElement(TAGS[element.kind]);
    if (json !== shown.get(key)?.json) fill(node, element);
    now.set(key, { node, json });
    if (element.scrolls) pageHeight = Math.max(pageHeight, element.place[1] + element.place[3]);
    groups.get(element.scrolls ? page : pageHeight ? after : before).push(node);
  }
  shown = now;
  home = description.home;
  for (const [parent, nodes] of groups) arrange(parent, nodes);
  setPlace(view, description.view);
  page.style.height = `${Math.max(pageHeight, scroll + description.view[3])}px`;
  if (pageHeight) view.scrollTop = scroll;
  mirror.classList.toggle("table", !pageHeight);
  document.documentElement.lang = description.language;
  if (gameFocus || (hadFocus && !hasFocus())) moveFocus(gameFocus ?? home);
  if (description.announcement) announcement.textContent = description.announcement;
}

export function follow(offset, focus, busy) {
  if (offset !== scroll) {
    scroll = offset;
    page.style.minHeight = `${scroll + view.clientHeight}px`;
    view.scrollTop = scroll;
  }
  if (focus && focus !== gameFocus) moveFocus(focus);
  gameFocus = focus;
  mirror.setAttribute("aria-busy", busy);
}

// The game has had that pointer, so the click that follows it must not count too.
export function expectPointersClick(target, time) {
  lifted = { target, time };
}

export function forgetPointer() {
  lifted = null;
}

// A pointer's click may land on whatever has come up in its place. One with no count in `detail` never does.
function followsPointer(event) {
  const isSoon = lifted && event.timeStamp - lifted.time < CLICK_FOLLOWS;
  return isSoon && (event.target === lifted.target || event.detail > 0);
}

function activate(name, more) {
  mirror.setAttribute("aria-busy", true);
  sendNow({ type: "activate", name, ...more });
}

stage.addEventListener("click", (event) => {
  if (event.target.matches("button") && !followsPointer(event)) activate(event.target.name);
  lifted = null;
});
mirror.addEventListener("change", (event) => {
  const slider = event.target;
  if (event.isTrusted && followsPointer(event)) slider.value = slider.defaultValue; // the game's own value
  else activate(slider.name, { value: slider.valueAsNumber });
});
mirror.addEventListener("focusin", ({ target }) => {
  if (!movingFocus && target.matches(":focus-visible")) send({ type: "focus", name: target.name });
});
view.addEventListener("scroll", () => {
  if (Math.abs(view.scrollTop - scroll) > 1) send({ type: "scroll", offset: view.scrollTop });
});
