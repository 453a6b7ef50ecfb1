## Options that cannot be met

generate-unknown-variant = il n’existe pas de variante { $name } ; choisissez parmi { $known }
generate-unknown-symmetry = il n’existe pas de symétrie { $name } ; choisissez parmi { $known }
generate-small-for-constraints = les contraintes demandent une grille d’au moins 4x4
generate-small-for-jigsaw = les régions irrégulières demandent une grille d’au moins 4x4
generate-small-for-diagonals = aucune grille { $size }x{ $size } n’a tous les chiffres sur ses deux diagonales
generate-needs-one-solution = seule une grille à solution unique peut être minimale, ou avoir un niveau, une cote ou une technique
generate-pattern-size = le motif a { $drawn } cases, mais une grille { $size }x{ $size } en a { $cells }
generate-pattern-symmetry = le motif n’a pas la symétrie { $symmetry }
generate-pattern-empty-rows = les lignes { $one } et { $other } n’ont aucun chiffre donné, on pourrait donc les échanger dans toute solution
generate-pattern-empty-columns = les colonnes { $one } et { $other } n’ont aucun chiffre donné, on pourrait donc les échanger dans toute solution
generate-pattern-clues = le motif a { $drawn } chiffres donnés, et non { $asked }
generate-number-and-range = indiquez soit un nombre de chiffres donnés, soit un intervalle
generate-empty-clue-range = le minimum de chiffres donnés dépasse le maximum
generate-share-and-clues = une part de cases vides ne se combine pas avec un nombre ou un motif de chiffres donnés
generate-share-range = la part de cases vides doit aller de 0 à 100 pour cent
generate-too-many-clues = une grille { $size }x{ $size } n’a que { $cells } cases, trop peu pour { $clues } chiffres donnés
generate-too-few-clues = aucune grille { $size }x{ $size } de ce type n’a une solution unique avec { $clues } chiffres donnés : il en faut { $fewest }
generate-clues-and-symmetry = aucun motif de { $asked } chiffres donnés n’a la symétrie { $symmetry } dans une grille { $size }x{ $size }
generate-technique-absent = la technique { $technique } ne peut pas apparaître dans une grille { $size }x{ $size } de ce type
generate-technique-level = une grille dont l’étape la plus dure est { $technique } est de niveau { $own }, et non { $wanted }
generate-only-singles = les singletons résolvent toute grille { $size }x{ $size }, donc aucune ne dépasse le niveau facile
generate-singles-rating = une grille que les singletons résolvent a une cote d’au plus { $rating }
generate-beyond-singles-rating = une grille qui demande plus que des singletons a une cote d’au moins { $rating }
generate-rating-scale = les cotes vont de { $lowest } à { $highest }
generate-empty-rating-range = il n’y a aucune cote entre le minimum et le maximum demandés

## Searches that end without a puzzle

generate-no-grid = aucune grille complète respectant ces règles n’a été trouvée
generate-no-time = le temps s’est écoulé avant qu’une grille soit trouvée
generate-puzzles-ran-out = les grilles différentes de ce type sont épuisées après { $count }
generate-solutions-ran-out = les solutions différentes de ce type sont épuisées après { $count }

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = la recherche s’est arrêtée, et la grille la plus proche { $faults }
generate-fault-clues = a { $clues } chiffres donnés au lieu de { $wanted }
generate-fault-pattern = a { $clues } chiffres donnés au lieu des { $wanted } du motif
generate-fault-unusual-clues = a { $clues } chiffres donnés, ce qui est inhabituel à son niveau
generate-fault-not-minimal = n’est pas minimale
generate-fault-maybe-not-minimal = n’est peut-être pas minimale
generate-fault-not-graded = n’a pas été évaluée
generate-fault-spare-clues = a plus de chiffres donnés qu’il n’en faut
generate-fault-level = est de niveau { $level } au lieu de { $wanted }
generate-fault-harder = est plus difficile que « { $wanted } »
generate-fault-easier = est plus facile que « { $wanted } »
generate-fault-unneeded = n’a pas besoin de la technique { $technique }
generate-fault-preceded = permet la technique { $technique }, mais la technique { $easier } vient avant et suffit
generate-fault-needs-more = demande des techniques plus dures en plus de { $technique }
generate-fault-rated-below = a une cote de { $rating }, inférieure à { $least }
generate-fault-rated-above = a une cote supérieure à { $most }
