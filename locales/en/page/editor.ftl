## The editor

editor-title = Draw a variant
editor-board = Layout
editor-tool = Draw
    .clues = Clues
    .cages = Cages
    .regions = Regions
editor-number = Number
editor-done = Done
editor-undone = Undone
editor-nothing-selected = Nothing selected
editor-keys = With a keyboard: Shift and the arrows, or Space, select. A adds, digits give a number, Delete erases, and Ctrl+Z undoes.
editor-regions-missing =
    The jigsaw still needs { $count ->
        [one] { $count } more region
       *[other] { $count } more regions
    }.

## Earlier drawings

drawings = Unfinished drawings
drawing-continue = Go on with an earlier drawing
drawing-remove = Remove the drawing { $drawing }
drawings-removed =
    Removed { $count ->
        [one] { $count } drawing
       *[other] { $count } drawings
    }.
drawing-diagonals = diagonals
drawing-windows = windows
region-count =
    { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }
constraint-count =
    { $count ->
        [one] { $count } constraint
       *[other] { $count } constraints
    }

## Clues, cages and regions

clue-prompt = Select a cell, and type its clue.
clue-select-first = Select a cell first
clue-too-large = Digits run from 1 to { $size }
clue-placed = { $digit } in { $cell }
clue-removed = No clue in { $cell }
cage-first = Drag over the cells of a cage, then type its sum.
cage-select-first = Select the cells of a cage first
cage-type-sum =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }. Now type the sum.
cage-drawn =
    Cage of { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } with sum { $sum }
cage-replaced =
    { $count ->
        [one] It took the place of { $count } other cage. Undo brings it back.
       *[other] It took the place of { $count } other cages. Undo brings them back.
    }
cages-some =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }; { $free ->
        [one] { $free } cell
       *[other] { $free } cells
    } in none.
cages-all =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }; every cell is in one.
removed-cages =
    Removed { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
split-cage = The cage at { $cell } is in several pieces. If you did not mean that, draw it again.
split-region = The region at { $cell } is in several pieces. If you did not mean that, draw it again.
region-first = Drag over the { $size } cells of a region, or tap them one by one.
region-so-far = { $count } of { $size } cells.
region-too-large = That is { $count } cells, but a region has { $size }. Tap { $extra } to leave out.
region-drawn = Region { $number } drawn
regions-left =
    { $count ->
        [one] { $count } region
       *[other] { $count } regions
    } to go; the last draws itself.
regions-all = All regions are drawn. Draw over any to change it.
removed-regions =
    Removed { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }

## Constraints

constraint-kind = Kind
constraint-head = Cells in the circle
constraint-head-cells = { $count }-cell circle
constraint-add = Add
constraint-added = { $kind } added
constraint-added-with = { $kind } added, with { $number }
constraint-place-copy = Now tap where the copy of { $cell } goes.
# $field is the engine's name for the number, such as "Sum".
constraint-type-number = Now type the { LOWER($field) }.
constraint-change-number = To change its { LOWER($field) }, type a number.
constraint-select-more = Select more, or press Add.
constraint-no-number = { $kind } takes no number.
constraint-remove = Remove { $constraint }
removed-constraints =
    Removed { $count ->
        [one] { $count } constraint
       *[other] { $count } constraints
    }
# Each way that a constraint may lie: its heading in the list of kinds, and .how it is drawn.
placement-line = Lines
    .how = Drag along the line from its start, or select its ends and bends in order and press Add.
placement-edge = Between two cells
    .how = Drag from one cell to the cell beside it, or tap the two.
placement-corner = On a corner
    .how = Drag across the corner, or tap two cells on opposite sides of it.
placement-cells = On cells
    .how = Drag over the cells, or select them and press Add.
placement-outside = Outside the grid
    .how = Drag along the row or column, away from the clue.
placement-diagonal = { placement-outside }
    .how = Drag along the diagonal, away from the clue.
placement-grid = The whole grid
    .how = Press Add.

## The verdict

solutions-counting = Counting solutions
solutions-exact =
    .all-rules =
        { $count ->
            [1] One solution.
           *[other] { $count } solutions.
        }
    .known-rules =
        { $count ->
            [1] One solution
           *[other] { $count } solutions
        } by the rules that Sudoqed knows.
solutions-at-least =
    .all-rules = { $count } solutions or more.
    .known-rules = { $count } solutions or more by the rules that Sudoqed knows.
solutions-in-time =
    At least { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }; time ran out.
# It stands beside the editor's title, on a phone too.
solutions-brief = { $count }+ solutions
editor-looking = Looking
editor-spare = What can go?
editor-path = A solver's path
true-candidates = True candidates
    .help = The digits that each cell has in some solution
    .unfinished = The true candidates were not all found in time.
