## The verdict

solving = Wird gelöst
solving-others = Gelöst. Weitere Lösungen werden gesucht…
from-clues = Ab den Vorgaben
from-position = Ab meiner Stellung
solution-number = Lösung { $number } von { $count }
solution-previous = Vorherige Lösung
solution-next = Nächste Lösung
solutions-many = Mehr als zehn Lösungen
solutions-many-differ = Die ersten zehn unterscheiden sich in den { $count } markierten Zellen.
solutions-differ = Sie unterscheiden sich in den { $count } markierten Zellen.
show-steps = Schritte zeigen
unknown-unproved = Das ist eine Lösung, aber die Suche endete, bevor sie beweisen konnte, dass es keine andere gibt.
unknown-unsolved = Die Suche endete ohne Lösung und ohne Beweis, dass es keine gibt.
unknown-certain =
    { $count ->
        [one] { $count } weitere Zelle steht fest.
       *[other] { $count } weitere Zellen stehen fest.
    }
none-clash = Die markierten Vorgaben widersprechen sich.
none-hidden = Keine Ziffer ist doppelt, und doch können nicht alle Vorgaben stimmen.
try-longer = Zehnmal so lange suchen
try-again = Noch einmal

## The end of a path

end-solved = Gelöst
end-working = In Arbeit
end-coming = Die Schritte kommen gleich.
end-was-full = Das Gitter war schon voll.
end-logic = Mit Logik gelöst
end-steps =
    { $count ->
        [one] { $count } Schritt, ganz ohne Raten.
       *[other] { $count } Schritte, ganz ohne Raten.
    }
end-hard-steps =
    { $count ->
        [one] { $count } Schritt ({ $hard } schwer), ganz ohne Raten.
       *[other] { $count } Schritte ({ $hard } schwer), ganz ohne Raten.
    }
end-hardest = Am schwersten: { $technique }.
end-search = Durch Suche beendet
end-stuck = So weit reicht die Logik
stop-cancelled =
    Du hast nach { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    } abgebrochen.
stop-time =
    Nach { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    } war die Zeit um.
stop-contradiction =
    Nach { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    } ergab sich ein Widerspruch.
stop-unknown-rules =
    Nach { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    } reichten die Regeln, die Sudoqed kennt, nicht weiter.
stop-techniques =
    Nach { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    } reichten die Techniken nicht weiter.
stop-searched = Den Rest hat die Suche ausgefüllt.

## The steps

finding-steps = Schritte werden gesucht
finding-shortest = Kürzester Weg wird gesucht
found-steps =
    { $count ->
        [one] { $count } Schritt gefunden…
       *[other] { $count } Schritte gefunden…
    }
this-step = Dieser Schritt
step-of = { $number }/{ $count }
step-more = Mehr zu diesem Schritt
step-learn = Lernen
step-last = Letzter Schritt
steps-play = Schritte abspielen
steps-pause = Schritte anhalten
hardest = Schwerster
easiest-steps = Leichtester Weg
fewest-hard-steps = Kürzester Weg
run-singles = { $count } Einer
run-basics = { $count } einfache Schritte
run-range = Schritte { $first } bis { $last }

## Other steps in the same position

alternatives = Alternativen
    .text = Was am weitesten führt, steht oben. Knackt ein Schritt das Rätsel, genügen danach die Grundtechniken.
alternatives-finding = Alle Schritte werden gesucht
alternatives-found =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }; { $cracking ->
        [one] { $cracking } knackt
       *[other] { $cracking } knacken
    } das Rätsel.
alternatives-found-in-time =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }, bis die Zeit um war; { $cracking ->
        [one] { $cracking } knackt
       *[other] { $cracking } knacken
    } das Rätsel.
alternatives-cracks = Knackt es
alternatives-take = Schritt übernehmen
back = Zurück

## Forum text and proofs

forum-text = Text für ein Forum
forum-copy = Als Text
    .detail = Für ein Forum, mit Kandidaten und Eureka-Notation
analyse-detail = Kandidaten färben und filtern, eigene Ketten zeichnen
proofs-check = Prüfen
proofs-accepted =
    { $count ->
        [one] Die Prüfung bestätigt den Beweis.
       *[other] Die Prüfung bestätigt alle { $count } Beweise.
    }
proofs-refused = Die Prüfung lehnt Schritt { $step } ab: { $cause }
