## Make and print

workbench-title = Erstellen und drucken
workbench-make = Rätsel erstellen
workbench-booklet = Heft
workbench-mine = Meine Rätsel
workbench-mine-counted = Meine Rätsel: { $count }
workbench-empty = Erstellte Rätsel sammeln sich hier. So kann ein Heft Stufen und Varianten mischen.
workbench-list = Rätsel
workbench-open = Öffnen
workbench-untitled = Sudoku
workbench-remove = Dieses Rätsel entfernen
workbench-remove-all = Alle entfernen
workbench-removed = { $count } Rätsel entfernt.
workbench-puzzle-on-board = Das Rätsel auf dem Brett
workbench-step-on-board = Der Schritt auf dem Brett: { $name }
workbench-add = Zu meinen Rätseln
workbench-already-there = Es ist schon dabei.
workbench-pdf = PDF zum Drucken
workbench-svg = SVG-Bild

## The generator's options

workbench-options = Optionen für neue Rätsel
workbench-count = Anzahl
workbench-any = Beliebig
workbench-level = Stufe
workbench-technique = Benötigte Technik
    .any = Beliebig
workbench-technique-and-level = { $name } ({ $level })
workbench-symmetry = Symmetrie
    .rotate-180 = Halbe Drehung
    .rotate-90 = Vierteldrehung
    .mirror = Links–rechts
    .flip = Oben–unten
    .diagonal = Diagonal ╲
    .anti-diagonal = Diagonal ╱
    .double-mirror = Beide Achsen
    .full = Alle zugleich
    .none = Keine
workbench-clues = Vorgaben
    .number = Anzahl
    .range = Bereich
    .blank = % leer
    .pattern = Muster
workbench-clue-count = Anzahl der Vorgaben
workbench-min-clues = Mindestens
workbench-max-clues = Höchstens
workbench-blanks = Leere Zellen in Prozent
workbench-pattern = Muster der Vorgaben
    .copy = Wie auf dem Brett
    .clear = Leeren
workbench-more = Weitere Optionen
workbench-min-rating = Wertung ab
    .help = Skala des Sukaku Explainer
workbench-max-rating = Wertung bis
workbench-seed = Startwert
    .placeholder = Zufällig
    .help = Gleicher Wert, gleiche Rätsel
workbench-patience = Sekunden je Rätsel
    .placeholder = Standard
    .help = Danach gilt der beste Treffer
workbench-minimal = Minimal
    .help = Jede Vorgabe ist nötig
workbench-allow-multiple = Mehrere Lösungen erlauben
    .help = Leert Zellen ohne Prüfung

## Making puzzles

workbench-making = Rätsel werden erstellt
workbench-progress =
    { $count ->
        [one] { $made } von { $count } Rätsel erstellt
       *[other] { $made } von { $count } Rätseln erstellt
    }
workbench-best = Bisher bestes: { $clues } Vorgaben
workbench-best-rated = Bisher bestes: { $clues } Vorgaben, Wertung { NUMBER($rating, minimumFractionDigits: 1) }
workbench-made = { $count } Rätsel mit Startwert { $seed } erstellt.
workbench-stopped =
    { $count ->
        [one] Nach { $made } von { $count } Rätsel angehalten.
       *[other] Nach { $made } von { $count } Rätseln angehalten.
    }
workbench-known = { $count } davon hattest du schon.
workbench-near-matches = Für { $count } fand sich in der Zeit nur eine Annäherung. Die Abweichung steht jeweils dabei.

## Saving a file

workbench-save-title = { $count } Rätsel speichern
workbench-format = Format
    .pictures = SVG-Bilder als ZIP-Datei
workbench-download = Herunterladen
workbench-writing = Datei wird geschrieben
workbench-saved = { $name } gespeichert.

## The booklet

workbench-booklet-title =
    { $count ->
        [one] Heft mit { $count } Rätsel
       *[other] Heft mit { $count } Rätseln
    }
workbench-book-title = Titel
workbench-paper = Papierformat
    .letter = US Letter (8,5 × 11 Zoll)
    .other = Anderes Format
workbench-inches = { $width } × { $height } Zoll
workbench-trim-size = Breite und Höhe
    .help = Etwa 170x240mm oder 5,5x8,5in
workbench-per-page = Rätsel pro Seite
workbench-solutions = Lösungen am Ende
workbench-large-print = Großdruck
workbench-book-options = Optionen für ein Buch
workbench-title-page = Titelseite
workbench-subtitle = Untertitel
workbench-author = Autor
workbench-copyright = Impressum
    .help = Steht auf der Rückseite der Titelseite
workbench-chapters = Ein Kapitel je Stufe
workbench-rules-page = Eine Seite mit Regeln
    .help = Statt der Regeln unter jedem Gitter
workbench-puzzle-titles = Titel der einzelnen Rätsel
workbench-margin = Rand
    .help = Etwa 15mm oder 0,5in
workbench-gutter = Bundsteg
    .placeholder = Keiner
    .help = Zugabe am Rücken, etwa 6mm
workbench-first-number = Erste Nummer
workbench-answers-per-page = Lösungen pro Seite
    .placeholder = Bis zu 12
workbench-fonts = Eigene Schriften
    .help = TTF-, OTF- oder TTC-Dateien, für andere Schriftsysteme oder ein anderes Aussehen. Sie bleiben auf diesem Gerät.
    .choose = Dateien wählen
    .remove = Entfernen
