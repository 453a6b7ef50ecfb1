## Chains

chain-suppose =
    { COUNT($cells) ->
        [one] Supongamos que { $cells } no es { $digit }.
       *[other] Supongamos que { $cells } no son { $digit }.
    }
chain-rules-out = Eso descarta el { $digit } en { $cells }, así que { $forced }.
chain-forces-house = el { $digit } { CASE($house, "de") } tiene que ir en { $cells }
chain-forces-set = { $set } debe contener todos sus demás números, con el { $digit } en { $cells }
chain-forces-cell = esa casilla tiene que ser { $digit }
chain-in-short = Entonces, uno tras otro, { $forced }.
chain-house-has = { $house } tiene su { $digit } en { $cells }
chain-loop = Eso vuelve a descartar el inicio, así que la cadena es un ciclo. Si en cambio { $start }, gira en el otro sentido. En ambos casos, { $kept }. Por tanto, { $outcome }.
name-of-loop = { $name }, en ciclo
chain-contradiction = Eso contradice la suposición, así que { $outcome }.
chain-either-end = Así que o bien { $first }, o bien { $last }. En ambos casos, { $outcome }.
chain-one-end = Hay, pues, al menos un { $digit } entre { $cells }.
turbot-places = En { $house }, el { $digit } solo puede ir en { $cells }; en { $other_house }, solo en { $other_cells }.
turbot-shared = { $cells } comparten { $zone }, así que como mucho una es { $digit }.
w-wing = { $first } y { $last } solo pueden ser { $digits }. Si ambas fueran { $digit }, descartarían { $from } y { $to }, los únicos sitios del { $digit } en { $house }.
remote-pair = { $cells } solo pueden ser { $digits }, y cada una ve la siguiente, así que los dos números se alternan.
remote-pair-ends = Los extremos, { $first } y { $last }, se reparten por tanto { $digits }.

## Wings and death blossoms

petal-cell = Si { $stem } es { $digit }, { $cell } no puede serlo, así que { $cell } es { $common }.
petal-set = Si { $stem } es { $digit }, { $set } pierde el { $digit }, así que { $cells } es { $common }.

## Colouring

colours = Si una unidad solo tiene dos sitios para el { $digit }, justo uno es el correcto, así que dales colores opuestos: color A para { $first }; color B para { $second }. Un color es { $digit } en todas partes, y el otro en ninguna.
colours-second-network = Lo mismo vale para una segunda red: color C para { $first }; color D para { $second }.
colours-wrap = Pero { $cells } tienen ambas el color { $colour } y se ven, así que ese color es falso: { $outcome }.
colours-bridge = { $one } ve { $other }, así que los colores { $first } y { $second } no pueden ser ciertos a la vez, y el color { $first_opposite } o el { $second_opposite } tiene que serlo.
colours-overrun = Hay casillas de color { $colour } que ven tanto el color C como el D, así que ese color es falso: { $outcome }.
medusa = Si una casilla solo tiene dos números, o un número solo dos sitios en una unidad, justo uno es el correcto, así que dales colores opuestos. Color A: { $first }. Color B: { $second }. Un color es cierto en todas partes, y el otro falso.
medusa-members = { $digit } en { $cells }
medusa-both = Lo que descartan ambos colores es falso.
medusa-clash = Pero el color { $colour } pondría { $members }, así que es el falso.
medusa-empties-house = Pero el color { $colour } dejaría { $house } sin sitio para el { $digit }, así que es el falso.
medusa-empties-cell = Pero el color { $colour } dejaría { $cell } sin ningún número, así que es el falso.

## Forcing chains and nets

name-from-cell = { $name } (casilla)
name-from-house = { $name } (unidad)
net-suppose = Supongamos que { $assumed }.
net-nudge = Supón que { $assumed } y sigue las consecuencias.
net-impossible = Eso es imposible, así que { $outcome }.
net-now = Ahora { $outcome }.
net-since = Como { $causes }, { $outcome }.
net-hidden-single = el { $digit } { CASE($house, "de") } está en { $cell }
net-no-place = { $house } no tiene sitio para el { $digit }
net-no-digit = { $cell } se queda sin números
net-house-loses =
    { COUNT($cells) ->
        [one] { $house } pierde { $cells } como sitio para el { $digit }, y solo queda { $left }
       *[other] { $house } pierde { $cells } como sitios para el { $digit }, y solo queda { $left }
    }
net-house-loses-all =
    { COUNT($cells) ->
        [one] { $house } pierde { $cells } como sitio para el { $digit }, y no queda ninguno
       *[other] { $house } pierde { $cells } como sitios para el { $digit }, y no queda ninguno
    }
net-cell-loses = { $cell } pierde { $digits }, y solo queda el { $left }
net-cell-loses-all = { $cell } pierde { $digits }, y no queda ningún número
net-pattern = { $pattern }, así que { $outcome }
net-confined =
    { COUNT($base) ->
        [one] el { $digit } { CASE($base, "de") } tiene que estar en { $cover }
       *[other] los { $digit } { CASE($base, "de") } tienen que estar en { $cover }
    }
net-naked-pair = { $cells } forman un par desnudo de { $digits }
net-hidden-pair = { $cells } forman un par oculto de { $digits }
net-rule-broken = ya no se puede cumplir { $rule }
net-rule-means = { $rule } implica que { $outcome }
net-balance = { $equation } (por el total { CASE($houses, "de") })
net-inner = { $outcome } (si no, { $end })
net-inner-trial = Dentro de esa suposición, prueba el { $digit } en { $cell }.
net-inner-fails = Esa prueba falla. Así que, si { $assumed }, { $outcome }.

## Junior Exocet

exocet =
    { $stack ->
        [yes] Las casillas base, { $base }, contienen dos de los números { $digits }. Dentro de su pila, { $lines } no tienen más sitio para ellos que los objetivos, { $targets }.
       *[no] Las casillas base, { $base }, contienen dos de los números { $digits }. Dentro de su banda, { $lines } no tienen más sitio para ellos que los objetivos, { $targets }.
    }
exocet-outside =
    { $stack ->
        [yes] Fuera de la pila, { $places }.
       *[no] Fuera de la banda, { $places }.
    }
exocet-only-in = el { $digit } solo puede ir en { $lines } dentro { CASE($covers, "de") }
exocet-nowhere = el { $digit } no tiene sitio en { $lines }
exocet-all-lines = esas tres líneas
exocet-targets = Así que cada número falta en una de esas líneas, salvo que lo tome un objetivo. Los dos números de la base deben llenar, pues, los objetivos.
exocet-pairs = Un par solo sirve si un objetivo suple lo que le falta a cada número, y este aún tiene sitio en la caja del otro objetivo.

## Fireworks

firework = Fuera { CASE($block, "de") }, { $row } solo tiene { $digits } en { $along }, y { $column } solo en { $down }. La caja solo puede dar un número a ambas líneas en { $centre }, así que cada uno está en { $centre }, { $along } o { $down }.
firework-fills = Estos { count-in-words } números llenan esas { count-in-words } casillas.
firework-in-box = Ninguno ocupa las dos casillas exteriores, así que la caja tiene cada uno en una de las dos líneas.
firework-triple = Fuegos artificiales triples
firework-quadruple = Fuegos artificiales cuádruples

## SK loops and multi-sector locked sets

sk-loop = Alrededor de { $corners }, toma las casillas vacías que comparten caja y línea con una de ellas.
msls = Toma las { $count } casillas donde { $rows } cruzan { $columns }.
msls-with-gap = Toma las { $count } casillas donde { $rows } cruzan { $columns }, sin contar { $gap }.
sectors-house = En { $house }, solo pueden usar { $digits } una vez.
sectors-shares = Solo pueden usar, una vez cada uno, { $shares }.
sectors-share = { $digits } en { $house }
sectors-count = Son justo { count-in-words } números para { count-in-words } casillas, así que se usan todos, y ninguna otra casilla de esas unidades puede tomarlos.

## Tridagon

tridagon = Supongamos que estas casillas solo contienen { $digits }: { $cells }.
tridagon-order = En cada caja, los tres números siguen uno de dos órdenes cíclicos. Las cajas de una banda deben coincidir de arriba abajo, y las de una pila de izquierda a derecha.
tridagon-twist = Pero las casillas { CASE($house, "de") } se inclinan al revés que las demás, así que el orden vuelve invertido.
tridagon-escape = La única salida: { $escapes }.
