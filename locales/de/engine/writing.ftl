## Errors

write-wrong-size = das Format { $format } fasst { $sizes }, und dies ist { $size }x{ $size }
write-sizes-nine = nur 9x9-Gitter
write-sizes-to-nine = Gitter bis 9x9
write-sizes-three-to-sixteen = Gitter von 3x3 bis 16x16
write-sizes-with-symbols = mangels Symbolen nur Gitter bis 35x35
write-solo-size = Solo öffnet nur Gitter von 2x2 bis 31x31
write-solo-killer-size = Solo öffnet Killer nur bis 9x9
write-solo-diagonals = Solo kennt Diagonalen erst ab 4x4
write-solo-cages = eine Solo-Spiel-ID braucht Käfige, die das Gitter bedecken und je zusammenhängen
write-solo-lone-cage = Solo kennt keinen Käfig aus einer Zelle, und hier kann einer nicht als Vorgabe in einen Nachbarkäfig wandern
write-solo-regions = eine Solo-Spiel-ID braucht zusammenhängende Regionen
write-cover-too-large = mit { CASE($rule, "dat") } hat das Rätsel zu viele Kombinationen, um sie als Optionen aufzuzählen
write-no-minimal-form = nur die Vorgaben eines klassischen 9x9 ohne weitere Regel, Einträge oder Kandidaten haben eine Minimalform

## Losses

loss = Im Format { $format } geht verloren: { $what }.
loss-part =
    { $part ->
        [diagonals] die Diagonalen, es ist also ein anderes Rätsel
        [windows] die Fenster, es ist also ein anderes Rätsel
        [regions] die Regionen, es ist also ein anderes Rätsel
        [cages] die Käfige, es ist also ein anderes Rätsel
        [lone-cages] Käfige aus einer Zelle; jeder wird zur Vorgabe im Nachbarkäfig, und die Lösung bleibt gleich
        [constraints] die Zusatzregeln, es ist also ein anderes Rätsel
        [extras] die geschriebenen Regeln und Zeichnungen, es ist also vielleicht ein anderes Rätsel
        [author] der Autor
        [entries] die Einträge
        [candidates] die Kandidaten
        [notes] die eigenen Notizen und Farben
        [ruled-out-candidates] Kandidaten, die eine Ziffer ausschließt
        [empty-candidates] dass eine Zelle keine Kandidaten hat
        [entry-or-clue] der Unterschied zwischen Einträgen und Vorgaben
        [candidate-or-clue] der Unterschied zwischen einem einzelnen Kandidaten und einer Vorgabe
        [title] der Titel
        [title-spacing] Zeilenumbrüche und Abstände im Titel
       *[symbols] die Symbole
    }
loss-box-shape = die Form der Blöcke; lies es mit --box { $tall }x{ $wide }
loss-symbol-order = die Reihenfolge der Symbole; lies es mit --symbols { $symbols }
loss-small-size = die Größe eines so kleinen Gitters; lies es mit --size { $size } --from { $format }
loss-later-puzzles = Andere Programme lesen aus einer .sdk-Datei nur das erste Rätsel.
loss-of-link = Das Format { $format } { $loss }.
loss-link-unread = lässt weg, was nicht gelesen wurde: { $name }
loss-link-symbols = lässt die Symbole weg
loss-link-signs = kennt kein Größer-als-Zeichen, daher wird jedes zu einem gleichwertigen Thermometer aus zwei Zellen
loss-link-windows = kennt keine Fenster, daher wird jedes zu einer gleichwertigen Zusatzregion
loss-link-empty-candidates = lässt weg, dass eine Zelle keine Kandidaten hat
loss-link-colours = behält die Notizen, lässt aber die Farben weg
loss-link-in-words = hat keinen genauen Schlüssel für die Regel „{ $rule }“, daher steht sie nur im Text
loss-link-moved-drawings = rückt manche Zeichnungen an die nächste Zelle, Kante oder Ecke
loss-link-plain-drawings = zeichnet eigene Pfeile und gefüllte Umrisse des Autors als einfache Linien und ungewöhnliche Regionen als Käfige
