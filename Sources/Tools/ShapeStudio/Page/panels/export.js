import { button, find, make, part, setText } from "../base/dom.js";
import { pause } from "../base/events.js";
import { ask, downloadURL, Interrupted } from "../base/server.js";

/** @type {Strings} */
const descriptions = {
  svg: "SVG: vectors, for the web",
  png: "PNG: one frame",
  rgba: "RGBA: raw frames",
  gif: "GIF",
  apng: "APNG: lossless, with alpha",
  mp4: "MP4: video",
  webm: "WebM: video, with alpha",
  mov: "ProRes: video for editing, with alpha",
  webp: "WebP: small, with alpha",
  jpg: "JPEG: one frame",
  pdf: "PDF: one frame, for print",
  lottie: "Lottie: vectors, for apps",
  dotlottie: "dotLottie: Lottie, zipped",
};
const stillFormats = ["png", "jpg", "pdf"];
/** @type {Strings} */
const extensions = { lottie: "json", dotlottie: "lottie" };

/** Renders the scene as the stage has it, and hands the file to the browser. */
export class Export {
  #dialog = find("export-dialog", HTMLDialogElement);
  #format = find("export-format", HTMLSelectElement);
  #extent = find("export-extent", HTMLSelectElement);
  #width = find("export-width", HTMLInputElement);
  #progress = find("export-progress", HTMLProgressElement);
  #isRunning = false;
  #scene;
  #playhead;

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../timeline/playhead.js").Playhead} playhead
   * @param {string[]} formats
   */
  constructor(scene, playhead, formats) {
    this.#scene = scene;
    this.#playhead = playhead;
    this.#format.append(...formats.map((format) => new Option(descriptions[format] ?? format, format)));
    button("export", () => this.open());
    button("export-cancel", () => (this.#isRunning ? ask("cancel", {}) : this.#dialog.close()));
    this.#dialog.addEventListener("close", () => this.#isRunning && ask("cancel", {}));
    this.#dialog.addEventListener("input", () => this.#update());
    this.#dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#run();
    });
  }

  open() {
    const scene = this.#scene.current;
    if (!scene) return;
    this.#playhead.pause();
    this.#width.value ||= String(Math.max(1, Math.round(scene.width * scene.pixelsPerUnit)));
    this.#extent.value = this.#playhead.range.isWhole ? "all" : "range";
    this.#report(this.#scene.isUpToDate ? [] : ["The script has an error, so this is the last version that loaded."]);
    this.#update();
    this.#dialog.showModal();
  }

  get #isStill() {
    return stillFormats.includes(this.#format.value) || this.#scene.current?.duration === 0;
  }

  #update() {
    const { width = 1, height = 1 } = this.#scene.current ?? {};
    const [all, range, frame] = this.#extent.options;
    const { first, last, isWhole } = this.#playhead.range;
    all.disabled = this.#isStill;
    all.text = this.#scene.current?.duration === 0 ? "All (the scene has no duration)" : "All";
    range.disabled = this.#isStill || isWhole;
    range.text = `The loop range${isWhole ? "" : `, frames ${first}–${last}`}`;
    frame.text = `This frame, at ${this.#playhead.time.toFixed(2)} s`;
    // A format that holds one frame must not lose the choice for the next.
    if (this.#isStill && this.#extent.value !== "frame") this.#extent.dataset.was = this.#extent.value;
    if (this.#isStill) this.#extent.value = "frame";
    else if (this.#extent.dataset.was) this.#extent.value = this.#extent.dataset.was;
    if (!this.#isStill) delete this.#extent.dataset.was;
    setText(
      part("export-height"),
      `× ${Math.max(1, Math.round((this.#width.valueAsNumber * height) / width)) || "…"} pixels`,
    );
    find("export-fields", HTMLFieldSetElement).disabled = this.#isRunning;
    find("export-start", HTMLButtonElement).disabled = this.#isRunning;
    setText(part("export-cancel"), this.#isRunning ? "Cancel" : "Close");
    this.#progress.hidden = !this.#isRunning;
  }

  /** @param {string[]} lines */
  #report(lines) {
    part("export-status").replaceChildren(...lines.map((line) => make("p", {}, line)));
  }

  async #run() {
    const scene = this.#scene.current;
    if (!scene || this.#isRunning) return;
    const { time, range, frames } = this.#playhead;
    const { first, last } = this.#extent.value === "range" ? range : { first: 0, last: frames - 1 };
    const moments = this.#extent.value === "frame" ? { time } : { first, last };
    const format = this.#format.value;
    this.#isRunning = true;
    this.#progress.removeAttribute("value");
    this.#report([]);
    this.#update();
    part("export-cancel").focus();
    this.#followProgress();
    try {
      const { bytes, problems } = await ask("export", {
        scene: scene.id,
        format,
        width: this.#width.valueAsNumber,
        ...moments,
      });
      const remarks = problems.flatMap(({ message, hint }) => (hint ? [message, hint] : [message]));
      this.#report(bytes === null ? remarks : [this.#download(format, bytes), ...remarks]);
    } catch (error) {
      this.#report([error instanceof Interrupted ? "Cancelled." : /** @type {Error} */ (error).message]);
    }
    this.#isRunning = false;
    this.#update();
  }

  async #followProgress() {
    while (await pause(100).then(() => this.#isRunning)) {
      const { done, total } = await ask("progress", {});
      if (!this.#isRunning || total === 0) continue;
      this.#progress.value = done / total;
      this.#report([`Frame ${done} of ${total}`]);
    }
  }

  /**
   * Gives what to tell the user.
   * @param {string} format
   * @param {number} bytes
   */
  #download(format, bytes) {
    const name = `${this.#scene.path.replace(/^.*\/|\.[^.]*$/gs, "")}.${extensions[format] ?? format}`;
    make("a", { href: downloadURL(name), download: name }).click();
    return `${name} (${bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`}) is in your downloads.`;
  }
}
