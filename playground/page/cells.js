// What each kind of cell looks like.
/** @import { Kind, Terrain } from "./level.js" */
import { contextOf, make } from "./dom.js";
import { BOTTOM, LEFT, RIGHT, TOP } from "./level.js";

const SLOPE = { size: 0xc0, low: 0x80, high: 0xc0, left: 0x10, ceiling: 0x20 };
const ZONE = { damage: 1, ladder: 2, water: 4, item: 8 };

/** @param {Kind | undefined} kind */
export function isSolid(kind) {
  return kind?.trait === (LEFT | RIGHT | TOP | BOTTOM);
}

/** @param {Kind | undefined} kind */
export function isSlope(kind) {
  return !!kind && (kind.trait & SLOPE.size) !== 0;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} points x and y by turns.
 */
function polygon(context, ...points) {
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.fill();
}

/**
 * These two draw in a square of side 1.
 * @param {CanvasRenderingContext2D} context
 * @param {number} trait
 * @param {number} line The width of an edge.
 */
function drawShape(context, trait, line) {
  const size = trait & SLOPE.size;
  if (size) {
    if (trait & SLOPE.left) context.transform(-1, 0, 0, 1, 1, 0);
    if (trait & SLOPE.ceiling) context.transform(1, 0, 0, -1, 0, 1);
    const [from, to] = size === SLOPE.low ? [1, 0.5] : size === SLOPE.high ? [0.5, 0] : [1, 0];
    context.globalAlpha = 0.4;
    polygon(context, 0, from, 1, to, 1, 1, 0, 1);
    context.globalAlpha = 1;
    polygon(context, 0, from, 1, to, 1, to + 1.3 * line, 0, from + 1.3 * line);
  } else if ((trait & 15) === 15) {
    context.globalAlpha = trait >> 8 ? 0.14 : 0.45;
    context.fillRect(0, 0, 1, 1);
  } else {
    if (trait & BOTTOM) context.fillRect(0, 0, 1, 0.22);
    if (trait & TOP) context.fillRect(0, 0.78, 1, 0.22);
    if (trait & RIGHT) context.fillRect(0, 0, 0.22, 1);
    if (trait & LEFT) context.fillRect(0.78, 0, 0.22, 1);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} zones
 */
function drawZones(context, zones) {
  if (zones === ZONE.damage) {
    polygon(context, 0, 1, 0.25, 0.15, 0.5, 1, 0.75, 0.15, 1, 1);
  } else if (zones === ZONE.ladder) {
    for (const x of [0.1, 0.78]) context.fillRect(x, 0, 0.12, 1);
    for (const y of [0.2, 0.7]) context.fillRect(0.1, y, 0.8, 0.1);
  } else if (zones === ZONE.item) {
    polygon(context, 0.5, 0.12, 0.82, 0.5, 0.5, 0.88, 0.18, 0.5);
  } else if (zones === ZONE.water) {
    context.globalAlpha = 0.3;
    context.fillRect(0, 0, 1, 1);
  } else if (zones) {
    context.globalAlpha = 0.55;
    for (let x = -1; x < 1; x += 0.5) polygon(context, x, 1, x + 1, 0, x + 1.14, 0, x + 0.14, 1);
  }
}

/**
 * @param {Kind} kind
 * @param {number} width In the screen's pixels, as are the others.
 * @param {number} height
 * @param {number} line
 */
export function kindPicture({ trait, colour }, width, height, line) {
  const canvas = make("canvas", { width, height });
  const context = contextOf(canvas);
  context.fillStyle = colour;
  context.scale(width, height);
  context.save();
  drawShape(context, trait, line / height);
  context.restore();
  drawZones(context, trait >> 8);
  context.globalAlpha = 0.15;
  if (!trait) context.fillRect(0, 0, 1, 1);
  return canvas;
}

/**
 * A pixel for each cell, for a view from far away.
 * @param {Terrain} level
 */
export function levelMiniature(level) {
  const canvas = make("canvas", { width: level.cols, height: level.rows });
  const image = new ImageData(level.cols, level.rows);
  const colours = level.kinds.map(({ colour }, index) =>
    [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).concat(index ? 200 : 0),
  );
  const palette = new Uint32Array(Uint8Array.from(colours.flat()).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = palette[level.cells[i]];
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}
