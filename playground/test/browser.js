// Opens a page from `thud play` in the browsers on PATH, or those that CHROMIUM and FIREFOX name.
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const SCRATCH = process.env.SCRATCH ?? "build/playground/test";
export const THUD = process.env.THUD ?? "build/thud";
export const PAGE = join(SCRATCH, "play.html");
export const HILL = "playground/test/hill.txt";
export const YARD = "playground/test/yard.tmx";
export const POOL = "playground/test/pool.txt";

/**
 * @param {string} variable
 * @param {string[]} names
 */
function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `there is no ${names[0]} on PATH: install it, or set ${variable}`);
  return path;
}

const LAUNCHERS = {
  chromium() {
    const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser");
    const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"];
    return chromium.launch({ executablePath, args: quiet.map((part) => `--disable-${part}`) });
  },
  // This channel drives an ordinary Firefox, by WebDriver BiDi. It is not told of downloads.
  firefox() {
    const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
    const firefoxUserPrefs = {
      "browser.download.folderList": 2,
      "browser.download.dir": resolve(SCRATCH),
      "browser.download.alwaysOpenPanel": false,
    };
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  },
};

/** @type {Partial<Record<keyof LAUNCHERS, Promise<Browser>>>} */
const browsers = {};

export async function closeBrowsers() {
  for (const browser of Object.values(browsers)) await (await browser).close();
}

/**
 * Writes a file among the tests' own, and returns its path.
 * @param {string} name
 * @param {string | Buffer} contents
 */
export function scratchFile(name, contents) {
  writeFileSync(join(SCRATCH, name), contents);
  return join(SCRATCH, name);
}

/** @param {string[]} words */
export function writePage(...words) {
  execFileSync(THUD, ["play", "-q", ...words, "-o", PAGE]);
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
   * With a browser that has never seen the page.
   * @param {keyof LAUNCHERS} name
   * @param {BrowserContextOptions} options
   */
  static async arrive(name = "chromium", options = {}) {
    const browser = await (browsers[name] ??= LAUNCHERS[name]());
    const page = await browser.newPage({
      viewport: { width: 1100, height: 640 },
      ...(name === "chromium" && { permissions: ["clipboard-read", "clipboard-write"] }),
      ...options,
    });
    page.setDefaultTimeout(120000); // the other tests may have every core
    const player = new Player(page);
    const own = [pathToFileURL(PAGE).href, "blob:", "data:"];
    page.on("pageerror", (error) => player.troubles.push(error.message));
    page.on("console", (message) => player.troubles.push(message.text()));
    page.on("request", (request) => {
      if (!own.some((start) => request.url().startsWith(start)))
        player.troubles.push(request.url());
    });
    return player;
  }

  /**
   * Leaves the page paused, at frame 0 of a new recording.
   * @param {string[]} words For `thud play`.
   */
  static async open(...words) {
    writePage(...words);
    return (await Player.arrive()).begin();
  }

  async begin() {
    await this.visit();
    await this.press("record");
    return this;
  }

  /** Opens the page, and pauses it. */
  async visit() {
    await this.page.goto("about:blank");
    await this.page.goto(pathToFileURL(PAGE).href);
    await this.#pauseWhenReady();
  }

  async reload() {
    await this.page.reload();
    await this.#pauseWhenReady();
  }

  async #pauseWhenReady() {
    await this.page.waitForSelector("#box_w, #failure:not(:empty)");
    assert.equal(await this.read("failure"), "");
    await this.page.keyboard.press("p");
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

  /** @param {string[]} settings What the boxes beside their sliders show. */
  values(...settings) {
    return Promise.all(settings.map((name) => this.page.inputValue(`#${name}-value`)));
  }

  /**
   * @param {string} id
   * @param {RegExp} pattern
   */
  async waitFor(id, pattern) {
    await this.page.waitForFunction(
      ([id, source]) => new RegExp(source).test(document.getElementById(id)?.textContent ?? ""),
      [id, pattern.source],
    );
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

  /** The level's pixels that the stage shows, from the page's own account of the pointer. */
  async view() {
    const stage = await this.page.locator("#stage").boundingBox();
    assert(stage);
    const [left, top] = [Math.ceil(stage.x), Math.ceil(stage.y)];
    await this.page.mouse.move(left, top);
    const [x, y] = (await this.read("pointer")).split(/,| · /).map(Number);
    const zoom = parseInt(await this.read("zoom"));
    return { x, y, w: stage.width / zoom, h: stage.height / zoom, zoom, left, top };
  }

  /**
   * Clicks a pixel of the level.
   * @param {number} x
   * @param {number} y
   */
  async clickAt(x, y) {
    const view = await this.view();
    assert(x >= view.x && x < view.x + view.w && y >= view.y && y < view.y + view.h, "out of view");
    const { left, top, zoom } = view;
    await this.page.mouse.click(left + (x - view.x) * zoom, top + (y - view.y) * zoom);
  }

  /**
   * @param {string} button
   * @param {string} path
   */
  async save(button, path) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    await download.saveAs(path);
    return readFileSync(path, "utf8");
  }

  /** @param {string} path */
  saveReplay(path) {
    return this.save("save", path);
  }

  /**
   * Returns what the page says of it.
   * @param {string} name
   * @param {string | Buffer} contents
   */
  async drop(name, contents) {
    const file = { name, bytes: [...Buffer.from(contents)] };
    await this.page.evaluate(({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.getElementById("toast")?.replaceChildren();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, file);
    await this.waitFor("toast", /./);
    return this.read("toast");
  }

  async picture() {
    await this.drawn();
    return this.page.evaluate(() => document.querySelector("canvas")?.toDataURL());
  }
}
