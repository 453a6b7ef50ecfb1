## Reasons for a level

reason-unknown-rules = Seine Stufe hängt von Regeln ab, die Sudoqed nicht kennt.
reason-no-solution = Es hat keine Lösung und daher keine Stufe.
reason-several-solutions = Es hat mehrere Lösungen, Logik allein führt also nicht ans Ziel.
reason-no-time-for-level = Es hat genau eine Lösung, aber die Zeit reichte nicht, um die Stufe zu bestimmen.
reason-no-time = Die Zeit lief ab, bevor feststand, dass es genau eine Lösung hat.
reason-full = Das Gitter ist schon voll.
reason-very-easy = Einer genügen, und bei fast jedem Zug stehen mehrere leichte zur Wahl.
reason-easy-constraints = Einer genügen, dazu ein Blick darauf, was zu jeder Zusatzregel passt.
reason-easy-cages = Einer und Käfigkombinationen genügen.
reason-easy = Einer genügen, aber manchmal gibt es nur wenige, oder sie sind schwer zu finden.
reason-medium = Einer allein genügen nicht. Wer stets den leichtesten Schritt nimmt, braucht: { $techniques }.
reason-hard = Schnittmengen, Paare und Tripel genügen nicht. Wer stets den leichtesten Schritt nimmt, braucht: { $techniques }.
reason-expert = Fische, Wings und Rechtecke genügen nicht. Wer stets den leichtesten Schritt nimmt, braucht: { $techniques }.
reason-extreme = Die Expertentechniken enden bei noch { $count } leeren Zellen: Es braucht exotische Muster, Forcing Chains oder Netze.

## A chain that a player has drawn

judge-mistake = Das Gitter enthält einen Fehler, daher ist auf keine Kette Verlass.
judge-no-solution = Dieses Rätsel hat keine Lösung.
judge-off-grid = Das Gitter hat keine Zelle { $cell } mit einer Ziffer { $digit }.
judge-no-candidate = { $cell } hat keinen Kandidaten { $digit }.
judge-link-to-itself = Eine Verbindung kann { $end } nicht mit sich selbst verbinden.
judge-no-link =
    { $strong ->
        [yes] Zwischen { CASE($one, "dat") } und { CASE($other, "dat") } gibt es keine starke Verbindung: { $reason }.
       *[no] Zwischen { CASE($one, "dat") } und { CASE($other, "dat") } gibt es keine schwache Verbindung: { $reason }.
    }
judge-ends-unrelated = Verbunden werden zwei Ziffern einer Zelle oder zwei Plätze einer Ziffer
judge-ends-unseen = Die Zellen sehen einander nicht, also könnten beide stimmen
judge-ends-in-no-house = Die Zellen liegen in keiner gemeinsamen Einheit, also könnten beide falsch sein
judge-other-places = Die { $digit } ihrer Einheit ({ $kind }) könnte auch in { $cells } stehen, also könnten beide falsch sein
judge-other-digits = Die Zelle könnte auch { $digits } sein, also könnten beide falsch sein
judge-fork = An { CASE($end, "dat") } treffen sich drei Verbindungen, aber eine Kette verzweigt sich nicht.
judge-not-joined = Die Verbindung zwischen { CASE($one, "dat") } und { CASE($other, "dat") } hängt nicht mit der ersten zusammen.
judge-out-of-turn = Jede zweite Verbindung muss stark sein, aber die zwischen { CASE($one, "dat") } und { CASE($other, "dat") } ist schwach.
judge-draw-strong = In Wahrheit ist sie stark, zeichne sie also so.
judge-both-false = Ihre beiden Enden könnten falsch sein.
judge-no-strong-link = Eine Kette braucht eine starke Verbindung.
judge-idle-loop = Die Schleife stimmt, aber an ihren schwachen Verbindungen gibt es keinen weiteren Kandidaten zu streichen.
judge-idle-chain = Die Kette ist korrekt, { $one } oder { $other } stimmt. Aber kein Kandidat widerspricht beiden.

## Forum posts

forum-with-fins = { $pattern }, Flossen { $fins }
forum-singles = { $count } Einer: { $effects }
forum-singles-to-end = { $count } Einer bis zum Ende
