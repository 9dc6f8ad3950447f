import { find, make, part, setText } from "../base/dom.js";
import { Signal } from "../base/events.js";
import { ask } from "../base/server.js";

/** The shape that was clicked, or all that the cursor's line draws, with their boxes on the stage. */
export class Selection {
  changed = new Signal();
  /**
   * Null in a frame that lacks it.
   * @type {Shape | null}
   */
  shape = null;
  /** @type {Box[]} */
  #boxes = [];
  #shownCalls = "";
  #scene;
  #playhead;
  #stage;
  #viewport;
  #reveal;

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../timeline/playhead.js").Playhead} playhead
   * @param {import("./stage.js").Stage} stage
   * @param {import("./viewport.js").Viewport} viewport
   * @param {(place: Place, takesFocus?: boolean) => void} reveal
   */
  constructor(scene, playhead, stage, viewport, reveal) {
    this.#scene = scene;
    this.#playhead = playhead;
    this.#stage = stage;
    this.#viewport = viewport;
    this.#reveal = reveal;
    viewport.changed.on(() => this.#showBoxes());
    stage.drawn.on(({ found }, focus) => {
      if (!found || focus !== stage.focus) return;
      if (found.shape && focus && "index" in focus && scene.isUpToDate && !stage.isBehind)
        stage.focus = { key: found.shape.key };
      this.#show(found);
    });
  }

  /** It stays while the shape is out of the frame. */
  get key() {
    const focus = this.#stage.focus;
    return focus && "key" in focus ? focus.key : null;
  }

  clear() {
    this.#stage.focus = null;
    this.#show({ boxes: [], shape: null });
  }

  /**
   * A key is made of places in the text, so after a gesture the shape is found by its place in the order of drawing.
   * @param {import("../script/file.js").Cause} cause
   */
  followEdit(cause) {
    if (cause === "gesture" && this.shape) this.#stage.focus = { index: this.shape.index };
    else if (cause !== "gesture") this.clear();
  }

  /** @param {LineFocus} line */
  outline(line) {
    this.#stage.focus = line;
    this.#stage.redraw();
  }

  /** @param {Focus} focus */
  async look(focus) {
    const scene = this.#scene.current;
    if (!scene) return null;
    return (await ask("inspect", { scene: scene.id, time: this.#playhead.time, focus })).found;
  }

  /** @param {Found | null} found */
  choose(found) {
    if (!found?.shape) return this.clear();
    this.#stage.focus = { key: found.shape.key };
    this.#show(found);
    this.showSource();
  }

  /** @param {number} step */
  async chooseNext(step) {
    this.#playhead.pause();
    this.choose(await this.look({ index: (this.shape?.index ?? (step > 0 ? -1 : 0)) + step }));
  }

  showSource(takesFocus = false) {
    const place = this.shape?.calls[0];
    if (place) this.#reveal(place, takesFocus);
  }

  /**
   * Whether a point is in the box of the chosen shape.
   * @param {Pair} point
   */
  covers([x, y]) {
    const [left, top, width, height] = this.#boxes[0] ?? [];
    return this.shape !== null && x >= left && x <= left + width && y >= top && y <= top + height;
  }

  /** @param {Found} found */
  #show({ boxes, shape }) {
    this.#boxes = boxes;
    this.shape = shape;
    this.#showBoxes();
    this.#showCalls(shape?.calls ?? []);
    this.changed.send();
  }

  #showBoxes() {
    const outlines = this.#boxes.map((box) => {
      const [x, y, width, height] = this.#viewport.place(box);
      return `M${x - 2} ${y - 2}h${width + 4}v${height + 4}h${-width - 4}z`;
    });
    const path = find("boxes", SVGPathElement);
    path.setAttribute("d", outlines.join(""));
    path.classList.toggle("chosen", this.shape !== null);
  }

  /** @param {Place[]} calls */
  #showCalls(calls) {
    const hints = [" · no plain numbers place it", " · drags one way; the other is computed", " · drag to move"];
    const size = this.shape ? this.#boxes[0].slice(2).map(Math.round).join(" × ") : "";
    setText(part("selection-size"), size + (this.shape ? hints[this.shape.handle?.axes.length ?? 0] : ""));
    part("selection-tip").hidden = this.shape !== null;
    if (JSON.stringify(calls) === this.#shownCalls) return;
    this.#shownCalls = JSON.stringify(calls);
    const steps = calls.map((place) => {
      const file = place.path === this.#scene.path ? "" : `${place.path.split("/").pop()}:`;
      const title = `${place.path}, line ${place.range[0] + 1}`;
      const onclick = () => this.#reveal(place);
      return make("button", { title, onclick }, place.text, make("small", {}, `${file}${place.range[0] + 1}`));
    });
    part("calls").replaceChildren(...steps);
  }
}
