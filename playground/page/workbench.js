// The user's work: a game for each controller, and the tuning. Any edit to it can be undone.
/** @import { Box, Controller, Level, Point, Settings } from "./level.js" */
/** @import { Tuning } from "./storage.js" */
import { toast } from "./dom.js";
import { Game } from "./game.js";
import { alike } from "./level.js";
import { keep, lastVisit } from "./storage.js";

/**
 * @typedef {object} Snapshot
 * @property {string} label Of the edit that led away from it.
 * @property {Tuning} tuning
 * @property {Partial<Record<Controller, Game>>} games
 */

const MOST_UNDOS = 50;
const MOST_GAMES = 20; // each has a WebAssembly memory, and Chromium allows only a hundred or so
const SLIDE_MS = 1000; // a slider's changes are one edit until it rests for this long

/**
 * @param {Tuning} tuning
 * @param {Settings} settings
 * @returns {Tuning}
 */
function withSettings(tuning, { controller, box, values }) {
  return { controller, box, values: { ...tuning.values, [controller]: values } };
}

/** @param {Level} level */
function identityOf({ path, name }) {
  return [path, name];
}

function wasReloaded() {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type === "reload";
}

export class Workbench {
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** Called after every edit. */
  onChange = () => {};
  /** Whether the browser refuses to keep the tuning. */
  isUnkept = false;
  /** @type {Snapshot["games"]} */
  #games = {};
  /** @type {Tuning["values"]} The present controller's are in its game. */
  #values = {};
  #lastSlide = { id: "", time: 0 };

  /**
   * Begins with what the last visit left, unless `thud play` has since been given other settings.
   * Undo then leads to whichever was passed over.
   * @param {WebAssembly.Module} module
   * @param {Level} level
   */
  constructor(module, level) {
    this.module = module;
    this.level = level;
    const { settings } = level;
    const visit = lastVisit();
    const isSameLevel = alike(visit?.level, identityOf(level));
    const asked = level.controller ?? settings?.controller ?? null;
    const resumes = isSameLevel && (!asked || (asked === visit?.controller && wasReloaded()));
    const controller = visit && resumes ? visit.tuning.controller : (asked ?? "platformer");
    const plain = { controller, box: null, values: {} };
    const kept = visit?.tuning ?? plain;
    const given = settings ? withSettings(kept, settings) : plain;
    const isNew = settings && !alike(settings, visit?.settings);

    const [first, second] = isNew ? [kept, given] : [given, { ...kept, controller }];
    this.game = this.#newGame(first, visit && isSameLevel ? visit.start : null);
    this.#values = first.values;
    const before = this.#snapshot(isNew ? `loading ${settings.file}` : "the last visit's settings");
    this.#apply(second);
    this.keep();
    /** @param {Tuning} tuning */
    const shown = ({ box, values }) => [box, values[this.game.controller] ?? {}];
    if (alike(shown(before.tuning), shown(this.tuning))) return;
    if (isNew && alike(shown(kept), shown(plain))) return;
    this.past.push(before);
    const other = settings ? `Use ${settings.file}` : "Use the defaults";
    if (isNew) this.offerUndo(`These are the settings in ${settings.file}.`, "Use my last");
    else this.offerUndo("These are your settings from last time.", other);
  }

  /** @returns {Tuning} */
  get tuning() {
    const { controller, wantedBox, values } = this.game;
    return { controller, box: wantedBox, values: { ...this.#values, [controller]: values } };
  }

  /**
   * Returns whether the action changed anything.
   * @param {string} label
   * @param {() => void} action
   */
  edit(label, action) {
    const [before, { game }] = [this.#snapshot(label), this];
    action();
    const hasChanged = game !== this.game || !alike(before.tuning, this.tuning);
    if (hasChanged) {
      this.past = [...this.past, before].slice(-MOST_UNDOS);
      this.future = [];
      while (new Set(this.past.flatMap(({ games }) => Object.values(games))).size > MOST_GAMES)
        this.past.shift();
    }
    this.#finish();
    return hasChanged;
  }

  /**
   * @param {string} id
   * @param {() => void} action
   */
  slide(id, action) {
    const time = performance.now();
    const goesOn = id === this.#lastSlide.id && time - this.#lastSlide.time < SLIDE_MS;
    const { past } = this;
    if (this.edit(id, action) || goesOn) this.#lastSlide = { id, time };
    if (goesOn) this.past = past;
  }

  /**
   * @param {string} text
   * @param {string} label
   */
  offerUndo(text, label = "Undo") {
    const last = this.past.at(-1);
    const run = () => {
      while (last && this.past.includes(last)) this.undo();
    };
    toast(text, { label, run });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Controller} controller Its last recording goes on, if it has one. */
  choose(controller) {
    this.edit("the change of controller", () => this.#apply({ ...this.tuning, controller }));
  }

  useDefaults() {
    const settings = { controller: this.game.controller, box: null, values: {} };
    return this.load("Defaults", settings);
  }

  /**
   * @param {string} label
   * @param {Settings} settings
   */
  load(label, settings) {
    return this.edit(label, () => this.#apply(withSettings(this.tuning, settings)));
  }

  /**
   * Begins a new recording.
   * @param {string} label
   * @param {Settings & {start: Point | null}} [setup] Otherwise the settings and the start stay.
   */
  record(label, setup) {
    this.edit(label, () => {
      const tuning = setup ? withSettings(this.tuning, setup) : this.tuning;
      this.#values = tuning.values;
      this.game = this.#newGame(tuning, setup ? null : this.game.chosenStart);
      if (setup?.start) this.game.startNear(setup.start);
    });
  }

  /** @param {Level} level Its settings are taken only if their file has changed too. */
  changeLevel(level) {
    const { settings } = level;
    const isNew = settings && !alike(settings, this.level.settings);
    this.level = level;
    this.game.changeLevel(level);
    if (isNew && this.load(`loading ${settings.file}`, settings))
      this.offerUndo(`${settings.file} has changed, and the hero with it.`);
    else this.#finish();
  }

  keep() {
    const { level } = this;
    this.isUnkept = !keep("visit", {
      tuning: this.tuning,
      start: this.game.chosenStart,
      level: identityOf(level),
      settings: level.settings,
      controller: level.controller ?? level.settings?.controller,
    });
  }

  #finish() {
    this.#lastSlide.id = "";
    this.keep();
    this.onChange();
  }

  /**
   * @param {string} label
   * @returns {Snapshot}
   */
  #snapshot(label) {
    return { label, tuning: this.tuning, games: { ...this.#games } };
  }

  /**
   * @param {Snapshot[]} from
   * @param {Snapshot[]} to
   */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot(snapshot.label));
    this.#games = { ...snapshot.games };
    this.#apply(snapshot.tuning);
    this.#finish();
  }

  /** @param {Tuning} tuning */
  #apply(tuning) {
    const { controller, box, values } = tuning;
    this.#values = values;
    this.game = this.#games[controller] ?? this.#newGame(tuning, this.game.chosenStart);
    if (this.game.level !== this.level) this.game.changeLevel(this.level);
    this.game.tune(values[controller] ?? {});
    this.game.wear(box);
  }

  /**
   * @param {Tuning} tuning
   * @param {Box | null} start
   */
  #newGame({ controller, box, values }, start) {
    const settings = { controller, box, values: values[controller] ?? {} };
    return (this.#games[controller] = new Game(this.module, this.level, settings, start));
  }
}
