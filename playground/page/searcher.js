// The worker that runs `thud check`'s search, so that play never waits for it. reach.js asks it
// questions, and ../reach.c is the other side.
/** @import { Step } from "./formats.js" */
/** @import { Box, Controller, Point, Target, Terrain, Values } from "./level.js" */
import { Engine } from "./engine.js";

/**
 * @typedef {object} Question It takes the place of any before it.
 * @property {number} id
 * @property {Controller} controller
 * @property {Box} start
 * @property {Values} values
 * @property {number} hold
 *
 * @typedef {{module: WebAssembly.Module} | {terrain: Terrain, targets: Target[]}
 *   | {question: Question} | {routeTo: Point, target: number}} SearchRequest
 *
 * @typedef {object} Finding
 * @property {"not-found" | "reached" | "impossible"} verdict
 * @property {number} distance In pixels, of the nearest that the hero came.
 * @property {number} frames To get there.
 *
 * @typedef {object} Findings
 * @property {number} id Of the question.
 * @property {"running" | "finished" | "out of time" | "out of memory"} status
 * @property {Finding[]} targets
 * @property {ImageData} picture Clear where the hero has not been.
 * @property {number} spot The level's pixels along a side of one of the picture's.
 * @property {boolean} hasTraps
 *
 * @typedef {{steps: Step[], frames: number, reaches: Point}} Route
 * @typedef {{findings: Findings} | {id: number, route: Route | null}} SearchReply
 */

const STATUSES = /** @type {const} */ (["running", "finished", "out of time", "out of memory"]);
const VERDICTS = /** @type {const} */ (["not-found", "reached", "impossible"]);
const TARGET_TYPES = ["goal", "item", "door"];
const SPOT_COLOURS = [0, 0, 0, 0, 64, 224, 112, 44, 64, 224, 112, 110, 255, 138, 30, 170]; // RGBA
const SPOT_TRAP = 3;
const [AIM_WORDS, AIM_VERDICT, AIM_STATE, LEG_WORDS] = [11, 7, 8, 4];
const NO_STATE = -1;

const SEARCH_BYTES = 256 << 20;
const MOST_SPOTS = 1 << 20;
const MOST_LEGS = 1 << 16;
const SLICE_FRAMES = 10000;
const TURN_MS = 30; // between looks at the requests
const REPORT_MS = 120;

/** One level and controller, with the memory to search them again and again. */
class Searcher {
  id = 0;
  /** @type {Findings["status"]} */
  status = "finished";
  #painted = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Terrain} terrain
   * @param {Target[]} targets
   * @param {Controller} controller
   */
  constructor(module, terrain, targets, controller) {
    const engine = (this.engine = new Engine(module, terrain, controller));
    const [width, height] = [terrain.cols * terrain.cellW, terrain.rows * terrain.cellH];
    this.controller = controller;
    this.shift = Math.max(1, Math.ceil(Math.log2((width * height) / MOST_SPOTS) / 2));
    this.cols = Math.ceil(width / (1 << this.shift));
    this.rows = Math.ceil(height / (1 << this.shift));
    this.targetCount = targets.length;
    const aims = new Int32Array(targets.length * AIM_WORDS);
    targets.forEach(({ type, area: { x, y, w, h }, to }, index) =>
      aims.set([TARGET_TYPES.indexOf(type), x, y, w, h, to?.x ?? 0, to?.y ?? 0], index * AIM_WORDS),
    );
    this.aimsAt = engine.store(aims);
    this.spotsAt = engine.allocate(this.cols * this.rows);
    this.legsAt = engine.allocate(MOST_LEGS * LEG_WORDS * 4);
    this.memoryAt = engine.allocate(SEARCH_BYTES);
  }

  get #spots() {
    return this.engine.bytes.subarray(this.spotsAt, this.spotsAt + this.cols * this.rows);
  }

  /** @param {Question} question */
  begin({ id, start, values, hold }) {
    const { engine, aimsAt, targetCount, memoryAt } = this;
    for (const [name, { initial }] of engine.fields) engine.set(name, values[name] ?? initial);
    engine.change("box", start.w, start.h);
    engine.change("start", start.x, start.y);
    if (!engine.c.reach_begin(aimsAt, targetCount, hold, memoryAt, SEARCH_BYTES))
      throw new Error("this level is too large to search in a page");
    this.id = id;
    this.status = "running";
    this.#painted = 0;
    this.#spots.fill(0);
  }

  /** @param {number} until By performance.now(). */
  run(until) {
    while (this.status === "running" && performance.now() < until)
      this.status = STATUSES[this.engine.c.reach_run(SLICE_FRAMES)];
  }

  /** @returns {Findings} */
  findings() {
    const { id, status, engine, cols, rows, shift } = this;
    const first = status === "finished" ? 0 : this.#painted;
    this.#painted = engine.c.reach_paint(first, this.spotsAt, cols, rows, shift);
    const palette = new Uint32Array(Uint8Array.from(SPOT_COLOURS).buffer);
    const picture = new ImageData(cols, rows);
    const [pixels, spots] = [new Uint32Array(picture.data.buffer), this.#spots];
    for (let at = 0; at < spots.length; at++) pixels[at] = palette[spots[at]];

    engine.c.reach_tally();
    const targets = Array.from({ length: this.targetCount }, (_, index) => {
      const [verdict, , distance, frames] = this.#aim(index).subarray(AIM_VERDICT);
      return { verdict: VERDICTS[verdict], distance, frames };
    });
    return { id, status, targets, picture, spot: 1 << shift, hasTraps: spots.includes(SPOT_TRAP) };
  }

  /**
   * @param {Point} point
   * @param {number} target The one that is meant, or -1 for the point itself.
   * @returns {Route | null}
   */
  route({ x, y }, target) {
    const { c, words } = this.engine;
    const state =
      target < 0 ? c.reach_state_at(x, y, (1 << this.shift) - 1) : this.#aim(target)[AIM_STATE];
    const count = state === NO_STATE ? 0 : c.reach_route(state, this.legsAt, MOST_LEGS);
    /** @type {Route} */
    const route = { steps: [], frames: 0, reaches: { x, y } };
    for (let leg = 1; leg < count; leg++) {
      const [frames, pad, a, b] = words.subarray(this.legsAt / 4 + leg * LEG_WORDS);
      route.steps.push(frames ? { count: frames, pad } : { what: "place", a, b });
      route.frames += frames;
      if (frames) route.reaches = { x: a, y: b };
    }
    return count ? route : null;
  }

  /** @param {number} index */
  #aim(index) {
    return this.engine.words.subarray(this.aimsAt / 4 + index * AIM_WORDS);
  }
}

/** @type {WebAssembly.Module} */
let engineModule;
/** @type {{terrain: Terrain, targets: Target[]}} */
let searchedLevel;
/** @type {Searcher | null} */
let searcher = null;
/** @type {Question | null} A drag asks many, and only the last is begun. */
let nextQuestion = null;
let nextReport = 0;
let turnTimer = 0;

/** @param {SearchReply} message */
function reply(message) {
  postMessage(message, {
    transfer: "findings" in message ? [message.findings.picture.data.buffer] : [],
  });
}

function takeTurn() {
  if (nextQuestion) {
    const { controller } = nextQuestion;
    if (searcher?.controller !== controller)
      searcher = new Searcher(
        engineModule,
        searchedLevel.terrain,
        searchedLevel.targets,
        controller,
      );
    searcher.begin(nextQuestion);
    nextQuestion = null;
    nextReport = 0;
  }
  if (!searcher) return;
  searcher.run(performance.now() + TURN_MS);
  if (searcher.status === "running") turnTimer = self.setTimeout(takeTurn);
  if (searcher.status === "running" && performance.now() < nextReport) return;
  reply({ findings: searcher.findings() });
  nextReport = performance.now() + REPORT_MS;
}

addEventListener("message", (/** @type {MessageEvent<SearchRequest>} */ { data }) => {
  if ("module" in data) {
    engineModule = data.module;
  } else if ("terrain" in data) {
    searchedLevel = data;
    searcher = null;
  } else if ("question" in data) {
    nextQuestion = data.question;
    clearTimeout(turnTimer);
    turnTimer = self.setTimeout(takeTurn);
  } else if (searcher) {
    reply({ id: searcher.id, route: searcher.route(data.routeTo, data.target) });
  }
});
