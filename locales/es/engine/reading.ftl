## What was recognised

format-name =
    { $format ->
        [line] una línea
        [rows] filas
        [grid] cuadrícula con marco
        [pencil-marks] cuadrícula de candidatos
        [csv] hoja de cálculo
        [sdk] .sdk
        [sukaku] sukaku
        [hodoku] línea de HoDoKu
        [opensudoku] OpenSudoku
        [solo] ID de partida de Solo
        [sudokuwiki] SudokuWiki compacto
        [json] JSON
        [link] enlace
        [sdm] .sdm
        [notation] notación
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
summary-variant =
    { $id ->
        [diagonal] diagonal
        [windoku] windoku
        [jigsaw] irregular
        [killer] killer
        [variant] variante
       *[other] { $constraint }
    }
summary-latin-square = cuadrado latino { $grid }
summary-with-boxes = { $grid } con cajas de { $tall }x{ $wide }
summary-mixed-grids = cuadrículas variadas
summary-mixed-forms = formatos variados
summary-puzzles =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
reading-symbols = un 16x16 con los símbolos { $symbols }

## Notes

note-wide-boxes = Las cajas se leen con { $short } de alto y { $long } de ancho; para cajas altas, usa --box { $long }x{ $short }.
note-tall-boxes = Las cajas se leen con { $long } de alto y { $short } de ancho, porque en las anchas habituales chocan números; --box { $short }x{ $long } lo cambia.
note-from-zero = Los números empiezan en 0, así que cada uno se lee como uno más.
note-full-stop = Un sudoku tiene un punto de más, y el último se lee como punto final.
note-spare-rows = Sobran filas vacías, y las { $size } desde la línea { $line } se leen como la cuadrícula; si no es así, borra las que sobran.
note-empty-column =
    { $margin ->
        [yes] Una columna vacía a la izquierda se lee como un margen; si no es así, pon un 0 en las esquinas vacías.
       *[no] Una columna vacía a la izquierda se lee como la primera columna de la cuadrícula; si no es así, pon un 0 en las esquinas vacías.
    }
note-labels = La primera fila parece una numeración, y sus números chocan; si lo es, falta una fila.
note-section = Se pasa por alto una sección tras el sudoku.
note-solution = Una cuadrícula llena tras un sudoku se toma como su solución, y se pasa por alto.
note-progress = Una cuadrícula que continúa la anterior se lee como su progreso.
note-jigsaw-map = Una cuadrícula de regiones junto a un sudoku se lee como su mapa de regiones.
note-stray-map = Una cuadrícula parece un mapa de regiones, pero no encaja con ningún sudoku de su línea ni de al lado.
note-hodoku-step = Se pasa por alto el paso que indica una línea de HoDoKu.
note-saved-notes = Se pasan por alto las notas de una partida guardada, porque pueden estar incompletas.
note-only-drawn = Lo que no se puede cumplir solo se dibuja, porque quizá lo expliquen las reglas escritas: { $cause }.
note-unused = Se pasó por alto: { $things }.
unused-text = { $text } (línea { $line })
unused-part =
    { $kind ->
        [column] la columna { $name }
        [parameter] el parámetro { $name }
       *[field] el campo { $name }
    }
unused-solutions = la solución tras cada sudoku
unused-grid-beside = la solución u otra cuadrícula junto a un sudoku
unused-not-utf-8 = caracteres que no son UTF-8 (guarda el archivo como UTF-8 para conservarlos)
unused-more = más cosas

## Errors in any format

read-error = línea { $line }, columna { $column }: { $cause }
read-this-character = este carácter
read-this-text = este texto
read-empty-input = no hay ningún sudoku en la entrada
read-no-puzzle = no se encontró ningún sudoku: se esperaba una línea de 81 casillas, filas de números u otro formato conocido
read-second-puzzle = aquí empieza un segundo sudoku, pero solo se esperaba uno
read-line-too-long = la línea supera el límite de { $limit } MB
read-wrapped-too-deep = hay textos anidados a más de { $limit } niveles
read-perhaps-not-utf-8 = { $cause }; el texto no es UTF-8, así que prueba a guardarlo como UTF-8
read-foreign =
    esto es { $what ->
        [zip] un archivo zip o un libro de cálculo; guarda la hoja como CSV, o pega sus celdas
        [office] un archivo de Office; guarda la hoja como CSV, o pega sus celdas
        [pdf] un archivo PDF; pega el sudoku como texto
        [gif] una imagen; guárdala como PNG para escanearla, o escribe el sudoku como texto
        [cnf] una fórmula en DIMACS CNF, que no se puede leer; da la propia cuadrícula
        [solo] una partida guardada de los juegos de Simon Tatham; copia su ID de partida
        [ksudoku] una partida en el XML de KSudoku, que no se puede leer; da el sudoku en una línea
        [lettered-killer] un killer con letras para las jaulas, que no se puede leer; dalo como JSON con "cages", o como ID de partida de Solo
       *[picture] una imagen; escanéala, o escribe el sudoku como texto
    }
read-rule-in-settings = la regla { $rule } no se puede leer de YAML ni de otros ajustes; da el sudoku como JSON

## The reader's options

read-options-disagree = las opciones se contradicen: una da un tamaño de { $size }, y otra de { $other }
read-options-size = las opciones dan un tamaño de { $size }, pero debe ir de 1 a { $limit }
read-range-backwards = el intervalo de símbolos { $first }-{ $last } va al revés
read-bad-symbols = los símbolos deben ser como mucho { $limit } letras o cifras distintas
read-other-size = es una cuadrícula de { $size }x{ $size }, pero se pidió { $asked }x{ $asked }
read-other-format = el formato aquí es { $format }, pero se pidió { $asked }

## Lines, rows and tables

read-cell-count =
    { $count ->
        [one] el sudoku tiene { $count } casilla, pero una cuadrícula de { $size }x{ $size } tiene { $cells }
       *[other] el sudoku tiene { $count } casillas, pero una cuadrícula de { $size }x{ $size } tiene { $cells }
    }
read-cell-count-between = { read-cell-count } y una de { $larger }x{ $larger } tiene { $larger_cells }
read-unlike-previous = el sudoku tiene { $length } casillas, pero el anterior tiene 81
read-rounded = una hoja de cálculo redondeó este sudoku a un número; expórtalo de nuevo con la columna como texto
read-misfit = { $cell } contiene { $found }, pero los números de esta cuadrícula de { $size }x{ $size } son { $digits }
read-digits-to = del 1 al { $size }
read-perhaps-marks = { $cause }; si son candidatos, usa --from pencil-marks
read-other-symbols = { $cells } casillas forman una cuadrícula de { $size }x{ $size }, pero estos no son sus símbolos
read-either-alphabet = no aparece ni 0 ni G, así que los símbolos pueden ser 1-9A-G o 0-9A-F; elige con --symbols
read-lone-row =
    { $count ->
        [one] aquí hay { $count } casilla suelta, que no forma una cuadrícula
       *[other] aquí hay { $count } casillas sueltas, que no forman una cuadrícula
    }
read-odd-row =
    la línea { $line } tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, y { $others ->
        [one] la otra tiene
       *[other] las demás tienen
    } { $usual }
read-rows-no-grid =
    las líneas { $from } a { $to } tienen { $rows } filas de { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, pero { $square ->
        [yes] no forman un sudoku
       *[no] una cuadrícula tiene tantas filas como columnas
    }
read-row-length =
    la fila { $row } tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, pero la cuadrícula tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
read-triples = las líneas de fila, columna y número no se pueden leer, porque los programas las cuentan de forma distinta
read-empty-puzzle-column = esta fila de la tabla no tiene sudoku en su columna de sudokus
sukaku-length = un sukaku tiene N³ caracteres, por ejemplo 729, pero este tiene { $length }
sukaku-misplaced = en un sukaku, la posición { $place } de { $cell } lleva ese número o un hueco, no { $found }

## JSON

json-syntax = JSON incorrecto: { $cause }
json-unclosed = el corchete o la llave que se abre aquí nunca se cierra
json-too-deep = el anidamiento supera el límite de { $limit } niveles
json-too-large = el valor supera el límite de { $limit } MB; pon cada sudoku en su propia línea
json-list-too-long = la lista supera el límite de { $limit } elementos
json-no-puzzle = este JSON no contiene ningún sudoku: se esperaba un objeto con "size" y "givens", o una lista de filas
json-too-many-rows = hay { $count } filas, pero el máximo es { $limit }
json-unread-rule = la regla { $rule } no se puede leer de este JSON, y sin ella sería otro sudoku
read-later-version = este sudoku está en la versión { $version } del formato, y solo se conocen hasta la { $latest }
read-pencil-length = cada lista de pencil debe tener { $cells } elementos, uno por casilla
read-digit-out-of-range = { $list } tiene { $digit } en { $cell }, pero los números van del 1 al { $size }

## XML and HTML

markup-no-puzzle = este XML o HTML no contiene ningún sudoku legible: se esperaban partidas de OpenSudoku, una tabla o una línea de casillas
markup-too-large = la etiqueta o la tabla supera el límite de { $limit } MB
markup-unclosed = esta etiqueta nunca se cierra
markup-no-data = esta partida no tiene datos
markup-nested-tables = no se puede leer una cuadrícula HTML con una tabla por caja; pega sus filas

## Links

link-no-puzzle = el enlace no contiene ningún sudoku legible, y los enlaces nunca se abren
link-broken = el enlace está cortado o se ha modificado; vuelve a copiarlo entero
link-too-long = el enlace se descomprime en más de 4 millones de caracteres, mucho más que cualquier sudoku
link-later-version = este enlace se creó con una versión posterior de Sudoqed
link-unknown-variant = este enlace es de una variante cuya disposición no figura en él
link-shortened = este enlace corto no se puede leer sin conexión. Ábrelo en un navegador y copia la dirección larga a la que lleva
link-scf = los enlaces scf de SudokuPad no se pueden leer; da el sudoku como texto
link-on-server = este enlace corto solo nombra un sudoku de un servidor, así que no se puede leer sin conexión. { $advice }
link-advice-fpuzzles = Ábrelo en f-puzzles, elige Export y Open With Link, y copia la dirección larga, que contiene ?load=
link-advice-sudokupad = Abre { $address } y copia el texto largo que aparece, o pide al autor un enlace con /scl o /fpuzzles

## f-puzzles and SudokuPad

setter-no-grid = el enlace no contiene ninguna cuadrícula
setter-bad-size = la cuadrícula tiene { $size } filas, pero debe tener de 1 a { $limit }
setter-rows-and-size = la cuadrícula tiene { $count } filas, que no es lo que indica su tamaño
setter-not-square = la cuadrícula tiene { $width } casillas de ancho y { $height } de alto, pero debe ser cuadrada
setter-not-a-list = el campo { $field } debe ser una lista
setter-list-too-long = la lista { $name } supera el límite de { $limit } elementos
setter-bad-cell = la regla { $rule } contiene { $found }, que no es una casilla como R1C1
setter-off-grid = la regla { $rule } se sale de la cuadrícula de { $size }x{ $size } en { $cell }
setter-clue-looks-away = la regla { $rule } de { $cell } no mira hacia la cuadrícula desde su margen

## Sudoqed's notation

notation-bad-shape = se esperaba un tamaño como 9x9, y luego un punto y coma
notation-bad-size = una cuadrícula es cuadrada, de 1x1 a { $limit }x{ $limit }
notation-bad-number = { $found } no es un entero que valga aquí
notation-bad-cell = { $found } no es una casilla como r1c2
notation-off-grid = { $found } está fuera de la cuadrícula de { $size }x{ $size }
notation-bent-run = { $found } no sigue una fila, una columna ni una diagonal
notation-too-many-cells = esta lista tiene más casillas que cualquier cuadrícula
notation-twice = { $found } aparece dos veces
notation-no-sum = una jaula termina con su suma, como en cage r1c1 r1c2 sum=3
notation-bad-given = se esperaba un número dado como r1c2=5
notation-two-regions = { $cell } está en dos regiones
notation-no-region = { $cell } no está en ninguna región

## Other programs' formats

hodoku-length = la cuadrícula de una línea de HoDoKu tiene 81 casillas, pero esta tiene { $count }
hodoku-bad-digit = { $found } no es un número
hodoku-bad-candidate = { $found } no es un número, una fila y una columna, como en 513
killer-length = una cadena killer tiene 81 números, pero esta tiene { $count }
killer-bad-code = { $found } no es una jaula con su suma de una cadena killer
opensudoku-length = esta partida guardada tiene { $count } campos, que no forman 81 casillas
opensudoku-bad-cell = la casilla { $number } de esta partida guardada no tiene la forma value|notes|editable
sudokuwiki-length = una cadena { $mark } tiene 165 caracteres, pero esta tiene { $length }
sudokuwiki-variant = { $mark } indica una variante de SudokuWiki que no se puede leer
sudokuwiki-bad-cell = { $found } en { $cell } no es una casilla del formato compacto de SudokuWiki
solo-seed = esto es una semilla aleatoria, que únicamente Solo sabe expandir; copia el ID de partida, que lleva dos puntos
solo-parts = el ID de partida tiene { $count } partes entre comas, pero su tipo necesita { $expected }
solo-regions = los bordes forman { $count } regiones, pero la cuadrícula necesita { $size }
solo-borders =
    { $too_many ->
        [yes] esta parte tiene demasiados bordes para una cuadrícula de { $size }x{ $size }
       *[no] esta parte tiene muy pocos bordes para una cuadrícula de { $size }x{ $size }
    }
solo-two-sums = la jaula de { $cell } tiene dos sumas
solo-no-sum = la jaula de { $cell } no tiene suma
solo-bad-number = este número debe ir de 1 a { $most }
solo-too-long = el ID de partida sigue más allá de las { $cells } casillas de una cuadrícula de { $size }x{ $size }
solo-too-short = el ID de partida tiene { $count } casillas, pero una cuadrícula de { $size }x{ $size } tiene { $cells }
solo-stray = { $found } no significa nada en un ID de partida
