## Lists

list-and = { $others } y { $last }
    .separator = ,{ " " }
list-or =
    { $case ->
        [nor] { $others } ni { $last }
       *[plain] { PLAIN($last) ->
                [8] { $others } u { $last }
                [11] { $others } u { $last }
               *[other] { $others } o { $last }
            }
    }
    .separator = ,{ " " }
list-commas = { $others }, { $last }
    .separator = ,{ " " }
list-clauses = { $others }; { $last }
    .separator = ;{ " " }
list-statements = { $others } y { $last }
    .separator = ,{ " " }
list-alternatives = { $others } o { $last }
    .separator = ,{ " " }
list-consequences = { $others }; y por tanto { $last }
    .separator = ;{ " " }
list-sentences = { $others } { $last }
    .separator = { " " }

## Houses and cages

house-kind =
    { $kind ->
        [row] fila
        [column] columna
        [box] caja
        [region] región
        [diagonal] diagonal
        [window] ventana
        [extra] región extra
        [cage] jaula sin suma
       *[group] grupo disjunto
    }
zone-kind-cage = jaula
zone-kind-constraint = restricción
house-numbered =
    { $kind ->
        [row] { la } fila { $number }
        [column] { la } columna { $number }
       *[box] { la } caja { $number }
    }
houses-first =
    { $kind ->
        [row] { las } filas { $number }
        [column] { las } columnas { $number }
       *[box] { las } cajas { $number }
    }
houses-next = { $number }
house-diagonal =
    { $falling ->
        [yes] { la } diagonal descendente
       *[no] { la } diagonal ascendente
    }
house-at =
    { $kind ->
        [group] { el } { house-kind } de { $cell }
       *[other] { la } { house-kind } de { $cell }
    }
cage-at = { la } jaula de suma { $sum } en { $cell }
set-name = { el } conjunto { $letter }

## Digits

digits-in-cell =
    { COUNT($digits) ->
        [one] { el } { $digits } de { $cell }
       *[other] los números { $digits } de { $cell }
    }
digit-range = un número del { $low } al { $high }

## Levels

level =
    { $level ->
        [very-easy] muy fácil
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
       *[extreme] extremo
    }
