// The canvas, and fullscreen.
import { send } from "./loop.js";

const HIGHEST_DENSITY = 2; // 3 looks no sharper in the hand, and has over twice the pixels
const stage = document.getElementById("stage");
const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
let scratch = new Uint32Array();
let wanted = null; // while the browser has yet to answer

export const canGoFullscreen = Boolean(document.fullscreenEnabled);

export function measure() {
  const density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
  return JSON.stringify([Math.max(1, stage.clientWidth), Math.max(1, stage.clientHeight), density]);
}

// The surface is XRGB, for which pygame has its fast blitters, and the canvas wants RGBA.
function copy(pixels, pitch, x, y, width, height) {
  if (scratch.length < width * height) scratch = new Uint32Array(width * height);
  const swapped = scratch;
  for (let row = y, at = 0; row < y + height; row++) {
    for (let from = row * pitch + x, end = from + width; from < end; from++) {
      const pixel = pixels[from];
      swapped[at++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
  context.putImageData(new ImageData(new Uint8ClampedArray(swapped.buffer, 0, 4 * width * height), width), x, y);
}

export function present(surface, width, height, areas) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const buffer = surface.getBuffer("u32");
  for (const area of JSON.parse(areas)) copy(buffer.data, width, ...area);
  buffer.release();
}

export function setCursor(cursor) {
  stage.style.cursor = cursor;
}

export function isFullscreen() {
  return wanted ?? Boolean(document.fullscreenElement);
}

// The whole page, so that the stage keeps its distance from a notch.
export async function setFullscreen(fullscreen) {
  wanted = fullscreen;
  try {
    await (fullscreen ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
  } catch {
    // The switch goes back.
  }
  wanted = null;
  send();
}

document.addEventListener("fullscreenchange", () => send());
