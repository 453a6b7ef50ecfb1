// Work that is no game yet, kept for as long as the tab is, reloads included.

import { toast } from "../ui/notice.js";

const VERSION = 1;

/**
 * @template Work
 * @param {string} name
 * @param {(stored: any) => boolean} isSound it may throw on what is not
 * @returns {{load: () => Work | undefined, save: (work: Work | undefined) => void}}
 */
export function unfinished(name, isSound) {
  const key = `sudoqed.${name}`;
  /** What storage refused. @type {Work | undefined} */
  let held;
  let warned = false;
  return {
    load() {
      try {
        const { version, work } = JSON.parse(sessionStorage.getItem(key) ?? "{}");
        return held ?? (version === VERSION && isSound(work) ? work : undefined);
      } catch {
        return held;
      }
    },
    save(work) {
      try {
        sessionStorage.setItem(key, JSON.stringify({ version: VERSION, work }));
        held = undefined;
      } catch {
        held = work;
        if (work && !warned) toast("Your browser cannot store this work, so a reload would lose it.");
        warned = true;
      }
    },
  };
}
