## Headings

print-untitled = Sudoku
print-contents = Contents
print-rules = How to play
print-puzzles = Puzzles
# The chapter of the puzzles that have no level.
print-ungraded = More puzzles
print-answers =
    { $count ->
        [one] Answer
       *[other] Answers
    }
print-part-and-title = { $part }: { $title }
print-number = No. { $number }
print-number-and-title = No. { $number }: { $title }
# $numbers is a list of numbers and ranges.
print-numbers =
    { $count ->
        [one] Puzzle { $numbers }
       *[other] Puzzles { $numbers }
    }
print-range = { $first }–{ $last }
print-by = By { $author }
print-no-answer = No single answer is known.

## Rules

print-digits = the digits 1 to { $last }
# $digits is print-digits, or a list of the puzzle's own symbols.
print-boxes-rule = Fill the grid so that every row, every column and every box holds { $digits }, once each.
print-lines-rule = Fill the grid so that every row and every column holds { $digits }, once each.
print-example = An example
print-example-answer = Its answer
print-diagonal = Diagonal
print-diagonal-rule = Each of the two marked diagonals also holds every digit once.
print-windoku = Windoku
print-windoku-rule = Each shaded window also holds every digit once.
print-jigsaw = Jigsaw
print-jigsaw-rule = Each region with a thick border holds every digit once.
print-killer = Killer
print-killer-rule = The digits in a dashed cage add up to the number in its corner, and none repeats in it.

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = puzzles { $places } of the input are equivalent: at most, they differ in the names of the digits and the arrangement of the grid
print-code-point = puzzle { $place } of the input is printed with a code in place of a character, since { $cause }
print-unanswered = puzzle { $place } has no answer, since it was not found to have one solution
print-unknown-rules =
    { $count ->
        [one] puzzle { $places } of the input has a setter's own rules or drawings, which Sudoqed does not know; check its answer and level
       *[other] puzzles { $places } of the input have a setter's own rules or drawings, which Sudoqed does not know; check their answers and levels
    }
print-cramped =
    { $count ->
        [one] puzzle { $places } of the input is too small to read easily, even on a page of its own; choose larger paper
       *[other] puzzles { $places } of the input are too small to read easily, even on pages of their own; choose larger paper
    }

## Errors

print-no-puzzle = there is no puzzle to print
print-wrong-solution = the solution of puzzle { $place } does not fill its grid and keep its clues
print-bad-per-page = a page holds from 1 to { $most } puzzles, not { $count }
print-bad-answers-per-page = a page holds from 1 to { $most } answers, not { $count }
print-bad-first-number = the first number can be at most { $most }
print-paper-too-large = a side of a page can be at most { $most } mm
print-paper-too-small = the paper must leave at least { $width } by { $height } mm inside its margins and gutter
print-unprintable = "{ $text }" cannot be printed: { $cause }
print-unprintable-title = the title of puzzle { $place } cannot be printed: { $cause }, or leave out the puzzles' titles
print-no-glyph = no font has { $character } ({ $code }); add a font file that has it
print-needs-shaping = the script of { $character } ({ $code }) needs joined, stacked or right-to-left letters, which Sudoqed cannot set in a PDF; save an SVG
print-font-unreadable = { $file } is damaged, or is not a TrueType or OpenType font (.ttf, .otf or .ttc)
print-font-variable = { $file } is a variable font whose regular weight cannot be embedded; use one of its static files
print-font-colour = { $file } is a colour font, which cannot be embedded; use one in black and white
print-font-restricted = the licence of { $file } forbids embedding it in a PDF
