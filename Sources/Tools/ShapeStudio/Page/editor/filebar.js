import { button, make, part } from "../base/dom.js";

/**
 * A tab for each open file, the save button, and what to do when a file and its text part ways.
 * @param {import("./editor.js").Editor} editor
 * @param {import("../script/files.js").Files} files
 */
export function connectFileBar(editor, files) {
  const save = button("save", () => editor.file.save());
  let shown = "";

  function update() {
    const state = JSON.stringify([
      files.isConnected,
      editor.file.path,
      files.all.map((file) => [file.isSaved, file.version, file.trouble]),
    ]);
    if (state === shown) return;
    shown = state;
    const tabs = files.all.map((file) =>
      make(
        "button",
        { title: file.path, ariaPressed: String(file === editor.file), onclick: () => editor.show(file) },
        file.path.split("/").pop() ?? "",
        !file.isSaved && make("span", { className: "unsaved", role: "img", ariaLabel: "unsaved" }),
      ),
    );
    part("files").replaceChildren(...tabs);
    save.disabled = editor.file.isSaved;
    const stopped = make(
      "p",
      {},
      "The studio has stopped, so nothing can be saved. Copy any edits that you want to keep.",
    );
    part("notices").replaceChildren(...(files.isConnected ? files.all.flatMap(notice) : [stopped]));
  }

  for (const signal of [files.edited, files.synced, editor.switched]) signal.on(update);
  update();
}

/** @param {import("../script/file.js").OpenFile} file */
function notice(file) {
  if (file.trouble) return [make("p", {}, file.trouble)];
  if (!file.conflict) return [];
  const isRemoved = file.conflict.text === null;
  return [
    make(
      "p",
      {},
      make(
        "span",
        {},
        `${file.path} ${isRemoved ? "was removed from the disk." : "has changed on disk, and has unsaved edits here."}`,
      ),
      !isRemoved && make("button", { onclick: () => file.takeTheirs() }, "Use the disk's"),
      make("button", { onclick: () => file.keepMine() }, isRemoved ? "Save it again" : "Save mine over it"),
    ),
  ];
}
