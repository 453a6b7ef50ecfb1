### Lists, and names for things on the board. docs/languages.md explains CASE, COUNT and PLAIN.

## Lists

# $others is all but the last of $count items, with the separator between them.
list-and = { $others } and { $last }
    .separator = ,{ " " }
list-or = { $others } or { $last }
    .separator = ,{ " " }
list-commas = { $others }, { $last }
    .separator = ,{ " " }
list-clauses = { $others }; { $last }
    .separator = ;{ " " }
# Clauses that all hold.
list-statements = { $others } and { $last }
    .separator = ,{ " " }
# Clauses of which one holds.
list-alternatives = { $others } or { $last }
    .separator = ,{ " " }
# Clauses of which each leads to the next.
list-consequences = { $others }; and so { $last }
    .separator = ;{ " " }
list-sentences = { $others } { $last }
    .separator = { " " }

## Houses and cages

house-kind =
    { $kind ->
        [row] row
        [column] column
        [box] box
        [region] region
        [diagonal] diagonal
        [window] window
        [extra] extra region
        [cage] sumless cage
       *[group] disjoint group
    }
zone-kind-cage = cage
zone-kind-constraint = constraint
house-numbered =
    { $kind ->
        [row] row { $number }
        [column] column { $number }
       *[box] box { $number }
    }
# "rows 1" and then "4", in "rows 1 and 4". Both get $kind.
houses-first =
    { $kind ->
        [row] rows { $number }
        [column] columns { $number }
       *[box] boxes { $number }
    }
houses-next = { $number }
house-diagonal =
    { $falling ->
        [yes] the falling diagonal
       *[no] the rising diagonal
    }
house-at = the { house-kind } at { $cell }
cage-at = the { $sum } cage at { $cell }
set-name = set { $letter }

## Digits

digits-in-cell = the { $digits } in { $cell }
digit-range = from { $low } to { $high }

## Levels

level =
    { $level ->
        [very-easy] very easy
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
       *[extreme] extreme
    }
