// Loads the game, and gives it the host that game/platform/browser/host.py describes.
import { followDepth } from "./back.js";
import { isIos, languages, wantsReducedMotion } from "./device.js";
import { BrokenOff, downloadAll } from "./download.js";
import { filesFor } from "./files.js";
import { offer, offered } from "./handover.js";
import { listen } from "./input.js";
import { askToPersist, install, installOffer, saveExpires } from "./install.js";
import { halt, run, send } from "./loop.js";
import * as mirror from "./mirror.js";
import * as music from "./music.js";
import { attempt } from "./optional.js";
import { startPython } from "./python.js";
import * as painter from "./painter.js";
import * as screen from "./screen.js";
import { paste, shareMatch, takeLinkedMatch } from "./sharing.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { beOnlyTab, isPlayingHere, takeOver } from "./tabs.js";
import { keepForOffline, takeUpdate } from "./updates.js";

const DOWNLOAD_SHARE = 0.9; // of the progress bar

function hostFor(python) {
  return {
    ...painter,
    ...screen,
    ...filesFor(python),
    names: storage.names,
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    languages,
    isIos,
    wantsReducedMotion,
    takeLinkedMatch,
    shareMatch,
    paste,
    run: (frame) => run(frame.copy(), fail),
    loadSound: (path) => sound.load(path, () => python.FS.readFile(path)),
    play: sound.play,
    setMusicVolume: music.setVolume,
    install,
    installOffer,
    askToPersist,
    saveExpires,
    follow: mirror.follow,
    describe(json) {
      const description = JSON.parse(json);
      mirror.describe(description);
      followDepth(description.depth);
    },
  };
}

async function retry() {
  showProgress(0, "loading");
  const hasUpdate = await takeUpdate(); // even in mid-round: this build may be what is broken
  if (hasUpdate) location.reload();
  else cover.tryAgain();
}

function fail(error) {
  console.error(error);
  music.setVolume(0);
  if (!isPlayingHere()) return;
  if (error instanceof BrokenOff) cover.stop("broken off", retry);
  else cover.stop("error", retry, String(error?.message ?? error).trim().split("\n").slice(-3).join("\n"));
}

function takeBack() {
  takeOver();
  location.reload(); // the save has moved on
}

function stopGame() {
  halt();
  music.setVolume(0);
}

function onReplaced() {
  stopGame();
  offer(storage.unsaved());
  followDepth(0);
  cover.offerToPlayHere("moved", takeBack);
}

function showProgress(share, message) {
  if (isPlayingHere()) cover.progress(share, message);
}

async function start() {
  await beOnlyTab(() => cover.offerToPlayHere("other tab", takeOver), onReplaced);
  showProgress(0, "loading");
  if (!storage.isInMidRound() && (await takeUpdate())) return location.reload();
  const files = await downloadAll((share) => showProgress(share * DOWNLOAD_SHARE, "loading"));
  showProgress(DOWNLOAD_SHARE, "starting");
  const copies = new Map([...files].map(([url, response]) => [url, response.clone()]));
  const python = await startPython(files);
  attempt(() => performance.mark("python"));
  if (!isPlayingHere()) return;
  storage.goOnWith(offered());
  python.pyimport("boot").play(hostFor(python));
  if (!isPlayingHere()) return stopGame();
  listen(send);
  cover.lift();
  attempt(() => performance.mark("table"));
  keepForOffline(copies);
  setTimeout(sound.prepare);
}

start().catch(fail);
