// The sliders, and the jump that they add up to.
/** @import { Game } from "./game.js" */
/** @import { JumpMeter, Jump, Jumps } from "./jump.js" */
/** @import { Level } from "./level.js" */
/** @import { Row } from "./settings.js" */
import { find, freshContext, make, show, toast } from "./dom.js";
import { clamp } from "./level.js";
import { FRAMES, GROUPS, KIND, PIXELS, PRESETS, SWITCH, decimal } from "./settings.js";

/**
 * Values are the stored integers.
 * @typedef {object} Binding
 * @property {number} least
 * @property {number} most
 * @property {() => number} get
 * @property {(value: number) => void} set
 */

export class Panel {
  /** @type {Jumps | null} */
  jumps = null;
  /** @type {(() => void)[]} */
  #refreshers = [];

  /**
   * @param {Game} game
   * @param {Level} level
   * @param {JumpMeter} meter
   */
  constructor(game, level, meter) {
    this.game = game;
    this.level = level;
    this.meter = meter;
    const groups = Object.entries(GROUPS[game.controller]).map(([title, rows]) => {
      if (rows[0][1] === title) return this.#move(rows);
      const shape = title === "Jump" ? this.#jumpSliders() : [];
      return this.#group(title, [...shape, ...rows.map((row) => this.#control(row))]);
    });
    const presets = game.controller === "platformer" ? [this.#presets()] : [];
    const box = this.#group("Box", this.#boxSliders());
    find("sliders", HTMLElement).replaceChildren(...presets, box, ...groups);
    find("jump", HTMLElement).hidden = game.controller !== "platformer";
    this.refresh();
  }

  refresh() {
    if (this.game.controller === "platformer") {
      this.jumps = this.meter.measure(this.game.settings);
      this.#showJumps(this.jumps);
    }
    for (const refresh of this.#refreshers) refresh();
    for (const name of ["crouch", "run_button", "dash"])
      find(`${name}-key`, HTMLElement).hidden = !this.game.settings.get(name);
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} sliders
   */
  #group(title, sliders) {
    return make("section", {}, make("h2", {}, title), ...sliders);
  }

  /**
   * A heading that turns a move on, and shows its settings while it is.
   * @param {Row[]} rows
   */
  #move([[name, label, , , hint], ...rows]) {
    const heading = make("label", { title: hint }, this.#checkbox(name), label);
    const controls = make("div", {}, ...rows.map((row) => this.#control(row)));
    this.#refreshers.push(() => (controls.hidden = !this.game.engine.get(name)));
    return make("section", {}, make("h2", {}, heading), controls);
  }

  /** The one that the settings match is shown as pressed. */
  #presets() {
    const { game } = this;
    const buttons = PRESETS.map((name, index) => {
      const values = game.engine.preset(index);
      const button = make("button", { id: `preset-${name.toLowerCase()}` }, name);
      button.addEventListener("click", () => {
        for (const [field, value] of values) game.set(field, value);
        this.refresh();
      });
      this.#refreshers.push(() => {
        button.ariaPressed = `${values.every(([field, value]) => game.engine.get(field) === value)}`;
      });
      return button;
    });
    return this.#group("Preset", [make("div", { className: "choices" }, ...buttons)]);
  }

  /** @param {Row} row */
  #control(row) {
    const [name, label, unit, , hint] = row;
    if (unit !== SWITCH && unit !== KIND) return this.#settingSlider(row);
    const control = unit === SWITCH ? this.#checkbox(name) : this.#kindList(name);
    const text = make("label", { htmlFor: name }, label);
    return make("div", { className: "slider", title: hint }, text, control);
  }

  /** @param {string} name */
  #checkbox(name) {
    const box = make("input", { type: "checkbox", id: name });
    box.addEventListener("change", () => {
      this.game.set(name, Number(box.checked));
      this.refresh();
    });
    this.#refreshers.push(() => (box.checked = this.game.engine.get(name) !== 0));
    return box;
  }

  /**
   * The kinds that the level has.
   * @param {string} name
   */
  #kindList(name) {
    const { initial } = this.game.engine.field(name);
    const options = this.level.kinds.flatMap((kind, index) =>
      kind.count || index === initial ? [make("option", { value: `${index}` }, kind.name)] : [],
    );
    const list = make("select", { id: name }, ...options);
    list.addEventListener("change", () => {
      this.game.set(name, Number(list.value));
      this.refresh();
      // After a choice by mouse the arrow keys go back to the game.
      if (list.matches(":hover")) find("stage", HTMLElement).focus({ preventScroll: true });
    });
    this.#refreshers.push(() => (list.value = `${this.game.engine.get(name)}`));
    return list;
  }

  #boxSliders() {
    const { game } = this;
    /** @type {(w: number, h: number) => void} */
    const resize = (w, h) => {
      if (!game.resize(w, h)) toast(`There is no room here for a box of ${w} × ${h}.`);
    };
    return [
      this.#slider(["box_w", "Width", PIXELS, 64, "Of the hero's box"], {
        least: 1,
        most: 255,
        get: () => game.start.w,
        set: (w) => resize(w, game.start.h),
      }),
      this.#slider(["box_h", "Height", PIXELS, 64, "Of the hero's box"], {
        least: 1,
        most: 255,
        get: () => game.start.h,
        set: (h) => resize(game.start.w, h),
      }),
    ];
  }

  /** The two arguments of THUD_JUMP(), which sets take-off speed and gravity together. */
  #jumpSliders() {
    const height = () => this.jumps?.held.height ?? 0;
    const rise = () => this.jumps?.held.rise ?? 0;
    // A drag keeps the rise that it began with, which a low jump on the way cannot always have.
    let chosen = { rise: 0, speed: -1, gravity: -1 };
    const wantedRise = () =>
      chosen.speed === this.game.engine.get("jump_speed") &&
      chosen.gravity === this.game.engine.get("gravity")
        ? chosen.rise
        : rise();
    /** @type {(pixels: number, frames: number) => void} */
    const shape = (pixels, frames) => {
      pixels = clamp(pixels, 1, 255);
      const longest = Math.min(120, Math.floor(Math.sqrt(500 * pixels)));
      chosen = { rise: frames, ...this.game.engine.jumpFor(pixels, clamp(frames, 8, longest)) };
      this.game.set("jump_speed", chosen.speed);
      this.game.set("gravity", chosen.gravity);
    };
    return [
      this.#slider(["jump_height", "Jump height", PIXELS, 128, "Sets take-off and gravity"], {
        least: 1,
        most: 255,
        get: height,
        set: (pixels) => shape(pixels, wantedRise()),
      }),
      this.#slider(["jump_rise", "Time to peak", FRAMES, 60, "Sets take-off and gravity"], {
        least: 8,
        most: 120,
        get: rise,
        set: (frames) => shape(height(), frames),
      }),
    ];
  }

  /** @param {Row} row */
  #settingSlider(row) {
    const [name] = row;
    return this.#slider(row, {
      ...this.game.engine.field(name),
      get: () => this.game.engine.get(name),
      set: (value) => this.game.set(name, value),
    });
  }

  /**
   * @param {Row} row
   * @param {Binding} binding
   */
  #slider([id, label, unit, top, hint], { least, most, get, set }) {
    const [from, to] = [Math.max(least, -top * unit.scale), top * unit.scale];
    const range = make("input", { type: "range", id, min: `${from}`, max: `${to}` });
    const typed = make("input", {
      type: "text",
      id: `${id}-value`,
      inputMode: "decimal",
      ariaLabel: `${label} value`,
    });
    /** @param {number} value */
    const change = (value) => {
      if (Number.isFinite(value)) set(clamp(Math.round(value), least, most));
      this.refresh();
    };
    range.addEventListener("input", () => change(range.valueAsNumber));
    typed.addEventListener("change", () =>
      change(parseFloat(typed.value.replace(",", ".")) * unit.scale),
    );
    this.#refreshers.push(() => {
      range.valueAsNumber = get();
      typed.value = decimal(get() / unit.scale);
      range.ariaValueText = `${typed.value} ${unit.name}`;
      range.style.setProperty("--filled", `${(get() - from) / (to - from)}`);
    });
    const name = make("label", { htmlFor: id }, label);
    return make(
      "div",
      { className: "slider", title: hint },
      name,
      range,
      typed,
      make("small", {}, unit.name),
    );
  }

  /** @param {Jumps} jumps */
  #showJumps({ held, tapped }) {
    /** @type {(id: string, jump: Jump, pixels: number, cell: number) => void} */
    const figure = (id, jump, pixels, cell) => {
      const cells = Number((pixels / cell).toFixed(2));
      show(id, jump.lands ? `${pixels} px` : "–");
      show(`${id}-cells`, jump.lands ? `${cells} cell${cells === 1 ? "" : "s"}` : "still aloft");
    };
    figure("height", held, held.height, this.level.cellH);
    figure("reach", held, held.reach, this.level.cellW);
    figure("hop", tapped, tapped.height, this.level.cellH);
    show("air", held.lands ? `${held.arc.length - 1}` : "–");
    this.#drawChart(held, tapped);
  }

  /**
   * @param {Jump} held
   * @param {Jump} tapped
   */
  #drawChart(held, tapped) {
    const { cellW, cellH } = this.level;
    const context = freshContext(find("chart", HTMLCanvasElement));
    const { width, height } = context.canvas;
    const margin = 10 * devicePixelRatio;
    const scale = Math.min(
      (width - 2 * margin) / Math.max(held.reach, 16),
      (height - 2 * margin) / Math.max(held.height, 16),
    );
    context.translate(Math.round((width - held.reach * scale) / 2), height - margin);
    context.fillStyle = "#ffffff12";
    const [across, up] = [cellW * scale, cellH * scale];
    if (Math.min(across, up) >= 4) {
      for (let x = -Math.ceil(width / across) * across; x < width; x += across)
        context.fillRect(Math.round(x), -height, 1, height);
      for (let y = 0; y < height; y += up) context.fillRect(-width, -Math.round(y), 2 * width, 1);
    }
    context.fillStyle = "#5b6ee1";
    context.fillRect(-width, 0, 2 * width, margin);
    for (const [jump, colour] of /** @type {const} */ ([
      [tapped, "#9aa0bd"],
      [held, "#ffd24a"],
    ])) {
      context.fillStyle = colour;
      for (const { x, y } of jump.arc) {
        context.beginPath();
        context.arc(x * scale, -y * scale, 1.6 * devicePixelRatio, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }
}
