// Records what is played, in the format of docs/replays.md.
/** @import { Controller, Level, Point } from "./level.js" */

export const MOST_FRAMES = 1000000;
export const BUTTON_LETTERS = [..."LRUDABES"];
const LONGEST_COMMENT = 500; // bytes, in a line of at most 510

/** @param {string} word */
function shellWord(word) {
  return /^[-\w./=,:+]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * The command that plays a replay on the desktop build and the ROMs.
 * @param {Level} level
 * @param {string} replayFile
 */
export function demoCommand(level, replayFile) {
  const flags = level.flags.map(shellWord).join(" ").replaceAll("$", "$$$$");
  const convert = flags && ` CONVERT=${shellWord(flags)}`;
  return `make demo LEVEL=${shellWord(level.path)}${convert} REPLAY=${shellWord(replayFile)}`;
}

/**
 * What a replay must say of the level, since a ROM has only its cells.
 * @param {Controller} controller
 * @param {Level} level
 */
export function sceneLines(controller, { kinds, lifts }) {
  const lines = kinds.flatMap(({ isOpen }, kind) => (isOpen ? [`open ${kind}`] : []));
  for (const lift of controller === "platformer" ? lifts : []) {
    const role = lift.isSolid ? "solid" : "one-way";
    const mode = lift.isLoop ? "loop" : "back-and-forth";
    lines.push(`lift 0 ${lift.w} ${lift.h} ${role} ${lift.speed} ${lift.wait} ${mode}`);
    lines.push(...lift.path.map(({ x, y }) => `point ${x} ${y}`));
  }
  return lines;
}

export class Recording {
  frames = 0;
  /** @type {(string | {count: number, pad: number})[]} */
  #lines = [];
  /** @type {Map<string, string>} The last of each change since the last frame, in order. */
  #pending = new Map();
  /** @type {Point} Where the last frame left the hero. */
  end = { x: 0, y: 0 };

  /**
   * @param {Controller} controller
   * @param {Level} level
   */
  constructor(controller, level) {
    this.controller = controller;
    this.#lines = sceneLines(controller, level);
    /** The oldest format that has all that was recorded, so that older releases can play it. */
    this.version = controller === "grid" || this.#lines.length ? 2 : 1;
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {number} version Of the first format that has the setting.
   */
  set(name, value, version) {
    this.version = Math.max(this.version, version);
    if (name === "square") this.#pending.delete("place"); // it also begins again
    this.change(`set ${name}`, value);
  }

  /**
   * @param {string} keyword
   * @param {number[]} values
   */
  change(keyword, ...values) {
    if (keyword === "box" || keyword === "start") this.#pending.delete("place");
    this.#pending.delete(keyword);
    this.#pending.set(keyword, [keyword, ...values].join(" "));
  }

  /**
   * @param {number} pad
   * @param {Point} end
   */
  frame(pad, end) {
    this.#lines.push(...this.#pending.values());
    this.#pending.clear();
    const last = this.#lines.at(-1);
    if (typeof last === "object" && last.pad === pad) last.count++;
    else this.#lines.push({ count: 1, pad });
    this.end = end;
    this.frames++;
  }

  /** @param {string} comment */
  text(comment) {
    const characters = [...comment.replace(/\p{Cc}/gu, " ")];
    const lines = [`thud-replay ${this.version}`];
    // The command is for pasting, so it is cut only where it must be.
    const fits = new TextEncoder().encode(comment).length <= LONGEST_COMMENT;
    const width = fits ? LONGEST_COMMENT : LONGEST_COMMENT / 4;
    while (characters.length) lines.push(`; ${characters.splice(0, width).join("")}`);
    lines.push(`controller ${this.controller}`);
    for (const line of this.#lines) {
      if (typeof line === "string") lines.push(line);
      else
        lines.push(
          `${line.count} ${BUTTON_LETTERS.filter((_, bit) => (line.pad >> bit) & 1).join("") || "-"}`,
        );
    }
    lines.push(`reaches ${this.end.x} ${this.end.y}`, ...this.#pending.values(), "");
    return lines.join("\n");
  }
}
