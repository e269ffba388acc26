// `thud play --watch`, while someone edits the level.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { HILL, Player, SCRATCH, scratchFile } from "./browser.js";
import { reproduce } from "./roms.js";
import { startWatching } from "./watcher.js";

const hill = readFileSync(HILL, "utf8");
const EMPTY_ROW = `#${".".repeat(38)}#\n`;

describe("watching", () => {
  it("follows each save, and leaves the hero and the settings as they are", async (test) => {
    const level = scratchFile("edited.txt", hill);
    const watcher = await startWatching(test, level);
    const player = await (await Player.arrive()).begin();
    const hero = () => Promise.all(["position", "fractions", "velocity"].map(player.read, player));
    await player.waitFor("watching", /^Watching/);
    await player.type("gravity", "0.25");
    await player.hold(2);
    await player.hold(9, "ArrowRight", "Space");
    const inFlight = await hero();

    // As editors do: a draft that takes the file's place. The floor gains a step and a row.
    const raised = `${hill.replace(/^#\.{10}ac/m, "##########.ac")}${"#".repeat(40)}\n`;
    renameSync(scratchFile("edited.tmp", raised), level);
    await player.waitFor("size", /^40 × 15/);
    assert.deepEqual(await hero(), inFlight);
    assert.deepEqual(await player.values("gravity"), ["0.25"]);
    await player.press("save");
    assert.match(await player.read("toast"), /level has changed/);
    assert.equal((await player.hold(50))[49][1], 74);

    player.positions.clear();
    await player.hold(30, "ArrowRight");
    const replay = join(SCRATCH, "edited.replay");
    await player.saveReplay(replay);
    reproduce(player, replay, `LEVEL=${level}`, "CONSOLES=gba");

    scratchFile("edited.txt", raised.replace("rows", "rose"));
    await player.waitFor("failure", /edited.txt:4: /);
    assert.match(await player.read("size"), /^40 × 15/);
    scratchFile("edited.txt", `thud-level 1\nrows\n${EMPTY_ROW.repeat(2)}${"#".repeat(40)}\n`);
    await player.waitFor("size", /^40 × 3/);
    await player.waitFor("failure", /^$/);
    assert.match(await player.read("position"), /^[4-9]\d, 2$/);
    assert.equal(watcher.messages.match(/edited.txt:4: /g)?.length, 1);

    assert.deepEqual(player.troubles, []);
    assert.equal(await watcher.stop(), 0);
    assert.deepEqual(
      readdirSync(SCRATCH).filter((name) => name.startsWith("play.")),
      ["play.html"],
    );
    await player.waitFor("watching", /^Not watching/);
    await player.page.close();
  });

  it("follows a tileset, options and settings, and waits for a file that is missing", async (test) => {
    /** @param {string} kind */
    const tileset = (kind) =>
      scratchFile(
        "set.tsx",
        `<tileset name="set" tilewidth="8" tileheight="8"><tile id="0" type="${kind}"/></tileset>`,
      );
    const set = tileset("solid");
    const level = scratchFile(
      "map.tmx",
      `<map orientation="orthogonal" width="2" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="set.tsx"/><layer name="ground" width="2" height="3">
      <data encoding="csv">0,0,0,0,1,1</data></layer></map>`,
    );
    const options = scratchFile("options", "");
    const settings = scratchFile("own.settings", "thud-settings 1\n");
    await startWatching(test, level, `@${options}`, "--settings", settings);
    const player = await (await Player.arrive()).begin();
    await player.hold(5);

    scratchFile("own.settings", "thud-settings 1\nset corner 9\n");
    await player.waitFor("toast", /own.settings has changed/);
    assert.deepEqual(await player.values("corner"), ["9"]);
    assert.equal(await player.read("frame"), "5", "the same cells keep the recording");
    await player.type("corner", "2");
    rmSync(set);
    await player.waitFor("failure", /set.tsx/);
    tileset("ice");
    await player.waitFor("legend", /^ice$/);
    scratchFile("options", "--cell 4x4");
    await player.waitFor("size", /^4 × 6 cells/);
    assert.deepEqual(await player.values("corner"), ["2"]);
    await player.close();
  });
});
