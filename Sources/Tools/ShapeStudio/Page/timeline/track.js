import { make, part } from "../base/dom.js";
import { followDrag } from "../base/events.js";
import { clamp, roundStep, tidy } from "../base/numbers.js";

/** The scrubber, with its ruler, its loop range, and the script's markers and segments. */
export class Track {
  static #mostRows = 3;

  #playhead;
  #reveal;
  #track = part("track");
  #width = 1;

  /**
   * @param {import("./playhead.js").Playhead} playhead
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {(place: Place) => void} reveal
   */
  constructor(playhead, scene, reveal) {
    this.#playhead = playhead;
    this.#reveal = reveal;
    const scrubber = part("scrubber");
    scrubber.addEventListener("pointerdown", (press) => {
      if (press.button !== 0) return;
      playhead.seekFrame(this.#frameAt(press));
      followDrag(press, { move: (_, event) => playhead.seekFrame(this.#frameAt(event)) });
    });
    this.#connectHandle("range-start", (frame, { last }) => playhead.setRange(Math.min(frame, last), last));
    this.#connectHandle("range-end", (frame, { first }) => playhead.setRange(first, Math.max(frame, first)));
    const layOut = () => {
      this.#showRuler();
      this.#showRange();
      this.#showNeedle();
    };
    playhead.moved.on(() => this.#showNeedle());
    playhead.changed.on(layOut);
    scene.loaded.on(() => this.#showMarkers(scene.current?.markers ?? []));
    new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width || 1;
      layOut();
    }).observe(this.#track);
  }

  /** @param {Segment[]} segments */
  showSegments(segments) {
    const playhead = this.#playhead;
    /** @type {number[]} The time at which each row is free. */
    const rows = [];
    const bars = segments
      .filter(({ start, end }) => end > Math.max(start, 0) && start < playhead.duration)
      .sort((a, b) => a.depth - b.depth || a.start - b.start)
      .flatMap(({ start, end, place, title }) => {
        const free = rows.findIndex((time) => time <= start + 1e-9);
        const row = free < 0 ? rows.length : free;
        if (row >= Track.#mostRows) return [];
        rows[row] = end;
        const name = title ?? place.text;
        const help = `${name}\n${tidy(start, 3)} s to ${tidy(end, 3)} s, line ${place.range[0] + 1}. Shift-click to loop it.`;
        const bar = make("button", { className: "segment", title: help }, name);
        bar.onclick = (event) => {
          if (event.shiftKey)
            playhead.setRange(playhead.nearestFrame(start), playhead.nearestFrame(end - 1 / playhead.fps));
          playhead.seek(start);
          this.#reveal(place);
        };
        Object.assign(bar.style, {
          gridRow: row + 1,
          marginLeft: this.#share(start),
          marginRight: this.#share(playhead.duration - end),
        });
        return [bar];
      });
    part("segments").replaceChildren(...bars);
  }

  /**
   * @param {string} id
   * @param {(frame: number, range: { first: number, last: number }) => void} set
   */
  #connectHandle(id, set) {
    part(id).addEventListener("pointerdown", (press) => {
      press.stopPropagation();
      followDrag(press, { move: (_, event) => set(this.#frameAt(event), this.#playhead.range) });
    });
  }

  /** @param {PointerEvent} event */
  #frameAt(event) {
    const { left, width } = this.#track.getBoundingClientRect();
    return this.#playhead.nearestFrame(((event.clientX - left) / width) * this.#playhead.duration);
  }

  /** @param {number} time */
  #share(time) {
    return `${100 * clamp(time / (this.#playhead.duration || 1), 0, 1)}%`;
  }

  #showNeedle() {
    const { time, duration, frame, frames, isPlaying } = this.#playhead;
    part("needle").style.translate = `${(this.#width * time) / (duration || 1)}px`;
    // A screen reader would read out every frame.
    if (isPlaying) return;
    Object.assign(part("scrubber"), {
      ariaValueMax: frames - 1,
      ariaValueNow: frame,
      ariaValueText: `${time.toFixed(2)} seconds`,
    });
  }

  #showRange() {
    const { range, frames, duration } = this.#playhead;
    const end = range.last === frames - 1 ? duration : this.#playhead.timeOf(range.last);
    this.#track.style.setProperty("--from", this.#share(this.#playhead.timeOf(range.first)));
    this.#track.style.setProperty("--to", this.#share(end));
  }

  #showRuler() {
    const { duration } = this.#playhead;
    const step = roundStep((duration * 80) / this.#width);
    const count = duration > 0 ? Math.ceil((duration * (1 - 30 / this.#width)) / step) : 0;
    const ticks = Array.from({ length: clamp(count || 0, 0, 200) }, (_, index) => {
      const tick = make("span", {}, `${tidy(index * step)}s`);
      tick.style.left = this.#share(index * step);
      return tick;
    });
    part("ruler").replaceChildren(...ticks);
  }

  /** @param {Scene["markers"]} markers */
  #showMarkers(markers) {
    const { duration } = this.#playhead;
    const flags = markers.slice(0, 200).map(({ name, time }, index) => {
      const flag = make("button", { className: "marker", title: `${name}, at ${tidy(time, 3)} s` }, name);
      const isAtEnd = time > 0.94 * duration;
      flag.onclick = () => this.#playhead.seek(time);
      flag.classList.toggle("at-end", isAtEnd);
      flag.style.left = this.#share(time);
      if (!isAtEnd) flag.style.maxWidth = this.#share((markers[index + 1]?.time ?? duration) - time);
      return flag;
    });
    part("markers").replaceChildren(...flags);
  }
}
