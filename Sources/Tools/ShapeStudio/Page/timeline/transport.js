import { button, find, part, setText } from "../base/dom.js";

/**
 * The buttons and the clock above the track.
 * @param {import("./playhead.js").Playhead} playhead
 */
export function connectTransport(playhead) {
  const play = button("play", () => playhead.toggle());
  const repeat = button("repeat", () => playhead.set({ repeats: !playhead.repeats }));
  const whole = button("whole", () => playhead.setRange(0, playhead.frames - 1));
  const [clock, speed] = [find("clock", HTMLInputElement), find("speed", HTMLSelectElement)];
  button("to-start", () => playhead.seekFrame(playhead.range.first));
  button("back", () => playhead.step(-1));
  button("forward", () => playhead.step(1));
  button("to-end", () => playhead.seekFrame(playhead.range.last));
  speed.addEventListener("change", () => playhead.set({ speed: Number(speed.value) }));
  clock.addEventListener("focus", () => playhead.pause());
  clock.addEventListener("change", () => {
    const seconds = Number.parseFloat(clock.value) / (clock.value.endsWith("ms") ? 1000 : 1);
    playhead.seek(Number.isFinite(seconds) ? seconds : playhead.time);
  });

  function showTime() {
    clock.value = playhead.time.toFixed(2);
    setText(part("frame-number"), `frame ${playhead.frame}`);
  }

  playhead.moved.on(showTime);
  playhead.changed.on(() => {
    const { first, last, isWhole } = playhead.range;
    part("timeline").hidden = playhead.frames < 2;
    play.ariaLabel = playhead.isPlaying ? "Pause" : "Play";
    play.classList.toggle("playing", playhead.isPlaying);
    repeat.ariaPressed = String(playhead.repeats);
    whole.hidden = isWhole;
    setText(whole, `Frames ${first}–${last}  ✕`);
    setText(part("length"), `/ ${playhead.duration.toFixed(2)} s`);
    showTime();
  });
}
