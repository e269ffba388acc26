// Draws the level, the hero, and what the library did.
/** @import { Camera } from "./camera.js" */
/** @import { Cell, HeroState } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Jump, Jumps } from "./jump.js" */
/** @import { Box, Kind, Level, Point, Target } from "./level.js" */
/** @import { Answer, Reach } from "./reach.js" */
import { isSlope, isSolid, kindPicture, levelMiniature } from "./cells.js";
import { find, freshContext } from "./dom.js";
import { TRAIL_FRAMES } from "./game.js";
import { BOTTOM, LEFT, RIGHT, TOP, kindAt, middleOf, overlaps } from "./level.js";

const INK = {
  level: "#1b1b26",
  grid: "#ffffff0b",
  object: "#c9cce0",
  hero: "#f4f5ff",
  trail: "#5fffe0",
  scanned: "#c58bff",
  touching: "#8dff6b",
  blocked: "#ff4d6d",
  arc: "#ffd24a",
  lift: "#5fb4ff",
  reached: "#40e070",
  impossible: "#ff4d6d",
  "not-found": "#ffd24a",
  airJump: "#ff9b5e",
};
const SMALLEST_DRAWN_CELL = 8; // in CSS pixels; below it cells are plain colour
const ON_GROUND = 1; // the platformer's state
const SCAN_FADE_FRAMES = 20;

/** @param {string} layer */
function isShown(layer) {
  return find(`show-${layer}`, HTMLInputElement).checked;
}

export class Stage {
  /** @type {Map<Kind, HTMLCanvasElement>} */
  #pictures = new Map();
  #picturesScale = 0;
  /** @type {HTMLCanvasElement | undefined} */
  #miniature;

  /**
   * @param {Level} level
   * @param {Camera} camera
   */
  constructor(level, camera) {
    this.level = level;
    this.camera = camera;
    this.context = freshContext(camera.canvas);
  }

  /**
   * @param {Game} game
   * @param {Jumps | null} jumps
   * @param {Box | null} ghost Where a click would put the hero.
   * @param {Reach} reach
   */
  draw(game, jumps, ghost, reach) {
    const { context, camera, level } = this;
    const whole = { x: 0, y: 0, w: camera.levelW, h: camera.levelH };
    freshContext(camera.canvas);
    context.translate(-Math.round(camera.x * camera.scale), -Math.round(camera.y * camera.scale));
    context.imageSmoothingEnabled = camera.scale < 1;
    this.#fill(whole, INK.level);
    if (level.art && isShown("art")) {
      context.globalAlpha = isShown("cells") ? 0.5 : 1;
      context.drawImage(level.art, ...this.#onScreen(whole));
      context.globalAlpha = 1;
    }
    if (isShown("cells")) this.#drawCells(whole);
    if (reach.earlier) this.#drawReachable(reach.earlier, 0.4);
    if (reach.answer) this.#drawReachable(reach.answer, 1);
    this.#drawObjects(game.controller === "platformer");
    this.#drawLifts(game);
    if (reach.answer) this.#drawVerdicts(reach.targets, reach.answer);
    if (isShown("scanned")) this.#drawScanned(game.history);
    if (isShown("trail")) this.#drawTrail(game.history);
    if (jumps && isShown("arc")) {
      if (jumps.highest !== jumps.held) this.#drawArc(game.hero, jumps.highest, INK.airJump);
      this.#drawArc(game.hero, jumps.held, INK.arc);
    }
    context.setLineDash([3 * devicePixelRatio]);
    this.#frame(game.start, `${INK.hero}70`);
    if (ghost) this.#frame(ghost, INK.hero);
    context.setLineDash([]);
    this.#drawHero(game.hero);
    if (isShown("contacts")) this.#drawContacts(game.hero);
  }

  get #line() {
    return Math.round((this.camera.zoom > 1 ? 2 : 1) * devicePixelRatio);
  }

  /**
   * @param {Box} box
   * @returns {[number, number, number, number]}
   */
  #onScreen({ x, y, w, h }) {
    const { scale } = this.camera;
    const [left, top] = [Math.round(x * scale), Math.round(y * scale)];
    return [
      left,
      top,
      Math.max(Math.round((x + w) * scale) - left, 1),
      Math.max(Math.round((y + h) * scale) - top, 1),
    ];
  }

  /** @param {Cell} cell */
  #cellBox({ col, row }) {
    const { cellW: w, cellH: h } = this.level;
    return { x: col * w, y: row * h, w, h };
  }

  /**
   * @param {Box} box
   * @param {string} colour
   */
  #fill(box, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(...this.#onScreen(box));
  }

  /**
   * @param {Box} box
   * @param {string} colour
   */
  #frame(box, colour) {
    const [x, y, w, h] = this.#onScreen(box);
    const line = (this.context.lineWidth = Math.round(devicePixelRatio));
    this.context.strokeStyle = colour;
    this.context.strokeRect(x + line / 2, y + line / 2, w - line, h - line);
  }

  /**
   * @param {Box} box
   * @param {number} side
   * @param {string} colour
   * @param {number} line
   */
  #edge(box, side, colour, line) {
    const [x, y, w, h] = this.#onScreen(box);
    this.context.fillStyle = colour;
    if (side & (LEFT | RIGHT)) this.context.fillRect(side === LEFT ? x : x + w - line, y, line, h);
    else this.context.fillRect(x, side === TOP ? y : y + h - line, w, line);
  }

  /**
   * @param {Point} point
   * @param {number} radius In CSS pixels.
   */
  #dot({ x, y }, radius) {
    const { context, camera } = this;
    context.beginPath();
    context.arc(x * camera.scale, y * camera.scale, radius * devicePixelRatio, 0, 2 * Math.PI);
    context.fill();
  }

  /** @param {Box} whole */
  #drawCells(whole) {
    const { context, camera, level } = this;
    const { cellW, cellH } = level;
    if (Math.min(cellW, cellH) * camera.zoom < SMALLEST_DRAWN_CELL) {
      context.imageSmoothingEnabled = Math.min(cellW, cellH) * camera.scale < 1;
      context.drawImage((this.#miniature ??= levelMiniature(level)), ...this.#onScreen(whole));
      return;
    }
    const { x, y, w, h } = camera.view;
    const [left, right] = [
      Math.max(Math.floor(x / cellW), 0),
      Math.min((x + w) / cellW, level.cols),
    ];
    const [top, bottom] = [
      Math.max(Math.floor(y / cellH), 0),
      Math.min((y + h) / cellH, level.rows),
    ];
    for (let col = left; col < right; col++)
      this.#edge({ ...whole, x: col * cellW }, LEFT, INK.grid, 1);
    for (let row = top; row < bottom; row++) {
      this.#edge({ ...whole, y: row * cellH }, TOP, INK.grid, 1);
      for (let col = left; col < right; col++) {
        const index = level.cells[row * level.cols + col];
        if (index) this.#drawCell({ col, row }, level.kinds[index]);
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {Kind} kind
   */
  #drawCell(cell, kind) {
    const box = this.#cellBox(cell);
    const [x, y, w, h] = this.#onScreen(box);
    if (this.#picturesScale !== this.camera.scale) this.#pictures.clear();
    this.#picturesScale = this.camera.scale;
    const picture = this.#pictures.get(kind) ?? kindPicture(kind, w, h, this.#line);
    this.#pictures.set(kind, picture);
    this.context.drawImage(picture, x, y, w, h);
    if (!isSolid(kind)) return;
    for (const side of [LEFT, RIGHT, TOP, BOTTOM]) {
      const col = cell.col + Number(side === RIGHT) - Number(side === LEFT);
      const row = cell.row + Number(side === BOTTOM) - Number(side === TOP);
      const beside = kindAt(this.level, col, row);
      if (beside && !isSolid(beside) && !isSlope(beside))
        this.#edge(box, side, kind.colour, this.#line);
    }
  }

  /**
   * @param {Answer} answer
   * @param {number} strength
   */
  #drawReachable({ canvas, spot }, strength) {
    const area = { x: 0, y: 0, w: canvas.width * spot, h: canvas.height * spot };
    this.context.globalAlpha = strength;
    this.context.drawImage(canvas, ...this.#onScreen(area));
    this.context.globalAlpha = 1;
  }

  /**
   * A reached item needs no mark, and a target is not missed until the search has ended.
   * @param {Target[]} targets
   * @param {Answer} answer
   */
  #drawVerdicts(targets, answer) {
    const { context, camera } = this;
    const { view } = camera;
    const margin = 3 / camera.zoom;
    let labelled = { x: 0, y: 0, w: 0, h: 0 };
    targets.forEach(({ type, area }, index) => {
      const { verdict, distance } = answer.targets[index];
      if (type === "door" || (type === "item" && verdict === "reached")) return;
      if ((verdict === "not-found" && answer.status === "running") || !overlaps(area, view)) return;
      const ring = {
        x: area.x - margin,
        y: area.y - margin,
        w: area.w + 2 * margin,
        h: area.h + 2 * margin,
      };
      this.#fill(ring, `${INK[verdict]}40`);
      this.#frame(ring, INK[verdict]);

      const isNear = verdict === "not-found" && distance < camera.levelW + camera.levelH;
      const text = isNear ? `${distance} px short` : verdict;
      const [left, top, , height] = this.#onScreen(ring);
      const label = { x: left, y: top, w: context.measureText(text).width, h: 2 * height };
      if (camera.zoom < 1 || overlaps(label, labelled)) return;
      labelled = label;
      const baseline = top + height + 12 * devicePixelRatio;
      context.strokeStyle = INK.level;
      context.lineWidth = 3 * devicePixelRatio;
      context.lineJoin = "round";
      context.strokeText(text, left, baseline);
      context.fillStyle = INK[verdict];
      context.fillText(text, left, baseline);
    });
  }

  /** @param {Game} game */
  #drawLifts({ engine }) {
    const { context, camera } = this;
    this.level.lifts.forEach((lift, index) => {
      const box = engine.liftBox(index, lift);
      if (!box) return;
      context.strokeStyle = `${INK.lift}80`;
      context.lineWidth = devicePixelRatio;
      context.setLineDash([4 * devicePixelRatio]);
      context.beginPath();
      for (const corner of lift.path) {
        const { x, y } = middleOf({ ...box, ...corner });
        context.lineTo(x * camera.scale, y * camera.scale);
      }
      if (lift.isLoop) context.closePath();
      context.stroke();
      context.setLineDash([]);
      this.#fill(box, `${INK.lift}${lift.isSolid ? "90" : "30"}`);
      this.#edge(box, TOP, INK.lift, this.#line);
    });
  }

  /** @param {boolean} liftsRun */
  #drawObjects(liftsRun) {
    const { context, camera } = this;
    const { x, y, w, h } = camera.view;
    context.font = `${11 * devicePixelRatio}px system-ui, sans-serif`;
    for (const object of this.level.objects) {
      if (object.isLift && liftsRun) continue;
      if (
        object.x > x + w ||
        object.y > y + h ||
        object.x + object.w < x - w ||
        object.y + object.h < y
      )
        continue;
      this.#frame(object, `${INK.object}60`);
      context.fillStyle = `${INK.object}b0`;
      if (!object.w && !object.h) this.#dot(object, 2.5);
      const [left, top] = this.#onScreen(object);
      if (camera.zoom >= 1) context.fillText(object.name, left, top - 5 * devicePixelRatio);
    }
  }

  /** @param {HeroState[]} history */
  #drawScanned(history) {
    const drawn = new Set();
    history
      .slice(-SCAN_FADE_FRAMES)
      .reverse()
      .forEach(({ reads }, age) => {
        for (const cell of reads) {
          const index = cell.row * this.level.cols + cell.col;
          if (drawn.has(index)) continue;
          drawn.add(index);
          this.context.globalAlpha = age ? 0.28 * (1 - age / SCAN_FADE_FRAMES) : 0.5;
          this.#fill(this.#cellBox(cell), INK.scanned);
          this.context.globalAlpha = 1;
          if (!age) this.#frame(this.#cellBox(cell), INK.scanned);
        }
      });
  }

  /** @param {HeroState[]} history */
  #drawTrail(history) {
    const { context, camera } = this;
    const middles = history.map(({ box }) => middleOf(box));
    context.fillStyle = context.strokeStyle = INK.trail;
    context.lineWidth = devicePixelRatio;
    middles.forEach((to, i) => {
      const from = i && !history[i].placed ? middles[i - 1] : null;
      if (from?.x === to.x && from.y === to.y) return;
      context.globalAlpha = 1 - (history.length - 1 - i) / TRAIL_FRAMES;
      this.#dot(to, 1.6);
      const wrapped =
        from &&
        (Math.abs(to.x - from.x) > camera.levelW / 2 ||
          Math.abs(to.y - from.y) > camera.levelH / 2);
      if (!from || wrapped) return;
      context.globalAlpha *= 0.5;
      context.beginPath();
      context.moveTo(from.x * camera.scale, from.y * camera.scale);
      context.lineTo(to.x * camera.scale, to.y * camera.scale);
      context.stroke();
    });
    context.globalAlpha = 1;
  }

  /**
   * Where the feet would go in a running jump, if nothing were in the way.
   * @param {HeroState} hero
   * @param {Jump} jump
   * @param {string} colour
   */
  #drawArc({ box, facing, contacts, state }, jump, colour) {
    const isStanding = state === ON_GROUND || contacts.some(({ side }) => side === BOTTOM);
    if (!jump.lands || !isStanding) return;
    this.context.fillStyle = `${colour}b0`;
    for (const { x, y } of jump.arc)
      this.#dot({ x: box.x + box.w / 2 + (facing === LEFT ? -x : x), y: box.y + box.h - y }, 1.4);
  }

  /** @param {HeroState} hero */
  #drawHero({ box, facing }) {
    this.#fill(box, `${INK.hero}d8`);
    const shift = {
      x: Number(facing === RIGHT) - Number(facing === LEFT),
      y: Number(facing === BOTTOM) - Number(facing === TOP),
    };
    const eye = { y: box.y + box.h * (0.25 + 0.14 * shift.y), w: box.w * 0.12, h: box.h * 0.22 };
    for (const across of [0.28, 0.6])
      this.#fill({ ...eye, x: box.x + box.w * (across + 0.14 * shift.x) }, INK.level);
    if (this.camera.zoom >= 1) return;
    this.context.fillStyle = INK.hero;
    this.#dot(middleOf(box), 4);
  }

  /** @param {HeroState} hero */
  #drawContacts({ box, blocked, contacts }) {
    for (const side of [LEFT, RIGHT, TOP, BOTTOM]) {
      const contact = contacts.find((each) => each.side === side);
      const colour = blocked & side ? INK.blocked : INK.touching;
      if (contact) this.#fill(this.#cellBox(contact), `${colour}50`);
      if (contact) this.#frame(this.#cellBox(contact), colour);
      if (contact || blocked & side) this.#edge(box, side, colour, Math.round(1.5 * this.#line));
    }
  }
}
