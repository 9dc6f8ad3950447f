/**
 * The studio's keys. Those of time are the ones of `shape show`. A binding with no help is a variant of another.
 * @param {object} parts
 * @param {import("./timeline/playhead.js").Playhead} parts.playhead
 * @param {import("./stage/viewport.js").Viewport} parts.viewport
 * @param {import("./stage/stage.js").Stage} parts.stage
 * @param {import("./stage/selection.js").Selection} parts.selection
 * @param {import("./stage/dragging.js").Dragging} parts.dragging
 * @param {import("./stage/trail.js").Trail} parts.trail
 * @param {import("./editor/editor.js").Editor} parts.editor
 * @param {import("./panels/export.js").Export} parts.exporter
 * @returns {Record<string, import("./panels/keys.js").Binding[]>}
 */
export function bindings({ playhead, viewport, stage, selection, dragging, trail, editor, exporter }) {
  /** @param {string} prefix */
  const arrows = (prefix) => ["←", "→", "↑", "↓"].map((arrow) => prefix + arrow);
  /**
   * @param {string} key
   * @param {number} length
   * @returns {Pair}
   */
  const along = (key, length) => [
    length * (Number(key.endsWith("→")) - Number(key.endsWith("←"))),
    length * (Number(key.endsWith("↓")) - Number(key.endsWith("↑"))),
  ];
  /** @param {string} key */
  const sign = (key) => (/[←↓,]$/.test(key) ? -1 : 1);
  return {
    Time: [
      [["Space"], "Play or pause", () => playhead.toggle()],
      [["←", "→", ",", "."], "A frame back or on", (key) => playhead.step(sign(key))],
      [["↓", "↑"], "A second back or on", (key) => playhead.step(sign(key) * playhead.fps)],
      [["Shift+←", "Shift+→"], "", (key) => playhead.step(sign(key) * playhead.fps)],
      [["Home", "0"], "The start", () => playhead.seekFrame(0)],
      [["End"], "The end", () => playhead.seekFrame(playhead.frames - 1)],
      [["I"], "Loop from here", () => playhead.setRange(playhead.frame, Math.max(playhead.frame, playhead.range.last))],
      [
        ["O"],
        "Loop up to here",
        () => playhead.setRange(Math.min(playhead.frame, playhead.range.first), playhead.frame),
      ],
      [["L"], "Repeat or not", () => playhead.set({ repeats: !playhead.repeats })],
      [["G"], "Onion skin", () => stage.toggleOnionSkin()],
      [["P"], "The chosen shape's path", () => trail.toggle()],
    ],
    Stage: [
      [["+", "=", "-"], "Zoom", (key) => viewport.zoomBy(key === "-" ? Math.SQRT1_2 : Math.SQRT2)],
      [["F"], "Fit", () => viewport.fit()],
      [["1"], "Actual size", () => viewport.showActualSize()],
      [["Ctrl+arrows"], "Pan"],
      [arrows("Ctrl+"), "", (key) => viewport.panBy(along(key, -60))],
      [["N", "Shift+N"], "Choose the next shape, or the last", (key) => selection.chooseNext(key === "N" ? 1 : -1)],
      [["Alt+arrows"], "Move it; with Shift, by 10"],
      [
        [...arrows("Alt+"), ...arrows("Alt+Shift+")],
        "",
        (key) => dragging.nudge(along(key, key.includes("Shift") ? 10 : 1)),
      ],
      [["Enter"], "Edit its line", () => selection.showSource(true)],
      [["Escape"], "Choose nothing", () => selection.clear()],
      [["X"], "Export", () => exporter.open()],
      [["Q"], "Leave for the gallery", () => location.assign("?gallery")],
    ],
    Source: [
      [["E"], "Into the editor; Escape leaves it", () => editor.view.focus()],
      [["Ctrl+S"], "Save", () => editor.file.save()],
      [["Ctrl+Z"], "Undo, a drag too", () => editor.view.undo()],
      [["Ctrl+Shift+Z"], "Redo", () => editor.view.redo()],
      [["Ctrl+Space"], "Complete"],
      [["Ctrl+."], "Fix this line's error"],
      [["Shift+Alt+F"], "Format"],
      [["Ctrl+/"], "Comment out"],
      [["Ctrl+F"], "Find"],
      [["Alt+↑", "Alt+↓"], "Step a number, or Alt-drag it"],
      [["Alt+C"], "Pick this colour anew"],
    ],
  };
}
