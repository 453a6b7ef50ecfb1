## Cages and sums

cage-of-one-cell = { $cage } solo tiene una casilla.
cage-empty = { $cage } necesita { count-in-words } números distintos que sumen { $sum }.
cage-so-far = { $cage } ya suma { $placed }, lo que deja { $left } para { $cells }.
sum-here = Aquí, { $equation }.
sum-rest = Con los números ya colocados, { $equation }.
sum-combinations = Sus candidatos solo lo consiguen como { $ways }.
sum-pairs = Sus candidatos solo permiten { $pairs }.
sum-pair = { $first } con { $second }
cage-needs-digit = La jaula no puede prescindir del { $digit }, que solo cabe en { $cells }.
cage-needs-digits = La jaula debe contener { $digits }, así que ninguna casilla que vea todos sus sitios para uno de ellos puede tomarlo.

## Innies and outies

innies =
    { $count ->
        [one] Los números { CASE($houses, "de") } suman { $whole }, y la jaula de dentro suma { $caged }. Lo que queda dentro completa la diferencia: { $equation }.
       *[other] Los números { CASE($houses, "de") } suman { $whole }, y las { count-in-words } jaulas de dentro suman { $caged }. Lo que queda dentro completa la diferencia: { $equation }.
    }
outies =
    { $count ->
        [one] Los números { CASE($houses, "de") } suman { $whole }, y la jaula que lo cubre todo suma { $caged }. Lo que sobresale es la diferencia: { $equation }.
       *[other] Los números { CASE($houses, "de") } suman { $whole }, y las { count-in-words } jaulas que lo cubren todo suman { $caged }. Lo que sobresale es la diferencia: { $equation }.
    }
innies-and-outies =
    { $count ->
        [one] Los números { CASE($houses, "de") } suman { $whole }, y la jaula que casi coincide suma { $caged }. La diferencia es la que hay entre lo que queda dentro y lo que sobresale: { $equation }.
       *[other] Los números { CASE($houses, "de") } suman { $whole }, y las { count-in-words } jaulas que casi coinciden suman { $caged }. La diferencia es la que hay entre lo que queda dentro y lo que sobresale: { $equation }.
    }
innies-of-rules = Los números { CASE($houses, "de") } suman { $whole }. Al quitar { $taken }, queda { $equation }.
innies-sums-of = las sumas { CASE($rules, "de") }

## Constraints

ways-one-cell =
    { $filled ->
        [yes] Con los números ya colocados, no cabe nada más en { $cell }.
       *[no] Con estos candidatos, no cabe nada más en { $cell }.
    }
ways-in-order =
    { $filled ->
        [yes] Con los números ya colocados, { $cells } solo pueden ser { $ways }.
       *[no] Con sus candidatos, { $cells } solo pueden ser { $ways }.
    }
ways-as-sets =
    { $filled ->
        [yes] Con los números ya colocados, { $cells } solo pueden contener { $ways }.
       *[no] Con sus candidatos, { $cells } solo pueden contener { $ways }.
    }
misfit =
    { $example ->
        [yes] Con el { $digit } en { $cell }, por ejemplo, { $reason }.
       *[no] Con el { $digit } en { $cell }, { $reason }.
    }
misfit-sum = no se podría completar el resto
misfit-cells = no se podrían llenar todas las demás casillas
misfit-misses-total =
    { $too_large ->
        [yes] { $terms } tendría que dar { $total }, pero daría al menos { $own }
       *[no] { $terms } tendría que dar { $total }, pero daría como mucho { $own }
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] { $terms } daría al menos { $own }, pero el otro lado como mucho { $other }
       *[no] { $terms } daría como mucho { $own }, pero el otro lado al menos { $other }
    }
cells-need-digit =
    { COUNT($members) ->
        [one] { $members } no puede prescindir del { $digit }, que solo cabe en { $cells }.
       *[other] { $members } no pueden prescindir del { $digit }, que solo cabe en { $cells }.
    }
cells-need-digits = { $members } deben contener { $digits }, así que ninguna casilla que vea todos sus sitios para uno de ellos puede tomarlo.
opening-others = Las demás casillas quedan acotadas del mismo modo.
pair-whatever = Sea lo que sea { $cell }, { $outcome }.
pair-lacks = { $cell } no puede ser { CASE($digits, "nor") }, así que { $outcome }.
pair-holds = { $cell } es { $digits }, así que { $outcome }.
trapped = El { $digit } { CASE($house, "de") } tiene que estar en { $cells }. En cualquier caso, { $outcome }.
