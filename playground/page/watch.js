// Keeps in step with `thud play --watch`, by running the two scripts that it keeps beside the page.
/** @import { Level, StoredLevel } from "./level.js" */
import { find, make, show } from "./dom.js";
import { readLevel } from "./level.js";

const WATCHING_MS = 250;
const IDLE_MS = 2000;

/**
 * What the script passes to thudWatch(), or null if there is no such file.
 * @template T
 * @param {string} file
 * @returns {Promise<T | null>}
 */
function runScript(file) {
  return new Promise((resolve) => {
    const script = make("script", { src: `${encodeURIComponent(file)}?${Date.now()}` });
    Object.assign(window, { thudWatch: resolve });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(null);
    };
    document.head.append(script);
  });
}

/**
 * @param {string} page
 * @param {number} stamp Of the level that it has.
 * @param {(level: Level) => void} onChange
 */
export async function watchLevel(page, stamp, onChange) {
  const badge = find("watching", HTMLElement);
  for (;;) {
    /** @type {{stamp?: number, failure?: string} | null} */
    const status = await runScript(`${page}.status.js`);
    /** @type {StoredLevel | null} */
    const stored = (status?.stamp ?? stamp) === stamp ? null : await runScript(`${page}.level.js`);
    if (stored && stored.stamp !== stamp) {
      stamp = stored.stamp;
      onChange(await readLevel(stored));
    }
    show("watching", status ? "Watching" : "Not watching");
    badge.classList.toggle("live", status !== null);
    badge.title = status ? "It follows the level's files" : "thud play --watch is not running";
    show("failure", status?.failure ? `${status.failure}\nThis is the level as it last was.` : "");
    await new Promise((resolve) => setTimeout(resolve, status ? WATCHING_MS : IDLE_MS));
  }
}
