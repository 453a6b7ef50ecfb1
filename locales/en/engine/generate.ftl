## Options that cannot be met

generate-unknown-variant = there is no variant called { $name }; choose from { $known }
generate-unknown-symmetry = there is no symmetry called { $name }; choose from { $known }
generate-small-for-constraints = constraints are drawn only on a grid of at least 4x4
generate-small-for-jigsaw = a jigsaw needs a grid of at least 4x4
generate-small-for-diagonals = no { $size }x{ $size } grid has every digit on both diagonals
generate-needs-one-solution = only a puzzle with one solution can be minimal, or have a level, a rating or a technique
generate-pattern-size = the pattern has { $drawn } cells, but a { $size }x{ $size } grid has { $cells }
generate-pattern-symmetry = the pattern does not have the symmetry { $symmetry }
generate-pattern-empty-rows = rows { $one } and { $other } have no clue, so they could be swapped in any solution
generate-pattern-empty-columns = columns { $one } and { $other } have no clue, so they could be swapped in any solution
generate-pattern-clues = the pattern has { $drawn } clues, not { $asked }
generate-number-and-range = give either a number of clues or a range
generate-empty-clue-range = the least number of clues is greater than the most
generate-share-and-clues = a share of cells to remove cannot be combined with a number or a pattern of clues
generate-share-range = the share of cells to remove must be from 0 to 100 percent
generate-too-many-clues = a { $size }x{ $size } grid has only { $cells } cells, too few for { $clues } clues
generate-too-few-clues = no such { $size }x{ $size } puzzle has one solution with { $clues } clues: it takes { $fewest }
generate-clues-and-symmetry = no pattern of { $asked } clues on a { $size }x{ $size } grid has the symmetry { $symmetry }
generate-technique-absent = { $technique } cannot occur in this kind of { $size }x{ $size } puzzle
generate-technique-level = a puzzle whose hardest step is { $technique } is { $own }, not { $wanted }
generate-only-singles = singles solve every { $size }x{ $size } puzzle, so none is harder than easy
generate-singles-rating = a puzzle that singles solve is rated { $rating } at most
generate-beyond-singles-rating = a puzzle that needs more than singles is rated { $rating } at least
generate-rating-scale = ratings run from { $lowest } to { $highest }
generate-empty-rating-range = no rating lies between the lowest and the highest that were asked for

## Searches that end without a puzzle

generate-no-grid = no full grid was found that keeps these rules
generate-no-time = time ran out before a puzzle was found
generate-puzzles-ran-out = the different puzzles of this kind ran out after { $count }
generate-solutions-ran-out = the different solutions of this kind ran out after { $count }

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = the search gave up, and the nearest puzzle found { $faults }
generate-fault-clues = has { $clues } clues, not { $wanted }
generate-fault-pattern = has { $clues } clues, not the pattern's { $wanted }
generate-fault-unusual-clues = has { $clues } clues, which is unusual at its level
generate-fault-not-minimal = is not minimal
generate-fault-maybe-not-minimal = may not be minimal
generate-fault-not-graded = has not been graded
generate-fault-spare-clues = has more clues than it needs
generate-fault-level = is { $level }, not { $wanted }
generate-fault-harder = is harder than { $wanted }
generate-fault-easier = is easier than { $wanted }
generate-fault-unneeded = does not need { $technique }
generate-fault-preceded = offers { $technique }, but { $easier } comes first and does as well
generate-fault-needs-more = needs harder techniques as well as { $technique }
generate-fault-rated-below = is rated { $rating }, below { $least }
generate-fault-rated-above = is rated above { $most }
