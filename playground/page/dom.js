// Making and finding elements. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function show(id, text) {
  const element = find(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a canvas one pixel for each of the screen's, and clears it.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return context;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  find(id, HTMLButtonElement).addEventListener("click", action);
}

/** @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

export function focusStage() {
  find("stage", HTMLElement).focus({ preventScroll: true });
}

let toastTimer = 0;

/**
 * @param {string} text
 * @param {{label: string, run: () => void}} [offer] A button beside it.
 */
export function toast(text, offer) {
  const message = find("message", HTMLElement);
  const button = find("offer", HTMLButtonElement);
  const hide = () => message.classList.remove("shown");
  show("toast", text);
  show("offer", offer?.label ?? "");
  button.onclick = () => {
    hide();
    offer?.run();
  };
  message.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(hide, (offer ? 6000 : 2500) + 40 * text.length);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
