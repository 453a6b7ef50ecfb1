## About a puzzle

about-share-detail = Ein Link, Text in jedem Format oder eine Druckseite
about-edit = Vorgaben bearbeiten
    .detail = Tippfehler beheben oder Entbehrliches finden
about-restart = Neu beginnen
    .detail = Gitter und Uhr von vorn. Dieser Versuch bleibt gespeichert
about-restarted = Dein letzter Versuch bleibt gespeichert.
    .action = Dorthin zurück
about-rating = Wird bewertet
about-scale = { NUMBER($rating, minimumFractionDigits: 1) } auf der Skala von Sudoku Explainer

## Backups

backup-text = Eine Datei enthält deine Spiele, Zeiten, Lektionen, Zeichnungen, Rätsel und Einstellungen. Der Import ergänzt, was auf einem Gerät ist, und überschreibt nichts.
backup-import = Importieren
backup-added =
    { $added ->
        [one] { $added } Eintrag
       *[other] { $added } Einträge
    } hinzugefügt; { $known } schon vorhanden.
backup-refused = Für { $count } weitere reicht der Speicher nicht; sie gehen mit diesem Tab verloren. Bewahre die Datei auf.
backup-not-ours = Das ist keine Sicherung von Sudoqed. Ein Rätsel öffnest du mit „Einfügen oder öffnen“.
backup-later = Diese Sicherung stammt aus einer neueren Version. Aktualisiere die Seite und versuche es noch einmal.
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig. Speichere sie auf dem anderen Gerät noch einmal.

## Daily puzzles

daily-title = Tagesrätsel
daily-today = Heute, { $date }
daily-intro = Alle bekommen dieselben sechs. Löse jeden Tag eines und baue eine Serie auf.
daily-extend =
    Deine Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Das heutige Rätsel verlängert sie.
daily-start = Löse das heutige Rätsel, um eine Serie zu beginnen.
daily-longest =
    Deine längste: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.
times = Deine klassischen 9×9-Spiele. Zeiten zählen nur ohne Hilfe.
    .solved = Gelöst
    .best = Bestzeit
    .usual = Typisch
calendar-first-weekday = 1
calendar-next = Nächster Monat
calendar-previous = Vorheriger Monat
calendar-solved = gelöst
calendar-begun = begonnen

## New puzzles

level = Stufe
new-daily = Täglich
new-paper = Abtippen
new-open = Einfügen
new-scan = Scannen
new-generate = Erstellen
new-making = Dein Rätsel entsteht
new-any-level = Beliebige Stufe nehmen
size-usual = Übliche
size-other = Weitere
boxes = Blöcke
box-shape = { $tall } hoch, { $wide } breit
variants-usual = Zusatzregeln
variants-more = Weitere Regeln
variants-add = Thermometer, Pfeil …
remove-named = Entfernen: { $name }
grid-houses = Zusätzliche Einheiten
grid-title = Titel
grid-draw = Regeln zeichnen
use-these = Übernehmen

## Saved games

game-solved = Gelöst in { $time }
game-entering = Vorgaben werden eingegeben
game-filled = { $percent } % ausgefüllt in { $time }
game-not-started = Nicht begonnen
game-damaged = Dieses Spiel ist beschädigt und ließ sich nicht öffnen.
games-removed =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    } entfernt.
games-unreadable =
    { $count ->
        [one] { $count } Spiel ist
       *[other] { $count } Spiele sind
    } nicht lesbar: beschädigt oder aus einer neueren Version.
games-save-copy = Kopie speichern
games-discard = Verwerfen
games-remove-solved = Gelöste entfernen

## Opening text and files

open-prompt = Füge ein Rätsel ein oder ziehe eine Datei hierher
open-placeholder =
    81 Ziffern am Stück, Zeilen,
    Kandidaten, ein Link, Zellen
    aus einer Tabelle…
open-confirm = Öffnen
open-file = Datei wählen
open-reading = Wird gelesen
open-recognised = Erkannt: { $summary }.
open-where = Stelle zeigen
open-more-errors =
    { $count ->
        [one] { $count } weiteres war nicht lesbar.
       *[other] { $count } weitere waren nicht lesbar.
    }
open-too-large = { $name } ist größer als { $megabytes } MB. Öffne einen Teil davon oder nutze die Kommandozeile.
picker = Rätsel
picker-search = Gehe zu einer Nummer von 1 bis { $count } oder einem Titel
picker-number = Rätsel { $number }
picker-none = Kein Rätsel hat diese Nummer oder diesen Titel.

## Sharing

share-format = Format
share-progress = Mit meinem Spielstand
share-text = Das Rätsel als Text
share-send = Senden
format-link = Link
format-sudokupad = SudokuPad-Link
format-fpuzzles = f-puzzles-Link
format-line = Eine Zeile
format-sdm = Ziffernzeilen (.sdm)
format-rows = Zeilen
format-grid = Gitter mit Rahmen
format-pencil-marks = Kandidatengitter
format-csv = Tabelle (CSV)
format-sdk = SadMan (.sdk)
format-sukaku = Sukaku
format-hodoku = HoDoKu-Zeile
format-opensudoku = OpenSudoku
format-solo = Solo-Spiel-ID
format-sudokuwiki = SudokuWiki
format-notation = Notation, mit allen Regeln
format-json = JSON

## Settings

setting-language = Sprache
    .browser = Wie im Browser
setting-theme = Design
    .system = Automatisch
    .light = Hell
    .dark = Dunkel
setting-errors = Beim Spielen markieren
    .clashes = Doppelte
    .mistakes = Alle Fehler
    .none = Nichts
setting-highlight = Hervorheben
    .all = Ziffer und Umfeld
    .digit = Nur Ziffer
    .none = Nichts
setting-entry = Zum Eintragen wähle ich
    .cell-first = Zuerst die Zelle
    .digit-first = Zuerst die Ziffer
setting-symbols = Symbole: Buchstaben über 9, Formen bis 6×6
    .auto = Original
    .numbers = Zahlen
    .letters = Buchstaben
    .shapes = Formen
setting-all-tools = Ecknotizen, Mittelnotizen und Farben
setting-pointing = Tipps sagen „diese Zelle“ statt r4c3
setting-contrast = Hoher Kontrast
setting-counts = Fehlende Ziffern zählen
setting-timer = Zeit anzeigen
techniques = Techniken
    .detail = Welche die Tipps und „Lösen“ nutzen, und in welcher Reihenfolge
techniques-moved = { $name } steht an Stelle { $number }.
techniques-sooner = { $name } früher versuchen
techniques-later = { $name } später versuchen
techniques-preset = Vorauswahl
    .choose = Wählen…
    .all = Alle
    .up-to = Bis „{ $level }“
techniques-uniqueness = Eindeutigkeit nutzen
    .help = Schritte, die voraussetzen, dass es nur eine Lösung gibt
techniques-order = Sie werden von oben nach unten versucht, nach jedem Schritt wieder von oben.
techniques-none = Wähle mindestens eine Technik.

## Help

help-rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält. „r3c2“ ist Zeile 3, Spalte 2. Ziehe über Zellen oder halte gedrückt, um mehrere auszuwählen.
help-hints = „Tipp“ verrät nur so viel, wie du willst: erst die Stelle, dann die Technik, dann die Begründung. Fehler kommen zuerst und lassen sich korrigieren, ohne dass andere Züge verloren gehen. „Lösen“ zeigt jeden Schritt und lässt dein Spiel, wie es war.
help-saving = Spiele werden laufend in diesem Browser gespeichert. Nichts wird gesendet, und alles geht auch offline.
help-move = Bewegen. Mit Umschalt weitere Zellen auswählen
    .keys = Pfeiltasten
help-scatter = Verstreute Zellen auswählen
    .keys = Strg + Pfeile, Eingabe
help-digit = Ziffer eintragen. In großen Gittern beide Stellen oder den Buchstaben tippen
    .keys = 1 bis 9
help-corner = Ecknotiz. Auf französischen Tastaturen erst nach einer Ziffer ohne Umschalt
    .keys = Umschalt + Ziffer
help-centre = Mittelnotiz
    .keys = Strg oder Alt + Ziffer
help-colour = Farbe
    .keys = Strg + Umschalt + Ziffer
help-tool = Ziffern, Ecknotizen, Mittelnotizen oder Farben wählen
    .keys = Z X C V oder Leertaste
help-erase = Löschen
    .keys = Entf
help-shift = Beim Abtippen eine leere Zelle einfügen oder eine entfernen
    .keys = Einfg, Umschalt + Entf
help-undo = Rückgängig, wiederholen
    .keys = Strg + Z, Strg + Y
help-hint = Tipp, erneut für mehr. Alt + H, wenn Buchstaben Ziffern sind
    .keys = H
help-pause = Pause
    .keys = P
help-hear = Zeile, Spalte oder Block vorlesen
    .keys = Alt + R, C, B
help-zoom = Zoomen
    .keys = + und −
help-paste = Rätsel aus der Zwischenablage öffnen
    .keys = Strg + V
