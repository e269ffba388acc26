// The words around the stage.
/** @import { Game } from "./game.js" */
/** @import { Level, Point } from "./level.js" */
/** @import { Workbench } from "./workbench.js" */
import { kindPicture } from "./cells.js";
import { counted, find, make, show } from "./dom.js";
import { CONTROLLERS, kindAt } from "./level.js";

const STATES = {
  platformer: ["in the air", "on the ground", "on a ladder", "on a wall"],
  topdown: ["standing", "walking"],
  grid: ["standing", "stepping"],
};
const DOING_NAMES = ["", "", "swimming", "crouching", "floating", "running", "dashing"];
const SIDE_NAMES = ["left", "right", "top", "bottom"];
const ZONE_NAMES = ["damage", "ladder", "water", "item", "fence", "grate", "user1", "user2"];

/**
 * @param {number} bits
 * @param {string[]} names
 */
function namesOf(bits, names) {
  return names.filter((_, bit) => (bits >> bit) & 1).join(", ") || "none";
}

/** @param {Level} level */
export function showLevel(level) {
  const title = [level.file, level.name].filter(Boolean).join(" · ");
  document.title = `${title} · Thud playground`;
  show("file", title);
  find("file", HTMLElement).title = level.path;
  find("art-switch", HTMLElement).hidden = !level.art;
  show("size", `${level.cols} × ${level.rows} cells of ${level.cellW} × ${level.cellH} px`);
  const kinds = level.kinds.filter((kind, index) => index && kind.count);
  const entries = kinds.map((kind) =>
    make("li", { title: counted(kind.count, "cell") }, kindPicture(kind, 28, 28, 4), kind.name),
  );
  find("legend", HTMLElement).replaceChildren(...entries);
}

/** @param {Workbench} bench */
export function showWorkbench({ game, past, future }) {
  document.body.dataset.controller = game.controller;
  for (const id of CONTROLLERS) find(id, HTMLElement).ariaPressed = `${id === game.controller}`;
  for (const [id, last, keys] of /** @type {const} */ ([
    ["undo", past.at(-1), "Ctrl+Z"],
    ["redo", future.at(-1), "Ctrl+Y"],
  ])) {
    const button = find(id, HTMLButtonElement);
    button.disabled = !last;
    button.title = last ? `${button.textContent} ${last.label} (${keys})` : "";
  }
  const { start, wantedBox, engine } = game;
  const { w, h } = wantedBox ?? start;
  const isSmaller = w !== start.w || h !== start.h;
  const cramped = isSmaller || !engine.fit(start, start);
  show("cramped", cramped ? `This level has no room for a box of ${w} × ${h}.` : "");
}

/** @param {Game} game */
export function showHero({ hero, controller, recording, isAdrift }) {
  const reads = new Set(hero.reads.map(({ col, row }) => `${col},${row}`)).size;
  show("frame", isAdrift ? "–" : `${recording.frames}`);
  show("position", `${hero.box.x}, ${hero.box.y}`);
  show("fractions", `${hero.fx}, ${hero.fy}`);
  show("velocity", `${(hero.vx / 256).toFixed(2)}, ${(hero.vy / 256).toFixed(2)}`);
  show("state", hero.doing ? namesOf(hero.doing, DOING_NAMES) : STATES[controller][hero.state]);
  show("blocked", namesOf(hero.blocked, SIDE_NAMES));
  show("zones", namesOf(hero.zones, ZONE_NAMES));
  show("reads", counted(reads, "cell"));
}

/**
 * @param {Level} level
 * @param {Point | null} at
 */
export function showPointer(level, at) {
  if (!at) return show("pointer", "");
  const [col, row] = [Math.floor(at.x / level.cellW), Math.floor(at.y / level.cellH)];
  const name = kindAt(level, col, row)?.name ?? "outside";
  show("pointer", `${at.x}, ${at.y} · cell ${col}, ${row} · ${name}`);
}
