// The kinds of constraint. Their rules and usual numbers depend on the grid's size.

import { kinds } from "../engine.js";

export class Catalogue {
  /**
   * Those of the last size stand until those of the next have come.
   * @type {import("../../lib/types.js").Legend[]}
   */
  kinds = [];
  #size = 0;

  /** @param {number} size */
  async fit(size) {
    if (size === this.#size) return;
    this.#size = size;
    const fetched = await kinds(size);
    if (size === this.#size) this.kinds = fetched;
  }
}
