import { h } from "./dom.js";

/**
 * Saves text or bytes as a file.
 *
 * @param {string} name such as "sudoku.pdf"; it may hold a user's title
 * @param {string | Uint8Array} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)], { type }));
  h("a", { href, download: name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, " ").trim() }).click();
  // Some browsers read the file only after the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
