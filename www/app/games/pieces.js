// What is stored beside the games, such as drawings and results. Each piece has a key of its own, so that two tabs never write over each other's.

import { attempt, parsed, randomId, store, storedKeys, storedText, watch } from "../../lib/storage.js";
import { t } from "../language.js";
import { toast } from "../ui/notice.js";

const VERSION = 2;

/**
 * @template Work
 * @typedef {{key: string, saved: number, work: Work}} Piece
 */

let warned = false;

/** Many pieces may be saved in one millisecond, and must keep their order. */
let lastSaved = 0;

/** @template Work */
export class Pieces {
  #prefix;
  #isSound;

  /**
   * @param {string} name
   * @param {(work: any) => boolean} isSound it may throw on what is not
   */
  constructor(name, isSound) {
    this.#prefix = `sudoqed.${name}.`;
    this.#isSound = isSound;
  }

  /** @param {string} id */
  keyOf(id = randomId()) {
    return this.#prefix + id;
  }

  /**
   * @param {string} key
   * @returns {Piece<Work> | undefined}
   */
  load(key) {
    const { version, saved, work } = parsed(storedText(key)) ?? {};
    return version === VERSION && attempt(() => this.#isSound(work)) ? { key, saved, work } : undefined;
  }

  /** The oldest first. */
  list() {
    const pieces = storedKeys(this.#prefix).flatMap((key) => this.load(key) ?? []);
    return pieces.sort((a, b) => a.saved - b.saved);
  }

  /**
   * @param {string} key
   * @param {Work} work
   */
  save(key, work) {
    lastSaved = Math.max(lastSaved + 1, Date.now());
    if (!store(key, JSON.stringify({ version: VERSION, saved: lastSaved, work })) || warned) return;
    warned = true;
    toast(t("storage-refused"));
  }

  /**
   * @param {(key: string | null) => void} listener called when a piece changes; with `null`, any may have
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    watch((key) => (key === null || key.startsWith(this.#prefix)) && listener(key), signal);
  }
}

/** Version 1 kept one drawing, and all the puzzles in one list, in the tab's sessionStorage. */
export function migrateUnfinished() {
  for (const name of /** @type {const} */ (["drawing", "shelf"])) {
    const old = parsed(attempt(() => sessionStorage.getItem(`sudoqed.${name}`) ?? undefined));
    if (old?.version !== 1) continue;
    const pieces = new Pieces(name, Boolean);
    for (const work of [old.work ?? []].flat()) pieces.save(pieces.keyOf(), work);
    sessionStorage.removeItem(`sudoqed.${name}`);
  }
}
