## Options that cannot be met

generate-unknown-variant = no hay ninguna variante { $name }; elige entre { $known }
generate-unknown-symmetry = no hay ninguna simetría { $name }; elige entre { $known }
generate-small-for-constraints = las restricciones necesitan una cuadrícula de al menos 4x4
generate-small-for-jigsaw = las regiones irregulares necesitan una cuadrícula de al menos 4x4
generate-small-for-diagonals = ninguna cuadrícula de { $size }x{ $size } tiene todos los números en las dos diagonales
generate-needs-one-solution = solo un sudoku con solución única puede ser mínimo o tener nivel, puntuación o técnica
generate-pattern-size = el patrón tiene { $drawn } casillas, pero una cuadrícula de { $size }x{ $size } tiene { $cells }
generate-pattern-symmetry = el patrón no tiene la simetría { $symmetry }
generate-pattern-empty-rows = las filas { $one } y { $other } no tienen números dados, así que podrían intercambiarse en cualquier solución
generate-pattern-empty-columns = las columnas { $one } y { $other } no tienen números dados, así que podrían intercambiarse en cualquier solución
generate-pattern-clues = el patrón tiene { $drawn } números dados, no { $asked }
generate-number-and-range = indica una cantidad de números dados o un intervalo, pero no ambos
generate-empty-clue-range = el mínimo de números dados es mayor que el máximo
generate-share-and-clues = un porcentaje de casillas vacías no se puede combinar con una cantidad o un patrón de números dados
generate-share-range = el porcentaje de casillas vacías debe estar entre 0 y 100
generate-too-many-clues = una cuadrícula de { $size }x{ $size } solo tiene { $cells } casillas, muy pocas para { $clues } números dados
generate-too-few-clues = ningún sudoku de { $size }x{ $size } de este tipo tiene solución única con { $clues } números dados: hacen falta { $fewest }
generate-clues-and-symmetry = ningún patrón de { $asked } números dados tiene la simetría { $symmetry } en una cuadrícula de { $size }x{ $size }
generate-technique-absent = la técnica { $technique } no puede darse en un sudoku de { $size }x{ $size } de este tipo
generate-technique-level = un sudoku cuyo paso más difícil es { $technique } es de nivel { $own }, no { $wanted }
generate-only-singles = los únicos resuelven cualquier sudoku de { $size }x{ $size }, así que ninguno pasa del nivel fácil
generate-singles-rating = un sudoku que se resuelve con únicos tiene como mucho una puntuación de { $rating }
generate-beyond-singles-rating = un sudoku que necesita más que únicos tiene al menos una puntuación de { $rating }
generate-rating-scale = las puntuaciones van de { $lowest } a { $highest }
generate-empty-rating-range = no hay ninguna puntuación entre la mínima y la máxima indicadas

## Searches that end without a puzzle

generate-no-grid = no se encontró ninguna cuadrícula completa que cumpla estas reglas
generate-no-time = se acabó el tiempo antes de encontrar un sudoku
generate-puzzles-ran-out = los sudokus distintos de este tipo se agotaron tras { $count }
generate-solutions-ran-out = las soluciones distintas de este tipo se agotaron tras { $count }

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = la búsqueda se detuvo, y el sudoku más cercano { $faults }
generate-fault-clues = tiene { $clues } números dados en vez de { $wanted }
generate-fault-pattern = tiene { $clues } números dados en vez de los { $wanted } del patrón
generate-fault-unusual-clues = tiene { $clues } números dados, algo inusual en su nivel
generate-fault-not-minimal = no es mínimo
generate-fault-maybe-not-minimal = quizá no sea mínimo
generate-fault-not-graded = no se ha evaluado
generate-fault-spare-clues = tiene más números dados de los necesarios
generate-fault-level = es de nivel { $level } en vez de { $wanted }
generate-fault-harder = es más difícil que «{ $wanted }»
generate-fault-easier = es más fácil que «{ $wanted }»
generate-fault-unneeded = no necesita la técnica { $technique }
generate-fault-preceded = admite la técnica { $technique }, pero la técnica { $easier } va antes y basta
generate-fault-needs-more = necesita técnicas más difíciles además de { $technique }
generate-fault-rated-below = tiene una puntuación de { $rating }, menor que { $least }
generate-fault-rated-above = tiene una puntuación mayor que { $most }
