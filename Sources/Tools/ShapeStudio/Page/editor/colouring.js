import { make } from "../base/dom.js";
import { Pump, Signal } from "../base/events.js";
import { ask } from "../base/server.js";
import { ends } from "../script/file.js";

/** Marks the tokens and colours of the lines in view. The marks move with edits until the next analysis comes. */
export class Colouring {
  /** @type {Signal<[Problem[]]>} */
  analysed = new Signal();
  /** @type {Signal<[TextRange, string]>} */
  swatchClicked = new Signal();
  #editor;
  /** @type {{ text: string, analysis: Analysis } | null} */
  #latest = null;
  /** @type {CodeMirror.TextMarker<unknown>[]} */
  #marks = [];
  #lines = { from: 0, to: 0 };
  /** @type {{ text: string, cursor: CodeMirror.Position, action: () => void }[]} */
  #waiting = [];
  #pump = new Pump((isLatest) => this.#analyse(isLatest));

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("../script/files.js").Files} files
   */
  constructor(editor, files) {
    this.#editor = editor;
    for (const signal of [files.edited, files.inputChanged, editor.switched]) {
      signal.on(() => this.#pump.request({ waits: true }));
    }
    editor.view.on("viewportChange", (_, from, to) => {
      if (from < this.#lines.from || to > this.#lines.to) this.#mark();
    });
    this.#pump.request();
  }

  /** Null while it is behind the text. */
  get analysis() {
    return this.#latest?.text === this.#editor.file.text ? this.#latest.analysis : null;
  }

  /**
   * Holds a key's action back until the analysis has caught up. It is dropped if the text or the cursor changes first.
   * @param {() => void} action
   */
  whenCurrent(action) {
    if (this.analysis) action();
    else this.#waiting.push({ text: this.#editor.file.text, cursor: this.#editor.view.getCursor(), action });
  }

  /** @param {() => boolean} isLatest */
  async #analyse(isLatest) {
    await null;
    const { text } = this.#editor.file;
    const analysis = await ask("analyse", this.#editor.source);
    if (!isLatest() || text !== this.#editor.file.text) return;
    this.#latest = { text, analysis };
    this.#mark();
    this.analysed.send(analysis.problems);
    const cursor = this.#editor.view.getCursor();
    for (const key of this.#waiting.splice(0)) {
      if (key.text === text && CodeMirror.cmpPos(key.cursor, cursor) === 0) key.action();
    }
  }

  #mark() {
    const [{ view }, analysis] = [this.#editor, this.analysis];
    if (!analysis) return;
    const { from, to } = view.getViewport();
    this.#lines = { from: from - 20, to: to + 20 };
    /** @param {[TextRange, string]} token */
    const isNear = ([range]) => range[2] >= this.#lines.from && range[0] < this.#lines.to;
    view.operation(() => {
      for (const mark of this.#marks) mark.clear();
      // A line of data may hold more tokens than marks can bear.
      const tokens = analysis.tokens.filter(isNear).slice(0, 4000);
      const swatches = analysis.swatches.filter(isNear).slice(0, 500);
      this.#marks = [
        ...tokens.map(([range, kind]) =>
          view.markText(...ends(range), { className: `cm-${kind}`, inclusiveRight: kind === "comment" }),
        ),
        ...swatches.map(([range, colour]) => view.setBookmark(ends(range)[0], { widget: this.#swatch(range, colour) })),
      ];
    });
  }

  /**
   * @param {TextRange} range
   * @param {string} colour
   */
  #swatch(range, colour) {
    const latest = this.#latest;
    const onclick = () => this.analysis && latest === this.#latest && this.swatchClicked.send(range, colour);
    const swatch = make("span", { className: "swatch", title: "Pick another colour (Alt+C)", onclick });
    swatch.style.backgroundColor = colour;
    return swatch;
  }
}
