// What JSDoc cannot say of the elements: their tag names, and the types of the board's events.

import type { SudoqedBoard } from "./board/board.js";
import type { SudoqedKeypad } from "./board/keypad.js";

export interface BoardEvents {
  /** The game changed: time to save `snapshot`. */
  change: CustomEvent<{ cause: "load" | "move" | "undo" | "redo" }>;
  /** A move completed the grid. */
  solved: CustomEvent<{ by: "player" | "engine" }>;
  /** Anything on show changed. */
  update: CustomEvent<null>;
  /** A puzzle could not be read, made, solved or saved. */
  error: CustomEvent<{ message: string; line?: number; column?: number }>;
}

type Events = BoardEvents & Omit<HTMLElementEventMap, keyof BoardEvents>;

declare module "./board/board.js" {
  interface SudoqedBoard {
    addEventListener<Name extends keyof Events>(
      name: Name,
      listener: (this: SudoqedBoard, event: Events[Name]) => unknown,
      options?: boolean | AddEventListenerOptions,
    ): void;
    addEventListener(
      name: string,
      listener: EventListenerOrEventListenerObject,
      options?: boolean | AddEventListenerOptions,
    ): void;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoqed-board": SudoqedBoard;
    "sudoqed-keypad": SudoqedKeypad;
  }
}
