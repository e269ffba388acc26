// How each setting is shown. Their names and limits come from the engine.
/** @import { Controller } from "./level.js" */

/** @typedef {{name: string, scale: number}} Unit `scale` stored steps make one. */
const SPEED = { name: "px/frame", scale: 256 };
const PULL = { name: "px/frame²", scale: 256 };
export const FRAMES = { name: "frames", scale: 1 };
export const PIXELS = { name: "px", scale: 1 };
const COUNT = { name: "", scale: 1 };
const SIXTEENTHS = { name: "of 16", scale: 1 };
export const SWITCH = { name: "", scale: 1 }; // a checkbox
export const KIND = { name: "", scale: 1 }; // a list of the level's kinds

/** In the order of `presets` in ../engine.c. */
export const PRESETS = ["Default", "Floaty", "Tight", "Heavy", "Fast"];

/**
 * A field, its label, its unit, where its slider ends (a larger value can be typed) and a hint.
 * @typedef {[field: string, label: string, unit: Unit, top: number, hint: string]} Row
 */

// prettier-ignore
/** @type {Row[]} */
const DASH = [
  ["dash", "Dash", SWITCH, 1, "A press of C"],
  ["dash_distance", "Distance", PIXELS, 128, "It goes exactly this far, unless it is blocked"],
  ["dash_speed", "Speed", SPEED, 12, "From its first frame to its last"],
  ["dash_cooldown", "Cooldown", FRAMES, 90, "From its end until the next can begin"],
  ["dash_eight_ways", "Eight ways", SWITCH, 1, "The directions aim it; otherwise it goes the way faced"],
];

// prettier-ignore
/** @type {Row[]} */
const SURFACES = [
  ["surfaces", "Surfaces", SWITCH, 1, "Ice, conveyors, and one kind of your own"],
  ["ice_grip", "Ice grip", SIXTEENTHS, 16, "Of the hero's acceleration and friction"],
  ["belt_speed", "Conveyors", SPEED, 3, "How fast the two standard conveyors carry"],
  ["surface_kind", "Your own", KIND, 255, "The kind of cell that the settings below are for"],
  ["surface_grip", "Its grip", SIXTEENTHS, 16, "Of the hero's acceleration and friction"],
  ["surface_pace", "Its pace", SIXTEENTHS, 16, "Of the hero's top speed: low for mud"],
  ["surface_belt_x", "Its belt", SPEED, 3, "Carries to the right, or below 0 to the left"],
];

// A group whose first row has the group's title is a move, and that row turns it on.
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
    Dash: [...DASH, ["air_dashes", "In the air", COUNT, 5, "Between landings; 255 is no limit"]],
    "Run button": [
      ["run_button", "Run button", SWITCH, 1, "Hold Shift"],
      ["run_button_speed", "Top speed", SPEED, 8, "While the button is held"],
      ["run_button_accel", "Acceleration", PULL, 1, "On the ground, while the button is held"],
    ],
    Crouch: [
      ["crouch", "Crouch", SWITCH, 1, "Hold down. It stands up only where there is room"],
      ["crouch_height", "Height", PIXELS, 32, "Of the crouched box"],
      ["crouch_speed", "Crawl", SPEED, 3, "0 stays put"],
    ],
    Float: [
      ["float", "Float", SWITCH, 1, "Hold jump while falling"],
      ["float_speed", "Fastest fall", SPEED, 3, "0 hovers"],
      ["float_frames", "Lasts", FRAMES, 180, "Between landings; 0 is no limit"],
    ],
    Swim: [
      ["swim", "Swim", SWITCH, 1, "In water. Jump is a stroke, or at the surface a leap"],
      ["swim_speed", "Top speed", SPEED, 4, "Toward the directions that are held"],
      ["swim_accel", "Acceleration", PULL, 1, "Of every change of speed"],
      ["swim_sink", "Sink", SPEED, 2, "With neither up nor down held; below 0 it rises"],
      ["swim_stroke", "Stroke", SPEED, 4, "Upward, from a press of jump"],
    ],
    Surfaces: [
      ...SURFACES,
      ["surface_spring", "Its spring", SPEED, 12, "Throws the hero up at this speed"],
      ["surface_slick", "Slick wall", SWITCH, 1, "As a wall, it allows no wall jump and no slide"],
    ],
    "Belts, openings and wind": [
      ["momentum", "Keep speed", SWITCH, 1, "A jump keeps the speed of the belt or lift that it left"],
      ["enter_gaps", "Enter gaps", SWITCH, 1, "Pressing on a wall enters any gap in it that fits"],
      ["enter_holes", "Enter holes", COUNT, 2, "1 drops into any hole that fits while down is held, and 2 always"],
      ["push_x", "Wind", SPEED, 3, "Pushes to the right, or below 0 to the left"],
      ["push_y", "Downdraft", SPEED, 6, "Pushes down, or below 0 up"],
    ],
  },
  topdown: {
    Walk: [
      ["speed", "Top speed", SPEED, 6, "In a straight line"],
      ["accel", "Acceleration", PULL, 2, "With a direction held"],
      ["friction", "Friction", PULL, 2, "With no direction held"],
      ["normalise", "Even diagonal", SWITCH, 1, "A diagonal is no faster than a straight line"],
      ["nudge", "Door nudge", PIXELS, 16, "How far off a doorway the body is still eased in"],
    ],
    Dash: DASH,
    Surfaces: [...SURFACES, ["surface_belt_y", "And down", SPEED, 3, "Carries down, or below 0 up"]],
  },
  grid: {
    Step: [
      ["speed", "Speed", SPEED, 4, "From one square to the next"],
      ["turn_frames", "Turn time", FRAMES, 20, "At rest, a press this short only turns it"],
      ["buffer_frames", "Buffer", FRAMES, 20, "A press this early is the next step"],
      ["square", "Square", PIXELS, 64, "Raised to a power of two that holds a cell and the box"],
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
