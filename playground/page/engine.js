// The library and the sandbox's hero, in WebAssembly. ../engine.c is the other side.
/** @import { Box, Controller, Lift, Point, Size, Terrain } from "./level.js" */
import { CONTROLLERS, standingAt } from "./level.js";

/**
 * @typedef {{col: number, row: number}} Cell
 *
 * @typedef {object} Field
 * @property {string} member Of HeroSettings, such as "dash.speed".
 * @property {number} size
 * @property {number} offset
 * @property {number} least
 * @property {number} most
 * @property {number} version Of the first replay format that has it.
 * @property {number} initial
 *
 * @typedef {object} HeroState
 * @property {Box} box
 * @property {number} fx 256ths of a pixel, as are the next three.
 * @property {number} fy
 * @property {number} vx
 * @property {number} vy
 * @property {number} state The platformer's state, or whether another hero is walking.
 * @property {number} doing The bits of a ThudDoing.
 * @property {number} square The side of the grid's squares, or 0.
 * @property {number} facing
 * @property {number} zones
 * @property {number} blocked
 * @property {boolean} placed Whether it was put here, and did not move here.
 * @property {(Cell & {side: number})[]} contacts
 * @property {Cell[]} reads The cells that the library read in the last step.
 *
 * @typedef {"settings" | "setting" | "preset" | "jump_speed" | "jump_gravity" | "open_level"
 *   | "forget_lifts" | "add_lift" | "add_point" | "start_lifts" | "lift_position" | "begin"
 *   | "begin_again" | "carry_on" | "move_start" | "change" | "step" | "look" | "fit" | "nearest"
 *   | "falls_out" | `reach_${"begin" | "run" | "tally" | "paint" | "state_at" | "route"}`} Export
 * @typedef {Record<Export, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Exports
 */

/** The PAD_ bits. */
export const PAD = { left: 1, right: 2, up: 4, down: 8, jump: 16, run: 32, dash: 64, start: 128 };

const CHANGES = { box: 3, start: 4, place: 5 };
const SETTING_WORDS = 7;
const WASM_PAGE = 65536;
const ALIGNMENT = 16;

/** @param {Controller} controller */
function controllerBit(controller) {
  return 1 << CONTROLLERS.indexOf(controller);
}

export class Engine {
  bytes = new Uint8Array();
  words = new Int32Array();
  #heapStart = 0;
  #heapEnd = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Terrain} terrain
   * @param {Controller} controller
   */
  constructor(module, terrain, controller) {
    this.c = /** @type {Exports} */ (new WebAssembly.Instance(module).exports);
    this.#heapStart = this.c.memory.buffer.byteLength;
    this.#open(terrain);
    this.#plan(terrain.lifts);
    this.c.begin(controllerBit(controller));
    /** The settings of every controller and of its moves. */
    this.catalogue = {
      platformer: this.#readFields("platformer"),
      topdown: this.#readFields("topdown"),
      grid: this.#readFields("grid"),
    };
    this.fields = this.catalogue[controller];
  }

  /**
   * Memory that lasts until the terrain changes.
   * @param {number} size
   */
  allocate(size) {
    const at = this.#heapEnd;
    const { memory } = this.c;
    this.#heapEnd += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    memory.grow(Math.max(0, Math.ceil((this.#heapEnd - memory.buffer.byteLength) / WASM_PAGE)));
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    return at;
  }

  /** @param {Uint8Array | Uint16Array | Int32Array} array */
  store(array) {
    const at = this.allocate(array.byteLength);
    this.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), at);
    return at;
  }

  /** @param {Terrain} terrain */
  #open({ cols, rows, cellW, cellH, openEdges, wrappingEdges, kinds, cells }) {
    this.#heapEnd = this.#heapStart;
    const traits = this.store(Uint16Array.from(kinds, (kind) => kind.trait));
    const shape = [cellW, cellH, openEdges, wrappingEdges];
    this.c.open_level(this.store(cells), cols, rows, traits, kinds.length, ...shape);
  }

  /**
   * Leaves the hero as it is, and returns whether it still has room.
   * @param {Terrain} terrain
   */
  changeTerrain(terrain) {
    this.#open(terrain);
    return this.c.carry_on() !== 0;
  }

  /** @param {Lift[]} lifts They start from the beginnings of their paths. */
  changeLifts(lifts) {
    this.#plan(lifts);
    this.c.start_lifts();
  }

  /** @param {Lift[]} lifts */
  #plan(lifts) {
    this.c.forget_lifts();
    for (const { w, h, isSolid, speed, wait, isLoop, path } of lifts) {
      this.c.add_lift(w, h, Number(isSolid), speed, wait, Number(isLoop));
      for (const { x, y, length } of path) this.c.add_point(x, y, length);
    }
  }

  /**
   * Null for a controller that has no lifts.
   * @param {number} index
   * @param {Size} size
   */
  liftBox(index, { w, h }) {
    return this.#boxAt(this.c.lift_position(index), { w, h });
  }

  /** @param {Controller} controller */
  #readFields(controller) {
    /** @type {Map<string, Field>} */
    const fields = new Map();
    /** @param {number} at */
    const text = (at) => String.fromCharCode(...this.bytes.subarray(at, this.bytes.indexOf(0, at)));
    const first = this.c.settings(controllerBit(controller)) / 4;
    for (let at = first; this.words[at]; at += SETTING_WORDS) {
      const [nameAt, memberAt, size, offset, least, most, version] = this.words.subarray(at);
      const [member, initial] = [text(memberAt), this.c.setting(size, offset)];
      fields.set(text(nameAt), { member, size, offset, least, most, version, initial });
    }
    return fields;
  }

  /**
   * The names of the settings in one struct of HeroSettings.
   * @param {string} struct
   */
  namesIn(struct) {
    const inside = [...this.fields].filter(([, { member }]) => member.startsWith(`${struct}.`));
    return inside.sort(([, a], [, b]) => a.offset - b.offset).map(([name]) => name);
  }

  /**
   * The platformer's own settings in a preset.
   * @param {number} index
   * @returns {[string, number][]}
   */
  preset(index) {
    return this.namesIn("platformer").map((name) => {
      const { size, offset } = this.field(name);
      return [name, this.c.preset(index, size, offset)];
    });
  }

  /** @param {string} name */
  field(name) {
    const field = this.fields.get(name);
    if (!field) throw new Error(`there is no setting ${name}`);
    return field;
  }

  /** @param {string} name */
  get(name) {
    const { size, offset } = this.field(name);
    return this.c.setting(size, offset);
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  set(name, value) {
    const { size, offset } = this.field(name);
    this.c.change(size, offset, value);
  }

  /**
   * Does what the replay line of that name does.
   * @param {keyof CHANGES} what
   * @param {number} a
   * @param {number} b
   */
  change(what, a, b) {
    this.c.change(CHANGES[what], a, b);
  }

  /** @param {Point} point The hero stays where it is. */
  moveStart({ x, y }) {
    this.c.move_start(x, y);
  }

  /** Forgets what a replay that began now would not know, apart from the hero's place. */
  rewind() {
    this.c.begin_again();
  }

  /** @param {number} pad */
  step(pad) {
    this.c.step(pad);
  }

  /**
   * Where the sandbox would start a box: standing at or near `feet`, or without them anywhere.
   * @param {Size} size
   * @param {Box} [feet] A box whose bottom edge and middle it should share.
   */
  fit({ w, h }, feet) {
    const { x, y } = standingAt({ w, h }, feet ?? { x: 0, y: 0, w, h });
    return this.#boxAt(this.c.fit(w, h, Number(!feet), x, y), { w, h });
  }

  /**
   * The nearest free place inside the level.
   * @param {Box} box
   * @param {number} reach In pixels.
   */
  nearest({ x, y, w, h }, reach = 65536) {
    return this.#boxAt(this.c.nearest(w, h, x, y, reach), { w, h });
  }

  /**
   * @param {number} at
   * @param {Size} size
   * @returns {Box | null}
   */
  #boxAt(at, size) {
    return at ? { x: this.words[at / 4], y: this.words[at / 4 + 1], ...size } : null;
  }

  /** @param {Point} point */
  fallsOutFrom({ x, y }) {
    return this.c.falls_out(x, y) !== 0;
  }

  /** @returns {HeroState} */
  look() {
    const report = this.words.subarray(this.c.look() / 4);
    const [x, y, w, h, fx, fy, vx, vy] = report;
    const [state, doing, square, facing, zones, blocked, touching, placed] = report.subarray(8);
    const [contactsAt, readCountAt] = [16, 24];
    /** @param {number} at */
    const cell = (at) => ({ col: report[at], row: report[at + 1] });
    const contacts = [0, 1, 2, 3]
      .map((i) => ({ side: 1 << i, ...cell(contactsAt + 2 * i) }))
      .filter(({ side }) => touching & side);
    const reads = Array.from({ length: report[readCountAt] }, (_, i) =>
      cell(readCountAt + 1 + 2 * i),
    );
    const box = { x, y, w, h };
    return {
      box,
      fx,
      fy,
      vx,
      vy,
      state,
      doing,
      square,
      facing,
      zones,
      blocked,
      placed: !!placed,
      contacts,
      reads,
    };
  }

  /**
   * THUD_JUMP(pixels, frames).
   * @param {number} pixels
   * @param {number} frames
   */
  jumpFor(pixels, frames) {
    return {
      speed: this.c.jump_speed(pixels, frames),
      gravity: this.c.jump_gravity(pixels, frames),
    };
  }
}
