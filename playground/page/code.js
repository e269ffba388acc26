// The settings as C89, with the stored integers, so that every console's compiler gets the same.
/** @import { Game } from "./game.js" */
import { GROUPS, decimal } from "./settings.js";

const CONTROLLER_TYPES = {
  platformer: "ThudPlatformerSettings",
  topdown: "ThudTopdownSettings",
  grid: "ThudStepperSettings",
};

/** Each move's switch, its struct in HeroSettings, its type, and the end of the call that uses it. */
const MOVES = [
  ["dash", "dash", "ThudDashSettings", "dash"],
  ["run_button", "run", "ThudRunSettings", "run"],
  ["crouch", "crouch", "ThudCrouchSettings", "crouch"],
  ["float", "floating", "ThudFloatSettings", "float"],
  ["swim", "swim", "ThudSwimSettings", "swim"],
];

/**
 * @param {Game} game
 * @param {string} type
 * @param {string} variable
 * @param {string[]} names A name that the controller lacks is a field that it does not read.
 */
function structAsC({ controller, settings }, type, variable, names) {
  const rows = Object.values(GROUPS[controller]).flat();
  const lines = names.map((name) => {
    const value = settings.get(name);
    if (value === undefined) return "    0,";
    const unit = rows.find(([field]) => field === name)?.[2];
    const meaning = unit && unit.scale > 1 ? `: ${decimal(value / unit.scale)} ${unit.name}` : "";
    return `    ${`${value},`.padEnd(6)} /* ${name}${meaning.replace("²", "^2")} */`;
  });
  return [`static const ${type} ${variable} = {`, ...lines, "};", ""];
}

/** @param {(name: string) => number} get */
function surfacesAsC(get) {
  const own = ["kind", "grip", "pace", "belt_x", "belt_y", "spring", "slick"];
  return [
    "static const ThudSurface hero_surfaces[] = {",
    `    THUD_SURFACE(${own.map((name) => get(`surface_${name}`)).join(", ")}),`,
    `    THUD_SURFACE(THUD_KIND_ICE, ${get("ice_grip")}, 16, 0, 0, 0, THUD_SURFACE_SLICK),`,
    `    THUD_SURFACE_BELT(THUD_KIND_CONVEYOR_LEFT, ${-get("belt_speed")}, 0),`,
    `    THUD_SURFACE_BELT(THUD_KIND_CONVEYOR_RIGHT, ${get("belt_speed")}, 0),`,
    "    THUD_SURFACES_END,",
    "};",
    "",
  ];
}

/**
 * The settings of each move that is on, and a function that turns them on.
 * @param {Game} game
 */
function movesAsC(game) {
  const { settings } = game;
  /** @param {string} name */
  const get = (name) => settings.get(name) ?? 0;
  const lines = [];
  const calls = [];
  for (const [on, struct, type, call] of MOVES.filter(([name]) => get(name))) {
    const names = game.engine.namesIn(struct);
    if (on === "dash" && !names.includes("air_dashes")) names.splice(-1, 0, "air_dashes");
    lines.push(...structAsC(game, type, `hero_${call}`, names));
    calls.push(`use_${call}(moves, &hero_${call})`);
  }
  if (get("surfaces")) {
    lines.push(...surfacesAsC(get));
    calls.push("use_surfaces(moves, hero_surfaces)");
  }
  if (get("momentum")) calls.push("use_momentum(moves, 1)");
  const openings = [
    ["", "THUD_ENTER_GAPS"][get("enter_gaps")],
    ["", "THUD_ENTER_HOLES", "THUD_ENTER_EVERY_HOLE"][get("enter_holes")],
  ].filter(Boolean);
  if (openings.length) calls.push(`use_openings(moves, ${openings.join(" | ")})`);
  if (get("push_x") || get("push_y")) calls.push(`push(moves, ${get("push_x")}, ${get("push_y")})`);
  if (!calls.length) return [];

  const [prefix, type, hero] =
    game.controller === "topdown"
      ? ["thud_topdown_moves", "ThudTopdownMoves", "ThudTopdown"]
      : ["thud_moves", "ThudMoves", "ThudPlatformer"];
  return [
    ...lines,
    `static void hero_moves_init(${type} *moves, ${hero} *hero)`,
    "{",
    ...["init(moves, hero)", ...calls].map((call) => `    ${prefix}_${call};`),
    "}",
    "",
  ];
}

/** @param {Game} game */
export function settingsAsC(game) {
  const { controller, engine, start } = game;
  return [
    `#define HERO_W ${start.w}`,
    `#define HERO_H ${start.h}`,
    ...(controller === "grid" ? [`#define HERO_SQUARE ${game.hero.square}`] : []),
    "",
    ...structAsC(game, CONTROLLER_TYPES[controller], "hero_settings", engine.namesIn(controller)),
    ...movesAsC(game),
  ].join("\n");
}
