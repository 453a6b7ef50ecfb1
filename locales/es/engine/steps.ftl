## Clauses and sentences that many techniques share

clause-is = { $cell } es { $digit }
clause-cannot-be =
    { COUNT($cells) ->
        [one] { $cells } no puede ser { CASE($digits, "nor") }
       *[other] { $cells } no pueden ser { CASE($digits, "nor") }
    }
clause-must-be =
    { COUNT($cells) ->
        [one] { $cells } tiene que ser { $digit }
       *[other] { $cells } tienen que ser { $digit }
    }
clause-can-only-be =
    { COUNT($cells) ->
        [one] { $cells } solo puede ser { $digits }
       *[other] { $cells } solo pueden ser { $digits }
    }
clause-one-of = hay un { $digit } entre { $cells }
so = Por tanto, { $outcome }.
then = Entonces { $outcome }.
in-every-case =
    { $count ->
        [2] En ambos casos, { $outcome }.
       *[other] En todos los casos, { $outcome }.
    }
cell-cases = { $cell } tiene que ser { $digits }.
house-cases = En { $house }, el { $digit } tiene que ir en { $cells }.
only-places = En { $house }, el { $digit } solo puede ir en { $cells }.
targets-see =
    { COUNT($cells) ->
        [one] { $cells } ve { $seen }, así que no puede ser { CASE($digits, "nor") }.
       *[other] { $cells } ven { $seen }, así que no pueden ser { CASE($digits, "nor") }.
    }
seen-holders =
    { $count ->
        [2] ambas
       *[other] todas esas casillas
    }
seen-both-colours = ambos colores
seen-both-of-those = esos dos colores

## Nudges

look-at = Fíjate en { $place }.
look-for = Fíjate en dónde puede ir el { $digit }.
start-from = Empieza por { $cells }.

## Words in notation

notation-rest-of = { $kind }, demás casillas { $digits }
notation-removed = eliminados { $digits }
notation-loop = { $chain } - ciclo
notation-msls = { $count } casillas { $cells }; { $count } enlaces { $links }

## Singles

full-house = { $cell } es la última casilla vacía { CASE($house, "de") }, donde solo falta el { $digit }.
hidden-single-needs = { $house } necesita un { $digit } en algún sitio.
hidden-single-last = Su única casilla vacía es { $cell }.
hidden-single-blocked =
    { COUNT($blockers) ->
        [one] El { $digit } de { $blockers } descarta allí todas las casillas vacías salvo { $cell }.
       *[other] Los { $digit } de { $blockers } descartan allí todas las casillas vacías salvo { $cell }.
    }
hidden-single-removed = El { $digit } ya se eliminó de { $removed }, así que solo queda { $cell }.
hidden-single-blocked-and-removed =
    { COUNT($blockers) ->
        [one] El { $digit } de { $blockers } descarta allí algunas casillas, y el { $digit } ya se eliminó de { $removed }. Solo queda { $cell }.
       *[other] Los { $digit } de { $blockers } descartan allí algunas casillas, y el { $digit } ya se eliminó de { $removed }. Solo queda { $cell }.
    }
hidden-single-detours = Los números también deben ser distintos en { $zones }.
hidden-single-name = Único oculto ({ house-kind })
naked-single = En { $cell } solo cabe un número.
naked-single-seen =
    { COUNT($zones) ->
        [one] En { $cell } solo cabe un número: { $zones } ya contiene todos salvo el { $digit }.
       *[other] En { $cell } solo cabe un número: { $zones } ya contienen todos salvo el { $digit }.
    }
naked-single-removed =
    { COUNT($removed) ->
        [one] En { $cell } solo cabe un número: ya se eliminó el { $removed }.
       *[other] En { $cell } solo cabe un número: ya se eliminaron { $removed }.
    }
naked-single-seen-and-removed =
    En { $cell } solo cabe un número: { $zones } ya { COUNT($zones) ->
        [one] contiene
       *[other] contienen
    } { $seen }, y antes se { COUNT($removed) ->
        [one] eliminó el
       *[other] eliminaron
    } { $removed }.

## Intersections and subsets

intersection = Vaya donde vaya, será también el { $digit } { CASE($house, "de") }, que no puede tener otro.
naked-subset = En { $cells } solo caben { $digits }. Estas { count-in-words } casillas se reparten los { count-in-words } números, y no dejan ninguno para el resto { CASE($zones, "de") }.
hidden-subset = En { $house }, los números { $digits } solo pueden ir en { $cells }. Estos { count-in-words } números llenan esas { count-in-words } casillas, y no dejan sitio para ningún otro.
leftovers =
    { COUNT($lines) ->
        [one] { $lines } contiene los mismos números que { $regions }, y comparten casi todas sus casillas. Así que lo que sobra a cada lado debe coincidir: el conjunto A, { $inner }, contiene lo mismo que el conjunto B, { $outer }.
       *[other] { $lines } contienen los mismos números que { $regions }, y comparten casi todas sus casillas. Así que lo que sobra a cada lado debe coincidir: el conjunto A, { $inner }, contiene lo mismo que el conjunto B, { $outer }.
    }
leftovers-lack = Ninguna casilla vacía { CASE($set, "de") } puede contener { CASE($digits, "nor") }.
leftovers-need = Como { $other } tiene un { $digit }, { $set } necesita otro, que solo cabe en { $cells }.

## Fish

fish-base = { $base } necesitan un { $digit } cada una.
fish-cover = Todos sus sitios posibles están en { $cover }. En cada unidad solo cabe uno, así que esos { count-in-words } { $digit } son los únicos { CASE($cover, "de") }.
fish-fins =
    { COUNT($fins) ->
        [one] Salvo la aleta de { $fins }, todos sus sitios posibles están en { $cover }. O bien la aleta es { $digit }, o bien esos { count-in-words } { $digit } son los únicos { CASE($cover, "de") }. En ambos casos, { $outcome }.
       *[other] Salvo las aletas de { $fins }, todos sus sitios posibles están en { $cover }. O bien una aleta es { $digit }, o bien esos { count-in-words } { $digit } son los únicos { CASE($cover, "de") }. En ambos casos, { $outcome }.
    }

## Almost locked sets

als-set = { $set } es { $cells }, con { $digits }
als-introduction =
    { COUNT($sets) ->
        [one] { $sets }. Tiene solo un número más que casillas: si pierde uno, debe contener todos los demás.
       *[other] { $sets }. Cada uno tiene solo un número más que casillas: si pierde uno, debe contener todos los demás.
    }
two-sets-link = Cada { $digit } de un conjunto ve cada { $digit } del otro, así que como mucho uno de los dos contiene el { $digit }.
two-sets-second-link = Lo mismo ocurre con el { $digit }. Ningún conjunto puede perder los dos, así que cada uno se queda con uno y con todos sus demás números.
two-sets-other-digit = El que no lo tenga debe contener el { $digit }.
name-doubly-linked = { $name }, con doble enlace
sue-de-coq-cells = Toma { $core }, donde se cruzan { $line } y { $block }; { $near } { CASE($line, "de") }; y { $far } { CASE($block, "de") }.
sue-de-coq-digits = Estas casillas pueden usar { $first } una vez cada uno, en { $line }; { $second } una vez cada uno, en { $block }.
sue-de-coq-digits-shared = Estas casillas pueden usar { $first } una vez cada uno, en { $line }; { $second } una vez cada uno, en { $block }; { $shared } una vez, en la intersección.
sue-de-coq-count = { sectors-count }

## Uniqueness

bug = Sin { $extras }, cada casilla vacía tendría dos candidatos, y cada número dos sitios o ninguno en cada unidad. Una cuadrícula así nunca tiene solución única, pero este sudoku sí.
deadly = Fíjate en { $cells }. Si todas acabaran siendo { $digits }, esos dos números podrían intercambiarse y dar una segunda solución. El sudoku solo tiene una.
deadly-avoidable = Fíjate en { $cells }. Ninguna viene dada, así que si todas acabaran siendo { $digits }, esos dos números podrían intercambiarse y dar una segunda solución. El sudoku solo tiene una.
deadly-nudge = Fíjate en las casillas que tienen a la vez los candidatos { $digits }.
name-with-type = { $name }, tipo { $number }
escape-one-cell = Solo { $cell } puede romper el patrón, siendo { $extras }.
escape-one-of = Para romper el patrón, tiene que haber un { $extras } entre { $cells }.
escape-subset = Junto con { $helpers }, esa casilla agota entonces { $digits } en { $zone }.
escape-confined = Hay un { $digit } entre { $cells }, porque no tiene otro sitio en { $house }. La otra casilla debe romper el patrón, siendo { $extras }.
escape-x-wing = En esas filas y columnas, el { $digit } solo cabe en el rectángulo, así que ocupa dos esquinas opuestas. Si fueran { $cells }, las otras dos serían { $other } y completarían el patrón.
escape-hidden = En { $lines }, el { $digit } solo cabe en el rectángulo. Si { $cell } fuera { $other }, las esquinas vecinas serían { $digit } y la última { $other }, lo que completaría el patrón.
