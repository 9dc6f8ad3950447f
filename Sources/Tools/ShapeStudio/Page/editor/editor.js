import { button, part } from "../base/dom.js";
import { Signal } from "../base/events.js";
import { ask } from "../base/server.js";
import { ends } from "../script/file.js";
import "./mode.js";

/** The text of the open files, one at a time. */
export class Editor {
  /** Another file shows. */
  switched = new Signal();
  /**
   * The user has put the cursor on a line, without typing.
   * @type {Signal<[LineFocus]>}
   */
  pointed = new Signal();
  #files;
  #isRevealing = false;
  /** @type {CodeMirror.TextMarker | undefined} */
  #revealed;

  /** @param {import("../script/files.js").Files} files */
  constructor(files) {
    this.#files = files;
    this.file = files.all[0];
    this.view = CodeMirror(part("text"), {
      value: this.file.doc,
      theme: "shape",
      indentUnit: 4,
      lineNumbers: true,
      lineWrapping: true,
      // The list of problems may open over the last lines.
      cursorScrollMargin: 90,
      matchBrackets: true,
      autoCloseBrackets: '()[]{}""',
      styleActiveLine: true,
      screenReaderLabel: "The script. Escape leaves the editor.",
      extraKeys: {
        Tab: (view) => view.execCommand(view.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        "Ctrl-/": "toggleComment",
        "Cmd-/": "toggleComment",
        "Shift-Alt-F": () => void this.format(),
        Esc: () => part("stage").focus(),
      },
    });
    this.#followCursor();
    this.#indentWrappedLines();
    button("format", () => this.format());
    new ResizeObserver(() => {
      this.view.refresh();
      if (this.view.hasFocus()) this.view.scrollIntoView(null, 4);
    }).observe(part("text"));
  }

  /** For the server to work on. */
  get source() {
    return { path: this.file.path, texts: this.#files.texts };
  }

  /** @param {import("../script/file.js").OpenFile} file */
  show(file) {
    if (file === this.file) return;
    this.file = file;
    this.view.swapDoc(file.doc);
    this.switched.send();
  }

  /** @param {Place} place */
  async reveal(place, takesFocus = false) {
    const file = await this.#files.open(place.path);
    const [from, to] = ends(place.range);
    this.#isRevealing = true;
    this.show(file);
    this.view.setCursor(from);
    this.view.scrollIntoView(null, 80);
    if (takesFocus) this.view.focus();
    this.#isRevealing = false;
    this.#revealed?.clear();
    this.#revealed = file.doc.markText(from, to, { className: "revealed" });
  }

  /**
   * Each file's edits are one step of undo.
   * @param {Edit[]} edits
   */
  async apply(edits) {
    for (const path of new Set(edits.map((edit) => edit.path))) {
      const file = await this.#files.open(path);
      const own = edits.filter((edit) => edit.path === path);
      own.sort((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1]).reverse();
      this.show(file);
      file.edit("typing", () => {
        for (const edit of own) file.doc.replaceRange(edit.text, ...ends(edit.range), "edit");
      });
    }
  }

  async format() {
    const { file } = this;
    const before = file.text;
    const { edits } = await ask("format", this.source);
    if (file.text === before) await this.apply(edits);
  }

  #indentWrappedLines() {
    this.view.on("renderLine", (_, line, element) => {
      const columns = Math.min(CodeMirror.countColumn(line.text, null, 4), 24) + 4;
      Object.assign(element.style, { textIndent: `-${columns}ch`, paddingLeft: `calc(${columns}ch + 4px)` });
    });
    this.view.refresh();
  }

  #followCursor() {
    let text = this.file.text;
    this.view.on("cursorActivity", () => {
      const isEdit = text !== this.file.text;
      text = this.file.text;
      if (this.#isRevealing || isEdit) return;
      this.#revealed?.clear();
      this.pointed.send({ path: this.file.path, line: this.view.getCursor().line });
    });
    this.switched.on(() => {
      text = this.file.text;
    });
  }
}
