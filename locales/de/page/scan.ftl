## Choosing a picture

scan-intro = Nimm ein Foto oder einen Screenshot eines 9×9-, 6×6- oder 4×4-Sudokus, auf dem das ganze Gitter zu sehen ist.
scan-camera = Foto aufnehmen
scan-choose = Bild wählen
scan-drop = Oder ziehe eines hierher oder füge es ein.
scan-private = Es wird auf diesem Gerät gelesen und nirgendwohin gesendet.
scan-last = Zurück zum letzten Bild
scan-another = Anderes Bild
scan-reading = Bild wird gelesen
scan-not-a-picture = Das war kein Bild. Für Text schließe dieses Fenster und füge ihn noch einmal ein.
scan-unreadable = Das Bild ist beschädigt, unvollständig, größer als 64 Megapixel oder in einem Format, das dieser Browser nicht anzeigen kann.

## Placing the corners

scan-no-grid = Kein Gitter gefunden. Ziehe jeden Ring auf eine seiner Ecken.
scan-drag = Ziehe jeden Ring auf eine Ecke des Gitters.
scan-bad-corners = Die vier Ecken müssen der Reihe nach um das Gitter laufen, ohne dass sich Linien kreuzen.
scan-picture = Das Bild
scan-corner =
    .first = Erste Ecke: mit den Pfeiltasten verschieben
    .second = Zweite Ecke: mit den Pfeiltasten verschieben
    .third = Dritte Ecke: mit den Pfeiltasten verschieben
    .fourth = Vierte Ecke: mit den Pfeiltasten verschieben
scan-read = Lesen
scan-move-corners = Ecken verschieben

## Checking what was read

scan-board = Das Gelesene
scan-straightened = Das Bild, begradigt
scan-close-up = Diese Zelle im Bild
scan-blank = Leer
scan-kind = Die Ziffer ist
    .clue = Vorgabe
    .entry = Von mir
scan-keep = Stimmt
scan-doubts =
    Vergleiche { $count ->
        [one] { $count } markierte Zelle
       *[other] { $count } markierte Zellen
    } mit dem Bild.
scan-verdict =
    .unique = Eine Lösung.
    .multiple = Mehrere Lösungen: Vielleicht fehlt eine Vorgabe, oder das Rätsel hat weitere Regeln.
    .none = Keine Lösung: Vielleicht wurde eine Vorgabe falsch gelesen, oder das Rätsel hat andere Regeln.
    .unknown = Noch ist offen, ob es genau eine Lösung hat.
scan-diagnose = Untersuchen
