### The command line's own words, around those of the engine. Commands and options stay as they are.

## Notes and errors

cli-complaint = { $kind }: { $message }
cli-at-line = line { $line }: { $message }
cli-cannot-write = cannot write the output: { $cause }
cli-read-only = the file is read-only
cli-no-such-file = there is no such file
cli-empty-range = { $least } is above { $most }
cli-two-formats = --json and --to ask for two different formats
cli-progress-ignored = Entries and candidates are ignored where the givens alone decide; `sudoqed hint` checks them.
cli-author = By { $author }
cli-time-ran-out = Time ran out.
cli-not-an-object = expected a JSON object, as `{ $command }` prints
cli-object-too-large = no JSON object ends within the limit of { $limit } MB, by line { $line }

## solve, count, candidates and cover

cli-solved = Solved. No second solution was looked for.
cli-solutions =
    { $count ->
        [one] { $count } solution.
       *[other] { $count } solutions.
    }
cli-solutions-at-least = At least { $count } solutions.
cli-solutions-in-time =
    { $count ->
        [one] { $count } solution before time ran out.
       *[other] { $count } solutions before time ran out.
    }
cli-solutions-to-limit =
    { $count ->
        [one] { $count } solution, which is the limit.
       *[other] { $count } solutions, which is the limit.
    }
cli-diagnose-says-why = `sudoqed diagnose` says why.
cli-clash = No solution: the digits at { $cells } clash.
cli-unknown-rules = Unknown. { $reason } --known-rules leaves them out.
cli-no-time-for-solution = Unknown: time ran out before a solution was found.
cli-no-time-for-proof = Unknown: time ran out before this solution was proved to be the only one.
cli-certain = These cells are certain:
cli-count-at-least = at least { $count }
cli-count-by-known-rules = { $count } by the rules that Sudoqed knows
cli-count-out-of-time = { $count } (out of time)
cli-undecided = Time ran out. These digits were neither found in a solution nor ruled out:

## explain and hint

cli-step = { $heading }: { $text }
cli-cracks = { $name } (cracks the puzzle)
cli-unlocks =
    { $count ->
        [one] { $name } (unlocks { $count } cell)
       *[other] { $name } (unlocks { $count } cells)
    }
cli-basic-steps = { $count } basic steps
cli-folded = { $heading }: { $steps }.
cli-explained =
    { $count ->
        [one] Solved without guessing, in { $count } step.
       *[other] Solved without guessing, in { $count } steps.
    }
cli-hardest = The hardest is step { $number }: { $name }.
cli-stop-time = Time ran out here.
cli-stop-several-solutions = The puzzle has several solutions, so logic cannot finish it.
cli-stop-techniques = These techniques run out here.
cli-grid-so-far = The grid so far:
cli-search-finished = Search finished the grid:
cli-search-found = Search found this solution:
cli-no-technique = None of these techniques applies here.
cli-missing-candidate = Mistake: the candidates of { $cell } should include { $digit }.
cli-conflicting-digit = Mistake: the { $digit } in { $cell } and the other entries named cannot all be right.
cli-wrong-digit = Mistake: { $cell } is not { $digit }.

## verify

cli-valid =
    valid: { $count } { $count ->
        [one] step
       *[other] steps
    } proved{ $unique ->
        [yes] , given the one solution that a search confirmed
       *[no] { "" }
    }
cli-not-valid =
    { $stopped ->
        [yes] unknown: { $fault }
       *[no] invalid: { $fault }
    }
cli-at-step = step { $step }: { $message }

## rate, filter and backdoors

# $level is an id, such as very-easy.
cli-level = { $level }
cli-rating = rating { $rating }  effort { $effort }
cli-filter-no-time = left out, as its rating was not found in time
cli-filter-exact-repeats = A puzzle that is no plain classic 9x9 is left out only as an exact repeat.
cli-backdoors =
    { $count } { $count ->
        [one] backdoor
       *[other] backdoors
    } of size { $size }{ $complete ->
        [yes] { "" }
       *[no] , and perhaps more
    }: { $backdoors }
cli-backdoor-unneeded = It needs no backdoor: the techniques up to { $level } solve it.
cli-backdoor-no-solution = It has no solution, so it has no backdoor.
cli-backdoor-several-solutions = It has more than one solution, so it has no backdoor.
cli-backdoor-stopped = The search was stopped before it found a backdoor.

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] In conflict: { $cells }
        [open] Open: { $cells }
       *[redundant] Could go: { $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] Rules in conflict: { $rules }
       *[redundant] Rules that could go: { $rules }
    }
cli-fix = Fix { $number }: { $reason }

## Pictures

cli-scan-no-solution = the givens, as read, have no solution
cli-scan-several-solutions = the givens, as read, have several solutions
cli-scan-check = check { $cells } against the picture
cli-image-too-large = the image is over the limit of { $limit } MB
cli-scan-no-grid = no 9x9, 6x6 or 4x4 grid with digits was found in the picture
cli-scan-too-large = the picture is { $width }x{ $height }, which is over the limit of { $limit } megapixels
cli-scan-bad-outline = the outline's four corners must go round the grid in order, in or near the picture
cli-scan-not-an-image = this is not a JPEG, PNG or WebP image
cli-scan-damaged = the image is damaged or cut short ({ $cause })

## print

cli-print-extension = { $file }: the file's name must end in .pdf or .svg
cli-print-book-needs-pdf = the options for a book need a .pdf file, not an .svg
cli-print-not-written = { $file } was not written
cli-print-cannot-read = cannot read { $file }: { $cause }
cli-print-cannot-write = cannot write { $file }: { $cause }
cli-print-step-needs-one = a step shows one puzzle, but the input has { $count }
cli-print-no-step = there is no step { $number }: the path has { $count }

## generate

cli-done = { $count } done
cli-seed = --seed { $seed } gives this again
cli-no-seed = no random seed could be had ({ $cause }): give one with --seed
cli-best = best so far: { $clues } clues (Ctrl+C takes it)
cli-best-rated = best so far: { $clues } clues, rated { $rating } (Ctrl+C takes it)
