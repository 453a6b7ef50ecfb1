## The editor

editor-title = Éditeur
editor-board = Dessin
editor-tool = Dessiner
    .clues = Chiffres
    .cages = Cages
    .regions = Régions
editor-number = Nombre
editor-done = Terminé
editor-undone = Annulé
editor-nothing-selected = Rien n’est sélectionné
editor-keys = Au clavier : Maj et les flèches, ou Espace, sélectionnent. A ajoute, les chiffres donnent un nombre, Suppr efface et Ctrl+Z annule.
editor-regions-missing =
    Il manque encore { $count ->
        [one] { $count } région
       *[other] { $count } régions
    }.

## Earlier drawings

drawings = Dessins inachevés
drawing-continue = Reprendre un dessin précédent
drawing-remove = Supprimer le dessin { $drawing }
drawings-removed =
    { $count ->
        [one] { $count } dessin supprimé.
       *[other] { $count } dessins supprimés.
    }
drawing-diagonals = diagonales
drawing-windows = fenêtres
region-count =
    { $count ->
        [one] { $count } région
       *[other] { $count } régions
    }
constraint-count =
    { $count ->
        [one] { $count } contrainte
       *[other] { $count } contraintes
    }

## Clues, cages and regions

clue-prompt = Sélectionnez une case et tapez son chiffre.
clue-select-first = Sélectionnez d’abord une case
clue-too-large = Les chiffres vont de 1 à { $size }
clue-placed = { $digit } en { $cell }
clue-removed = Aucun chiffre en { $cell }
cage-first = Faites glisser sur les cases d’une cage, puis tapez sa somme.
cage-select-first = Sélectionnez d’abord les cases d’une cage
cage-type-sum =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }. Tapez maintenant la somme.
cage-drawn =
    Cage de { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } et de somme { $sum }
cage-replaced =
    { $count ->
        [one] Elle a remplacé { $count } autre cage. « Annuler » la rétablit.
       *[other] Elle a remplacé { $count } autres cages. « Annuler » les rétablit.
    }
cages-some =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    } ; { $free ->
        [one] { $free } case
       *[other] { $free } cases
    } hors cage.
cages-all =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    } ; chaque case est dans une cage.
removed-cages =
    { $count ->
        [one] { $count } cage supprimée
       *[other] { $count } cages supprimées
    }
split-cage = La cage en { $cell } est en plusieurs morceaux. Si ce n’est pas voulu, redessinez-la.
split-region = La région en { $cell } est en plusieurs morceaux. Si ce n’est pas voulu, redessinez-la.
region-first = Faites glisser sur les { $size } cases d’une région, ou touchez-les une à une.
region-so-far = Cases : { $count } sur { $size }.
region-too-large = Cela fait { $count } cases, mais une région en a { $size }. Retirez-en { $extra }.
region-drawn = Région { $number } dessinée
regions-left =
    Encore { $count ->
        [one] { $count } région
       *[other] { $count } régions
    } ; la dernière se dessine seule.
regions-all = Toutes les régions sont dessinées. Redessinez par-dessus pour en changer une.
removed-regions =
    { $count ->
        [one] { $count } région supprimée
       *[other] { $count } régions supprimées
    }

## Constraints

constraint-kind = Type
constraint-head = Cases dans le cercle
constraint-head-cells = Cercle de { $count }
constraint-add = Ajouter
constraint-added = Ajouté : { $kind }
constraint-added-with = Ajouté : { $kind }, avec { $number }
constraint-place-copy = Touchez maintenant la case où va la copie de { $cell }.
constraint-type-number = Tapez maintenant : { LOWER($field) }.
constraint-change-number = Tapez un nombre pour changer la valeur ({ LOWER($field) }).
constraint-select-more = Sélectionnez-en d’autres, ou appuyez sur « Ajouter ».
constraint-no-number = « { $kind } » ne prend pas de nombre.
constraint-remove = Supprimer { $constraint }
removed-constraints =
    { $count ->
        [one] { $count } contrainte supprimée
       *[other] { $count } contraintes supprimées
    }
placement-line = Lignes tracées
    .how = Suivez le tracé depuis son début, ou sélectionnez dans l’ordre ses bouts et ses coudes, puis « Ajouter ».
placement-edge = Entre deux cases
    .how = Faites glisser d’une case à sa voisine, ou touchez les deux.
placement-corner = Sur un coin
    .how = Faites glisser à travers le coin, ou touchez deux cases de part et d’autre.
placement-cells = Sur des cases
    .how = Faites glisser sur les cases, ou sélectionnez-les, puis « Ajouter ».
placement-outside = Hors de la grille
    .how = Suivez la ligne ou la colonne en partant du nombre.
placement-diagonal = { placement-outside }
    .how = Suivez la diagonale en partant du nombre.
placement-grid = Toute la grille
    .how = Appuyez sur « Ajouter ».

## The verdict

solutions-counting = Comptage des solutions
solutions-exact =
    .all-rules =
        { $count ->
            [1] Une seule solution.
            [one] { $count } solution.
           *[other] { $count } solutions.
        }
    .known-rules =
        { $count ->
            [1] Une seule solution
            [one] { $count } solution
           *[other] { $count } solutions
        } selon les règles que connaît Sudoqed.
solutions-at-least =
    .all-rules = { $count } solutions ou plus.
    .known-rules = { $count } solutions ou plus selon les règles que connaît Sudoqed.
solutions-in-time =
    Au moins { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    } ; le temps a manqué.
solutions-brief = { $count }+ solutions
editor-looking = Examen
editor-spare = Que peut-on ôter ?
editor-path = Voir une résolution
true-candidates = Vrais candidats
    .help = Les chiffres que prend chaque case dans au moins une solution
    .unfinished = Les vrais candidats n’ont pas tous été trouvés à temps.
