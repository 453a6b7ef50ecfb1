### Steps about cages and constraints. See steps.ftl for the conventions, and constraints.ftl for each kind's own words.

## Cages and sums

cage-of-one-cell = { $cage } has only one cell.
cage-empty = { $cage } needs { count-in-words } different digits that add up to { $sum }.
cage-so-far = { $cage } has { $placed } so far, which leaves { $left } for { $cells }.
sum-here = Here { $equation }.
sum-rest = With the digits already placed, { $equation }.
sum-combinations = Their candidates can make that only as { $ways }.
sum-pairs = Their candidates allow only { $pairs }.
sum-pair = { $first } with { $second }
cage-needs-digit = The cage cannot do without { $digit }, which fits only in { $cells }.
cage-needs-digits = The cage must hold { $digits }, so no cell that sees all its places for one can take it.

## Innies and outies

innies =
    The digits of { $houses } add up to { $whole }, and { $count ->
        [one] the cage
       *[other] the { count-in-words } cages
    } inside { COUNT($houses) ->
        [one] it
       *[other] them
    } { $count ->
        [one] makes
       *[other] make
    } { $caged }. What is left over inside makes up the difference: { $equation }.
outies =
    The digits of { $houses } add up to { $whole }, and { $count ->
        [one] the cage
       *[other] the { count-in-words } cages
    } covering { COUNT($houses) ->
        [one] it
       *[other] them
    } { $count ->
        [one] makes
       *[other] make
    } { $caged }. What pokes out makes up the difference: { $equation }.
innies-and-outies =
    The digits of { $houses } add up to { $whole }, and { $count ->
        [one] the cage that nearly matches
       *[other] the { count-in-words } cages that nearly match
    } { COUNT($houses) ->
        [one] it
       *[other] them
    } { $count ->
        [one] makes
       *[other] make
    } { $caged }. The difference lies between what is left over inside and what pokes out: { $equation }.
innies-of-rules = The digits of { $houses } add up to { $whole }. Taking out { $taken } leaves { $equation }.
innies-sums-of = the sums of { $rules }

## Constraints

# $filled tells whether some cells of the constraint have their digits.
ways-one-cell =
    { $filled ->
        [yes] With the digits already placed, nothing else fits { $cell }.
       *[no] With their candidates, nothing else fits { $cell }.
    }
ways-in-order =
    { $filled ->
        [yes] With the digits already placed, { $cells } can only be { $ways }.
       *[no] With their candidates, { $cells } can only be { $ways }.
    }
ways-as-sets =
    { $filled ->
        [yes] With the digits already placed, { $cells } can only hold { $ways }.
       *[no] With their candidates, { $cells } can only hold { $ways }.
    }
# $reason is one of the four clauses below.
misfit =
    { $example ->
        [yes] With { $digit } in { $cell }, for instance, { $reason }.
       *[no] With { $digit } in { $cell }, { $reason }.
    }
misfit-sum = the rest could not be made up
misfit-cells = the other cells could not all be filled
misfit-misses-total =
    { $too_large ->
        [yes] { $terms } would have to make { $total }, but would make at least { $own }
       *[no] { $terms } would have to make { $total }, but would make at most { $own }
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] { $terms } would make at least { $own }, but the other side at most { $other }
       *[no] { $terms } would make at most { $own }, but the other side at least { $other }
    }
cells-need-digit = { $members } cannot do without { $digit }, which fits only in { $cells }.
cells-need-digits = { $members } must hold { $digits }, so no cell that sees all their places for one can take it.
opening-others = The other cells are bounded in the same way.
pair-whatever = Whatever { $cell } is, { $outcome }.
pair-lacks = { $cell } cannot be { $digits }, so { $outcome }.
pair-holds = { $cell } is { $digits }, so { $outcome }.
trapped =
    { COUNT($cells) ->
        [2] The { $digit } of { $house } must be in { $cells }. Either way, { $outcome }.
       *[other] The { $digit } of { $house } must be in { $cells }. Whichever it is, { $outcome }.
    }
