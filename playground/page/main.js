// Joins the parts, and runs the game at 60 frames a second.
/** @import { Controller, Level, Point } from "./level.js" */
import { Camera } from "./camera.js";
import { settingsAsC } from "./code.js";
import { find, make, show, toast } from "./dom.js";
import { PAD } from "./engine.js";
import { Game } from "./game.js";
import { JumpMeter } from "./jump.js";
import { Keyboard } from "./keyboard.js";
import { CONTROLLERS, fromBase64, readLevel } from "./level.js";
import { Panel } from "./panel.js";
import { showHero, showLevel, showPointer } from "./readout.js";
import { MOST_FRAMES, demoCommand } from "./replay.js";
import { Stage } from "./stage.js";

const FRAME_MS = 1000 / 60;
const MOST_LAG_MS = 100; // after a longer gap the game slows down instead of leaping

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  find(id, HTMLButtonElement).addEventListener("click", action);
}

class Playground {
  paused = false;
  /** @type {Point | null} Over the canvas. */
  pointer = null;
  /** @type {Map<Controller, Map<string, number>>} */
  keptSettings = new Map();
  lastTime = 0;
  lag = FRAME_MS / 2; // so that a 60 Hz screen's jitter never gives it two frames or none
  stale = true;

  /**
   * @param {Level} level
   * @param {WebAssembly.Module} module
   */
  constructor(level, module) {
    showLevel(level);
    this.level = level;
    this.module = module;
    this.canvas = find("stage", HTMLCanvasElement);
    this.camera = new Camera(this.canvas, level);
    this.stage = new Stage(level, this.camera);
    this.meter = new JumpMeter(module);
    this.game = new Game(module, level.controller, level);
    this.panel = new Panel(this.game, level, this.meter);
    this.keyboard = new Keyboard(this.canvas, {
      p: () => this.pause(!this.paused),
      ".": () => this.singleStep(),
      "+": () => this.camera.zoomBy(1),
      "=": () => this.camera.zoomBy(1),
      "-": () => this.camera.zoomBy(-1),
    });
    find("art-switch", HTMLElement).hidden = !level.art;
    if (!this.game.engine.fit(4, 4)) toast("No free place in this level has room for a hero.");
    this.showController();
    this.listenToButtons();
    this.listenToPointer();
    for (const type of ["input", "change", "click", "keydown", "pointermove", "wheel", "resize"])
      addEventListener(type, () => (this.stale = true));
    this.canvas.focus({ preventScroll: true });
    requestAnimationFrame((time) => this.animate(time));
  }

  listenToButtons() {
    onClick("pause", () => this.pause(!this.paused));
    onClick("step", () => this.singleStep());
    onClick("restart", () => {
      this.keyboard.tap(PAD.start);
      if (this.paused) this.step();
    });
    onClick("zoom-in", () => this.camera.zoomBy(1));
    onClick("zoom-out", () => this.camera.zoomBy(-1));
    for (const controller of CONTROLLERS) onClick(controller, () => this.choose(controller));
    onClick("defaults", () => {
      for (const [name, field] of this.game.engine.fields) this.game.set(name, field.initial);
      this.panel.refresh();
    });
    onClick("copy", () => this.copySettings());
    onClick("record", () => {
      this.record(this.game.controller);
      toast("A new recording begins, from the start.");
    });
    onClick("save", () => this.saveReplay());

    // After a click the keys go back to the game. Someone who tabs to a control keeps it.
    addEventListener("click", ({ detail, target }) => {
      const typing =
        target instanceof HTMLSelectElement ||
        (target instanceof HTMLInputElement && target.type === "text");
      if (detail && !typing && !document.querySelector("dialog[open]"))
        setTimeout(() => {
          if (!document.activeElement?.matches("[type=text]"))
            this.canvas.focus({ preventScroll: true });
        });
    });
    find("code-dialog", HTMLDialogElement).addEventListener("close", () =>
      this.canvas.focus({ preventScroll: true }),
    );
  }

  listenToPointer() {
    const { canvas } = this;
    canvas.addEventListener(
      "pointermove",
      (event) => (this.pointer = { x: event.offsetX, y: event.offsetY }),
    );
    canvas.addEventListener("pointerleave", () => {
      this.pointer = null;
      this.stale = true;
    });
    canvas.addEventListener("click", (event) => {
      const box = this.fitAt({ x: event.offsetX, y: event.offsetY });
      if (!box) return toast("There is no room for the hero there.");
      this.game.startAt(box);
      this.camera.following = false;
    });
    canvas.addEventListener("wheel", (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      const { deltaX, deltaY } = event;
      this.camera.pan(event.shiftKey ? { x: deltaX + deltaY, y: 0 } : { x: deltaX, y: deltaY });
    });
  }

  /** @param {Point} pointer */
  fitAt(pointer) {
    const { x, y } = this.camera.toLevel(pointer);
    const { w, h } = this.game.start;
    return this.game.engine.fit(w, h, { x: x - (w >> 1), y: y - (h >> 1), w, h });
  }

  /** @param {Controller} controller */
  choose(controller) {
    if (controller === this.game.controller) return;
    this.record(controller);
    toast("A replay has one controller, so a new recording begins.");
  }

  /** @param {Controller} controller */
  record(controller) {
    const { start, settings } = this.game;
    this.keptSettings.set(this.game.controller, settings);
    this.game = new Game(
      this.module,
      controller,
      this.level,
      start,
      this.keptSettings.get(controller),
    );
    this.showController();
    this.panel = new Panel(this.game, this.level, this.meter);
    this.camera.following = true;
  }

  showController() {
    document.body.dataset.controller = this.game.controller;
    for (const id of CONTROLLERS)
      find(id, HTMLButtonElement).ariaPressed = `${id === this.game.controller}`;
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    document.body.classList.toggle("paused", paused);
    show("pause-label", paused ? "Play" : "Pause");
  }

  singleStep() {
    this.pause(true);
    this.step();
  }

  step() {
    if (this.game.recording.frames === MOST_FRAMES) {
      this.pause(true);
      return toast("The recording is full. Save it, or begin a new one.");
    }
    const pad = this.keyboard.read();
    this.game.step(pad);
    if (pad & ~PAD.run) this.camera.following = true; // Shift also pans
    this.stale = true;
    showHero(this.game);
  }

  /** @param {number} time */
  animate(time) {
    if (!this.paused) this.lag += Math.min(time - this.lastTime, MOST_LAG_MS);
    this.lastTime = time;
    for (; this.lag >= FRAME_MS && !this.paused; this.lag -= FRAME_MS) this.step();
    if (this.stale) this.draw();
    this.stale = false;
    requestAnimationFrame((next) => this.animate(next));
  }

  draw() {
    const { camera, pointer } = this;
    camera.update(this.game.hero.box);
    this.stage.draw(this.game, this.panel.jumps?.held, pointer && this.fitAt(pointer));
    showHero(this.game);
    showPointer(this.level, pointer && camera.toLevel(pointer));
    show("zoom", camera.zoom < 1 ? `1/${1 / camera.zoom}` : `${camera.zoom}×`);
  }

  async copySettings() {
    const code = settingsAsC(this.game);
    try {
      await navigator.clipboard.writeText(code);
      toast("The box and settings are on the clipboard, as C.");
    } catch {
      const area = find("code", HTMLTextAreaElement);
      area.value = code;
      find("code-dialog", HTMLDialogElement).showModal();
      area.select();
    }
  }

  saveReplay() {
    const { recording } = this.game;
    if (!recording.frames) return toast("Nothing has been played yet.");
    const stem = this.level.file.replace(/\.[^.]*$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
    const name = `${stem.replace(/^-|-$/g, "") || "level"}.replay`;
    const command = demoCommand(this.level, name);
    const href = URL.createObjectURL(new Blob([recording.text(command)]));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    toast(`Saved ${recording.frames} frames. To play them on the ROMs:\n${command}`);
  }
}

try {
  new Playground(
    await readLevel(find("level", HTMLScriptElement).text),
    await WebAssembly.compile(fromBase64(find("hero-engine", HTMLScriptElement).text)),
  );
} catch (error) {
  show("failure", `The playground could not start in this browser.\n${error}`);
  throw error;
}
