## The list of lessons

learn-intro = Each lesson shows a family of techniques on a real puzzle, then lets you find them yourself.
learn-drills-done =
    { $count ->
        [one] { $count } drill done
       *[other] { $count } drills done
    }
learn-read = Read
learn-next = Next
learn-done = Done
learn-variant = Variant
learn-all = All lessons
learn-next-lesson = Next lesson
first-lesson = The rules
    .gist = Your first Sudoku, in a minute
    .row = Each row holds every digit once: here 1, 2, 3 and 4. Which one does the yellow row lack?
    .column = Each column holds every digit once too. Which one does the yellow column lack?
    .box = So does each box, inside the thick lines. Which one does the yellow box lack?
    .rest = Those are all the rules. Tap each empty cell, and fill it in the same way. You never need to guess.
    .end = You solved a Sudoku. A 9×9 is just the same, with the digits 1 to 9.
    .wrong = That digit does not fit. Look along its row, its column and its box, and try another.

## A lesson and its drills

study-lesson = Lesson
study-rule = Rule
study-technique = Technique
study-spotting = To spot it
study-another = Another
study-practise = Practise
study-next-drill = Next drill
study-find = Find: { $technique }
study-easier-steps = Easier steps also work here; pass them by.
study-select-first = Tap the cells first, or select them with Space.
study-show = Show me
study-check = Check
study-nudge = Nudge
study-finding = Finding a puzzle
study-rare = { $technique } is rare, and no puzzle that needs it turned up. Try again.
study-parts = Follow it in { $count } parts
study-part = { $number } of { $count }. { $caption }
judge-right = Right.
# Stands for a list of cells that is too long.
judge-many-cells = { $count } of your cells
judge-no-effect = { $technique } does nothing in { $cells }.
judge-extra-cells = The pattern is there, but it does not use { $cells }.
judge-other-technique = Those cells do make a step, but it is { $other }, not { $technique }.
judge-no-pattern = That is no { $technique }, or none that removes anything.
judge-near =
    On the way: the nearest pattern needs { $count ->
        [one] { $count } more cell
       *[other] { $count } more cells
    }.
judge-near-with-extra =
    On the way: the nearest pattern needs { $count ->
        [one] { $count } more cell
       *[other] { $count } more cells
    }, and does not use { $cells }.

## Families of techniques

# Each has a title, a .gist for the list, .why its logic holds, .how to spot it, and the .task of its drill.
lesson-singles = Singles
    .gist = One place for a digit, or one digit for a cell
    .why = Every row, column and box (a house) holds each digit once. So if a digit has only one place left in a house, it goes there; and if a cell has only one digit left, it takes it. The small digits are candidates: those that a cell may still hold.
    .how = Pick a digit that is already on the grid many times, and follow its rows and columns into a box that lacks it. When that dries up, try the cells whose row, column and box are fullest.
    .task = Mark a cell that it solves.
lesson-intersections = Intersections
    .gist = A digit confined to where two houses overlap
    .why = If all of a digit's places in one house also lie in a second house, the digit must be in the overlap. You may not know which cell yet, but the rest of the second house cannot have it.
    .how = Take one digit and one box at a time. Do its two or three places line up? Then do the same along each row and column: do its places keep to one box?
    .task = Mark the cells where the two houses overlap and the digit may go.
lesson-subsets = Subsets
    .gist = As many cells as digits
    .why = Two cells of a house with only two digits between them use both up, so the house's other cells lose them: a naked pair. Two digits that fit only the same two cells fill both, so those cells lose everything else: a hidden pair. Three and four work alike.
    .how = For naked sets, compare the cells with few candidates. No cell needs all the digits: 12, 23 and 13 make a triple. For hidden sets, look at the digits with few places in the house.
    .task = Mark the cells of the set.
lesson-fish = Fish
    .gist = One digit in some rows, confined to as many columns
    .why = Two rows each need a digit, and have it only in the same two columns. However it falls, they use up that digit in both columns, so no other cell there can hold it. The same goes for three lines or four, and with rows and columns swapped. A stray candidate, a fin, limits the effect to cells that also see it.
    .how = Look at one digit only. List the rows where it has two or three places, and compare their columns. Then try it the other way round.
    .task = Mark every place of the digit in the lines that confine it, and any fins.
lesson-one-digit = One-digit patterns
    .gist = Skyscrapers, kites and colouring
    .why = Where a digit has just two places in a house, one of them holds it: a strong link. Take two such links with an end of each in one house. Those two ends cannot both hold the digit, so one of the far ends must, and any cell that sees both far ends loses it.
    .how = For one digit, find each house where it has exactly two places. Look for two of these pairs that touch, then at what their loose ends both see.
    .task = Mark the cells at the ends of every link.
lesson-wings = Wings
    .gist = A few cells, one of which must hold a certain digit
    .why = A pivot cell holds x or y. One cell that it sees holds x or z, and another y or z. Whichever the pivot takes, one of the two becomes z, so any cell that sees both loses z. The other wings vary the pivot, and end the same way.
    .how = Start from the cells with two candidates. Try each as the pivot, and look among the cells that it sees for two that share a third digit.
    .task = Mark the wing's cells: its tips, and what joins them.
lesson-uniqueness = Uniqueness
    .gist = Patterns that would give a second solution
    .why = If four cells in two rows, two columns and two boxes held only the same two digits, the digits could swap, and the puzzle would have two solutions. A proper puzzle has one, so some other candidate in those cells must be true.
    .how = Find two cells of a line with the same two candidates, and look across to the two that would finish the rectangle. What extra candidates do they have? Never use this on a puzzle that may have several solutions.
    .task = Mark the cells whose digits could otherwise swap, and any others that the argument uses.
lesson-chains = Chains
    .gist = Strong and weak links in turn
    .why = A strong link (a solid arrow) says: if this is false, that is true. A weak link (dashed) says: if this is true, that is false. Follow them in turn, from a strong link to a strong link, and one of the chain's two ends must be true. Whatever conflicts with both ends goes.
    .how = Cells with two candidates, and digits with two places in a house, give strong links. Suppose one end is false and follow what must happen, watching for a digit that comes true in sight of where you began.
    .task = Mark every cell that the chain passes through.
lesson-almost-locked-sets = Almost locked sets
    .gist = Cells with one digit too many
    .why = Some cells of a house with one more candidate than cells are almost locked: take any digit away, and all the others must appear. If two such sets share a digit that only one of them can have, the other is locked. A second digit that they share is then in one or the other, and cells that see all its places lose it.
    .how = A cell with two candidates is the smallest such set. Begin with one, and look in the houses around it for two or three cells that share both its digits.
    .task = Mark the cells of every set.
lesson-sums = Killer sums
    .gist = Combinations, innies and outies
    .why = A cage's digits differ and add up to its sum, so only some combinations fit: 4 in two cells is 1 and 3. Each house of a 9×9 adds up to 45, so cages that nearly fill a house give away the total of the cells left over inside it (innies) or poking out of it (outies).
    .how = Start with very small and very large sums; select a cage to see its combinations. Then add up the cages in each row, column and box.
    .task = Mark a cell that it solves, or takes a candidate from.
lesson-constraints = Variant rules
    .gist = Thermometers, arrows and the rest
    .why = A variant rule allows only some ways of filling its cells. A candidate that is in none of them can go, and a digit that is in all of them must be there.
    .how = Start with what a rule forbids on an empty grid, such as a low digit at the end of a long thermometer. Then look again at a rule whenever one of its cells changes.
    .task = Mark a cell that it solves, or takes a candidate from.
lesson-exotic = Exotic patterns
    .gist = SK loops, exocets and tridagons, for the hardest puzzles
    .why = Sixteen cells form a ring through four boxes, two at a time in a row, a box, a column and a box again. Each of those eight houses can give them only two digits, once each: sixteen digits for sixteen cells. So all are used, and the rest of each house loses its two.
    .how = Look for four clues at the corners of a rectangle, in four boxes, each with empty cells beside it in its row and its column. Then see whether those pairs of cells share two digits with the next pair, all the way round.
    .task = Mark the cells of the ring.
lesson-last-resorts = Forcing chains and nets
    .gist = Following an assumption to its end
    .why = Suppose a candidate is true, and follow the consequences. If they leave a cell with no digit, or a digit with no place, it was false. Or try every candidate of one cell in turn: whatever comes of all of them is certain.
    .how = Keep these for when nothing else works. Start where there are few choices and many strong links, and write the consequences down as you go.
    .task = Mark a cell that it solves, or takes a candidate from.

## Where a technique differs from its family's lesson

own-common-peer =
    .task = Mark all the places of the digit in its house.
own-law-of-leftovers =
    .task = Mark a leftover cell that loses a candidate.
own-bug =
    .task = Mark a cell that it solves, or takes a candidate from.
own-fireworks =
    .why = A row and a column cross in a box, and each has just one place for a digit outside that box. The box can serve both lines only in the cell where they cross. So the digit is there, or in one of the two outer cells. If that holds for three digits and the same three cells, they fill them, like a hidden triple bent round a corner.
    .how = Find a box with few clues, whose row and column are nearly full outside it. List the digits that leave the box by only one cell of the row, and compare them with those that leave by only one cell of the column.
    .task = Mark the cell where the lines cross, and the outer cells.
own-junior-exocet =
    .why = Two base cells share a row and a box, and have three or four digits between them. Take three columns: the one through the rest of that row in the box, and one through each of two targets in the band's other boxes. Each column needs every digit. If outside the band a base digit fits them in only two rows, the third must have it inside the band, where the base leaves it only a target. So the targets repeat the base's two digits. Rows and columns may change places.
    .how = Start from two cells of a line and box with only three or four digits. In each other box of their band, find a cell off that line whose neighbour in the third line has none of those digits. Then count each digit's rows in the three columns.
    .task = Mark the two base cells and the two targets.
own-msls =
    .why = Take the cells where some rows cross some columns. A digit can fill at most one of them in each row, and one in each column. Count each digit by its rows or by its columns, whichever is fewer. If the total is just the number of cells, every one of those chances is needed, and the rest of each line loses the digits counted in it.
    .how = Split the digits into two groups. Look for four or five rows whose clues come from one group, and as many columns whose clues come from the other, crossing in empty cells. Then count.
    .task = Mark the cells of the set.
own-tridagon =
    .why = Four boxes make a rectangle, and each has three cells on a diagonal, which may wrap round. If one box slopes the other way from the rest, three digits cannot fill all twelve cells: their order would come back reversed. So one of the cells holds some other digit, a guardian. If there is only one guardian, it is true.
    .how = Look for three digits that are hardly among the clues, and for many cells with just those three. Check that four boxes each have such cells in three different rows and columns, and see which way they slope.
    .task = Mark the twelve cells.
own-3d-medusa =
    .why = A cell with two candidates, or a digit with two places in a house, has exactly one of them true. Give them opposite colours, and go on from each, across digits as well as cells. One colour is then true throughout. A colour that clashes with itself, or would leave a cell or a house with nothing, is the false one. And whatever both colours rule out can go.
    .how = Start where two-candidate cells are thickest, and colour as far as the strong links reach. Look first for one colour twice in a cell or house, then for uncoloured candidates that conflict with both colours.
    .task = Mark a cell that it takes a candidate from.

## Families of variant rules

variant-lesson-task = Mark a cell that the rule solves, or takes a candidate from.
variant-lesson-lines = Lines
    .gist = Thermometers, arrows, whispers and more
    .why = A line ties its cells together, by order, by sum or by difference. Its length alone often rules digits out: the bulb of a long thermometer is low, and the circle of a long arrow is high.
    .how = Work out the least and the most that each cell can be. Cells of the line that share a row, column or box must differ, which narrows them further. Look again whenever one of them changes.
variant-lesson-marks = Dots and marks
    .gist = Kropki dots, X and V, signs and quadruples
    .why = A mark between cells allows only a few pairs of digits. A candidate with no partner left in the other cell can go. A digit that is in every pair left must be in one of the two cells, so cells that see both lose it.
    .how = List the pairs once: a V is 1 and 4, or 2 and 3. Start where marks meet in one cell, since it must fit them all.
variant-lesson-cells = Marked cells
    .gist = Odd and even, fortresses, clones and extra regions
    .why = A shade or a shape limits what its cells may hold, or ties them to others. An extra region is one more house, so every technique works in it. What a clone loses, its twin loses too.
    .how = Pencil in the marked cells first. Then count: a row with as many odd cells as odd digits has only even digits elsewhere.
variant-lesson-outside = Outside clues
    .gist = Sandwiches, X-sums, skyscrapers and little killers
    .why = A number in the margin speaks of a whole row, column or diagonal. Few fillings of the line fit it, and a candidate that is in none of them can go.
    .how = Start with the very small and the very large clues, which leave the fewest ways. For a sandwich, first ask where the lowest and the highest digit can stand.
variant-lesson-everywhere = Rules of the whole grid
    .gist = Anti-knight, non-consecutive and missing dots
    .why = These rules are not drawn, and hold everywhere. Each digit that you place then rules out more than its row, column and box do.
    .how = After each digit, check the cells that the rule reaches from it. A digit with two places left rules out whatever both places would.
