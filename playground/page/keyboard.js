// The keyboard as a pad. Keys go by their place, so WASD is the same shape in every layout.
import { focusStage, takesText } from "./dom.js";
import { PAD } from "./engine.js";

/** @type {Record<string, number | undefined>} */
const BUTTON_KEYS = {
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  KeyA: PAD.left,
  KeyD: PAD.right,
  KeyW: PAD.up,
  KeyS: PAD.down,
  Space: PAD.jump,
  KeyZ: PAD.jump,
  KeyX: PAD.jump,
  ShiftLeft: PAD.run,
  ShiftRight: PAD.run,
  KeyC: PAD.dash,
};

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #tapped = 0;

  /**
   * @param {HTMLElement} stage Keys are the game's unless some other control has the focus.
   * @param {Record<string, (() => void) | undefined>} commands By the character typed, which may
   *   follow "ctrl+" or "ctrl+shift+". Those work in any control that does not take text.
   */
  constructor(stage, commands) {
    addEventListener("keydown", (event) => {
      const { target, key } = event;
      if (event.altKey || document.querySelector("dialog[open]")) return;
      if (event.ctrlKey || event.metaKey) {
        const shortcut = commands[`ctrl+${event.shiftKey ? "shift+" : ""}${key.toLowerCase()}`];
        if (!shortcut || takesText(target)) return;
        event.preventDefault();
        return shortcut();
      }
      if (target !== stage && target !== document.body) {
        if (key === "Escape" || (takesText(target) && key === "Enter")) focusStage();
        return;
      }
      const button = BUTTON_KEYS[event.code];
      const command = commands[key.toLowerCase()];
      if (!button && !command) return;
      event.preventDefault();
      if (!button) return command?.();
      this.#held.add(event.code);
      if (!event.repeat) this.#tapped |= button;
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
  }

  /** A key counts for the next frame however soon it is let go, unless this comes between. */
  forgetTaps() {
    this.#tapped = 0;
  }

  /** The buttons for one frame. */
  read() {
    let pad = this.#tapped;
    for (const code of this.#held) pad |= BUTTON_KEYS[code] ?? 0;
    this.#tapped = 0;
    return pad;
  }
}
