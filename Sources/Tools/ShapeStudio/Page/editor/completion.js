import { make, part } from "../base/dom.js";
import { ask } from "../base/server.js";
import { ends } from "../script/file.js";

/**
 * Offers the server's suggestions while a word is typed, and on Ctrl+Space.
 * @param {import("./editor.js").Editor} editor
 */
export function connectCompletion(editor) {
  const { view } = editor;
  const help = part("suggestion-help");

  /** @param {Suggestion} item */
  function hint(item) {
    const [from] = ends(item.range);
    /** @param {HTMLElement} row */
    const render = (row) => row.append(make("span", {}, item.label), make("small", {}, item.kind));
    // Up to the cursor, which may have gone on since the list was made.
    const apply = () => view.replaceRange(item.text, from, view.getCursor(), "complete");
    return { text: item.text, from, hint: apply, render, item };
  }

  /** @returns {Promise<CodeMirror.Hints | null>} */
  async function suggest() {
    const [{ line, ch }, { text }] = [view.getCursor(), editor.file];
    const { typed, items } = await ask("complete", { ...editor.source, line, ch });
    /** @param {Suggestion} item */
    const rank = (item) =>
      item.label.toLowerCase() === typed ? 0 : item.label.toLowerCase().startsWith(typed) ? 1 : 2;
    const list = items
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 150)
      .map(hint);
    if (!list.length || text !== editor.file.text) return null;
    const hints = { list, from: list[0].from, to: view.getCursor() };
    CodeMirror.on(hints, "select", (/** @type {unknown} */ chosen, /** @type {Element} */ row) => {
      const { detail = null, summary = null } = list.find((one) => one === chosen)?.item ?? {};
      help.replaceChildren(make("code", {}, detail), make("span", {}, summary));
      help.hidden = !detail && !summary;
      const { right = 0, top = 0 } = row.parentElement?.getBoundingClientRect() ?? {};
      Object.assign(help.style, { left: `${right + 4}px`, top: `${top}px` });
    });
    return hints;
  }

  /**
   * A word that is already whole wants a new line.
   * @param {CodeMirror.Editor} _
   * @param {CodeMirror.CompletionHandle} menu
   */
  function pickOrBreakLine(_, menu) {
    const before = editor.file.text;
    menu.pick();
    if (editor.file.doc.getValue() === before) view.execCommand("newlineAndIndent");
  }

  const show = () => view.showHint({ hint: suggest, completeSingle: false, extraKeys: { Enter: pickOrBreakLine } });
  view.addKeyMap({ "Ctrl-Space": show });
  view.on("inputRead", (_, change) => {
    if (!view.state.completionActive && change.origin === "+input" && /[\p{L}._]$/u.test(change.text.join("\n")))
      show();
  });
  view.on("endCompletion", () => {
    help.hidden = true;
  });
}
