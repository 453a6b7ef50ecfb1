## The grid

grid-bad-size = el tamaño es { $size }, pero debe ir de 1 a { $limit }
grid-bad-box = una caja de { $tall }x{ $wide } no tiene las { $size } casillas que necesita una cuadrícula de { $size }x{ $size }
grid-bad-windows = las ventanas necesitan un tamaño de 4, 9, 16, 25, 36, 49 o 64, no { $size }
grid-regions-length = regions enumera { $length } casillas, pero la cuadrícula tiene { $cells }
grid-bad-region = { $cell } está en la región { $region }, pero las regiones van de 0 a { $last }
grid-region-too-large = la región de { $cell } tiene { $count } casillas, pero cada una debe tener { $size }
grid-region-too-small = la de { $cell } tiene { $count }
grid-list-length = { $list } enumera { $length } casillas, pero una cuadrícula de { $size }x{ $size } tiene { $cells }
grid-digit-too-large = { $list } tiene { $digit } en { $cell }, pero los números de una cuadrícula de { $size }x{ $size } acaban en { $size }
grid-given-and-entry = { $cell } tiene a la vez el número dado { $given } y el escrito { $entry }
grid-bad-colour = pencil tiene el color { $colour } en { $cell }, pero los colores acaban en { $limit }
grid-symbol-count = se dieron { $count } símbolos para { $size } números
grid-bad-symbol = el símbolo { $number } no es una letra, una cifra ni una figura
grid-symbol-twice = el símbolo { $symbol } representa dos números

## Cages

cage-no-cells = la jaula { $number } no tiene casillas
cage-off-grid = la jaula { $number } cita la casilla { $cell }, pero las casillas van de 0 a { $last }
cage-too-large = la jaula de { $cell } tiene { $count } casillas, pero solo hay { $size } números distintos
cage-bad-sum =
    { $count ->
        [one] la jaula de { $cell } tiene suma { $sum }, pero un número da de { $least } a { $most }
       *[other] la jaula de { $cell } tiene suma { $sum }, pero { $count } números distintos dan de { $least } a { $most }
    }
cage-cell-twice = la jaula { $number } cita { $cell } dos veces
cage-overlap = { $cell } está en las jaulas { $first } y { $second }, pero las jaulas no deben solaparse
cage-bad-total = las jaulas cubren la cuadrícula y suman { $total }, pero sus números suman { $wanted }

## Constraints

constraint-unknown-type = la restricción { $number } tiene el tipo desconocido { $name }; los conocidos son { $known }
constraint-fault = { $name } (restricción { $number }) { $fault }
constraint-fault-by-type = la restricción { $number } ({ $kind }) { $fault }
fault-bad-form = necesita { $choices } para { $field }
fault-bad-field = necesita { $wanted } como { $field }
wanted-cells = una lista de casillas
wanted-copy = otras tantas casillas
wanted-number = un entero hasta { $limit }
wanted-digits = una lista de números del 1 al { $size }
fault-no-rule = no tiene regla
fault-unknown-field = tiene el campo desconocido { $field }
fault-missing-field = no tiene el campo { $field }
fault-off-grid = se sale de la cuadrícula: cita la casilla { $cell }, pero las casillas van de 0 a { $last }
fault-no-cells = no tiene casillas
fault-cell-twice =
    { $running ->
        [yes] cita { $cell } dos veces seguidas
       *[no] cita { $cell } dos veces
    }
fault-line-length = debe tener de 2 a { $limit } casillas
fault-not-edge = debe citar dos casillas que se toquen
fault-not-corner = debe citar casillas en torno a una esquina
fault-not-line = debe citar una fila o columna entera, de un extremo al otro
fault-not-diagonal = debe citar una diagonal entera, de un borde de la cuadrícula a otro
fault-takes-no-cells = vale para toda la cuadrícula, así que no lleva casillas
fault-too-few-digits = necesita { $count } números distintos, pero solo hay { $size }
fault-differs-from-itself = vuelve a una casilla cuyo número tendría que ser distinto de sí mismo
fault-cannot-add-up = no puede cuadrar con números del 1 al { $size }
fault-too-many-cases = tiene demasiados casos para una cuadrícula tan grande
fault-impossible = no se puede cumplir con números del 1 al { $size }
fault-no-room = es más de lo que cabe en un sudoku
fault-bulb-too-long = tiene un círculo de más de { $limit } casillas
fault-bulb-on-large-grid = tiene un círculo de varias casillas, que solo se lee como número con cifras hasta 9
fault-cage-too-large = tiene { $count } casillas, pero solo hay { $size } números distintos
fault-region-size = tiene { $count } casillas, pero necesita una por cada uno de los { $size } números
fault-small-divisor = necesita un divisor de 2 o más
fault-nabner-too-long = tiene { $count } casillas, pero como mucho { $most } números pueden quedar separados
fault-too-many-digits = cita { $digits } números para { $cells } casillas
fault-sandwich-sum = tiene suma { $sum }, imposible con los números entre 1 y { $size }
fault-x-sum = tiene suma { $sum }, que no da el comienzo de ninguna línea
fault-thermo-too-long = tiene { $count } casillas, pero solo hay { $size } números por los que subir
fault-thermo-loops = vuelve a una de sus casillas, así que sus números no pueden crecer

## A setter's written rules and drawings

extras-unsettled = Las reglas que conoce Sudoqed no deciden este sudoku. Quizá lo hagan sus reglas escritas o sus dibujos.
extras-warning = Sudoqed no conoce { CASE($unknown, "nor") }. Sus pistas y comprobaciones solo siguen las reglas que conoce.
extras-prose-and-drawings = las reglas escritas y los dibujos del autor
extras-prose = las reglas escritas del autor
extras-drawings = los dibujos del autor
extras-too-much-text = las reglas y demás textos superan el límite de { $limit } bytes
extras-too-many-points = los dibujos superan el límite de { $limit } puntos
drawing-fault = el dibujo { $number } { $fault }
drawing-no-points = no tiene puntos
drawing-off-grid = está muy lejos de la cuadrícula
drawing-bad-length = tiene una longitud negativa, o mucho mayor que la cuadrícula
drawing-bad-colour = tiene un color que no está escrito como #rrggbb
