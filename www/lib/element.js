// Defines <sudoqed-board> and <sudoqed-keypad>. See docs/element.md.

import { SudoqedBoard } from "./board/board.js";
import { SudoqedKeypad } from "./board/keypad.js";

/** @typedef {import("./game/game.js").Snapshot} Snapshot */
/** @typedef {import("./game/walk.js").Path} Path */
/** @typedef {import("./board/scene.js").Flags} Flags */
/** @typedef {import("./element-events.js").BoardEvents} BoardEvents */

// A page may load the script twice, and a server has no registry.
if (globalThis.customElements && !customElements.get("sudoqed-board")) {
  customElements.define("sudoqed-keypad", SudoqedKeypad);
  customElements.define("sudoqed-board", SudoqedBoard);
}

export { SudoqedBoard, SudoqedKeypad };
