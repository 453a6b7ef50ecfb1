// A short lesson for each family of techniques.

/** @import { Family, Technique, TechniqueInfo } from "../../lib/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} gist a line for the list of lessons
 * @property {string} why why the family's logic holds
 * @property {string} how how to spot it
 * @property {Technique} first the technique to meet first
 * @property {"pattern" | "effect"} marked whether a drill asks for the pattern's cells, or for one cell that it acts on
 * @property {string} task the drill's question
 */

/**
 * In the order of teaching.
 * @type {Record<Family, Lesson>}
 */
export const LESSONS = {
  singles: {
    title: "Singles",
    gist: "One place for a digit, or one digit for a cell",
    why: "Every row, column and box (a house) holds each digit once. So if a digit has only one place left in a house, it goes there; and if a cell has only one digit left, it takes it. The small digits are candidates: those that a cell may still hold.",
    how: "Pick a digit that is already on the grid many times, and follow its rows and columns into a box that lacks it. When that dries up, try the cells whose row, column and box are fullest.",
    first: "hidden-single-box",
    marked: "effect",
    task: "Mark a cell that it solves.",
  },
  intersections: {
    title: "Intersections",
    gist: "A digit confined to where two houses overlap",
    why: "If all of a digit's places in one house also lie in a second house, the digit must be in the overlap. You may not know which cell yet, but the rest of the second house cannot have it.",
    how: "Take one digit and one box at a time. Do its two or three places line up? Then do the same along each row and column: do its places keep to one box?",
    first: "pointing",
    marked: "pattern",
    task: "Mark the cells where the two houses overlap and the digit may go.",
  },
  subsets: {
    title: "Subsets",
    gist: "As many cells as digits",
    why: "Two cells of a house with only two digits between them use both up, so the house's other cells lose them: a naked pair. Two digits that fit only the same two cells fill both, so those cells lose everything else: a hidden pair. Three and four work alike.",
    how: "For naked sets, compare the cells with few candidates. No cell needs all the digits: 12, 23 and 13 make a triple. For hidden sets, look at the digits with few places in the house.",
    first: "naked-pair",
    marked: "pattern",
    task: "Mark the cells of the set.",
  },
  fish: {
    title: "Fish",
    gist: "One digit in some rows, confined to as many columns",
    why: "Two rows each need a digit, and have it only in the same two columns. However it falls, they use up that digit in both columns, so no other cell there can hold it. The same goes for three lines or four, and with rows and columns swapped. A stray candidate, a fin, limits the effect to cells that also see it.",
    how: "Look at one digit only. List the rows where it has two or three places, and compare their columns. Then try it the other way round.",
    first: "x-wing",
    marked: "pattern",
    task: "Mark every place of the digit in the lines that confine it, and any fins.",
  },
  "one-digit": {
    title: "One-digit patterns",
    gist: "Skyscrapers, kites and colouring",
    why: "Where a digit has just two places in a house, one of them holds it: a strong link. Take two such links with an end of each in one house. Those two ends cannot both hold the digit, so one of the far ends must, and any cell that sees both far ends loses it.",
    how: "For one digit, find each house where it has exactly two places. Look for two of these pairs that touch, then at what their loose ends both see.",
    first: "skyscraper",
    marked: "pattern",
    task: "Mark the cells at the ends of every link.",
  },
  wings: {
    title: "Wings",
    gist: "A few cells, one of which must hold a certain digit",
    why: "A pivot cell holds x or y. One cell that it sees holds x or z, and another y or z. Whichever the pivot takes, one of the two becomes z, so any cell that sees both loses z. The other wings vary the pivot, and end the same way.",
    how: "Start from the cells with two candidates. Try each as the pivot, and look among the cells that it sees for two that share a third digit.",
    first: "xy-wing",
    marked: "pattern",
    task: "Mark the wing's cells: its tips, and what joins them.",
  },
  uniqueness: {
    title: "Uniqueness",
    gist: "Patterns that would give a second solution",
    why: "If four cells in two rows, two columns and two boxes held only the same two digits, the digits could swap, and the puzzle would have two solutions. A proper puzzle has one, so some other candidate in those cells must be true.",
    how: "Find two cells of a line with the same two candidates, and look across to the two that would finish the rectangle. What extra candidates do they have? Never use this on a puzzle that may have several solutions.",
    first: "unique-rectangle",
    marked: "pattern",
    task: "Mark the cells whose digits could otherwise swap, and any others that the argument uses.",
  },
  chains: {
    title: "Chains",
    gist: "Strong and weak links in turn",
    why: "A strong link (a solid arrow) says: if this is false, that is true. A weak link (dashed) says: if this is true, that is false. Follow them in turn, from a strong link to a strong link, and one of the chain's two ends must be true. Whatever conflicts with both ends goes.",
    how: "Cells with two candidates, and digits with two places in a house, give strong links. Suppose one end is false and follow what must happen, watching for a digit that comes true in sight of where you began.",
    first: "xy-chain",
    marked: "pattern",
    task: "Mark every cell that the chain passes through.",
  },
  "almost-locked-sets": {
    title: "Almost locked sets",
    gist: "Cells with one digit too many",
    why: "Some cells of a house with one more candidate than cells are almost locked: take any digit away, and all the others must appear. If two such sets share a digit that only one of them can have, the other is locked. A second digit that they share is then in one or the other, and cells that see all its places lose it.",
    how: "A cell with two candidates is the smallest such set. Begin with one, and look in the houses around it for two or three cells that share both its digits.",
    first: "als-xz",
    marked: "pattern",
    task: "Mark the cells of every set.",
  },
  sums: {
    title: "Killer sums",
    gist: "Combinations, innies and outies",
    why: "A cage's digits differ and add up to its sum, so only some combinations fit: 4 in two cells is 1 and 3. Each house of a 9×9 adds up to 45, so cages that nearly fill a house give away the total of the cells left over inside it (innies) or poking out of it (outies).",
    how: "Start with very small and very large sums; select a cage to see its combinations. Then add up the cages in each row, column and box.",
    first: "cage-combination",
    marked: "effect",
    task: "Mark a cell that it solves, or takes a candidate from.",
  },
  constraints: {
    title: "Variant rules",
    gist: "Thermometers, arrows and the rest",
    why: "A variant rule allows only some ways of filling its cells. A candidate that is in none of them can go, and a digit that is in all of them must be there.",
    how: "Start with what a rule forbids on an empty grid, such as a low digit at the end of a long thermometer. Then look again at a rule whenever one of its cells changes.",
    first: "constraint-fit",
    marked: "effect",
    task: "Mark a cell that it solves, or takes a candidate from.",
  },
  exotic: {
    title: "Exotic patterns",
    gist: "SK loops, exocets and tridagons, for the hardest puzzles",
    why: "Sixteen cells form a ring through four boxes, two at a time in a row, a box, a column and a box again. Each of those eight houses can give them only two digits, once each: sixteen digits for sixteen cells. So all are used, and the rest of each house loses its two.",
    how: "Look for four clues at the corners of a rectangle, in four boxes, each with empty cells beside it in its row and its column. Then see whether those pairs of cells share two digits with the next pair, all the way round.",
    first: "sk-loop",
    marked: "pattern",
    task: "Mark the cells of the ring.",
  },
  "last-resorts": {
    title: "Forcing chains and nets",
    gist: "Following an assumption to its end",
    why: "Suppose a candidate is true, and follow the consequences. If they leave a cell with no digit, or a digit with no place, it was false. Or try every candidate of one cell in turn: whatever comes of all of them is certain.",
    how: "Keep these for when nothing else works. Start where there are few choices and many strong links, and write the consequences down as you go.",
    first: "forcing-chain",
    marked: "effect",
    task: "Mark a cell that it solves, or takes a candidate from.",
  },
};

/**
 * Where a technique differs from its family's lesson.
 * @type {Partial<Record<Technique, Partial<Lesson>>>}
 */
const OWN_PARTS = {
  "common-peer": { marked: "pattern", task: "Mark all the places of the digit in its house." },
  "law-of-leftovers": { marked: "effect", task: "Mark a leftover cell that loses a candidate." },
  bug: { marked: "effect", task: "Mark a cell that it solves, or takes a candidate from." },
  fireworks: {
    why: "A row and a column cross in a box, and each has just one place for a digit outside that box. The box can serve both lines only in the cell where they cross. So the digit is there, or in one of the two outer cells. If that holds for three digits and the same three cells, they fill them, like a hidden triple bent round a corner.",
    how: "Find a box with few clues, whose row and column are nearly full outside it. List the digits that leave the box by only one cell of the row, and compare them with those that leave by only one cell of the column.",
    task: "Mark the cell where the lines cross, and the outer cells.",
  },
  "junior-exocet": {
    why: "Two base cells share a row and a box, and have three or four digits between them. Take three columns: the one through the rest of that row in the box, and one through each of two targets in the band's other boxes. Each column needs every digit. If outside the band a base digit fits them in only two rows, the third must have it inside the band, where the base leaves it only a target. So the targets repeat the base's two digits. Rows and columns may change places.",
    how: "Start from two cells of a line and box with only three or four digits. In each other box of their band, find a cell off that line whose neighbour in the third line has none of those digits. Then count each digit's rows in the three columns.",
    task: "Mark the two base cells and the two targets.",
  },
  msls: {
    why: "Take the cells where some rows cross some columns. A digit can fill at most one of them in each row, and one in each column. Count each digit by its rows or by its columns, whichever is fewer. If the total is just the number of cells, every one of those chances is needed, and the rest of each line loses the digits counted in it.",
    how: "Split the digits into two groups. Look for four or five rows whose clues come from one group, and as many columns whose clues come from the other, crossing in empty cells. Then count.",
    task: "Mark the cells of the set.",
  },
  tridagon: {
    why: "Four boxes make a rectangle, and each has three cells on a diagonal, which may wrap round. If one box slopes the other way from the rest, three digits cannot fill all twelve cells: their order would come back reversed. So one of the cells holds some other digit, a guardian. If there is only one guardian, it is true.",
    how: "Look for three digits that are hardly among the clues, and for many cells with just those three. Check that four boxes each have such cells in three different rows and columns, and see which way they slope.",
    task: "Mark the twelve cells.",
  },
  "3d-medusa": {
    why: "A cell with two candidates, or a digit with two places in a house, has exactly one of them true. Give them opposite colours, and go on from each, across digits as well as cells. One colour is then true throughout. A colour that clashes with itself, or would leave a cell or a house with nothing, is the false one. And whatever both colours rule out can go.",
    how: "Start where two-candidate cells are thickest, and colour as far as the strong links reach. Look first for one colour twice in a cell or house, then for uncoloured candidates that conflict with both colours.",
    marked: "effect",
    task: "Mark a cell that it takes a candidate from.",
  },
};

/**
 * A technique's lesson, and what its drill asks for.
 * @param {TechniqueInfo} technique
 * @param {Partial<Lesson>} [course] where it is taught outside its family's lesson
 * @returns {Lesson}
 */
export const lessonOf = ({ id, family }, course) => ({ ...LESSONS[family], ...course, ...OWN_PARTS[id] });
