## The page

page-title = Sudoqed: sudoku con pistas que enseñan
page-description = Juega, resuelve y aprende sudoku, con pistas que enseñan y una demostración de cada paso. Funciona sin conexión.
panel = Orientación
sentence = { $text }.
close = Cerrar
cancel = Cancelar
undo = Deshacer
copy = Copiar
save = Guardar
clear = Vaciar
export = Exportar
show-more = Ver más
size = Tamaño
diagonals = Diagonales
windows = Ventanas (windoku)
checking = Comprobando
clue-count =
    { $count ->
        [one] { $count } número dado
       *[other] { $count } números dados
    }
cage-count =
    { $count ->
        [one] { $count } jaula
       *[other] { $count } jaulas
    }
solution-count =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
seconds = { $seconds } s

## Notices

notices = Aviso
dismiss = Descartar
copied = Copiado.
copy-refused = El navegador no permitió copiarlo. Está seleccionado para que lo copies tú.
update-ready = Hay una versión nueva.
    .action = Actualizar
update-would-lose = La página se ha actualizado. Esta pestaña tiene trabajo que no se pudo guardar y se perdería al recargar.
    .action = Recargar igualmente
storage-full = El almacenamiento del navegador está lleno, así que esta partida se perderá al cerrar la pestaña. Elimina partidas guardadas para hacer sitio.
storage-blocked = El navegador bloquea el almacenamiento, así que esta partida se perderá al cerrar la pestaña. «Compartir» te da un enlace con tu progreso.
storage-refused = El navegador no puede guardar este trabajo, así que se perderá al cerrar la pestaña.
game-unreadable = Tu partida guardada está dañada o es de una versión posterior, y no se pudo abrir.
opening-link = Abriendo el enlace…
part-not-loaded = No se pudo cargar esta parte de la página. Comprueba la conexión y recarga la página.
language-not-loaded = No se pudo cargar el idioma { $language }. La primera vez hace falta conexión.
still-playable = Aun así puedes jugar este sudoku.

## The bar and the menu

bar = Principal
menu = Menú
menu-new = Nuevo sudoku
    .short = Nuevo
menu-daily = Sudoku diario
menu-games = Mis partidas
menu-learn = Aprender
menu-workbench = Crear e imprimir
menu-scan = Escanear imagen
menu-paper = Copiar del papel
    .detail = ¿Te atascaste en papel? Cópialo aquí
menu-open = Pegar o abrir
    .detail = Texto, archivo o enlace, en cualquier formato
menu-editor = Dibujar una variante
menu-analyse = Analizar la posición
menu-share = Compartir, copiar o guardar
menu-settings = Ajustes
menu-backup = Copia de seguridad
menu-help = Ayuda y teclas
menu-install = Instalar como aplicación
menu-gallery = Insertar en tu web (en inglés)
daily-solved = el de hoy está resuelto
daily-waiting = el de hoy te espera
daily-streak =
    { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }

## A game's name and clock

level-very-easy = Muy fácil
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-extreme = Extremo
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Irregular
variant-killer = Killer
kind-rule = { LOWER($name) }
kind-mixed = reglas mixtas
kind-unnamed = variante
game-draft = Borrador
game-daily = Diario { $date }
game-level-and-kind = { $level } · { $kind }
game-about = Acerca de este sudoku
game-return = Partida
pause = Pausar
resume = Continuar
paused = En pausa
paused-at = En pausa en { $time }.
resumed = La partida continúa.

## Playing

play = Jugar
solve = Resolver
play-another = Jugar otro
auto-candidates = Candidatos auto
    .detail = Mantener las notas por mí
solvable = Casillas resolubles
    .detail = Ver dónde, pero no qué
solvable-some =
    { $count ->
        [one] Ya se puede resolver { $count } casilla: { $cells }.
       *[other] Ya se pueden resolver { $count } casillas: { $cells }.
    }
solvable-none = Ninguna casilla se resuelve directamente. La pista busca antes candidatos que descartar.
check-clues = Revisar los números
several-solutions = Este sudoku tiene más de una solución.
full-but-wrong = La cuadrícula está llena, pero hay algún error. Una pista te lo mostrará.
confirm-solve = ¿Ver toda la solución?
    .text = Tu partida no cambia. Una pista muestra solo el siguiente paso.
    .yes = Ver la solución
    .no = Seguir jugando

## A variant's rules

rules-named = Reglas: { $names }
rules-classic = clásicas
rules-unchecked = Algunas sin comprobar
rules-known = Las reglas que conoce Sudoqed
rules-boxes = Cada fila, columna y caja contiene una vez los números del 1 al { $size }.
rules-regions = Cada fila, columna y región delimitada contiene una vez los números del 1 al { $size }.
rules-lines = Cada fila y cada columna contiene una vez los números del 1 al { $size }.
rules-diagonals = Las dos diagonales principales también.
rules-windows = Las ventanas sombreadas también.
rules-cages = Los números de una jaula no se repiten y suman el total de su esquina.

## Hints

hint-looking = Buscando una pista
hint-close = Cerrar la pista
hint-technique = Pista: técnica
hint-skip = Pista: omitir
hint-where = Dónde mirar
hint-gives-digit = Da un número.
hint-rules-out = Descarta candidatos.
hint-how = ¿Cómo funciona?
hint-applied = Aplicado: { $effects }.
hint-ruled-out = Descartado
hint-show-candidates = Ver todos los candidatos
hint-marks-whole = Las notas de { $cells } muestran lo que queda.
hint-marks-partial = Tus notas de { $cells } no incluyen todos los números aún posibles.
hint-place = la fila { $row } columna { $column }
hint-more-places = { $count } más
hint-none = No hay ningún paso
    .clues = Estos números no tienen solución. Puede que alguno esté mal copiado.
    .marks = El sudoku tiene soluciones, pero las notas las descartan todas.
    .techniques = Ninguna de las técnicas que elegiste sirve aquí.
    .logic = La lógica no encuentra nada más. Puede que el sudoku tenga varias soluciones.
choose-techniques = Elegir técnicas
ask-marks = ¿Están completas tus notas?
    .text = Si es así, un número que no anotaste cuenta como descartado.
    .yes = Sí, úsalas
    .no = No, solo son notas
pointing-this-cell = esta casilla
pointing-lettered-cell = { $letter }
reason = El razonamiento
walk-through = Por partes
whole-step = Paso entero
part-next = Parte siguiente
part-previous = Parte anterior
part-number = Parte { $number } de { $count }

## Mistakes

mistakes-title =
    { $count ->
        [one] Un error
       *[other] { $count } errores
    }
mistakes-conflict-title = Un conflicto
mistakes-wrong =
    { $count ->
        [one] El número de { $cells } está mal.
       *[other] Los números de { $cells } están mal.
    }
mistakes-conflicting = Los números de { $cells } no pueden ser todos correctos.
mistakes-missing = Falta el número correcto en tus notas de { $cells }.
mistakes-mending = Al corregir se conservan tus otras jugadas.
mistakes-go-back =
    { $count ->
        [one] Volver a antes del error
       *[other] Volver a antes de los errores
    }
mistakes-restore = Recuperar mis jugadas posteriores
mended = Corregido
    .text = No queda ningún error, y tus otras jugadas se conservan.
gone-back = Has vuelto atrás
    .before-mistake = Has vuelto a antes de ese error.
    .all-right = Has vuelto a donde todo estaba bien.

## The finish

finish-title = Q.E.D.
finish-full = La cuadrícula está llena y cumple todas las reglas.
finish-solved =
    { $hints ->
        [0] Resuelto en { $time }, sin pistas.
        [one] Resuelto en { $time }, con { $hints } pista.
       *[other] Resuelto en { $time }, con { $hints } pistas.
    }
finish-solved-revealed = Resuelto en { $time }, tras ver la solución.
finish-continued =
    { $hints ->
        [0] Terminado en { $time } desde la posición que abriste, sin pistas.
        [one] Terminado en { $time } desde la posición que abriste, con { $hints } pista.
       *[other] Terminado en { $time } desde la posición que abriste, con { $hints } pistas.
    }
finish-continued-revealed = Terminado en { $time } desde la posición que abriste, tras ver la solución.
finish-new-best = Es tu mejor tiempo en este nivel.
finish-best = Tu mejor tiempo es { $time }.
streak =
    { $days ->
        [one] Tu racha es de { $days } día.
       *[other] Tu racha es de { $days } días.
    }
finish-known-rules = Solo se comprobaron las reglas que conoce Sudoqed.
finish-needed = Nuestra solución usa
finish-hinted = Practica lo que necesitó pista
finish-share = Compartir

## Copying clues

clues-start = Copia los números
    .text = Escribe los números fila a fila y salta los huecos. El cursor avanza solo.
clues-scan = Escanear
clues-grid = Tamaño y reglas
verdict-unique = Solución única
    .question = ¿Qué sobra?
verdict-multiple = Varias soluciones
    .question = ¿Qué falta?
verdict-none = Sin solución
    .question = ¿Qué falla?
verdict-unknown = Aún no se sabe
    .question = Buscar más
not-known = No se sabe
clues-freed = La última casilla no tenía sitio hasta ahora. Si en tu papel lleva un número, escríbelo.
clues-keep-going = Sigue: hacen falta más números.
clues-maybe-missing = Puede faltar un número, o estar mal colocado.
clues-ready = Listo para jugar.
clues-ready-at-level = { $level }, y listo para jugar.
clues-invented =
    { $count ->
        [one] Con { $count } número inventado, en amarillo, puede no ser el sudoku que copiaste.
       *[other] Con { $count } números inventados, en amarillo, puede no ser el sudoku que copiaste.
    }
clues-diagnosing = Revisando los números
clues-yellow = Los números en amarillo también están en el conflicto.
clues-fixes = Correcciones
clues-fixes-listed = Se proponen correcciones.
