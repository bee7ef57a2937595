// How this browser puts the game on the home screen.
let offer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the menu has it, and nothing pops up over the table
  offer = event;
});

export function installOffer() {
  const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (isInstalled || !isSecureContext) return "none";
  if (offer) return "button";
  if (isIos) return "ios";
  return navigator.maxTouchPoints > 0 ? "menu" : "none";
}

export function install() {
  offer?.prompt();
  offer = undefined;
}
