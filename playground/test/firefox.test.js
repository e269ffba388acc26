// What browsers differ in, in a second one.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { HILL, Player, SCRATCH, scratchFile } from "./browser.js";
import { startWatching } from "./watcher.js";

describe("Firefox", () => {
  it(
    "plays as Chromium does, keeps, loads and saves settings, watches and searches",
    { timeout: 600000 },
    async (test) => {
      const hill = readFileSync(HILL, "utf8");
      await startWatching(test, scratchFile("fox.txt", hill));
      const flights = [];
      for (const browser of /** @type {const} */ (["chromium", "firefox"])) {
        const player = await (await Player.arrive(browser)).begin();
        await player.drop("fast.settings", "thud-settings 1\nset run_speed 600\n");
        await player.type("box_w", "9");
        await player.reload();
        assert.deepEqual(await player.values("run_speed", "box_w"), ["2.344", "9"]);
        await player.clickAt(60, 60);
        flights.push([await player.hold(30), await player.hold(60, "ArrowRight", "Space")]);
        if (browser === "firefox") {
          const saved = join(SCRATCH, "hero.settings");
          await player.press("save-settings");
          while (!existsSync(saved) || !statSync(saved).size) await player.drawn();
          assert.match(readFileSync(saved, "utf8"), /^box 9 14$[^]*^set run_speed 600$/m);
          scratchFile("fox.txt", `${hill}${"#".repeat(40)}\n`);
          await player.waitFor("size", /^40 × 15/);
          await player.press("show-reach");
          await player.waitFor("findings", /1 of 1 item/);
          await player.clickAt(90, 70);
          await player.waitFor("toast", /^Arrived/);
        }
        await player.close();
      }
      assert.deepEqual(flights[1], flights[0]);
    },
  );
});
