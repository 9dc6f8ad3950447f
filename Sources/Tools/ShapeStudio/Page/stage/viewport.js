import { button, part, setText } from "../base/dom.js";
import { Signal } from "../base/events.js";
import { clamp } from "../base/numbers.js";

/** Where the scene lies on the stage. Lengths are CSS pixels from the stage's top left, unless they say otherwise. */
export class Viewport {
  static #margin = 28;

  changed = new Signal();
  zoom = 1;
  /** @type {Pair} */
  #origin = [0, 0];
  /** @type {Pair} */
  #size = [1, 1];
  /** @type {Pair} */
  #room = [1, 1];
  #isFitted = true;
  #stage = part("stage");

  constructor() {
    button("zoom-in", () => this.zoomBy(Math.SQRT2));
    button("zoom-out", () => this.zoomBy(Math.SQRT1_2));
    button("zoom", () => this.showActualSize());
    button("fit", () => this.fit());
    this.#stage.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = [contentRect.width, contentRect.height];
      this.#update();
    }).observe(this.#stage);
    this.#followDensity();
  }

  /** @param {Scene} scene */
  follow({ width, height }) {
    if (width === this.#size[0] && height === this.#size[1]) return;
    this.#size = [width, height];
    this.#update();
  }

  fit() {
    this.#isFitted = true;
    this.#update();
  }

  showActualSize() {
    this.#isFitted = false;
    this.#center(1);
    this.#update();
  }

  /**
   * @param {number} factor
   * @param {Pair} around
   */
  zoomBy(factor, [x, y] = [this.#room[0] / 2, this.#room[1] / 2]) {
    const side = Math.max(...this.#size);
    const change =
      clamp(this.zoom * factor, Math.min(16 / side, this.zoom), Math.max(1e7 / side, this.zoom)) / this.zoom;
    this.zoom *= change;
    this.panBy([(this.#origin[0] - x) * (change - 1), (this.#origin[1] - y) * (change - 1)]);
  }

  /** @param {Pair} by */
  panBy([x, y]) {
    this.#isFitted = false;
    this.#origin = [this.#origin[0] + x, this.#origin[1] + y];
    this.#update();
  }

  /**
   * In the scene's units.
   * @param {MouseEvent} event
   * @returns {Pair}
   */
  pointAt(event) {
    const [x, y] = this.#offsetOf(event);
    return [(x - this.#origin[0]) / this.zoom, (y - this.#origin[1]) / this.zoom];
  }

  /**
   * @param {Box} box In the scene's units.
   * @returns {Box}
   */
  place([x, y, width, height]) {
    const [left, top] = this.#origin.map((side) => Math.round(side * devicePixelRatio) / devicePixelRatio);
    const [across, down] = this.#fullSize.map((pixels, axis) => pixels / devicePixelRatio / this.#size[axis]);
    return [left + x * across, top + y * down, width * across, height * down];
  }

  /**
   * The part of the scene that shows, in the device's pixels and in the scene's units. Null if none does.
   * @returns {{ region: Region, box: Box } | null}
   */
  get visible() {
    const [fullWidth, fullHeight] = this.#fullSize;
    const [[left, width], [top, height]] = [fullWidth, fullHeight].map((full, axis) => {
      const origin = Math.round(this.#origin[axis] * devicePixelRatio);
      const start = Math.max(-origin, 0);
      return [start, Math.min(full, Math.ceil(this.#room[axis] * devicePixelRatio) - origin) - start];
    });
    if (!(width > 0 && height > 0)) return null;
    const [across, down] = [this.#size[0] / fullWidth, this.#size[1] / fullHeight];
    return {
      region: { left, top, width, height, fullWidth, fullHeight },
      box: [left * across, top * down, width * across, height * down],
    };
  }

  get #fullSize() {
    return this.#size.map((side) => Math.max(1, Math.round(side * this.zoom * devicePixelRatio)));
  }

  /** @param {number} zoom */
  #center(zoom) {
    this.zoom = zoom;
    this.#origin = [(this.#room[0] - this.#size[0] * zoom) / 2, (this.#room[1] - this.#size[1] * zoom) / 2];
  }

  #update() {
    const fitting = this.#room.map((side, axis) => Math.max(side - 2 * Viewport.#margin, 16) / this.#size[axis]);
    if (this.#isFitted) this.#center(Math.min(...fitting));
    setText(part("zoom"), `${Number((this.zoom * 100).toPrecision(this.zoom < 1 ? 2 : 3))}%`);
    part("fit").ariaPressed = String(this.#isFitted);
    this.changed.send();
  }

  /**
   * @param {MouseEvent} event
   * @returns {Pair}
   */
  #offsetOf(event) {
    const { left, top } = this.#stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /**
   * A pinch comes as a wheel with Control.
   * @param {WheelEvent} event
   */
  #turnWheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
    if (!event.ctrlKey && !event.metaKey) return this.panBy([-event.deltaX * unit, -event.deltaY * unit]);
    this.zoomBy(2 ** clamp((-event.deltaY * unit) / 70, -0.5, 0.5), this.#offsetOf(event));
  }

  /** It changes when the window goes to another screen. */
  #followDensity() {
    const update = () => {
      this.#update();
      this.#followDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", update, { once: true });
  }
}
