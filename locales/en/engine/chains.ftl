### Steps that follow links: chains, wings, colouring, nets and the exotic patterns. See steps.ftl for the conventions.

## Chains

chain-suppose =
    { COUNT($cells) ->
        [one] Suppose that { $cells } is not { $digit }.
       *[other] Suppose that { $cells } are not { $digit }.
    }
# $forced is one of the three clauses below.
chain-rules-out = That rules out { $digit } in { $cells }, so { $forced }.
chain-forces-house = the { $digit } of { $house } must go in { $cells }
chain-forces-set = { $set } must hold all its other digits, with { $digit } in { $cells }
chain-forces-cell = it must be { $digit }
chain-in-short = Then, each forcing the next, { $forced }.
chain-house-has = { $house } has its { $digit } in { $cells }
chain-loop = That rules out the start again, so the chain is a loop. If instead { $start }, it runs the other way round. Either way, { $kept }. So { $outcome }.
name-of-loop = { $name } (loop)
chain-contradiction = That contradicts the start, so { $outcome }.
chain-either-end = So either { $first }, or { $last }. Whichever it is, { $outcome }.
chain-one-end = So at least one of { $cells } is { $digit }.
turbot-places = In { $house }, { $digit } can go only in { $cells }; in { $other_house }, only in { $other_cells }.
turbot-shared = { $cells } share { $zone }, so at most one of them is { $digit }.
w-wing = { $first } and { $last } can each hold only { $digits }. If both were { $digit }, they would rule out { $from } and { $to }, the only places for { $digit } in { $house }.
remote-pair = { $cells } can each hold only { $digits }, and each sees the next, so the two digits alternate along them.
remote-pair-ends = The ends, { $first } and { $last }, therefore hold { $digits } between them.

## Wings and death blossoms

petal-cell = If { $stem } is { $digit }, then { $cell } cannot be, so { $cell } is { $common }.
petal-set = If { $stem } is { $digit }, then { $set } loses { $digit }, so { $cells } is { $common }.

## Colouring

colours = Where a house has only two places for { $digit }, exactly one is right, so give them opposite colours: colour A for { $first }; colour B for { $second }. One colour is { $digit } throughout, and the other nowhere.
colours-second-network = The same goes for a second network: colour C for { $first }; colour D for { $second }.
colours-wrap = But { $cells } both have colour { $colour } and see each other, so that colour is false: { $outcome }.
colours-bridge = { $one } sees { $other }, so colour { $first } and colour { $second } cannot both be true, and colour { $first_opposite } or colour { $second_opposite } must be.
colours-overrun = Cells of colour { $colour } see both colour C and colour D, so that colour is false: { $outcome }.
medusa = Where a cell has only two digits, or a digit only two places in a house, exactly one is right, so give them opposite colours. Colour A is { $first }. Colour B is { $second }. One colour is true throughout, and the other false.
medusa-members = { $digit } in { $cells }
medusa-both = Whatever both colours rule out is false.
medusa-clash = But colour { $colour } would put { $members }, so it is the false one.
medusa-empties-house = But colour { $colour } would leave { $house } no place for { $digit }, so it is the false one.
medusa-empties-cell = But colour { $colour } would leave { $cell } no digit, so it is the false one.

## Forcing chains and nets

name-from-cell = Cell { $name }
name-from-house = House { $name }
net-suppose = Suppose { $assumed }.
net-nudge = Suppose { $assumed }, and follow it through.
net-impossible = That is impossible, so { $outcome }.
net-now = Now { $outcome }.
net-since = Since { $causes }, { $outcome }.
net-hidden-single = the { $digit } of { $house } is in { $cell }
net-no-place = { $house } has no place for { $digit }
net-no-digit = { $cell } has no digit left
net-house-loses =
    { COUNT($cells) ->
        [one] { $house } loses { $cells } as a place for { $digit }, which leaves only { $left }
       *[other] { $house } loses { $cells } as places for { $digit }, which leaves only { $left }
    }
net-house-loses-all =
    { COUNT($cells) ->
        [one] { $house } loses { $cells } as a place for { $digit }, which leaves it none
       *[other] { $house } loses { $cells } as places for { $digit }, which leaves it none
    }
net-cell-loses = { $cell } loses { $digits }, which leaves only { $left }
net-cell-loses-all = { $cell } loses { $digits }, which leaves it no digit
# $pattern is one of the three clauses below.
net-pattern = { $pattern }, so { $outcome }
net-confined =
    { COUNT($base) ->
        [one] the { $digit } of { $base } must be in { $cover }
       *[other] the { $digit }s of { $base } must be in { $cover }
    }
net-naked-pair = { $cells } are a naked pair of { $digits }
net-hidden-pair = { $cells } are a hidden pair of { $digits }
# $rule is a cage, a constraint or the message below.
net-rule-broken = { $rule } cannot be met
net-rule-means = { $rule } means that { $outcome }
net-balance = { $equation } (from the total of { $houses })
net-inner = { $outcome } (try it, and { $end })
net-inner-trial = Within that, try { $digit } in { $cell }.
net-inner-fails = That trial fails. So while { $assumed }, { $outcome }.

## Junior Exocet

exocet =
    { $stack ->
        [yes] The base cells, { $base }, hold two of { $digits }. Within their stack, that leaves { $lines } no place for either digit but the targets, { $targets }.
       *[no] The base cells, { $base }, hold two of { $digits }. Within their band, that leaves { $lines } no place for either digit but the targets, { $targets }.
    }
# $places holds one or more of the two clauses below.
exocet-outside =
    { $stack ->
        [yes] Outside the stack, { $places }.
       *[no] Outside the band, { $places }.
    }
exocet-only-in = { $digit } can go in { $lines } only in { $covers }
exocet-nowhere = { $digit } can go in { $lines } nowhere
exocet-all-lines = them
exocet-targets = So each digit leaves one of those lines without it, unless a target takes it. The base's two digits must therefore fill the targets.
exocet-pairs = A pair works only if one target makes up what each digit lacks, and the digit still has a place in the other target's box.

## Fireworks

firework = Outside { $block }, { $row } has { $digits } only in { $along }, and { $column } only in { $down }. The box can give a digit to both lines only in { $centre }, so each of them is in { $centre }, { $along } or { $down }.
firework-fills = These { count-in-words } digits fill those { count-in-words } cells.
firework-in-box = None is in both outer cells, so the box has each in one of the two lines.
firework-triple = Triple Firework
firework-quadruple = Quadruple Firework

## SK loops and multi-sector locked sets

sk-loop = Around { $corners }, take the empty cells that share both a box and a line with one of them.
msls = Take the { $count } cells where { $rows } cross { $columns }.
msls-with-gap = Take the { $count } cells where { $rows } cross { $columns }, leaving out { $gap }.
sectors-house = In { $house }, they can use { $digits } only once.
sectors-shares = They can use, once each, only { $shares }.
sectors-share = { $digits } in { $house }
sectors-count = That is just { $count } digits for { $count } cells, so all are used, and no other cell of those houses can take them.

## Tridagon

tridagon = Suppose that these cells hold only { $digits }: { $cells }.
tridagon-order = In each box, the three digits run in one of two cyclic orders. Boxes side by side must agree on it from top to bottom, and boxes one above the other from left to right.
tridagon-twist = But the cells of { $house } slope the other way from the rest, so the order comes back reversed.
tridagon-escape = The only way out is that { $escapes }.
