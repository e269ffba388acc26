// Which part of the level is on the canvas.
/** @import { Box, Level, Point } from "./level.js" */
import { clamp } from "./level.js";

const ZOOMS = [1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 12, 16];

export class Camera {
  /** The level's pixel at the canvas's top left. */
  x = 0;
  y = 0;
  /** Whether it keeps the hero in view. Looking around turns this off until the next button. */
  following = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Level} level
   */
  constructor(canvas, level) {
    this.canvas = canvas;
    this.levelW = level.cols * level.cellW;
    this.levelH = level.rows * level.cellH;
    const rowsInView = 24;
    const usual = Math.round(canvas.clientHeight / (rowsInView * level.cellH));
    /** CSS pixels to one of the level's. */
    this.zoom = clamp(Math.max(Math.floor(this.#wholeZoom()), usual), 1, 6);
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

  /** @param {1 | -1} way In or out. */
  zoomBy(way) {
    if (way < 0 && this.zoom <= Math.min(this.#wholeZoom(), 1)) return;
    const before = this.view;
    this.zoom = ZOOMS[clamp(ZOOMS.indexOf(this.zoom) + way, 0, ZOOMS.length - 1)];
    this.x += (before.w - this.view.w) / 2;
    this.y += (before.h - this.view.h) / 2;
  }

  /** @param {Point} by In CSS pixels. */
  pan(by) {
    this.following = false;
    this.x += by.x / this.zoom;
    this.y += by.y / this.zoom;
  }

  /** @param {Box} hero It is kept in the middle third, as far as the level allows. */
  update(hero) {
    const { w, h } = this.view;
    /** @type {(at: number, middle: number, span: number, size: number) => number} */
    const along = (at, middle, span, size) => {
      if (span >= size) return (size - span) / 2;
      if (this.following) at = clamp(at, middle - (2 * span) / 3, middle - span / 3);
      const border = 16 / this.zoom;
      return clamp(at, -border, size - span + border);
    };
    this.x = along(this.x, hero.x + hero.w / 2, w, this.levelW);
    this.y = along(this.y, hero.y + hero.h / 2, h, this.levelH);
  }

  #wholeZoom() {
    return Math.min(this.canvas.clientWidth / this.levelW, this.canvas.clientHeight / this.levelH);
  }
}
