## Lists

list-and = { $others } et { $last }
    .separator = ,{ " " }
list-or =
    { $case ->
        [nor] { $others } ni { $last }
       *[plain] { $others } ou { $last }
    }
    .separator = ,{ " " }
list-commas = { $others }, { $last }
    .separator = ,{ " " }
list-clauses = { $others } ; { $last }
    .separator =  ;{ " " }
list-statements = { $others } et { $last }
    .separator = ,{ " " }
list-alternatives = { $others } ou { $last }
    .separator = ,{ " " }
list-consequences = { $others } ; et donc { $last }
    .separator =  ;{ " " }
list-sentences = { $others } { $last }
    .separator = { " " }

## Houses and cages

house-kind =
    { $kind ->
        [row] ligne
        [column] colonne
        [box] bloc
        [region] région
        [diagonal] diagonale
        [window] fenêtre
        [extra] région supplémentaire
        [cage] cage sans somme
       *[group] groupe disjoint
    }
zone-kind-cage = cage
zone-kind-constraint = contrainte
house-numbered =
    { $kind ->
        [row] { la } ligne { $number }
        [column] { la } colonne { $number }
       *[box] { le } bloc { $number }
    }
houses-first =
    { $kind ->
        [row] { les } lignes { $number }
        [column] { les } colonnes { $number }
       *[box] { les } blocs { $number }
    }
houses-next = { $number }
house-diagonal =
    { $falling ->
        [yes] { la } diagonale descendante
       *[no] { la } diagonale montante
    }
house-at =
    { $kind ->
        [group] { le } { house-kind } en { $cell }
       *[other] { la } { house-kind } en { $cell }
    }
cage-at = { la } cage de { $sum } en { $cell }
set-name = { elided }ensemble { $letter }

## Digits

digits-in-cell =
    { COUNT($digits) ->
        [one] { le } { $digits } en { $cell }
       *[other] { les } { $digits } en { $cell }
    }
digit-range = de { $low } à { $high }

## Levels

level =
    { $level ->
        [very-easy] très facile
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
       *[extreme] extrême
    }
