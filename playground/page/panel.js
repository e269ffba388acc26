// The sliders, and the jump that they add up to.
/** @import { JumpMeter, Jumps } from "./jump.js" */
/** @import { Row } from "./settings.js" */
/** @import { Workbench } from "./workbench.js" */
import { showJumps } from "./chart.js";
import { find, focusStage, make, toast } from "./dom.js";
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
   * @param {Workbench} bench It is for the game and level that this has now.
   * @param {JumpMeter} meter
   */
  constructor(bench, meter) {
    const { game, level } = bench;
    this.bench = bench;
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
      showJumps(this.jumps, this.level, this.game.engine.get("air_jumps"));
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
      button.addEventListener("click", () =>
        this.bench.edit(`the preset ${name}`, () => {
          for (const [field, value] of values) game.set(field, value);
        }),
      );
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
    box.addEventListener("change", () =>
      this.bench.edit(name, () => this.game.set(name, Number(box.checked))),
    );
    this.#refreshers.push(() => (box.checked = this.game.engine.get(name) !== 0));
    return box;
  }

  /**
   * The kinds that the level has, and any other that is chosen.
   * @param {string} name
   */
  #kindList(name) {
    const { kinds } = this.level;
    const list = make("select", { id: name });
    const listed = new Set(kinds.flatMap((kind, index) => (kind.count ? [index] : [])));
    list.addEventListener("change", () => {
      this.bench.edit(name, () => this.game.set(name, Number(list.value)));
      // After a choice by mouse the arrow keys go back to the game.
      if (list.matches(":hover")) focusStage();
    });
    this.#refreshers.push(() => {
      const chosen = this.game.engine.get(name);
      if (listed.add(chosen).size !== list.length)
        list.replaceChildren(
          ...[...listed].map((kind) =>
            make("option", { value: `${kind}` }, kinds[kind]?.name ?? `kind ${kind}`),
          ),
        );
      list.value = `${chosen}`;
    });
    return list;
  }

  #boxSliders() {
    const { game } = this;
    /** @type {(w: number, h: number) => void} */
    const resize = (w, h) => {
      if (!game.resize({ w, h })) toast(`There is no room here for a box of ${w} × ${h}.`);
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
    // Gravity is a whole number of 256ths, so the jump that results is not always the one asked
    // for. The sliders show what was asked for as long as it stands, or a step might lead nowhere.
    let asked = { pixels: 0, frames: 0, speed: -1, gravity: -1 };
    const stands = () =>
      asked.speed === this.game.engine.get("jump_speed") &&
      asked.gravity === this.game.engine.get("gravity");
    const height = () => (stands() ? asked.pixels : (this.jumps?.held.height ?? 0));
    // A drag of the height keeps this, though a low jump on the way cannot last as long.
    const wantedRise = () => (stands() ? asked.frames : (this.jumps?.held.rise ?? 0));
    /** @type {(pixels: number, frames: number) => number} */
    const possible = (pixels, frames) =>
      clamp(frames, 8, Math.min(120, Math.floor(Math.sqrt(500 * pixels))));
    const rise = () => (stands() ? possible(asked.pixels, asked.frames) : wantedRise());
    /** @type {(pixels: number, frames: number) => void} */
    const shape = (pixels, frames) => {
      pixels = clamp(pixels, 1, 255);
      asked = { pixels, frames, ...this.game.engine.jumpFor(pixels, possible(pixels, frames)) };
      this.game.set("jump_speed", asked.speed);
      this.game.set("gravity", asked.gravity);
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
    };
    range.addEventListener("input", () => this.bench.slide(id, () => change(range.valueAsNumber)));
    typed.addEventListener("change", () =>
      this.bench.edit(id, () => change(parseFloat(typed.value.replace(",", ".")) * unit.scale)),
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
}
