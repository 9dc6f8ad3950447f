import { button, find, make, paint, part, setBox } from "../base/dom.js";
import { Pump, Signal } from "../base/events.js";
import { askForPicture } from "../base/server.js";

/** Shows the renderer's pixels for the part of the scene that is in view. An error leaves the last picture. */
export class Stage {
  /** How many frames of onion skin there are on each side, and how many seconds apart. */
  static #ghosts = { count: 3, seconds: 0.1 };

  /** @type {Signal<[PictureOperations["frame"][1] & { problems: Problem[] }, Focus | null]>} */
  drawn = new Signal();
  /**
   * What to find in each frame.
   * @type {Focus | null}
   */
  focus = null;
  #scene;
  #playhead;
  #viewport;
  #picture = find("picture", HTMLCanvasElement);
  #skin = find("skin", HTMLCanvasElement);
  #onion = button("onion", () => this.toggleOnionSkin());
  /**
   * What the picture shows, in the scene's units.
   * @type {Box | null}
   */
  #shown = null;
  #pump = new Pump((isLatest) => this.#draw(isLatest).catch((error) => this.#scene.recover(error)));

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../timeline/playhead.js").Playhead} playhead
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(scene, playhead, viewport) {
    this.#scene = scene;
    this.#playhead = playhead;
    this.#viewport = viewport;
    scene.loaded.on(() => this.redraw());
    playhead.moved.on(() => this.#pump.request({ waits: playhead.isPlaying }));
    playhead.changed.on(() => this.#showsSkin && this.redraw());
    viewport.changed.on(() => {
      this.#place();
      this.redraw();
    });
  }

  /** Whether a newer picture than the one under way is wanted. */
  get isBehind() {
    return this.#pump.isWanted;
  }

  redraw() {
    this.#pump.request();
  }

  toggleOnionSkin() {
    this.#onion.ariaPressed = String(this.#onion.ariaPressed !== "true");
    this.redraw();
  }

  get #showsSkin() {
    return this.#onion.ariaPressed === "true" && !this.#playhead.isPlaying;
  }

  /** Until new pixels come, the old ones are stretched. */
  #place() {
    const visible = this.#scene.current && this.#viewport.visible;
    setBox(part("paper"), visible ? this.#viewport.place(visible.box) : [0, 0, 0, 0]);
    if (!this.#shown) return;
    for (const canvas of [this.#picture, this.#skin]) setBox(canvas, this.#viewport.place(this.#shown));
  }

  /** @param {() => boolean} isLatest */
  async #draw(isLatest) {
    // What was asked for in one go is drawn once.
    await null;
    const [scene, visible, { time }, focus] = [this.#scene.current, this.#viewport.visible, this.#playhead, this.focus];
    if (!scene || !visible) return;
    const busy = setTimeout(() => part("stage").classList.add("busy"), 300);
    const answer = await askForPicture("frame", { ...visible.region, scene: scene.id, time, focus }).finally(() => {
      clearTimeout(busy);
      if (isLatest()) part("stage").classList.remove("busy");
    });
    if (!isLatest()) return;
    if (answer.image) {
      paint(this.#picture, answer.image);
      Object.assign(this.#picture.dataset, { scene: scene.id, time });
      this.#skin.hidden = true;
      if (String(visible.box) !== String(this.#shown)) {
        this.#shown = visible.box;
        this.#place();
      }
    }
    this.drawn.send(answer, focus);
    if (answer.image && this.#showsSkin) await this.#drawSkin(scene, visible.region, isLatest);
  }

  /**
   * @param {Scene} scene
   * @param {Region} region
   * @param {() => boolean} isLatest
   */
  async #drawSkin(scene, region, isLatest) {
    const { count, seconds } = Stage.#ghosts;
    const { frame, frames, fps } = this.#playhead;
    const apart = Math.max(1, Math.round(seconds * fps));
    const context = Object.assign(this.#skin, { width: region.width, height: region.height }).getContext("2d");
    for (let distance = count; distance > 0; distance--) {
      for (const other of [frame - distance * apart, frame + distance * apart]) {
        if (!scene.loops && (other < 0 || other >= frames)) continue;
        const time = this.#playhead.timeOf(((other % frames) + frames) % frames);
        const { image } = await askForPicture("frame", { ...region, scene: scene.id, time, isGhost: true });
        if (!isLatest() || this.#pump.isWanted || !context) return;
        context.globalAlpha = 0.3 / distance;
        if (image) context.drawImage(paint(make("canvas"), image), 0, 0);
      }
    }
    this.#skin.hidden = false;
  }
}
