import { part, tell } from "../base/dom.js";
import { followDrag } from "../base/events.js";
import { clamp, Literal } from "../base/numbers.js";
import { Gesture } from "../script/gesture.js";

/**
 * How much each literal must grow for the shape to move as near to `by` as it can.
 * @param {Pair[]} moves
 * @param {Pair} by
 */
function solve(moves, [x, y]) {
  const [[a, b], [c, d] = [0, 0]] = moves;
  const determinant = a * d - b * c;
  if (determinant !== 0) return [(x * d - y * c) / determinant, (y * a - x * b) / determinant];
  return [(x * a + y * b) / (a * a + b * b) || 0, 0];
}

/** What a pointer does on the stage: it chooses a shape, moves it in the source, or pans. */
export class Dragging {
  #scene;
  #files;
  #playhead;
  #viewport;
  #selection;
  #reveal;
  /**
   * Keys come faster than pictures, so they go on from the last one's gesture.
   * @type {Promise<{ index?: number, mover: { move: (by: Pair) => void, gesture: Gesture } | null, total: Pair } | null>}
   */
  #nudging = Promise.resolve(null);

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../script/files.js").Files} files
   * @param {import("../timeline/playhead.js").Playhead} playhead
   * @param {import("./viewport.js").Viewport} viewport
   * @param {import("./selection.js").Selection} selection
   * @param {(place: Place) => Promise<void>} reveal
   */
  constructor(scene, files, playhead, viewport, selection, reveal) {
    this.#scene = scene;
    this.#files = files;
    this.#playhead = playhead;
    this.#viewport = viewport;
    this.#selection = selection;
    this.#reveal = reveal;
    // At another time, the same index is another shape.
    playhead.moved.on(() => {
      this.#nudging = this.#nudging.catch(() => null).then(() => null);
    });
    const stage = part("stage");
    stage.addEventListener("pointerdown", (press) => this.#press(press));
    stage.addEventListener("pointermove", (event) => {
      stage.classList.toggle("movable", Boolean(selection.shape?.handle) && selection.covers(viewport.pointAt(event)));
    });
  }

  /**
   * Moves the chosen shape by keyboard.
   * @param {Pair} by In the scene's units.
   */
  nudge(by) {
    const { handle, index } = this.#selection.shape ?? {};
    if (!handle) return tell("Only a shape whose place is a number in .position or .offset can be moved.");
    this.#nudging = this.#nudging
      .catch(() => null)
      .then(async (last) => {
        const goesOn = last && last.index === index && last.mover?.gesture.canGoOn;
        const { mover, total } = goesOn ? last : { mover: await this.#begin(handle, 1), total: [0, 0] };
        /** @type {Pair} */
        const sum = [total[0] + by[0], total[1] + by[1]];
        mover?.move(sum);
        mover?.gesture.end();
        return { index, mover, total: sum };
      });
  }

  /** @param {PointerEvent} press */
  #press(press) {
    if (press.button > 1) return;
    const selection = this.#selection;
    const [x, y] = this.#viewport.pointAt(press);
    const beneath = (press.altKey && selection.key) || undefined;
    const isChoosing = press.button === 0;
    if (isChoosing) this.#playhead.pause();
    const looking = isChoosing ? selection.look({ x, y, beneath }) : Promise.resolve(null);
    // The chosen shape can be taken anywhere in its box, even if it is hollow or lies under others.
    const held = isChoosing && selection.covers([x, y]) ? selection.shape?.handle : null;
    /** @type {Promise<{ move: (by: Pair) => void, gesture?: Gesture } | null> | undefined} */
    let dragging;
    const begin = async () => {
      const found = await looking.catch(() => null);
      const handle = held ?? found?.shape?.handle;
      if (!handle) return this.#beginPan();
      if (!held) selection.choose(found);
      return this.#begin(handle, this.#viewport.zoom);
    };
    followDrag(press, {
      move: async ([across, down], { shiftKey }) => {
        dragging ??= begin();
        const isAcross = Math.abs(across) > Math.abs(down);
        (await dragging)?.move([shiftKey && !isAcross ? 0 : across, shiftKey && isAcross ? 0 : down]);
      },
      end: async (how) => {
        if (how === "click" && isChoosing) return selection.choose(await looking);
        const gesture = (await dragging)?.gesture;
        if (how === "cancel") gesture?.cancel();
        await gesture?.end();
      },
    });
  }

  #beginPan() {
    let before = [0, 0];
    /** @param {Pair} by */
    const move = (by) => {
      this.#viewport.panBy([by[0] - before[0], by[1] - before[1]]);
      before = by;
    };
    return { move };
  }

  /**
   * @param {Handle} handle
   * @param {number} zoom How many of the lengths given to `move` make one of the scene's units.
   */
  async #begin({ path, axes }, zoom) {
    const file = await this.#files.open(path);
    const gesture = new Gesture(
      file,
      axes.map((axis) => axis.range),
    );
    if (!this.#scene.isUpToDate || axes.some((axis, index) => axis.text !== gesture.texts[index])) {
      tell("The picture is not of the script as it is now.");
      return null;
    }
    await this.#reveal({ path, ...axes[0] });
    const moves = axes.map((axis) => axis.move);
    /** @param {Pair} by */
    const move = ([x, y]) => {
      const growth = solve(moves, [x / zoom, y / zoom]);
      const texts = axes.map((axis, index) => {
        const literal = new Literal(axis.text);
        // As many decimals as keep it within two pixels of the pointer.
        const decimals = clamp(Math.ceil(Math.log10((Math.hypot(...axis.move) * zoom) / 4)), 0, 9);
        return literal.with(literal.value + growth[index] * (literal.unit === "ms" ? 1000 : 1), decimals);
      });
      gesture.set(texts);
    };
    return { move, gesture };
  }
}
