import { remove, store, storedText } from "../../lib/storage.js";
import { t } from "../language.js";
import { toast } from "../ui/notice.js";
import { storeHeld } from "./storage.js";

/**
 * What the notice on show would put back.
 * @type {{kind: string, texts: Map<string, string>, notice: Element} | undefined}
 */
let last;

/**
 * Removes stored things, and offers to put them back, with any of their kind that went while the offer stood.
 *
 * @param {string[]} keys all of one kind, such as `sudoqed.game.ID`
 * @param {(count: number) => string} removed says that so many were
 */
export function removeWithUndo(keys, removed) {
  const kind = keys[0]?.split(".")[1];
  const texts = last?.kind === kind && last.notice.isConnected ? last.texts : new Map();
  for (const key of keys) {
    const text = storedText(key);
    if (text !== undefined) texts.set(key, text);
    remove(key);
  }
  storeHeld();
  const run = () => {
    for (const [key, text] of texts) if (storedText(key) === undefined) store(key, text);
  };
  last = { kind, texts, notice: toast(removed(texts.size), { label: t("undo"), run }) };
}
