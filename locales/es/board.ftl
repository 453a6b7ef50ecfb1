## The language

language-name = Español
formats-locale = es
between-sentences = { " " }
between-items = { ", " }
heading = { $title }.

## Places

place = fila { $row }, columna { $column }
cell-count =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
group-row = fila { $number }
group-column = columna { $number }
group-box = caja { $number }
group-region = región { $number }
group-diagonal = diagonal { $number }
group-window = ventana { $number }
group-cage = jaula

## What a screen reader says of the grid and its cells

grid-default-name = Sudoku
grid-name = { $name }, { $size } por { $size }
grid-paused = en pausa
grid-help = Muévete con las flechas. Teclea un número para escribirlo, con Mayús para una nota de esquina o con Control para una nota central. Alt con R, C o B lee la fila, la columna o la caja, con su jaula y demás reglas.
cell-empty = vacía
cell-clue = número dado
cell-corner = notas de esquina { $digits }
cell-centre = notas centrales { $digits }
cell-candidates = candidatos { $digits }
cell-cage = jaula de { $count } con suma { $sum }
cell-on-constraint = en { $constraint }
cell-on-line = en { $constraint }, casilla { $number } de { $count }
colour-red = rojo
colour-orange = naranja
colour-yellow = amarillo
colour-green = verde
colour-teal = turquesa
colour-blue = azul
colour-purple = morado
colour-pink = rosa
colour-grey = gris
flag-clash = en conflicto
flag-mistake = error
flag-differs = cambia según la solución
flag-open = sin determinar
flag-focus = mira aquí
role-pattern = en el patrón
role-placed = colocado
role-removed = eliminado
role-fin = aleta
role-on = verdadero
role-off = falso
role-assumed = supuesto
role-contradiction = contradicción
role-reason = motivo
role-set = en el conjunto { $letter }
role-base = base
role-cover = cobertura
role-strong = fuerte
role-weak = débil
read-blank = vacía
read-group = { $group }: { $digits }.
read-missing = Sin colocar: { $digits }.
read-cells = Sus casillas: { $cells }.
read-no-boxes = Esta cuadrícula no tiene cajas.

## What a screen reader says of a move

move-digit = { $digit } en { $place }
move-blank = En blanco: { $place }
move-erased = Borrado: { $place }
move-nothing-to-erase = Nada que borrar
move-no-room = No hay sitio: la última casilla tiene un número
move-inserted = Casilla vacía insertada en { $place }
move-deleted = Casilla eliminada en { $place }
move-no-clue-follows = No sigue ningún número
move-nothing-to-undo = Nada que deshacer
move-nothing-to-redo = Nada que rehacer
move-undo = Jugada deshecha en { $place }
move-redo = Jugada rehecha en { $place }
move-last-cell = Esa era la última casilla
move-added-corner = Nota de esquina { $digit } añadida en { $place }
move-removed-corner = Nota de esquina { $digit } quitada en { $place }
move-added-centre = Nota central { $digit } añadida en { $place }
move-removed-centre = Nota central { $digit } quitada en { $place }
move-added-colour = Color { $colour } añadido en { $place }
move-removed-colour = Color { $colour } quitado en { $place }
move-no-such-colour = Los colores van del 1 al { $count }
move-already-in = Ya hay un { $digit } en la { $group }
move-ruled-out = El { $digit } queda descartado por { $constraint }
move-cell-filled = Esa casilla está ocupada
move-no-selection = No hay ninguna casilla seleccionada
move-highlighting = Se resalta el { $digit }
move-not-highlighting = Ya no se resalta el { $digit }
move-clashes = Choca con { $place }
move-misses-sum = La jaula no suma { $sum }
move-breaks = No respeta { $constraint }
move-mistake = Es un error
selected-all = Todas las casillas seleccionadas
selected = Seleccionada, { $count } en total
deselected = Deseleccionada, { $count } en total

## The keypad

key-digit = Número
    .caption = Número
key-corner = Notas de esquina
    .caption = Esquina
key-centre = Notas en el centro
    .caption = Centro
key-colour = Color
    .caption = Color
key-undo = Deshacer
    .caption = Deshacer
key-redo = Rehacer
    .caption = Rehacer
key-erase = Borrar
    .caption = Borrar
key-skip = Saltar: dejar la casilla vacía
    .caption = Saltar
key-insert = Insertar una casilla vacía
    .caption = Insertar
key-remove = Quitar esta casilla
    .caption = Quitar
key-notes = Notas
    .caption = Notas
key-more = Más herramientas: notas de esquina y colores
    .caption = Más
keypad = Teclado
keypad-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }

## Under the grid

caption-corner = Esquina
caption-centre = Centro
caption-candidates = Candidatos
caption-dots = Un punto indica notas. Tócalo o amplía.
caption-zoom = Amplía para ver los candidatos.
caption-no-combination = ninguna combinación encaja
zoom-out = Reducir
zoom-in = Ampliar
zoom-fit = Ver toda la cuadrícula
clock = Tiempo
rules = Reglas
rules-author = De { $author }

## Steps and hints

steps = Pasos
step-first = Primer paso
step-previous = Paso anterior
step-next = Paso siguiente
step-end = El final
step-number = Paso { $number } de { $count }
step-count =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
step-part = { $name }, parte { $number } de { $count }
steps-end-several = Este sudoku tiene varias soluciones.
steps-end-one-of-several = Este sudoku tiene varias soluciones; esta es una.
steps-end-searched = Los pasos acaban aquí, y la búsqueda completó el resto.
steps-end = Los pasos acaban aquí.
hint = Pista
hint-mend = Pista: corregir
hint-why = Pista: por qué
hint-apply = Pista: aplicar
hint-no-step = La lógica no encuentra ningún paso. Puede que el sudoku no tenga solución, o tenga varias.
hint-wrong-cell = Hay un error en { $place }.
hint-wrong-cells = Hay un error en { $count } casillas marcadas.

## Progress, results and errors

busy-making = Creando un sudoku…
busy-reading = Leyendo el sudoku…
busy-explaining = Calculando los pasos…
grid-solved = El sudoku está resuelto.
well-done = Resuelto. ¡Bien hecho!
no-solution = Este sudoku no tiene solución.
no-solution-in-time = No se encontró ninguna solución a tiempo.
unsettled = Las reglas que conoce Sudoqed no determinan este sudoku. Quizá lo hagan sus reglas escritas o sus dibujos.
error-not-saved = No se puede guardar la partida: el almacenamiento del navegador está lleno o bloqueado.
error-place = Línea { $line }, columna { $column }: { $cause }
error-unsupported = Este navegador no puede ejecutar el solucionador, que necesita WebAssembly con SIMD. Las versiones actuales de Chrome, Edge, Firefox y Safari sí pueden.
error-engine = El solucionador no se cargó o se detuvo. Comprueba la conexión y vuelve a intentarlo. Detalle técnico: { $cause }
