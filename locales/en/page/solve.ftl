## The verdict

solving = Solving
solving-others = Solved. Looking for other solutions…
from-clues = From the clues
from-position = From my position
solution-number = Solution { $number } of { $count }
solution-previous = Previous solution
solution-next = Next solution
solutions-many = More than ten solutions
solutions-many-differ = The first ten differ in the { $count } marked cells.
solutions-differ = They differ in the { $count } marked cells.
show-steps = Show the steps
unknown-unproved = This is a solution, but the search ended before it could prove that there is no other.
unknown-unsolved = The search ended without a solution, or a proof that there is none.
unknown-certain =
    { $count ->
        [one] It is sure of { $count } more cell.
       *[other] It is sure of { $count } more cells.
    }
none-clash = The marked clues clash.
none-hidden = No digit repeats, yet the clues cannot all be right.
try-longer = Try ten times as long
try-again = Try again

## The end of a path

end-solved = Solved
end-working = Working
end-coming = The steps are on their way.
end-was-full = The grid was already full.
end-logic = Solved by logic
end-steps =
    { $count ->
        [one] { $count } step, and not one guess.
       *[other] { $count } steps, and not one guess.
    }
end-hard-steps =
    { $count ->
        [one] { $count } step ({ $hard } hard), and not one guess.
       *[other] { $count } steps ({ $hard } hard), and not one guess.
    }
end-hardest = The hardest is { $technique }.
end-search = Finished by search
end-stuck = As far as logic goes
stop-cancelled =
    You stopped the logic after { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
stop-time =
    Time ran out after { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
stop-contradiction =
    Logic met a contradiction after { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
stop-unknown-rules =
    The rules that Sudoqed knows ran out after { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
stop-techniques =
    The techniques ran out after { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
stop-searched = Search filled in the rest.

## The steps

finding-steps = Finding the steps
finding-shortest = Finding the shortest path
found-steps =
    { $count ->
        [one] Found { $count } step…
       *[other] Found { $count } steps…
    }
this-step = This step
step-of = { $number } of { $count }
step-more = More for this step
step-learn = Learn
step-last = Last step
steps-play = Play the steps
steps-pause = Pause the steps
hardest = Hardest
easiest-steps = Easiest steps
fewest-hard-steps = Fewest hard steps
run-singles = { $count } singles
run-basics = { $count } basic steps
run-range = steps { $first } to { $last }

## Other steps in the same position

alternatives = All steps here
    .text = Those that lead furthest come first. After one that cracks the puzzle, basic techniques finish it.
alternatives-finding = Finding every step
alternatives-found =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }; { $cracking ->
        [one] { $cracking } cracks
       *[other] { $cracking } crack
    } the puzzle.
alternatives-found-in-time =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    } before time ran out; { $cracking ->
        [one] { $cracking } cracks
       *[other] { $cracking } crack
    } the puzzle.
alternatives-cracks = Cracks it
alternatives-take = Take this step
back = Back

## Forum text and proofs

forum-text = Text for a forum
forum-copy = Copy as text
    .detail = For a forum, with the pencil marks and Eureka notation
analyse-detail = Colour and filter candidates, and draw a chain of your own
proofs-check = Check proofs
proofs-accepted =
    The checker accepts all { $count ->
        [one] { $count } proof
       *[other] { $count } proofs
    }.
proofs-refused = The checker refuses step { $step }: { $cause }
