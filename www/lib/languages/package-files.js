// Loads a language's file by an import, which Node and bundlers follow.

import imports from "built:language-imports";

/**
 * @param {string} key such as "de/board"
 * @returns {Promise<string>}
 */
export async function loadFile(key) {
  return (await imports[key]()).default;
}
