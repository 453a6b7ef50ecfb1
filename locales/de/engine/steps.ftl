## Clauses and sentences that many techniques share

clause-is = { $cell } ist { $digit }
clause-cannot-be =
    { COUNT($cells) ->
        [one] { $cells } kann nicht { $digits } sein
       *[other] { $cells } können nicht { $digits } sein
    }
clause-must-be =
    { COUNT($cells) ->
        [one] { $cells } muss { $digit } sein
       *[other] { $cells } müssen { $digit } sein
    }
clause-can-only-be =
    { COUNT($cells) ->
        [one] { $cells } kann nur { $digits } sein
       *[other] { $cells } können nur { $digits } sein
    }
clause-one-of = Unter { $cells } ist eine { $digit }
so = Daraus folgt: { $outcome }.
then = Dann gilt: { $outcome }.
in-every-case =
    { $count ->
        [2] In beiden Fällen gilt: { $outcome }.
       *[other] In jedem Fall gilt: { $outcome }.
    }
cell-cases = { $cell } muss { $digits } sein.
house-cases = { CASE($house, "in") } muss die { $digit } in { $cells } stehen.
only-places = { CASE($house, "in") } passt die { $digit } nur in { $cells }.
targets-see =
    { COUNT($cells) ->
        [one] { $cells } sieht { $seen } und kann daher nicht { $digits } sein.
       *[other] { $cells } sehen { $seen } und können daher nicht { $digits } sein.
    }
seen-holders =
    { $count ->
        [2] beide
       *[other] sie alle
    }
seen-both-colours = beide Farben
seen-both-of-those = diese beiden

## Nudges

look-at = Sieh dir { CASE($place, "acc") } an.
look-for = Sieh nach, wo die { $digit } stehen kann.
start-from = Beginne bei { $cells }.

## Words in notation

notation-rest-of = { $kind }, übrige Zellen { $digits }
notation-removed = gestrichen { $digits }
notation-loop = { $chain } - Schleife
notation-msls = { $count } Zellen { $cells }; { $count } Verbindungen { $links }

## Singles

full-house = { $cell } ist die letzte leere Zelle { CASE($house, "in") }, und dort fehlt nur noch die { $digit }.
hidden-single-needs = { CASE($house, "in") } muss irgendwo die { $digit } stehen.
hidden-single-last = Dort ist nur noch { $cell } leer.
hidden-single-blocked = Die { $digit } in { $blockers } schließt dort alle leeren Zellen außer { $cell } aus.
hidden-single-removed = In { $removed } ist die { $digit } schon gestrichen, also bleibt nur { $cell }.
hidden-single-blocked-and-removed = Die { $digit } in { $blockers } schließt dort einige Zellen aus, und in { $removed } ist die { $digit } schon gestrichen. Es bleibt nur { $cell }.
hidden-single-detours = Auch { CASE($zones, "in") } müssen die Ziffern verschieden sein.
hidden-single-name = Versteckter Einer ({ house-kind })
naked-single = Für { $cell } bleibt nur eine Ziffer.
naked-single-seen =
    { COUNT($zones) ->
        [one] Für { $cell } bleibt nur eine Ziffer, denn { $zones } enthält schon alle außer der { $digit }.
       *[other] Für { $cell } bleibt nur eine Ziffer, denn { $zones } enthalten schon alle außer der { $digit }.
    }
naked-single-removed =
    { COUNT($removed) ->
        [one] Für { $cell } bleibt nur eine Ziffer, denn die { $removed } ist dort gestrichen.
       *[other] Für { $cell } bleibt nur eine Ziffer, denn { $removed } sind dort gestrichen.
    }
naked-single-seen-and-removed =
    Für { $cell } bleibt nur eine Ziffer, denn { $zones } { COUNT($zones) ->
        [one] enthält
       *[other] enthalten
    } schon { $seen }, und { COUNT($removed) ->
        [one] die { $removed } wurde
       *[other] { $removed } wurden
    } zuvor gestrichen.

## Intersections and subsets

intersection = Wo sie auch steht, sie ist zugleich die { $digit } { CASE($house, "von") }, und eine zweite darf es dort nicht geben.
naked-subset =
    { $count ->
        [2] In { $cells } passen nur { $digits }. Diese { count-in-words } Zellen brauchen zusammen beide Ziffern, für die übrigen Zellen { CASE($zones, "in") } bleibt also keine davon.
       *[other] In { $cells } passen nur { $digits }. Diese { count-in-words } Zellen brauchen zusammen alle { count-in-words } Ziffern, für die übrigen Zellen { CASE($zones, "in") } bleibt also keine davon.
    }
hidden-subset = { CASE($house, "in") } passen die Ziffern { $digits } nur in { $cells }. Diese { count-in-words } Ziffern füllen die { count-in-words } Zellen, für andere ist dort kein Platz.
leftovers =
    { COUNT($lines) ->
        [one] { $lines } enthält dieselben Ziffern wie { $regions }, und die meisten Zellen haben sie gemeinsam. Die Reste beider Seiten müssen also übereinstimmen: Menge A, { $inner }, enthält dasselbe wie Menge B, { $outer }.
       *[other] { $lines } enthalten dieselben Ziffern wie { $regions }, und die meisten Zellen haben sie gemeinsam. Die Reste beider Seiten müssen also übereinstimmen: Menge A, { $inner }, enthält dasselbe wie Menge B, { $outer }.
    }
leftovers-lack = Keine leere Zelle von { $set } kann { $digits } enthalten.
leftovers-need = Weil { $other } eine { $digit } enthält, braucht auch { $set } eine, und die passt nur in { $cells }.

## Fish

fish-base = { $base } brauchen je eine { $digit }.
fish-cover = Alle Plätze dafür liegen { CASE($cover, "in") }. Jede Einheit hat nur für eine { $digit } Platz, also sind { $cover } mit diesen { count-in-words } schon versorgt.
fish-fins =
    { COUNT($fins) ->
        [one] Bis auf die Flosse in { $fins } liegen alle Plätze dafür { CASE($cover, "in") }. Entweder ist also die Flosse { $digit }, oder { $cover } sind mit diesen { count-in-words } schon versorgt. In beiden Fällen gilt: { $outcome }.
       *[other] Bis auf die Flossen in { $fins } liegen alle Plätze dafür { CASE($cover, "in") }. Entweder ist also eine Flosse { $digit }, oder { $cover } sind mit diesen { count-in-words } schon versorgt. In beiden Fällen gilt: { $outcome }.
    }

## Almost locked sets

als-set = { $set } ist { $cells }, mit { $digits }
als-introduction =
    { COUNT($sets) ->
        [one] { $sets }. Sie hat genau eine Ziffer mehr als Zellen: Verliert sie eine, muss sie alle anderen enthalten.
       *[other] { $sets }. Jede hat genau eine Ziffer mehr als Zellen: Verliert sie eine, muss sie alle anderen enthalten.
    }
two-sets-link = Jede { $digit } der einen Menge sieht jede { $digit } der anderen, also enthält höchstens eine Menge die { $digit }.
two-sets-second-link = Dasselbe gilt für die { $digit }. Keine Menge kann beide verlieren, also bekommt jede eine der beiden und alle ihre übrigen Ziffern.
two-sets-other-digit = Eine Menge ohne sie muss die { $digit } enthalten.
name-doubly-linked = { $name }, doppelt verbunden
sue-de-coq-cells = Nimm { $core }, wo sich { $line } und { $block } schneiden; dazu { $near } { CASE($line, "in") } und { $far } { CASE($block, "in") }.
sue-de-coq-digits = Diese Zellen können { $first } je einmal verwenden, { CASE($line, "in") }, und { $second } je einmal, { CASE($block, "in") }.
sue-de-coq-digits-shared = Diese Zellen können { $first } je einmal verwenden, { CASE($line, "in") }; { $second } je einmal, { CASE($block, "in") }; und { $shared } einmal, im Schnitt.
sue-de-coq-count = { sectors-count }

## Uniqueness

bug = Ohne { $extras } hätte jede leere Zelle zwei Kandidaten und jede Ziffer in jeder Einheit zwei Plätze oder keinen. Ein solches Gitter hat nie genau eine Lösung, dieses Rätsel aber schon.
deadly = Sieh dir { $cells } an. Wären sie am Ende alle { $digits }, ließen sich die beiden Ziffern dort zu einer zweiten Lösung vertauschen. Das Rätsel hat aber nur eine.
deadly-avoidable = Sieh dir { $cells } an. Keine davon ist eine Vorgabe. Wären sie am Ende alle { $digits }, ließen sich die beiden Ziffern dort zu einer zweiten Lösung vertauschen. Das Rätsel hat aber nur eine.
deadly-nudge = Sieh dir die Zellen mit den Kandidaten { $digits } an.
name-with-type = { $name }, Typ { $number }
escape-one-cell = Nur { $cell } kann das Muster durchbrechen, und zwar mit { $extras }.
escape-one-of = Um das Muster zu durchbrechen, muss unter { $cells } eine { $extras } sein.
escape-subset = Zusammen mit { $helpers } verbraucht diese Zelle dann { $digits } { CASE($zone, "in") }.
escape-confined = Unter { $cells } ist eine { $digit }, denn { CASE($house, "in") } gibt es dafür keinen anderen Platz. Die andere Zelle muss das Muster mit { $extras } durchbrechen.
escape-x-wing = In diesen Zeilen und Spalten passt die { $digit } nur ins Rechteck, sie belegt also zwei gegenüberliegende Ecken. Wären das { $cells }, stünde in den beiden anderen die { $other }, und das Muster wäre vollständig.
escape-hidden = { CASE($lines, "in") } passt die { $digit } nur ins Rechteck. Stünde in { $cell } die { $other }, wären die Nachbarecken { $digit } und die letzte Ecke { $other }, und das Muster wäre vollständig.
