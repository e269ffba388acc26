// Nothing that someone has tuned or recorded is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, it } from "node:test";
import { HILL, POOL, Player, SCRATCH, scratchFile, writePage } from "./browser.js";

const LOW = "thud-settings 1\nbox 8 10\nset gravity 100\nset dash 1\n";

/**
 * Every setting that a replay can have, from the list that the ROMs are built with.
 * @param {string} controller
 */
function settingNames(controller) {
  const lists = controller === "grid" ? [""] : ["", "_MOVE"];
  const uses = lists.map((list) => `${controller.toUpperCase()}${list}_SETTINGS(NAME)`);
  const input = `#include "demo/player/settings.h"\n#define NAME(name, ...) name\n${uses.join(" ")}`;
  const names = execFileSync(process.env.CC ?? "cc", ["-E", "-P", "-I.", "-xc", "-"], { input });
  return `${names}`.trim().split(/\s+/);
}

describe("keeping work", () => {
  it("keeps every controller's settings through a reload and another `thud play`", async () => {
    const player = await Player.open(HILL);
    await player.type("run_speed", "2.5");
    await player.type("box_w", "9");
    await player.press("show-trail");
    await player.clickAt(60, 89);
    await player.press("topdown");
    await player.type("nudge", "11");

    await player.reload();
    assert.deepEqual(await player.values("nudge", "box_w"), ["11", "9"]);
    assert.equal(await player.read("position"), "56, 82");
    assert.equal(await player.page.isChecked("#show-trail"), false);
    writePage(POOL);
    await player.visit();
    assert.deepEqual(await player.values("run_speed", "box_w"), ["2.5", "9"]);
    assert.equal(await player.read("position"), "11, 50");
    assert.match(await player.read("toast"), /from last time/);
    await player.press("offer");
    assert.deepEqual(await player.values("run_speed", "box_w"), ["1.5", "12"]);
    await player.close();
  });

  it("prefers a settings file that has changed, and otherwise what was tuned since", async () => {
    const file = scratchFile("low.settings", LOW);
    const player = await Player.open(HILL, "--settings", file);
    assert.deepEqual(await player.values("gravity", "box_w", "box_h"), ["0.391", "8", "10"]);
    assert(await player.page.isChecked("#dash"));
    await player.type("gravity", "0.25");
    await player.visit();
    assert.deepEqual(await player.values("gravity"), ["0.25"]);

    writePage(HILL, "--settings", scratchFile("low.settings", LOW.replace("100", "128")));
    await player.visit();
    assert.deepEqual(await player.values("gravity"), ["0.5"]);
    await player.press("undo");
    assert.deepEqual(await player.values("gravity"), ["0.25"]);
    await player.close();
  });

  it("saves every setting of every controller in a file that the tool and the page read", async () => {
    const player = await Player.open(POOL);
    const { page } = player;
    const file = join(SCRATCH, "all.settings");
    const controls = () =>
      page.$$eval("#sliders :is([type=text], [type=checkbox], select)", (all) =>
        all.map((control) => {
          const { id, value, checked } = /** @type {HTMLInputElement} */ (control);
          return `${id} ${value} ${checked}`;
        }),
      );
    for (const controller of ["platformer", "topdown", "grid"]) {
      await player.press(controller);
      await page.$$eval("#sliders :is(input:not([type=text], [id^=jump_]), select)", (all) => {
        for (const control of /** @type {HTMLInputElement[]} */ (all)) {
          if (control.type === "checkbox") control.checked = !control.checked;
          else control.value = control.type === "range" ? `${Number(control.value) + 1}` : "1";
          control.dispatchEvent(new Event(control.type === "range" ? "input" : "change"));
        }
      });
      if (controller !== "grid") await player.type("surface_grip", "3");
      if (controller !== "grid") await player.type("surface_pace", "5");
      const tuned = await controls();
      const text = await player.save("save-settings", file);
      const saved = [...text.matchAll(/^set (\w+)/gm)].map(([, name]) => name);
      assert.deepEqual(saved.sort(), settingNames(controller).sort());

      await player.press("defaults");
      assert.notDeepEqual(await controls(), tuned);
      await page.setInputFiles("#chooser", file);
      await player.waitFor("toast", /Loaded all.settings/);
      assert.deepEqual(await controls(), tuned);
      await player.press("defaults");
      writePage(POOL, "--settings", file);
      await player.visit();
      assert.deepEqual(await controls(), tuned);
    }
    await player.close();
  });

  it("reads a file however it was saved, and refuses a bad one whole", async () => {
    const player = await Player.open(HILL);
    const windows = `\ufeff; low\r\n\r\n${LOW.replaceAll("\n", " \r\n").replace("box ", "box\t")}`;
    for (const contents of [windows, Buffer.from(windows, "utf16le")]) {
      assert.equal(await player.drop("low.settings", contents), "Loaded low.settings.");
      assert.deepEqual(await player.values("gravity", "box_w"), ["0.391", "8"]);
      await player.press("undo");
    }
    const start = "thud-settings 1\nbox 5 5\n";
    for (const [contents, message] of /** @type {const} */ ([
      ["", /^<b>:1: it must start with "thud-settings 1"/],
      ["\x89PNG\r\n\0\0", /^<b>:1: it must start/],
      ["thud-settings 2\n", /^<b>:1: this is version "2"/],
      [`${start}set gravity 9999\n`, /^<b>:3: "9999" is not a whole number from 0 to 8192/],
      [`${start}set gravity 0.5\n`, /^<b>:3: "0.5" is not a whole number/],
      [`${start}set nudge 1\n`, /^<b>:3: the platformer controller has no setting "nudge"/],
      [`${start}set corner 1\nset corner 2\n`, /^<b>:4: "corner" is set twice/],
      [`${start}set corner 1\ncontroller grid\n`, /^<b>:4: "controller" must come before/],
      [`${start}constructor 1\n`, /^<b>:3: unknown word "constructor"/],
      [`${start}box 5\n`, /^<b>:3: "box" takes 2 values/],
      ["thud-replay 1\nset dash 1\n1 -\n", /^<b>:2: "dash" needs "thud-replay 2"/],
      ["thud-replay 1\n5 RQ\n", /^<b>:2: buttons are letters/],
      ["thud-replay 1\n1000000 R\n1 L\n", /^<b>:3: a replay has at most 1000000 frames/],
    ]))
      assert.match(await player.drop("<b>", contents), message);
    assert.deepEqual(await player.values("gravity", "box_w"), ["0.199", "12"]);

    await player.drop("tall.settings", "thud-settings 1\nbox 12 200\n");
    assert.match(await player.read("cramped"), /no room for a box of 12 × 200/);
    await player.close();
  });

  it("saves a change made while paused, and takes a replay's settings and plays it", async () => {
    const player = await Player.open(HILL);
    await player.hold(20, "ArrowRight");
    await player.type("run_speed", "3");
    await player.type("box_h", "9");
    await player.hold(15, "ArrowRight", "Space");
    await player.clickAt(200, 20);
    await player.hold(9, "ArrowLeft");
    await player.type("air_jumps", "2");
    const end = await player.read("position");
    const text = await player.saveReplay(join(SCRATCH, "late.replay"));

    await player.press("defaults");
    await player.press("grid");
    assert.match(await player.drop("late.replay", text), /settings that late.replay ends with/);
    assert.deepEqual(await player.values("run_speed", "box_h", "air_jumps"), ["3", "9", "2"]);
    await player.press("offer");
    await player.waitFor("toast", /has ended/);
    assert.equal(await player.read("position"), end);
    assert.equal(await player.saveReplay(join(SCRATCH, "again.replay")), text);

    const world = "thud-replay 2\nroom 1\nset corner 7\n5 R\nroom 2\nplace 8 8\n5 R\n";
    assert.match(await player.drop("world.replay", world), /goes through other rooms/);
    assert.deepEqual(await player.values("corner"), ["7"]);
    await player.drop("long.replay", "thud-replay 1\n30000 L\nreaches 1 2\n");
    await player.press("offer");
    await player.press("offer");
    assert.match(await player.read("toast"), /ends at 8, 82, and should reach 1, 2/);
    await player.close();
  });

  it("undoes defaults, presets, drags and new recordings, and keeps each controller's", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    const tuned = ["0.5", "9"];
    await player.type("gravity", "0.5");
    await player.type("box_w", "9");
    await player.hold(7, "ArrowRight");
    await player.press("topdown");
    await player.hold(3);
    await player.press("platformer");
    assert.equal(await player.read("frame"), "7");

    await player.press("defaults");
    assert.deepEqual(await player.values("gravity", "box_w"), ["0.199", "12"]);
    await player.press("offer");
    assert.deepEqual(await player.values("gravity", "box_w"), tuned);
    await player.press("preset-floaty");
    await page.keyboard.press("Control+z");
    assert.deepEqual(await player.values("gravity", "box_w"), tuned);
    await page.$eval("#gravity", (slider) => {
      for (const value of ["10", "20", "30"])
        Object.assign(slider, { value }).dispatchEvent(new Event("input"));
    });
    await player.press("undo");
    assert.deepEqual(await player.values("gravity", "box_w"), tuned);

    await player.press("record");
    await player.hold(2);
    await player.press("undo");
    assert.equal(await player.read("frame"), "7");
    await player.press("redo");
    assert.equal(await player.read("frame"), "2");
    const undone = await page.evaluate(() => {
      const [record, undo] = ["record", "undo"].map((id) => document.getElementById(id));
      let count = 0;
      for (let press = 0; press < 25; press++) record?.click();
      for (; !undo?.hasAttribute("disabled"); count++) undo?.click();
      return count;
    });
    assert.equal(undone, 19, "with the top-down one, that is 20 recordings");
    await player.close();
  });

  it("warns when the browser keeps nothing, and survives what it kept being spoilt", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        localStorage[key] = localStorage[key].replace('"box":null', '"box":{"w":"wide"}');
    });
    await player.reload();
    assert.deepEqual(await player.values("box_w"), ["12"]);

    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("refused", "SecurityError");
      };
    });
    await player.reload();
    assert.match(await player.read("toast"), /keeps nothing/);
    const leaves = () =>
      page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await player.type("gravity", "1");
    assert.equal(await leaves(), false);
    await player.save("save-settings", join(SCRATCH, "rescued.settings"));
    assert.equal(await leaves(), true);
    await player.close();
  });

  it("shows the C to copy by hand when the clipboard is refused", async () => {
    writePage(HILL);
    const player = await (await Player.arrive("chromium", { permissions: [] })).begin();
    const { page } = player;
    await page.context().grantPermissions([]); // which denies all the others
    await page.click("#copy");
    await page.waitForSelector("#code-dialog[open]");
    const selected = await page.$eval("textarea", (area) =>
      area.value.slice(area.selectionStart, area.selectionEnd),
    );
    assert.match(selected, /^#define HERO_W 12\n[^]*kick_frames[^]*};\n$/);
    assert.doesNotMatch(await player.read("toast"), /clipboard/);
    await page.keyboard.press("Escape");
    await page.waitForSelector("#stage:focus");
    await player.close();
  });
});
