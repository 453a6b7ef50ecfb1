import { remove, store, storedText } from "../../lib/storage.js";
import { toast } from "../ui/notice.js";
import { plural } from "../ui/words.js";
import { storeHeld } from "./storage.js";

/**
 * What the notice on show would put back.
 * @type {{noun: string, texts: Map<string, string>, notice: Element} | undefined}
 */
let last;

/**
 * Removes stored things, and offers to put them back, with any of their kind that went while the offer stood.
 *
 * @param {string[]} keys
 * @param {string} noun such as "game"
 */
export function removeWithUndo(keys, noun) {
  const texts = last?.noun === noun && last.notice.isConnected ? last.texts : new Map();
  for (const key of keys) {
    const text = storedText(key);
    if (text !== undefined) texts.set(key, text);
    remove(key);
  }
  storeHeld();
  const run = () => {
    for (const [key, text] of texts) if (storedText(key) === undefined) store(key, text);
  };
  last = { noun, texts, notice: toast(`Removed ${plural(texts.size, noun)}.`, { label: "Undo", run }) };
}
