## The editor

editor-title = Editor
editor-board = Diseño
editor-tool = Dibujar
    .clues = Números
    .cages = Jaulas
    .regions = Regiones
editor-number = Número
editor-done = Listo
editor-undone = Deshecho
editor-nothing-selected = No hay nada seleccionado
editor-keys = Con teclado: Mayús y las flechas, o Espacio, seleccionan. A añade, las cifras dan un número, Supr borra y Ctrl+Z deshace.
editor-regions-missing =
    { $count ->
        [one] Aún falta { $count } región.
       *[other] Aún faltan { $count } regiones.
    }

## Earlier drawings

drawings = Dibujos sin terminar
drawing-continue = Seguir con un dibujo anterior
drawing-remove = Eliminar el dibujo { $drawing }
drawings-removed =
    { $count ->
        [one] { $count } dibujo eliminado.
       *[other] { $count } dibujos eliminados.
    }
drawing-diagonals = diagonales
drawing-windows = ventanas
region-count =
    { $count ->
        [one] { $count } región
       *[other] { $count } regiones
    }
constraint-count =
    { $count ->
        [one] { $count } restricción
       *[other] { $count } restricciones
    }

## Clues, cages and regions

clue-prompt = Selecciona una casilla y escribe su número.
clue-select-first = Selecciona antes una casilla
clue-too-large = Los números van del 1 al { $size }
clue-placed = { $digit } en { $cell }
clue-removed = Sin número en { $cell }
cage-first = Arrastra sobre las casillas de una jaula y escribe su suma.
cage-select-first = Selecciona antes las casillas de una jaula
cage-type-sum =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }. Ahora escribe la suma.
cage-drawn =
    Jaula de { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } con suma { $sum }
cage-replaced =
    { $count ->
        [one] Ha sustituido a { $count } jaula. «Deshacer» la recupera.
       *[other] Ha sustituido a { $count } jaulas. «Deshacer» las recupera.
    }
cages-some =
    { $count ->
        [one] { $count } jaula
       *[other] { $count } jaulas
    }; { $free ->
        [one] { $free } casilla
       *[other] { $free } casillas
    } sin jaula.
cages-all =
    { $count ->
        [one] { $count } jaula
       *[other] { $count } jaulas
    }; todas las casillas están en una.
removed-cages =
    { $count ->
        [one] { $count } jaula eliminada
       *[other] { $count } jaulas eliminadas
    }
split-cage = La jaula de { $cell } está en varios trozos. Si no era tu intención, dibújala de nuevo.
split-region = La región de { $cell } está en varios trozos. Si no era tu intención, dibújala de nuevo.
region-first = Arrastra sobre las { $size } casillas de una región, o tócalas una a una.
region-so-far = { $count } de { $size } casillas.
region-too-large = Son { $count } casillas, pero una región tiene { $size }. Quita { $extra }.
region-drawn = Región { $number } dibujada
regions-left =
    { $count ->
        [one] Falta { $count } región
       *[other] Faltan { $count } regiones
    }; la última se dibuja sola.
regions-all = Todas las regiones están dibujadas. Dibuja encima de una para cambiarla.
removed-regions =
    { $count ->
        [one] { $count } región eliminada
       *[other] { $count } regiones eliminadas
    }

## Constraints

constraint-kind = Tipo
constraint-head = Casillas del círculo
constraint-head-cells = Círculo de { $count }
constraint-add = Añadir
constraint-added = Añadido: { $kind }
constraint-added-with = Añadido: { $kind }, con { $number }
constraint-place-copy = Ahora toca donde va la copia de { $cell }.
constraint-type-number = Ahora escribe: { LOWER($field) }.
constraint-change-number = Escribe un número para cambiar el valor ({ LOWER($field) }).
constraint-select-more = Selecciona más o pulsa «Añadir».
constraint-no-number = «{ $kind }» no lleva número.
constraint-remove = Eliminar { $constraint }
removed-constraints =
    { $count ->
        [one] { $count } restricción eliminada
       *[other] { $count } restricciones eliminadas
    }
placement-line = Líneas
    .how = Arrastra por la línea desde su inicio, o selecciona en orden sus extremos y giros y pulsa «Añadir».
placement-edge = Entre dos casillas
    .how = Arrastra de una casilla a la de al lado, o toca las dos.
placement-corner = En una esquina
    .how = Arrastra cruzando la esquina, o toca dos casillas a lados opuestos de ella.
placement-cells = En casillas
    .how = Arrastra sobre las casillas, o selecciónalas y pulsa «Añadir».
placement-outside = Fuera de la cuadrícula
    .how = Arrastra por la fila o la columna, alejándote del número.
placement-diagonal = { placement-outside }
    .how = Arrastra por la diagonal, alejándote del número.
placement-grid = Toda la cuadrícula
    .how = Pulsa «Añadir».

## The verdict

solutions-counting = Contando soluciones
solutions-exact =
    .all-rules =
        { $count ->
            [1] Solución única.
           *[other] { $count } soluciones.
        }
    .known-rules =
        { $count ->
            [1] Una solución
           *[other] { $count } soluciones
        } según las reglas que conoce Sudoqed.
solutions-at-least =
    .all-rules = { $count } soluciones o más.
    .known-rules = { $count } soluciones o más según las reglas que conoce Sudoqed.
solutions-in-time =
    Al menos { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }; se acabó el tiempo.
solutions-brief = { $count }+ soluciones
editor-looking = Buscando
editor-spare = ¿Qué sobra?
editor-path = Ver una resolución
true-candidates = Candidatos reales
    .help = Los números que lleva cada casilla en alguna solución
    .unfinished = No dio tiempo a hallar todos los candidatos reales.
