// Where the hero can get to from the start: asks searcher.js whenever that may have changed.
/** @import { Game } from "./game.js" */
/** @import { Level, Point, Target } from "./level.js" */
/** @import { Findings, Route, SearchReply, SearchRequest } from "./searcher.js" */
import { isSolid } from "./cells.js";
import { contextOf, counted, find, focusStage, make, onClick, show } from "./dom.js";
import { overlaps } from "./level.js";

/** @typedef {Findings & {canvas: HTMLCanvasElement}} Answer */

const ITEM_TRAIT = 8 << 8;
const MOST_ITEMS = 20000;
const HOLDS = [1, 2, 4, 8];

/**
 * As tool/check/survey.c lists them. Null if there are too many.
 * @param {Level} level
 */
function itemTargets({ cells, kinds, cols, cellW: w, cellH: h }) {
  /** @type {Target[]} */
  const items = [];
  for (let at = 0; at < cells.length; at++) {
    const kind = kinds[cells[at]];
    if (!(kind.trait & ITEM_TRAIT)) continue;
    const drawn = { x: (at % cols) * w, y: Math.floor(at / cols) * h, w, h };
    const isTouched = isSolid({ ...kind, trait: kind.trait & 0xff });
    const area = isTouched ? { x: drawn.x - 1, y: drawn.y - 1, w: w + 2, h: h + 2 } : drawn;
    if (items.push({ type: "item", name: kind.name, area, drawn }) > MOST_ITEMS) return null;
  }
  return items;
}

export class Reach {
  /** @type {Target[]} */
  targets = [];
  /** @type {Answer | null} To the present question, as far as the search has got. */
  answer = null;
  /** @type {Answer | null} The last whole one, to show until that is whole too. */
  earlier = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Level | null} */
  #level = null;
  #hasTooManyItems = false;
  #question = { id: 0, text: "" };

  /**
   * @param {WebAssembly.Module} module
   * @param {number} hold
   * @param {() => void} onNews
   * @param {(route: Route | null) => void} onRoute
   */
  constructor(module, hold, onNews, onRoute) {
    this.module = module;
    this.onNews = onNews;
    this.onRoute = onRoute;
    this.switch = find("show-reach", HTMLInputElement);
    this.hold = find("hold", HTMLSelectElement);
    for (const frames of new Set([...HOLDS, hold].sort((a, b) => a - b)))
      this.hold.add(new Option(counted(frames, "frame"), `${frames}`, false, frames === hold));
    this.hold.addEventListener("change", () => this.hold.matches(":hover") && focusStage());
    onClick("to-goal", () => this.#post({ routeTo: { x: 0, y: 0 }, target: this.#nearestGoal() }));
  }

  /** @param {Game} game */
  update({ level, controller, start, values }) {
    document.body.classList.toggle("reaching", this.switch.checked);
    if (!this.switch.checked) return this.#stop();
    if (level !== this.#level) this.#changeLevel(level);
    const question = { controller, start, values, hold: Number(this.hold.value) };
    const text = JSON.stringify(question);
    if (text === this.#question.text) return;
    this.#question = { id: this.#question.id + 1, text };
    if (this.answer && (this.answer.status !== "running" || !this.earlier))
      this.earlier = this.answer;
    this.answer = null;
    this.#post({ question: { id: this.#question.id, ...question } });
    this.#describe();
  }

  /**
   * Whether a click there has a route.
   * @param {Point} point
   */
  covers(point) {
    if (!this.answer) return false;
    const { picture, spot } = this.answer;
    const [col, row] = [Math.floor(point.x / spot), Math.floor(point.y / spot)];
    const isInside = col >= 0 && row >= 0 && col < picture.width && row < picture.height;
    const alpha = isInside ? picture.data[4 * (row * picture.width + col) + 3] : 0;
    return alpha > 0 || this.#reachedAt(point) >= 0;
  }

  /** @param {Point} point */
  askRoute(point) {
    this.#post({ routeTo: point, target: this.#reachedAt(point) });
  }

  /** @param {Point} point */
  #reachedAt(point) {
    return this.targets.findIndex(
      ({ area }, index) =>
        this.answer?.targets[index].verdict === "reached" &&
        overlaps(area, { ...point, w: 1, h: 1 }),
    );
  }

  /** The one that is reached soonest, or -1. */
  #nearestGoal() {
    const reached = (this.answer?.targets ?? []).flatMap(({ verdict, frames }, index) =>
      verdict === "reached" && this.targets[index].type === "goal" ? [{ frames, index }] : [],
    );
    return reached.sort((a, b) => a.frames - b.frames)[0]?.index ?? -1;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#level = this.answer = this.earlier = null;
  }

  /**
   * A new worker, which also gives back the old one's memory.
   * @param {Level} level
   */
  #changeLevel(level) {
    this.#stop();
    const source = URL.createObjectURL(
      new Blob([find("worker", HTMLScriptElement).text], { type: "text/javascript" }),
    );
    const worker = (this.#worker = new Worker(source));
    worker.addEventListener("message", ({ data }) => worker === this.#worker && this.#hear(data));
    worker.addEventListener("message", () => URL.revokeObjectURL(source), { once: true });
    worker.addEventListener("error", ({ message }) =>
      show("findings", `The search could not run. ${message ?? ""}`),
    );
    const items = itemTargets(level);
    this.#level = level;
    this.#hasTooManyItems = !items;
    this.#question.text = "";
    this.targets = [...level.targets, ...(items ?? [])];
    const { art: _, ...terrain } = level;
    this.#post({ module: this.module });
    this.#post({ terrain, targets: this.targets });
  }

  /** @param {SearchRequest} request */
  #post(request) {
    this.#worker?.postMessage(request);
  }

  /** @param {SearchReply} reply */
  #hear(reply) {
    if ("route" in reply) return reply.id === this.#question.id && this.onRoute(reply.route);
    const { id, picture, status } = reply.findings;
    if (id !== this.#question.id) return;
    const canvas =
      this.answer?.canvas ?? make("canvas", { width: picture.width, height: picture.height });
    contextOf(canvas).putImageData(picture, 0, 0);
    this.answer = { ...reply.findings, canvas };
    if (status !== "running") this.earlier = null;
    this.#describe();
    this.onNews();
  }

  #describe() {
    const { answer, targets } = this;
    const isRunning = !answer || answer.status === "running";
    /** @param {Target["type"]} type */
    const findingsOf = (type) =>
      (answer?.targets ?? []).flatMap((finding, index) =>
        targets[index].type === type ? [{ ...finding, name: targets[index].name }] : [],
      );
    const [goals, items] = [findingsOf("goal"), findingsOf("item")];
    /** @type {(all: typeof goals, noun: string) => string} */
    const tally = (all, noun) =>
      `${all.filter(({ verdict }) => verdict === "reached").length} of ${counted(all.length, noun)}`;
    const parts = [];
    if (isRunning) parts.push("Searching…");
    else if (answer.status !== "finished") parts.push(`Stopped, ${answer.status}`);
    if (goals.length > 1) parts.push(tally(goals, "goal"));
    if (goals.length === 1 && (!isRunning || goals[0].verdict !== "not-found"))
      parts.push(`${goals[0].name}: ${goals[0].verdict}`);
    if (!goals.length && !isRunning) parts.push("No goal");
    if (items.length) parts.push(tally(items, "item"));
    if (this.#hasTooManyItems) parts.push("too many items to count");
    if (answer?.hasTraps) parts.push("traps in orange");
    show("findings", parts.join(" · "));
    find("to-goal", HTMLElement).hidden = this.#nearestGoal() < 0;
  }
}
