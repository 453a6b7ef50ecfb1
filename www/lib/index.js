export { EngineError, InputError, OptionError, SudoqedError, UnsupportedError } from "./engine/errors.js";

import { call } from "./engine/call.js";

/** @type {(name: string, listener?: string) => (input?: any, options?: any) => Promise<any>} */
const bind =
  (name, listener = "") =>
  (input, { [listener]: onItem, ...options } = {}) =>
    call(name, input, options, onItem);
export const parse = bind("parse"),
  read = bind("read"),
  format = bind("format", "onLoss"),
  solve = bind("solve", "onSolution"),
  count = bind("count"),
  explain = bind("explain", "onStep"),
  hint = bind("hint"),
  verify = bind("verify"),
  rate = bind("rate"),
  diagnose = bind("diagnose"),
  techniques = bind("techniques"),
  cover = bind("cover"),
  solveLines = bind("solveLines"),
  generate = bind("generate"),
  print = bind("print"),
  draw = bind("draw");
