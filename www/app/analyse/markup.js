// What an analyst draws on the candidates: colours and links. A markup is never changed, so undoing is going back to one.

/** @import { Mark, Puzzle } from "../../lib/types.js" */

/** @typedef {[cell: number, digit: number]} Candidate */
/** @typedef {{from: Candidate, to: Candidate, kind: "strong" | "weak"}} Link */
/** @typedef {{colours: {candidate: Candidate, colour: number}[], links: Link[]}} Markup */

/** @type {Markup} */
export const NO_MARKUP = { colours: [], links: [] };

/**
 * @param {Candidate} one
 * @param {Candidate} other
 */
export const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/**
 * With a candidate in this colour or, if it has that already, in none.
 * @param {Markup} markup
 * @param {Candidate} candidate
 * @param {number} colour
 * @returns {Markup}
 */
export function coloured(markup, candidate, colour) {
  const before = markup.colours.find((mark) => isSame(mark.candidate, candidate));
  const others = markup.colours.filter((mark) => mark !== before);
  return { ...markup, colours: before?.colour === colour ? others : [...others, { candidate, colour }] };
}

/**
 * With this link in place of any between the same two or, if it is there already, without it.
 * @param {Markup} markup
 * @param {Link} link
 * @returns {Markup}
 */
export function linked(markup, link) {
  const isEnd = (/** @type {Candidate} */ end) => isSame(end, link.from) || isSame(end, link.to);
  const before = markup.links.find(({ from, to }) => isEnd(from) && isEnd(to));
  const others = markup.links.filter((other) => other !== before);
  return { ...markup, links: before?.kind === link.kind ? others : [...others, link] };
}

/**
 * Without what is drawn on candidates that the position has lost.
 * @param {Markup} markup
 * @param {Puzzle} position
 * @returns {Markup}
 */
export function within({ colours, links }, { candidates }) {
  const isLeft = (/** @type {Candidate} */ [cell, digit]) => candidates?.[cell]?.includes(digit);
  return {
    colours: colours.filter(({ candidate }) => isLeft(candidate)),
    links: links.filter(({ from, to }) => isLeft(from) && isLeft(to)),
  };
}

/**
 * @param {Candidate} candidate
 * @param {Mark["role"]} role
 * @param {number} [set]
 * @returns {Mark}
 */
export const badge = ([cell, digit], role, set) => ({ shape: "candidate", cell, digit, role, set, frame: 0 });

/**
 * The markup as the board draws a step. Each colour is a set, which has a shape of its own too.
 * @param {Markup} markup
 * @returns {Mark[]}
 */
export function drawingOf({ colours, links }) {
  /**
   * @param {Link} link
   * @returns {Mark}
   */
  const arrow = ({ from, to, kind }) => ({ shape: "link", from: [from], to: [to], role: kind, frame: 0 });
  return [
    ...links.flatMap((link) => [arrow(link), badge(link.from, "pattern"), badge(link.to, "pattern")]),
    ...colours.map(({ candidate, colour }) => badge(candidate, "set", colour)),
  ];
}
