import { button, find } from "../base/dom.js";
import { afterRest, Pump } from "../base/events.js";
import { ask } from "../base/server.js";

/** The path through time of the chosen shape. Its dots are evenly spaced in time, so they show the speed. */
export class Trail {
  /** @type {(Pair | null)[]} */
  #points = [];
  /** What the points are of. */
  #subject = "";
  #toggle = button("trail", () => this.toggle());
  #scene;
  #playhead;
  #viewport;
  #selection;
  #pump = new Pump((isLatest) => this.#find(isLatest).catch((error) => this.#scene.recover(error)));
  #findSoon = afterRest(60, () => this.#pump.request());

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../timeline/playhead.js").Playhead} playhead
   * @param {import("./viewport.js").Viewport} viewport
   * @param {import("./selection.js").Selection} selection
   */
  constructor(scene, playhead, viewport, selection) {
    this.#scene = scene;
    this.#playhead = playhead;
    this.#viewport = viewport;
    this.#selection = selection;
    selection.changed.on(() => this.#update());
    viewport.changed.on(() => this.#show());
  }

  toggle() {
    this.#toggle.ariaPressed = String(this.#toggle.ariaPressed !== "true");
    this.#update();
  }

  #update() {
    const isWanted = this.#toggle.ariaPressed === "true" && this.#selection.key && this.#playhead.frames > 1;
    const subject = isWanted ? `${this.#scene.current?.id} ${this.#selection.key}` : "";
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#points = [];
    this.#show();
    this.#findSoon();
  }

  /** @param {() => boolean} isLatest */
  async #find(isLatest) {
    const [scene, key, subject] = [this.#scene.current, this.#selection.key, this.#subject];
    if (!scene || !key || !subject) return;
    const end = this.#playhead.timeOf(this.#playhead.frames - 1);
    const { points } = await ask("trail", { scene: scene.id, key, end });
    if (!isLatest() || subject !== this.#subject) return;
    this.#points = points;
    this.#show();
  }

  #show() {
    const places = this.#points.map((point) => point && this.#viewport.place([...point, 0, 0]).slice(0, 2));
    const line = places.map((place, index) => (place ? `${places[index - 1] ? "L" : "M"}${place}` : ""));
    const dots = places.map((place, index) => (place && index % 6 === 0 ? `M${place}h0` : ""));
    find("trail-line", SVGPathElement).setAttribute("d", line.join(""));
    find("trail-dots", SVGPathElement).setAttribute("d", dots.join(""));
  }
}
