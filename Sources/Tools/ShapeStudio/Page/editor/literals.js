import { find, setBox } from "../base/dom.js";
import { followDrag } from "../base/events.js";
import { Literal } from "../base/numbers.js";
import { ends } from "../script/file.js";
import { Gesture } from "../script/gesture.js";

/**
 * @param {TextRange} range
 * @param {CodeMirror.Position} position
 */
function touches(range, position) {
  const [from, to] = ends(range);
  return CodeMirror.cmpPos(from, position) <= 0 && CodeMirror.cmpPos(position, to) <= 0;
}

/**
 * Lets numbers in the source be dragged or stepped.
 * @param {import("./editor.js").Editor} editor
 * @param {import("./colouring.js").Colouring} colouring
 */
export function connectNumbers(editor, colouring) {
  const { view } = editor;
  const wrapper = view.getWrapperElement();
  /** @param {MouseEvent} event */
  const isHeld = (event) => event.altKey || event.ctrlKey || event.metaKey;
  let isDragging = false;

  /** @param {CodeMirror.Position} position */
  function begin(position) {
    const range = colouring.analysis?.numbers.find((number) => touches(number, position));
    if (!range) return null;
    const gesture = new Gesture(editor.file, [range]);
    const literal = new Literal(gesture.texts[0]);
    /** @param {number} steps */
    const move = (steps) => gesture.set([literal.with(literal.value + steps * literal.step)]);
    return { gesture, move };
  }

  /**
   * Keys come faster than analyses, so one number is kept until the cursor or the text changes.
   * @type {{ number: ReturnType<typeof begin>, steps: number, cursor: CodeMirror.Position } | null}
   */
  let stepping = null;

  const isStepping = () =>
    stepping?.number?.gesture.canGoOn && CodeMirror.cmpPos(stepping.cursor, view.getCursor()) === 0;

  /** @param {number} steps */
  function step(steps) {
    if (isStepping()) stepNow(steps);
    else colouring.whenCurrent(() => stepNow(steps));
  }

  /** @param {number} steps */
  function stepNow(steps) {
    if (!stepping || !isStepping()) {
      stepping = { number: begin(view.getCursor()), steps: 0, cursor: view.getCursor() };
    }
    stepping.steps += steps;
    stepping.number?.move(stepping.steps);
    stepping.number?.gesture.end();
    stepping.cursor = view.getCursor();
  }

  view.addKeyMap({
    "Alt-Up": () => step(1),
    "Alt-Down": () => step(-1),
    "Shift-Alt-Up": () => step(10),
    "Shift-Alt-Down": () => step(-10),
  });
  wrapper.addEventListener("pointermove", (event) => wrapper.classList.toggle("scrubs", isHeld(event)));
  wrapper.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !isHeld(press)) return;
    const number = begin(view.coordsChar({ left: press.clientX, top: press.clientY }, "window"));
    if (!number) return;
    isDragging = true;
    followDrag(press, {
      move: ([across], { shiftKey }) => number.move(Math.round(across / 4) * (shiftKey ? 10 : 1)),
      end: (how) => {
        isDragging = false;
        if (how === "cancel") number.gesture.cancel();
        number.gesture.end();
      },
    });
  });
  // Otherwise CodeMirror would select text too.
  view.on("mousedown", (_, event) => isDragging && event.preventDefault());
}

/**
 * Opens the browser's colour picker for a swatch.
 * @param {import("./editor.js").Editor} editor
 * @param {import("./colouring.js").Colouring} colouring
 */
export function connectColours(editor, colouring) {
  // One for all, since swatches are made anew with each edit, which would close a picker of their own.
  const picker = find("picker", HTMLInputElement);

  /**
   * @param {TextRange} range
   * @param {string} colour
   */
  function pick(range, colour) {
    const gesture = new Gesture(editor.file, [range]);
    const alpha = colour.endsWith("ff") ? "" : colour.slice(7);
    const { left, top } = editor.view.charCoords(ends(range)[0], "window");
    setBox(picker, [left, top, 16, 18]);
    picker.value = colour.slice(0, 7);
    picker.oninput = () => gesture.set([(picker.value + alpha).toUpperCase()]);
    picker.onchange = () => gesture.end();
    picker.getBoundingClientRect();
    picker.click();
  }

  function pickAtCursor() {
    const swatch = colouring.analysis?.swatches.find(([range]) => touches(range, editor.view.getCursor()));
    if (swatch) pick(...swatch);
  }

  colouring.swatchClicked.on(pick);
  editor.view.addKeyMap({ "Alt-C": () => colouring.whenCurrent(pickAtCursor) });
}
