import { ends } from "./file.js";

/** Rewrites some literals, again and again, as one step of undo. It saves unless the file had unsaved edits. */
export class Gesture {
  static #mostRemembered = 200;

  #file;
  #wasSaved;
  /** As it was at the start, or at the last `end`. */
  #firstText;
  #latestText;
  /** With the offsets that they had at first. */
  #literals;

  /**
   * @param {import("./file.js").OpenFile} file
   * @param {TextRange[]} ranges
   */
  constructor(file, ranges) {
    this.#file = file;
    this.#wasSaved = file.isSaved;
    this.#firstText = this.#latestText = file.text;
    this.#literals = ranges.map(ends).map(([from, to]) => {
      const first = file.doc.getRange(from, to);
      return { start: file.doc.indexFromPos(from), first, latest: first };
    });
    file.doc.changeGeneration(true);
  }

  /** What the ranges held at first. */
  get texts() {
    return this.#literals.map((literal) => literal.first);
  }

  /** False once something else has changed the script, since the offsets then no longer hold. */
  get canGoOn() {
    return this.#file.text === this.#latestText;
  }

  /** @param {string[]} texts */
  set(texts) {
    const { doc } = this.#file;
    if (!this.canGoOn) return;
    this.#wasSaved ||= this.#file.isSaved;
    this.#file.edit("gesture", () => {
      for (const [index, literal] of this.#literals.entries()) {
        if (texts[index] === literal.latest) continue;
        const before = this.#literals.filter((other) => other.start < literal.start);
        const start = before.reduce((sum, other) => sum + other.latest.length - other.first.length, literal.start);
        const [from, to] = [doc.posFromIndex(start), doc.posFromIndex(start + literal.latest.length)];
        // CodeMirror joins changes whose origin starts with a star.
        doc.replaceRange(texts[index], from, to, "*gesture");
        literal.latest = texts[index];
      }
    });
    this.#latestText = this.#file.text;
  }

  cancel() {
    this.set(this.texts);
  }

  /** A gesture by keyboard goes on after this, with each key. */
  async end() {
    const [file, before] = [this.#file, this.#firstText];
    file.doc.changeGeneration(true);
    if (!this.#wasSaved || !this.canGoOn || file.text === before) return;
    this.#firstText = file.text;
    file.gestureTexts = new Set([...file.gestureTexts, before, file.text].slice(-Gesture.#mostRemembered));
    await file.save();
  }
}
