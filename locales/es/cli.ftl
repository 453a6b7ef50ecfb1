## Notes and errors

cli-complaint =
    { $kind ->
        [warning] aviso
        [note] nota
        [read] leído
       *[error] error
    }: { $message }
cli-at-line = línea { $line }: { $message }
cli-cannot-write = no se puede escribir la salida: { $cause }
cli-read-only = el archivo es de solo lectura
cli-no-such-file = no existe ese archivo
cli-empty-range = { $least } es mayor que { $most }
cli-two-formats = --json y --to piden dos formatos distintos
cli-progress-ignored = Los números escritos y los candidatos se ignoran cuando bastan los dados; `sudoqed hint` los comprueba.
cli-author = De { $author }
cli-time-ran-out = Se acabó el tiempo.
cli-not-an-object = se esperaba un objeto JSON, como el que escribe `{ $command }`
cli-object-too-large = hasta la línea { $line }, ningún objeto JSON termina dentro del límite de { $limit } MB

## solve, count, candidates and cover

cli-solved = Resuelto. No se buscó una segunda solución.
cli-solutions =
    { $count ->
        [one] { $count } solución.
       *[other] { $count } soluciones.
    }
cli-solutions-at-least = Al menos { $count } soluciones.
cli-solutions-in-time =
    { $count ->
        [one] { $count } solución antes de acabarse el tiempo.
       *[other] { $count } soluciones antes de acabarse el tiempo.
    }
cli-solutions-to-limit =
    { $count ->
        [one] { $count } solución, que es el límite.
       *[other] { $count } soluciones, que es el límite.
    }
cli-diagnose-says-why = `sudoqed diagnose` dice por qué.
cli-clash = Sin solución: los números de { $cells } chocan.
cli-unknown-rules = Desconocido. { $reason } --known-rules los deja fuera.
cli-no-time-for-solution = Desconocido: se acabó el tiempo antes de hallar una solución.
cli-no-time-for-proof = Desconocido: se acabó el tiempo antes de probar que esta solución es la única.
cli-certain = Estas casillas son seguras:
cli-count-at-least = al menos { $count }
cli-count-by-known-rules = { $count } según las reglas que conoce Sudoqed
cli-count-out-of-time = { $count } (tiempo agotado)
cli-undecided = Se acabó el tiempo. Estos números ni se hallaron en una solución ni se descartaron:

## explain and hint

cli-step = { $heading }: { $text }
cli-cracks = { $name } (resuelve el sudoku)
cli-unlocks =
    { $count ->
        [one] { $name } (desbloquea { $count } casilla)
       *[other] { $name } (desbloquea { $count } casillas)
    }
cli-basic-steps = { $count } pasos básicos
cli-folded = { $heading }: { $steps }.
cli-explained =
    { $count ->
        [one] Resuelto sin adivinar, en { $count } paso.
       *[other] Resuelto sin adivinar, en { $count } pasos.
    }
cli-hardest = El más difícil es el paso { $number }: { $name }.
cli-stop-time = Aquí se acabó el tiempo.
cli-stop-several-solutions = El sudoku tiene varias soluciones, así que la lógica no puede terminarlo.
cli-stop-techniques = Aquí se agotan estas técnicas.
cli-grid-so-far = La cuadrícula hasta ahora:
cli-search-finished = La búsqueda terminó la cuadrícula:
cli-search-found = La búsqueda halló esta solución:
cli-no-technique = Ninguna de estas técnicas sirve aquí.
cli-missing-candidate = Error: entre los candidatos de { $cell } falta el { $digit }.
cli-conflicting-digit = Error: el { $digit } de { $cell } y los demás números citados no pueden ser todos correctos.
cli-wrong-digit = Error: { $cell } no es { $digit }.

## verify

cli-valid =
    válido: { $count } { $count ->
        [one] paso probado
       *[other] pasos probados
    }{ $unique ->
        [yes] , dada la solución única que confirmó una búsqueda
       *[no] { "" }
    }
cli-not-valid =
    { $stopped ->
        [yes] desconocido: { $fault }
       *[no] no válido: { $fault }
    }
cli-at-step = paso { $step }: { $message }

## rate, filter and backdoors

cli-level = { level }
cli-rating = puntuación { $rating }  esfuerzo { $effort }
cli-filter-no-time = omitido, porque su puntuación no se halló a tiempo
cli-filter-exact-repeats = Un sudoku que no sea un 9x9 clásico sin más solo se omite si se repite exactamente.
cli-backdoors =
    { $count } { $count ->
        [one] puerta trasera
       *[other] puertas traseras
    } de tamaño { $size }{ $complete ->
        [yes] { "" }
       *[no] , y quizá más
    }: { $backdoors }
cli-backdoor-unneeded = No necesita puerta trasera: lo resuelven las técnicas hasta el nivel { level }.
cli-backdoor-no-solution = No tiene solución, así que no tiene puerta trasera.
cli-backdoor-several-solutions = Tiene más de una solución, así que no tiene puerta trasera.
cli-backdoor-stopped = La búsqueda se detuvo antes de hallar una puerta trasera.

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] En conflicto: { $cells }
        [open] Sin determinar: { $cells }
       *[redundant] Prescindibles: { $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] Reglas en conflicto: { $rules }
       *[redundant] Reglas prescindibles: { $rules }
    }
cli-fix = Arreglo { $number }: { $reason }

## Pictures

cli-scan-no-solution = los números dados, tal como se leyeron, no tienen solución
cli-scan-several-solutions = los números dados, tal como se leyeron, tienen varias soluciones
cli-scan-check = comprueba { $cells } con la imagen
cli-image-too-large = la imagen supera el límite de { $limit } MB
cli-scan-no-grid = no se encontró en la imagen ninguna cuadrícula de 9x9, 6x6 o 4x4 con números
cli-scan-too-large = la imagen mide { $width }x{ $height }, por encima del límite de { $limit } megapíxeles
cli-scan-bad-outline = las cuatro esquinas del contorno deben rodear la cuadrícula en orden, dentro de la imagen o cerca
cli-scan-not-an-image = esto no es una imagen JPEG, PNG o WebP
cli-scan-damaged = la imagen está dañada o incompleta ({ $cause })

## print

cli-print-extension = { $file }: el nombre del archivo debe acabar en .pdf o .svg
cli-print-book-needs-pdf = las opciones para un libro necesitan un archivo .pdf, no .svg
cli-print-not-written = no se ha escrito { $file }
cli-print-cannot-read = no se puede leer { $file }: { $cause }
cli-print-cannot-write = no se puede escribir { $file }: { $cause }
cli-print-step-needs-one = un paso muestra un solo sudoku, pero la entrada tiene { $count }
cli-print-no-step = no hay paso { $number }: la resolución tiene { $count }

## generate

cli-done = hechos: { $count }
cli-seed = --seed { $seed } repite este resultado
cli-no-seed = no se pudo obtener una semilla aleatoria ({ $cause }): indica una con --seed
cli-best = el mejor hasta ahora: { $clues } números dados (Ctrl+C lo acepta)
cli-best-rated = el mejor hasta ahora: { $clues } números dados, puntuación { $rating } (Ctrl+C lo acepta)
