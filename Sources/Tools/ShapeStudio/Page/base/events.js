/** @template {unknown[]} [Details=[]] */
export class Signal {
  /** @type {((...details: Details) => void)[]} */
  #listeners = [];

  /** @param {(...details: Details) => void} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Details} details */
  send(...details) {
    for (const listener of this.#listeners) listener(...details);
  }
}

/**
 * Does one kind of request, one at a time, and then once more if it was wanted meanwhile. A slow one is overtaken,
 * which makes the server give it up.
 */
export class Pump {
  static #patience = 200;

  #work;
  #serial = 0;
  /** @type {number | null} */
  #startedAt = null;
  #isWanted = false;
  #timer = 0;

  /** @param {(isLatest: () => boolean) => Promise<void>} work */
  constructor(work) {
    this.#work = work;
  }

  /** Whether more has been asked for since the work began. */
  get isWanted() {
    return this.#isWanted;
  }

  /** With `waits`, it lets the work under way finish, however long that takes. */
  request({ waits = false } = {}) {
    if (this.#startedAt === null) return void this.#start();
    this.#isWanted = true;
    if (waits || this.#timer) return;
    this.#timer = setTimeout(() => this.#start(), this.#startedAt + Pump.#patience - performance.now());
  }

  async #start() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isWanted = false;
    this.#startedAt = performance.now();
    const serial = ++this.#serial;
    try {
      await this.#work(() => serial === this.#serial);
    } finally {
      if (serial === this.#serial) {
        this.#startedAt = null;
        if (this.#isWanted) this.#start();
      }
    }
  }
}

/**
 * Gives a function that acts once it has not been called for a while.
 * @param {number} milliseconds
 * @param {() => void} act
 */
export function afterRest(milliseconds, act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Follows a pressed pointer until it is let go, or until Escape cancels. A press that hardly moves is a click.
 * @param {PointerEvent} press
 * @param {{ move: (by: Pair, event: PointerEvent) => void, end?: (how: "click" | "drop" | "cancel") => void }} act
 */
export function followDrag(press, act) {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  /** @param {"click" | "drop" | "cancel"} how */
  const end = (how) => {
    listening.abort();
    act.end?.(how);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    hasMoved ||= Math.hypot(x, y) > 3;
    if (hasMoved) act.move([x, y], event);
  };
  /** @param {KeyboardEvent} event */
  const cancel = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") end("cancel");
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => end(hasMoved ? "drop" : "click"), options);
  addEventListener("pointercancel", () => end("cancel"), options);
  addEventListener("keydown", cancel, options);
}
