// Measures a jump by making it: the real controller, alone on a vast floor.
/** @import { HeroState } from "./engine.js" */
/** @import { Point } from "./level.js" */
import { Engine, PAD } from "./engine.js";

/**
 * @typedef {object} Jump
 * @property {Point[]} arc Pixels forward and up, after each frame.
 * @property {number} height
 * @property {number} reach
 * @property {number} rise Frames spent going up.
 * @property {boolean} lands
 *
 * @typedef {object} Jumps
 * @property {Jump} held One jump, with the button held throughout.
 * @property {Jump} tapped The same, held for one frame.
 * @property {Jump} highest With each air jump made at the peak of the one before.
 * @property {Jump} longest With each made just before landing.
 */

const FIELD_CELLS = 255;
const FIELD_CELL = 128;
const FLOOR_Y = FIELD_CELLS * FIELD_CELL - 1;
const LONGEST_FLIGHT = 500; // frames in which the fastest hero stays within the field

export class JumpMeter {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const field = {
      cols: FIELD_CELLS,
      rows: FIELD_CELLS,
      cellW: FIELD_CELL,
      cellH: FIELD_CELL,
      openEdges: 0,
      wrappingEdges: 0,
      lifts: [],
      kinds: [{ name: "empty", trait: 0, colour: "", count: 0 }],
      cells: new Uint8Array(FIELD_CELLS * FIELD_CELLS),
    };
    this.engine = new Engine(module, field, "platformer");
    this.engine.change("box", 1, 1);
  }

  /**
   * From a full run. No further move is on.
   * @param {Map<string, number>} settings
   * @returns {Jumps}
   */
  measure(settings) {
    for (const name of this.engine.namesIn("platformer"))
      this.engine.set(name, settings.get(name) ?? 0);
    this.engine.set("run_accel", this.engine.field("run_accel").most); // to keep the run-up short
    const held = this.#jump(() => true);
    const tapped = this.#jump(() => false);
    const airJumps = this.engine.get("air_jumps");
    if (!airJumps) return { held, tapped, highest: held, longest: held };

    const [gravity, fastest] = [this.engine.get("gravity"), this.engine.get("max_fall")];
    /** @param {HeroState} hero */
    const nextFall = ({ vy }) => Math.min(vy + gravity, fastest);
    /** @param {(hero: HeroState) => boolean} isDue Of an air jump, once the button is up. */
    const chain = (isDue) => {
      let left = airJumps;
      return this.#jump((hero, wasHeld) => {
        if (wasHeld) return nextFall(hero) < 0;
        return isDue(hero) && left-- > 0;
      });
    };
    const highest = chain(() => true);
    const longest = chain((hero) => hero.fy + nextFall(hero) >= 256 * (FLOOR_Y - hero.box.y));
    return { held, tapped, highest, longest };
  }

  /**
   * @param {(hero: HeroState, wasHeld: boolean) => boolean} holds The button, after the first frame.
   * @returns {Jump}
   */
  #jump(holds) {
    const { engine } = this;
    // Without gravity the hero would never press on the floor, and so never be on the ground.
    const gravity = engine.get("gravity");
    engine.set("gravity", Math.max(gravity, 1));
    engine.change("start", 0, FLOOR_Y);
    for (let frame = 0; frame < 3; frame++) engine.step(PAD.right);
    engine.set("gravity", gravity);

    const from = engine.look().box.x;
    const jump = { arc: [{ x: 0, y: 0 }], height: 0, reach: 0, rise: 0, lands: false };
    for (let frame = 0, isHeld = true; frame < LONGEST_FLIGHT && !jump.lands; frame++) {
      engine.step(PAD.right | (isHeld ? PAD.jump : 0));
      const hero = engine.look();
      const { box, vy } = hero;
      isHeld = holds(hero, isHeld);
      jump.reach = box.x - from;
      jump.height = Math.max(jump.height, FLOOR_Y - box.y);
      jump.arc.push({ x: jump.reach, y: FLOOR_Y - box.y });
      if (vy < 0) jump.rise++;
      jump.lands = vy >= 0 && box.y === FLOOR_Y;
    }
    return jump;
  }
}
