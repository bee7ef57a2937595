// Paints the game's pictures on the canvas. A picture is a list of images at places: see game/platform/picture.py.

const MOST_AREAS = 6; // more than these are painted as one
const DEGREE = Math.PI / 180;
const canvas = document.getElementById("canvas");
const context = canvas.getContext("2d", { alpha: false });
// Making a canvas for each image would take longer than copying its pixels.
const clearScratch = new OffscreenCanvas(1, 1).getContext("2d");
const opaqueScratch = new OffscreenCanvas(1, 1).getContext("2d", { alpha: false });
const images = new Map(); // by the game's number for each
const shown = []; // bottom first
let whole = []; // the area of the canvas

function undoPremultiplying(bytes) {
  for (let at = 0; at < bytes.length; at += 4) {
    const alpha = bytes[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) bytes[channel] *= 255 / alpha;
  }
}

export function addImage(number, pixels, width, height, isOpaque, premultiplied) {
  const buffer = pixels.getBuffer("u8clamped");
  if (premultiplied) undoPremultiplying(buffer.data);
  const scratch = isOpaque ? opaqueScratch : clearScratch;
  Object.assign(scratch.canvas, { width, height });
  scratch.putImageData(new ImageData(buffer.data, width), 0, 0);
  buffer.release();
  images.set(number, { copy: scratch.canvas.transferToImageBitmap(), width, height });
}

export function dropImages(numbers) {
  for (const number of JSON.parse(numbers)) {
    images.get(number).copy.close();
    images.delete(number);
  }
}

// An area is [left, top, right, bottom].
function touches(one, other) {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

function overlap(one, other) {
  const area = [
    Math.max(one[0], other[0]),
    Math.max(one[1], other[1]),
    Math.min(one[2], other[2]),
    Math.min(one[3], other[3]),
  ];
  return area[0] < area[2] && area[1] < area[3] ? area : null;
}

function around(one, other) {
  return [
    Math.min(one[0], other[0]),
    Math.min(one[1], other[1]),
    Math.max(one[2], other[2]),
    Math.max(one[3], other[3]),
  ];
}

// As Warp.bounds in game/platform/picture.py.
function boundsOf([width, height, angle]) {
  const [along, across] = [Math.cos, Math.sin].map((part) => Math.abs(part(angle * DEGREE)));
  return { width: Math.ceil(width * along + height * across), height: Math.ceil(width * across + height * along) };
}

function spriteOf([number, x, y, alpha, clip, , warp]) {
  const image = images.get(number);
  const { width, height } = warp ? boundsOf(warp) : image;
  const bounds = clip ? [clip[0], clip[1], clip[0] + clip[2], clip[1] + clip[3]] : whole;
  const area = overlap([x, y, x + width, y + height], bounds);
  return { copy: image.copy, x, y, width, height, alpha, warp, area };
}

function merged(areas) {
  let apart = [];
  for (const area of areas) {
    const touched = apart.filter((other) => touches(area, other));
    apart = [...apart.filter((other) => !touched.includes(other)), touched.reduce(around, area)];
  }
  return apart.length > MOST_AREAS ? [apart.reduce(around)] : apart;
}

function paintPlain({ copy, x, y }, [left, top, right, bottom]) {
  context.drawImage(copy, left - x, top - y, right - left, bottom - top, left, top, right - left, bottom - top);
}

function paintWarped({ copy, x, y, width, height, warp: [wide, high, angle] }, [left, top, right, bottom]) {
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.translate(x + width / 2, y + height / 2);
  context.rotate(-angle * DEGREE);
  context.drawImage(copy, -wide / 2, -high / 2, wide, high);
  context.restore();
}

function paintArea(area) {
  let alpha;
  for (const sprite of shown) {
    if (!(sprite.area && touches(area, sprite.area))) continue;
    if (sprite.alpha !== alpha) context.globalAlpha = sprite.alpha / 255;
    alpha = sprite.alpha;
    (sprite.warp ? paintWarped : paintPlain)(sprite, overlap(area, sprite.area));
  }
}

export function paint(description) {
  const [width, height, lengthBefore, gone, come, sprites] = JSON.parse(description);
  if (whole[2] !== width || whole[3] !== height) {
    Object.assign(canvas, { width, height });
    whole = [0, 0, width, height];
  }
  if (lengthBefore === 0) shown.length = 0; // the game has forgotten its last picture
  const areas = [];
  for (const place of gone.reverse()) areas.push(shown.splice(place, 1)[0].area);
  come.forEach((place, index) => {
    const sprite = spriteOf(sprites[index]);
    shown.splice(place, 0, sprite);
    areas.push(sprite.area);
  });
  for (const area of merged(areas.filter(Boolean))) paintArea(area);
}
