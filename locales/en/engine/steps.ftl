### The steps. A slot may hold a list, and $outcome holds one or more clauses.
### Each sentence gets its capital from the engine. Put no noun or article before a cell: the page may replace it by "this cell".

## Clauses and sentences that many techniques share

clause-is = { $cell } is { $digit }
clause-cannot-be = { $cells } cannot be { $digits }
clause-must-be = { $cells } must be { $digit }
clause-can-only-be = { $cells } can only be { $digits }
clause-one-of = one of { $cells } is { $digit }
so = So { $outcome }.
then = Then { $outcome }.
in-every-case =
    { $count ->
        [2] Either way, { $outcome }.
       *[other] In every case, { $outcome }.
    }
cell-cases = { $cell } must be { $digits }.
house-cases = In { $house }, { $digit } must go in { $cells }.
only-places = In { $house }, { $digit } can go only in { $cells }.
# $seen is one of the three messages below.
targets-see =
    { COUNT($cells) ->
        [one] { $cells } sees { $seen }, so it cannot be { $digits }.
       *[other] { $cells } see { $seen }, so they cannot be { $digits }.
    }
seen-holders =
    { $count ->
        [2] both
       *[other] them all
    }
seen-both-colours = both colours
seen-both-of-those = both of those

## Nudges

look-at = Look at { $place }.
look-for = Look at where { $digit } can go.
start-from = Start from { $cells }.

## Words in notation

notation-rest-of = the rest of the { $kind } { $digits }
notation-removed = removed { $digits }
notation-loop = { $chain } - loop
notation-msls = { $count } cells { $cells }; { $count } links { $links }

## Singles

full-house = { $cell } is the last empty cell of { $house }, and only { $digit } is missing there.
hidden-single-needs = { $house } needs its { $digit } somewhere.
hidden-single-last = Its only empty cell is { $cell }.
hidden-single-blocked =
    { COUNT($blockers) ->
        [one] The { $digit } in { $blockers } rules out every empty cell there but { $cell }.
       *[other] The { $digit }s in { $blockers } rule out every empty cell there but { $cell }.
    }
hidden-single-removed = { $digit } has already been removed from { $removed }, which leaves only { $cell }.
hidden-single-blocked-and-removed =
    { COUNT($blockers) ->
        [one] The { $digit } in { $blockers } rules out some cells there, and { $digit } has already been removed from { $removed }. That leaves only { $cell }.
       *[other] The { $digit }s in { $blockers } rule out some cells there, and { $digit } has already been removed from { $removed }. That leaves only { $cell }.
    }
hidden-single-detours = Digits must differ along { $zones }, too.
hidden-single-name =
    { $kind ->
        [extra] Hidden Single in an { house-kind }
       *[other] Hidden Single in a { house-kind }
    }
naked-single = { $cell } has only one digit left.
naked-single-seen =
    { COUNT($zones) ->
        [one] { $cell } has only one digit left: { $zones } already holds every digit but { $digit }.
       *[other] { $cell } has only one digit left: { $zones } already hold every digit but { $digit }.
    }
naked-single-removed =
    { COUNT($removed) ->
        [one] { $cell } has only one digit left: { $removed } has been removed from it.
       *[other] { $cell } has only one digit left: { $removed } have been removed from it.
    }
naked-single-seen-and-removed =
    { $cell } has only one digit left: { $zones } already { COUNT($zones) ->
        [one] holds
       *[other] hold
    } { $seen }; { $removed } { COUNT($removed) ->
        [one] has
       *[other] have
    } been removed from it earlier.

## Intersections and subsets

intersection = Wherever it goes, it is also the { $digit } of { $house }, which cannot have another.
naked-subset =
    { $count ->
        [2] { $cells } can hold only { $digits }. These { count-in-words } cells need both digits between them, which leaves none for the rest of { $zones }.
       *[other] { $cells } can hold only { $digits }. These { count-in-words } cells need all { count-in-words } digits between them, which leaves none for the rest of { $zones }.
    }
hidden-subset = In { $house }, the digits { $digits } can go only in { $cells }. These { count-in-words } digits fill those { count-in-words } cells, which leaves no room for any other.
leftovers =
    { COUNT($lines) ->
        [one] { $lines } holds the same digits as { $regions }, and they share most of their cells. So what is left over on each side must match: set A, { $inner }, holds the same as set B, { $outer }.
       *[other] { $lines } hold the same digits as { $regions }, and they share most of their cells. So what is left over on each side must match: set A, { $inner }, holds the same as set B, { $outer }.
    }
leftovers-lack = No empty cell of { $set } can hold { $digits }.
leftovers-need = To match the { $digit } in { $other }, { $set } needs one, which fits only in { $cells }.

## Fish

fish-base = { $base } each need their { $digit }.
fish-cover = All their places for it lie in { $cover }. A house has room for only one, so those { count-in-words } { $digit }s are all that { $cover } can hold.
fish-fins =
    { COUNT($fins) ->
        [one] Apart from the fin in { $fins }, all their places for it lie in { $cover }. So either the fin is { $digit }, or those { count-in-words } { $digit }s are all that { $cover } can hold. Either way, { $outcome }.
       *[other] Apart from the fins in { $fins }, all their places for it lie in { $cover }. So either a fin is { $digit }, or those { count-in-words } { $digit }s are all that { $cover } can hold. Either way, { $outcome }.
    }

## Almost locked sets

als-set = { $set } is { $cells }, with { $digits }
als-introduction =
    { COUNT($sets) ->
        [one] { $sets }. It has just one digit more than it has cells, so if it loses one digit it must hold all the others.
       *[other] { $sets }. Each has just one digit more than it has cells, so if it loses one digit it must hold all the others.
    }
two-sets-link = Every { $digit } in one set sees every { $digit } in the other, so at most one set holds { $digit }.
two-sets-second-link = The same goes for { $digit }. Neither set can lose both, so each takes one of the two, and all its other digits.
two-sets-other-digit = A set without it must hold { $digit }.
name-doubly-linked = { $name }, doubly linked
sue-de-coq-cells = Take { $core }, where { $line } meets { $block }; { $near } from { $line }; and { $far } from { $block }.
sue-de-coq-digits = These cells can use { $first } once each, in { $line }; { $second } once each, in { $block }.
sue-de-coq-digits-shared = These cells can use { $first } once each, in { $line }; { $second } once each, in { $block }; { $shared } once, in the overlap.
sue-de-coq-count = That is just { count-in-words } digits for { count-in-words } cells, so all are used, and no other cell of those houses can take them.

## Uniqueness

bug = Without { $extras }, every empty cell would have two candidates, and every digit two places or none in each house. Such a grid never has exactly one solution, but this puzzle does.
deadly = Look at { $cells }. If they all ended up as { $digits }, those two digits could be swapped there to give a second solution. The puzzle has only one.
deadly-avoidable = Look at { $cells }. None of them is a given, so if they all ended up as { $digits }, those two digits could be swapped there to give a second solution. The puzzle has only one.
deadly-nudge = Look at the cells that may hold both { $digits }.
name-with-type = { $name }, type { $number }
escape-one-cell = Only { $cell } can break the pattern, by being { $extras }.
escape-one-of = To break the pattern, one of { $cells } must be { $extras }.
escape-subset = That cell and { $helpers } then use up { $digits } in { $zone }.
escape-confined = One of { $cells } is { $digit }, which has no other place in { $house }. The other must break the pattern, by being { $extras }.
escape-x-wing = In its rows and columns, { $digit } fits only in the rectangle, so it takes two opposite corners. If those were { $cells }, the other two would be { $other } and complete the pattern.
escape-hidden = In { $lines }, { $digit } fits only in the rectangle. If { $cell } were { $other }, the corners beside it would be { $digit }, and the last would be { $other }, completing the pattern.
