// How each setting is shown, and the settings as C. Their names and limits come from the engine.
/** @import { Controller } from "./level.js" */
/** @import { Game } from "./game.js" */

/** @typedef {{name: string, scale: number}} Unit `scale` stored steps make one. */
const SPEED = { name: "px/frame", scale: 256 };
const PULL = { name: "px/frame²", scale: 256 };
export const FRAMES = { name: "frames", scale: 1 };
export const PIXELS = { name: "px", scale: 1 };
const COUNT = { name: "", scale: 1 };

/**
 * A field, its label, its unit, where its slider ends (a larger value can be typed) and a hint.
 * @typedef {[field: string, label: string, unit: Unit, top: number, hint: string]} Row
 */

// prettier-ignore
/** @type {Record<Controller, Record<string, Row[]>>} */
export const GROUPS = {
  platformer: {
    Jump: [
      ["jump_speed", "Take-off", SPEED, 12, "Upward speed as a jump begins"],
      ["gravity", "Gravity", PULL, 1, "Downward speed gained each frame"],
      ["max_fall", "Fastest fall", SPEED, 12, "Falling never gets faster than this"],
      ["jump_cut", "Jump cut", SPEED, 8, "Letting go of jump slows the rise to this"],
      ["air_jumps", "Air jumps", COUNT, 5, "Between landings; 1 is a double jump"],
    ],
    Run: [
      ["run_speed", "Top speed", SPEED, 6, "On the ground and in the air"],
      ["run_accel", "Acceleration", PULL, 1, "On the ground, with a direction held"],
      ["run_friction", "Friction", PULL, 1, "On the ground, with no direction held"],
      ["air_accel", "Air control", PULL, 1, "In the air, with a direction held"],
      ["air_friction", "Air friction", PULL, 1, "In the air, with no direction held"],
    ],
    Forgiveness: [
      ["coyote_frames", "Coyote time", FRAMES, 20, "A jump still works after leaving a ledge or wall"],
      ["buffer_frames", "Jump buffer", FRAMES, 20, "An early press waits for the landing"],
      ["corner", "Corner ease", PIXELS, 16, "How far a head is eased round a corner"],
    ],
    "Ladders and walls": [
      ["climb_speed", "Climb", SPEED, 4, "0 ignores ladders"],
      ["wall_slide", "Wall slide", SPEED, 4, "Fastest fall when pressing on a wall; 0 for no slide"],
      ["wall_jumps", "Wall jumps", COUNT, 8, "Between landings; 255 is no limit"],
      ["wall_kick", "Wall kick", SPEED, 6, "Sideways speed of a wall jump"],
      ["kick_frames", "Kick time", FRAMES, 30, "Left and right are ignored after a wall jump"],
    ],
  },
  topdown: {
    Walk: [
      ["speed", "Top speed", SPEED, 6, "In a straight line"],
      ["accel", "Acceleration", PULL, 2, "With a direction held"],
      ["friction", "Friction", PULL, 2, "With no direction held"],
      ["normalise", "Even diagonal", COUNT, 1, "1 makes a diagonal no faster than a straight line"],
      ["nudge", "Door nudge", PIXELS, 16, "How far off a doorway the body is still eased in"],
    ],
  },
};

/**
 * Three decimals tell any two 256ths apart.
 * @param {number} value
 */
export function decimal(value) {
  return String(Number(value.toFixed(3)));
}

/**
 * C89, with the stored integers, so that every console's compiler gets the same values.
 * @param {Game} game
 */
export function settingsAsC(game) {
  const type = game.controller === "topdown" ? "ThudTopdownSettings" : "ThudPlatformerSettings";
  const rows = Object.values(GROUPS[game.controller]).flat();
  const lines = [...game.settings].map(([name, value]) => {
    const unit = rows.find(([field]) => field === name)?.[2] ?? COUNT;
    const meaning = unit.scale > 1 ? `: ${decimal(value / unit.scale)} ${unit.name}` : "";
    return `    ${`${value},`.padEnd(6)} /* ${name}${meaning.replace("²", "^2")} */`;
  });
  return [
    `#define HERO_W ${game.start.w}`,
    `#define HERO_H ${game.start.h}`,
    "",
    `static const ${type} hero_settings = {`,
    ...lines,
    "};",
    "",
  ].join("\n");
}
