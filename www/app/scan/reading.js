// What was read from a picture, as the player has mended it.

/** @import { Pixels, Scan } from "../../lib/scan/scan.js" */
/** @import { Puzzle } from "../../lib/types.js" */

export class Reading {
  #scan;
  #digits;
  /** The cells whose digit, if they have one, is the player's and not a given. */
  #entered;

  /**
   * @param {Scan} scan
   * @param {Pixels} picture the grid, straightened
   */
  constructor(scan, picture) {
    this.#scan = scan;
    this.#digits = scan.givens.map((given, cell) => given || scan.entries?.[cell] || 0);
    // Where the clues are complete and play has begun, a digit that was missed is an entry.
    const isBegun = scan.status === "unique" && Boolean(scan.entries);
    const isEntry = (/** @type {number} */ cell) => (isBegun ? !scan.givens[cell] : scan.entries?.[cell]);
    this.#entered = new Set([...scan.givens.keys()].filter(isEntry));
    this.picture = picture;
    this.size = scan.size;
    this.outline = scan.outline;
    /** The doubtful cells that the player has yet to settle. */
    this.unsure = new Set(scan.unsure);
  }

  /** @returns {Puzzle} */
  get puzzle() {
    const only = (/** @type {boolean} */ entered) =>
      this.#digits.map((digit, cell) => (this.#entered.has(cell) === entered ? digit : 0));
    const entries = only(true);
    return { size: this.size, box: this.#scan.box, givens: only(false), ...(entries.some(Boolean) && { entries }) };
  }

  /** @param {number} cell */
  digit(cell) {
    return this.#digits[cell];
  }

  /** @param {number} cell */
  isEntry(cell) {
    return this.#entered.has(cell);
  }

  /**
   * Says what a cell holds, which settles any doubt.
   * @param {number} cell
   * @param {number} digit 0 for none
   */
  settle(cell, digit) {
    this.#digits[cell] = digit;
    this.unsure.delete(cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} isEntry
   */
  classify(cell, isEntry) {
    this.#entered[isEntry ? "add" : "delete"](cell);
  }
}
