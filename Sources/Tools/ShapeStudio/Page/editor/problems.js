import { make, part } from "../base/dom.js";
import { afterRest } from "../base/events.js";
import { tidy } from "../base/numbers.js";
import { ends } from "../script/file.js";

/** @typedef {"load" | "frame" | "warnings" | "strip" | "analysis"} Finder */

/** Errors and warnings: in the text, in a list below it, and as a badge on the stage. */
export class Problems {
  static #most = 50;

  /** @type {Record<Finder, Problem[]>} */
  #found = { load: [], frame: [], warnings: [], strip: [], analysis: [] };
  /** @type {Problem[]} */
  #shown = [];
  /** @type {{ clear: () => void }[]} */
  #marks = [];
  /** Half a line is an error, and should not be called one while it is being typed. */
  #isTyping = false;
  #editor;
  #playhead;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("../script/files.js").Files} files
   * @param {import("../timeline/playhead.js").Playhead} playhead
   */
  constructor(editor, files, playhead) {
    this.#editor = editor;
    this.#playhead = playhead;
    const rest = afterRest(450, () => {
      this.#isTyping = false;
      this.#update();
    });
    files.edited.on((_, cause) => {
      // Their places and their fixes were for the old text.
      this.#found = { load: [], frame: [], warnings: [], strip: [], analysis: [] };
      this.#isTyping = cause === "typing";
      this.#update();
      rest();
    });
    editor.switched.on(() => this.#markText());
    editor.view.addKeyMap({ "Ctrl-.": () => this.#fixAtCursor(), "Cmd-.": () => this.#fixAtCursor() });
  }

  /**
   * @param {Finder} finder
   * @param {Problem[]} problems
   */
  set(finder, problems) {
    this.#found[finder] = problems;
    this.#update();
  }

  /** They were of a scene that has been replaced. */
  forgetFrames() {
    this.#found.warnings = [];
    this.set("strip", []);
  }

  /**
   * A frame warns of each thing once, and its errors last until a frame works.
   * @param {Problem[]} problems
   */
  takeFromFrame(problems) {
    this.#found.warnings.push(...problems.filter((problem) => problem.severity !== "error"));
    this.set(
      "frame",
      problems.filter((problem) => problem.severity === "error"),
    );
  }

  #update() {
    /** @type {Map<string, Problem>} */
    const byPlace = new Map();
    for (const problem of this.#isTyping ? [] : Object.values(this.#found).flat()) {
      const key =
        problem.place && problem.severity === "error"
          ? `${problem.place.path} ${problem.place.range}`
          : problem.message;
      if (!byPlace.has(key)) byPlace.set(key, problem);
    }
    const problems = [...byPlace.values()].slice(0, Problems.#most);
    part("stale").hidden = this.#isTyping || this.#found.load.length + this.#found.frame.length === 0;
    if (problems.length === this.#shown.length && problems.every((one, index) => one === this.#shown[index])) return;
    this.#shown = problems;
    part("problems").replaceChildren(...problems.map((problem) => this.#row(problem)));
    this.#markText();
  }

  /** @param {Problem} problem */
  #row({ severity, message, hint, place, time, notes }) {
    /**
     * @param {Place} to
     * @param {string} text
     */
    const link = (to, text) => make("button", { onclick: () => this.#editor.reveal(to, true) }, text);
    /** @param {Place} at */
    const name = (at) => `${at.path.split("/").pop()}:${at.range[0] + 1}`;
    return make(
      "li",
      { className: severity },
      place && link(place, name(place)),
      ` ${message} `,
      time !== null && make("button", { onclick: () => this.#playhead.seek(time) }, `at ${tidy(time, 3)} s`),
      hint && make("div", {}, hint),
      ...notes.map((note) => make("div", {}, `${note.message} `, link(note.place, name(note.place)))),
    );
  }

  #markText() {
    const { view, file } = this.#editor;
    view.operation(() => {
      for (const mark of this.#marks) mark.clear();
      this.#marks = this.#shown.flatMap(({ severity, message, hint, place, edits }) => {
        if (place?.path !== file.path || place.range[0] >= view.lineCount()) return [];
        const [from, to] = ends(place.range);
        if (from.ch === to.ch) from.ch = Math.max(0, from.ch - 1);
        const fix =
          edits.length > 0 &&
          make("button", { className: "fix", title: hint ?? "", onclick: () => this.#editor.apply(edits) }, "Fix");
        const remark = make("div", { className: `remark ${severity}` }, make("span", {}, message), fix);
        return [view.markText(from, to, { className: `wrong ${severity}` }), view.addLineWidget(from.line, remark)];
      });
    });
  }

  #fixAtCursor() {
    const { view, file } = this.#editor;
    const here = this.#shown.filter(
      ({ place }) => place?.path === file.path && place.range[0] === view.getCursor().line,
    );
    this.#editor.apply(here.find((problem) => problem.edits.length > 0)?.edits ?? []);
  }
}
