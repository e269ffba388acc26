// The library and the sandbox's hero, in WebAssembly. ../engine.c is the other side.
/** @import { Box, Controller, Terrain } from "./level.js" */
import { CONTROLLERS } from "./level.js";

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
 * @typedef {"settings" | "setting" | "open_level" | "change" | "step" | "fit" | "look"
 *   | "preset" | "jump_speed" | "jump_gravity"} Export
 * @typedef {Record<Export, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Exports
 */

/** The PAD_ bits. */
export const PAD = { left: 1, right: 2, up: 4, down: 8, jump: 16, run: 32, dash: 64, start: 128 };

const CHANGES = { box: 3, start: 4, place: 5 };
const SETTING_WORDS = 7;
const WASM_PAGE = 65536;

export class Engine {
  /**
   * @param {WebAssembly.Module} module
   * @param {Terrain} terrain
   * @param {Controller} controller
   */
  constructor(module, terrain, controller) {
    const { cols, rows, cellW, cellH, openEdges, wrappingEdges, kinds, cells } = terrain;
    this.c = /** @type {Exports} */ (new WebAssembly.Instance(module).exports);
    const traitsAt = this.c.memory.grow(1 + Math.ceil(cells.length / WASM_PAGE)) * WASM_PAGE;
    const cellsAt = traitsAt + WASM_PAGE;
    this.bytes = new Uint8Array(this.c.memory.buffer);
    this.words = new Int32Array(this.c.memory.buffer);
    new Uint16Array(this.c.memory.buffer, traitsAt).set(kinds.map((kind) => kind.trait));
    this.bytes.set(cells, cellsAt);
    this.c.open_level(
      cellsAt,
      cols,
      rows,
      traitsAt,
      kinds.length,
      cellW,
      cellH,
      openEdges,
      wrappingEdges,
      1 << CONTROLLERS.indexOf(controller),
    );

    /** @type {Map<string, Field>} The settings of the controller and of its moves. */
    this.fields = new Map();
    /** @param {number} at */
    const text = (at) => String.fromCharCode(...this.bytes.subarray(at, this.bytes.indexOf(0, at)));
    for (let at = this.c.settings() / 4; this.words[at]; at += SETTING_WORDS) {
      const [nameAt, memberAt, size, offset, least, most, version] = this.words.subarray(at);
      const [member, initial] = [text(memberAt), this.c.setting(size, offset)];
      this.fields.set(text(nameAt), { member, size, offset, least, most, version, initial });
    }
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

  /** @param {number} pad */
  step(pad) {
    this.c.step(pad);
  }

  /**
   * Where a box fits: standing at or near `feet`, or without them anywhere.
   * @param {number} w
   * @param {number} h
   * @param {Box} [feet] A box whose bottom edge and middle it should share.
   * @returns {Box | null}
   */
  fit(w, h, feet) {
    const found = feet
      ? this.c.fit(w, h, 0, feet.x + Math.trunc((feet.w - w) / 2), feet.y + feet.h - h)
      : this.c.fit(w, h, 1, 0, 0);
    return found ? { x: this.words[found / 4], y: this.words[found / 4 + 1], w, h } : null;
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
