// Which part of the level is on the canvas.
/** @import { Box, Level, Point } from "./level.js" */
import { clamp, middleOf, overlaps } from "./level.js";

const ZOOMS = [1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 12, 16];
const MIDDLE_THIRD = 1 / 3;
const BORDER = 16; // CSS pixels that can be seen beyond the level

export class Camera {
  /** The level's pixel at the canvas's top left. */
  x = 0;
  y = 0;
  /** The share of the view on each side that the hero is kept out of, or null to let it go. */
  #margin = /** @type {number | null} */ (MIDDLE_THIRD);
  /** @type {Box} */
  #hero = { x: 0, y: 0, w: 0, h: 0 };
  levelW = 0;
  levelH = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Level} level
   */
  constructor(canvas, level) {
    this.canvas = canvas;
    this.bound(level);
    const rowsInView = 24;
    const usual = Math.round(canvas.clientHeight / (rowsInView * level.cellH));
    /** CSS pixels to one of the level's. */
    this.zoom = clamp(Math.max(Math.floor(this.#wholeZoom()), usual), 1, 6);
  }

  /** @param {Level} level */
  bound(level) {
    this.levelW = level.cols * level.cellW;
    this.levelH = level.rows * level.cellH;
  }

  follow() {
    this.#margin = MIDDLE_THIRD;
  }

  /** Stays still unless the hero would leave the view. */
  rest() {
    this.#margin = 0;
  }

  /** The screen's pixels to one of the level's: whole when it can be, to keep them even. */
  get scale() {
    const scale = this.zoom * devicePixelRatio;
    return scale > 1 ? Math.round(scale) : scale;
  }

  /** @returns {Box} */
  get view() {
    const perPixel = devicePixelRatio / this.scale;
    return {
      x: this.x,
      y: this.y,
      w: this.canvas.clientWidth * perPixel,
      h: this.canvas.clientHeight * perPixel,
    };
  }

  /** @param {Point} point In CSS pixels of the canvas. */
  toLevel(point) {
    const perPixel = devicePixelRatio / this.scale;
    return {
      x: Math.floor(this.x + point.x * perPixel),
      y: Math.floor(this.y + point.y * perPixel),
    };
  }

  /**
   * @param {1 | -1} way In or out.
   * @param {Point} [about] The level's pixel that stays where it is. Otherwise that is the hero,
   *   or the middle of a view that the hero is not in.
   */
  zoomBy(way, about) {
    if (way < 0 && this.zoom <= Math.min(this.#wholeZoom(), 1)) return;
    const before = this.view;
    const seesHero = overlaps(before, this.#hero);
    if (about) this.#margin = null;
    else if (seesHero) this.#margin ??= 0;
    const { x, y } = about ?? middleOf(seesHero ? this.#hero : before);
    this.zoom = ZOOMS[clamp(ZOOMS.indexOf(this.zoom) + way, 0, ZOOMS.length - 1)];
    this.x = x - ((x - before.x) * this.view.w) / before.w;
    this.y = y - ((y - before.y) * this.view.h) / before.h;
  }

  /** @param {Point} by In CSS pixels. */
  pan(by) {
    this.#margin = null;
    this.x += by.x / this.zoom;
    this.y += by.y / this.zoom;
    this.#confine();
  }

  /**
   * For a wheel with one axis: up or down while the level goes on, and then along it.
   * @param {number} by In CSS pixels.
   */
  roll(by) {
    const from = this.y;
    this.pan({ x: 0, y: by });
    this.pan({ x: by - (this.y - from) * this.zoom, y: 0 });
  }

  /** @param {Box} hero */
  update(hero) {
    this.#hero = hero;
    const margin = this.#margin;
    if (margin !== null) {
      const { w, h } = this.view;
      const middle = middleOf(hero);
      /** @type {(at: number, middle: number, span: number, size: number) => number} */
      const along = (at, middle, span, size) => {
        const keep = Math.min(Math.max(margin * span, size / 2), span / 2);
        return clamp(at, middle - span + keep, middle - keep);
      };
      this.x = along(this.x, middle.x, w, hero.w);
      this.y = along(this.y, middle.y, h, hero.h);
    }
    this.#confine();
  }

  #confine() {
    const { w, h } = this.view;
    const border = BORDER / this.zoom;
    /** @type {(at: number, span: number, size: number) => number} */
    const along = (at, span, size) =>
      span >= size ? (size - span) / 2 : clamp(at, -border, size - span + border);
    this.x = along(this.x, w, this.levelW);
    this.y = along(this.y, h, this.levelH);
  }

  #wholeZoom() {
    return Math.min(this.canvas.clientWidth / this.levelW, this.canvas.clientHeight / this.levelH);
  }
}
