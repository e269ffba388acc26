// A running `thud play --watch`.
/** @import { TestContext } from "node:test" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { PAGE, THUD } from "./browser.js";

/**
 * Returns once the page is written.
 * @param {TestContext} test It does not outlive this.
 * @param {string[]} words
 */
export async function startWatching(test, ...words) {
  const child = spawn(THUD, ["play", ...words, "-o", PAGE, "--watch"]);
  const exit = once(child, "exit");
  test.after(() => child.kill());
  const watcher = {
    messages: "",
    /** Presses Ctrl+C, and returns its status. */
    async stop() {
      child.kill("SIGINT");
      return (await exit)[0];
    },
  };
  await new Promise((resolve, reject) => {
    exit.then(() => reject(new Error(watcher.messages)));
    child.stderr.on("data", (text) => /watching/.test((watcher.messages += text)) && resolve(0));
  });
  return watcher;
}
