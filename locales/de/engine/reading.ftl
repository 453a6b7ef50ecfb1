## What was recognised

format-name =
    { $format ->
        [line] eine Zeile
        [rows] Zeilen
        [grid] gerahmtes Gitter
        [pencil-marks] Kandidatengitter
        [csv] Tabelle
        [sdk] .sdk
        [sukaku] Sukaku
        [hodoku] HoDoKu-Zeile
        [opensudoku] OpenSudoku
        [solo] Solo-Spiel-ID
        [sudokuwiki] SudokuWiki gepackt
        [json] JSON
        [link] Link
        [sdm] .sdm
        [notation] Notation
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
summary-variant =
    { $id ->
        [diagonal] Diagonal
        [windoku] Windoku
        [jigsaw] Chaos
        [killer] Killer
        [variant] Variante
       *[other] { $constraint }
    }
summary-latin-square = { $grid } als lateinisches Quadrat
summary-with-boxes = { $grid } mit { $tall }x{ $wide }-Blöcken
summary-mixed-grids = verschiedene Gitter
summary-mixed-forms = verschiedene Formate
summary-puzzles = { $count } Rätsel
reading-symbols = ein 16x16 mit den Symbolen { $symbols }

## Notes

note-wide-boxes = Die Blöcke werden als { $short } hoch und { $long } breit gelesen; für hohe nimm --box { $long }x{ $short }.
note-tall-boxes = Die Blöcke werden als { $long } hoch und { $short } breit gelesen, da sich in den üblichen breiten Ziffern widersprechen; --box { $short }x{ $long } ändert das.
note-from-zero = Die Zahlen beginnen bei 0, daher wird jede um eins höher gelesen.
note-full-stop = Ein Rätsel ist einen Punkt zu lang; der letzte wird als Satzpunkt gelesen.
note-spare-rows = Es gibt überzählige leere Zeilen, und die { $size } ab Zeile { $line } werden als Gitter gelesen; stimmt das nicht, lösche die überzähligen.
note-empty-column =
    { $margin ->
        [yes] Eine leere Spalte links wird als Rand gelesen; stimmt das nicht, setze eine 0 in die leeren Ecken des Gitters.
       *[no] Eine leere Spalte links wird als erste Spalte des Gitters gelesen; stimmt das nicht, setze eine 0 in die leeren Ecken des Gitters.
    }
note-labels = Die erste Zeile zählt hoch wie eine Beschriftung, und ihre Ziffern widersprechen anderen; ist es eine Beschriftung, fehlt eine Zeile.
note-section = Ein Abschnitt nach dem Rätsel wird übergangen.
note-solution = Ein volles Gitter nach einem Rätsel gilt als seine Lösung und wird übergangen.
note-progress = Ein Gitter, das das vorige fortsetzt, wird als dessen Spielstand gelesen.
note-jigsaw-map = Ein Gitter aus Regionen neben einem Rätsel wird als dessen Regionenplan gelesen.
note-stray-map = Ein Gitter sieht aus wie ein Regionenplan, aber kein Rätsel in seiner Zeile oder daneben passt dazu.
note-hodoku-step = Der Schritt in einer HoDoKu-Zeile wird übergangen.
note-saved-notes = Die Notizen in einem Spielstand werden übergangen, da sie unvollständig sein können.
note-only-drawn = Was nicht erfüllbar ist, wird nur gezeichnet, da die geschriebenen Regeln es erklären könnten: { $cause }.
note-unused = Übergangen: { $things }.
unused-text = { $text } (Zeile { $line })
unused-part =
    { $kind ->
        [column] die Spalte { $name }
        [parameter] der Parameter { $name }
       *[field] das Feld { $name }
    }
unused-solutions = die Lösung nach jedem Rätsel
unused-grid-beside = die Lösung oder ein anderes Gitter neben einem Rätsel
unused-not-utf-8 = Zeichen, die nicht UTF-8 sind (speichere die Datei als UTF-8, um sie zu behalten)
unused-more = weiteres

## Errors in any format

read-error = Zeile { $line }, Spalte { $column }: { $cause }
read-this-character = dieses Zeichen
read-this-text =
    { $case ->
        [acc] diesen Text
       *[nom] dieser Text
    }
read-empty-input = die Eingabe enthält kein Rätsel
read-no-puzzle = es wurde kein Rätsel gefunden; erwartet wird eine Zeile mit 81 Zellen, Zeilen aus Ziffern oder ein anderes bekanntes Format
read-second-puzzle = hier beginnt ein zweites Rätsel, erwartet wurde aber nur eines
read-line-too-long = die Zeile überschreitet die Grenze von { $limit } MB
read-wrapped-too-deep = Texte sind mehr als { $limit } Ebenen tief ineinander verschachtelt
read-perhaps-not-utf-8 = { $cause }; der Text ist nicht UTF-8, versuche ihn als UTF-8 zu speichern
read-foreign =
    das ist { $what ->
        [zip] eine ZIP-Datei oder eine Arbeitsmappe; speichere das Blatt als CSV oder füge seine Zellen ein
        [office] eine Office-Datei; speichere das Blatt als CSV oder füge seine Zellen ein
        [pdf] eine PDF-Datei; füge das Rätsel als Text ein
        [gif] ein Bild; speichere es zum Scannen als PNG oder tippe das Rätsel als Text ein
        [cnf] eine Formel in DIMACS CNF, die nicht gelesen werden kann; gib das Gitter selbst an
        [solo] ein Spielstand aus Simon Tathams Rätselsammlung; kopiere stattdessen die Spiel-ID
        [ksudoku] ein Spiel im XML von KSudoku, das nicht gelesen werden kann; gib das Rätsel als eine Zeile an
        [lettered-killer] ein Killer mit Buchstaben für die Käfige, der nicht gelesen werden kann; gib ihn als JSON mit "cages" oder als Solo-Spiel-ID an
       *[picture] ein Bild; scanne es oder tippe das Rätsel als Text ein
    }
read-rule-in-settings = die Regel { $rule } kann nicht aus YAML oder anderen Einstellungen gelesen werden; gib das Rätsel als JSON an

## The reader's options

read-options-disagree = die Optionen widersprechen sich: Eine ergibt die Größe { $size }, eine andere { $other }
read-options-size = die Optionen ergeben die Größe { $size }, sie muss aber zwischen 1 und { $limit } liegen
read-range-backwards = der Symbolbereich { $first }-{ $last } läuft rückwärts
read-bad-symbols = die Symbole müssen höchstens { $limit } verschiedene Buchstaben oder Ziffern sein
read-other-size = das ist ein { $size }x{ $size }-Gitter, verlangt war aber { $asked }x{ $asked }
read-other-format = das Format hier ist { $format }, verlangt war aber { $asked }

## Lines, rows and tables

read-cell-count =
    { $count ->
        [one] das Rätsel hat { $count } Zelle, ein { $size }x{ $size }-Gitter aber { $cells }
       *[other] das Rätsel hat { $count } Zellen, ein { $size }x{ $size }-Gitter aber { $cells }
    }
read-cell-count-between = { read-cell-count } und ein { $larger }x{ $larger }-Gitter { $larger_cells }
read-unlike-previous = das Rätsel hat { $length } Zellen, das vorige aber 81
read-rounded = eine Tabellenkalkulation hat dieses Rätsel zu einer Zahl gerundet; exportiere es erneut mit der Spalte als Text
read-misfit = { $cell } enthält { CASE($found, "acc") }, die Ziffern dieses { $size }x{ $size }-Gitters sind aber { $digits }
read-digits-to = 1 bis { $size }
read-perhaps-marks = { $cause }; sind das Kandidaten, nimm --from pencil-marks
read-other-symbols = { $cells } Zellen ergeben ein { $size }x{ $size }-Gitter, aber das sind nicht seine Symbole
read-either-alphabet = weder 0 noch G kommt vor, die Symbole können also 1-9A-G oder 0-9A-F sein; wähle mit --symbols
read-lone-row =
    { $count ->
        [one] hier steht { $count } Zelle allein, das ergibt kein Gitter
       *[other] hier stehen { $count } Zellen allein, das ergibt kein Gitter
    }
read-odd-row =
    Zeile { $line } hat { $cells } { $cells ->
        [one] Zelle
       *[other] Zellen
    }, die { $others ->
        [one] andere hat
       *[other] anderen haben
    } { $usual }
read-rows-no-grid =
    die Zeilen { $from } bis { $to } haben { $rows } Reihen zu { $cells } { $cells ->
        [one] Zelle
       *[other] Zellen
    }, aber { $square ->
        [yes] sie ergeben kein Rätsel
       *[no] ein Gitter hat so viele Zeilen wie Spalten
    }
read-row-length =
    Zeile { $row } hat { $cells } { $cells ->
        [one] Zelle
       *[other] Zellen
    }, das Gitter aber { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }
read-triples = Zeilen aus Reihe, Spalte und Ziffer können nicht gelesen werden, da Programme sie verschieden zählen
read-empty-puzzle-column = diese Zeile der Tabelle hat in der Rätselspalte kein Rätsel
sukaku-length = ein Sukaku hat N³ Zeichen, etwa 729, dieses aber { $length }
sukaku-misplaced = in einem Sukaku steht an Stelle { $place } von { $cell } diese Ziffer oder eine Leerstelle, nicht { $found }

## JSON

json-syntax = fehlerhaftes JSON: { $cause }
json-unclosed = die Klammer, die hier öffnet, wird nie geschlossen
json-too-deep = Klammern sind tiefer verschachtelt als die Grenze von { $limit }
json-too-large = der Wert überschreitet die Grenze von { $limit } MB; setze jedes Rätsel in eine eigene Zeile
json-list-too-long = die Liste überschreitet die Grenze von { $limit } Einträgen
json-no-puzzle = dieses JSON enthält kein Rätsel; erwartet wird ein Objekt mit "size" und "givens" oder eine Liste von Zeilen
json-too-many-rows = es sind { $count } Zeilen, höchstens { $limit } sind erlaubt
json-unread-rule = die Regel { $rule } kann aus diesem JSON nicht gelesen werden, und ohne sie wäre es ein anderes Rätsel
read-later-version = dieses Rätsel hat Version { $version } des Formats, bekannt sind nur die bis { $latest }
read-pencil-length = jede Liste in pencil muss { $cells } Einträge haben, einen je Zelle
read-digit-out-of-range = { $list } hat { $digit } in { $cell }, die Ziffern gehen aber von 1 bis { $size }

## XML and HTML

markup-no-puzzle = dieses XML oder HTML enthält kein lesbares Rätsel; erwartet werden OpenSudoku-Spiele, eine Tabelle oder eine Zeile mit Zellen
markup-too-large = das Tag oder die Tabelle überschreitet die Grenze von { $limit } MB
markup-unclosed = dieses Tag wird nie geschlossen
markup-no-data = dieses Spiel hat keine Daten
markup-nested-tables = ein HTML-Gitter mit einer Tabelle je Block kann nicht gelesen werden; füge seine Zeilen ein

## Links

link-no-puzzle = der Link enthält kein lesbares Rätsel, und Links werden nie geöffnet
link-broken = der Link ist abgeschnitten oder verändert; kopiere ihn noch einmal ganz
link-too-long = der Link ergibt entpackt über 4 Millionen Zeichen, weit mehr als jedes Rätsel
link-later-version = dieser Link stammt von einer neueren Version von Sudoqed
link-unknown-variant = dieser Link führt zu einer Variante, deren Aufbau nicht in ihm steht
link-shortened = dieser Kurzlink kann offline nicht gelesen werden. Öffne ihn im Browser und kopiere die lange Adresse, zu der er führt
link-scf = scf-Links von SudokuPad können nicht gelesen werden; gib das Rätsel als Text an
link-on-server = dieser Kurzlink verweist nur auf ein Rätsel auf einem Server und kann offline nicht gelesen werden. { $advice }
link-advice-fpuzzles = Öffne ihn in f-puzzles, wähle Export und Open With Link und kopiere die lange Adresse, die ?load= enthält
link-advice-sudokupad = Öffne { $address } und kopiere den langen Text dort, oder bitte den Autor um einen Link mit /scl oder /fpuzzles

## f-puzzles and SudokuPad

setter-no-grid = der Link enthält kein Gitter
setter-bad-size = das Gitter hat { $size } Zeilen, muss aber 1 bis { $limit } haben
setter-rows-and-size = das Gitter hat { $count } Zeilen, was nicht zu seiner Größe passt
setter-not-square = das Gitter ist { $width } Zellen breit und { $height } hoch, muss aber quadratisch sein
setter-not-a-list = das Feld { $field } muss eine Liste sein
setter-list-too-long = die Liste { $name } überschreitet die Grenze von { $limit } Einträgen
setter-bad-cell = die Regel { $rule } enthält { $found }, was keine Zelle ist; erwartet wird etwa R1C1
setter-off-grid = die Regel { $rule } verlässt das { $size }x{ $size }-Gitter bei { $cell }
setter-clue-looks-away = die Regel { $rule } bei { $cell } zeigt nicht vom Rand ins Gitter

## Sudoqed's notation

notation-bad-shape = erwartet wird eine Größe wie 9x9 und dann ein Semikolon
notation-bad-size = ein Gitter ist quadratisch, von 1x1 bis { $limit }x{ $limit }
notation-bad-number = { $found } ist keine ganze Zahl, die hier passt
notation-bad-cell = { $found } ist keine Zelle wie r1c2
notation-off-grid = { $found } liegt außerhalb des { $size }x{ $size }-Gitters
notation-bent-run = { $found } verläuft nicht entlang einer Zeile, Spalte oder Diagonale
notation-too-many-cells = diese Liste hat mehr Zellen als jedes Gitter
notation-twice = { $found } ist zweimal angegeben
notation-no-sum = ein Käfig endet mit seiner Summe, wie in cage r1c1 r1c2 sum=3
notation-bad-given = erwartet wird eine Vorgabe wie r1c2=5
notation-two-regions = { $cell } liegt in zwei Regionen
notation-no-region = { $cell } liegt in keiner Region

## Other programs' formats

hodoku-length = das Gitter einer HoDoKu-Zeile hat 81 Zellen, dieses aber { $count }
hodoku-bad-digit = { $found } ist keine Ziffer
hodoku-bad-candidate = { $found } ist nicht Ziffer, Zeile und Spalte wie in 513
killer-length = eine Killer-Zeichenkette hat 81 Zahlen, diese aber { $count }
killer-bad-code = { $found } ist kein Käfig mit Summe einer Killer-Zeichenkette
opensudoku-length = dieser Spielstand hat { $count } Felder, die keine 81 Zellen ergeben
opensudoku-bad-cell = Zelle { $number } dieses Spielstands hat nicht die Form value|notes|editable
sudokuwiki-length = eine { $mark }-Zeichenkette hat 165 Zeichen, diese aber { $length }
sudokuwiki-variant = { $mark } kennzeichnet eine Variante von SudokuWiki, die nicht gelesen werden kann
sudokuwiki-bad-cell = { $found } bei { $cell } ist keine Zelle im gepackten Format von SudokuWiki
solo-seed = das ist ein Zufallsstartwert, den nur Solo auswerten kann; kopiere stattdessen die Spiel-ID mit dem Doppelpunkt
solo-parts = die Spiel-ID hat { $count } durch Kommas getrennte Teile, ihre Art braucht aber { $expected }
solo-regions = die Grenzen ergeben { $count } Regionen, das Gitter braucht aber { $size }
solo-borders =
    { $too_many ->
        [yes] dieser Teil hat für ein { $size }x{ $size }-Gitter zu viele Grenzen
       *[no] dieser Teil hat für ein { $size }x{ $size }-Gitter zu wenige Grenzen
    }
solo-two-sums = der Käfig bei { $cell } hat zwei Summen
solo-no-sum = der Käfig bei { $cell } hat keine Summe
solo-bad-number = diese Zahl muss zwischen 1 und { $most } liegen
solo-too-long = die Spiel-ID geht über die { $cells } Zellen eines { $size }x{ $size }-Gitters hinaus
solo-too-short = die Spiel-ID hat { $count } Zellen, ein { $size }x{ $size }-Gitter aber { $cells }
solo-stray = { $found } hat in einer Spiel-ID keine Bedeutung
