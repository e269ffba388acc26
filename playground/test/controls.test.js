// The keys, the mouse, the view and the sliders.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HILL, POOL, Player, scratchFile, writePage } from "./browser.js";

/**
 * @param {string} name
 * @param {string[]} rows
 * @param {string} header
 */
function textLevel(name, rows, header = "") {
  return scratchFile(name, `thud-level 1\n${header}rows\n${rows.join("\n")}\n`);
}

/** @param {Player} player */
async function seesHero(player) {
  const view = await player.view();
  const [x, y] = (await player.read("position")).split(", ").map(Number);
  return x >= view.x && x + 11 <= view.x + view.w && y >= view.y && y + 13 <= view.y + view.h;
}

describe("the controls", () => {
  it("restarts at once while paused, and forgets keys that were let go", async () => {
    const player = await Player.open(HILL);
    const { keyboard } = player.page;
    for (const restart of [() => keyboard.press("r"), () => player.press("restart")]) {
      await player.hold(20, "ArrowRight");
      await restart();
      assert.equal(await player.read("position"), "18, 82");
    }
    assert.equal(await player.read("frame"), "40");

    await player.hold(1);
    for (const key of ["Space", "ArrowRight"]) await keyboard.press(key);
    await player.hold(1);
    assert.equal(await player.read("velocity"), "0.00, 0.00");
    for (const key of ["Space", "p"]) await keyboard.press(key);
    await player.waitFor("frame", /^(?!42$)/);
    await keyboard.press("p");
    assert.doesNotMatch(await player.saveReplay(scratchFile("taps.replay", "")), /^\d+ \w*A/m);
    await player.close();
  });

  it("takes any click to the nearest free place, and never starts an endless fall", async () => {
    const rows = Array.from({ length: 20 }, (_, row) => {
      if (row < 3) return ".".repeat(40);
      return row === 15 || row === 16 ? `${"#".repeat(34)}..#...` : `${"#".repeat(37)}...`;
    });
    const player = await Player.open(textLevel("rock.txt", rows, "edges open\n"));
    for (const [x, y, position] of /** @type {const} */ ([
      [60, 120, "54, 10"],
      [200, 140, "272, 122"],
      [100, 170, "94, 10"],
      [-12, -12, "0, 0"],
    ])) {
      await player.clickAt(x, y);
      assert.equal(await player.read("position"), position);
    }
    await player.clickAt(335, 170);
    assert.equal(await player.read("position"), "308, 146");
    assert.match(await player.read("toast"), /the start stays/);
    await player.hold(150);
    assert.equal(await player.read("position"), "0, 10");

    writePage(HILL);
    await player.visit();
    await player.clickAt(108, 94);
    const placed = await player.read("position");
    await player.hold(9);
    assert.equal(await player.read("position"), placed, "a click in a hill stands on its slope");
    await player.close();
  });

  it("shows the game, the sliders and messages together in a small window", async () => {
    const player = await Player.open(POOL);
    const { page } = player;
    for (const [width, height, least] of [
      [800, 600, 300],
      [1024, 500, 200],
      [400, 800, 200],
    ]) {
      await page.setViewportSize({ width, height });
      await player.press("copy");
      await player.waitFor("toast", /clipboard/);
      await page.locator("#kick_frames").scrollIntoViewIfNeeded();
      for (const id of ["stage", "kick_frames", "toast"]) {
        const box = await page.locator(`#${id}`).boundingBox();
        const fits = box && box.y >= 0 && box.y + box.height <= height + 1;
        assert(fits && box.x + box.width <= width, `#${id} is outside ${width}x${height}`);
        assert(id !== "stage" || box.height >= least, `the stage is ${box.height} px high`);
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    assert.match(await page.innerText(".keys"), /↓\s*Space drop/);
    await player.close();
  });

  it("pans a wide level with a plain wheel or a drag, and zooms about the hero", async () => {
    const rows = [...Array(39).fill(".".repeat(300)), "#".repeat(300)];
    const player = await Player.open(textLevel("wide.txt", rows));
    const { mouse, keyboard } = player.page;
    const first = await player.view();
    await mouse.wheel(0, 600);
    await player.waitFor("pointer", /^\d\d\d,/);
    const rolled = await player.view();
    const start = await player.read("position");
    await mouse.move(400, 300);
    await mouse.down();
    await mouse.move(400 - 50 * first.zoom, 300, { steps: 2 });
    await mouse.up();
    assert.equal((await player.view()).x, rolled.x + 50);
    assert.equal(await player.read("position"), start, "a drag is not a click");

    await player.clickAt(rolled.x + 70, rolled.y + 10);
    for (const key of "++++++------") {
      await keyboard.press(key);
      assert(await seesHero(player), `it is lost at ${await player.read("zoom")}`);
    }
    for (const key of "++++") await keyboard.press(key);
    await player.hold(90);
    assert(await seesHero(player), "it is lost as it falls");
    await player.close();
  });

  it("moves every slider by one at each arrow key, from end to end", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    await player.type("jump_rise", "40");
    await page.focus("#jump_rise");
    for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
    assert.deepEqual(await player.values("jump_rise", "jump_height"), ["44", "40"]);

    const stuck = await page.$$eval("[type=range]", (all) =>
      /** @type {HTMLInputElement[]} */ (all).flatMap((slider) => {
        const [least, most] = [Number(slider.min), Number(slider.max)];
        const stride = most - least > 128 ? 797 : 1;
        const first = slider.valueAsNumber;
        /** @param {number} value */
        const sticks = (value) => {
          slider.valueAsNumber = value;
          slider.dispatchEvent(new Event("input"));
          return slider.valueAsNumber !== value;
        };
        const values = [];
        for (let value = least; value <= most; value += stride) values.push(value);
        return [...values, first].filter(sticks).map((value) => `${slider.id} ${value}`);
      }),
    );
    assert.deepEqual(stuck, []);
    await player.close();
  });

  it("counts air jumps in the jump's figures", async () => {
    const rows = [...Array(19).fill(".".repeat(60)), "#".repeat(60)];
    const player = await Player.open(textLevel("field.txt", rows));
    await player.type("run_accel", "8");
    await player.type("air_jumps", "1");
    assert.match(await player.read("air-jumps"), /^With 1 air jump. One alone: 40 px up/);
    const [[, floor]] = await player.hold(2);
    await player.hold(20, "Space");
    await player.hold(1);
    const high = await player.hold(80, "Space");
    const height = floor - Math.min(...high.map(([, y]) => y));
    assert(height > 75);
    assert.equal(await player.read("height"), `${height} px`);

    const air = Number(await player.read("air"));
    const [, [from]] = await player.hold(2, "ArrowRight");
    await player.hold(30, "ArrowRight", "Space");
    while (Number((await player.read("position")).split(", ")[1]) < floor - 3)
      await player.hold(1, "ArrowRight");
    const long = await player.hold(air, "ArrowRight", "Space");
    const landing = long.find(([, y]) => y === floor) ?? [];
    assert.equal(await player.read("reach"), `${landing[0] - from} px`);
    await player.close();
  });

  it("names the level of an LDtk project", async () => {
    const player = await Player.open("tests/released/v0.1/inputs/castle.ldtk", "--level", "Hall");
    assert.equal(await player.read("file"), "castle.ldtk · Day/Hall");
    assert.match(await player.page.title(), /^castle.ldtk · Day.Hall/);
    await player.close();
  });

  it("plays 60 frames a second on a screen of 30, 60 or 144 Hz", async () => {
    const player = await Player.open(HILL);
    const steps = await player.page.evaluate(async () => {
      /** @type {FrameRequestCallback} */
      let animate = () => {};
      await new Promise((resolve) => {
        window.requestAnimationFrame = (callback) => {
          resolve((animate = callback));
          return 0;
        };
      });
      const frame = () => Number(document.getElementById("frame")?.textContent);
      let time = performance.now();
      animate(time);
      document.getElementById("pause")?.click();
      return [60, 144, 30].map((hertz) => {
        const from = time;
        return Array.from({ length: 2 * hertz }, (_, tick) => {
          const [before, jitter] = [frame(), tick % 2 ? 0 : 0.9];
          animate((time = from + ((tick + 1) * 1000) / hertz + jitter));
          return frame() - before;
        }).join("");
      });
    });
    assert.equal(steps[0], "1".repeat(120));
    assert.equal(steps[1].replaceAll("0", ""), "1".repeat(120));
    assert.doesNotMatch(steps[1], /11|000/, "the frames are evenly spread");
    assert.equal(steps[2], "2".repeat(60));
    await player.close();
  });
});
