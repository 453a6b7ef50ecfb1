### What a format cannot hold. $format is its id, such as pencil-marks. Options stay as they are.

## Errors

# $sizes is one of the four messages below.
write-wrong-size = the { $format } form holds { $sizes }, and this is { $size }x{ $size }
write-sizes-nine = only 9x9 grids
write-sizes-to-nine = grids up to 9x9
write-sizes-three-to-sixteen = grids from 3x3 to 16x16
write-sizes-with-symbols = grids up to 35x35, for want of symbols
write-solo-size = Solo opens only grids from 2x2 to 31x31
write-solo-killer-size = Solo opens killers only up to 9x9
write-solo-diagonals = Solo has diagonals only from 4x4 up
write-solo-cages = a Solo game ID needs cages that cover the grid, each in one piece
write-solo-lone-cage = Solo has no cage of one cell, and here one cannot join a neighbouring cage as a clue
write-solo-regions = a Solo game ID needs each region in one piece
write-cover-too-large = with { $rule }, the puzzle has too many combinations to list as options
write-no-minimal-form = only the clues of a classic 9x9, with no further rule and no entries or candidates, have a minimal form

## Losses

# $what is one of the four messages below.
loss = The { $format } form leaves out { $what }.
loss-part =
    { $part ->
        [diagonals] the diagonals, so it is another puzzle
        [windows] the windows, so it is another puzzle
        [regions] the regions, so it is another puzzle
        [cages] the cages, so it is another puzzle
        [lone-cages] cages of one cell: each becomes a clue in the cage next to it, and the solution stays the same
        [constraints] the constraints, so it is another puzzle
        [extras] the written rules and drawings, so it may be another puzzle
        [author] the author
        [entries] the entries
        [candidates] the candidates
        [notes] the player's own pencil marks and colours
        [ruled-out-candidates] candidates that a digit rules out
        [empty-candidates] that a cell has no candidates
        [entry-or-clue] the difference between entries and clues
        [candidate-or-clue] the difference between a lone candidate and a clue
        [title] the title
        [title-spacing] the title's line breaks and spacing
       *[symbols] the symbols
    }
loss-box-shape = the shape of the boxes; read it with --box { $tall }x{ $wide }
loss-symbol-order = the order of the symbols; read it with --symbols { $symbols }
loss-small-size = the size of so small a grid; read it with --size { $size } --from { $format }
loss-later-puzzles = Other programs read only the first puzzle of an .sdk file.
# $loss is one of the messages below.
loss-of-link = The { $format } form { $loss }.
loss-link-unread = leaves out what was not read: { $name }
loss-link-symbols = leaves out the symbols
loss-link-signs = has no greater-than sign, so each becomes a thermometer of two cells, which says the same
loss-link-windows = has no windows, so each becomes an extra region, which says the same
loss-link-empty-candidates = leaves out that a cell has no candidates
loss-link-colours = keeps the player's pencil marks, but leaves out the colours
loss-link-in-words = has no exact key for the rule "{ $rule }", so it is told only in words
loss-link-moved-drawings = moves some drawings to the nearest cell, edge or corner
loss-link-plain-drawings = draws the setter's own arrows and filled outlines as plain lines, and odd regions as cages
