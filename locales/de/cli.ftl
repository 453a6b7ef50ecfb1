## Notes and errors

cli-complaint =
    { $kind ->
        [warning] Warnung
        [note] Hinweis
        [read] Gelesen
       *[error] Fehler
    }: { $message }
cli-at-line = Zeile { $line }: { $message }
cli-cannot-write = die Ausgabe lässt sich nicht schreiben: { $cause }
cli-read-only = die Datei ist schreibgeschützt
cli-no-such-file = diese Datei gibt es nicht
cli-empty-range = { $least } liegt über { $most }
cli-two-formats = --json und --to verlangen zwei verschiedene Formate
cli-progress-ignored = Einträge und Kandidaten bleiben unbeachtet, wo die Vorgaben allein entscheiden; `sudoqed hint` prüft sie.
cli-author = Von { $author }
cli-time-ran-out = Die Zeit ist abgelaufen.
cli-not-an-object = erwartet wurde ein JSON-Objekt, wie es `{ $command }` ausgibt
cli-object-too-large = bis Zeile { $line } endet kein JSON-Objekt innerhalb der Grenze von { $limit } MB

## solve, count, candidates and cover

cli-solved = Gelöst. Eine zweite Lösung wurde nicht gesucht.
cli-solutions =
    { $count ->
        [one] { $count } Lösung.
       *[other] { $count } Lösungen.
    }
cli-solutions-at-least = Mindestens { $count } Lösungen.
cli-solutions-in-time =
    { $count ->
        [one] { $count } Lösung, bis die Zeit ablief.
       *[other] { $count } Lösungen, bis die Zeit ablief.
    }
cli-solutions-to-limit =
    { $count ->
        [one] { $count } Lösung, das ist die Obergrenze.
       *[other] { $count } Lösungen, das ist die Obergrenze.
    }
cli-diagnose-says-why = `sudoqed diagnose` nennt den Grund.
cli-clash = Keine Lösung: Die Ziffern in { $cells } widersprechen sich.
cli-unknown-rules = Unbekannt. { $reason } --known-rules lässt sie weg.
cli-no-time-for-solution = Unbekannt: Die Zeit lief ab, bevor eine Lösung gefunden war.
cli-no-time-for-proof = Unbekannt: Die Zeit lief ab, bevor diese Lösung als einzige bewiesen war.
cli-certain = Diese Zellen sind sicher:
cli-count-at-least = mindestens { $count }
cli-count-by-known-rules = { $count } nach den Regeln, die Sudoqed kennt
cli-count-out-of-time = { $count } (Zeit abgelaufen)
cli-undecided = Die Zeit ist abgelaufen. Diese Ziffern wurden weder in einer Lösung gefunden noch ausgeschlossen:

## explain and hint

cli-step = { $heading }: { $text }
cli-cracks = { $name } (knackt das Rätsel)
cli-unlocks =
    { $count ->
        [one] { $name } (löst { $count } Zelle)
       *[other] { $name } (löst { $count } Zellen)
    }
cli-basic-steps = { $count } Grundschritte
cli-folded = { $heading }: { $steps }.
cli-explained =
    { $count ->
        [one] Ohne Raten gelöst, in { $count } Schritt.
       *[other] Ohne Raten gelöst, in { $count } Schritten.
    }
cli-hardest = Am schwersten ist Schritt { $number }: { $name }.
cli-stop-time = Hier lief die Zeit ab.
cli-stop-several-solutions = Das Rätsel hat mehrere Lösungen, Logik allein führt also nicht ans Ziel.
cli-stop-techniques = Hier enden diese Techniken.
cli-grid-so-far = Das Gitter bis hierher:
cli-search-finished = Die Suche hat das Gitter vollendet:
cli-search-found = Die Suche fand diese Lösung:
cli-no-technique = Keine dieser Techniken greift hier.
cli-missing-candidate = Fehler: Unter den Kandidaten von { $cell } fehlt die { $digit }.
cli-conflicting-digit = Fehler: Die { $digit } in { $cell } und die anderen genannten Einträge können nicht alle stimmen.
cli-wrong-digit = Fehler: { $cell } ist nicht { $digit }.

## verify

cli-valid =
    gültig: { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    } bewiesen{ $unique ->
        [yes] , bei genau einer Lösung, die eine Suche bestätigt hat
       *[no] { "" }
    }
cli-not-valid =
    { $stopped ->
        [yes] unbekannt: { $fault }
       *[no] ungültig: { $fault }
    }
cli-at-step = Schritt { $step }: { $message }

## rate, filter and backdoors

cli-level = { level }
cli-rating = Wertung { $rating }  Aufwand { $effort }
cli-filter-no-time = ausgelassen, da die Wertung nicht rechtzeitig feststand
cli-filter-exact-repeats = Ein Rätsel, das kein schlichtes klassisches 9x9 ist, entfällt nur als genaue Wiederholung.
cli-backdoors =
    { $count } { $count ->
        [one] Hintertür
       *[other] Hintertüren
    } der Größe { $size }{ $complete ->
        [yes] { "" }
       *[no] , vielleicht mehr
    }: { $backdoors }
cli-backdoor-unneeded = Es braucht keine Hintertür: Die Techniken bis zur Stufe „{ level }“ lösen es.
cli-backdoor-no-solution = Es hat keine Lösung und daher keine Hintertür.
cli-backdoor-several-solutions = Es hat mehrere Lösungen und daher keine Hintertür.
cli-backdoor-stopped = Die Suche wurde beendet, bevor sie eine Hintertür fand.

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] Im Widerspruch: { $cells }
        [open] Offen: { $cells }
       *[redundant] Entbehrlich: { $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] Regeln im Widerspruch: { $rules }
       *[redundant] Entbehrliche Regeln: { $rules }
    }
cli-fix = Korrektur { $number }: { $reason }

## Pictures

cli-scan-no-solution = die gelesenen Vorgaben haben keine Lösung
cli-scan-several-solutions = die gelesenen Vorgaben haben mehrere Lösungen
cli-scan-check = vergleiche { $cells } mit dem Bild
cli-image-too-large = das Bild überschreitet die Grenze von { $limit } MB
cli-scan-no-grid = im Bild wurde kein 9x9-, 6x6- oder 4x4-Gitter mit Ziffern gefunden
cli-scan-too-large = das Bild ist { $width }x{ $height } groß und überschreitet die Grenze von { $limit } Megapixeln
cli-scan-bad-outline = die vier Ecken des Umrisses müssen der Reihe nach um das Gitter führen, im Bild oder nahe daran
cli-scan-not-an-image = das ist kein JPEG-, PNG- oder WebP-Bild
cli-scan-damaged = das Bild ist beschädigt oder abgeschnitten ({ $cause })

## print

cli-print-extension = { $file }: Der Dateiname muss auf .pdf oder .svg enden
cli-print-book-needs-pdf = die Optionen für ein Buch brauchen eine .pdf-Datei, keine .svg-Datei
cli-print-not-written = { $file } wurde nicht geschrieben
cli-print-cannot-read = { $file } lässt sich nicht lesen: { $cause }
cli-print-cannot-write = { $file } lässt sich nicht schreiben: { $cause }
cli-print-step-needs-one = ein Schritt zeigt ein einziges Rätsel, aber die Eingabe enthält { $count }
cli-print-no-step = es gibt keinen Schritt { $number }: Der Lösungsweg hat { $count }

## generate

cli-done = { $count } fertig
cli-seed = --seed { $seed } ergibt dasselbe noch einmal
cli-no-seed = es war kein zufälliger Startwert zu bekommen ({ $cause }): Gib einen mit --seed an
cli-best = bisher bestes: { $clues } Vorgaben (Strg+C nimmt es)
cli-best-rated = bisher bestes: { $clues } Vorgaben, Wertung { $rating } (Strg+C nimmt es)
