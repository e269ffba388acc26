// One hero with one controller. Everything that changes it goes through here, and is recorded.
/** @import { Box, Controller, Level } from "./level.js" */
/** @import { HeroState } from "./engine.js" */
import { Engine } from "./engine.js";
import { clamp, startObjects } from "./level.js";
import { Recording } from "./replay.js";

export const TRAIL_FRAMES = 240;

/**
 * Where the hero first stands: the usual box if it fits, or else a smaller one.
 * @param {Engine} engine
 * @param {Level} level
 * @returns {Box}
 */
function firstStart(engine, level) {
  for (const [w, h] of [
    [12, 14],
    [4, 4],
  ]) {
    for (const object of [...startObjects(level), undefined]) {
      const box = engine.fit(w, h, object);
      if (box) return box;
    }
  }
  return { x: 0, y: 0, w: 4, h: 4 };
}

export class Game {
  /** @type {HeroState[]} After each of the last frames, oldest first. */
  history = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {Controller} controller
   * @param {Level} level
   * @param {Box} [start]
   * @param {Map<string, number>} [settings]
   */
  constructor(module, controller, level, start, settings = new Map()) {
    this.controller = controller;
    this.engine = new Engine(module, level, controller);
    this.recording = new Recording(controller);
    this.start = start ?? firstStart(this.engine, level);
    this.#change("box", this.start.w, this.start.h);
    this.#change("start", this.start.x, this.start.y);
    for (const [name, value] of settings) this.set(name, value);
    this.hero = this.engine.look();
  }

  get settings() {
    return new Map([...this.engine.fields.keys()].map((name) => [name, this.engine.get(name)]));
  }

  /**
   * @param {string} name
   * @param {number} wanted It is brought into the setting's range.
   */
  set(name, wanted) {
    const { least, most, version } = this.engine.field(name);
    const value = clamp(Math.round(wanted), least, most);
    if (value === this.engine.get(name)) return;
    this.engine.set(name, value);
    this.recording.set(name, value, version);
    if (name === "square") this.#showPlaced();
  }

  /** @param {Box} box A place where the hero fits. */
  startAt(box) {
    this.start = box;
    this.#change("start", box.x, box.y);
    this.#showPlaced();
  }

  /**
   * Keeps the feet where they are, if it can. Returns whether there was room.
   * @param {number} w
   * @param {number} h
   */
  resize(w, h) {
    const here = this.engine.fit(w, h, this.hero.box);
    if (!here) return false;
    this.start = this.engine.fit(w, h, this.start) ?? here;
    this.#change("box", w, h);
    this.#change("start", this.start.x, this.start.y);
    this.#change("place", here.x, here.y);
    this.#showPlaced();
    return true;
  }

  /** @param {number} pad */
  step(pad) {
    this.engine.step(pad);
    this.hero = this.engine.look();
    this.recording.frame(pad, this.hero.box);
    this.#remember();
  }

  #showPlaced() {
    this.hero = { ...this.engine.look(), reads: [] };
    this.#remember();
  }

  #remember() {
    this.history.push(this.hero);
    if (this.history.length > TRAIL_FRAMES) this.history.shift();
  }

  /**
   * @param {"box" | "start" | "place"} what
   * @param {number} a
   * @param {number} b
   */
  #change(what, a, b) {
    this.engine.change(what, a, b);
    this.recording.change(what, a, b);
  }
}
