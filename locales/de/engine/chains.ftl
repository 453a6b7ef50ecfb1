## Chains

chain-suppose =
    { COUNT($cells) ->
        [one] Angenommen, { $cells } ist nicht { $digit }.
       *[other] Angenommen, { $cells } sind nicht { $digit }.
    }
chain-rules-out = Damit entfällt die { $digit } in { $cells }, und { $forced }.
chain-forces-house = { $house } braucht die { $digit } in { $cells }
chain-forces-set = { $set } muss alle übrigen Ziffern enthalten, mit der { $digit } in { $cells }
chain-forces-cell = dort muss die { $digit } stehen
chain-in-short = Dann erzwingt eins das andere: { $forced }.
chain-house-has = { $house } hat die { $digit } in { $cells }
chain-loop = Das schließt wieder den Anfang aus, die Kette ist also eine Schleife. Im anderen Fall ({ $start }) läuft sie andersherum. In beiden Fällen gilt: { $kept }. Daraus folgt: { $outcome }.
name-of-loop = { $name }, Schleife
chain-contradiction = Das widerspricht der Annahme, also gilt: { $outcome }.
chain-either-end = Also gilt: { $first }, oder { $last }. In beiden Fällen folgt: { $outcome }.
chain-one-end = Also ist unter { $cells } mindestens eine { $digit }.
turbot-places = { CASE($house, "in") } passt die { $digit } nur in { $cells }, { CASE($other_house, "in") } nur in { $other_cells }.
turbot-shared = { $cells } liegen gemeinsam { CASE($zone, "in") }, also ist höchstens eine davon { $digit }.
w-wing = { $first } und { $last } können jeweils nur { $digits } sein. Wären beide { $digit }, fielen { $from } und { $to } weg, die einzigen Plätze für die { $digit } { CASE($house, "in") }.
remote-pair = { $cells } können jeweils nur { $digits } sein, und jede sieht die nächste, also wechseln sich die beiden Ziffern ab.
remote-pair-ends = Die Enden, { $first } und { $last }, enthalten daher zusammen { $digits }.

## Wings and death blossoms

petal-cell = Steht in { $stem } die { $digit }, entfällt sie in { $cell }, also ist { $cell } dann { $common }.
petal-set = Steht in { $stem } die { $digit }, verliert { $set } die { $digit }, also steht die { $common } in { $cells }.

## Colouring

colours = Hat eine Einheit nur zwei Plätze für die { $digit }, stimmt genau einer. Färbe sie also verschieden: Farbe A für { $first }; Farbe B für { $second }. Eine Farbe ist überall { $digit }, die andere nirgends.
colours-second-network = Dasselbe gilt für ein zweites Netz: Farbe C für { $first }; Farbe D für { $second }.
colours-wrap = Aber { $cells } haben beide Farbe { $colour } und sehen einander, also ist diese Farbe falsch: { $outcome }.
colours-bridge = { $one } sieht { $other }, also können Farbe { $first } und Farbe { $second } nicht beide stimmen, und Farbe { $first_opposite } oder Farbe { $second_opposite } muss es.
colours-overrun = Zellen der Farbe { $colour } sehen Farbe C und Farbe D, also ist diese Farbe falsch: { $outcome }.
medusa = Hat eine Zelle nur zwei Ziffern oder eine Ziffer nur zwei Plätze in einer Einheit, stimmt genau eine Möglichkeit. Färbe sie also verschieden. Farbe A: { $first }. Farbe B: { $second }. Eine Farbe ist überall richtig, die andere falsch.
medusa-members = { $digit } in { $cells }
medusa-both = Was beide Farben ausschließen, ist falsch.
medusa-clash = Aber Farbe { $colour } ergäbe { $members }, sie ist also die falsche.
medusa-empties-house = Aber Farbe { $colour } ließe { CASE($house, "in") } keinen Platz für die { $digit }, sie ist also die falsche.
medusa-empties-cell = Aber Farbe { $colour } ließe für { $cell } keine Ziffer übrig, sie ist also die falsche.

## Forcing chains and nets

name-from-cell = { $name } (Zelle)
name-from-house = { $name } (Einheit)
net-suppose = Angenommen, { $assumed }.
net-nudge = Nimm an, { $assumed }, und verfolge, was daraus wird.
net-impossible = Das ist unmöglich, also gilt: { $outcome }.
net-now = Nun gilt: { $outcome }.
net-since = { $causes }, daher gilt: { $outcome }.
net-hidden-single = { $house } hat die { $digit } in { $cell }
net-no-place = { $house } hat keinen Platz für die { $digit }
net-no-digit = { $cell } hat keine Ziffer mehr
net-house-loses =
    { COUNT($cells) ->
        [one] { $house } verliert { $cells } als Platz für die { $digit }, es bleibt nur { $left }
       *[other] { $house } verliert { $cells } als Plätze für die { $digit }, es bleibt nur { $left }
    }
net-house-loses-all =
    { COUNT($cells) ->
        [one] { $house } verliert { $cells } als Platz für die { $digit }, es bleibt keiner
       *[other] { $house } verliert { $cells } als Plätze für die { $digit }, es bleibt keiner
    }
net-cell-loses = { $cell } verliert { $digits }, es bleibt nur die { $left }
net-cell-loses-all = { $cell } verliert { $digits }, es bleibt keine Ziffer
net-pattern = { $pattern }, und { $outcome }
net-confined =
    { COUNT($base) ->
        [one] { $base } hat die { $digit } { CASE($cover, "in") }
       *[other] { $base } haben die { $digit } { CASE($cover, "in") }
    }
net-naked-pair = { $cells } bilden ein nacktes Paar aus { $digits }
net-hidden-pair = { $cells } bilden ein verstecktes Paar aus { $digits }
net-rule-broken = { $rule } ist nicht mehr erfüllbar
net-rule-means = { $rule } ergibt: { $outcome }
net-balance = { $equation } (aus der Summe { CASE($houses, "von") })
net-inner = { $outcome } (sonst gilt: { $end })
net-inner-trial = Probiere unter dieser Annahme die { $digit } in { $cell }.
net-inner-fails = Dieser Versuch scheitert. Unter der Annahme „{ $assumed }“ gilt also: { $outcome }.

## Junior Exocet

exocet =
    { $stack ->
        [yes] Die Basiszellen { $base } enthalten zwei der Ziffern { $digits }. In ihrem Stapel bleiben { CASE($lines, "in") } für beide nur die Zielzellen { $targets }.
       *[no] Die Basiszellen { $base } enthalten zwei der Ziffern { $digits }. In ihrem Band bleiben { CASE($lines, "in") } für beide nur die Zielzellen { $targets }.
    }
exocet-outside =
    { $stack ->
        [yes] Außerhalb des Stapels gilt: { $places }.
       *[no] Außerhalb des Bandes gilt: { $places }.
    }
exocet-only-in = { $digit } passt { CASE($lines, "in") } nur { CASE($covers, "in") }
exocet-nowhere = { $digit } passt { CASE($lines, "in") } nirgends
exocet-all-lines = { plural } drei Linien
exocet-targets = Jede Ziffer fehlt also in einer dieser Linien, wenn keine Zielzelle sie aufnimmt. Die beiden Ziffern der Basis müssen daher in den Zielzellen stehen.
exocet-pairs = Ein Paar geht nur, wenn je eine Zielzelle ausgleicht, was einer Ziffer fehlt, und die Ziffer im Block der anderen Zielzelle noch Platz hat.

## Fireworks

firework = Außerhalb { CASE($block, "von") } hat { $row } die Ziffern { $digits } nur in { $along } und { $column } nur in { $down }. Der Block kann beide Linien nur in { $centre } versorgen, also steht jede davon in { $centre }, { $along } oder { $down }.
firework-fills = Diese { count-in-words } Ziffern füllen die { count-in-words } Zellen.
firework-in-box = Keine steht in beiden äußeren Zellen, also hat der Block jede in einer der beiden Linien.
firework-triple = Dreifach-Feuerwerk
firework-quadruple = Vierfach-Feuerwerk

## SK loops and multi-sector locked sets

sk-loop = Nimm rund um { $corners } die leeren Zellen, die mit einer davon Block und Linie teilen.
msls = Nimm die { $count } Zellen, in denen sich { $rows } und { $columns } kreuzen.
msls-with-gap = Nimm die { $count } Zellen, in denen sich { $rows } und { $columns } kreuzen, ohne { $gap }.
sectors-house = { CASE($house, "in") } können sie { $digits } nur einmal verwenden.
sectors-shares = Sie können, je einmal, nur { $shares } verwenden.
sectors-share = { $digits } { CASE($house, "in") }
sectors-count = Das sind genau { count-in-words } Ziffern für { count-in-words } Zellen. Also werden alle gebraucht, und keine andere Zelle dieser Einheiten kann sie bekommen.

## Tridagon

tridagon = Angenommen, diese Zellen enthalten nur { $digits }: { $cells }.
tridagon-order = In jedem Block folgen die drei Ziffern einer von zwei zyklischen Reihenfolgen. Blöcke nebeneinander müssen darin von oben nach unten übereinstimmen, Blöcke übereinander von links nach rechts.
tridagon-twist = Aber die Zellen { CASE($house, "in") } verlaufen andersherum als die übrigen, also kommt die Reihenfolge umgekehrt zurück.
tridagon-escape = Der einzige Ausweg: { $escapes }.
