// Generated from the Rust types by crates/core/tests/typescript.rs.

/**
 * What a backdoor must leave.
 */
export type BackdoorOptions = {
/**
 * The techniques up to this level must then solve the puzzle, without uniqueness. By default `easy`: the singles.
 */
level: Level, };

/**
 * A puzzle's smallest backdoors. Only a puzzle with exactly one solution has any.
 */
export type Backdoors = {
/**
 * How many solutions the puzzle has.
 */
status: Status,
/**
 * The number of cells in each: 0 if the techniques need no help. Absent if none was found.
 */
size?: number,
/**
 * Each backdoor's cells, with their digits.
 */
backdoors: Array<Array<Effect>>,
/**
 * Whether those are all of that size. If not, the work ran out.
 */
complete: boolean, };

/**
 * How to lay a booklet out.
 */
export type BookletOptions = {
/**
 * The size of a page. By default, A4.
 */
paper: Paper,
/**
 * The blank border on all four sides of a page; by default half an inch.
 */
margin?: string,
/**
 * What to add to the margin beside the spine. With it, even if it is 0, pages are laid out as left and right.
 */
gutter?: string,
/**
 * The most puzzles on a page, from 1 to 6; by default 4. Grids that would be too small to read get more room.
 */
perPage: number,
/**
 * The title.
 */
title?: string,
/**
 * Whether the title has a page of its own. It has one anyway if there is a subtitle, an author or a copyright.
 */
titlePage?: boolean,
/**
 * For the title page.
 */
subtitle?: string,
/**
 * For the title page.
 */
author?: string,
/**
 * Lines for the back of the title page, such as a copyright notice and an ISBN.
 */
copyright?: string,
/**
 * Whether the puzzles are sorted into a chapter for each level.
 */
chapters?: boolean,
/**
 * Whether the rules stand once at the front, and not under each grid.
 */
rulesPage?: boolean,
/**
 * The number of the first puzzle; by default 1.
 */
firstNumber?: number,
/**
 * Whether each puzzle's own title stands over it, as it does by default.
 */
puzzleTitles: boolean,
/**
 * Whether the answers follow at the back.
 */
solutions: boolean,
/**
 * The most answers on a page, from 1 to 24; by default 12. If it is set, or the book also has plain puzzles,
 * answers that are too small for their cages and constraints are printed without them.
 */
answersPerPage?: number,
/**
 * Whether words and digits are set in at least 16 points.
 */
largePrint?: boolean,
/**
 * A step in the first puzzle's position, which then has a page to itself.
 */
step?: Step, };

/**
 * Cells whose digits differ and add up to a sum. Unlike a house, it need not hold any particular digit.
 */
export type Cage = {
/**
 * What the digits add up to.
 */
sum: number,
/**
 * The cells, as indices from 0.
 */
cells: Array<number>, };

/**
 * The answer of [`candidates`].
 */
export type Candidates = {
/**
 * How many solutions the puzzle has.
 */
status: Status,
/**
 * For each cell, the digits that it has in some solution that was found. A filled cell has its digit.
 */
candidates: Array<Array<number>>,
/**
 * Whether it was proved that no solution has any other.
 */
complete: boolean,
/**
 * If the budget ran out, each cell's digits that were neither found in a solution nor ruled out.
 */
undecided?: Array<Array<number>>, };

/**
 * The judgement of a drawn chain. `verify` reads its JSON.
 */
export type ChainJudgement = {
/**
 * The version of this JSON.
 */
version: number,
/**
 * The position.
 */
puzzle: Puzzle,
/**
 * What the chain comes to.
 */
status: ChainStatus,
/**
 * The same in words, with the reason.
 */
text: string,
/**
 * The index of the link that fails.
 */
link?: number,
/**
 * The chain as a step, if it is proved. Otherwise none.
 */
steps: Array<Step>,
/**
 * Where the entries and candidates disagree with every solution of the givens.
 */
mistakes: Array<Mistake>, };

/**
 * A link between two candidates, in either direction.
 */
export type ChainLink = {
/**
 * The cell and the digit at one end.
 */
from: [number, number],
/**
 * The cell and the digit at the other.
 */
to: [number, number],
/**
 * What it claims.
 */
kind: LinkKind, };

/**
 * What a drawn chain comes to.
 */
export type ChainStatus = "proved" | "no-effect" | "broken" | "contradiction";

/**
 * Everything in a text.
 */
export type Collection = {
/**
 * What was recognised, such as `9x9, pencil marks, 3 puzzles`.
 */
summary: string,
/**
 * The puzzles, in order.
 */
puzzles: Array<Puzzle>,
/**
 * The puzzles that could not be read. A text with no puzzle has at least one.
 */
errors: Array<ReadError>,
/**
 * What the reader chose or passed over, each said once.
 */
notes: Array<string>, };

/**
 * A rule added to a puzzle, such as a thermometer. [`kinds`](super::kinds) lists the types, with the fields of each.
 *
 * ```
 * use sudoqed::grid::{Constraint, Layout, Rules};
 *
 * let mut rules = Rules::classic(9);
 * rules.constraints.push(Constraint::new("arrow", vec![1, 2]).with("bulb", vec![0]));
 * rules.constraints.push(Constraint::new("anti-knight", vec![]));
 * assert!(Layout::new(rules).is_ok());
 * ```
 */
export type Constraint = { type: string, cells?: Array<number>, [field: string]: undefined | boolean | number | string | Array<number> };

/**
 * What a field holds.
 */
export type Content = "head" | "copy" | "number" | "digits";

/**
 * The answer of [`count`](super::count).
 */
export type Count = {
/**
 * How many solutions were found.
 */
count: number,
/**
 * Whether it was proved that there are no others.
 */
complete: boolean,
/**
 * The puzzle's entries and candidates were set aside, since its givens alone were not found to leave a choice.
 */
progressIgnored?: boolean,
/**
 * The puzzle has written rules or drawings, and the count is of the grids that meet its other rules.
 */
unknownRules?: boolean, };

/**
 * The options of [`count`](super::count).
 */
export type CountOptions = {
/**
 * Where to stop counting; 0 is taken as 1.
 */
limit?: number,
/**
 * The way to search.
 */
engine: Engine, };

/**
 * The options of [`cover`](super::cover).
 */
export type CoverOptions = {
/**
 * The most solutions to find.
 */
limit?: number, };

/**
 * One constraint.
 */
export type Described = {
/**
 * The id of its kind.
 */
kind: string,
/**
 * Such as "the arrow at r1c1".
 */
mention: string,
/**
 * Its rule, in a sentence.
 */
statement: string,
/**
 * All its cells, in the order in which they are drawn.
 */
cells: Array<number>,
/**
 * Where its drawing lies.
 */
layer: Layer,
/**
 * What to draw, from the bottom up.
 */
signs: Array<Sign>,
/**
 * What it comes down to.
 */
parts: Array<Part>, };

/**
 * The answer of [`describe`].
 */
export type Description = {
/**
 * Each different rule that the puzzle has, in the catalogue's order.
 */
legend: Array<Legend>,
/**
 * The room for clues above the grid, on its right, below it and on its left. A cell is one unit wide.
 */
margins: [number, number, number, number],
/**
 * One for each of the puzzle's constraints.
 */
constraints: Array<Described>,
/**
 * What the parts of the constraints must meet. Many parts may share one.
 */
tests: Array<PartTest>,
/**
 * The setter's own drawings.
 */
drawings: Array<Drawn>,
/**
 * What to tell the player, if the puzzle may have rules that the engine does not know.
 */
warning?: string, };

/**
 * The answer of [`diagnose`].
 */
export type Diagnosis = {
/**
 * How many solutions the draft has.
 */
status: Status,
/**
 * The findings, in a sentence or two.
 */
summary: string,
/**
 * The summary to show under a heading for the status. It lacks `miscount`, and any opening "No solution".
 */
detail: string,
/**
 * If the likeliest fix is for a cell too few or too many, the sentence of the summary that says so.
 */
miscount?: string,
/**
 * With no solution: the clues that clash, or else some that cannot all be right, though any fewer of them can.
 */
conflict: Array<Spot>,
/**
 * With no solution: the clues without any one of which there would be a solution.
 */
suspects: Array<Spot>,
/**
 * With several solutions: the cells in which they differ.
 */
open: Array<Spot>,
/**
 * With one solution: the clues, any one of which could go.
 */
redundant: Array<Spot>,
/**
 * With no solution or one, the same of the cages and constraints, if there are any.
 */
rules?: RuleFindings,
/**
 * The symmetry that the clues have, or lack only a few clues of.
 */
symmetry: Symmetry,
/**
 * Changes that each leave exactly one solution, the likeliest first.
 */
fixes: Array<Fix>,
/**
 * The player's entries and candidates that are at fault, as in a hint. Where they leave no solution, no clue is blamed.
 */
mistakes: Array<Mistake>,
/**
 * False if some question was too much work, so that a list may lack a cell, or `conflict` have one to spare.
 */
complete: boolean, };

/**
 * A setter's own drawing. Lengths are in hundredths of a cell's side, and colours are written `#rrggbb`.
 */
export type Drawing = {
/**
 * What it is.
 */
shape: Shape,
/**
 * Each as x and y from the grid's top left: a line's corners, a point in each cell of a cage, or else the centre.
 */
points: Array<[number, number]>,
/**
 * The width and height of a rectangle or a circle. A circle that is longer one way is a pill.
 */
size?: [number, number],
/**
 * How many degrees it and its text are turned clockwise.
 */
angle?: number,
/**
 * The colour inside it.
 */
fill?: string,
/**
 * The colour of its line.
 */
stroke?: string,
/**
 * The width of its line.
 */
thickness?: number,
/**
 * What is written on it.
 */
text?: string,
/**
 * The size of the text's type.
 */
font?: number,
/**
 * The text's colour.
 */
colour?: string,
/**
 * Whether it lies under every line.
 */
under?: boolean, };

/**
 * A setter's drawing, which carries no rule that the engine knows.
 */
export type Drawn = {
/**
 * Where it lies. Within a layer, constraints go over it.
 */
layer: Layer,
/**
 * What to draw, from the bottom up.
 */
signs: Array<Sign>, };

/**
 * A digit placed in a cell, or removed from it.
 */
export type Effect = {
/**
 * From 1.
 */
row: number,
/**
 * From 1.
 */
column: number,
/**
 * From 1.
 */
digit: number, };

/**
 * The way to search. All give the same verdict, though perhaps other solutions first.
 */
export type Engine = "auto" | "dlx" | "backtrack";

/**
 * The steps that solve a puzzle, or as many as were found.
 */
export type Explanation = {
/**
 * The version of this JSON.
 */
version: number,
/**
 * Where the steps start.
 */
puzzle: Puzzle,
/**
 * The steps, in order.
 */
steps: Array<Step>,
/**
 * Whether the steps alone fill the grid.
 */
solved: boolean,
/**
 * Why they do not.
 */
stop?: StopReason,
/**
 * How many solutions the puzzle has.
 */
status: Status,
/**
 * A solution found by search, where the steps ran out.
 */
solution?: Array<number>,
/**
 * The index of the hardest step.
 */
hardest?: number,
/**
 * The player's mistakes. If there are any, there are no steps.
 */
mistakes: Array<Mistake>, };

/**
 * What is kept and shown with a puzzle, though no engine reads it.
 */
export type Extras = {
/**
 * Who set the puzzle.
 */
author?: string,
/**
 * The rules in the setter's words.
 */
prose?: string,
/**
 * Drawings that carry no rule that the engine knows, from the bottom up.
 */
drawings?: Array<Drawing>,
/**
 * The names of the rules that its source had, and that could not be read, such as "fog".
 */
unread?: Array<string>, };

/**
 * Techniques that are taught together.
 */
export type Family = "singles" | "intersections" | "subsets" | "fish" | "one-digit" | "wings" | "uniqueness" | "chains" | "almost-locked-sets" | "sums" | "last-resorts" | "constraints" | "exotic";

/**
 * A field of a constraint.
 */
export type FieldInfo = {
/**
 * Its name in JSON.
 */
id: string,
/**
 * Its label in an editor.
 */
name: string,
/**
 * What it holds.
 */
holds: Content, };

/**
 * A change of clues that leaves exactly one solution.
 */
export type Fix = {
/**
 * The clues to take out first.
 */
remove: Array<Spot>,
/**
 * The clues to put in then. A cell whose digit changes is in both lists.
 */
add: Array<Effect>,
/**
 * The slip that this would undo.
 */
slip: Slip,
/**
 * How many of the added clues are made up, and not the draft's own in another place.
 */
invented: number,
/**
 * The same in words. No two fixes have the same.
 */
reason: string, };

/**
 * A way to write a puzzle down. Each can be read and written.
 */
export type Format = "line" | "rows" | "grid" | "pencil-marks" | "csv" | "sdk" | "sukaku" | "hodoku" | "opensudoku" | "solo" | "sudokuwiki" | "json" | "link" | "sdm" | "notation" | "fpuzzles" | "sudokupad";

/**
 * What puzzles to make. The default is a classic 9x9 with one solution, of any level.
 */
export type GenerateOptions = {
/**
 * The side of the grid: by default that of the box or the pattern, or else 9.
 */
size?: number,
/**
 * A box's rows and columns.
 */
box?: [number, number],
/**
 * The same seed and options give the same puzzles on every platform. JSON holds seeds up to 2⁵³.
 */
seed?: number,
/**
 * The level that the puzzles are rated at.
 */
level?: Level,
/**
 * The lowest rating, on Sukaku Explainer's scale.
 */
minRating?: number,
/**
 * The highest rating, on Sukaku Explainer's scale.
 */
maxRating?: number,
/**
 * The symmetry of the clues, and of a killer's cages.
 */
symmetry?: Symmetry,
/**
 * The exact number of clues.
 */
clues?: number,
/**
 * The fewest clues, for a range in place of `clues`.
 */
minClues?: number,
/**
 * The most clues, for a range in place of `clues`.
 */
maxClues?: number,
/**
 * Where the clues stand: a character for each cell, with `.`, `0`, `-` or `_` for a blank. Spaces are skipped.
 */
pattern?: string,
/**
 * Whether every clue must be needed.
 */
minimal?: boolean,
/**
 * The percentage of cells to leave blank.
 */
remove?: number,
/**
 * Blanks cells without asking whether one solution is left.
 */
allowMultiple?: boolean,
/**
 * A technique that the puzzles must need, with nothing harder.
 */
technique?: Technique,
/**
 * The variants, which combine.
 */
variant?: Array<Variant>,
/**
 * Roughly how many seconds to look for each puzzle before settling for the nearest. It is counted in work, so it
 * ends at the same point on every machine. The default is 10 on a 9x9, and up to 60 on larger grids. For a
 * rare puzzle it is 60, or 600 for a rating above 10, and all threads share it.
 */
patience?: number, };

/**
 * A new puzzle.
 */
export type Generated = {
/**
 * Its solution: the only one, unless several were allowed.
 */
solution: Array<number>,
/**
 * Its level, if the options called for grading it.
 */
level?: Level,
/**
 * If it is only the nearest to the options that was found in time, how it differs.
 */
shortfall?: string,
/**
 * The version of this form. It is always written, and may be left out.
 */
version?: number,
/**
 * The side of the grid, from 1 to 64.
 */
size: number,
/**
 * A box's rows and columns. By default, the squarest shape that is no taller than wide.
 */
box?: [number, number],
/**
 * The clues.
 */
givens: Array<number>,
/**
 * The player's digits.
 */
entries?: Array<number>,
/**
 * Each cell's candidates. A filled cell's list is ignored.
 */
candidates?: Array<Array<number>>,
/**
 * The player's pencil marks and colours. Unlike `candidates`, they rule nothing out.
 */
pencil?: Pencil,
/**
 * Whether the two long diagonals hold each digit once.
 */
diagonals?: boolean,
/**
 * Whether the windoku windows hold each digit once.
 */
windows?: boolean,
/**
 * For a jigsaw, each cell's region from 0.
 */
regions?: Array<number>,
/**
 * For a killer, the cages.
 */
cages?: Array<Cage>,
/**
 * Thermometers, arrows and the like.
 */
constraints?: Array<Constraint>,
/**
 * The author, and the written rules and drawings that the engine does not know.
 */
extras?: Extras,
/**
 * The title.
 */
title?: string,
/**
 * One character for each digit, unless numbers show them.
 */
symbols?: string, };

/**
 * What to do next.
 */
export type Hint = {
/**
 * The version of this JSON.
 */
version: number,
/**
 * The position.
 */
puzzle: Puzzle,
/**
 * The easiest step, or all of them. There are none if there are mistakes.
 */
steps: Array<Step>,
/**
 * Whether each step starts from the position itself, rather than from the step before.
 */
alternatives: boolean,
/**
 * Why there is no step, or why there may be more.
 */
stop?: StopReason,
/**
 * Where the entries and candidates disagree with every solution of the givens.
 */
mistakes: Array<Mistake>, };

/**
 * What sort of hint is wanted.
 */
export type HintOptions = {
/**
 * Only these, tried in this order. By default, all of them, easiest first.
 */
techniques?: Array<Technique>,
/**
 * Whether techniques may rely on the solution being unique, once search has proved that it is. True by default.
 */
uniqueness: boolean,
/**
 * Steps enough to show every effect that the techniques have here, each by the easiest that has it. The last
 * resorts join in only if they are asked for by name, or nothing else applies.
 */
all: boolean,
/**
 * Every step whose effects differ from the others', with what it unlocks, and sorted by that. It implies `all`.
 */
ranked?: boolean,
/**
 * Only steps whose pattern lies within these cells. The last resorts have no pattern, so are left out.
 */
cells?: Array<number>, };

/**
 * A colour by its part in a drawing. Paper and each theme choose their own. No kind is told by its colour alone.
 */
export type Ink = "paper" | "shade" | "warm-shade" | "cool-shade" | "pale" | "strong" | "text" | "black" | "white" | "green" | "purple" | "yellow" | "blue" | "lilac" | "peach" | "teal" | { "colour": [number, number, number] };

/**
 * Where a constraint's drawing lies among the others. Digits go on top of them all.
 */
export type Layer = "shading" | "lines" | "marks";

/**
 * A kind of constraint, and how it looks.
 */
export type Legend = {
/**
 * Its drawing, on a strip two cells wide and one tall. It is empty for a rule that is only told in words.
 */
sample: Array<Sign>,
/**
 * Its name as a variant to generate. A few kinds share a `type`, but none an id.
 */
id: string,
/**
 * What players call it.
 */
name: string,
/**
 * The rule, in a sentence.
 */
rule: string,
/**
 * Where its `cells` may lie.
 */
placement: Placement,
/**
 * A constraint to start from. It lacks its cells, and the fields that have no usual value.
 */
blank: Constraint,
/**
 * The fields that a setter chooses.
 */
fields: Array<FieldInfo>, };

/**
 * How hard a technique or a puzzle is. A puzzle's level is the first whose techniques, with the easier ones, solve it.
 */
export type Level = "very-easy" | "easy" | "medium" | "hard" | "expert" | "extreme";

/**
 * What a link claims.
 */
export type LinkKind = "strong" | "weak";

/**
 * Which techniques may be used.
 */
export type LogicOptions = {
/**
 * Only these, tried in this order. By default, all of them, easiest first.
 */
techniques?: Array<Technique>,
/**
 * Whether techniques may rely on the solution being unique, once search has proved that it is. True by default.
 */
uniqueness: boolean,
/**
 * Whether to search for the fewest steps of level hard or above, rather than take the easiest step each time.
 */
shortest?: boolean, };

/**
 * A shape to draw, and when.
 */
export type Mark = {
/**
 * What it means.
 */
role: Role,
/**
 * The first frame that shows it, from 0.
 */
frame: number,
/**
 * The first frame that no longer shows it.
 */
until?: number,
/**
 * For the role `set`: which set, from 0. The words call them A, B, C and so on.
 */
set?: number, } & ({ "shape": "cell",
/**
 * Its index.
 */
cell: number, } | { "shape": "candidate",
/**
 * The cell's index.
 */
cell: number,
/**
 * The digit.
 */
digit: number, } | { "shape": "house",
/**
 * Such as `row 3`.
 */
name: string,
/**
 * Its cells.
 */
cells: Array<number>, } | { "shape": "link",
/**
 * The cells and digits at its tail.
 */
from: Array<[number, number]>,
/**
 * The cells and digits at its head.
 */
to: Array<[number, number]>, });

/**
 * A cell where the player has gone wrong.
 */
export type Mistake = {
/**
 * From 1.
 */
row: number,
/**
 * From 1.
 */
column: number,
/**
 * The wrong digit, or the candidate that is missing.
 */
digit: number,
/**
 * What is wrong with it.
 */
kind: MistakeKind, };

/**
 * How a cell disagrees with the solution.
 */
export type MistakeKind = "wrong-digit" | "missing-candidate" | "conflicting-digit";

/**
 * A cage or a constraint of a draft.
 */
export type NamedRule = {
/**
 * The puzzle's list that has it.
 */
list: "cages" | "constraints",
/**
 * Its index there.
 */
index: number,
/**
 * Such as "the arrow at r1c1".
 */
mention: string,
/**
 * Its cells. A rule of the whole grid has none.
 */
cells: Array<number>, };

/**
 * The nearest puzzle that a search has found: a report of its progress, or the result of an attempt.
 */
export type Nearest = {
/**
 * The puzzle, with its `shortfall` unless it meets the options.
 */
generated: Generated,
/**
 * Its number of clues.
 */
clues: number,
/**
 * Its rating, if the options have a range of ratings and it is not above that.
 */
rating?: number,
/**
 * 0 if it meets the options. Of two puzzles for the same options, the one with less is the nearer.
 */
distance: number, };

/**
 * The answer of [`solve`](super::solve).
 */
export type Outcome = {
/**
 * The verdict.
 */
status: Status,
/**
 * The solutions found, each row by row. An unknown verdict may have one.
 */
solutions: Array<Array<number>>,
/**
 * Whether it was proved that there are no others.
 */
complete: boolean,
/**
 * How many choices the search made that were not forced.
 */
guesses: number,
/**
 * With an unknown verdict, the digits that every solution has, and 0 in the other cells.
 */
certain?: Array<number>,
/**
 * If there is no solution because digits repeat in a house or cage, or break a constraint, their cells.
 */
clashes?: Array<number>,
/**
 * If the verdict is unknown because it rests on written rules or drawings, what the other rules alone give.
 */
byKnownRules?: Status,
/**
 * The puzzle's entries and candidates were set aside, since its givens alone were not found to leave a choice.
 */
progressIgnored?: boolean, };

/**
 * How a shape shows.
 */
export type Paint = { "fill": Ink } | { "stroke": Stroke };

/**
 * The size of a page once it is trimmed. It is read from a name, or from text such as `6x9in` or `170x240mm`.
 */
export type Paper = "a4" | "letter" | "a5" | `${number}x${string}`;

/**
 * A rule over a few cells.
 */
export type Part = {
/**
 * Its cells.
 */
cells: Array<number>,
/**
 * Whether their digits must differ.
 */
distinct: boolean,
/**
 * What else they must meet, as an index into the tests.
 */
test?: number, };

/**
 * What the digits of a [`Part`] must meet.
 */
export type PartTest = { "test": "pair",
/**
 * For each digit of the earlier cell, those that the later may hold.
 */
partners: Array<Array<number>>, } | { "test": "sum",
/**
 * One for each cell.
 */
factors: Array<number>,
/**
 * The total.
 */
total: number, } | { "test": "scan",
/**
 * For each state, where each digit leads; −1 if it breaks the rule.
 */
next: Array<Array<number>>,
/**
 * For each state, whether the machine may end in it.
 */
accepts: Array<boolean>, };

/**
 * A player's notes. Each list has an item for every cell.
 */
export type Pencil = {
/**
 * The marks around each cell's edge.
 */
corner?: Array<Array<number>>,
/**
 * The marks in each cell's middle.
 */
centre?: Array<Array<number>>,
/**
 * Each cell's colour from 1 to 9, or 0.
 */
colours?: Array<number>, };

/**
 * Where a constraint's cells may lie.
 */
export type Placement = "line" | "edge" | "corner" | "cells" | "outside" | "diagonal" | "grid";

/**
 * Why a step holds: inferences that the checker replays in order. It is opaque here; its JSON is the stable form.
 */
export type Proof = Array<Record<string, unknown>>;

/**
 * What is wrong with a path.
 */
export type ProofFault = {
/**
 * The step at fault, from 1. Absent if the fault is in the puzzle, or in the claim to have solved it.
 */
step?: number,
/**
 * The fault, in words.
 */
message: string, };

/**
 * A puzzle. Cells run row by row; digits are the numbers from 1 to `size`, and 0 is a blank.
 */
export type Puzzle = {
/**
 * The version of this form. It is always written, and may be left out.
 */
version?: number,
/**
 * The side of the grid, from 1 to 64.
 */
size: number,
/**
 * A box's rows and columns. By default, the squarest shape that is no taller than wide.
 */
box?: [number, number],
/**
 * The clues.
 */
givens: Array<number>,
/**
 * The player's digits.
 */
entries?: Array<number>,
/**
 * Each cell's candidates. A filled cell's list is ignored.
 */
candidates?: Array<Array<number>>,
/**
 * The player's pencil marks and colours. Unlike `candidates`, they rule nothing out.
 */
pencil?: Pencil,
/**
 * Whether the two long diagonals hold each digit once.
 */
diagonals?: boolean,
/**
 * Whether the windoku windows hold each digit once.
 */
windows?: boolean,
/**
 * For a jigsaw, each cell's region from 0.
 */
regions?: Array<number>,
/**
 * For a killer, the cages.
 */
cages?: Array<Cage>,
/**
 * Thermometers, arrows and the like.
 */
constraints?: Array<Constraint>,
/**
 * The author, and the written rules and drawings that the engine does not know.
 */
extras?: Extras,
/**
 * The title.
 */
title?: string,
/**
 * One character for each digit, unless numbers show them.
 */
symbols?: string, };

/**
 * How hard a puzzle is. Only one with exactly one solution has a level, a rating and an effort.
 */
export type Rating = {
/**
 * How many solutions it has.
 */
status: Status,
/**
 * The first level whose techniques solve it.
 */
level?: Level,
/**
 * Why it has that level, or why it has none.
 */
reason: string,
/**
 * From 1.0 to about 11.9, in tenths, on Sukaku Explainer's scale; 0 for a full grid. Absent if the work ran out.
 */
rating?: number,
/**
 * The rating of the hardest step up to the first digit placed, which collectors call EP. `rating` is their ER.
 */
pearl?: number,
/**
 * The rating of the first step: ED.
 */
diamond?: number,
/**
 * Grows with a person's solving time. For a 9x9 newspaper puzzle, it is about a practised player's seconds.
 */
effort?: number,
/**
 * The hardest technique that it needs.
 */
hardest?: Technique,
/**
 * Those that taking the easiest step each time uses, easiest first. If the puzzle is extreme, those that it uses
 * until they run out, and then `hardest`.
 */
techniques: Array<Technique>, };

/**
 * Text that is no puzzle, or could be more than one.
 */
export type ReadError = {
/**
 * The line at fault, from 1.
 */
line: number,
/**
 * The character at fault within that line, from 1.
 */
column: number,
/**
 * The cause.
 */
message: string,
/**
 * The cells at fault, if the fault has a place on the grid.
 */
cells?: Array<number>,
/**
 * If the text is ambiguous, the ways to read it.
 */
readings?: Array<Reading>, };

/**
 * What the user knows about the text. Whatever is left out is detected.
 */
export type ReadOptions = {
/**
 * The form.
 */
from?: Format,
/**
 * The side of the grid.
 */
size?: number,
/**
 * A box's rows and columns, for forms that don't carry them.
 */
box?: [number, number],
/**
 * The symbols of the digits in order, in full or as ranges such as `0-9A-F`.
 */
symbols?: string, };

/**
 * One way to read ambiguous text.
 */
export type Reading = {
/**
 * What the text would be, such as `a 4x4 sukaku`.
 */
description: string,
/**
 * The options that read it so.
 */
options: ReadOptions, };

/**
 * What a shape means.
 */
export type Role = "pattern" | "placed" | "removed" | "fin" | "on" | "off" | "assumed" | "contradiction" | "reason" | "set" | "base" | "cover" | "strong" | "weak";

/**
 * What a diagnosis finds among the cages and constraints.
 */
export type RuleFindings = {
/**
 * With no solution: some that cannot all hold together with the clues in conflict, though any fewer of them can.
 */
conflict: Array<NamedRule>,
/**
 * With one solution: those, any one of which could go.
 */
redundant: Array<NamedRule>,
/**
 * False if some question was too much work, so that `conflict` may have one to spare, or `redundant` lack one.
 */
complete: boolean, };

/**
 * What a [`Drawing`] is.
 */
export type Shape = "line" | "arrow" | "rectangle" | "circle" | "text" | "cage" | "region";

/**
 * Something to draw for a constraint.
 */
export type Sign = { "sign": "path",
/**
 * Its corners, each as x and y.
 */
points: Array<[number, number]>,
/**
 * Its style.
 */
stroke: Stroke, } | { "sign": "polygon",
/**
 * Its corners.
 */
points: Array<[number, number]>,
/**
 * Filled, or in outline.
 */
paint: Paint, } | { "sign": "circle",
/**
 * Its centre.
 */
at: [number, number],
/**
 * Its radius.
 */
radius: number,
/**
 * Filled, or in outline.
 */
paint: Paint, } | { "sign": "label",
/**
 * Its centre.
 */
at: [number, number],
/**
 * The text.
 */
text: string,
/**
 * The size of its type.
 */
height: number,
/**
 * Its colour.
 */
ink: Ink,
/**
 * How many degrees it is turned clockwise.
 */
angle: number, };

/**
 * What may have gone wrong with a draft.
 */
export type Slip = "left-out" | "extra" | "wrong-digit" | "moved" | "swapped" | "shifted" | "several" | "missed-cell" | "extra-cell";

/**
 * The options of [`solve`](super::solve).
 */
export type SolveOptions = {
/**
 * The most solutions to find; 0 is taken as 1. The default, 2, tells one from several.
 */
limit: number,
/**
 * The way to search.
 */
engine: Engine, };

/**
 * A cell, as players number it.
 */
export type Spot = {
/**
 * From 1.
 */
row: number,
/**
 * From 1.
 */
column: number, };

/**
 * How many solutions a puzzle has, as far as that was proved.
 */
export type Status = "none" | "unique" | "multiple" | "solved" | "unknown";

/**
 * One use of a technique: what it does, why in words, a proof for the checker, and a drawing.
 */
export type Step = {
/**
 * The technique.
 */
technique: Technique,
/**
 * What players call this form of it, such as `Unique Rectangle, type 2`.
 */
name: string,
/**
 * The technique's level.
 */
level: Level,
/**
 * The digits placed. Each also leaves the cells that see it.
 */
placements: Array<Effect>,
/**
 * The candidates removed.
 */
eliminations: Array<Effect>,
/**
 * The reasoning, in plain text.
 */
text: string,
/**
 * The reasoning, for the checker.
 */
proof: Proof,
/**
 * The text again, in typed pieces.
 */
words: Array<Word>,
/**
 * Where to look, giving nothing else away.
 */
where: string,
/**
 * The cells that the nudge speaks of.
 */
focus: Array<number>,
/**
 * Eureka notation for a chain, or set arithmetic for a single.
 */
notation?: string,
/**
 * One for each frame, if the proof unfolds; otherwise none.
 */
captions: Array<string>,
/**
 * What to draw on the candidates as they stood before the step.
 */
drawing: Array<Mark>,
/**
 * In a ranked hint: how many cells the step and the basics, which are the levels up to medium, then solve.
 */
unlocks?: number,
/**
 * In a ranked hint: whether those are all the empty cells.
 */
cracks?: boolean, };

/**
 * Why there are no more steps, though the grid is not full.
 */
export type StopReason = "techniques" | "time" | "contradiction" | "unknown-rules";

/**
 * A line's style. Its ends and corners are round.
 */
export type Stroke = {
/**
 * As a share of a cell's side.
 */
width: number,
/**
 * The length of a dash and of the gap after it, before the round ends are added.
 */
dash: [number, number] | null,
/**
 * Its colour.
 */
ink: Ink, };

/**
 * How the places of the clues mirror each other.
 */
export type Symmetry = "none" | "rotate-180" | "rotate-90" | "mirror" | "flip" | "diagonal" | "anti-diagonal" | "double-mirror" | "full";

/**
 * A named way to make progress. Techniques are ordered from easiest to hardest.
 *
 * ```
 * use sudoqed::logic::{Level, Technique};
 *
 * assert_eq!("x-wing".parse::<Technique>()?.level(), Level::Hard);
 * # Ok::<(), sudoqed::logic::UnknownName>(())
 * ```
 */
export type Technique = "full-house" | "last-in-cage" | "hidden-single-box" | "hidden-single-line" | "naked-single" | "cage-combination" | "constraint-fit" | "pointing" | "box-line-reduction" | "common-peer" | "naked-pair" | "cage-digit" | "constraint-digit" | "hidden-pair" | "innie-outie" | "large-fit" | "trapped-digit" | "naked-triple" | "hidden-triple" | "law-of-leftovers" | "short-constraint-chain" | "x-wing" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "xyz-wing" | "w-wing" | "unique-rectangle" | "empty-rectangle" | "swordfish" | "bug" | "naked-quad" | "hidden-quad" | "large-subset" | "large-innie-outie" | "hidden-rectangle" | "avoidable-rectangle" | "finned-x-wing" | "sashimi-x-wing" | "unique-loop" | "wxyz-wing" | "jellyfish" | "finned-swordfish" | "sashimi-swordfish" | "finned-jellyfish" | "sashimi-jellyfish" | "large-fish" | "remote-pair" | "simple-colors" | "multi-colors" | "x-chain" | "xy-chain" | "sue-de-coq" | "aic" | "grouped-aic" | "constraint-chain" | "franken-fish" | "als-xz" | "als-xy-wing" | "death-blossom" | "mutant-fish" | "als-xy-chain" | "als-aic" | "fireworks" | "sk-loop" | "junior-exocet" | "msls" | "tridagon" | "3d-medusa" | "forcing-chain" | "forcing-net" | "nested-forcing-net";

/**
 * What the catalogue says of a technique.
 */
export type TechniqueInfo = {
/**
 * The technique.
 */
id: Technique,
/**
 * What players call it.
 */
name: string,
/**
 * The easiest level that may need it.
 */
level: Level,
/**
 * Its family.
 */
family: Family,
/**
 * The idea, in a sentence.
 */
summary: string, };

/**
 * A change to the classic rules. After the first four, there is one for each of the [`kinds`](crate::grid::kinds).
 */
export type Variant = "diagonal" | "windoku" | "jigsaw" | "killer" | "thermo" | "slow-thermo" | "arrow" | "double-arrow" | "whisper" | "renban" | "nabner" | "region-sum" | "palindrome" | "zipper" | "between" | "lockout" | "entropic" | "modular" | "difference" | "ratio" | "xv" | "greater-than" | "negative" | "negative-ratio" | "negative-xv" | "odd" | "even" | "minimum" | "maximum" | "quadruple" | "clone" | "distinct" | "extra-region" | "indexer" | "row-indexer" | "little-killer" | "sandwich" | "x-sum" | "skyscraper" | "anti-knight" | "anti-king" | "non-consecutive" | "disjoint-groups" | "rising-diagonal" | "falling-diagonal";

/**
 * Whether a path's proofs hold.
 */
export type Verdict = {
/**
 * Every step is proved, and if the path claims to solve the puzzle, it does.
 */
valid: boolean,
/**
 * The number of steps in the path.
 */
steps: number,
/**
 * Some step rests on the puzzle having one solution, and a search has confirmed that it has.
 */
usesUniqueness: boolean,
/**
 * The budget ran out, so the path is neither accepted nor shown to be wrong.
 */
stopped: boolean,
/**
 * Why the path is not accepted.
 */
error?: ProofFault, };

/**
 * A piece of a step's text. It is never HTML.
 */
export type Word = {
/**
 * What it names.
 */
kind: WordKind,
/**
 * The text.
 */
text: string,
/**
 * The cells that it names.
 */
cells?: Array<number>, };

/**
 * What a piece of text names.
 */
export type WordKind = "text" | "cell" | "house" | "digit";

/**
 * How to write puzzles. A [`Format`] converts into it.
 */
export type WriteOptions = {
/**
 * The form.
 */
to?: Format,
/**
 * For a link, the address that stands before `#p=`.
 */
base?: string, };
