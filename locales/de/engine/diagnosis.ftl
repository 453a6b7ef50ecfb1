## The summary

no-solution = Keine Lösung.
one-solution = Eine Lösung.
diagnosis-no-solution = Keine Lösung: { $cause }
diagnosis-clash = { $count } Vorgaben widersprechen sich.
diagnosis-conflict =
    { $count ->
        [one] Eine der Vorgaben kann nicht stimmen.
       *[other] { $count } der Vorgaben können nicht alle stimmen.
    }
diagnosis-wrong-entries =
    { COUNT($cells) ->
        [one] Der Eintrag in { $cells } ist falsch. Die Vorgaben allein haben mehrere Lösungen.
       *[other] Die Einträge in { $cells } sind falsch. Die Vorgaben allein haben mehrere Lösungen.
    }
diagnosis-conflicting-entries = Die Einträge in { $cells } können nicht alle stimmen. Die Vorgaben allein haben mehrere Lösungen.
diagnosis-one-suspect = Liegt es an einer einzigen Vorgabe, dann an { $cell }.
diagnosis-regions-at-fault = Keine Lösung, gleich mit welchen Vorgaben: Der Fehler liegt in den Regionen oder Kandidaten.
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [one] Keine Lösung, gleich mit welchen Vorgaben, denn { $rules } ist nicht erfüllbar.
       *[other] Keine Lösung, gleich mit welchen Vorgaben, denn { $rules } sind nicht zugleich erfüllbar.
    }
diagnosis-conflict-with = Der Widerspruch betrifft { CASE($rules, "acc") }.
diagnosis-other-rules = { $count } weitere Regeln
diagnosis-miscount = { $miscount }, wie es scheint.
diagnosis-several = Mehrere Lösungen.
diagnosis-several-in-cells =
    { $exact ->
        [yes] Mehrere Lösungen, die sich in { $count } Zellen unterscheiden.
       *[no] Mehrere Lösungen, die sich in mindestens { $count } Zellen unterscheiden.
    }
diagnosis-clues-to-add =
    { $count ->
        [one] Mit { $count } weiteren Vorgabe bleibt eine.
       *[other] Mit { $count } weiteren Vorgaben bleibt eine.
    }
diagnosis-minimal = Eine Lösung, und jede Vorgabe wird gebraucht.
diagnosis-redundant-clues =
    Eine Lösung, und { $exact ->
        [yes] { "" }
       *[no] mindestens{ " " }
    }{ $count } { $count ->
        [one] Vorgabe ist
       *[other] Vorgaben sind jede für sich
    } entbehrlich.
diagnosis-redundant-rule = Es ginge auch ohne { CASE($rule, "acc") }.
diagnosis-redundant-rules =
    { $exact ->
        [yes] { $count } Regeln sind jede für sich entbehrlich.
       *[no] Mindestens { $count } Regeln sind jede für sich entbehrlich.
    }
diagnosis-no-time = Die Zeit lief ab, bevor die Lösungen gezählt waren.

## Fixes

fix-clues = { $count } Vorgaben ({ $clues })
fix-change = Ändere { CASE($old, "acc") } zu { $digit }.
fix-move = Verschiebe { CASE($old, "acc") } nach { $cell }.
fix-swap = Vertausche { CASE($old, "acc") }.
fix-shift =
    { $left ->
        [yes] Verschiebe die Vorgaben { CASE($first, "von") } bis zu { CASE($last, "dat") } um eine Zelle nach links.
       *[no] Verschiebe die Vorgaben { CASE($first, "von") } bis zu { CASE($last, "dat") } um eine Zelle nach rechts.
    }
fix-miscount =
    { $early ->
        [yes] Ab Zeile { $row } steht alles eine Zelle zu früh
       *[no] Ab Zeile { $row } steht alles eine Zelle zu spät
    }
fix-insert-blank = { $miscount }: Füge vor { CASE($clue, "dat") } eine Leerstelle ein.
fix-insert-digit = { $miscount }: Füge vor { CASE($clue, "dat") } eine { $digit } ein.
fix-blank-before = die Leerstelle vor { CASE($clue, "dat") }
fix-delete = { $miscount }: Lösche { CASE($extra, "acc") }.
fix-delete-and-add = { $miscount }: Lösche { CASE($extra, "acc") } und ergänze { CASE($new, "acc") }.
fix-add = Ergänze { CASE($new, "acc") }.
fix-remove = Entferne { CASE($old, "acc") }.
fix-remove-and-add = Entferne { CASE($old, "acc") } und ergänze { CASE($new, "acc") }.
fix-invents =
    { $count ->
        [one] Das erfindet { $count } Vorgabe.
       *[other] Das erfindet { $count } Vorgaben.
    }
