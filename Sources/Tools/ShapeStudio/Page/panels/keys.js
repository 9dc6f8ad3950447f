import { button, find, make, part } from "../base/dom.js";

/**
 * Keys as `nameOf` spells them, what they do, and the doing. With no `act`, the editor has the key.
 * @typedef {[keys: string[], help: string, act?: (key: string) => unknown]} Binding
 */

/** @param {KeyboardEvent} event */
function nameOf({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  const arrow = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" }[key];
  const name = arrow ?? (key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key);
  // Shift is part of a sign such as ?, and on some keyboards of a digit.
  const isShifted = shiftKey && (key.length > 1 || key.toLowerCase() !== key.toUpperCase());
  return [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", isShifted && "Shift", name].filter(Boolean).join("+");
}

/**
 * Whether the thing that has the focus needs a key itself.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function takes(target, key) {
  if (key === "Ctrl+S" || !(target instanceof Element)) return false;
  if (target.closest("dialog, .CodeMirror")) return true;
  if (target.matches("[type=range]")) return /[←→↑↓]|Home|End/.test(key);
  if (target.matches("button, a, [type=checkbox], [type=color]")) return key === "Space" || key === "Enter";
  return target.matches("input, textarea, select") && key !== "Escape";
}

/**
 * Listens for the keys, and lists them in a dialog.
 * @param {Record<string, Binding[]>} groups
 */
export function connectKeys(groups) {
  const dialog = find("keys-dialog", HTMLDialogElement);
  const bindings = Object.values(groups).flat();
  button("keys", () => dialog.showModal());
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const act =
      key === "?" ? () => dialog.showModal() : bindings.find(([keys, , act]) => act && keys.includes(key))?.[2];
    if (!act || takes(event.target, key)) return;
    event.preventDefault();
    act(key);
  });
  // A click does not take the focus, so that Space still plays after it.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("main button, header button")) event.preventDefault();
  });
  const sections = Object.entries(groups).map(([title, own]) => {
    const rows = own.flatMap(([keys, help]) => [
      make("dt", {}, ...keys.map((key) => make("kbd", {}, key))),
      make("dd", {}, help),
    ]);
    return make("section", {}, make("h3", {}, title), make("dl", {}, ...rows.filter((_, index) => own[index >> 1][1])));
  });
  part("key-list").replaceChildren(...sections);
}
