import { button, make, part, tell } from "../base/dom.js";
import { ask } from "../base/server.js";
import { Gesture } from "../script/gesture.js";
import { fieldFor } from "./fields.js";

/** A control for each of the script's parameters. */
export class Controls {
  #scene;
  #files;
  /** @type {Map<string, { row: HTMLElement, show: (value: string) => void }>} */
  #rows = new Map();
  /** All but the values, so that a control is not made anew while it is being dragged. */
  #built = "";
  #write = button("write-defaults", () => this.#writeDefaults());
  #reset = button("reset", () => {
    this.#scene.values.clear();
    this.#scene.reload();
  });

  /**
   * @param {import("../script/scene.js").LiveScene} scene
   * @param {import("../script/files.js").Files} files
   */
  constructor(scene, files) {
    this.#scene = scene;
    this.#files = files;
    scene.tried.on((problems) => {
      this.#update(scene.current?.parameters ?? []);
      this.#markRefused(problems);
    });
    button("copy-command", async () => {
      await navigator.clipboard.writeText(scene.current?.command ?? "");
      tell(`Copied: ${scene.current?.command}`);
    });
  }

  /** @param {Parameter[]} parameters */
  #update(parameters) {
    const { values, isUpToDate, current } = this.#scene;
    const built = JSON.stringify(parameters.map((parameter) => ({ ...parameter, value: null, isChanged: null })));
    if (built !== this.#built) this.#build(parameters);
    this.#built = built;
    for (const parameter of isUpToDate ? parameters : []) {
      const control = this.#rows.get(parameter.name);
      control?.show(parameter.value);
      control?.row.classList.toggle("changed", parameter.isChanged);
    }
    // A value from -D that keeps the script from loading can still be reset.
    part("controls").hidden = parameters.length === 0 && (current !== null || values.size === 0);
    this.#reset.disabled = values.size === 0;
    this.#write.disabled = !parameters.some((parameter) => parameter.isChanged);
  }

  /** @param {Problem[]} problems */
  #markRefused(problems) {
    for (const [name, { row }] of this.#rows) {
      const problem = problems.find(({ message }) => message.startsWith(`'${name}' must be`));
      row.querySelector("output")?.replaceChildren(problem?.message ?? "");
    }
  }

  /** @param {Parameter[]} parameters */
  #build(parameters) {
    const focused = part("parameters").contains(document.activeElement) ? document.activeElement?.id : undefined;
    this.#rows = new Map(parameters.map((parameter) => [parameter.name, this.#row(parameter)]));
    part("parameters").replaceChildren(...[...this.#rows.values()].map(({ row }) => row));
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {Parameter} parameter */
  #row(parameter) {
    const { name, help } = parameter;
    const { inputs, show } = fieldFor(parameter, (value) => this.#scene.set(name, value));
    for (const [index, input] of inputs.entries()) {
      if (input instanceof HTMLSpanElement) continue;
      Object.assign(input, { id: `parameter-${index}-${name}`, ariaLabel: name, ariaDescription: help });
    }
    show(parameter.value);
    const onclick = () => this.#scene.set(name, null);
    const row = make(
      "div",
      { className: "parameter" },
      make("label", { htmlFor: inputs[0].id }, name),
      make("button", { title: `Back to ${parameter.default}`, ariaLabel: `Reset ${name}`, onclick }, "↺"),
      make("div", { className: "inputs" }, ...inputs),
      make("output"),
      help && make("p", {}, help),
    );
    return { row, show };
  }

  async #writeDefaults() {
    const [{ current }, [file]] = [this.#scene, this.#files.all];
    if (!current) return;
    const { edits } = await ask("defaults", { scene: current.id });
    if (current !== this.#scene.current || !this.#scene.isUpToDate) return tell("Mend the script's errors first.");
    const gesture = new Gesture(
      file,
      edits.map((edit) => edit.range),
    );
    this.#scene.values.clear();
    gesture.set(edits.map((edit) => edit.text));
    await gesture.end();
    tell(file.isSaved ? `Wrote the defaults into ${file.path}.` : "Set the defaults. The script has unsaved edits.");
  }
}
