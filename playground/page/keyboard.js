// The keyboard as a pad. Keys go by their place, so WASD is the same shape in every layout.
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
  KeyR: PAD.start,
};

export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #tapped = 0;

  /**
   * @param {HTMLElement} stage Keys are the game's unless some other control has the focus.
   * @param {Record<string, (() => void) | undefined>} commands By the character typed.
   */
  constructor(stage, commands) {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      if (event.target !== stage && event.target !== document.body) {
        const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
        if (event.key === "Escape" || (typing && event.key === "Enter"))
          stage.focus({ preventScroll: true });
        return;
      }
      const button = BUTTON_KEYS[event.code];
      const command = commands[event.key.toLowerCase()];
      if (!button && !command) return;
      event.preventDefault();
      if (!button) return command?.();
      this.#held.add(event.code);
      if (!event.repeat) this.tap(button);
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
  }

  /** @param {number} button It is held for the next frame, however soon it is let go. */
  tap(button) {
    this.#tapped |= button;
  }

  /** The buttons for one frame. */
  read() {
    let pad = this.#tapped;
    for (const code of this.#held) pad |= BUTTON_KEYS[code] ?? 0;
    this.#tapped = 0;
    return pad;
  }
}
