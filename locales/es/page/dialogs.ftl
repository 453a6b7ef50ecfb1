## About a puzzle

about-share-detail = Un enlace, texto en cualquier formato o una página para imprimir
about-edit = Editar los números dados
    .detail = Corrige un despiste o mira cuáles sobran
about-restart = Empezar de nuevo
    .detail = Con la cuadrícula y el reloj a cero. Este intento queda guardado
about-restarted = Tu último intento queda guardado.
    .action = Volver a él
about-rating = Evaluando
about-scale = { NUMBER($rating, minimumFractionDigits: 1) } en la escala de Sudoku Explainer

## Backups

backup-text = Un solo archivo guarda tus partidas, tiempos, lecciones, dibujos, sudokus y ajustes. Al importarlo se suma a lo que haya en el dispositivo, sin reemplazar nada.
backup-import = Importar
backup-added =
    { $added ->
        [one] { $added } elemento añadido
       *[other] { $added } elementos añadidos
    }; { $known ->
        [one] { $known } ya estaba
       *[other] { $known } ya estaban
    }.
backup-refused = No hay sitio para { $count } más, que se perderán al cerrar la pestaña. Conserva el archivo.
backup-not-ours = Esto no es una copia de seguridad de Sudoqed. Para abrir un sudoku, usa «Pegar o abrir».
backup-later = Esta copia es de una versión posterior. Actualiza la página y vuelve a intentarlo.
backup-damaged = Esta copia está dañada o incompleta. Guárdala de nuevo en el otro dispositivo.

## Daily puzzles

daily-title = Sudokus diarios
daily-today = Hoy, { $date }
daily-intro = Los mismos seis para todos. Resuelve uno cada día para hacer racha.
daily-extend =
    Tu racha es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }, y el de hoy la alargaría.
daily-start = Resuelve el de hoy para empezar una racha.
daily-longest =
    La más larga fue de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
times = Tus partidas clásicas de 9×9. Los tiempos son de las resueltas sin ayuda.
    .solved = Resueltos
    .best = Mejor
    .usual = Habitual
calendar-first-weekday = 1
calendar-next = Mes siguiente
calendar-previous = Mes anterior
calendar-solved = resuelto
calendar-begun = empezado

## New puzzles

level = Nivel
new-daily = Diario
new-paper = Copiar
new-open = Pegar
new-scan = Escanear
new-generate = Crear
new-making = Creando tu sudoku
new-any-level = Aceptar cualquier nivel
size-usual = Habituales
size-other = Otros
boxes = Cajas
box-shape = { $tall } de alto, { $wide } de ancho
variants-usual = Variantes
variants-more = Más reglas
variants-add = Termómetro, flecha…
remove-named = Eliminar: { $name }
grid-houses = Unidades adicionales
grid-title = Título
grid-draw = Dibujar reglas
use-these = Aplicar

## Saved games

game-solved = Resuelto en { $time }
game-entering = Copiando los números
game-filled = { $percent } % completado en { $time }
game-not-started = Sin empezar
game-damaged = Esta partida está dañada y no se pudo abrir.
games-removed =
    { $count ->
        [one] { $count } partida eliminada.
       *[other] { $count } partidas eliminadas.
    }
games-unreadable =
    { $count ->
        [one] No se puede leer { $count } partida: está dañada o es de una versión posterior.
       *[other] No se pueden leer { $count } partidas: están dañadas o son de una versión posterior.
    }
games-save-copy = Guardar una copia
games-discard = Descartar
games-remove-solved = Eliminar las resueltas

## Opening text and files

open-prompt = Pega un sudoku o suelta aquí un archivo
open-placeholder =
    81 números seguidos, filas,
    candidatos, un enlace, celdas
    de una hoja de cálculo…
open-confirm = Abrir
open-file = Elegir archivo
open-reading = Leyendo
open-recognised = Leído como { $summary }.
open-where = Ver dónde
open-more-errors =
    { $count ->
        [one] No se pudo leer { $count } más.
       *[other] No se pudieron leer { $count } más.
    }
open-too-large = { $name } supera los { $megabytes } MB. Abre una parte o usa la línea de comandos.
picker = Sudokus
picker-search = Ir a un número del 1 al { $count }, o a un título
picker-number = Sudoku { $number }
picker-none = Ningún sudoku tiene ese número o título.

## Sharing

share-format = Formato
share-progress = Con mi progreso
share-text = El sudoku como texto
share-send = Enviar
format-link = Enlace
format-sudokupad = Enlace de SudokuPad
format-fpuzzles = Enlace de f-puzzles
format-line = Una línea
format-sdm = Líneas de números (.sdm)
format-rows = Filas
format-grid = Cuadrícula con marco
format-pencil-marks = Cuadrícula de candidatos
format-csv = Hoja de cálculo (CSV)
format-sdk = SadMan (.sdk)
format-sukaku = Sukaku
format-hodoku = Línea de HoDoKu
format-opensudoku = OpenSudoku
format-solo = ID de partida de Solo
format-sudokuwiki = SudokuWiki
format-notation = Notación, con todas las reglas
format-json = JSON

## Settings

setting-language = Idioma
    .browser = El del navegador
setting-theme = Tema
    .system = Automático
    .light = Claro
    .dark = Oscuro
setting-errors = Marcar mientras juego
    .clashes = Repetidos
    .mistakes = Todo error
    .none = Nada
setting-highlight = Resaltar
    .all = Número y zonas
    .digit = Solo número
    .none = Nada
setting-entry = Para escribir un número, elegir
    .cell-first = Primero la casilla
    .digit-first = Primero el número
setting-symbols = Símbolos: letras tras el 9, formas hasta 6×6
    .auto = Original
    .numbers = Números
    .letters = Letras
    .shapes = Formas
setting-all-tools = Notas de esquina, notas centrales y colores
setting-pointing = Las pistas dicen «esta casilla», no r4c3
setting-contrast = Contraste alto
setting-counts = Contar los números que faltan
setting-timer = Mostrar el tiempo
techniques = Técnicas
    .detail = Cuáles usan las pistas y «Resolver», y en qué orden
techniques-moved = { $name } está en el puesto { $number }.
techniques-sooner = Probar antes { $name }
techniques-later = Probar después { $name }
techniques-preset = Partir de
    .choose = Elegir…
    .all = Todas
    .up-to = Hasta { LOWER($level) }
techniques-uniqueness = Usar la unicidad
    .help = Pasos que suponen que hay una sola solución
techniques-order = Se prueban de arriba abajo, volviendo arriba tras cada paso.
techniques-none = Elige al menos una técnica.

## Help

help-rules = Rellena la cuadrícula de modo que cada fila, columna y caja tenga cada número una vez. «r3c2» es la fila 3, columna 2. Arrastra o mantén pulsado para seleccionar varias casillas.
help-hints = «Pista» revela solo lo que quieras: dónde mirar, luego la técnica y luego el razonamiento. Los errores van primero, y se corrigen sin perder tus otras jugadas. «Resolver» muestra todos los pasos sin tocar tu partida.
help-saving = Las partidas se guardan en este navegador mientras juegas. No se envía nada, y todo funciona sin conexión.
help-move = Moverse. Con Mayús, seleccionar más casillas
    .keys = Flechas
help-scatter = Elegir casillas sueltas
    .keys = Ctrl + flechas, Intro
help-digit = Escribir un número. En cuadrículas grandes, las dos cifras o la letra
    .keys = 1 a 9
help-corner = Nota de esquina. En teclados franceses, tras teclear un número sin Mayús
    .keys = Mayús + número
help-centre = Nota central
    .keys = Ctrl o Alt + número
help-colour = Color
    .keys = Ctrl + Mayús + número
help-tool = Elegir números, notas de esquina, notas centrales o colores
    .keys = Z X C V, o Espacio
help-erase = Borrar
    .keys = Supr
help-shift = Al copiar un sudoku, insertar un hueco o quitar una casilla
    .keys = Insert, Mayús + Supr
help-undo = Deshacer, rehacer
    .keys = Ctrl + Z, Ctrl + Y
help-hint = Pista, y otra vez para más. Alt + H si las letras son números
    .keys = H
help-pause = Pausa
    .keys = P
help-hear = Oír la fila, la columna o la caja
    .keys = Alt + R, C, B
help-zoom = Zoom
    .keys = + y −
help-paste = Abrir el sudoku del portapapeles
    .keys = Ctrl + V
