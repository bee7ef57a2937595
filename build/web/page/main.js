// Loads the game, and gives it the host that game/platform/browser/host.py describes.
import { followDepth } from "./back.js";
import { BrokenOff, downloadAll } from "./download.js";
import { filesFor } from "./files.js";
import { listen } from "./input.js";
import { install, installOffer } from "./install.js";
import { run, send } from "./loop.js";
import * as mirror from "./mirror.js";
import { startPython } from "./python.js";
import * as screen from "./screen.js";
import * as sharing from "./sharing.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { beOnlyTab } from "./tabs.js";
import { keepForOffline, takeUpdate } from "./updates.js";

const DOWNLOAD_SHARE = 0.9; // of the progress bar

function hostFor(python) {
  return {
    ...screen,
    ...sharing,
    ...filesFor(python),
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    languages: navigator.languages.join(" "),
    run: (frame) => run(frame.copy(), fail),
    loadSound: (path) => sound.load(path, () => python.FS.readFile(path)),
    play: sound.play,
    install,
    installOffer,
    follow: mirror.follow,
    describe(json) {
      const description = JSON.parse(json);
      mirror.describe(description);
      followDepth(description.depth);
    },
  };
}

async function retry() {
  await takeUpdate(); // even in mid-round: this build may be what is broken
  location.reload();
}

function fail(error) {
  console.error(error);
  if (error instanceof BrokenOff) cover.stop("broken off", retry);
  else cover.stop("error", retry, String(error.message ?? error).trim().split("\n").slice(-3).join("\n"));
}

async function start() {
  await beOnlyTab(() => cover.stop("other tab"));
  if (!storage.isInMidRound() && (await takeUpdate())) return location.reload();
  const files = await downloadAll((share) => cover.progress(share * DOWNLOAD_SHARE, "loading"));
  cover.progress(DOWNLOAD_SHARE, "starting");
  const copies = new Map([...files].map(([url, response]) => [url, response.clone()]));
  const python = await startPython(files);
  performance.mark("python");
  python.pyimport("boot").play(hostFor(python));
  listen(send);
  cover.lift();
  performance.mark("table");
  keepForOffline(copies);
}

start().catch(fail);
