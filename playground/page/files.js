// Files that come in and go out, and the clipboard.
/** @import { Script } from "./formats.js" */
/** @import { Workbench } from "./workbench.js" */
import { settingsAsC } from "./code.js";
import { counted, find, focusStage, make, onClick, toast } from "./dom.js";
import { FormatError, outcomeOf, readScript, settingsText } from "./formats.js";
import { alike } from "./level.js";
import { demoCommand, sceneLines } from "./replay.js";

const LARGEST_FILE_MB = 16; // a replay with other buttons on each of its frames fits
const DOWNLOAD_MS = 60000;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  // A browser may add ".txt" to the name of anything that it knows to be text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {string} text
 * @param {string} success
 */
async function copyText(text, success) {
  try {
    await navigator.clipboard.writeText(text);
    toast(success);
  } catch {
    const area = find("code", HTMLTextAreaElement);
    area.value = text;
    find("code-dialog", HTMLDialogElement).showModal();
    area.select();
  }
}

export class Files {
  /**
   * @param {Workbench} bench
   * @param {(name: string, script: Script) => void} play
   */
  constructor(bench, play) {
    this.bench = bench;
    this.play = play;
    this.settingsName = bench.level.settings?.file ?? "hero.settings";
    /** The tuning that some file has. */
    this.filed = bench.tuning;

    onClick("save", () => this.#saveReplay());
    onClick("save-settings", () => this.#saveSettings());
    onClick("copy", () =>
      copyText(settingsAsC(bench.game), "The box and settings are on the clipboard, as C."),
    );
    find("code-dialog", HTMLDialogElement).addEventListener("close", focusStage);
    const chooser = find("chooser", HTMLInputElement);
    onClick("open", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.#open([...(chooser.files ?? [])]);
      chooser.value = ""; // so that the same file can be chosen again
    });
    this.#listenForDrops();
    addEventListener("beforeunload", (event) => {
      if (bench.isUnkept && !alike(bench.tuning, this.filed)) event.preventDefault();
    });
  }

  #listenForDrops() {
    const { classList } = document.body;
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      classList.add("dropping");
    });
    addEventListener("dragleave", () => classList.remove("dropping"));
    addEventListener("drop", (event) => {
      classList.remove("dropping");
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#open([...event.dataTransfer.files]);
    });
  }

  /** @param {File[]} files */
  async #open([file, ...more]) {
    if (!file) return;
    if (more.length) return toast("Open one file at a time.");
    const { name } = file;
    if (file.size > LARGEST_FILE_MB << 20)
      return toast(`${name}: too big: the limit is ${LARGEST_FILE_MB} MB`);
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.#use(name, readScript(name, bytes, this.bench.game.engine.catalogue));
    } catch (error) {
      if (error instanceof FormatError) toast(error.message);
      else if (error instanceof DOMException) toast(`${name}: cannot read it: ${error.message}`);
      else throw error;
    }
    focusStage();
  }

  /**
   * @param {string} name
   * @param {Script} script
   */
  #use(name, script) {
    const { bench } = this;
    const outcome = outcomeOf(script);
    const hasChanged = bench.load(`loading ${name}`, outcome);
    this.filed = bench.tuning;
    if (script.changesRoom)
      return toast(
        `Loaded the settings of ${name}. It goes through other rooms, so it cannot play here.`,
      );
    if (script.frames) {
      const offer = { label: "Play it", run: () => this.play(name, script) };
      const differs = !alike(script.scene, sceneLines(script.controller, bench.level));
      const caution = differs ? " It was recorded with other lifts or open kinds than these." : "";
      return toast(`Loaded the settings that ${name} ends with.${caution}`, offer);
    }
    this.settingsName = name;
    if (hasChanged) bench.offerUndo(`Loaded ${name}.`);
    else toast(`${name} has the settings that are in use.`);
  }

  #saveSettings() {
    const { controller, wantedBox, start, engine } = this.bench.game;
    download(this.settingsName, settingsText(controller, wantedBox ?? start, engine));
    this.filed = this.bench.tuning;
    toast(`Saved ${this.settingsName}, for the --settings of thud play, check and convert.`);
  }

  #saveReplay() {
    const { recording, level, isAdrift } = this.bench.game;
    if (isAdrift)
      return toast("The level has changed. A new recording begins when the hero next sets off.");
    if (!recording.frames)
      return toast("Nothing has been played yet. Save settings keeps the sliders.");
    const stem = (level.name || level.file.replace(/\.[^.]*$/, "")).replace(
      /[^\p{L}\p{N}]+/gu,
      "-",
    );
    const name = `${stem.replace(/^-|-$/g, "") || "level"}.replay`;
    const command = demoCommand(level, name);
    download(name, recording.text(command));
    const advice = "To play it on the ROMs, move it to Thud's folder and run this there:";
    toast(`Saved ${counted(recording.frames, "frame")} as ${name}. ${advice}\n${command}`, {
      label: "Copy",
      run: () => copyText(command, "The command is on the clipboard."),
    });
  }
}
