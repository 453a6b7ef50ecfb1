## Errors

write-wrong-size = el formato { $format } admite { $sizes }, y esta es de { $size }x{ $size }
write-sizes-nine = solo cuadrículas de 9x9
write-sizes-to-nine = cuadrículas de hasta 9x9
write-sizes-three-to-sixteen = cuadrículas de 3x3 a 16x16
write-sizes-with-symbols = cuadrículas de hasta 35x35, por falta de símbolos
write-solo-size = Solo únicamente abre cuadrículas de 2x2 a 31x31
write-solo-killer-size = Solo únicamente abre killers de hasta 9x9
write-solo-diagonals = Solo únicamente tiene diagonales a partir de 4x4
write-solo-cages = un ID de partida de Solo necesita jaulas que cubran la cuadrícula, cada una de una pieza
write-solo-lone-cage = Solo no tiene jaulas de una casilla, y aquí una no puede unirse a una vecina como número dado
write-solo-regions = un ID de partida de Solo necesita cada región de una pieza
write-cover-too-large = con { $rule }, el sudoku tiene demasiadas combinaciones para enumerarlas como opciones
write-no-minimal-form = solo los números dados de un 9x9 clásico, sin más reglas, números escritos ni candidatos, tienen forma mínima

## Losses

loss = El formato { $format } omite { $what }.
loss-part =
    { $part ->
        [diagonals] las diagonales, así que es otro sudoku
        [windows] las ventanas, así que es otro sudoku
        [regions] las regiones, así que es otro sudoku
        [cages] las jaulas, así que es otro sudoku
        [lone-cages] las jaulas de una casilla: cada una pasa a ser un número dado de la jaula vecina, y la solución no cambia
        [constraints] las restricciones, así que es otro sudoku
        [extras] las reglas escritas y los dibujos, así que puede ser otro sudoku
        [author] el autor
        [entries] los números escritos
        [candidates] los candidatos
        [notes] las notas y los colores del jugador
        [ruled-out-candidates] los candidatos que un número descarta
        [empty-candidates] que una casilla no tiene candidatos
        [entry-or-clue] la diferencia entre números escritos y dados
        [candidate-or-clue] la diferencia entre un candidato solo y un número dado
        [title] el título
        [title-spacing] los saltos de línea y espacios del título
       *[symbols] los símbolos
    }
loss-box-shape = la forma de las cajas; léelo con --box { $tall }x{ $wide }
loss-symbol-order = el orden de los símbolos; léelo con --symbols { $symbols }
loss-small-size = el tamaño de una cuadrícula tan pequeña; léelo con --size { $size } --from { $format }
loss-later-puzzles = Otros programas solo leen el primer sudoku de un archivo .sdk.
loss-of-link = El formato { $format } { $loss }.
loss-link-unread = omite lo que no se leyó: { $name }
loss-link-symbols = omite los símbolos
loss-link-signs = no tiene signo de mayor que, así que cada uno pasa a ser un termómetro de dos casillas, que dice lo mismo
loss-link-windows = no tiene ventanas, así que cada una pasa a ser una región extra, que dice lo mismo
loss-link-empty-candidates = omite que una casilla no tiene candidatos
loss-link-colours = conserva las notas del jugador, pero omite los colores
loss-link-in-words = no tiene una clave exacta para la regla «{ $rule }», así que solo se cuenta con palabras
loss-link-moved-drawings = mueve algunos dibujos a la casilla, el borde o la esquina más cercanos
loss-link-plain-drawings = dibuja las flechas y los contornos rellenos del autor como líneas simples, y las regiones raras como jaulas
