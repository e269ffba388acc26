// One hero with one controller. Everything that changes it goes through here, and is recorded.
/** @import { Box, Level, Point, Settings, Size, Values } from "./level.js" */
/** @import { HeroState } from "./engine.js" */
/** @import { Step } from "./formats.js" */
import { Engine } from "./engine.js";
import { BOTTOM, alike, clamp, playsAlike, standingAt, startObjects } from "./level.js";
import { Recording } from "./replay.js";

export const TRAIL_FRAMES = 240;
const USUAL_BOX = { w: 12, h: 14 };
const TIGHT_BOX = { w: 4, h: 4 };
const RESIZE_REACH = 32; // pixels that a hero is moved to make room for a slider's box

export class Game {
  /** @type {HeroState[]} After each of the last frames, oldest first. */
  history = [];
  /** Whether the level has changed under the recording, so that no replay could play it. */
  isAdrift = false;
  /** Counts changes to the box, the start and the settings. */
  changes = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Level} level
   * @param {Settings} settings
   * @param {Box | null} chosenStart Otherwise it starts where the sandbox does.
   */
  constructor(module, level, { controller, box, values }, chosenStart) {
    this.level = level;
    this.controller = controller;
    this.engine = new Engine(module, level, controller);
    this.recording = new Recording(controller, level);
    /** Null for the usual one. The hero has another if the level has no room for it. */
    this.wantedBox = box;
    this.chosenStart = chosenStart;
    this.start = this.#findStart();
    this.#change("box", this.start.w, this.start.h);
    this.#change("start", this.start.x, this.start.y);
    this.hero = this.engine.look();
    this.tune(values);
  }

  get settings() {
    return new Map([...this.engine.fields.keys()].map((name) => [name, this.engine.get(name)]));
  }

  /** @returns {Values} */
  get values() {
    return Object.fromEntries(
      [...this.settings].filter(([name, value]) => value !== this.engine.field(name).initial),
    );
  }

  /** @param {Values} values */
  tune(values) {
    for (const [name, { initial }] of this.engine.fields) this.set(name, values[name] ?? initial);
  }

  /**
   * @param {string} name
   * @param {number} wanted It is brought into the setting's range.
   */
  set(name, wanted) {
    const { least, most } = this.engine.field(name);
    const value = clamp(Math.round(wanted), least, most);
    if (value !== this.engine.get(name)) this.#set(name, value);
  }

  /**
   * Puts the hero there, and makes that the start unless it would fall out of the level for ever.
   * Returns whether it did both.
   * @param {Box} box A place where the hero fits.
   */
  startAt(box) {
    const isSafe = !this.engine.fallsOutFrom(box);
    if (isSafe) this.start = this.chosenStart = box;
    this.#change(isSafe ? "start" : "place", box.x, box.y);
    this.#showPlaced();
    return isSafe;
  }

  /** @param {Point} corner A replay's start, which may be for another level. */
  startNear(corner) {
    const wanted = { ...this.start, ...corner };
    const { x, y } =
      this.engine.fit(this.start, wanted) ?? this.engine.nearest(wanted) ?? this.start;
    this.#followChange("start", x, y);
  }

  restart() {
    this.#change("start", this.start.x, this.start.y);
    this.#showPlaced();
  }

  /**
   * Keeps the feet where they are, or close by. Returns whether there was room.
   * @param {Size} size
   */
  resize(size) {
    const hasRoom = this.engine.nearest(standingAt(size, this.hero.box), RESIZE_REACH) !== null;
    if (hasRoom) this.wear(size);
    return hasRoom;
  }

  /**
   * Moves the hero as far as the box needs.
   * @param {Size | null} size
   */
  wear(size) {
    const before = this.start;
    this.wantedBox = size;
    const start = this.#findStart();
    if (start.w === before.w && start.h === before.h) return;
    this.start = start;
    this.#putBack(this.engine.nearest(standingAt(start, this.hero.box)) ?? start);
  }

  /**
   * The hero goes on as it was, unless a wall has been built on it.
   * @param {Level} level
   */
  changeLevel(level) {
    const [before, { start }] = [this.level, this];
    this.level = level;
    const isSame = playsAlike(before, level);
    const hasRoom = isSame || this.engine.changeTerrain(level);
    if (!alike(before.lifts, level.lifts)) this.engine.changeLifts(level.lifts);
    this.start = this.#findStart();
    this.isAdrift ||= !isSame || !alike(start, this.start);
    const keepsShape = alike(
      [before.cellW, before.cellH, !before.lifts.length, start.w, start.h],
      [level.cellW, level.cellH, !level.lifts.length, this.start.w, this.start.h],
    );
    if (!hasRoom || !keepsShape) {
      this.#putBack(this.engine.nearest(standingAt(this.start, this.hero.box)) ?? this.start);
    } else {
      this.engine.moveStart(this.start);
      this.hero = this.engine.look();
    }
  }

  /** @param {number} pad */
  step(pad) {
    if (this.isAdrift && pad && this.#isAtRest()) {
      this.#recordFrom(this.hero.box);
      this.step(0); // to find the ground
    }
    this.engine.step(pad);
    this.hero = this.engine.look();
    if (!this.isAdrift) this.recording.frame(pad, this.hero.box);
    this.#remember();
    if (this.isAdrift && this.hero.placed) this.#recordFrom(this.hero.box);
  }

  /**
   * Makes a replay's changes as they fall due, and yields the buttons of each frame.
   * @param {Step[]} steps
   */
  *follow(steps) {
    for (const step of steps) {
      if ("pad" in step) for (let frame = 0; frame < step.count; frame++) yield step.pad;
      else if ("name" in step) this.#set(step.name, step.value);
      else this.#followChange(step.what, step.a, step.b);
    }
  }

  /**
   * @param {"box" | "start" | "place"} what
   * @param {number} a
   * @param {number} b
   */
  #followChange(what, a, b) {
    if (what === "box") this.start = { ...this.start, ...(this.wantedBox = { w: a, h: b }) };
    if (what === "start") this.start = this.chosenStart = { ...this.start, x: a, y: b };
    this.#change(what, a, b);
    this.#showPlaced();
  }

  /** @returns {Box} */
  #findStart() {
    const { engine, chosenStart } = this;
    for (const size of [this.wantedBox ?? USUAL_BOX, USUAL_BOX, TIGHT_BOX]) {
      let box = chosenStart && engine.nearest(standingAt(size, chosenStart));
      for (const object of [...startObjects(this.level), undefined])
        box ??= engine.fit(size, object);
      if (box) return box;
    }
    return { x: 0, y: 0, ...TIGHT_BOX };
  }

  /** Whether a replay's `place` would leave it much as it is. */
  #isAtRest() {
    const { vx, vy, doing, state, contacts } = this.hero;
    if (vx || doing) return false;
    if (this.controller !== "platformer") return !vy && !state;
    return vy >= 0 && contacts.some(({ side }) => side === BOTTOM);
  }

  /** @param {Point} here */
  #recordFrom(here) {
    this.isAdrift = false;
    this.recording = new Recording(this.controller, this.level);
    for (const [name, value] of Object.entries(this.values)) this.#set(name, value);
    this.engine.rewind();
    this.#putBack(here);
  }

  /** @param {Point} here Where the hero goes, once it has the start and its box. */
  #putBack(here) {
    this.#change("box", this.start.w, this.start.h);
    this.#change("start", this.start.x, this.start.y);
    this.#change("place", here.x, here.y);
    this.#showPlaced();
  }

  #showPlaced() {
    this.hero = { ...this.engine.look(), placed: true, reads: [] };
    if (this.isAdrift) this.#recordFrom(this.hero.box);
    else this.#remember();
  }

  #remember() {
    this.history.push(this.hero);
    if (this.history.length > TRAIL_FRAMES) this.history.shift();
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  #set(name, value) {
    this.changes++;
    this.engine.set(name, value);
    this.recording.set(name, value, this.engine.field(name).version);
    if (name === "square") this.restart();
  }

  /**
   * @param {"box" | "start" | "place"} what
   * @param {number} a
   * @param {number} b
   */
  #change(what, a, b) {
    this.changes++;
    this.engine.change(what, a, b);
    this.recording.change(what, a, b);
  }
}
