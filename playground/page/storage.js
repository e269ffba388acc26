// What the browser keeps of the page between visits. Each page file has its own.
/** @import { Box, Controller, Size, Values } from "./level.js" */
import { CONTROLLERS } from "./level.js";

/**
 * @typedef {object} Tuning
 * @property {Controller} controller
 * @property {Size | null} box
 * @property {Partial<Record<Controller, Values>>} values
 *
 * @typedef {object} Visit
 * @property {Tuning} tuning
 * @property {Box | null} start That a click chose.
 * @property {unknown} level These three are what `thud play` gave, to tell whether it gives others.
 * @property {unknown} settings
 * @property {unknown} controller
 */

/** @param {string} topic */
function storageKey(topic) {
  return `thud-playground 1 ${topic} ${location.pathname}`;
}

/**
 * Returns whether the browser allowed it.
 * @param {"visit" | "switches"} topic
 * @param {unknown} value
 */
export function keep(topic, value) {
  try {
    localStorage.setItem(storageKey(topic), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Null if there is nothing, or it is not as this page would have left it.
 * @template T
 * @param {"visit" | "switches"} topic
 * @param {(value: T) => boolean} isSound It may also throw.
 * @returns {T | null}
 */
function recall(topic, isSound) {
  try {
    const value = JSON.parse(localStorage.getItem(storageKey(topic)) ?? "null");
    return value && isSound(value) ? value : null;
  } catch {
    return null;
  }
}

export function lastVisit() {
  /** @param {Visit} visit */
  const isSound = ({ tuning: { controller, box, values }, start }) =>
    CONTROLLERS.includes(controller) &&
    (!box || [box.w, box.h].every((side) => Number.isInteger(side) && side > 0 && side < 256)) &&
    (!start || [start.x, start.y, start.w, start.h].every(Number.isInteger)) &&
    Object.values(values).flatMap(Object.values).every(Number.isInteger);
  return recall("visit", isSound);
}

/** @param {HTMLInputElement[]} boxes Checkboxes, which stay as they are left. */
export function keepSwitches(boxes) {
  /** @type {Record<string, boolean> | null} */
  const kept = recall("switches", () => true);
  for (const box of boxes) {
    box.checked = kept?.[box.id] ?? box.checked;
    box.addEventListener("change", () =>
      keep("switches", Object.fromEntries(boxes.map(({ id, checked }) => [id, checked]))),
    );
  }
}
