## The language

language-name = Deutsch
formats-locale = de
between-sentences = { " " }
between-items = { ", " }
heading = { $title }.

## Places

place = Zeile { $row }, Spalte { $column }
cell-count =
    { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }
group-row = Zeile { $number }
group-column = Spalte { $number }
group-box = Block { $number }
group-region = Region { $number }
group-diagonal = Diagonale { $number }
group-window = Fenster { $number }
group-cage = Käfig

## What a screen reader says of the grid and its cells

grid-default-name = Sudoku
grid-name = { $name }, { $size } mal { $size }
grid-paused = pausiert
grid-help = Mit den Pfeiltasten bewegst du dich. Tippe eine Ziffer, um sie einzutragen, mit Umschalt als Ecknotiz, mit Steuerung als Mittelnotiz. Alt mit R, C oder B liest die Zeile, die Spalte oder den Block vor, samt Käfig und Zusatzregeln.
cell-empty = leer
cell-clue = Vorgabe
cell-corner = Ecknotizen { $digits }
cell-centre = Mittelnotizen { $digits }
cell-candidates = Kandidaten { $digits }
cell-cage = { $count }er-Käfig mit Summe { $sum }
cell-on-constraint = Zusatzregel: { $constraint }
cell-on-line = Zusatzregel: { $constraint }, Zelle { $number } von { $count }
colour-red = Rot
colour-orange = Orange
colour-yellow = Gelb
colour-green = Grün
colour-teal = Türkis
colour-blue = Blau
colour-purple = Lila
colour-pink = Rosa
colour-grey = Grau
flag-clash = Konflikt
flag-mistake = Fehler
flag-differs = je nach Lösung verschieden
flag-open = offen
flag-focus = schau hier
role-pattern = im Muster
role-placed = gesetzt
role-removed = gestrichen
role-fin = Flosse
role-on = wahr
role-off = falsch
role-assumed = angenommen
role-contradiction = Widerspruch
role-reason = Grund
role-set = in Menge { $letter }
role-base = Basis
role-cover = Überdeckung
role-strong = stark
role-weak = schwach
read-blank = leer
read-group = { $group }: { $digits }.
read-missing = Noch offen: { $digits }.
read-cells = Die Zellen: { $cells }.
read-no-boxes = Dieses Gitter hat keine Blöcke.

## What a screen reader says of a move

move-digit = { $digit } in { $place }
move-blank = { $place } bleibt leer
move-erased = { $place } gelöscht
move-nothing-to-erase = Nichts zu löschen
move-no-room = Kein Platz: In der letzten Zelle steht eine Vorgabe
move-inserted = Leere Zelle in { $place } eingefügt
move-deleted = { $place } entfernt
move-no-clue-follows = Es folgt keine Vorgabe
move-nothing-to-undo = Nichts rückgängig zu machen
move-nothing-to-redo = Nichts zu wiederholen
move-undo = Zug in { $place } rückgängig gemacht
move-redo = Zug in { $place } wiederholt
move-last-cell = Das war die letzte Zelle
move-added-corner = Ecknotiz { $digit } in { $place } gesetzt
move-removed-corner = Ecknotiz { $digit } in { $place } entfernt
move-added-centre = Mittelnotiz { $digit } in { $place } gesetzt
move-removed-centre = Mittelnotiz { $digit } in { $place } entfernt
move-added-colour = { $colour } in { $place } gesetzt
move-removed-colour = { $colour } in { $place } entfernt
move-no-such-colour = Die Farben gehen von 1 bis { $count }
move-already-in = { $group } enthält schon eine { $digit }
move-ruled-out = { $digit } ist ausgeschlossen: { $constraint }
move-cell-filled = Diese Zelle ist belegt
move-no-selection = Keine Zelle ist ausgewählt
move-highlighting = { $digit } wird hervorgehoben
move-not-highlighting = { $digit } wird nicht mehr hervorgehoben
move-clashes = Konflikt mit { $place }
move-misses-sum = Der Käfig ergibt nicht { $sum }
move-breaks = Eine Regel ist verletzt: { $constraint }
move-mistake = Das ist ein Fehler
selected-all = Alle Zellen ausgewählt
selected = Ausgewählt, insgesamt { $count }
deselected = Abgewählt, insgesamt { $count }

## The keypad

key-digit = Ziffer
    .caption = Ziffer
key-corner = Ecke: Ecknotizen
    .caption = Ecke
key-centre = Mitte: Mittelnotizen
    .caption = Mitte
key-colour = Farbe
    .caption = Farbe
key-undo = Zug zurück
    .caption = Zurück
key-redo = Zug vor
    .caption = Vor
key-erase = Löschen
    .caption = Löschen
key-skip = Weiter: Zelle leer lassen
    .caption = Weiter
key-insert = Leere Zelle einfügen
    .caption = Einfg.
key-remove = Diese Zelle entfernen
    .caption = Entf.
key-notes = Notizen
    .caption = Notizen
key-more = Mehr Werkzeuge: Ecknotizen und Farben
    .caption = Mehr
keypad = Tastenfeld
keypad-left = noch { $count }

## Under the grid

caption-corner = Ecke
caption-centre = Mitte
caption-candidates = Kandidaten
caption-dots = Punkt = Notizen. Wähle ihn oder zoome.
caption-zoom = Zoome, um die Kandidaten zu sehen.
caption-no-combination = keine Kombination passt
zoom-out = Verkleinern
zoom-in = Vergrößern
zoom-fit = Ganzes Gitter zeigen
clock = Zeit
rules = Regeln
rules-author = Von { $author }

## Steps and hints

steps = Schritte
step-first = Erster Schritt
step-previous = Vorheriger Schritt
step-next = Nächster Schritt
step-end = Zum Ende
step-number = Schritt { $number } von { $count }
step-count =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
step-part = { $name }, Teil { $number } von { $count }
steps-end-several = Dieses Rätsel hat mehrere Lösungen.
steps-end-one-of-several = Dieses Rätsel hat mehrere Lösungen; hier ist eine.
steps-end-searched = Hier enden die Schritte, den Rest hat die Suche ausgefüllt.
steps-end = Hier enden die Schritte.
hint = Tipp
hint-mend = Tipp: korrigieren
hint-why = Tipp: Begründung
hint-apply = Tipp: anwenden
hint-no-step = Mit Logik geht es hier nicht weiter. Vielleicht hat das Rätsel keine Lösung oder mehrere.
hint-wrong-cell = In { $place } stimmt etwas nicht.
hint-wrong-cells = In { $count } markierten Zellen stimmt etwas nicht.

## Progress, results and errors

busy-making = Rätsel wird erstellt…
busy-reading = Rätsel wird gelesen…
busy-explaining = Schritte werden ermittelt…
grid-solved = Das Gitter ist gelöst.
well-done = Gelöst. Gut gemacht!
no-solution = Dieses Rätsel hat keine Lösung.
no-solution-in-time = In der verfügbaren Zeit wurde keine Lösung gefunden.
unsettled = Die Regeln, die Sudoqed kennt, legen dieses Rätsel nicht fest. Sein Regeltext oder seine Zeichnungen tun es vielleicht.
error-not-saved = Dieses Spiel lässt sich nicht speichern: Der Speicher des Browsers ist voll oder gesperrt.
error-place = Zeile { $line }, Spalte { $column }: { $cause }
error-unsupported = In diesem Browser läuft der Löser nicht, denn er braucht WebAssembly mit SIMD. Aktuelle Versionen von Chrome, Edge, Firefox und Safari haben das.
error-engine = Der Löser wurde nicht geladen oder ist abgestürzt. Prüfe die Verbindung und versuche es noch einmal. Technische Angabe: { $cause }
