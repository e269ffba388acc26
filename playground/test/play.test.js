// Playing, tuning and recording.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, it } from "node:test";
import { HILL, POOL, Player, SCRATCH, THUD, scratchFile } from "./browser.js";
import { reproduce } from "./roms.js";

/**
 * Compiles what Copy as C gives, turns its moves on, and prints three numbers.
 * @param {Player} player
 * @param {string} moves The types of the moves and the hero, after "Thud".
 * @param {string} hero
 * @param {string} numbers
 */
async function runCopied(player, moves, hero, numbers) {
  await player.press("copy");
  const code = await player.page.evaluate(() => navigator.clipboard.readText());
  const program = join(SCRATCH, "copied");
  const flags = ["-std=c89", "-pedantic", "-Wextra", "-Werror", "-Iinclude", "-o", program];
  const library = join(dirname(THUD), "libthud.a");
  execFileSync(process.env.CC ?? "cc", [...flags, "-xc", "-", "-xnone", library], {
    input: `#include <stdio.h>\n#include <thud/thud.h>\n${code}
    int main(void) {
        static Thud${moves} moves;
        static Thud${hero} hero;
        hero_moves_init(&moves, &hero);
        printf("%d %d %d", ${numbers});
        return 0;
    }`,
  });
  return execFileSync(program, { encoding: "utf8" });
}

describe("playing", () => {
  it("pauses, steps, places the hero and draws what the library did", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    assert.equal(await player.read("position"), "18, 82");
    await page.keyboard.press(".");
    await player.drawn();
    assert.equal(await player.read("frame"), "1");

    await player.hold(20, "ArrowLeft");
    assert.equal(await player.read("position"), "8, 82");
    assert.equal(await player.read("blocked"), "left, bottom");
    await player.clickAt(100, 40);
    assert.equal(await player.read("position"), "94, 33");
    await player.hold(1);
    assert.equal(await player.read("state"), "in the air");
    assert.equal(await player.read("reads"), "6 cells"); // the 3 by 2 under a body just placed

    await player.hold(25, "d");
    await page.mouse.move(0, 0);
    const everything = await player.picture();
    for (const layer of ["cells", "trail", "contacts", "scanned", "arc"]) {
      await player.press(`show-${layer}`);
      assert.notEqual(await player.picture(), everything, `${layer} draws nothing`);
      await player.press(`show-${layer}`);
    }
    assert.equal(await player.picture(), everything);
    await page.keyboard.press("r");
    assert.equal(await player.read("position"), "94, 33");
    await player.close();
  });

  it("shows the jump that the hero then makes, and copies its settings as C", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    assert.equal(await player.read("height"), "40 px");
    await page.fill("#jump_height", "52");
    await player.type("jump_rise", "16");
    await player.type("run_speed", "1,25");
    await player.type("run_accel", "9999");
    await player.type("corner", "none");
    assert.equal(await player.read("height"), "52 px");
    assert.equal(await player.read("height-cells"), "6.5 cells");

    const [fromX, floor] = (await player.hold(3, "ArrowRight"))[2];
    const flight = await player.hold(Number(await player.read("air")), "ArrowRight", "Space");
    assert.equal(Math.min(...flight.map(([, y]) => y)), floor - 52);
    assert.equal(
      flight.findIndex(([, y]) => y === floor),
      flight.length - 1,
    );
    assert.equal(await player.read("reach"), `${flight[flight.length - 1][0] - fromX} px`);

    await player.type("box_w", "9");
    await player.type("box_h", "255");
    assert.match(await player.read("toast"), /no room/);
    await player.press("copy");
    const code = await page.evaluate(() => navigator.clipboard.readText());
    for (const [, field] of code.matchAll(/\/\* (\w+)/g))
      assert.equal(
        await page.locator(`#${field}[type=range]`).count(),
        1,
        `${field} has no slider`,
      );
    const program = join(SCRATCH, "copied");
    execFileSync(
      process.env.CC ?? "cc",
      ["-std=c89", "-pedantic", "-Wextra", "-Werror", "-Iinclude", "-xc", "-", "-o", program],
      {
        input: `#include <stdio.h>\n#include <thud/thud.h>\n${code}
        int main(void) {
            const ThudPlatformerSettings *s = &hero_settings;
            printf("%d %d %d %d %d %d %d %d", HERO_W, HERO_H, s->jump_speed == THUD_JUMP_SPEED(52, 16),
                   s->gravity == THUD_JUMP_GRAVITY(52, 16), s->run_speed, s->run_accel, s->corner, s->kick_frames);
            return 0;
        }`,
      },
    );
    assert.equal(execFileSync(program, { encoding: "utf8" }), "9 14 1 1 320 8192 3 8");
    await player.close();
  });

  it("saves a platformer's replay that the desktop build and the ROMs reproduce", async () => {
    const player = await Player.open(HILL);
    const { page } = player;
    await player.type("air_jumps", "1");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.press("p");
    await page.waitForFunction(
      () => parseInt(document.getElementById("position")?.textContent ?? "") > 24,
    );
    await page.keyboard.press("p");
    await player.hold(40, "ArrowRight");
    await player.hold(8, "ArrowRight", "z");
    await page.fill("#gravity", "90");
    await player.type("run_speed", "2.5");
    await player.hold(2, "ArrowRight");
    await player.hold(20, "ArrowLeft", "z");
    await player.type("box_w", "7");
    await player.type("box_h", "19");
    await player.hold(20, "ArrowLeft");
    await player.type("box_h", "16");
    await player.clickAt(188, 80);
    await player.hold(25, "ArrowUp");
    assert.equal(await player.read("state"), "on a ladder");
    await player.hold(15, "ArrowRight", "Space");
    await page.keyboard.press("r");
    await player.hold(2);
    await player.clickAt(296, 90);
    await player.type("max_fall", "12");
    const fall = await player.hold(50);
    assert(
      fall.some(([, y], i) => i && y < fall[i - 1][1] - 200),
      "it starts again after the pit",
    );
    await player.type("gravity", "0.5"); // after the last frame

    const replay = join(SCRATCH, "platformer.replay");
    const text = await player.saveReplay(replay);
    assert.match(text, /^8 RA\nset gravity 90\nset run_speed 640\n2 R$/m);
    assert.match(text, /^set gravity 128\n$/m);
    await player.close();
    reproduce(player, replay);

    writeFileSync(replay, text.replace(/^reaches .*/m, "reaches 1 2"));
    const wrong = spawnSync(`${SCRATCH}/custom/desktop`, [replay], { encoding: "utf8" });
    assert.equal(wrong.status, 1);
    assert.match(wrong.stderr, /should reach 1,2/);
  });

  it("does the same for a top-down hero", async () => {
    const flags = "--edges left=solid,right=solid,top=solid,bottom=solid --define mud=solid+user1";
    const level = join(SCRATCH, "Sam's $5 levels", "hill.txt");
    cpSync(HILL, level);
    const player = await Player.open(level, "--no-art", ...flags.split(" "));
    await player.hold(5, "ArrowRight");
    await player.press("topdown");
    player.positions.clear();
    await player.hold(20, "ArrowUp", "ArrowRight");
    assert.equal(await player.read("state"), "walking");
    await player.type("speed", "3");
    await player.press("normalise");
    await player.hold(30, "ArrowDown", "ArrowRight");
    await player.clickAt(293, 80);
    await player.hold(25, "ArrowDown");
    assert.equal(await player.read("position"), "288, 98"); // eased into the pit, which has a floor

    const replay = join(SCRATCH, "topdown.replay");
    const text = await player.saveReplay(replay);
    const command = text.split("\n")[1].replace("; ", "");
    assert((await player.read("toast")).endsWith(`\n${command}`));
    const words = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" });
    const variables = [`LEVEL=${resolve(level)}`, `CONVERT=${flags}`];
    assert.equal(words, ["make", "demo", ...variables, "REPLAY=hill.replay\n"].join("\n"));
    await player.close();
    reproduce(player, replay, ...variables);
  });

  it("has every move, copies them as C, and saves a replay that the ROMs reproduce", async () => {
    const player = await Player.open(POOL);
    const { page } = player;
    await player.press("preset-tight");
    assert.equal(await page.getAttribute("#preset-tight", "aria-pressed"), "true");
    assert.equal(await page.inputValue("#jump_rise-value"), "16");
    assert(await page.isHidden("#dash_distance"));
    for (const move of ["dash", "run_button", "crouch", "float", "swim", "surfaces"])
      await player.press(move);
    for (const option of ["dash_eight_ways", "momentum", "enter_gaps"]) await player.press(option);
    await page.selectOption("#surface_kind", { label: "breakable" });
    await player.type("surface_spring", "5");
    await player.type("dash_distance", "40");

    const [[from]] = await player.hold(1);
    const dash = await player.hold(10, "c");
    assert.equal(dash[9][0] - from, 40);
    const belt = await player.hold(10);
    assert.equal(belt[9][0] - dash[9][0], 5);
    await player.hold(3, "ArrowDown");
    assert.equal(await player.read("state"), "crouching");
    await player.hold(8, "ArrowRight", "Shift");
    assert.equal(await player.read("state"), "running");
    await player.hold(30, "Space");
    assert.equal(await player.read("state"), "floating");
    await player.clickAt(150, 72);
    await player.type("push_x", "-0,25");
    const drift = await player.hold(20, "ArrowUp");
    assert.equal(await player.read("state"), "swimming");
    assert.equal(drift[19][0] - drift[3][0], -4);
    await player.clickAt(212, 48);
    const bounce = await player.hold(20);
    assert(bounce[19][1] < bounce[0][1] - 20, "the spring throws it");

    const printed = "hero_dash.distance, hero_dash.eight_ways, moves.surfaces->spring";
    assert.equal(await runCopied(player, "Moves", "Platformer", printed), "40 1 1280");
    const replay = join(SCRATCH, "moves.replay");
    assert.match(await player.saveReplay(replay), /^thud-replay 2$[^]*^10 E$[^]*^8 RB$/m);
    await player.close();
    reproduce(player, replay, `LEVEL=${POOL}`);
  });

  it("has the top-down dash, and the grid", async () => {
    const player = await Player.open(POOL, "--controller", "topdown");
    await player.press("dash");
    await player.type("dash_cooldown", "7");
    const [[from]] = await player.hold(1);
    await player.hold(1, "ArrowRight", "c");
    assert.equal((await player.hold(15))[14][0] - from, 48);
    const printed = "hero_dash.distance, hero_dash.cooldown, hero_dash.eight_ways";
    assert.equal(await runCopied(player, "TopdownMoves", "Topdown", printed), "48 7 0");

    await player.press("grid");
    player.positions.clear();
    await player.type("speed", "2");
    await player.clickAt(40, 24);
    assert.equal(await player.read("position"), "34, 17");
    await player.hold(1, "ArrowDown");
    assert.equal(await player.read("state"), "stepping");
    await player.hold(12);
    assert.equal(await player.read("position"), "34, 33");
    await player.type("box_w", "6");
    await player.type("box_h", "6");
    await player.type("square", "8");
    await player.hold(20, "ArrowRight");
    const replay = join(SCRATCH, "grid.replay");
    assert.match(await player.saveReplay(replay), /^thud-replay 2$[^]*^controller grid$/m);
    await player.close();
    reproduce(player, replay, `LEVEL=${POOL}`);
  });

  it("keeps a level's names as text", async () => {
    const name = "</script><!--<img src=x>&amp;\"'\\@LEVEL@ é🦇";
    const file = "<b>a&b\n5 R.tmj";
    copyFileSync("kit/art/kinds.png", join(SCRATCH, "kinds.png"));
    const tileset = {
      firstgid: 1,
      image: "kinds.png",
      tilewidth: 8,
      tileheight: 8,
      tiles: [{ id: 0, type: "solid" }],
    };
    const layers = [
      {
        type: "tilelayer",
        name,
        width: 3,
        height: 3,
        visible: true,
        data: [0, 0, 0, 0, 0, 0, 1, 1, 1],
      },
      { type: "objectgroup", name: "things", objects: [{ id: 1, type: name, x: 4, y: 12 }] },
    ];
    const map = {
      type: "map",
      orientation: "orthogonal",
      width: 3,
      height: 3,
      tilewidth: 8,
      tileheight: 8,
    };
    writeFileSync(join(SCRATCH, file), JSON.stringify({ ...map, tilesets: [tileset], layers }));

    const player = await Player.open(
      join(SCRATCH, file),
      "--layer",
      name,
      "--controller",
      "topdown",
    );
    const { page } = player;
    assert.equal(await player.read("file"), file);
    assert.equal(await page.locator("img, header p b").count(), 0);
    assert.equal(JSON.parse(await player.read("level")).objects[0].name, name);
    const withArt = await player.picture();
    await player.press("show-art");
    assert.notEqual(await player.picture(), withArt);
    await player.hold(1);
    const lines = (await player.saveReplay(join(SCRATCH, "names.replay"))).split("\n");
    assert.deepEqual(lines.filter((line) => !line.startsWith(";")).slice(0, 2), [
      "thud-replay 1",
      "controller topdown",
    ]);
    await player.close();
  });

  it("writes no page for a bad command or level", () => {
    const page = join(SCRATCH, "bad.html");
    const settings = scratchFile("bad.settings", "thud-settings 1\nset luck 7\n");
    const plain = scratchFile("plain.settings", "thud-settings 1\n");
    for (const [words, message] of /** @type {const} */ ([
      [[HILL], /needs -o FILE/],
      [[HILL, "-o", page, "--controller", "tank"], /tank.*platformer/],
      [[HILL, "-o", page, "--cell", "7x7"], /7x7 px cannot be used/],
      [[HILL, "-o", page, "--settings", settings], /bad.settings:2: .* no setting "luck"/],
      [[HILL, "-o", page, "--settings", plain, "--controller", "grid"], /for the platformer/],
      [[HILL, "-o", "-", "--watch"], /--watch needs -o to name a file/],
      [["absent.tmx", "-o", page, "--watch"], /absent.tmx/],
      [["absent.tmx", "-o", page], /absent.tmx/],
    ])) {
      const { status, stderr } = spawnSync(THUD, ["play", ...words], { encoding: "utf8" });
      assert(status && !existsSync(page), `it accepted ${words}`);
      assert.match(stderr, message);
    }
  });
});
