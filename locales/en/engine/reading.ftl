### Reading a puzzle from text. An error starts in lower case and has no full stop; a note is a sentence.
### $found is a piece of the text in quotes, or one of the two messages that stand for it. Options and JSON fields stay as they are.

## What was recognised

format-name =
    { $format ->
        [line] one line
        [rows] rows
        [grid] framed grid
        [pencil-marks] pencil marks
        [csv] spreadsheet
        [sdk] .sdk
        [sukaku] sukaku
        [hodoku] HoDoKu line
        [opensudoku] OpenSudoku
        [solo] Solo game ID
        [sudokuwiki] SudokuWiki packed
        [json] JSON
        [link] link
        [sdm] .sdm
        [notation] notation
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
# Follows the size, as in "9x9 killer". $id is "variant" for a mixture. If it is a type of constraint, $constraint is that kind's name.
summary-variant = { $id }
summary-latin-square = { $grid } Latin square
summary-with-boxes = { $grid } with { $tall }x{ $wide } boxes
summary-mixed-grids = mixed grids
summary-mixed-forms = mixed forms
summary-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
reading-symbols = a 16x16 in the symbols { $symbols }

## Notes

note-wide-boxes = The boxes are read as { $short } tall and { $long } wide; for tall ones, use --box { $long }x{ $short }.
note-tall-boxes = The boxes are read as { $long } tall and { $short } wide, since digits clash in the usual wide ones; --box { $short }x{ $long } overrides that.
note-from-zero = The numbers start from 0, so each is read as one more.
note-full-stop = A puzzle is one dot too long, and its last is read as a full stop.
note-spare-rows = There are empty rows to spare, and the { $size } from line { $line } on are read as the grid; if that is wrong, delete the spare ones.
note-empty-column =
    { $margin ->
        [yes] An empty column on the left is read as a margin; if that is wrong, put a 0 in the grid's empty corners.
       *[no] An empty column on the left is read as the grid's first column; if that is wrong, put a 0 in the grid's empty corners.
    }
note-labels = The first row counts up like labels, and its digits clash; if they are labels, a row is missing.
note-section = A section after the puzzle is passed over.
note-solution = A full grid after a puzzle is taken as its solution, and passed over.
note-progress = A grid that carries on from the one before is read as progress on it.
note-jigsaw-map = A grid of regions beside a puzzle is read as its jigsaw map.
note-stray-map = A grid looks like a jigsaw's map, but no puzzle on its line, or drawn next to it, fits it.
note-hodoku-step = The step that a HoDoKu line gives is passed over.
note-saved-notes = The player's notes in a saved game are passed over, since they may be partial.
note-only-drawn = What cannot be met is only drawn, since the written rules may explain it: { $cause }.
# $things is a list of the messages below.
note-unused = Passed over: { $things }.
unused-text = { $text } (line { $line })
unused-part = the { $kind } { $name }
unused-solutions = the solution after each puzzle
unused-grid-beside = the solution or other grid beside a puzzle
unused-not-utf-8 = characters that are not UTF-8 (save the file as UTF-8 to keep them)
unused-more = more

## Errors in any format

read-error = line { $line }, column { $column }: { $cause }
read-this-character = this character
read-this-text = this text
read-empty-input = there is no puzzle in the input
read-no-puzzle = no puzzle was found: expected a line of 81 cells, rows of digits, or another known form
read-second-puzzle = a second puzzle starts here, but only one was expected
read-line-too-long = the line is longer than the limit of { $limit } MB
read-wrapped-too-deep = texts stand more than { $limit } deep inside each other
read-perhaps-not-utf-8 = { $cause }; the text is not UTF-8, so try saving it as UTF-8
read-foreign =
    this is { $what ->
        [zip] a zip file or a workbook; save the sheet as CSV, or paste its cells
        [office] an Office file; save the sheet as CSV, or paste its cells
        [pdf] a PDF file; paste the puzzle as text
        [gif] a picture; save it as PNG to scan it, or type the puzzle as text
        [cnf] a formula in DIMACS CNF, which cannot be read; give the grid itself
        [solo] a saved game of Simon Tatham's puzzles; copy its game ID instead
        [ksudoku] a game in KSudoku's XML, which cannot be read; give the puzzle as a line of cells
        [lettered-killer] a killer with lettered cages, which cannot be read; give it as JSON with "cages", or as a Solo game ID
       *[picture] a picture; scan it, or type the puzzle as text
    }
read-rule-in-settings = the rule { $rule } cannot be read from YAML or other settings; give the puzzle as JSON

## The reader's options

read-options-disagree = the options disagree: one gives a size of { $size }, and another { $other }
read-options-size = the options give a size of { $size }, but it must be from 1 to { $limit }
read-range-backwards = the symbols' range { $first }-{ $last } runs backwards
read-bad-symbols = the symbols must be at most { $limit } different letters or digits
read-other-size = this is a { $size }x{ $size } grid, but { $asked }x{ $asked } was asked for
read-other-format = the form here is { $format }, but { $asked } was asked for

## Lines, rows and tables

read-cell-count =
    { $count ->
        [one] the puzzle has { $count } cell, but a { $size }x{ $size } grid has { $cells }
       *[other] the puzzle has { $count } cells, but a { $size }x{ $size } grid has { $cells }
    }
read-cell-count-between = { read-cell-count } and a { $larger }x{ $larger } has { $larger_cells }
read-unlike-previous = the puzzle has { $length } cells, but the one before it has 81
read-rounded = a spreadsheet has rounded this puzzle to a number; export it again with the column as text
read-misfit = { $cell } holds { $found }, but the digits of this { $size }x{ $size } grid are { $digits }
read-digits-to = 1 to { $size }
read-perhaps-marks = { $cause }; if these are pencil marks, use --from pencil-marks
read-other-symbols = { $cells } cells make a { $size }x{ $size } grid, but these are not its symbols
read-either-alphabet = neither 0 nor G is used, so the symbols may be 1-9A-G or 0-9A-F; choose one with --symbols
read-lone-row =
    { $count ->
        [one] { $count } cell stands alone here, and makes no grid
       *[other] { $count } cells stand alone here, and make no grid
    }
read-odd-row =
    line { $line } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, the { $others ->
        [one] other has
       *[other] others have
    } { $usual }
read-rows-no-grid =
    lines { $from } to { $to } have { $rows } rows of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but { $square ->
        [yes] they make no puzzle
       *[no] a grid has as many rows as columns
    }
read-row-length =
    row { $row } has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but the grid has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
read-triples = lines of a row, a column and a digit cannot be read, since programs count them differently
read-empty-puzzle-column = this row of the table has no puzzle in its puzzle column
sukaku-length = a sukaku has N³ characters, such as 729, but this has { $length }
sukaku-misplaced = in a sukaku, place { $place } of { $cell } holds that digit or a blank, not { $found }

## JSON

json-syntax = bad JSON: { $cause }
json-unclosed = the bracket that opens here is never closed
json-too-deep = brackets are nested deeper than the limit of { $limit }
json-too-large = the value is larger than the limit of { $limit } MB; put each puzzle on a line of its own
json-list-too-long = the list is longer than the limit of { $limit } items
json-no-puzzle = this JSON holds no puzzle: expected an object with "size" and "givens", or a list of rows
json-too-many-rows = there are { $count } rows, but the most is { $limit }
json-unread-rule = the rule { $rule } cannot be read from this JSON, and without it the puzzle would be another
read-later-version = this puzzle is in version { $version } of the format, and only those up to { $latest } are known
read-pencil-length = each list in pencil must have { $cells } items, one for each cell
read-digit-out-of-range = { $list } has { $digit } at { $cell }, but digits run from 1 to { $size }

## XML and HTML

markup-no-puzzle = this XML or HTML holds no puzzle that can be read: expected OpenSudoku's games, a table, or a line of cells
markup-too-large = the tag or table is larger than the limit of { $limit } MB
markup-unclosed = this tag is never closed
markup-no-data = this game has no data
markup-nested-tables = an HTML grid with a table for each box cannot be read; paste its rows

## Links

link-no-puzzle = the link holds no puzzle that can be read, and links are never opened
link-broken = the link is cut short or has been changed; copy all of it again
link-too-long = the link unpacks to more than 4 million characters, which is far more than any puzzle
link-later-version = this link was made by a later version of Sudoqed
link-unknown-variant = this link is to a variant whose layout cannot be read from it
link-shortened = this short link cannot be read offline. Open it in a browser, and copy the long address that it leads to
link-scf = SudokuPad's scf links cannot be read; give the puzzle as text
# $advice is one of the two messages below.
link-on-server = this short link only names a puzzle on a server, so it cannot be read offline. { $advice }
link-advice-fpuzzles = Open it in f-puzzles, choose Export and Open With Link, and copy the long address, which has ?load= in it
link-advice-sudokupad = Open { $address } and copy the long text there, or ask the setter for a link with /scl or /fpuzzles in it

## f-puzzles and SudokuPad

setter-no-grid = the link holds no grid
setter-bad-size = the grid has { $size } rows, but must have from 1 to { $limit }
setter-rows-and-size = the grid has { $count } rows, which is not what its size says
setter-not-square = the grid is { $width } cells wide and { $height } tall, but must be square
setter-not-a-list = the field { $field } must be a list
setter-list-too-long = the list { $name } is longer than the limit of { $limit } items
# $rule is the site's own key, such as thermometer.
setter-bad-cell = the { $rule } has { $found }, which is no cell: expected one such as R1C1
setter-off-grid = the { $rule } leaves the { $size }x{ $size } grid at { $cell }
setter-clue-looks-away = the { $rule } at { $cell } does not look into the grid from its margin

## Sudoqed's notation

notation-bad-shape = expected a shape such as 9x9, and then a semicolon
notation-bad-size = a grid is square, and from 1x1 to { $limit }x{ $limit }
notation-bad-number = { $found } is no whole number that fits here
notation-bad-cell = { $found } is no cell, such as r1c2
notation-off-grid = { $found } is off the { $size }x{ $size } grid
notation-bent-run = { $found } is not along a row, a column or a diagonal
notation-too-many-cells = this list has more cells than any grid
notation-twice = { $found } is given twice
notation-no-sum = a cage ends with its sum, as in cage r1c1 r1c2 sum=3
notation-bad-given = expected a given such as r1c2=5
notation-two-regions = { $cell } is in two regions
notation-no-region = { $cell } is in no region

## Other programs' formats

hodoku-length = the grid of a HoDoKu line has 81 cells, but this has { $count }
hodoku-bad-digit = { $found } is no digit
hodoku-bad-candidate = { $found } is not a digit, a row and a column, as in 513
killer-length = a killer string has 81 numbers, but this has { $count }
killer-bad-code = { $found } is no cage and sum of a killer string
opensudoku-length = this saved game has { $count } fields, which do not make 81 cells
opensudoku-bad-cell = cell { $number } of this saved game is not value|notes|editable
sudokuwiki-length = an { $mark } string has 165 characters, but this has { $length }
sudokuwiki-variant = { $mark } marks a variant of SudokuWiki's that cannot be read
sudokuwiki-bad-cell = { $found } at { $cell } is no cell in SudokuWiki's packed form
solo-seed = this is a random seed, which only Solo can expand; copy the game ID, which has a colon, instead
solo-parts = the game ID has { $count } parts between commas, but its kind needs { $expected }
solo-regions = the borders make { $count } regions, but the grid needs { $size }
solo-borders =
    { $too_many ->
        [yes] this part has too many borders for a { $size }x{ $size } grid
       *[no] this part has too few borders for a { $size }x{ $size } grid
    }
solo-two-sums = the cage at { $cell } has two sums
solo-no-sum = the cage at { $cell } has no sum
solo-bad-number = this number must be from 1 to { $most }
solo-too-long = the game ID goes on past the { $cells } cells of a { $size }x{ $size } grid
solo-too-short = the game ID has { $count } cells, but a { $size }x{ $size } grid has { $cells }
solo-stray = { $found } has no meaning in a game ID
