// The selected cells, and the cursor that the keyboard moves.

/** @typedef {"replace" | "add" | "remove" | "visit"} Reach What arriving at a cell does; `visit` only moves the cursor. */

export class Selection {
  /**
   * In the order of selecting.
   * @type {number[]}
   */
  cells = [];
  cursor = 0;
  /** Whether typing has run on beyond the last cell, where the cursor waits. */
  pastEnd = false;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
  }

  /**
   * Ignores what is no cell of the grid.
   * @param {Iterable<number>} cells
   */
  set(cells) {
    this.cells = [...new Set(cells)].filter((cell) => Number.isInteger(cell) && cell >= 0 && cell < this.size ** 2);
    this.cursor = this.cells.at(-1) ?? this.cursor;
    this.pastEnd = false;
  }

  /**
   * @param {number} cell
   * @param {Reach} reach
   */
  reach(cell, reach) {
    const others = this.cells.filter((other) => other !== cell);
    if (reach !== "visit") this.cells = { replace: [cell], add: [...others, cell], remove: others }[reach];
    this.cursor = cell;
    this.pastEnd = false;
  }

  /**
   * What would toggle a cell.
   * @param {number} cell
   * @returns {Reach}
   */
  toggling(cell) {
    return this.cells.includes(cell) ? "remove" : "add";
  }

  /**
   * The cell so many rows and columns from the cursor, stopping at the edges.
   * @param {number} down
   * @param {number} across
   */
  offset(down, across) {
    const clamp = (/** @type {number} */ line) => Math.max(0, Math.min(this.size - 1, line));
    return clamp(Math.floor(this.cursor / this.size) + down) * this.size + clamp((this.cursor % this.size) + across);
  }
}
