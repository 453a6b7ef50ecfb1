## The grid

grid-bad-size = die Größe ist { $size }, muss aber zwischen 1 und { $limit } liegen
grid-bad-box = ein Block von { $tall }x{ $wide } hat nicht die { $size } Zellen, die ein { $size }x{ $size }-Gitter braucht
grid-bad-windows = Fenster brauchen die Größe 4, 9, 16, 25, 36, 49 oder 64, nicht { $size }
grid-regions-length = regions nennt { $length } Zellen, das Gitter hat aber { $cells }
grid-bad-region = { $cell } liegt in Region { $region }, die Regionen gehen aber von 0 bis { $last }
grid-region-too-large = die Region bei { $cell } hat { $count } Zellen, jede muss aber { $size } haben
grid-region-too-small = die bei { $cell } hat { $count }
grid-list-length = { $list } nennt { $length } Zellen, ein { $size }x{ $size }-Gitter hat aber { $cells }
grid-digit-too-large = { $list } hat { $digit } in { $cell }, die Ziffern eines { $size }x{ $size }-Gitters enden aber bei { $size }
grid-given-and-entry = { $cell } hat sowohl die Vorgabe { $given } als auch den Eintrag { $entry }
grid-bad-colour = pencil hat in { $cell } die Farbe { $colour }, die Farben enden aber bei { $limit }
grid-symbol-count = { $count } Symbole wurden für { $size } Ziffern angegeben
grid-bad-symbol = Symbol { $number } ist weder Buchstabe noch Ziffer noch Form
grid-symbol-twice = das Symbol { $symbol } steht für zwei Ziffern

## Cages

cage-no-cells = Käfig { $number } hat keine Zellen
cage-off-grid = Käfig { $number } nennt Zelle { $cell }, die Zellen gehen aber von 0 bis { $last }
cage-too-large = der Käfig bei { $cell } hat { $count } Zellen, es gibt aber nur { $size } verschiedene Ziffern
cage-bad-sum =
    { $count ->
        [one] der Käfig bei { $cell } hat die Summe { $sum }, aber eine Ziffer ergibt { $least } bis { $most }
       *[other] der Käfig bei { $cell } hat die Summe { $sum }, aber { $count } verschiedene Ziffern ergeben { $least } bis { $most }
    }
cage-cell-twice = Käfig { $number } nennt { $cell } zweimal
cage-overlap = { $cell } liegt in Käfig { $first } und in Käfig { $second }, Käfige dürfen sich aber nicht überlappen
cage-bad-total = die Käfige bedecken das Gitter und ergeben zusammen { $total }, seine Ziffern aber { $wanted }

## Constraints

constraint-unknown-type = Zusatzregel { $number } hat den unbekannten Typ { $name }; bekannt sind { $known }
constraint-fault = { $name } (Zusatzregel { $number }) { $fault }
constraint-fault-by-type = Zusatzregel { $number } ({ $kind }) { $fault }
fault-bad-form = braucht { $choices } für { $field }
fault-bad-field = braucht { $wanted } als { $field }
wanted-cells = eine Liste von Zellen
wanted-copy = noch einmal so viele Zellen
wanted-number = eine ganze Zahl bis { $limit }
wanted-digits = eine Liste von Ziffern von 1 bis { $size }
fault-no-rule = hat keine Regel
fault-unknown-field = hat das unbekannte Feld { $field }
fault-missing-field = hat kein Feld { $field }
fault-off-grid = verlässt das Gitter: Genannt ist Zelle { $cell }, die Zellen gehen aber von 0 bis { $last }
fault-no-cells = hat keine Zellen
fault-cell-twice =
    { $running ->
        [yes] nennt { $cell } zweimal hintereinander
       *[no] nennt { $cell } zweimal
    }
fault-line-length = muss 2 bis { $limit } Zellen haben
fault-not-edge = muss zwei Zellen nennen, die sich berühren
fault-not-corner = muss Zellen um eine Ecke nennen
fault-not-line = muss eine ganze Zeile oder Spalte nennen, von einem Ende zum anderen
fault-not-diagonal = muss eine ganze Diagonale nennen, von einem Rand des Gitters zum anderen
fault-takes-no-cells = gilt im ganzen Gitter und nimmt daher keine Zellen
fault-too-few-digits = braucht { $count } verschiedene Ziffern, es gibt aber nur { $size }
fault-differs-from-itself = kehrt zu einer Zelle zurück, deren Ziffer sich von sich selbst unterscheiden müsste
fault-cannot-add-up = geht mit Ziffern von 1 bis { $size } nicht auf
fault-too-many-cases = hat für ein so großes Gitter zu viele Fälle
fault-impossible = ist mit Ziffern von 1 bis { $size } nicht erfüllbar
fault-no-room = ist mehr, als in ein Rätsel passt
fault-bulb-too-long = hat einen Kreis aus mehr als { $limit } Zellen
fault-bulb-on-large-grid = hat einen Kreis aus mehreren Zellen, der sich nur mit Ziffern bis 9 als Zahl lesen lässt
fault-cage-too-large = hat { $count } Zellen, es gibt aber nur { $size } verschiedene Ziffern
fault-region-size = hat { $count } Zellen, braucht aber eine für jede der { $size } Ziffern
fault-small-divisor = braucht einen Teiler von mindestens 2
fault-nabner-too-long = hat { $count } Zellen, aber höchstens { $most } Ziffern können Abstand halten
fault-too-many-digits = nennt { $digits } Ziffern für { $cells } Zellen
fault-sandwich-sum = hat die Summe { $sum }, die keine Ziffern zwischen 1 und { $size } ergeben
fault-x-sum = hat die Summe { $sum }, die kein Anfang einer Linie ergibt
fault-thermo-too-long = hat { $count } Zellen, es gibt aber nur { $size } Ziffern zum Ansteigen
fault-thermo-loops = kehrt zu einer seiner Zellen zurück, die Ziffern können also nicht steigen

## A setter's written rules and drawings

extras-unsettled = Die Regeln, die Sudoqed kennt, entscheiden dieses Rätsel nicht. Seine geschriebenen Regeln oder Zeichnungen tun es vielleicht.
extras-warning = Folgendes kennt Sudoqed nicht: { $unknown }. Tipps und Prüfungen folgen nur den Regeln, die es kennt.
extras-prose-and-drawings = die geschriebenen Regeln und Zeichnungen des Autors
extras-prose = die geschriebenen Regeln des Autors
extras-drawings = die Zeichnungen des Autors
extras-too-much-text = die Regeln und übrigen Texte überschreiten die Grenze von { $limit } Bytes
extras-too-many-points = die Zeichnungen überschreiten die Grenze von { $limit } Punkten
drawing-fault = Zeichnung { $number } { $fault }
drawing-no-points = hat keine Punkte
drawing-off-grid = liegt weit außerhalb des Gitters
drawing-bad-length = hat eine Länge unter 0 oder weit über der Größe des Gitters
drawing-bad-colour = hat eine Farbe, die nicht als #rrggbb geschrieben ist
