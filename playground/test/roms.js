// Checks the page against the desktop build and the ROMs.
/** @import { Player } from "./browser.js" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { HILL, SCRATCH } from "./browser.js";

/**
 * Plays a replay on the desktop build and the ROMs, which `make demo` requires to agree, and
 * checks them against what the page showed.
 * @param {Player} player
 * @param {string} replay
 * @param {string[]} variables
 */
export function reproduce(player, replay, ...variables) {
  const folders = [`DEMO=${SCRATCH}/demo`, `CUSTOM=${SCRATCH}/custom`];
  const shared = "custom_config=full"; // a library that other tests have built already
  const output = execFileSync(
    process.env.MAKE ?? "make",
    [
      "-s",
      "demo",
      "INSTALL_PACKAGES=0",
      "JOBS=1",
      shared,
      ...folders,
      `LEVEL=${HILL}`,
      `REPLAY=${replay}`,
      ...variables,
    ],
    {
      encoding: "utf8",
      env: {
        ...process.env,
        MAKEFLAGS: process.env.MAKEFLAGS?.replace(/ (-j|--jobserver)\S*/g, ""),
      },
    },
  );
  for (const rom of variables.includes("CONSOLES=gba") ? ["gba"] : ["gb", "gba", "sfc"])
    assert.match(output, new RegExp(`demo.${rom}: the same positions`));
  const trace = readFileSync(`${SCRATCH}/demo/trace.txt`, "utf8").trim().split("\n");
  assert.equal(trace.length - 1, Math.max(...player.positions.keys()));
  for (const [frame, position] of player.positions)
    assert.equal(trace[frame].split(" ").slice(1, 3).join(", "), position, `frame ${frame}`);
}
