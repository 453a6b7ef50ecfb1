### The kinds of constraint. A kind has a name and these attributes:
###   .rule: the rule, for all such constraints. It has no slot for a cell.
###   .mention: names one such constraint.
###   .statement: the rule as it bears on one such constraint, if that says more than the rule.
###   .part-mention, .part-statement: the same for one part, if the parts lie far apart.
###   .opening: why a cell loses digits even on an empty grid.
###   one for each field, such as .value: its label in an editor.
### The slots:
###   a field's id, such as $value: what it holds. $lowest, $highest: the grid's first and last digit.
###   $first, $last, $cells, $count: the constraint's ends, its cells and their number. $line: the row or column through both ends.
###   $one, $other: the ends of the part. $place, $row, $column: where $one is on the constraint, and in the grid.
###   $lost, $least, $most: in an opening, the digits that $one loses, and the lowest and highest that it keeps.

## Lines

kind-thermo = Thermometer
    .rule = Digits rise along a thermometer, from its bulb.
    .mention = the thermometer at { $first }
    .statement = Digits rise along the thermometer from { $first } to { $last }.
    .opening = { $one } is { place-in-words } on a thermometer of { count-in-words }, so it lies between { $least } and { $most }.
kind-slow-thermo = Slow thermometer
    .rule = Digits rise or stay level along a slow thermometer, from its bulb.
    .mention = the slow thermometer at { $first }
    .statement = Digits never fall along the slow thermometer from { $first } to { $last }.
kind-arrow = Arrow
    .rule = The digits along an arrow add up to the number in its bulb.
    .mention = the arrow at { $first }
    .statement = The arrow through { $cells } adds up to the number in { $bulb }.
    .bulb = Cells in the bulb
kind-double-arrow = Double arrow
    .rule = The digits along a double arrow add up to the sum of the two in its circles.
    .mention = the double arrow at { $first }
    .statement = The digits along the double arrow add up to the sum of its ends, { $first } and { $last }.
kind-whisper = Whisper
    .rule = Neighbours on a whisper line differ by { $value } or more.
    .mention = the whisper line at { $first }
    .statement = Neighbours on the whisper line from { $first } to { $last } differ by { $value } or more.
    .opening = { $lost } cannot stand on a whisper line, for want of a neighbour { $value } or more away.
    .value = Least difference
kind-renban = Renban
    .rule = A renban line holds a run of consecutive digits, in any order.
    .mention = the renban line at { $first }
    .statement = The renban line from { $first } to { $last } holds a run of consecutive digits.
kind-nabner = Nabner
    .rule = No two digits on a nabner line are equal or consecutive.
    .mention = the nabner line at { $first }
    .statement = No two digits on the nabner line from { $first } to { $last } are equal or consecutive.
kind-region-sum = Region sum
    .rule = The borders of the boxes or regions cut a region sum line into stretches that all have the same sum.
    .mention = the region sum line at { $first }
    .statement = The region sum line from { $first } to { $last } has the same sum on each visit to a region.
kind-palindrome = Palindrome
    .rule = A palindrome line reads the same from either end.
    .mention = the palindrome at { $first }
    .statement = The palindrome from { $first } to { $last } reads the same from either end.
    .part-mention = the palindrome pair { $one }–{ $other }
    .part-statement = { $one } and { $other } mirror each other on a palindrome, so they hold the same digit.
kind-zipper = Zipper
    .rule = Digits equally far from the middle of a zipper line have one sum, which is the middle digit if there is one.
    .mention = the zipper line at { $first }
    .statement = On the zipper line from { $first } to { $last }, mirrored pairs have one sum, as has any middle digit.
kind-between = Between line
    .rule = The digits along a between line lie strictly between those in its two circles.
    .mention = the between line at { $first }
    .statement = The digits along the between line lie strictly between its ends, { $first } and { $last }.
    .opening = { $lost } cannot stand along a between line, which needs a lower end and a higher one.
kind-lockout = Lockout line
    .rule = The diamonds of a lockout line differ by { $value } or more, and its other digits lie outside their range.
    .mention = the lockout line at { $first }
    .statement = The lockout line's ends, { $first } and { $last }, differ by { $value } or more, and its other digits lie outside their range.
    .value = Least difference of the ends
kind-entropic = Entropic line
    .rule = Any three cells in a row on an entropic line hold a digit from each of the low, middle and high thirds.
    .mention = the entropic line at { $first }
    .statement = Low, middle and high digits take turns along the entropic line from { $first } to { $last }.
kind-modular = Modular line
    .rule = Any { $value } cells in a row on a modular line leave different remainders when divided by { $value }.
    .mention = the modular line at { $first }
    .statement = The remainders by { $value } take turns along the modular line from { $first } to { $last }.
    .value = Divisor

## Marks between two cells

kind-difference = White dot
    .rule = Digits joined by a white dot differ by 1, or by the number in the dot.
    .mention = the white dot { $first }–{ $last }
    .statement = A white dot joins { $first } and { $last }, so they differ by { $value }.
    .opening = { $lost } cannot stand on such a white dot, for want of a digit { $value } away.
    .value = Difference
kind-ratio = Black dot
    .rule = Of two digits joined by a black dot, one is twice the other, or as many times as the dot says.
    .mention = the black dot { $first }–{ $last }
    .statement = A black dot joins { $first } and { $last }, so one is { $value } times the other.
    .opening = { $lost } cannot stand on a black dot, where one digit is { $value } times the other.
    .value = Ratio
kind-xv = XV
    .rule = Digits joined by an X add up to 10, by a V to 5, and by a number to that number.
    .mention = the sum of { $value } on { $first }–{ $last }
    .statement = The mark between { $first } and { $last } says that they add up to { $value }.
    .value = Sum
kind-greater-than = Greater than
    .rule = An inequality sign between two cells points to the smaller digit.
    .mention = the sign { $first } > { $last }
    .statement = The sign says that { $first } is greater than { $last }.
kind-negative = All white dots given
    .rule = Side-by-side digits with no dot between them never differ by { $value }.
    .mention = the rule that all white dots are given
    .part-mention = the lack of a dot on { $one }–{ $other }
    .part-statement = No dot joins { $one } and { $other }, so they do not differ by { $value }.
    .value = Difference
kind-negative-ratio = All black dots given
    .rule = Of two side-by-side digits with no dot between them, neither is { $value } times the other.
    .mention = the rule that all black dots are given
    .part-mention = the lack of a dot on { $one }–{ $other }
    .part-statement = No dot joins { $one } and { $other }, so neither is { $value } times the other.
    .value = Ratio
kind-negative-xv = All sums given
    .rule = Side-by-side digits with no X or V between them never add up to { $value }.
    .mention = the rule that all sums of { $value } are given
    .part-mention = the lack of an X or V on { $one }–{ $other }
    .part-statement = No X or V joins { $one } and { $other }, so they do not add up to { $value }.
    .value = Sum

## Marks in cells

kind-odd = Odd
    .rule = A cell with a grey disc holds an odd digit.
    .mention = the odd marking at { $first }
    .statement = A grey disc calls for an odd digit in { $cells }.
    .part-mention = the grey disc in { $one }
    .part-statement = { $one } has a grey disc, so it is odd.
    .opening = A cell with a grey disc is odd.
kind-even = Even
    .rule = A cell with a grey square holds an even digit.
    .mention = the even marking at { $first }
    .statement = A grey square calls for an even digit in { $cells }.
    .part-mention = the grey square in { $one }
    .part-statement = { $one } has a grey square, so it is even.
    .opening = A cell with a grey square is even.
kind-minimum = Minimum
    .rule = A cell is lower than each neighbour on a side where its chevron points inwards.
    .mention = the minimum at { $first }
    .statement = The minimum in { $cells } is lower than each cell beside it.
    .part-mention = the minimum { $one } beside { $other }
    .part-statement = { $one } is a minimum, so it is lower than { $other }.
kind-maximum = Maximum
    .rule = A cell is higher than each neighbour on a side where its chevron points outwards.
    .mention = the maximum at { $first }
    .statement = The maximum in { $cells } is higher than each cell beside it.
    .part-mention = the maximum { $one } beside { $other }
    .part-statement = { $one } is a maximum, so it is higher than { $other }.
kind-quadruple = Quadruple
    .rule = The digits in a circle on a corner all stand in the cells around it.
    .mention = the quadruple at { $first }
    .statement = The quadruple puts { $digits } among { $cells }.
    .digits = Digits
kind-clone = Clone
    .rule = Shaded shapes with the same letter hold the same digits in the same places.
    .mention = the clone at { $first }
    .statement = The digits of { $cells } come again, in order, in { $copy }.
    .part-mention = the clone pair { $one }–{ $other }
    .part-statement = { $other } is the clone of { $one }, so they hold the same digit.
    .copy = The copy
kind-distinct = Cage without a sum
    .rule = No digit repeats in a cage.
    .mention = the cage at { $first }
    .statement = No digit repeats in the cage of { $cells }.
kind-extra-region = Extra region
    .rule = A shaded region holds every digit once.
    .mention = the extra region at { $first }
    .statement = The extra region of { $cells } holds every digit once.
kind-indexer = Column indexer
    .rule = A digit in a cell marked C tells in which column of its row the number of its own column stands.
    .mention = the column indexing at { $first }
    .part-mention = the indexer { $one }
    .part-statement = { $one } tells in which column of its row { $column } stands.
kind-row-indexer = Row indexer
    .rule = A digit in a cell marked R tells in which row of its column the number of its own row stands.
    .mention = the row indexing at { $first }
    .part-mention = the indexer { $one }
    .part-statement = { $one } tells in which row of its column { $row } stands.

## Clues outside the grid

kind-little-killer = Little killer
    .rule = A number with a slanted arrow is the sum of the diagonal that it points along, where digits may repeat.
    .mention = the { $value } diagonal from { $first }
    .statement = The diagonal from { $first } to { $last } adds up to { $value }.
    .value = Sum
kind-sandwich = Sandwich
    .rule = A plain number outside a row or column is the sum of the digits between its { $lowest } and its { $highest }.
    .mention = the sandwich in { $line }
    .statement = In { $line }, the digits between { $lowest } and { $highest } add up to { $value }.
    .value = Sum
kind-x-sum = X-sum
    .rule = A circled number outside a row or column is the sum of its first X digits, where X is the first of them.
    .mention = the X-sum at { $first }
    .statement = In { $line }, as many digits as { $first } says, counted from there, add up to { $value }.
    .value = Sum
kind-skyscraper = Skyscraper
    .rule = A boxed number outside a row or column counts the digits that are higher than all before them.
    .mention = the skyscraper clue at { $first }
    .statement = Along { $line } from { $first }, where high digits hide lower ones, the number in sight is { $value }.
    .value = Skyscrapers seen

## Rules of the whole grid

kind-anti-knight = Anti-knight
    .rule = Cells a knight's move apart hold different digits.
    .mention = the anti-knight rule
    .part-mention = the knight's move { $one }–{ $other }
    .part-statement = { $one } and { $other } are a knight's move apart, so their digits differ.
kind-anti-king = Anti-king
    .rule = Cells that touch, even at a corner, hold different digits.
    .mention = the anti-king rule
    .part-mention = the king's move { $one }–{ $other }
    .part-statement = { $one } and { $other } are a king's move apart, so their digits differ.
kind-non-consecutive = Non-consecutive
    .rule = Side-by-side digits are never consecutive.
    .mention = the non-consecutive rule
    .part-mention = the non-consecutive pair { $one }–{ $other }
    .part-statement = { $one } and { $other } are side by side, so they are not consecutive.
kind-disjoint-groups = Disjoint groups
    .rule = Cells at the same place in their boxes hold different digits.
    .mention = the rule of disjoint groups
kind-rising-diagonal = Rising diagonal
    .rule = No digit repeats on the diagonal from bottom left to top right.
    .mention = the rising diagonal
kind-falling-diagonal = Falling diagonal
    .rule = No digit repeats on the diagonal from top left to bottom right.
    .mention = the falling diagonal
