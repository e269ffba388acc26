// The jump's figures and its picture, above the sliders.
/** @import { Jump, Jumps } from "./jump.js" */
/** @import { Level } from "./level.js" */
import { counted, find, freshContext, show } from "./dom.js";

/**
 * @param {Jumps} jumps
 * @param {Level} level
 * @param {number} airJumps
 */
export function showJumps(jumps, level, airJumps) {
  const { held, tapped, highest, longest } = jumps;
  /** @type {(id: string, jump: Jump, pixels: number, cell: number) => void} */
  const figure = (id, jump, pixels, cell) => {
    const cells = Number((pixels / cell).toFixed(2));
    show(id, jump.lands ? `${pixels} px` : "–");
    show(`${id}-cells`, jump.lands ? counted(cells, "cell") : "still aloft");
  };
  figure("height", highest, highest.height, level.cellH);
  figure("reach", longest, longest.reach, level.cellW);
  figure("hop", tapped, tapped.height, level.cellH);
  show("air", longest.lands ? `${longest.arc.length - 1}` : "–");
  const alone = held.lands ? ` One alone: ${held.height} px up, ${held.reach} along.` : "";
  show("air-jumps", airJumps ? `With ${counted(airJumps, "air jump")}.${alone}` : "");
  drawChart(jumps, level);
}

/**
 * @param {Jumps} jumps
 * @param {Level} level
 */
function drawChart({ held, tapped, highest, longest }, { cellW, cellH }) {
  const context = freshContext(find("chart", HTMLCanvasElement));
  const { width, height } = context.canvas;
  const margin = 10 * devicePixelRatio;
  const scale = Math.min(
    (width - 2 * margin) / Math.max(longest.reach, 16),
    (height - 2 * margin) / Math.max(highest.height, 16),
  );
  context.translate(Math.round((width - longest.reach * scale) / 2), height - margin);
  context.fillStyle = "#ffffff12";
  const [across, up] = [cellW * scale, cellH * scale];
  if (Math.min(across, up) >= 4) {
    for (let x = -Math.ceil(width / across) * across; x < width; x += across)
      context.fillRect(Math.round(x), -height, 1, height);
    for (let y = 0; y < height; y += up) context.fillRect(-width, -Math.round(y), 2 * width, 1);
  }
  context.fillStyle = "#5b6ee1";
  context.fillRect(-width, 0, 2 * width, margin);
  for (const [jump, colour] of /** @type {const} */ ([
    [tapped, "#9aa0bd"],
    [longest, "#ff9b5e"],
    [highest, "#ff9b5e"],
    [held, "#ffd24a"],
  ])) {
    context.fillStyle = colour;
    for (const { x, y } of jump.arc) {
      context.beginPath();
      context.arc(x * scale, -y * scale, 1.6 * devicePixelRatio, 0, 2 * Math.PI);
      context.fill();
    }
  }
}
