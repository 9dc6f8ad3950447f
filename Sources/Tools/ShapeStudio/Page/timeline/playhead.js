import { Signal } from "../base/events.js";
import { clamp } from "../base/numbers.js";

/** Where the scene is in time. While it plays it follows the wall clock, so a slow frame drops the next ones. */
export class Playhead {
  /** In seconds, for a scene that reads the clock and has no duration. */
  static #openLength = 10;

  moved = new Signal();
  /** Its length, range, speed or state has changed. */
  changed = new Signal();
  isPlaying = false;
  repeats = true;
  speed = 1;
  duration = 0;
  fps = 30;
  frames = 1;
  /**
   * The start and the end of what is played, in seconds, if that is not all.
   * @type {Pair | null}
   */
  #range = null;
  /** It may lie past the end, so that an edit which shortens the scene for a moment does not lose the place. */
  #position = 0;
  /** @type {boolean | null} */
  #loops = null;
  #tick = 0;

  get time() {
    return this.isPlaying ? this.timeOf(this.frame) : clamp(this.#position, 0, this.duration);
  }

  get frame() {
    return this.#frameAt(this.#position);
  }

  /** The first and the last frame that are played. */
  get range() {
    const [first, last] = this.#range?.map((time) => this.#frameAt(time)) ?? [0, this.frames - 1];
    return { first, last, isWhole: first === 0 && last === this.frames - 1 };
  }

  /**
   * As `shape render` has it: a scene that plays once ends on its duration.
   * @param {number} frame
   */
  timeOf(frame) {
    return !this.#loops && frame === this.frames - 1 ? this.duration : frame / this.fps;
  }

  /** @param {number} time */
  nearestFrame(time) {
    return clamp(Math.round(time * this.fps), 0, this.frames - 1);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} moves Whether it reads the clock.
   */
  follow(scene, moves) {
    const isOpen = scene.duration === 0 && moves;
    if (scene.loops !== this.#loops) this.repeats = this.#loops = scene.loops;
    this.duration = isOpen ? Playhead.#openLength : scene.duration;
    this.fps = scene.fps;
    this.frames = isOpen ? Math.ceil(this.duration * scene.fps) + Number(!scene.loops) : scene.frames;
    this.changed.send();
  }

  /** @param {number} time */
  seek(time) {
    this.pause();
    this.#position = Math.max(time, 0);
    this.moved.send();
  }

  /** @param {number} frame */
  seekFrame(frame) {
    this.seek(this.timeOf(clamp(frame, 0, this.frames - 1)));
  }

  /** @param {number} frames */
  step(frames) {
    this.seekFrame(this.frame + Math.round(frames));
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  setRange(first, last) {
    const isWhole = first <= 0 && last >= this.frames - 1;
    this.#range = isWhole ? null : [this.timeOf(Math.min(first, last)), this.timeOf(Math.max(first, last))];
    this.repeats ||= !isWhole;
    this.changed.send();
  }

  /** @param {Partial<Pick<Playhead, "speed" | "repeats">>} settings */
  set(settings) {
    Object.assign(this, settings);
    this.changed.send();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  play() {
    if (this.isPlaying || this.frames < 2) return;
    const { first, last } = this.range;
    if (this.frame < first || this.frame >= last) this.#position = this.timeOf(first);
    this.isPlaying = true;
    /** @type {number | null} */
    let before = null;
    /** @param {number} now */
    const tick = (now) => {
      this.#tick = requestAnimationFrame(tick);
      // Starting in the middle of a frame keeps the clock's jitter from repeating one and skipping the next.
      this.#advance(before === null ? Math.min(0.5 / this.fps, 1 / 120) : ((now - before) / 1000) * this.speed);
      before = now;
    };
    this.#tick = requestAnimationFrame(tick);
    this.changed.send();
    this.moved.send();
  }

  pause() {
    if (!this.isPlaying) return;
    cancelAnimationFrame(this.#tick);
    this.#position = this.time;
    this.isPlaying = false;
    this.changed.send();
  }

  /** @param {number} seconds */
  #advance(seconds) {
    const [shown, { first, last }] = [this.frame, this.range];
    const [start, end] = [first / this.fps, (last + 1) / this.fps];
    this.#position = Math.max(this.#position + seconds, start);
    if (this.#position >= end && !this.repeats) return this.seekFrame(last);
    this.#position = start + ((this.#position - start) % (end - start));
    if (this.frame !== shown) this.moved.send();
  }

  /** @param {number} time */
  #frameAt(time) {
    return time >= this.duration ? this.frames - 1 : clamp(Math.floor(time * this.fps + 1e-6), 0, this.frames - 1);
  }
}
