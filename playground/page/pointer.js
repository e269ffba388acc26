// The mouse on the stage: a drag or the wheel looks around, and a click is handed on.
/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./level.js" */

const DRAG_FROM = 5; // CSS pixels; a shorter move is a click
const WHEEL_UNITS = [1, 32, 400]; // CSS pixels in each deltaMode: pixel, line and page
const WHEEL_FOR_ZOOM = 40;

export class Pointer {
  /** @type {Point | null} Over the canvas. */
  #at = null;
  /** @type {Point | null} Where the button went down, and then where the drag has got to. */
  #grip = null;
  #hasDragged = false;
  #pinch = 0;
  isShifted = false;

  /**
   * @param {Camera} camera
   * @param {(at: Point) => void} onClick It gets a pixel of the level.
   */
  constructor(camera, onClick) {
    const { canvas } = camera;
    this.camera = camera;
    canvas.addEventListener("pointerdown", (event) => {
      this.#grip = { x: event.offsetX, y: event.offsetY };
      this.#hasDragged = false;
    });
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerleave", () => (this.#at = null));
    // A click's own position is rounded, and would not always be where the pointer was shown.
    canvas.addEventListener("click", () => {
      if (this.#grip && !this.#hasDragged) onClick(camera.toLevel(this.#grip));
      this.#grip = null;
    });
    for (const type of /** @type {const} */ (["keydown", "keyup", "pointermove", "pointerdown"]))
      addEventListener(type, (event) => (this.isShifted = event.shiftKey));
    canvas.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
  }

  /** The level's pixel that it is over. */
  get at() {
    return this.#at && this.camera.toLevel(this.#at);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const to = (this.#at = { x: event.offsetX, y: event.offsetY });
    if (!event.buttons || !this.#grip) return;
    const by = { x: this.#grip.x - to.x, y: this.#grip.y - to.y };
    if (!this.#hasDragged && Math.hypot(by.x, by.y) < DRAG_FROM) return;
    this.#hasDragged = true;
    this.#grip = to;
    this.camera.canvas.setPointerCapture(event.pointerId);
    this.camera.pan(by);
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    const { camera } = this;
    const [x, y] = [event.deltaX, event.deltaY].map((by) => by * WHEEL_UNITS[event.deltaMode]);
    event.preventDefault();
    if (event.ctrlKey) {
      this.#pinch += y;
      if (Math.abs(this.#pinch) < WHEEL_FOR_ZOOM) return;
      const about = camera.toLevel({ x: event.offsetX, y: event.offsetY });
      camera.zoomBy(this.#pinch < 0 ? 1 : -1, about);
      this.#pinch = 0;
    } else if (event.shiftKey) camera.pan({ x: x + y, y: 0 });
    else if (x) camera.pan({ x, y });
    else camera.roll(y);
  }
}
