import { EngineError, UnsupportedError } from "../engine/errors.js";

/** @import { Language } from "./language.js" */

/**
 * What to tell a player of a failed call, with the line and column if it has them.
 * @param {Language} language
 * @param {unknown} error
 */
export function errorText({ t }, error) {
  const { message: cause = String(error), line, column = 1 } = Object(error);
  if (error instanceof UnsupportedError) return t("error-unsupported");
  if (error instanceof EngineError) return t("error-engine", { cause });
  // As text, since an editor's line numbers have no separators.
  return line ? t("error-place", { line: String(line), column: String(column), cause }) : cause;
}
