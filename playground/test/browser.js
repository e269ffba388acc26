// Opens a page from `thud play` in the Chromium on PATH, or the one that CHROMIUM names.
/** @import { Browser, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SCRATCH = process.env.SCRATCH ?? "build/playground/test";
export const THUD = process.env.THUD ?? "build/thud";

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
      .find(existsSync);
  assert(executablePath, "there is no chromium on PATH: install it, or set CHROMIUM");
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return chromium.launch({ executablePath, args: quiet.map((part) => `--disable-${part}`) });
}

/** Someone at the page. */
export class Player {
  /** @type {string[]} Errors, and requests for anything but the page. */
  troubles = [];
  /** @type {Map<number, string>} Where the page showed the hero after each single step. */
  positions = new Map();

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Leaves the page paused, at frame 0 of a new recording.
   * @param {Browser} browser
   * @param {string[]} words For `thud play`.
   */
  static async open(browser, ...words) {
    const file = join(SCRATCH, "play.html");
    const url = pathToFileURL(file).href;
    execFileSync(THUD, ["play", "-q", ...words, "-o", file]);
    const page = await browser.newPage({
      viewport: { width: 1100, height: 640 },
      offline: true,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(120000); // the other tests may have every core
    const player = new Player(page);
    page.on("pageerror", (error) => player.troubles.push(error.message));
    page.on("console", (message) => player.troubles.push(message.text()));
    page.on("request", (request) => request.url() === url || player.troubles.push(request.url()));
    await page.goto(url);
    await page.waitForSelector("#box_w, #failure:not(:empty)");
    assert.equal(await player.read("failure"), "");
    await page.keyboard.press("p");
    await player.press("record");
    return player;
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.troubles, []);
  }

  /** @param {string} id */
  async read(id) {
    await this.drawn();
    return this.page.evaluate((id) => document.getElementById(id)?.textContent ?? "", id);
  }

  drawn() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** @param {string} id */
  async press(id) {
    await this.page.click(`#${id}`);
    await this.page.waitForSelector("#stage:focus");
  }

  /**
   * @param {string} setting
   * @param {string} text
   */
  async type(setting, text) {
    await this.page.fill(`#${setting}-value`, text);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Single steps with those keys down.
   * @param {number} frames
   * @param {string[]} keys
   */
  async hold(frames, ...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    const seen = await this.page.evaluate((length) => {
      const [step, frame, position] = ["step", "frame", "position"].map((id) =>
        document.getElementById(id),
      );
      return Array.from({ length }, () => {
        step?.click();
        return { frame: Number(frame?.textContent), position: position?.textContent ?? "" };
      });
    }, frames);
    for (const key of keys) await this.page.keyboard.up(key);
    for (const { frame, position } of seen) this.positions.set(frame, position);
    return seen.map(({ position }) => position.split(", ").map(Number));
  }

  /**
   * Clicks a pixel of the level, which it finds from the page's own account of the pointer.
   * @param {number} x
   * @param {number} y
   */
  async clickAt(x, y) {
    const guess = { x: 300, y: 300 };
    await this.page.mouse.move(guess.x, guess.y);
    const [atX, atY] = (await this.read("pointer")).split(/,| · /).map(Number);
    const zoom = parseInt(await this.read("zoom"));
    await this.page.mouse.click(guess.x + (x - atX) * zoom, guess.y + (y - atY) * zoom);
  }

  /** @param {string} path */
  async saveReplay(path) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("save")]);
    await download.saveAs(path);
    return readFileSync(path, "utf8");
  }

  async picture() {
    await this.drawn();
    return this.page.evaluate(() => document.querySelector("canvas")?.toDataURL());
  }
}
