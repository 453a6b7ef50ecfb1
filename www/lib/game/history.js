// Layers of one value a cell, changed only by moves that can be undone without limit.

import { allDigits } from "./digits.js";

/** How many colours a cell can take. */
export const COLOURS = 9;

/**
 * Each layer with its letter in a saved move. The first three hold a number, and the rest a set of digits: `struck`
 * are automatic candidates that the player removed, `ruledOut` those that a step or the puzzle itself did.
 */
const LETTERS = { given: "g", entry: "e", colour: "p", corner: "k", centre: "c", struck: "s", ruledOut: "r" };

/** @typedef {keyof typeof LETTERS} Layer */
/** @typedef {{layer: Layer, cell: number, bits: bigint}} Flip Flipping the same bits again undoes it. */
/** @typedef {(layer: Layer, cell: number, value: bigint | number) => void} Write */

export const LAYERS = /** @type {Layer[]} */ (Object.keys(LETTERS));

export const NUMBER_LAYERS = LAYERS.slice(0, 3);

export class History {
  /** @type {Flip[][]} */
  moves = [];
  /** How many of the moves are made; the rest can be redone. */
  made = 0;
  /** Changes whenever a layer does. */
  revision = 0;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.layers = /** @type {Record<Layer, bigint[]>} */ (
      Object.fromEntries(LAYERS.map((layer) => [layer, Array(size * size).fill(0n)]))
    );
  }

  /**
   * Makes all that `edit` writes one move, and says whether anything changed.
   * @param {(write: Write) => void} edit
   */
  move(edit) {
    /** @type {Flip[]} */
    const flips = [];
    edit((layer, cell, value) => {
      const bits = this.layers[layer][cell] ^ BigInt(value);
      if (!bits) return;
      flips.push({ layer, cell, bits });
      this.layers[layer][cell] ^= bits;
    });
    if (!flips.length) return false;
    this.moves.length = this.made++;
    this.moves.push(flips);
    this.revision++;
    return true;
  }

  /**
   * Undoes or redoes until `made` moves are made.
   * @param {number} made
   */
  goTo(made) {
    while (this.made !== made) {
      const move = this.made > made ? this.moves[--this.made] : this.moves[this.made++];
      for (const { layer, cell, bits } of move) this.layers[layer][cell] ^= bits;
    }
    this.revision++;
  }

  /** A string for each move, such as `e12:5 c13:1f`: layer, cell, and the flipped bits in hexadecimal. */
  save() {
    const text = (/** @type {Flip} */ { layer, cell, bits }) => `${LETTERS[layer]}${cell}:${bits.toString(16)}`;
    return this.moves.map((move) => move.map(text).join(" "));
  }

  /**
   * Replays saved moves on the layers as they first stood.
   * @param {unknown} saved
   * @param {any} made
   */
  load(saved, made) {
    if (!Array.isArray(saved) || !Number.isInteger(made) || made < 0 || made > saved.length) {
      throw new TypeError("The saved game is damaged: its list of moves is incomplete.");
    }
    for (const text of saved) {
      const flips = String(text).split(" ");
      this.moves.push(flips.map((flip) => this.#replay(flip)));
      this.made++;
    }
    this.goTo(made);
  }

  /**
   * @param {string} text
   * @returns {Flip}
   */
  #replay(text) {
    const [, letter, index, hex] = /^([a-z])(\d+):([\da-f]{1,16})$/.exec(text) ?? [];
    const layer = LAYERS.find((name) => LETTERS[name] === letter);
    const cell = Number(index);
    if (layer && cell < this.size ** 2) {
      const bits = BigInt(`0x${hex}`);
      const most = { g: this.size, e: this.size, p: COLOURS }[letter] ?? allDigits(this.size);
      this.layers[layer][cell] ^= bits;
      if (this.layers[layer][cell] <= most) return { layer, cell, bits };
    }
    throw new TypeError(`The saved game is damaged at move ${this.made + 1}.`);
  }
}
