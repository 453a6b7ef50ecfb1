## Headings

print-untitled = Sudoku
print-contents = Inhalt
print-rules = Spielregeln
print-puzzles = Rätsel
print-ungraded = Weitere Rätsel
print-answers =
    { $count ->
        [one] Lösung
       *[other] Lösungen
    }
print-part-and-title = { $part }: { $title }
print-number = Nr. { $number }
print-number-and-title = Nr. { $number }: { $title }
print-numbers = Rätsel { $numbers }
print-range = { $first }–{ $last }
print-by = Von { $author }
print-no-answer = Es ist keine eindeutige Lösung bekannt.

## Rules

print-digits = die Ziffern 1 bis { $last }
print-boxes-rule = Fülle das Gitter so aus, dass jede Zeile, jede Spalte und jeder Block { $digits } je einmal enthält.
print-lines-rule = Fülle das Gitter so aus, dass jede Zeile und jede Spalte { $digits } je einmal enthält.
print-example = Ein Beispiel
print-example-answer = Die Lösung
print-diagonal = Diagonal
print-diagonal-rule = Auch jede der beiden markierten Diagonalen enthält jede Ziffer einmal.
print-windoku = Windoku
print-windoku-rule = Auch jedes graue Fenster enthält jede Ziffer einmal.
print-jigsaw = Chaos
print-jigsaw-rule = Jede fett umrandete Region enthält jede Ziffer einmal.
print-killer = Killer
print-killer-rule = Die Ziffern in einem gestrichelten Käfig ergeben zusammen die Zahl in seiner Ecke. Keine Ziffer kommt darin doppelt vor.

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = die Rätsel { $places } der Eingabe sind gleichwertig: Sie unterscheiden sich höchstens durch vertauschte Ziffern und die Anordnung des Gitters
print-code-point = Rätsel { $place } der Eingabe wird mit einem Code anstelle eines Zeichens gedruckt: { $cause }
print-unanswered = Rätsel { $place } wird ohne Lösung gedruckt, da keine eindeutige gefunden wurde
print-unknown-rules = bei Rätsel { $places } der Eingabe gibt es eigene Regeln oder Zeichnungen des Autors, die Sudoqed nicht kennt; prüfe Lösung und Stufe
print-cramped =
    { $count ->
        [one] Rätsel { $places } der Eingabe ist selbst auf einer eigenen Seite schwer lesbar; wähle größeres Papier
       *[other] die Rätsel { $places } der Eingabe sind selbst auf eigenen Seiten schwer lesbar; wähle größeres Papier
    }

## Errors

print-no-puzzle = es gibt kein Rätsel zum Drucken
print-wrong-solution = die Lösung von Rätsel { $place } füllt das Gitter nicht oder widerspricht den Vorgaben
print-bad-per-page = auf eine Seite passen 1 bis { $most } Rätsel, nicht { $count }
print-bad-answers-per-page = auf eine Seite passen 1 bis { $most } Lösungen, nicht { $count }
print-bad-first-number = die erste Nummer darf höchstens { $most } sein
print-paper-too-large = eine Seite darf höchstens { $most } mm breit und hoch sein
print-paper-too-small = innerhalb von Rand und Bundsteg müssen mindestens { $width } × { $height } mm frei bleiben
print-unprintable = „{ $text }“ lässt sich nicht drucken: { $cause }
print-unprintable-title = der Titel von Rätsel { $place } lässt sich nicht drucken: { $cause }, oder lass die Titel der Rätsel weg
print-no-glyph = keine Schrift enthält { $character } ({ $code }); füge eine Schriftdatei mit diesem Zeichen hinzu
print-needs-shaping = die Schrift von { $character } ({ $code }) braucht verbundene, gestapelte oder linksläufige Buchstaben, die Sudoqed in einem PDF nicht setzen kann; speichere ein SVG
print-font-unreadable = { $file } ist beschädigt oder keine TrueType- oder OpenType-Schrift (.ttf, .otf oder .ttc)
print-font-variable = { $file } ist eine variable Schrift, deren Normalschnitt sich nicht einbetten lässt; nimm eine ihrer statischen Dateien
print-font-colour = { $file } ist eine Farbschrift und lässt sich nicht einbetten; nimm eine schwarzweiße
print-font-restricted = die Lizenz von { $file } verbietet das Einbetten in ein PDF
