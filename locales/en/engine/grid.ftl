### Rules or digits that make no puzzle. An error starts in lower case and has no full stop. Names of JSON fields stay as they are.

## The grid

grid-bad-size = the size is { $size }, but must be from 1 to { $limit }
grid-bad-box = a box of { $tall }x{ $wide } does not have the { $size } cells that a { $size }x{ $size } grid needs
grid-bad-windows = windows need a size of 4, 9, 16, 25, 36, 49 or 64, not { $size }
grid-regions-length = regions lists { $length } cells, but the grid has { $cells }
grid-bad-region = { $cell } is in region { $region }, but regions run from 0 to { $last }
grid-region-too-large = the region at { $cell } has { $count } cells, but each must have { $size }
grid-region-too-small = the one at { $cell } has { $count }
grid-list-length = { $list } lists { $length } cells, but a { $size }x{ $size } grid has { $cells }
grid-digit-too-large = { $list } has { $digit } at { $cell }, but the digits of a { $size }x{ $size } grid end at { $size }
grid-given-and-entry = { $cell } has both the given { $given } and the entry { $entry }
grid-bad-colour = pencil has the colour { $colour } at { $cell }, but colours end at { $limit }
grid-symbol-count = { $count } symbols were given for { $size } digits
grid-bad-symbol = symbol { $number } is neither a letter, a digit nor a shape
grid-symbol-twice = the symbol { $symbol } stands for two digits

## Cages

cage-no-cells = cage { $number } has no cells
cage-off-grid = cage { $number } lists cell { $cell }, but cells run from 0 to { $last }
cage-too-large = the cage at { $cell } has { $count } cells, but there are only { $size } different digits
cage-bad-sum =
    { $count ->
        [one] the cage at { $cell } has the sum { $sum }, but one digit makes from { $least } to { $most }
       *[other] the cage at { $cell } has the sum { $sum }, but { $count } different digits make from { $least } to { $most }
    }
cage-cell-twice = cage { $number } lists { $cell } twice
cage-overlap = { $cell } is in both cage { $first } and cage { $second }, but cages must not overlap
cage-bad-total = the cages cover the grid and add up to { $total }, but its digits add up to { $wanted }

## Constraints

constraint-unknown-type = constraint { $number } has the unknown type { $name }; the known ones are { $known }
# $fault is one of the messages that start with fault-.
constraint-fault = { $name } (constraint { $number }) { $fault }
constraint-fault-by-type = constraint { $number } ({ $kind }) { $fault }
fault-bad-form = needs { $choices } for { $field }
# $wanted is one of the four messages below.
fault-bad-field = needs { $wanted } as its { $field }
wanted-cells = a list of cells
wanted-copy = as many cells again
wanted-number = a whole number up to { $limit }
wanted-digits = a list of digits from 1 to { $size }
fault-no-rule = has no rule
fault-unknown-field = has the unknown field { $field }
fault-missing-field = has no { $field }
fault-off-grid = leaves the grid: it lists cell { $cell }, but cells run from 0 to { $last }
fault-no-cells = has no cells
fault-cell-twice =
    { $running ->
        [yes] lists { $cell } twice in a row
       *[no] lists { $cell } twice
    }
fault-line-length = must have from 2 to { $limit } cells
fault-not-edge = must list two cells that touch
fault-not-corner = must list cells around one corner
fault-not-line = must list a whole row or column, from one end to the other
fault-not-diagonal = must list a whole diagonal, from one side of the grid to another
fault-takes-no-cells = holds on the whole grid, so it takes no cells
fault-too-few-digits = needs { $count } different digits, but there are only { $size }
fault-differs-from-itself = comes back to a cell whose digit would have to differ from itself
fault-cannot-add-up = cannot add up with digits from 1 to { $size }
fault-too-many-cases = has too many cases for a grid this large
fault-impossible = cannot be met with digits from 1 to { $size }
fault-no-room = is more than one puzzle has room for
fault-bulb-too-long = has a bulb of more than { $limit } cells
fault-bulb-on-large-grid = has a bulb of several cells, which reads as a number only with digits up to 9
fault-cage-too-large = has { $count } cells, but there are only { $size } different digits
fault-region-size = has { $count } cells, but needs one for each of the { $size } digits
fault-small-divisor = needs a value of 2 or more to divide by
fault-nabner-too-long = has { $count } cells, but at most { $most } digits can keep apart
fault-too-many-digits = lists { $digits } digits for { $cells } cells
fault-sandwich-sum = has the sum { $sum }, which no digits between 1 and { $size } make
fault-x-sum = has the sum { $sum }, which the start of no line makes
fault-thermo-too-long = has { $count } cells, but there are only { $size } digits to rise through
fault-thermo-loops = comes back to one of its cells, so its digits cannot rise

## A setter's written rules and drawings

extras-unsettled = The rules that Sudoqed knows do not settle this puzzle. Its written rules or drawings may.
# $unknown is a list of the three messages below and of the names of rules.
extras-warning = Sudoqed does not know { $unknown }. Its hints and checks follow only the rules that it knows.
extras-prose-and-drawings = the setter's written rules and drawings
extras-prose = the setter's written rules
extras-drawings = the setter's drawings
extras-too-much-text = the prose and other texts are longer than the limit of { $limit } bytes
extras-too-many-points = the drawings have more than the limit of { $limit } points
# $fault is one of the four messages below.
drawing-fault = drawing { $number } { $fault }
drawing-no-points = has no points
drawing-off-grid = lies far off the grid
drawing-bad-length = has a length that is below 0, or far larger than the grid
drawing-bad-colour = has a colour that is not written as #rrggbb
