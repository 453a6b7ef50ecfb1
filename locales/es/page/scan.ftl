## Choosing a picture

scan-intro = Usa una foto o una captura de un sudoku de 9×9, 6×6 o 4×4, con toda la cuadrícula a la vista.
scan-camera = Hacer una foto
scan-choose = Elegir imagen
scan-drop = O suelta o pega una aquí.
scan-private = Se lee en este dispositivo y no se envía a ningún sitio.
scan-last = Volver a la última imagen
scan-another = Otra imagen
scan-reading = Leyendo la imagen
scan-not-a-picture = Eso no era una imagen. Si es texto, cierra esto y pégalo de nuevo.
scan-unreadable = La imagen está dañada o incompleta, supera los 64 megapíxeles o es de un tipo que este navegador no puede mostrar.

## Placing the corners

scan-no-grid = No se encontró la cuadrícula. Arrastra cada anillo a una de sus esquinas.
scan-drag = Arrastra cada anillo a una esquina de la cuadrícula.
scan-bad-corners = Las cuatro esquinas deben rodear la cuadrícula en orden, sin que las líneas se crucen.
scan-picture = La imagen
scan-corner =
    .first = Primera esquina: muévela con las flechas
    .second = Segunda esquina: muévela con las flechas
    .third = Tercera esquina: muévela con las flechas
    .fourth = Cuarta esquina: muévela con las flechas
scan-read = Leer
scan-move-corners = Mover las esquinas

## Checking what was read

scan-board = Lo que se leyó
scan-straightened = La imagen, enderezada
scan-close-up = Esta casilla en la imagen
scan-blank = Nada
scan-kind = El número es
    .clue = Dado
    .entry = Mío
scan-keep = Vale
scan-doubts =
    Compara { $count ->
        [one] { $count } casilla marcada
       *[other] { $count } casillas marcadas
    } con la imagen.
scan-verdict =
    .unique = Solución única.
    .multiple = Varias soluciones: puede faltar un número, o el sudoku tiene más reglas.
    .none = Sin solución: puede haber un número mal leído, o el sudoku tiene otras reglas.
    .unknown = Aún no se sabe si tiene solución única.
scan-diagnose = Investigar
