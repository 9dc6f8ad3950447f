import { part } from "../base/dom.js";
import { followDrag } from "../base/events.js";
import { clamp } from "../base/numbers.js";

/** The line between the source and the stage, which can be moved by pointer or by the arrow keys. */
export function connectSplitter() {
  const [splitter, source] = [part("splitter"), part("source")];
  /** @param {number} width */
  const resize = (width) => {
    const share = clamp((100 * width) / innerWidth, 0, 70);
    source.style.width = `${share}vw`;
    splitter.ariaValueNow = String(Math.round(share));
  };
  splitter.addEventListener("pointerdown", (press) => {
    const start = source.clientWidth;
    press.preventDefault();
    followDrag(press, { move: ([across]) => resize(start + across) });
  });
  splitter.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -40, ArrowRight: 40 }[event.key];
    if (!step) return;
    event.stopPropagation();
    resize(source.clientWidth + step);
  });
}
