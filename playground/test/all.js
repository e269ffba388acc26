// Uses the playground as a person would. `make test-playground` runs this.
import { mkdirSync, rmSync } from "node:fs";
import { after, before, describe } from "node:test";
import { SCRATCH, closeBrowsers } from "./browser.js";

describe("the playground", async () => {
  before(() => {
    rmSync(SCRATCH, { recursive: true, force: true });
    mkdirSync(SCRATCH, { recursive: true });
  });
  after(closeBrowsers);
  for (const topic of ["play", "work", "controls", "watch", "reach", "firefox"])
    await import(`./${topic}.test.js`);
});
