// Lifts, and the search's overlay.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Player, SCRATCH, THUD, YARD, scratchFile } from "./browser.js";
import { reproduce } from "./roms.js";

/**
 * Plays the route that is on its way to its end.
 * @param {Player} player
 */
async function arrive(player) {
  await player.waitFor("toast", /^Playing the route|^Arrived/);
  await player.page.$eval("#offer", (offer) => offer.dispatchEvent(new Event("click")));
  await player.waitFor("toast", /P plays on/);
  assert.match(await player.read("toast"), /^Arrived/);
  await player.page.$eval("#toast", (toast) => toast.replaceChildren());
  return (await player.read("position")).split(", ").map(Number);
}

describe("lifts and the search", () => {
  it("carries the hero along a lift's path, as the ROMs do", async () => {
    const player = await Player.open(YARD, "--open", "damage");
    await player.clickAt(92, 100);
    const ride = await player.hold(150);
    assert.equal(ride[140][0] - ride[20][0], 117); // 76 px across in each 78 of the path
    assert.equal(Math.min(...ride.map(([, y]) => y)), 82);
    assert(ride[149][0] > 190);
    await player.page.keyboard.press("r");
    await player.hold(40);
    assert.equal(await player.read("zones"), "none", "the lift has gone, and the spikes are open");

    const replay = join(SCRATCH, "lift.replay");
    const text = await player.saveReplay(replay);
    assert.match(text, /^lift 0 24 8 solid 256 30 back-and-forth\npoint 80 112\npoint 156 96$/m);
    await player.drop("lift.replay", text);
    await player.press("offer");
    await player.press("offer");
    assert.match(await player.read("toast"), /^lift.replay has ended/);
    await player.drop("other.replay", text.replace("point 80", "point 81"));
    assert.match(await player.read("toast"), /other lifts/);
    await player.close();
    reproduce(player, replay, `LEVEL=${YARD}`, "CONSOLES=gba");
  });

  it("finds what `thud check` does, follows the sliders, and plays a route", async () => {
    const player = await Player.open(YARD);
    const { page } = player;
    const plain = await player.picture();
    await page.keyboard.press("f");
    await player.waitFor("findings", /^flag/);
    assert.equal(await player.read("findings"), "flag: reached · 1 of 2 items · traps in orange");
    assert.notEqual(await player.picture(), plain);

    await player.press("to-goal");
    await arrive(player);
    const words = ["check", "-q", YARD, "--replay", join(SCRATCH, "checked.replay")];
    assert.equal(spawnSync(THUD, words).status, 3);
    /** @param {string} text */
    const frames = (text) => text.match(/^(\d|reaches).*/gm);
    assert.deepEqual(
      frames(await player.saveReplay(join(SCRATCH, "route.replay"))),
      frames(readFileSync(join(SCRATCH, "checked.replay"), "utf8")),
    );

    await player.clickAt(284, 105);
    const [x, y] = await arrive(player);
    assert(x <= 284 && x + 12 > 284 && y === 98, `it ends at ${x}, ${y}`);
    await page.fill("#jump_height", "20");
    await player.waitFor("findings", /flag: impossible/);
    assert(await page.isHidden("#to-goal"));
    await player.clickAt(330, 60);
    assert.equal(await player.read("position"), "324, 53", "a click out of reach places the hero");
    await player.waitFor("findings", /flag: reached/);
    await page.keyboard.down("Shift");
    await player.clickAt(284, 105);
    await page.keyboard.up("Shift");
    assert.equal(await player.read("position"), "278, 98");
    await player.close();
  });

  it("goes on playing during a long search", async () => {
    const rows = Array.from({ length: 60 }, (_, row) =>
      (row % 4 === 3 ? "====..$..." : "..........").repeat(row === 59 ? 0 : 150),
    );
    const text = `thud-level 1\nrows\n${rows.join("\n")}${"#".repeat(1500)}\n`;
    const player = await Player.open(scratchFile("long.txt", text));
    await player.press("show-reach");
    await player.waitFor("findings", /^Searching… · \d+ of 2100 items/);
    const [[from]] = await player.hold(1);
    assert((await player.hold(60, "ArrowRight"))[59][0] > from + 60);
    assert.match(await player.read("findings"), /^Searching…/);
    await player.press("show-reach");
    await player.drawn();
    for (const worker of player.page.workers()) await worker.waitForEvent("close");
    await player.close();
  });

  it("still opens a level whose objects the search cannot use", () => {
    const level = readFileSync(YARD, "utf8").replace(
      "<polyline",
      '<properties><property name="speed" value="brisk"/></properties><polyline',
    );
    const words = ["play", scratchFile("brisk.tmx", level), "-o", join(SCRATCH, "brisk.html")];
    const lenient = spawnSync(THUD, words, { encoding: "utf8" });
    assert.equal(lenient.status, 0);
    assert.match(lenient.stderr, /warning: the page has no lifts.* not "brisk"/);
    assert.equal(spawnSync(THUD, [...words, "--goal", "flag"]).status, 1);
  });
});
