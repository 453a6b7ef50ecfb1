## The summary

no-solution = Aucune solution.
one-solution = Une seule solution.
diagnosis-no-solution = Aucune solution : { $cause }
diagnosis-clash = { $count } chiffres donnés sont en conflit.
diagnosis-conflict =
    { $count ->
        [one] l’un des chiffres donnés ne peut pas être juste.
       *[other] { $count } des chiffres donnés ne peuvent pas tous être justes.
    }
diagnosis-wrong-entries =
    { COUNT($cells) ->
        [one] le chiffre saisi en { $cells } est faux. Les chiffres donnés seuls ont plusieurs solutions.
       *[other] les chiffres saisis en { $cells } sont faux. Les chiffres donnés seuls ont plusieurs solutions.
    }
diagnosis-conflicting-entries = les chiffres saisis en { $cells } ne peuvent pas tous être justes. Les chiffres donnés seuls ont plusieurs solutions.
diagnosis-one-suspect = Si un seul chiffre donné est en cause, c’est { $cell }.
diagnosis-regions-at-fault = Aucune solution, quels que soient les chiffres donnés : l’erreur est dans les régions ou les candidats.
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [one] Aucune solution, quels que soient les chiffres donnés : on ne peut pas respecter { $rules }.
       *[other] Aucune solution, quels que soient les chiffres donnés : on ne peut pas respecter à la fois { $rules }.
    }
diagnosis-conflict-with = Le conflit concerne { $rules }.
diagnosis-other-rules = { $count } autres règles
diagnosis-miscount = { $miscount }, semble-t-il.
diagnosis-several = Plusieurs solutions.
diagnosis-several-in-cells =
    { $exact ->
        [yes] Plusieurs solutions, qui diffèrent sur { $count } cases.
       *[no] Plusieurs solutions, qui diffèrent sur au moins { $count } cases.
    }
diagnosis-clues-to-add =
    { $count ->
        [one] En ajoutant { $count } chiffre donné, il n’en reste qu’une.
       *[other] En ajoutant { $count } chiffres donnés, il n’en reste qu’une.
    }
diagnosis-minimal = Une seule solution, et chaque chiffre donné est nécessaire.
diagnosis-redundant-clues =
    Une seule solution, et on pourrait retirer { $count ->
        [one] { "" }
       *[other] n’importe lequel parmi{ " " }
    }{ $exact ->
        [yes] { "" }
       *[no] au moins{ " " }
    }{ $count } { $count ->
        [one] chiffre donné
       *[other] chiffres donnés
    }.
diagnosis-redundant-rule = On pourrait se passer { CASE($rule, "de") }.
diagnosis-redundant-rules =
    { $exact ->
        [yes] On pourrait se passer de n’importe laquelle parmi { $count } règles.
       *[no] On pourrait se passer de n’importe laquelle parmi au moins { $count } règles.
    }
diagnosis-no-time = Le temps a manqué pour compter les solutions.

## Fixes

fix-clues = { $count } chiffres ({ $clues })
fix-change = Remplacez { $old } par un { $digit }.
fix-move = Déplacez { $old } vers { $cell }.
fix-swap = Échangez { $old }.
fix-shift =
    { $left ->
        [yes] Décalez d’une case vers la gauche les chiffres entre { $first } et { $last }, inclus.
       *[no] Décalez d’une case vers la droite les chiffres entre { $first } et { $last }, inclus.
    }
fix-miscount =
    { $early ->
        [yes] À partir de la ligne { $row }, tout est une case trop tôt
       *[no] À partir de la ligne { $row }, tout est une case trop loin
    }
fix-insert-blank = { $miscount } : insérez un blanc avant { $clue }.
fix-insert-digit = { $miscount } : insérez un { $digit } avant { $clue }.
fix-blank-before = le blanc avant { $clue }
fix-delete = { $miscount } : supprimez { $extra }.
fix-delete-and-add = { $miscount } : supprimez { $extra }, et ajoutez { $new }.
fix-add = Ajoutez { $new }.
fix-remove = Retirez { $old }.
fix-remove-and-add = Retirez { $old }, et ajoutez { $new }.
fix-invents =
    { $count ->
        [one] Cela invente { $count } chiffre donné.
       *[other] Cela invente { $count } chiffres donnés.
    }
