## Make and print

workbench-title = Make and print
workbench-make = Make puzzles
workbench-booklet = Booklet
workbench-mine = My puzzles
workbench-mine-counted = My puzzles: { $count }
workbench-empty = The puzzles that you make are added here, so one booklet can mix levels and kinds.
workbench-list = Puzzles
workbench-open = Open
workbench-untitled = Sudoku
workbench-remove = Remove this puzzle
workbench-remove-all = Remove all
workbench-removed =
    { $count ->
        [one] Removed { $count } puzzle.
       *[other] Removed { $count } puzzles.
    }
workbench-puzzle-on-board = The puzzle on the board
workbench-step-on-board = The step on the board: { $name }
workbench-add = Add to my puzzles
workbench-already-there = It is already there.
workbench-pdf = PDF to print
workbench-svg = SVG picture

## The generator's options

workbench-options = Options for new puzzles
workbench-count = How many
workbench-any = Any
workbench-level = Level
workbench-technique = Must need
    .any = Any technique
workbench-technique-and-level = { $name } ({ $level })
workbench-symmetry = Symmetry
    .rotate-180 = Half turn
    .rotate-90 = Quarter turn
    .mirror = Left to right
    .flip = Top to bottom
    .diagonal = Diagonal ╲
    .anti-diagonal = Diagonal ╱
    .double-mirror = Both mirrors
    .full = All at once
    .none = None
workbench-clues = Clues
    .number = Number
    .range = Range
    .blank = % blank
    .pattern = Pattern
workbench-clue-count = Number of clues
workbench-min-clues = At least
workbench-max-clues = At most
workbench-blanks = Percentage of blanks
workbench-pattern = Pattern of clues
    .copy = As on the board
    .clear = Clear
workbench-more = More options
workbench-min-rating = Lowest rating
    .help = Sukaku Explainer’s scale
workbench-max-rating = Highest rating
workbench-seed = Seed
    .placeholder = Random
    .help = The same seed gives the same puzzles
workbench-patience = Seconds for each
    .placeholder = Usual
    .help = Then the nearest match is taken
workbench-minimal = Minimal
    .help = Every clue is needed
workbench-allow-multiple = Allow several solutions
    .help = Blanks cells without checking

## Making puzzles

workbench-making = Making puzzles
workbench-progress =
    { $count ->
        [one] Made { $made } of { $count } puzzle
       *[other] Made { $made } of { $count } puzzles
    }
workbench-best = Best so far: { $clues } clues
workbench-best-rated = Best so far: { $clues } clues, rated { NUMBER($rating, minimumFractionDigits: 1) }
workbench-made =
    { $count ->
        [one] Made { $count } puzzle from seed { $seed }.
       *[other] Made { $count } puzzles from seed { $seed }.
    }
workbench-stopped =
    { $count ->
        [one] Stopped after { $made } of { $count } puzzle.
       *[other] Stopped after { $made } of { $count } puzzles.
    }
workbench-known = You already had { $count } of them.
workbench-near-matches =
    { $count ->
        [one] For { $count }, only a near match was found in time: it says how it differs.
       *[other] For { $count }, only a near match was found in time: each says how it differs.
    }

## Saving a file

workbench-save-title =
    { $count ->
        [one] Save { $count } puzzle
       *[other] Save { $count } puzzles
    }
workbench-format = Format
    .pictures = SVG pictures, in a zip file
workbench-download = Download
workbench-writing = Writing the file
workbench-saved = Saved { $name }.

## The booklet

workbench-booklet-title =
    { $count ->
        [one] Booklet of { $count } puzzle
       *[other] Booklet of { $count } puzzles
    }
workbench-book-title = Title
workbench-paper = Paper
    .letter = Letter (8.5 × 11 in)
    .other = Other size
workbench-inches = { $width } × { $height } in
workbench-trim-size = Width and height
    .help = Such as 170x240mm or 5.5x8.5in
workbench-per-page = Puzzles on a page
workbench-solutions = Answers at the back
workbench-large-print = Large print
workbench-book-options = Options for a book
workbench-title-page = Title page
workbench-subtitle = Subtitle
workbench-author = Author
workbench-copyright = Copyright page
    .help = Printed on the back of the title page
workbench-chapters = A chapter for each level
workbench-rules-page = A page of rules
    .help = In place of rules under each grid
workbench-puzzle-titles = The puzzles’ own titles
workbench-margin = Margin
    .help = Such as 15mm or 0.5in
workbench-gutter = Gutter
    .placeholder = None
    .help = Added at the spine, such as 6mm
workbench-first-number = First number
workbench-answers-per-page = Answers on a page
    .placeholder = Up to 12
workbench-fonts = Your own fonts
    .help = TTF, OTF or TTC files, for other scripts or another look. They stay on this device.
    .choose = Choose files
    .remove = Remove
