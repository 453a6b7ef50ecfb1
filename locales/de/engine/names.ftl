## Lists

list-and = { $others } und { $last }
    .separator = ,{ " " }
list-or = { $others } oder { $last }
    .separator = ,{ " " }
list-commas = { $others }, { $last }
    .separator = ,{ " " }
list-clauses = { $others }; { $last }
    .separator = ;{ " " }
list-statements = { $others } und { $last }
    .separator = ,{ " " }
list-alternatives = { $others } oder { $last }
    .separator = ,{ " " }
list-consequences = { $others }; und damit: { $last }
    .separator = ;{ " " }
list-sentences = { $others } { $last }
    .separator = { " " }

## Houses and cages

house-kind =
    { $kind ->
        [row] Zeile
        [column] Spalte
        [box] Block
        [region] Region
        [diagonal] Diagonale
        [window] Fenster
        [extra] Zusatzregion
        [cage] Käfig ohne Summe
       *[group] Positionsgruppe
    }
zone-kind-cage = Käfig
zone-kind-constraint = Zusatzregel
house-numbered =
    { $kind ->
        [row] { bare }Zeile { $number }
        [column] { bare }Spalte { $number }
       *[box] { bare }Block { $number }
    }
houses-first =
    { $kind ->
        [row] { plural } Zeilen { $number }
        [column] { plural } Spalten { $number }
       *[box] { plural } { $case ->
                [dat] Blöcken
                [in] Blöcken
                [von] Blöcken
               *[nom] Blöcke
            } { $number }
    }
houses-next = { $number }
house-diagonal =
    { $falling ->
        [yes] { die } fallend{ e } Diagonale
       *[no] { die } steigend{ e } Diagonale
    }
house-at =
    { $kind ->
        [window] { das } { house-kind } bei { $cell }
        [cage] { der } { house-kind } bei { $cell }
       *[other] { die } { house-kind } bei { $cell }
    }
cage-at = { der } { $sum }er-Käfig bei { $cell }
set-name = Menge { $letter }

## Digits

digits-in-cell =
    { COUNT($digits) ->
        [one] { die } { $digits } in { $cell }
       *[other] { plural } Ziffern { $digits } in { $cell }
    }
digit-range = eine Ziffer von { $low } bis { $high }

## Levels

level =
    { $level ->
        [very-easy] sehr leicht
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Experte
       *[extreme] extrem
    }
