// The level that `thud play` put in the page.

/**
 * @typedef {"platformer" | "topdown" | "grid"} Controller
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {{name: string, trait: number, colour: string, count: number}} Kind
 *
 * @typedef {object} Terrain What the library needs.
 * @property {number} cols
 * @property {number} rows
 * @property {number} cellW
 * @property {number} cellH
 * @property {number} openEdges
 * @property {number} wrappingEdges
 * @property {Kind[]} kinds
 * @property {Uint8Array} cells
 *
 * @typedef {object} Details
 * @property {string} file
 * @property {string[]} flags What `thud convert` needs to read it the same way.
 * @property {Controller} controller
 * @property {(Box & {name: string})[]} objects
 * @property {ImageBitmap | null} art
 *
 * @typedef {Terrain & Details} Level
 */

/** @type {Controller[]} In the order of their HERO_ bits. */
export const CONTROLLERS = ["platformer", "topdown", "grid"];

/** The bits of a ThudSides. */
export const [LEFT, RIGHT, TOP, BOTTOM] = [1, 2, 4, 8];

/** @param {string} text */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} json
 * @returns {Promise<Level>}
 */
export async function readLevel(json) {
  /** @type {Omit<Level, "cells" | "art"> & {cells: string, art: string}} */
  const stored = JSON.parse(json);
  const packed = new Blob([fromBase64(stored.cells)]).stream();
  const cells = await new Response(
    packed.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  const art = stored.art ? await createImageBitmap(new Blob([fromBase64(stored.art)])) : null;
  return { ...stored, cells: new Uint8Array(cells), art };
}

/**
 * Undefined outside the level.
 * @param {Terrain} level
 * @param {number} col
 * @param {number} row
 * @returns {Kind | undefined}
 */
export function kindAt(level, col, row) {
  if (col < 0 || row < 0 || col >= level.cols || row >= level.rows) return undefined;
  return level.kinds[level.cells[row * level.cols + col]];
}

/**
 * The objects where a hero might start, by the same names as `make demo` knows.
 * @param {Level} level
 */
export function startObjects(level) {
  return ["hero", "player", "start", "playerstart", "spawn"].flatMap((name) =>
    level.objects.filter((object) => object.name.toLowerCase().replace(/[-_ ]/g, "") === name),
  );
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
