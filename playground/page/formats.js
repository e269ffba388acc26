// Reads settings files and replays, and writes the first. docs/replays.md describes both.
/** @import { Engine, Field } from "./engine.js" */
/** @import { Controller, Point, Settings, Size, Values } from "./level.js" */
import { counted } from "./dom.js";
import { CONTROLLERS } from "./level.js";
import { BUTTON_LETTERS, MOST_FRAMES } from "./replay.js";

/**
 * @typedef {{count: number, pad: number} | {name: string, value: number}
 *   | {what: "box" | "start" | "place", a: number, b: number}} Step
 *
 * @typedef {object} Script What a file says. A settings file has no frames and no places.
 * @property {Controller} controller
 * @property {Size | null} box Before the first frame, as is the start.
 * @property {Point | null} start
 * @property {string[]} scene Its lines about lifts and open kinds. The page has its own.
 * @property {boolean} changesRoom Whether it goes from one level of a world to another.
 * @property {Step[]} steps
 * @property {number} frames
 * @property {Point | null} reaches
 */

const NEWEST = new Map([
  ["thud-settings", 1],
  ["thud-replay", 2],
]);
const SETTINGS_WORDS = new Map(Object.entries({ controller: 1, box: 2, set: 2 }));
const SCENE_WORDS = new Map(Object.entries({ room: 1, open: 1, lift: 7, point: 2 }));
const REPLAY_WORDS = new Map([
  ...SETTINGS_WORDS,
  ...Object.entries({ start: 2, place: 2, reaches: 2, ends: 1 }),
  ...SCENE_WORDS,
]);
const LONGEST_QUOTE = 40;

export class FormatError extends Error {}

/** @param {string} word */
function quoted(word) {
  return `"${word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word}"`;
}

class ScriptReader {
  /** @type {Script} */
  script = {
    controller: "platformer",
    box: null,
    start: null,
    scene: [],
    changesRoom: false,
    steps: [],
    frames: 0,
    reaches: null,
  };
  line = 1;
  isReplay = false;
  /** Of a replay. A settings file can have everything. */
  version = 0;
  /** @type {Set<string>} Since the last frame. */
  #namesSet = new Set();
  #room = "0";
  #liftRoom = "0";

  /**
   * @param {string} file
   * @param {Record<Controller, Map<string, Field>>} catalogue
   */
  constructor(file, catalogue) {
    this.file = file;
    this.catalogue = catalogue;
  }

  /**
   * @param {string} cause
   * @returns {never}
   */
  fail(cause) {
    throw new FormatError(`${this.file}:${this.line}: ${cause}`);
  }

  /** @param {string[]} words */
  readVersion([format, version, ...more]) {
    const newest = NEWEST.get(format);
    if (!newest || !version || more.length)
      this.fail('it must start with "thud-settings 1", or be a replay');
    if (!/^[1-9]$/.test(version) || Number(version) > newest)
      this.fail(`this is version ${quoted(version)}, and the newest that can be read is ${newest}`);
    this.isReplay = format === "thud-replay";
    this.version = this.isReplay ? Number(version) : Infinity;
  }

  /** @param {string[]} words */
  read([keyword, ...values]) {
    if (this.isReplay && /^\d/.test(keyword)) return this.#readFrames(keyword, values);
    const wanted = (this.isReplay ? REPLAY_WORDS : SETTINGS_WORDS).get(keyword);
    if (!wanted) this.fail(`unknown word ${quoted(keyword)}`);
    if (values.length !== wanted) this.fail(`"${keyword}" takes ${counted(wanted, "value")}`);
    if (keyword === "controller") this.#readController(values[0]);
    else if (keyword === "set") this.#readSetting(values[0], values[1]);
    else if (keyword === "box") this.#readBox(values);
    else if (SCENE_WORDS.has(keyword)) this.#readScene(keyword, values);
    else if (keyword !== "ends") this.#readPoint(keyword, values);
    else if (!["won", "lost", "playing"].includes(values[0]))
      this.fail('a replay ends "won", "lost" or "playing"');
  }

  /**
   * @param {string} word
   * @param {number} least
   * @param {number} most
   */
  #number(word, least, most) {
    const number = /^[-+]?\d+$/.test(word) ? Number(word) : NaN;
    if (number >= least && number <= most) return number;
    this.fail(`${quoted(word)} is not a whole number from ${least} to ${most}`);
  }

  /**
   * @param {string} word
   * @param {number} version
   */
  #require(word, version) {
    if (this.version < version)
      this.fail(`"${word}" needs "thud-replay ${version}" on the first line`);
  }

  /** @param {string} name */
  #readController(name) {
    if (this.script.steps.length) this.fail('"controller" must come before "set" and any frame');
    const controller = CONTROLLERS.find((each) => each === name.toLowerCase().replace(/[-_]/g, ""));
    if (!controller) this.fail(`unknown controller ${quoted(name)}: use ${CONTROLLERS.join(", ")}`);
    this.#require(name, controller === "grid" ? 2 : 1);
    this.script.controller = controller;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #readSetting(name, value) {
    const { controller, steps } = this.script;
    const field = this.catalogue[controller].get(name);
    if (!field) this.fail(`the ${controller} controller has no setting ${quoted(name)}`);
    if (this.#namesSet.has(name)) this.fail(`"${name}" is set twice`);
    this.#require(name, field.version);
    this.#namesSet.add(name);
    steps.push({ name, value: this.#number(value, field.least, field.most) });
  }

  /**
   * Keeps the lines of the room that it starts in, as a lone level would have them.
   * @param {string} keyword
   * @param {string[]} values
   */
  #readScene(keyword, values) {
    const { script } = this;
    this.#require(keyword, 2);
    if (keyword === "room" && script.frames) script.changesRoom = true;
    else if (keyword === "room") this.#room = values[0];
    if (keyword === "lift") [this.#liftRoom] = values.splice(0, 1, "0");
    if (keyword === "open" || (keyword !== "room" && this.#liftRoom === this.#room))
      script.scene.push([keyword, ...values].join(" "));
  }

  /** @param {string[]} values */
  #readBox(values) {
    const { script } = this;
    const [w, h] = values.map((word) => this.#number(word, 1, 255));
    if (script.box && !this.isReplay) this.fail('"box" is given twice');
    if (script.frames) script.steps.push({ what: "box", a: w, b: h });
    else script.box = { w, h };
  }

  /**
   * @param {string} keyword
   * @param {string[]} values
   */
  #readPoint(keyword, values) {
    const { script } = this;
    const [x, y] = values.map((word) => this.#number(word, -32768, 32767));
    if (keyword === "reaches") script.reaches = { x, y };
    else if (keyword === "start" && !script.frames) script.start = { x, y };
    else script.steps.push({ what: keyword === "start" ? "start" : "place", a: x, b: y });
  }

  /**
   * @param {string} word
   * @param {string[]} values
   */
  #readFrames(word, values) {
    const count = this.#number(word, 1, MOST_FRAMES);
    if (values.length !== 1) this.fail("expected a count of frames and their buttons");
    let pad = 0;
    for (const letter of values[0] === "-" ? "" : values[0]) {
      if (!BUTTON_LETTERS.includes(letter))
        this.fail(`buttons are letters from ${BUTTON_LETTERS.join("")}, or "-" for none`);
      pad |= 1 << BUTTON_LETTERS.indexOf(letter);
    }
    this.script.frames += count;
    if (this.script.frames > MOST_FRAMES) this.fail(`a replay has at most ${MOST_FRAMES} frames`);
    this.script.steps.push({ count, pad });
    this.#namesSet.clear();
  }
}

/** @param {Uint8Array} bytes */
function decodeText(bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Throws a FormatError that names the file, the line and the cause.
 * @param {string} file
 * @param {Uint8Array} bytes
 * @param {Record<Controller, Map<string, Field>>} catalogue
 */
export function readScript(file, bytes, catalogue) {
  const reader = new ScriptReader(file, catalogue);
  decodeText(bytes)
    .split(/\r\n?|\n/)
    .forEach((line, index) => {
      const words = line.trim().split(/\s+/);
      if (!words[0] || words[0].startsWith(";")) return;
      reader.line = index + 1;
      if (reader.version) reader.read(words);
      else reader.readVersion(words);
    });
  if (!reader.version) reader.readVersion([]);
  if (reader.isReplay && !reader.script.frames) reader.fail("the replay has no frames");
  return reader.script;
}

/**
 * The settings and the start that stand when it ends.
 * @param {Script} script
 * @returns {Settings & {start: Point | null}}
 */
export function outcomeOf({ controller, box, start, steps }) {
  /** @type {Values} */
  const values = {};
  for (const step of steps) {
    if ("name" in step) values[step.name] = step.value;
    else if ("what" in step && step.what === "box") box = { w: step.a, h: step.b };
    else if ("what" in step && step.what === "start") start = { x: step.a, y: step.b };
  }
  return { controller, box, start, values };
}

/**
 * It has all of the controller's own settings, to be edited by hand, and the moves' that are set.
 * @param {Controller} controller
 * @param {Size} box
 * @param {Engine} engine
 */
export function settingsText(controller, box, engine) {
  const own = engine.namesIn(controller);
  const lines = [...engine.fields]
    .filter(([name, { initial }]) => own.includes(name) || engine.get(name) !== initial)
    .map(([name]) => `set ${name} ${engine.get(name)}\n`);
  return `thud-settings 1\ncontroller ${controller}\nbox ${box.w} ${box.h}\n${lines.join("")}`;
}
