import { Pump, Signal } from "../base/events.js";
import { ask, Refusal } from "../base/server.js";

/** The script as the server has loaded it, with the values of its controls. */
export class LiveScene {
  /** `current` is a new one. */
  loaded = new Signal();
  /**
   * After any load, with its errors.
   * @type {Signal<[Problem[]]>}
   */
  tried = new Signal();
  /**
   * The latest that loaded. An error leaves it as it is.
   * @type {Scene | null}
   */
  current = null;
  /** Whether `current` is of the texts and values as they are now. */
  isUpToDate = false;
  #files;
  /** Of the script itself, as `current` has it. */
  #loadedText = "";
  #pump = new Pump((isLatest) => this.#load(isLatest));

  /**
   * @param {string} path
   * @param {import("./files.js").Files} files
   * @param {Strings} values
   */
  constructor(path, files, values) {
    this.path = path;
    this.values = new Map(Object.entries(values));
    this.#files = files;
    files.edited.on(() => this.reload());
    files.inputChanged.on(() => this.reload());
  }

  reload() {
    this.isUpToDate = false;
    this.#pump.request();
  }

  /**
   * @param {string} name
   * @param {string | null} value Null goes back to the default.
   */
  set(name, value) {
    if (value === null) this.values.delete(name);
    else this.values.set(name, value);
    this.reload();
  }

  /**
   * Loads it again if a request failed because the server has dropped it, and otherwise throws that error.
   * @param {unknown} error
   */
  recover(error) {
    if (!(error instanceof Refusal && error.status === 410)) throw error;
    if (this.isUpToDate) this.reload();
  }

  /** @param {() => boolean} isLatest */
  async #load(isLatest) {
    const [values, text] = [Object.fromEntries(this.values), this.#files.all[0].text];
    const { scene, problems } = await ask("load", { path: this.path, texts: this.#files.texts, values });
    if (!isLatest()) return;
    if (scene) {
      const earlier = this.current;
      this.current = scene;
      this.isUpToDate = !this.#pump.isWanted;
      if (text !== this.#loadedText) this.#dropValuesOfEditedDefaults(scene, earlier);
      this.#loadedText = text;
      this.loaded.send();
    }
    this.tried.send(problems);
  }

  /**
   * Otherwise a control would hide the edit.
   * @param {Scene} scene
   * @param {Scene | null} earlier
   */
  #dropValuesOfEditedDefaults(scene, earlier) {
    for (const { name, default: text } of scene.parameters) {
      const old = earlier?.parameters.find((parameter) => parameter.name === name);
      if (old && old.default !== text && this.values.has(name)) this.set(name, null);
    }
  }
}
