## The language

# Its name for itself, which the page's setting shows.
language-name = English
# The locale that writes dates and lists.
formats-locale = en-GB
between-sentences = { " " }
between-items = { ", " }
# A heading at the start of a paragraph, or a short phrase before another.
heading = { $title }.

## Places

place = row { $row }, column { $column }
cell-count =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
group-row = row { $number }
group-column = column { $number }
group-box = box { $number }
group-region = region { $number }
group-diagonal = diagonal { $number }
group-window = window { $number }
group-cage = the cage

## What a screen reader says of the grid and its cells

grid-default-name = Sudoku
grid-name = { $name }, { $size } by { $size }
grid-paused = paused
grid-help = Arrow keys move. Type a digit to enter it, with Shift for a corner mark, or Control for a centre mark. Alt with R, C or B reads the row, column or box, with any cage or other rule.
cell-empty = empty
cell-clue = clue
cell-corner = corner marks { $digits }
cell-centre = centre marks { $digits }
cell-candidates = candidates { $digits }
cell-cage = cage of { $count } with sum { $sum }
# $constraint is the engine's, such as "the arrow at r1c1".
cell-on-constraint = on { $constraint }
cell-on-line = on { $constraint }, cell { $number } of { $count }
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-green = green
colour-teal = teal
colour-blue = blue
colour-purple = purple
colour-pink = pink
colour-grey = grey
flag-clash = clashes
flag-mistake = mistake
flag-differs = differs between solutions
flag-open = open
flag-focus = look here
# A cell's or a candidate's part in the step on show.
role-pattern = in the pattern
role-placed = placed
role-removed = removed
role-fin = fin
role-on = true
role-off = false
role-assumed = assumed
role-contradiction = contradiction
role-reason = reason
role-set = in set { $letter }
role-base = base
role-cover = cover
role-strong = strong
role-weak = weak
read-blank = blank
read-group = { $group }: { $digits }.
read-missing = Missing { $digits }.
read-cells = Its cells are { $cells }.
read-no-boxes = This grid has no boxes.

## What a screen reader says of a move

# $place is one cell, or a number of cells.
move-digit = { $digit } in { $place }
move-blank = Blank in { $place }
move-erased = Erased { $place }
move-nothing-to-erase = Nothing to erase
move-no-room = No room: the last cell has a clue
move-inserted = Inserted a blank in { $place }
move-deleted = Deleted { $place }
move-no-clue-follows = No clue follows
move-nothing-to-undo = Nothing to undo
move-nothing-to-redo = Nothing to redo
move-undo = Undid the move in { $place }
move-redo = Redid the move in { $place }
move-last-cell = That was the last cell
move-added-corner = Added corner mark { $digit } in { $place }
move-removed-corner = Removed corner mark { $digit } in { $place }
move-added-centre = Added centre mark { $digit } in { $place }
move-removed-centre = Removed centre mark { $digit } in { $place }
move-added-colour = Added { $colour } in { $place }
move-removed-colour = Removed { $colour } in { $place }
move-no-such-colour = Colours run from 1 to { $count }
move-already-in = { $digit } is already in { $group }
move-ruled-out = { $digit } is ruled out by { $constraint }
move-cell-filled = That cell is filled
move-no-selection = No cell is selected
move-highlighting = Highlighting { $digit }
move-not-highlighting = Not highlighting { $digit }
move-clashes = It clashes with { $place }
move-misses-sum = The cage does not add up to { $sum }
move-breaks = It breaks { $constraint }
move-mistake = That is a mistake
selected-all = All cells selected
selected = Selected, { $count } in all
deselected = Deselected, { $count } in all

## The keypad

# Each key's .caption must fit 44 pixels: about eight letters.
key-digit = Digit
    .caption = Digit
key-corner = Corner marks
    .caption = Corner
key-centre = Centre marks
    .caption = Centre
key-colour = Colour
    .caption = Colour
key-undo = Undo
    .caption = Undo
key-redo = Redo
    .caption = Redo
key-erase = Erase
    .caption = Erase
key-skip = Skip: leave the cell blank
    .caption = Skip
key-insert = Insert a blank cell
    .caption = Insert
key-remove = Delete this cell
    .caption = Delete
key-notes = Notes
    .caption = Notes
key-more = More tools: corner marks and colours
    .caption = More
keypad = Keypad
keypad-left = { $count } left

## Under the grid

caption-corner = Corner
caption-centre = Centre
caption-candidates = Candidates
caption-dots = A dot stands for notes. Select it, or zoom in.
caption-zoom = Zoom in to see the candidates.
caption-no-combination = no combination fits
zoom-out = Zoom out
zoom-in = Zoom in
zoom-fit = Show the whole grid
clock = Time
rules = Rules
rules-author = By { $author }

## Steps and hints

steps = Steps
step-first = First step
step-previous = Previous step
step-next = Next step
step-end = The end
step-number = Step { $number } of { $count }
step-count =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
step-part = { $name }, part { $number } of { $count }
steps-end-several = This puzzle has several solutions.
steps-end-one-of-several = This puzzle has several solutions; here is one.
steps-end-searched = The steps end here, and search filled in the rest.
steps-end = The steps end here.
hint = Hint
hint-mend =
    { $count ->
        [one] Hint: mend it
       *[other] Hint: mend them
    }
hint-why = Hint: show why
hint-apply = Hint: apply it
hint-no-step = Logic finds no step here. The puzzle may have no solution, or several.
hint-wrong-cell = Something is wrong in { $place }.
hint-wrong-cells = Something is wrong in { $count } marked cells.

## Progress, results and errors

busy-making = Making a puzzle…
busy-reading = Reading the puzzle…
busy-explaining = Working out the steps…
grid-solved = The grid is solved.
well-done = Solved. Well done!
no-solution = This puzzle has no solution.
no-solution-in-time = No solution was found in time.
unsettled = The rules that Sudoqed knows do not settle this puzzle. Its written rules or drawings may.
error-not-saved = This game cannot be saved: the browser's storage is full or blocked.
error-place = Line { $line }, column { $column }: { $cause }
error-unsupported = This browser cannot run the solver, which needs WebAssembly with SIMD. Current versions of Chrome, Edge, Firefox and Safari can.
# The engine did not load, or crashed. $cause is a whole technical report, always in English.
error-engine = { $cause }
