// A small picture of a puzzle, drawn when it comes into view, since a list may be a thousand long.

import { draw } from "../engine.js";
import { h } from "./dom.js";

/** @import { Input } from "../../lib/index.js" */

/** @type {WeakMap<Element, Input>} */
const puzzles = new WeakMap();

const watcher = new IntersectionObserver(async (entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    // Without its picture an entry still says what it is, and still opens.
    const svg = await draw(puzzles.get(target) ?? "").catch(() => undefined);
    if (svg) target.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
});

/** @param {Input} puzzle */
export function thumbnail(puzzle) {
  const image = h("img", { class: "thumbnail", alt: "" });
  puzzles.set(image, puzzle);
  watcher.observe(image);
  return image;
}
