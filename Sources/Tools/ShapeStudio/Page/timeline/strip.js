import { make, paintThumbnail, part } from "../base/dom.js";
import { afterRest, Pump, Signal } from "../base/events.js";
import { clamp } from "../base/numbers.js";
import { askForPicture } from "../base/server.js";

/** The thumbnails along the track. Drawing them also finds the segments, and errors at other times. */
export class Strip {
  /** @type {Signal<[Segment[], Problem[]]>} */
  surveyed = new Signal();
  #strip = part("strip");
  #scene;
  #playhead;
  #pump = new Pump((isLatest) => this.#draw(isLatest).catch((error) => this.#scene.recover(error)));

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("./playhead.js").Playhead} playhead
   */
  constructor(scene, playhead) {
    this.#scene = scene;
    this.#playhead = playhead;
    const draw = afterRest(250, () => this.#pump.request());
    scene.loaded.on(draw);
    new ResizeObserver(draw).observe(this.#strip);
  }

  /** @param {() => boolean} isLatest */
  async #draw(isLatest) {
    const [scene, { clientWidth, clientHeight }] = [this.#scene.current, this.#strip];
    if (!scene) return;
    if (!clientWidth) return this.surveyed.send([], []);
    const count = Math.ceil(clientWidth / (clientHeight * clamp(scene.width / scene.height, 1, 2.5)));
    const [width, height] = [clientWidth / count, clientHeight].map((side) => clamp(side * devicePixelRatio, 1, 2048));
    while (this.#strip.children.length > count) this.#strip.lastChild?.remove();
    while (this.#strip.children.length < count) this.#strip.append(make("canvas"));
    /** @type {Map<string, Segment>} */
    const segments = new Map();
    /** @type {Problem[]} */
    let errors = [];
    for (const [index, canvas] of this.#strip.querySelectorAll("canvas").entries()) {
      const time = this.#playhead.timeOf(Math.floor(((index + 0.5) / count) * this.#playhead.frames));
      const answer = await askForPicture("thumbnail", { scene: scene.id, time, width, height });
      if (!isLatest() || scene !== this.#scene.current) return;
      canvas.classList.toggle("failed", !answer.image);
      if (answer.image) paintThumbnail(canvas, answer.image);
      for (const segment of answer.segments ?? [])
        segments.set(`${segment.place.range} ${segment.start.toFixed(4)}`, segment);
      if (!errors.length) errors = answer.problems;
      // Every frame would fail alike, and an endless one slowly.
      if (answer.problems.some((problem) => problem.time === null)) break;
    }
    this.surveyed.send([...segments.values()], errors);
  }
}
