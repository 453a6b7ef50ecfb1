## The page

page-title = Sudoqed: Sudoku mit Tipps, aus denen du lernst
page-description = Sudoku spielen, lösen und lernen, mit lehrreichen Tipps und einem Beweis für jeden Schritt. Auch offline.
panel = Hinweise
sentence = { $text }.
close = Schließen
cancel = Abbrechen
undo = Rückgängig
copy = Kopieren
save = Speichern
clear = Leeren
export = Exportieren
show-more = Mehr anzeigen
size = Größe
diagonals = Diagonalen
windows = Fenster (Windoku)
checking = Wird geprüft
clue-count =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
cage-count =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }
solution-count =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
seconds = { $seconds } s

## Notices

notices = Mitteilung
dismiss = Ausblenden
copied = Kopiert.
copy-refused = Der Browser hat das Kopieren verweigert. Der Text ist markiert, du kannst ihn selbst kopieren.
update-ready = Eine neue Version ist bereit.
    .action = Aktualisieren
update-would-lose = Die Seite wurde aktualisiert. In diesem Tab ließ sich etwas nicht speichern, und beim Neuladen ginge es verloren.
    .action = Trotzdem neu laden
storage-full = Der Speicher deines Browsers ist voll, darum geht dieses Spiel mit dem Tab verloren. Entferne gespeicherte Spiele, um Platz zu schaffen.
storage-blocked = Dein Browser sperrt den Speicher, darum geht dieses Spiel mit dem Tab verloren. „Teilen“ gibt dir einen Link mit deinem Spielstand.
storage-refused = Dein Browser kann das nicht speichern, darum geht es mit dem Tab verloren.
game-unreadable = Dein gespeichertes Spiel ist beschädigt oder stammt aus einer neueren Version und ließ sich nicht öffnen.
opening-link = Link wird geöffnet…
part-not-loaded = Dieser Teil der Seite ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
language-not-loaded = { $language } ließ sich nicht laden. Beim ersten Mal ist eine Verbindung nötig.
still-playable = Du kannst dieses Rätsel trotzdem spielen.

## The bar and the menu

bar = Hauptnavigation
menu = Menü
menu-new = Neues Rätsel
    .short = Neu
menu-daily = Tagesrätsel
menu-games = Meine Spiele
menu-learn = Lernen
menu-workbench = Erstellen und drucken
menu-scan = Bild scannen
menu-paper = Rätsel abtippen
    .detail = Du steckst auf Papier fest? Gib es ein
menu-open = Einfügen oder öffnen
    .detail = Text, Datei oder Link, in jedem Format
menu-editor = Variante zeichnen
menu-analyse = Stellung analysieren
menu-share = Teilen, kopieren, speichern
menu-settings = Einstellungen
menu-backup = Sichern oder umziehen
menu-help = Hilfe und Tasten
menu-install = Als App installieren
menu-gallery = Auf deiner Website einbinden (Englisch)
daily-solved = das heutige ist gelöst
daily-waiting = das heutige wartet
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

## A game's name and clock

level-very-easy = Sehr leicht
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Chaos
variant-killer = Killer
kind-rule = { $name }
kind-mixed = gemischte Regeln
kind-unnamed = Variante
game-draft = Entwurf
game-daily = Rätsel vom { $date }
game-level-and-kind = { $level } · { $kind }
game-about = Über dieses Rätsel
game-return = Mein Spiel
pause = Pause
resume = Weiterspielen
paused = Pausiert
paused-at = Pausiert bei { $time }.
resumed = Es geht weiter.

## Playing

play = Spielen
solve = Lösen
play-another = Noch eins spielen
auto-candidates = Auto-Kandidaten
    .detail = Alle Notizen für mich führen
solvable = Lösbare Zellen
    .detail = Zeigt wo, aber nicht was
solvable-some =
    { $count ->
        [one] { $count } Zelle ist jetzt lösbar: { $cells }.
       *[other] { $count } Zellen sind jetzt lösbar: { $cells }.
    }
solvable-none = Keine Zelle ist sofort lösbar. Der Tipp sucht zuerst Kandidaten, die sich streichen lassen.
check-clues = Vorgaben prüfen
several-solutions = Dieses Rätsel hat mehr als eine Lösung.
full-but-wrong = Das Gitter ist voll, aber etwas stimmt nicht. Ein Tipp zeigt dir, was.
confirm-solve = Die ganze Lösung ansehen?
    .text = Dein Spiel bleibt, wie es ist. Ein Tipp zeigt nur den nächsten Schritt.
    .yes = Lösung zeigen
    .no = Weiterspielen

## A variant's rules

rules-named = Regeln: { $names }
rules-classic = klassisch
rules-unchecked = Manche evtl. ungeprüft
rules-known = Die Regeln, die Sudoqed kennt
rules-boxes = Jede Zeile, jede Spalte und jeder Block enthält die Ziffern 1 bis { $size } je einmal.
rules-regions = Jede Zeile, Spalte und umrandete Region enthält die Ziffern 1 bis { $size } je einmal.
rules-lines = Jede Zeile und jede Spalte enthält die Ziffern 1 bis { $size } je einmal.
rules-diagonals = Das gilt auch für die beiden Hauptdiagonalen.
rules-windows = Das gilt auch für die schattierten Fenster.
rules-cages = Die Ziffern eines Käfigs sind verschieden und ergeben die Summe in seiner Ecke.

## Hints

hint-looking = Tipp wird gesucht
hint-close = Tipp schließen
hint-technique = Tipp: Technik
hint-skip = Tipp: überspringen
hint-where = Wo du suchen kannst
hint-gives-digit = Das ergibt eine Ziffer.
hint-rules-out = Das streicht Kandidaten.
hint-how = Wie geht das?
hint-applied = Angewendet: { $effects }.
hint-ruled-out = Gestrichen
hint-show-candidates = Alle Kandidaten zeigen
hint-marks-whole = Die Notizen in { $cells } zeigen, was übrig ist.
hint-marks-partial = Deine Notizen in { $cells } nennen nicht alle Ziffern, die noch möglich sind.
hint-place = Zeile { $row } Spalte { $column }
hint-more-places = { $count } weitere
hint-none = Kein Schritt gefunden
    .clues = Diese Vorgaben haben keine Lösung. Vielleicht ist eine falsch abgetippt.
    .marks = Die Vorgaben haben Lösungen, aber die Notizen schließen jede aus.
    .techniques = Keine der Techniken, die du gewählt hast, greift hier.
    .logic = Mit Logik geht es hier nicht weiter. Vielleicht hat das Rätsel mehrere Lösungen.
choose-techniques = Techniken wählen
ask-marks = Sind deine Notizen vollständig?
    .text = Wenn ja, gilt eine Ziffer, die du weggelassen hast, als ausgeschlossen.
    .yes = Ja, verwenden
    .no = Nein, nur Notizen
pointing-this-cell =
    { $after ->
        [in] dieser Zelle
        [von] dieser Zelle
        [aus] dieser Zelle
        [mit] dieser Zelle
        [zu] dieser Zelle
        [bei] dieser Zelle
        [ausser] dieser Zelle
       *[other] diese Zelle
    }
pointing-lettered-cell = { $letter }
reason = Die Begründung
walk-through = In Teilen
whole-step = Im Ganzen
part-next = Nächster Teil
part-previous = Vorheriger Teil
part-number = Teil { $number } von { $count }

## Mistakes

mistakes-title =
    { $count ->
        [one] Ein Fehler
       *[other] { $count } Fehler
    }
mistakes-conflict-title = Ein Konflikt
mistakes-wrong =
    { $count ->
        [one] Die Ziffer in { $cells } ist falsch.
       *[other] Diese Ziffern sind falsch: { $cells }.
    }
mistakes-conflicting = Diese Ziffern können nicht alle stimmen: { $cells }.
mistakes-missing = Hier fehlt in deinen Notizen die richtige Ziffer: { $cells }.
mistakes-mending = Beim Korrigieren bleiben deine anderen Züge erhalten.
mistakes-go-back =
    { $count ->
        [one] Zurück vor den Fehler
       *[other] Zurück vor die Fehler
    }
mistakes-restore = Spätere Züge wiederherstellen
mended = Korrigiert
    .text = Kein Fehler ist übrig, und deine anderen Züge sind erhalten.
gone-back = Zurückgesetzt
    .before-mistake = Du bist wieder vor diesem Fehler.
    .all-right = Du bist wieder dort, wo alles stimmte.

## The finish

finish-title = Q.E.D.
finish-full = Dieses Gitter ist voll und verletzt keine Regel.
finish-solved =
    { $hints ->
        [0] Gelöst in { $time }, ohne Tipps.
        [one] Gelöst in { $time }, mit { $hints } Tipp.
       *[other] Gelöst in { $time }, mit { $hints } Tipps.
    }
finish-solved-revealed = Gelöst in { $time }, nach einem Blick auf die Lösung.
finish-continued =
    { $hints ->
        [0] Ab der geöffneten Stellung in { $time } beendet, ohne Tipps.
        [one] Ab der geöffneten Stellung in { $time } beendet, mit { $hints } Tipp.
       *[other] Ab der geöffneten Stellung in { $time } beendet, mit { $hints } Tipps.
    }
finish-continued-revealed = Ab der geöffneten Stellung in { $time } beendet, nach einem Blick auf die Lösung.
finish-new-best = Das ist deine Bestzeit auf dieser Stufe.
finish-best = Deine Bestzeit ist { $time }.
streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
finish-known-rules = Geprüft wurden nur die Regeln, die Sudoqed kennt.
finish-needed = Unser Lösungsweg nutzt
finish-hinted = Übe, wofür du Tipps brauchtest
finish-share = Weitergeben

## Copying clues

clues-start = Vorgaben abtippen
    .text = Tippe die Ziffern Zeile für Zeile ein, bei Lücken „Weiter“. Der Cursor rückt selbst vor.
clues-scan = Bild scannen
clues-grid = Größe und Regeln
verdict-unique = Eine Lösung
    .question = Was ist entbehrlich?
verdict-multiple = Mehrere Lösungen
    .question = Was fehlt?
verdict-none = Keine Lösung
    .question = Was ist falsch?
verdict-unknown = Noch unbekannt
    .question = Länger suchen
not-known = Unbekannt
clues-freed = Für die letzte Zelle war bisher kein Platz. Steht dort auf deinem Blatt eine Vorgabe, tippe sie ein.
clues-keep-going = Mach weiter: Es fehlen noch Vorgaben.
clues-maybe-missing = Vielleicht fehlt eine Vorgabe oder steht falsch.
clues-ready = Bereit zum Spielen.
clues-ready-at-level = { $level } und bereit zum Spielen.
clues-invented =
    { $count ->
        [one] Mit { $count } erfundenen Vorgabe (gelb) ist es vielleicht nicht dein Rätsel.
       *[other] Mit { $count } erfundenen Vorgaben (gelb) ist es vielleicht nicht dein Rätsel.
    }
clues-diagnosing = Vorgaben werden untersucht
clues-yellow = Auch die gelben Vorgaben gehören zum Konflikt.
clues-fixes = Korrekturen
clues-fixes-listed = Korrekturen sind aufgelistet.
