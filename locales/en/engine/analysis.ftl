### Reasons for a level, judgements of a chain that a player has drawn, and forum posts.

## Reasons for a level

reason-unknown-rules = Its level rests on rules that Sudoqed does not know.
reason-no-solution = It has no solution, so it has no level.
reason-several-solutions = It has more than one solution, so logic cannot finish it.
reason-no-time-for-level = It has one solution, but time ran out before its level was found.
reason-no-time = Time ran out before it was known to have exactly one solution.
reason-full = The grid is already full.
reason-very-easy = Singles solve it, and several easy ones are on offer at nearly every move.
reason-easy-constraints = Singles solve it, with a look at what fits each constraint.
reason-easy-cages = Singles and cage combinations solve it.
reason-easy = Singles solve it, but at times there are few, or they are hard to spot.
reason-medium = Singles alone do not solve it: taking the easiest step each time calls for { $techniques }.
reason-hard = Intersections, pairs and triples do not solve it: taking the easiest step each time calls for { $techniques }.
reason-expert = Fish, wings and rectangles do not solve it: taking the easiest step each time calls for { $techniques }.
reason-extreme = The expert techniques run out with { $count } cells still empty: it needs exotic patterns, forcing chains or nets.

## A chain that a player has drawn

judge-mistake = The grid has a mistake, so no chain on it can be trusted.
judge-no-solution = This puzzle has no solution.
judge-off-grid = The grid has no cell { $cell } with a digit { $digit }.
judge-no-candidate = { $cell } has no candidate { $digit }.
judge-link-to-itself = A link cannot join { $end } to itself.
# $reason is one of the five clauses below.
judge-no-link =
    { $strong ->
        [yes] There is no strong link between { $one } and { $other }: { $reason }.
       *[no] There is no weak link between { $one } and { $other }: { $reason }.
    }
judge-ends-unrelated = a link joins two digits of one cell, or two places of one digit
judge-ends-unseen = the cells do not see each other, so both could be true
judge-ends-in-no-house = the cells share no house, so both could be false
judge-other-places = the { $digit } of their { $kind } could also be in { $cells }, so both could be false
judge-other-digits = the cell could also be { $digits }, so both could be false
judge-fork = Three links meet at { $end }, but a chain does not branch.
judge-not-joined = The link between { $one } and { $other } is not joined to the first link.
judge-out-of-turn = Every other link must be strong, and the one between { $one } and { $other } is weak.
judge-draw-strong = It is in fact strong, so draw it that way.
judge-both-false = Both its ends could be false.
judge-no-strong-link = A chain needs a strong link.
judge-idle-loop = The loop is sound, but its weak links hold no other candidate to remove.
judge-idle-chain = The chain is sound: { $one } or { $other } is true. But no candidate conflicts with both.

## Forum posts

forum-with-fins = { $pattern }, fins { $fins }
forum-singles =
    { $count ->
        [one] { $count } single: { $effects }
       *[other] { $count } singles: { $effects }
    }
forum-singles-to-end = { $count } singles to the end
