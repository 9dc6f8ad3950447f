import { make } from "../base/dom.js";
import { roundStep, tidy } from "../base/numbers.js";

/**
 * The inputs for one parameter. `show` puts a value into those that the user is not working in.
 * @typedef {{ inputs: HTMLElement[], show: (value: string) => void }} Field
 * @typedef {(value: string) => void} Setter
 */

/**
 * @param {Parameter} parameter
 * @param {Setter} set
 * @returns {Field}
 */
export function fieldFor(parameter, set) {
  if (parameter.choices) return menu(parameter.choices, set);
  if (parameter.type === "boolean") return toggle(set);
  if (parameter.type === "color") return colour(set);
  if (parameter.type === "number" || parameter.type === "angle") return slider(parameter, set);
  return parameter.type === "string" ? words(set) : expression(set);
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} value
 */
function fill(input, value) {
  if (input !== document.activeElement || input.type === "range") input.value = value;
}

/**
 * @param {string[]} choices
 * @param {Setter} set
 * @returns {Field}
 */
function menu(choices, set) {
  const select = make(
    "select",
    { onchange: () => set(select.value) },
    ...choices.slice(0, 5000).map((choice) => new Option(choice, choice)),
  );
  return { inputs: [select], show: (value) => Object.assign(select, { value }) };
}

/**
 * @param {Setter} set
 * @returns {Field}
 */
function toggle(set) {
  const box = make("input", { type: "checkbox", role: "switch", onchange: () => set(String(box.checked)) });
  return { inputs: [box], show: (value) => Object.assign(box, { checked: value === "true" }) };
}

/**
 * @param {Setter} set
 * @returns {Field}
 */
function words(set) {
  const area = make("textarea", { rows: 1, oninput: () => set(area.value) });
  return { inputs: [area], show: (value) => fill(area, value) };
}

/**
 * It is set when it is whole, since half of one is an error.
 * @param {Setter} set
 * @returns {Field}
 */
function expression(set) {
  const input = make("input", { className: "code", spellcheck: false, onchange: () => set(input.value) });
  return { inputs: [input], show: (value) => fill(input, value) };
}

/**
 * The picker has no alpha, so that stays as the text has it.
 * @param {Setter} set
 * @returns {Field}
 */
function colour(set) {
  const text = expression(set);
  let alpha = "";
  const picker = make("input", { type: "color", oninput: () => set(picker.value.toUpperCase() + alpha) });
  /** @param {string} value */
  const show = (value) => {
    alpha = value.slice(7);
    picker.value = value.slice(0, 7);
    text.show(value);
  };
  return { inputs: [picker, ...text.inputs], show };
}

/**
 * A parameter with no range gets one around its default, which its box can go beyond.
 * @param {Parameter} parameter
 */
function scale({ type, range, default: text }) {
  const start = Number.parseFloat(text);
  const isWhole = Number.isInteger(start);
  const reach = type === "angle" ? Math.max(360, Math.abs(start)) : start === 0 ? 1 : roundStep(2 * Math.abs(start));
  const { low, high, isClosed } = range ?? { low: start < 0 ? -reach : 0, high: reach, isClosed: true };
  const countsWhole = isWhole && Number.isInteger(low) && Number.isInteger(high) && high - low > 2;
  const step = countsWhole ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100 || 1));
  return { min: String(low), max: String(isClosed ? high : tidy(high - step, 12)), step: String(step) };
}

/**
 * @param {Parameter} parameter
 * @param {Setter} set
 * @returns {Field}
 */
function slider(parameter, set) {
  const unit = parameter.type === "angle" ? "deg" : "";
  const limits = scale(parameter);
  const track = make("input", { type: "range", ...limits, oninput: () => set(track.value + unit) });
  const bounds = parameter.range ? { min: limits.min, max: limits.max } : {};
  const box = make("input", { type: "number", step: "any", ...bounds, required: true });
  box.onchange = () => box.reportValidity();
  box.oninput = () => box.validity.valid && set(box.valueAsNumber + unit);
  /** @param {string} value */
  const show = (value) => {
    for (const input of [track, box]) fill(input, String(Number.parseFloat(value)));
    const [low, high] = [Number(limits.min), Number(limits.max)];
    track.style.setProperty("--filled", `${(100 * (track.valueAsNumber - low)) / (high - low) || 0}%`);
  };
  return { inputs: [track, box, ...(unit ? [make("span", { className: "unit" }, "°")] : [])], show };
}
