## Headings

print-untitled = Sudoku
print-contents = Índice
print-rules = Cómo se juega
print-puzzles = Sudokus
print-ungraded = Más sudokus
print-answers =
    { $count ->
        [one] Solución
       *[other] Soluciones
    }
print-part-and-title = { $part }: { $title }
print-number = N.º { $number }
print-number-and-title = N.º { $number }: { $title }
print-numbers =
    { $count ->
        [one] Sudoku { $numbers }
       *[other] Sudokus { $numbers }
    }
print-range = { $first }–{ $last }
print-by = De { $author }
print-no-answer = No se conoce una solución única.

## Rules

print-digits = los números del 1 al { $last }
print-boxes-rule = Completa la cuadrícula de modo que cada fila, cada columna y cada caja contenga { $digits } una sola vez.
print-lines-rule = Completa la cuadrícula de modo que cada fila y cada columna contenga { $digits } una sola vez.
print-example = Un ejemplo
print-example-answer = Su solución
print-diagonal = Diagonal
print-diagonal-rule = Cada una de las dos diagonales marcadas también contiene cada número una vez.
print-windoku = Windoku
print-windoku-rule = Cada ventana sombreada también contiene cada número una vez.
print-jigsaw = Irregular
print-jigsaw-rule = Cada región de borde grueso contiene cada número una vez.
print-killer = Killer
print-killer-rule = Los números de una jaula de línea discontinua suman la cifra de su esquina, y ninguno se repite en ella.

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = los sudokus { $places } de la lista son equivalentes: como mucho, difieren en un intercambio de números y en la disposición de la cuadrícula
print-code-point = el sudoku { $place } de la lista se imprime con un código en lugar de un carácter: { $cause }
print-unanswered = el sudoku { $place } se imprime sin solución, porque no se ha comprobado que tenga una sola
print-unknown-rules =
    { $count ->
        [one] el sudoku { $places } de la lista tiene reglas o dibujos del autor que Sudoqed no conoce; comprueba su solución y su nivel
       *[other] los sudokus { $places } de la lista tienen reglas o dibujos del autor que Sudoqed no conoce; comprueba sus soluciones y sus niveles
    }
print-cramped =
    { $count ->
        [one] el sudoku { $places } de la lista se lee mal, incluso solo en su página; elige un papel más grande
       *[other] los sudokus { $places } de la lista se leen mal, incluso solos en su página; elige un papel más grande
    }

## Errors

print-no-puzzle = no hay ningún sudoku que imprimir
print-wrong-solution = la solución del sudoku { $place } está incompleta o contradice los números dados
print-bad-per-page = en una página caben de 1 a { $most } sudokus, no { $count }
print-bad-answers-per-page = en una página caben de 1 a { $most } soluciones, no { $count }
print-bad-first-number = el primer número no puede pasar de { $most }
print-paper-too-large = el lado de una página no puede pasar de { $most } mm
print-paper-too-small = deben quedar al menos { $width } × { $height } mm dentro de los márgenes y del margen de encuadernación
print-unprintable = «{ $text }» no se puede imprimir: { $cause }
print-unprintable-title = el título del sudoku { $place } no se puede imprimir: { $cause }, u omite los títulos de los sudokus
print-no-glyph = ninguna fuente tiene { $character } ({ $code }); añade un archivo de fuente que lo tenga
print-needs-shaping = la escritura de { $character } ({ $code }) necesita letras unidas, apiladas o de derecha a izquierda, que Sudoqed no puede componer en un PDF; guarda un SVG
print-font-unreadable = { $file } está dañado o no es una fuente TrueType u OpenType (.ttf, .otf o .ttc)
print-font-variable = { $file } es una fuente variable cuyo grosor normal no se puede incrustar; usa uno de sus archivos estáticos
print-font-colour = { $file } es una fuente en color, que no se puede incrustar; usa una en blanco y negro
print-font-restricted = la licencia de { $file } prohíbe incrustarla en un PDF
