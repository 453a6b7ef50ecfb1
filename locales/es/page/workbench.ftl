## Make and print

workbench-title = Crear e imprimir
workbench-make = Crear sudokus
workbench-booklet = Cuadernillo
workbench-mine = Mis sudokus
workbench-mine-counted = Mis sudokus: { $count }
workbench-empty = Los sudokus que crees se añaden aquí, así que un cuadernillo puede mezclar niveles y variantes.
workbench-list = Sudokus
workbench-open = Abrir
workbench-untitled = Sudoku
workbench-remove = Quitar este sudoku
workbench-remove-all = Quitar todos
workbench-removed =
    { $count ->
        [one] Se ha quitado { $count } sudoku.
       *[other] Se han quitado { $count } sudokus.
    }
workbench-puzzle-on-board = El sudoku del tablero
workbench-step-on-board = El paso del tablero: { $name }
workbench-add = Añadir a mis sudokus
workbench-already-there = Ya está en la lista.
workbench-pdf = PDF para imprimir
workbench-svg = Imagen SVG

## The generator's options

workbench-options = Opciones de los nuevos sudokus
workbench-count = Cuántos
workbench-any = Cualquiera
workbench-level = Nivel
workbench-technique = Técnica necesaria
    .any = Cualquiera
workbench-technique-and-level = { $name } ({ $level })
workbench-symmetry = Simetría
    .rotate-180 = Media vuelta
    .rotate-90 = Cuarto de vuelta
    .mirror = Izquierda–derecha
    .flip = Arriba–abajo
    .diagonal = Diagonal ╲
    .anti-diagonal = Diagonal ╱
    .double-mirror = Ambos ejes
    .full = Todas
    .none = Ninguna
workbench-clues = Números dados
    .number = Cantidad
    .range = Intervalo
    .blank = % vacío
    .pattern = Patrón
workbench-clue-count = Cantidad de números dados
workbench-min-clues = Como mínimo
workbench-max-clues = Como máximo
workbench-blanks = Porcentaje de casillas vacías
workbench-pattern = Patrón de números dados
    .copy = Como en el tablero
    .clear = Borrar
workbench-more = Más opciones
workbench-min-rating = Puntuación mínima
    .help = Escala de Sukaku Explainer
workbench-max-rating = Puntuación máxima
workbench-seed = Semilla
    .placeholder = Al azar
    .help = Misma semilla, mismos sudokus
workbench-patience = Segundos por sudoku
    .placeholder = Lo habitual
    .help = Después se toma el más parecido
workbench-minimal = Mínimo
    .help = Todos los números dados hacen falta
workbench-allow-multiple = Permitir varias soluciones
    .help = Vacía casillas sin comprobar

## Making puzzles

workbench-making = Creando sudokus
workbench-progress = Sudokus creados: { $made } de { $count }
workbench-best = El mejor hasta ahora: { $clues } números dados
workbench-best-rated = El mejor hasta ahora: { $clues } números dados, puntuación { NUMBER($rating, minimumFractionDigits: 1) }
workbench-made =
    { $count ->
        [one] Se ha creado { $count } sudoku con la semilla { $seed }.
       *[other] Se han creado { $count } sudokus con la semilla { $seed }.
    }
workbench-stopped =
    { $count ->
        [one] Detenido tras { $made } de { $count } sudoku.
       *[other] Detenido tras { $made } de { $count } sudokus.
    }
workbench-known = Ya tenías { $count } de ellos.
workbench-near-matches = Para { $count } solo se encontró a tiempo uno parecido: se indica la diferencia.

## Saving a file

workbench-save-title =
    { $count ->
        [one] Guardar { $count } sudoku
       *[other] Guardar { $count } sudokus
    }
workbench-format = Formato
    .pictures = Imágenes SVG, en un archivo zip
workbench-download = Descargar
workbench-writing = Escribiendo el archivo
workbench-saved = Se ha guardado { $name }.

## The booklet

workbench-booklet-title =
    { $count ->
        [one] Cuadernillo de { $count } sudoku
       *[other] Cuadernillo de { $count } sudokus
    }
workbench-book-title = Título
workbench-paper = Papel
    .letter = Carta (8,5 × 11 pulg.)
    .other = Otro tamaño
workbench-inches = { $width } × { $height } pulg.
workbench-trim-size = Ancho y alto
    .help = Por ejemplo, 170x240mm o 5,5x8,5in
workbench-per-page = Sudokus por página
workbench-solutions = Soluciones al final
workbench-large-print = Letra grande
workbench-book-options = Opciones para un libro
workbench-title-page = Portada
workbench-subtitle = Subtítulo
workbench-author = Autor
workbench-copyright = Página de créditos
    .help = Se imprime al dorso de la portada
workbench-chapters = Un capítulo por nivel
workbench-rules-page = Una página de reglas
    .help = En vez de reglas bajo cada cuadrícula
workbench-puzzle-titles = Títulos de los sudokus
workbench-margin = Margen
    .help = Por ejemplo, 15mm o 0,5in
workbench-gutter = Encuadernación
    .placeholder = Ninguna
    .help = Se añade junto al lomo; por ejemplo, 6mm
workbench-first-number = Primer número
workbench-answers-per-page = Soluciones por página
    .placeholder = Hasta 12
workbench-fonts = Tus propias fuentes
    .help = Archivos TTF, OTF o TTC, para otras escrituras u otro aspecto. No salen de este dispositivo.
    .choose = Elegir archivos
    .remove = Quitar
