/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/**
 * Without the noise of binary fractions, or a minus before 0.
 * @param {number} value
 */
export function tidy(value, decimals = 6) {
  return Number(value.toFixed(clamp(decimals, 0, 100))) + 0;
}

/**
 * The least of 1, 2 or 5 times a power of ten that is at least so large.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
}

/** A number as a script writes it, such as `-0.25turn`. */
export class Literal {
  /** @param {string} text */
  constructor(text) {
    const [, digits = "0", fraction = "", exponent = "0", unit = ""] =
      /^(-?\d*(?:\.(\d+))?(?:[eE]([-+]?\d+))?)(.*)$/s.exec(text.replace(/[\s_]/g, "")) ?? [];
    this.text = text;
    this.value = Number(digits);
    this.decimals = clamp(fraction.length - Number(exponent), 0, 15);
    this.unit = unit;
  }

  /** A 1 in its last place. */
  get step() {
    return 10 ** -this.decimals;
  }

  /**
   * Another number in the same unit, with as many decimals, and with up to `most` if it needs them.
   * @param {number} value
   */
  with(value, most = 0) {
    const rounded = tidy(value, Math.max(most, this.decimals));
    if (rounded === this.value || !Number.isFinite(rounded)) return this.text;
    return (tidy(rounded, this.decimals) === rounded ? rounded.toFixed(this.decimals) : rounded) + this.unit;
  }
}
