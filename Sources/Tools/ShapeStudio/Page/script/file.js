import { Signal } from "../base/events.js";
import { ask, Refusal } from "../base/server.js";

/** @typedef {"typing" | "gesture" | "history" | "outside"} Cause */

/**
 * @param {TextRange} range
 * @returns {[CodeMirror.Position, CodeMirror.Position]}
 */
export function ends([line, ch, endLine, endCh]) {
  return [CodeMirror.Pos(line, ch), CodeMirror.Pos(endLine, endCh)];
}

/** A script that is open in the editor. Its unsaved edits and changes on disk never overwrite each other. */
export class OpenFile {
  /** @type {Signal<[Cause]>} */
  edited = new Signal();
  /** It was saved, or its file has changed. */
  synced = new Signal();
  /**
   * What is on disk, when that could not be taken over. A null text means that the file was removed.
   * @type {{ text: string | null, version: string | null } | null}
   */
  conflict = null;
  /**
   * Why its file cannot be read now.
   * @type {string | null}
   */
  trouble = null;
  /** Undoing or redoing a saved gesture, from one of these to another, saves too. */
  gestureTexts = new Set(/** @type {string[]} */ ([]));
  #savedText;
  /**
   * What is on its way to the disk.
   * @type {string | null}
   */
  #sentText = null;
  /** @type {string | null} */
  #version;
  #queue = Promise.resolve();
  /** How often the text on disk has replaced the editor's. */
  #takeovers = 0;

  /**
   * @param {string} path
   * @param {string} text
   * @param {string | null} version
   */
  constructor(path, text, version) {
    this.path = path;
    this.text = this.#savedText = text;
    this.#version = version;
    this.doc = new CodeMirror.Doc(text, "shape");
    CodeMirror.on(this.doc, "change", (_, change) => {
      this.noteEdit(change.origin === "undo" || change.origin === "redo" ? "history" : "typing");
    });
  }

  get isSaved() {
    return this.text === (this.#sentText ?? this.#savedText) && !this.conflict;
  }

  /** The one that was last seen on disk. */
  get version() {
    return this.trouble ? "unreadable" : this.conflict ? this.conflict.version : this.#version;
  }

  /**
   * Changes the text as one step, for a cause other than typing.
   * @param {Cause} cause
   * @param {() => void} change
   */
  edit(cause, change) {
    const apply = () => {
      change();
      this.noteEdit(cause);
    };
    const editor = this.doc.getEditor();
    if (editor) editor.operation(apply);
    else apply();
  }

  /** @param {Cause} cause */
  noteEdit(cause) {
    const [text, wasSaved] = [this.doc.getValue(), this.isSaved];
    if (text === this.text) return;
    const undoesGesture = cause === "history" && this.gestureTexts.has(text) && this.gestureTexts.has(this.text);
    this.text = text;
    if (undoesGesture && wasSaved) this.save();
    this.edited.send(cause);
  }

  save() {
    const [text, takeovers] = [this.text, this.#takeovers];
    this.#sentText = text;
    return this.#inTurn(async () => {
      try {
        // An outside change that came while this waited its turn is newer than its text.
        if (takeovers !== this.#takeovers) return;
        const { version } = await ask("save", { path: this.path, text, version: this.#version });
        this.#agree(text, version);
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 409)) throw error;
        await this.#read();
      } finally {
        if (this.#sentText === text) this.#sentText = null;
      }
    });
  }

  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** Undo brings back the edits that this drops. */
  takeTheirs() {
    if (this.conflict?.text != null) this.#take(this.conflict.text, this.conflict.version);
  }

  keepMine() {
    this.#version = this.version;
    return this.save();
  }

  /**
   * Otherwise a save of our own could be taken for an outside change.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work).finally(() => this.synced.send());
    this.#queue = done.catch(() => {});
    // A caller that does not wait for it still lets the page report a failure.
    return done.then(() => {});
  }

  async #read() {
    try {
      const { text, version } = await ask("read", { path: this.path });
      this.trouble = null;
      if (text !== null && (text === this.text || text === this.#savedText)) {
        this.#agree(text, version);
      } else if (text !== null && this.text === this.#savedText) {
        this.#take(text, version);
      } else {
        this.conflict = { text, version };
      }
    } catch (error) {
      if (!(error instanceof Refusal) || error.status === 0) throw error;
      this.trouble = error.message;
    }
  }

  /**
   * Replaces only what differs, so that the cursor and the scrolling stay.
   * @param {string} text
   * @param {string | null} version
   */
  #take(text, version) {
    const old = this.text;
    const shared = Math.min(old.length, text.length);
    let [start, kept] = [0, 0];
    while (start < shared && old[start] === text[start]) start++;
    while (start + kept < shared && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const [from, to] = [this.doc.posFromIndex(start), this.doc.posFromIndex(old.length - kept)];
    this.#takeovers++;
    this.#agree(text, version);
    this.edit("outside", () => this.doc.replaceRange(text.slice(start, text.length - kept), from, to, "outside"));
    this.synced.send();
  }

  /**
   * @param {string} text
   * @param {string | null} version
   */
  #agree(text, version) {
    this.#savedText = text;
    this.#version = version;
    this.conflict = null;
  }
}
