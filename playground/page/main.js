// Joins the parts, and runs the game at 60 frames a second.
/** @import { Script } from "./formats.js" */
/** @import { Level, Point } from "./level.js" */
/** @import { Route } from "./searcher.js" */
import { Camera } from "./camera.js";
import { counted, find, focusStage, onClick, show, takesText, toast } from "./dom.js";
import { PAD } from "./engine.js";
import { Files } from "./files.js";
import { JumpMeter } from "./jump.js";
import { Keyboard } from "./keyboard.js";
import { CONTROLLERS, fromBase64, readLevel } from "./level.js";
import { Panel } from "./panel.js";
import { Pointer } from "./pointer.js";
import { Reach } from "./reach.js";
import { showHero, showLevel, showPointer, showWorkbench } from "./readout.js";
import { MOST_FRAMES } from "./replay.js";
import { Stage } from "./stage.js";
import { keepSwitches } from "./storage.js";
import { watchLevel } from "./watch.js";
import { Workbench } from "./workbench.js";

const FRAME_MS = 1000 / 60;
const MOST_LAG_MS = 100; // after a longer gap the game slows down instead of leaping
const GHOST_REACH = 256; // pixels; a click looks further, but only once
const REDRAWING_EVENTS = "input change click keydown keyup pointermove pointerout wheel resize";

/**
 * Buttons that the page presses by itself.
 * @typedef {object} Playback
 * @property {Iterator<number>} pads
 * @property {number} frames
 * @property {() => string} verdict
 */

class Playground {
  paused = false;
  /** @type {Playback | null} */
  playback = null;
  lastTime = 0;
  lag = FRAME_MS / 2; // so that a 60 Hz screen's jitter never gives it two frames or none
  stale = true;

  /**
   * @param {Level} level
   * @param {WebAssembly.Module} module
   */
  constructor(level, module) {
    const canvas = find("stage", HTMLCanvasElement);
    showLevel(level);
    keepSwitches([...find("overlays", HTMLElement).querySelectorAll("input")]);
    this.bench = new Workbench(module, level);
    this.bench.onChange = () => this.showChange();
    this.meter = new JumpMeter(module);
    this.panel = new Panel(this.bench, this.meter);
    this.camera = new Camera(canvas, level);
    this.stage = new Stage(level, this.camera);
    this.reach = new Reach(
      module,
      level.hold,
      () => (this.stale = true),
      (route) => this.playRoute(route),
    );
    this.pointer = new Pointer(this.camera, (at) =>
      this.hasRouteTo(at) ? this.reach.askRoute(at) : this.placeAt(at),
    );
    this.keyboard = new Keyboard(canvas, {
      p: () => this.pause(!this.paused),
      r: () => this.restart(),
      f: () => this.reach.switch.click(),
      ".": () => this.singleStep(),
      "+": () => this.camera.zoomBy(1),
      "=": () => this.camera.zoomBy(1),
      "-": () => this.camera.zoomBy(-1),
      "ctrl+z": () => this.bench.undo(),
      "ctrl+y": () => this.bench.redo(),
      "ctrl+shift+z": () => this.bench.redo(),
    });
    new Files(this.bench, (name, script) => this.playReplay(name, script));
    this.listenToButtons();
    for (const type of REDRAWING_EVENTS.split(" "))
      addEventListener(type, () => (this.stale = true));
    addEventListener("resize", () => this.panel.refresh());
    if (level.watched)
      watchLevel(level.watched, level.stamp, (next) => this.changeLevel(next)).catch((error) =>
        show("failure", `The page has lost step with the level: reload it.\n${error}`),
      );
    this.showChange();
    if (this.bench.isUnkept) toast("This browser keeps nothing for the page: use Save settings.");
    focusStage();
    requestAnimationFrame((time) => this.animate(time));
  }

  get game() {
    return this.bench.game;
  }

  listenToButtons() {
    const { bench } = this;
    onClick("pause", () => this.pause(!this.paused));
    onClick("step", () => this.singleStep());
    onClick("restart", () => this.restart());
    onClick("zoom-in", () => this.camera.zoomBy(1));
    onClick("zoom-out", () => this.camera.zoomBy(-1));
    onClick("undo", () => bench.undo());
    onClick("redo", () => bench.redo());
    for (const controller of CONTROLLERS) onClick(controller, () => bench.choose(controller));
    onClick("defaults", () => {
      if (bench.useDefaults()) bench.offerUndo("The box and settings are the defaults again.");
    });
    onClick("record", () => {
      bench.record("New recording");
      bench.offerUndo("A new recording begins, from the start.");
    });

    // After a click the keys go back to the game. Someone who tabs to a control keeps it.
    addEventListener("click", ({ detail, target }) => {
      if (!detail || target instanceof HTMLSelectElement || takesText(target)) return;
      setTimeout(() => {
        if (!takesText(document.activeElement) && !document.querySelector("dialog[open]"))
          focusStage();
      });
    });
  }

  /** After any edit, which also ends a playback, since that was for things as they were. */
  showChange() {
    const { game, panel } = this;
    this.playback = null;
    if (panel.game !== game) this.camera.follow();
    if (panel.game === game && panel.level === game.level) panel.refresh();
    else this.panel = new Panel(this.bench, this.meter);
    showWorkbench(this.bench);
    this.stale = true;
  }

  /** @param {Level} level */
  changeLevel(level) {
    showLevel(level);
    this.camera.bound(level);
    this.stage = new Stage(level, this.camera);
    this.bench.changeLevel(level);
  }

  /**
   * @param {Point} middle
   * @param {number} [reach]
   */
  fitAt({ x, y }, reach) {
    const { w, h } = this.game.start;
    return this.game.engine.nearest({ x: x - (w >> 1), y: y - (h >> 1), w, h }, reach);
  }

  /** @param {Point} point */
  hasRouteTo(point) {
    return !this.pointer.isShifted && this.reach.covers(point);
  }

  /** @param {Point} middle */
  placeAt(middle) {
    const box = this.fitAt(middle);
    if (!box) return toast("No free place in this level has room for the hero.");
    if (!this.game.startAt(box))
      toast("From there the hero falls out of the level, so the start stays where it was.");
    this.bench.keep();
    this.showChange();
    this.camera.rest();
  }

  restart() {
    this.playback = null;
    this.game.restart();
    this.camera.follow();
  }

  /**
   * @param {string} name
   * @param {Script} script
   */
  playReplay(name, script) {
    this.bench.record(`playing ${name}`, { ...script, values: {} });
    this.play(name, script, `${name} has ended.`);
  }

  /** @param {Route | null} route */
  playRoute(route) {
    if (!route) return toast("That route is too long to play here. thud check can write it.");
    if (!route.frames) return this.restart();
    this.bench.record("playing a route");
    this.play("the route", route, `Arrived in ${counted(route.frames, "frame")}.`);
  }

  /**
   * @param {string} what
   * @param {Pick<Script, "steps" | "frames" | "reaches">} script
   * @param {string} success
   */
  play(what, { steps, frames, reaches }, success) {
    const { game } = this;
    const verdict = () => {
      const { x, y } = game.recording.end;
      if (!reaches || (reaches.x === x && reaches.y === y)) return success;
      return `The hero ends at ${x}, ${y}, and should reach ${reaches.x}, ${reaches.y}.`;
    };
    const playback = { pads: game.follow(steps), frames, verdict };
    this.pause(false);
    this.playback = playback;
    const run = () => {
      while (this.playback === playback) this.stepPlayback(playback);
    };
    toast(`Playing ${what}: ${counted(playback.frames, "frame")}. Any button takes over.`, {
      label: "Skip to the end",
      run,
    });
  }

  /** @param {Playback} playback */
  stepPlayback(playback) {
    const { game } = this;
    const { changes } = game;
    game.step(playback.pads.next().value ?? 0);
    this.camera.follow();
    this.stale = true;
    if (game.recording.frames < playback.frames) {
      if (changes !== game.changes) this.panel.refresh();
      return;
    }
    playback.pads.next(); // for any changes after the last frame
    this.pause(true);
    this.bench.keep();
    this.showChange();
    toast(`${playback.verdict()} P plays on from here.`);
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (this.paused) this.keyboard.forgetTaps();
    this.paused = paused;
    document.body.classList.toggle("paused", paused);
    show("pause-label", paused ? "Play" : "Pause");
  }

  singleStep() {
    this.pause(true);
    this.step();
  }

  step() {
    const pad = this.keyboard.read();
    const isSteered = (pad & ~PAD.run) !== 0; // Shift also goes with the mouse
    if (isSteered) {
      this.playback = null;
      this.camera.follow();
    }
    if (this.playback) {
      this.stepPlayback(this.playback);
    } else if (this.game.recording.frames < MOST_FRAMES) {
      this.game.step(pad);
    } else {
      this.pause(true);
      toast("The recording is full. Save it, or begin a new one.");
    }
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
    const { camera, game } = this;
    camera.update(game.hero.box);
    const { at } = this.pointer;
    this.reach.update(game);
    const hasRoute = at !== null && this.hasRouteTo(at);
    const ghost = at && !hasRoute ? this.fitAt(at, GHOST_REACH) : null;
    camera.canvas.classList.toggle("on-route", hasRoute);
    this.stage.draw(game, this.panel.jumps, ghost, this.reach);
    showHero(game);
    showPointer(game.level, at);
    show("zoom", camera.zoom < 1 ? `1/${1 / camera.zoom}` : `${camera.zoom}×`);
  }
}

try {
  new Playground(
    await readLevel(JSON.parse(find("level", HTMLScriptElement).text)),
    await WebAssembly.compile(fromBase64(find("hero-engine", HTMLScriptElement).text)),
  );
} catch (error) {
  show("failure", `The playground could not start in this browser.\n${error}`);
  throw error;
}
