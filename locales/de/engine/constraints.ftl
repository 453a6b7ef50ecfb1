## Lines

kind-thermo = Thermometer
    .rule = Entlang eines Thermometers steigen die Ziffern vom Kolben aus an.
    .mention = { das } Thermometer bei { $first }
    .statement = Auf dem Thermometer steigen die Ziffern von { $first } bis { $last }.
    .opening = { $one } hat Platz { $place } auf einem Thermometer aus { count-in-words } Zellen und liegt daher zwischen { $least } und { $most }.
kind-slow-thermo = Langsames Thermometer
    .rule = Entlang eines langsamen Thermometers steigen die Ziffern vom Kolben aus an oder bleiben gleich.
    .mention = { das } langsam{ e } Thermometer bei { $first }
    .statement = Auf dem langsamen Thermometer fallen die Ziffern von { $first } bis { $last } nie.
kind-arrow = Pfeil
    .rule = Die Ziffern entlang eines Pfeils ergeben zusammen die Zahl in seinem Kreis.
    .mention = { der } Pfeil bei { $first }
    .statement = Der Pfeil durch { $cells } ergibt zusammen die Zahl in { $bulb }.
    .bulb = Zellen im Kreis
kind-double-arrow = Doppelpfeil
    .rule = Die Ziffern entlang eines Doppelpfeils haben dieselbe Summe wie die beiden in seinen Kreisen.
    .mention = { der } Doppelpfeil bei { $first }
    .statement = Die Ziffern entlang des Doppelpfeils haben dieselbe Summe wie seine Enden, { $first } und { $last }.
kind-whisper = Flüsterlinie
    .rule = Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens { $value }.
    .mention = { die } Flüsterlinie bei { $first }
    .statement = Nachbarn auf der Flüsterlinie von { $first } bis { $last } unterscheiden sich um mindestens { $value }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } kann nicht auf einer Flüsterlinie stehen, denn kein Nachbar wäre { $value } oder mehr entfernt.
           *[other] { $lost } können nicht auf einer Flüsterlinie stehen, denn kein Nachbar wäre { $value } oder mehr entfernt.
        }
    .value = Mindestabstand
kind-renban = Renban
    .rule = Eine Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
    .mention = { die } Renban-Linie bei { $first }
    .statement = Die Renban-Linie von { $first } bis { $last } enthält aufeinanderfolgende Ziffern.
kind-nabner = Nabner
    .rule = Keine zwei Ziffern auf einer Nabner-Linie sind gleich oder folgen aufeinander.
    .mention = { die } Nabner-Linie bei { $first }
    .statement = Keine zwei Ziffern auf der Nabner-Linie von { $first } bis { $last } sind gleich oder folgen aufeinander.
kind-region-sum = Regionssumme
    .rule = Die Grenzen der Blöcke oder Regionen teilen eine Regionssummenlinie in Abschnitte mit gleicher Summe.
    .mention = { die } Regionssummenlinie bei { $first }
    .statement = Die Regionssummenlinie von { $first } bis { $last } hat in jedem Abschnitt einer Region dieselbe Summe.
kind-palindrome = Palindrom
    .rule = Eine Palindromlinie liest sich von beiden Enden gleich.
    .mention = { das } Palindrom bei { $first }
    .statement = Das Palindrom von { $first } bis { $last } liest sich von beiden Enden gleich.
    .part-mention = { das } Palindrompaar { $one }–{ $other }
    .part-statement = { $one } und { $other } spiegeln sich auf einem Palindrom, enthalten also dieselbe Ziffer.
kind-zipper = Reißverschluss
    .rule = Ziffern mit gleichem Abstand zur Mitte einer Reißverschlusslinie haben dieselbe Summe. Gibt es eine mittlere Ziffer, ist sie diese Summe.
    .mention = { die } Reißverschlusslinie bei { $first }
    .statement = Auf der Reißverschlusslinie von { $first } bis { $last } haben gespiegelte Paare dieselbe Summe, wie auch eine mittlere Ziffer.
kind-between = Zwischenlinie
    .rule = Die Ziffern entlang einer Zwischenlinie liegen echt zwischen denen in ihren beiden Kreisen.
    .mention = { die } Zwischenlinie bei { $first }
    .statement = Die Ziffern entlang der Zwischenlinie liegen echt zwischen ihren Enden, { $first } und { $last }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } kann nicht entlang einer Zwischenlinie stehen, die ein kleineres und ein größeres Ende braucht.
           *[other] { $lost } können nicht entlang einer Zwischenlinie stehen, die ein kleineres und ein größeres Ende braucht.
        }
kind-lockout = Sperrlinie
    .rule = Die Rauten einer Sperrlinie unterscheiden sich um mindestens { $value }, und ihre übrigen Ziffern liegen außerhalb dieses Bereichs.
    .mention = { die } Sperrlinie bei { $first }
    .statement = Die Enden der Sperrlinie, { $first } und { $last }, unterscheiden sich um mindestens { $value }, und ihre übrigen Ziffern liegen außerhalb dieses Bereichs.
    .value = Mindestabstand der Enden
kind-entropic = Entropielinie
    .rule = Je drei aufeinanderfolgende Zellen einer Entropielinie enthalten eine Ziffer aus dem unteren, mittleren und oberen Drittel.
    .mention = { die } Entropielinie bei { $first }
    .statement = Auf der Entropielinie von { $first } bis { $last } wechseln sich kleine, mittlere und große Ziffern ab.
kind-modular = Modulolinie
    .rule = Je { $value } aufeinanderfolgende Zellen einer Modulolinie lassen beim Teilen durch { $value } verschiedene Reste.
    .mention = { die } Modulolinie bei { $first }
    .statement = Auf der Modulolinie von { $first } bis { $last } wechseln sich die Reste beim Teilen durch { $value } ab.
    .value = Teiler

## Marks between two cells

kind-difference = Weißer Punkt
    .rule = Ziffern an einem weißen Punkt unterscheiden sich um 1 oder um die Zahl im Punkt.
    .mention = { der } weiß{ en } Punkt { $first }–{ $last }
    .statement = Ein weißer Punkt verbindet { $first } und { $last }, sie unterscheiden sich also um { $value }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } kann nicht an einem solchen weißen Punkt stehen, denn keine Ziffer ist { $value } entfernt.
           *[other] { $lost } können nicht an einem solchen weißen Punkt stehen, denn keine Ziffer ist { $value } entfernt.
        }
    .value = Differenz
kind-ratio = Schwarzer Punkt
    .rule = Von zwei Ziffern an einem schwarzen Punkt ist eine das Doppelte der anderen, oder das Vielfache, das im Punkt steht.
    .mention = { der } schwarz{ en } Punkt { $first }–{ $last }
    .statement = Ein schwarzer Punkt verbindet { $first } und { $last }, eine Ziffer ist also das { $value }-Fache der anderen.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } kann nicht an einem schwarzen Punkt stehen, wo eine Ziffer das { $value }-Fache der anderen ist.
           *[other] { $lost } können nicht an einem schwarzen Punkt stehen, wo eine Ziffer das { $value }-Fache der anderen ist.
        }
    .value = Verhältnis
kind-xv = XV
    .rule = Ziffern an einem X ergeben zusammen 10, an einem V 5 und an einer Zahl diese Zahl.
    .mention = { die } Summe { $value } an { $first }–{ $last }
    .statement = Das Zeichen zwischen { $first } und { $last } besagt, dass sie zusammen { $value } ergeben.
    .value = Summe
kind-greater-than = Größer als
    .rule = Ein Ungleichheitszeichen zwischen zwei Zellen zeigt auf die kleinere Ziffer.
    .mention = { das } Zeichen { $first } > { $last }
    .statement = Das Zeichen besagt, dass { $first } größer ist als { $last }.
kind-negative = Alle weißen Punkte gegeben
    .rule = Nebeneinanderliegende Ziffern ohne Punkt dazwischen unterscheiden sich nie um { $value }.
    .mention = { die } Regel der vollständigen weißen Punkte
    .part-mention = { das } Fehlen eines Punkts an { $one }–{ $other }
    .part-statement = Kein Punkt verbindet { $one } und { $other }, sie unterscheiden sich also nicht um { $value }.
    .value = Differenz
kind-negative-ratio = Alle schwarzen Punkte gegeben
    .rule = Von zwei nebeneinanderliegenden Ziffern ohne Punkt dazwischen ist keine das { $value }-Fache der anderen.
    .mention = { die } Regel der vollständigen schwarzen Punkte
    .part-mention = { kind-negative.part-mention }
    .part-statement = Kein Punkt verbindet { $one } und { $other }, keine Ziffer ist also das { $value }-Fache der anderen.
    .value = Verhältnis
kind-negative-xv = Alle Summen gegeben
    .rule = Nebeneinanderliegende Ziffern ohne X oder V dazwischen ergeben zusammen nie { $value }.
    .mention = { die } Regel der vollständigen Summen { $value }
    .part-mention = { das } Fehlen von X und V an { $one }–{ $other }
    .part-statement = Kein X oder V verbindet { $one } und { $other }, sie ergeben zusammen also nicht { $value }.
    .value = Summe

## Marks in cells

kind-odd = Ungerade
    .rule = Eine Zelle mit grauem Kreis enthält eine ungerade Ziffer.
    .mention = { die } Ungerade-Markierung bei { $first }
    .statement = Ein grauer Kreis verlangt in { $cells } eine ungerade Ziffer.
    .part-mention = { der } grau{ en } Kreis in { $one }
    .part-statement = { $one } hat einen grauen Kreis, ist also ungerade.
    .opening = Eine Zelle mit grauem Kreis ist ungerade.
kind-even = Gerade
    .rule = Eine Zelle mit grauem Quadrat enthält eine gerade Ziffer.
    .mention = { die } Gerade-Markierung bei { $first }
    .statement = Ein graues Quadrat verlangt in { $cells } eine gerade Ziffer.
    .part-mention = { das } grau{ e } Quadrat in { $one }
    .part-statement = { $one } hat ein graues Quadrat, ist also gerade.
    .opening = Eine Zelle mit grauem Quadrat ist gerade.
kind-minimum = Minimum
    .rule = Eine Zelle ist kleiner als jeder Nachbar an einer Seite, an der ihr Winkel nach innen zeigt.
    .mention = { das } Minimum bei { $first }
    .statement = Das Minimum in { $cells } ist kleiner als jede Zelle daneben.
    .part-mention = { das } Minimum { $one } neben { $other }
    .part-statement = { $one } ist ein Minimum, also kleiner als { $other }.
kind-maximum = Maximum
    .rule = Eine Zelle ist größer als jeder Nachbar an einer Seite, an der ihr Winkel nach außen zeigt.
    .mention = { das } Maximum bei { $first }
    .statement = Das Maximum in { $cells } ist größer als jede Zelle daneben.
    .part-mention = { das } Maximum { $one } neben { $other }
    .part-statement = { $one } ist ein Maximum, also größer als { $other }.
kind-quadruple = Quadrupel
    .rule = Die Ziffern in einem Kreis auf einer Ecke stehen alle in den Zellen darum herum.
    .mention = { das } Quadrupel bei { $first }
    .statement = Das Quadrupel verteilt { $digits } auf { $cells }.
    .digits = Ziffern
kind-clone = Klon
    .rule = Schattierte Formen mit demselben Buchstaben enthalten dieselben Ziffern an denselben Stellen.
    .mention = { der } Klon bei { $first }
    .statement = Die Ziffern von { $cells } kehren der Reihe nach in { $copy } wieder.
    .part-mention = { das } Klonpaar { $one }–{ $other }
    .part-statement = { $other } ist der Klon von { $one }, beide enthalten also dieselbe Ziffer.
    .copy = Die Kopie
kind-distinct = Käfig ohne Summe
    .rule = In einem Käfig wiederholt sich keine Ziffer.
    .mention = { der } Käfig bei { $first }
    .statement = Im Käfig aus { $cells } wiederholt sich keine Ziffer.
kind-extra-region = Zusatzregion
    .rule = Eine schattierte Region enthält jede Ziffer einmal.
    .mention = { die } Zusatzregion bei { $first }
    .statement = Die Zusatzregion aus { $cells } enthält jede Ziffer einmal.
kind-indexer = Spaltenindex
    .rule = Eine Ziffer in einer Zelle mit C gibt an, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht.
    .mention = { der } Spaltenindex bei { $first }
    .part-mention = { der } Index { $one }
    .part-statement = { $one } gibt an, in welcher Spalte dieser Zeile die { $column } steht.
kind-row-indexer = Zeilenindex
    .rule = Eine Ziffer in einer Zelle mit R gibt an, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht.
    .mention = { der } Zeilenindex bei { $first }
    .part-mention = { der } Index { $one }
    .part-statement = { $one } gibt an, in welcher Zeile dieser Spalte die { $row } steht.

## Clues outside the grid

kind-little-killer = Little Killer
    .rule = Eine Zahl mit schrägem Pfeil ist die Summe der Diagonale, auf die er zeigt. Dort dürfen sich Ziffern wiederholen.
    .mention = { die } { $value }er-Diagonale ab { $first }
    .statement = Die Diagonale von { $first } bis { $last } hat die Summe { $value }.
    .value = Summe
kind-sandwich = Sandwich
    .rule = Eine bloße Zahl am Rand einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren { $lowest } und { $highest }.
    .mention = { das } Sandwich { CASE($line, "in") }
    .statement = { CASE($line, "in") } ergeben die Ziffern zwischen { $lowest } und { $highest } zusammen { $value }.
    .value = Summe
kind-x-sum = X-Summe
    .rule = Eine eingekreiste Zahl am Rand einer Zeile oder Spalte ist die Summe ihrer ersten X Ziffern, wobei X die erste davon ist.
    .mention = { die } X-Summe bei { $first }
    .statement = { CASE($line, "in") } ergeben so viele Ziffern, wie { $first } angibt, von dort gezählt zusammen { $value }.
    .value = Summe
kind-skyscraper = Hochhäuser
    .rule = Eine umrahmte Zahl am Rand einer Zeile oder Spalte zählt die Ziffern, die größer sind als alle davor.
    .mention = { der } Hochhaushinweis bei { $first }
    .statement = { CASE($line, "in") }, wo große Ziffern kleinere verdecken, ist die Zahl der von { $first } aus sichtbaren { $value }.
    .value = Sichtbare Hochhäuser

## Rules of the whole grid

kind-anti-knight = Anti-Springer
    .rule = Zellen im Abstand eines Springerzugs enthalten verschiedene Ziffern.
    .mention = { die } Anti-Springer-Regel
    .part-mention = { der } Springerzug { $one }–{ $other }
    .part-statement = { $one } und { $other } liegen einen Springerzug auseinander, ihre Ziffern sind also verschieden.
kind-anti-king = Anti-König
    .rule = Zellen, die sich berühren, auch über Eck, enthalten verschiedene Ziffern.
    .mention = { die } Anti-König-Regel
    .part-mention = { der } Königszug { $one }–{ $other }
    .part-statement = { $one } und { $other } liegen einen Königszug auseinander, ihre Ziffern sind also verschieden.
kind-non-consecutive = Nicht aufeinanderfolgend
    .rule = Nebeneinanderliegende Ziffern folgen nie aufeinander.
    .mention = { die } Regel gegen aufeinanderfolgende Ziffern
    .part-mention = { das } Nachbarpaar { $one }–{ $other }
    .part-statement = { $one } und { $other } liegen nebeneinander, ihre Ziffern folgen also nicht aufeinander.
kind-disjoint-groups = Positionsgruppen
    .rule = Zellen an derselben Stelle ihrer Blöcke enthalten verschiedene Ziffern.
    .mention = { die } Regel der Positionsgruppen
kind-rising-diagonal = Steigende Diagonale
    .rule = Auf der Diagonale von links unten nach rechts oben wiederholt sich keine Ziffer.
    .mention = { die } steigend{ e } Diagonale
kind-falling-diagonal = Fallende Diagonale
    .rule = Auf der Diagonale von links oben nach rechts unten wiederholt sich keine Ziffer.
    .mention = { die } fallend{ e } Diagonale
