// The level that `thud play` put in the page.

/**
 * @typedef {"platformer" | "topdown" | "grid"} Controller
 * @typedef {{x: number, y: number}} Point
 * @typedef {{w: number, h: number}} Size
 * @typedef {Point & Size} Box
 * @typedef {Record<string, number>} Values Settings by name. Those left out are at their defaults.
 * @typedef {{controller: Controller, box: Size | null, values: Values}} Settings What a file holds.
 * @typedef {{name: string, trait: number, colour: string, count: number, isOpen?: true}} Kind
 *
 * @typedef {object} Lift
 * @property {number} w
 * @property {number} h
 * @property {boolean} isSolid
 * @property {number} speed
 * @property {number} wait
 * @property {boolean} isLoop
 * @property {(Point & {length: number})[]} path Of its top-left pixel.
 *
 * @typedef {object} Target Of the search.
 * @property {"goal" | "item" | "door"} type
 * @property {string} name
 * @property {Box} area For the hero to overlap.
 * @property {Box} drawn
 * @property {Point} [to] Where a door leads.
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
 * @property {Lift[]} lifts
 *
 * @typedef {object} Details
 * @property {string} file
 * @property {string} path From the root.
 * @property {string} name Of the level within its file, or "".
 * @property {number} stamp Differs whenever anything else here does.
 * @property {string | null} watched The page's own name, if `thud play --watch` wrote it.
 * @property {string[]} flags What `thud convert` needs to read it the same way.
 * @property {Controller | null} controller From --controller.
 * @property {Settings & {file: string}} [settings] From --settings.
 * @property {(Box & {name: string, isLift?: true})[]} objects
 * @property {Target[]} targets All but the items.
 * @property {number} hold From --hold.
 * @property {ImageBitmap | null} art
 *
 * @typedef {Terrain & Details} Level
 * @typedef {Omit<Level, "cells" | "art"> & {cells: string, art: string}} StoredLevel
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
 * @param {StoredLevel} stored
 * @returns {Promise<Level>}
 */
export async function readLevel(stored) {
  const packed = new Blob([fromBase64(stored.cells)]).stream();
  const cells = await new Response(
    packed.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  const art = stored.art ? await createImageBitmap(new Blob([fromBase64(stored.art)])) : null;
  return { ...stored, cells: new Uint8Array(cells), art };
}

/**
 * Whether two values hold the same, in the same order.
 * @param {unknown} a
 * @param {unknown} b
 */
export function alike(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Whether a replay plays the same in both.
 * @param {Terrain} a
 * @param {Terrain} b
 */
export function playsAlike(a, b) {
  /** @param {Terrain} level */
  const rules = (level) => [
    [level.cols, level.rows, level.cellW, level.cellH, level.openEdges, level.wrappingEdges],
    level.kinds.map(({ trait }) => trait),
    level.lifts,
  ];
  return alike(rules(a), rules(b)) && a.cells.every((kind, at) => kind === b.cells[at]);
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
 * @param {Box} box
 * @returns {Point}
 */
export function middleOf({ x, y, w, h }) {
  return { x: x + w / 2, y: y + h / 2 };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlaps(a, b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/**
 * A box that shares another's bottom edge and middle.
 * @param {Size} size
 * @param {Box} feet
 * @returns {Box}
 */
export function standingAt({ w, h }, feet) {
  return { x: feet.x + Math.trunc((feet.w - w) / 2), y: feet.y + feet.h - h, w, h };
}

/**
 * The objects where a hero might start, by the same names as `make demo` knows.
 * @param {Level} level
 */
export function startObjects(level) {
  const byName = ["hero", "player", "start", "playerstart", "spawn"].map((name) =>
    level.objects.filter((object) => object.name.toLowerCase().replace(/[-_ ]/g, "") === name),
  );
  return byName.find((objects) => objects.length) ?? [];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
