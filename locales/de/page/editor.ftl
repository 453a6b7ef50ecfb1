## The editor

editor-title = Editor
editor-board = Entwurf
editor-tool = Zeichnen
    .clues = Vorgaben
    .cages = Käfige
    .regions = Regionen
editor-number = Zahl
editor-done = Fertig
editor-undone = Rückgängig gemacht
editor-nothing-selected = Nichts ausgewählt
editor-keys = Mit Tastatur: Umschalt und Pfeile oder die Leertaste wählen aus. A fügt hinzu, Ziffern geben eine Zahl ein, Entf löscht, Strg+Z macht rückgängig.
editor-regions-missing =
    { $count ->
        [one] Es fehlt noch { $count } Region.
       *[other] Es fehlen noch { $count } Regionen.
    }

## Earlier drawings

drawings = Unfertige Zeichnungen
drawing-continue = Frühere Zeichnung fortsetzen
drawing-remove = Zeichnung { $drawing } entfernen
drawings-removed =
    { $count ->
        [one] { $count } Zeichnung
       *[other] { $count } Zeichnungen
    } entfernt.
drawing-diagonals = Diagonalen
drawing-windows = Fenster
region-count =
    { $count ->
        [one] { $count } Region
       *[other] { $count } Regionen
    }
constraint-count =
    { $count ->
        [one] { $count } Zusatzregel
       *[other] { $count } Zusatzregeln
    }

## Clues, cages and regions

clue-prompt = Wähle eine Zelle und tippe ihre Vorgabe.
clue-select-first = Wähle zuerst eine Zelle
clue-too-large = Die Ziffern gehen von 1 bis { $size }
clue-placed = { $digit } in { $cell }
clue-removed = Keine Vorgabe in { $cell }
cage-first = Ziehe über die Zellen eines Käfigs und tippe dann seine Summe.
cage-select-first = Wähle zuerst die Zellen eines Käfigs
cage-type-sum =
    { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }. Tippe jetzt die Summe.
cage-drawn =
    Käfig aus { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    } mit Summe { $sum }
cage-replaced =
    { $count ->
        [one] Er hat { $count } anderen Käfig ersetzt. „Rückgängig“ holt ihn zurück.
       *[other] Er hat { $count } andere Käfige ersetzt. „Rückgängig“ holt sie zurück.
    }
cages-some =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }; { $free ->
        [one] { $free } Zelle
       *[other] { $free } Zellen
    } ohne Käfig.
cages-all =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }; jede Zelle liegt in einem.
removed-cages =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    } entfernt
split-cage = Der Käfig bei { $cell } besteht aus mehreren Teilen. War das nicht gewollt, zeichne ihn neu.
split-region = Die Region bei { $cell } besteht aus mehreren Teilen. War das nicht gewollt, zeichne sie neu.
region-first = Ziehe über die { $size } Zellen einer Region oder tippe sie einzeln an.
region-so-far = { $count } von { $size } Zellen.
region-too-large = Das sind { $count } Zellen, eine Region hat aber { $size }. Wähle { $extra } wieder ab.
region-drawn = Region { $number } gezeichnet
regions-left =
    Noch { $count ->
        [one] { $count } Region
       *[other] { $count } Regionen
    }; die letzte ergibt sich von selbst.
regions-all = Alle Regionen sind gezeichnet. Übermale eine, um sie zu ändern.
removed-regions =
    { $count ->
        [one] { $count } Region
       *[other] { $count } Regionen
    } entfernt

## Constraints

constraint-kind = Art
constraint-head = Zellen im Kreis
constraint-head-cells = { $count }er-Kreis
constraint-add = Setzen
constraint-added = { $kind } gesetzt
constraint-added-with = { $kind } gesetzt, mit { $number }
constraint-place-copy = Tippe jetzt dorthin, wo die Kopie von { $cell } liegen soll.
constraint-type-number = Gib jetzt ein: { $field }.
constraint-change-number = Tippe eine Zahl, um „{ $field }“ zu ändern.
constraint-select-more = Wähle weitere oder drücke „Setzen“.
constraint-no-number = „{ $kind }“ braucht keine Zahl.
constraint-remove = Entfernen: { $constraint }
removed-constraints =
    { $count ->
        [one] { $count } Zusatzregel
       *[other] { $count } Zusatzregeln
    } entfernt
placement-line = Linien
    .how = Ziehe vom Anfang aus die Linie entlang, oder wähle Enden und Knicke der Reihe nach und drücke „Setzen“.
placement-edge = Zwischen zwei Zellen
    .how = Ziehe von einer Zelle zur Nachbarzelle oder tippe beide an.
placement-corner = Auf einer Ecke
    .how = Ziehe über die Ecke oder tippe zwei Zellen an, die sich dort gegenüberliegen.
placement-cells = Auf Zellen
    .how = Ziehe über die Zellen, oder wähle sie und drücke „Setzen“.
placement-outside = Außerhalb des Gitters
    .how = Ziehe die Zeile oder Spalte entlang, vom Hinweis weg.
placement-diagonal = { placement-outside }
    .how = Ziehe die Diagonale entlang, vom Hinweis weg.
placement-grid = Das ganze Gitter
    .how = Drücke „Setzen“.

## The verdict

solutions-counting = Lösungen werden gezählt
solutions-exact =
    .all-rules =
        { $count ->
            [1] Eine Lösung.
           *[other] { $count } Lösungen.
        }
    .known-rules =
        { $count ->
            [1] Eine Lösung
           *[other] { $count } Lösungen
        } nach den Regeln, die Sudoqed kennt.
solutions-at-least =
    .all-rules = { $count } Lösungen oder mehr.
    .known-rules = { $count } Lösungen oder mehr nach den Regeln, die Sudoqed kennt.
solutions-in-time =
    Mindestens { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }; die Zeit ist um.
solutions-brief = { $count }+ Lösungen
editor-looking = Wird untersucht
editor-spare = Was ist entbehrlich?
editor-path = Ein Lösungsweg
true-candidates = Echte Kandidaten
    .help = Die Ziffern, die eine Zelle in irgendeiner Lösung hat
    .unfinished = Die Zeit reichte nicht für alle echten Kandidaten.
