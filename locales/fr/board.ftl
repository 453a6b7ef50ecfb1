## The language

language-name = Français
formats-locale = fr
between-sentences = { " " }
between-items = { ", " }
heading = { $title }.

## Places

place = ligne { $row }, colonne { $column }
cell-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
group-row = ligne { $number }
group-column = colonne { $number }
group-box = bloc { $number }
group-region = région { $number }
group-diagonal = diagonale { $number }
group-window = fenêtre { $number }
group-cage = cage

## What a screen reader says of the grid and its cells

grid-default-name = Sudoku
grid-name = { $name }, { $size } sur { $size }
grid-paused = en pause
grid-help = Déplacez-vous avec les flèches. Tapez un chiffre pour le saisir, avec Maj pour une note de coin, avec Contrôle pour une note centrale. Alt avec R, C ou B lit la ligne, la colonne ou le bloc, ainsi que la cage et les autres règles.
cell-empty = vide
cell-clue = chiffre donné
cell-corner = notes de coin { $digits }
cell-centre = notes centrales { $digits }
cell-candidates = candidats { $digits }
cell-cage =
    { $count ->
        [one] cage de { $count } case et de somme { $sum }
       *[other] cage de { $count } cases et de somme { $sum }
    }
cell-on-constraint = sur { $constraint }
cell-on-line = sur { $constraint }, case { $number } sur { $count }
colour-red = rouge
colour-orange = orange
colour-yellow = jaune
colour-green = vert
colour-teal = turquoise
colour-blue = bleu
colour-purple = violet
colour-pink = rose
colour-grey = gris
flag-clash = en conflit
flag-mistake = erreur
flag-differs = diffère selon la solution
flag-open = indéterminée
flag-focus = regardez ici
role-pattern = dans le motif
role-placed = placé
role-removed = éliminé
role-fin = nageoire
role-on = vrai
role-off = faux
role-assumed = supposé
role-contradiction = contradiction
role-reason = raison
role-set = dans l’ensemble { $letter }
role-base = base
role-cover = couverture
role-strong = fort
role-weak = faible
read-blank = vide
read-group = { $group } : { $digits }.
read-missing = Il manque { $digits }.
read-cells = Ses cases : { $cells }.
read-no-boxes = Cette grille n’a pas de blocs.

## What a screen reader says of a move

move-digit = { $place } : { $digit }
move-blank = { $place } : vide
move-erased = Effacé : { $place }
move-nothing-to-erase = Rien à effacer
move-no-room = Plus de place : la dernière case a un chiffre
move-inserted = Case vide insérée en { $place }
move-deleted = Case supprimée en { $place }
move-no-clue-follows = Aucun chiffre ne suit
move-nothing-to-undo = Rien à annuler
move-nothing-to-redo = Rien à rétablir
move-undo = Coup annulé : { $place }
move-redo = Coup rétabli : { $place }
move-last-cell = C’était la dernière case
move-added-corner = Note de coin { $digit } ajoutée : { $place }
move-removed-corner = Note de coin { $digit } retirée : { $place }
move-added-centre = Note centrale { $digit } ajoutée : { $place }
move-removed-centre = Note centrale { $digit } retirée : { $place }
move-added-colour = Couleur { $colour } ajoutée : { $place }
move-removed-colour = Couleur { $colour } retirée : { $place }
move-no-such-colour = Les couleurs vont de 1 à { $count }
move-already-in = Il y a déjà un { $digit } : { $group }
move-ruled-out = Le { $digit } est exclu par { $constraint }
move-cell-filled = Cette case est remplie
move-no-selection = Aucune case n’est sélectionnée
move-highlighting = Le { $digit } est en surbrillance
move-not-highlighting = Le { $digit } n’est plus en surbrillance
move-clashes = Conflit avec la case { $place }
move-misses-sum = La somme de la cage n’est pas { $sum }
move-breaks = Cela ne respecte pas { $constraint }
move-mistake = C’est une erreur
selected-all = Toutes les cases sont sélectionnées
selected = Sélectionnée, { $count } en tout
deselected = Désélectionnée, { $count } en tout

## The keypad

key-digit = Chiffre
    .caption = Chiffre
key-corner = Notes de coin
    .caption = Coin
key-centre = Notes au centre
    .caption = Centre
key-colour = Couleur
    .caption = Couleur
key-undo = Annuler
    .caption = Annuler
key-redo = Rétablir
    .caption = Rétablir
key-erase = Effacer
    .caption = Effacer
key-skip = Passer : laisser la case vide
    .caption = Passer
key-insert = Insérer une case vide
    .caption = Insérer
key-remove = Retirer cette case
    .caption = Retirer
key-notes = Notes
    .caption = Notes
key-more = Plus d’outils : notes de coin et couleurs
    .caption = Plus
keypad = Pavé numérique
keypad-left = encore { $count }

## Under the grid

caption-corner = Coin
caption-centre = Centre
caption-candidates = Candidats
caption-dots = Un point = des notes. Touchez-le ou zoomez.
caption-zoom = Zoomez pour voir les candidats.
caption-no-combination = aucune combinaison possible
zoom-out = Zoom arrière
zoom-in = Zoom avant
zoom-fit = Voir toute la grille
clock = Temps
rules = Règles
rules-author = Par { $author }

## Steps and hints

steps = Étapes
step-first = Première étape
step-previous = Étape précédente
step-next = Étape suivante
step-end = La fin
step-number = Étape { $number } sur { $count }
step-count =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
step-part = { $name }, partie { $number } sur { $count }
steps-end-several = Cette grille a plusieurs solutions.
steps-end-one-of-several = Cette grille a plusieurs solutions ; en voici une.
steps-end-searched = Les étapes s’arrêtent ici, et la recherche a rempli le reste.
steps-end = Les étapes s’arrêtent ici.
hint = Indice
hint-mend = Indice : corriger
hint-why = Indice : pourquoi
hint-apply = Indice : appliquer
hint-no-step = La logique ne trouve aucune étape. La grille n’a peut-être aucune solution, ou en a plusieurs.
hint-wrong-cell = Il y a une erreur en { $place }.
hint-wrong-cells = Il y a une erreur dans { $count } cases marquées.

## Progress, results and errors

busy-making = Création d’une grille…
busy-reading = Lecture de la grille…
busy-explaining = Calcul des étapes…
grid-solved = La grille est résolue.
well-done = Grille résolue. Bravo !
no-solution = Cette grille n’a pas de solution.
no-solution-in-time = Aucune solution n’a été trouvée à temps.
unsettled = Les règles que connaît Sudoqed ne suffisent pas à déterminer cette grille. Ses règles écrites ou ses dessins le font peut-être.
error-not-saved = Impossible d’enregistrer cette partie : le stockage du navigateur est plein ou bloqué.
error-place = Ligne { $line }, colonne { $column } : { $cause }
error-unsupported = Ce navigateur ne peut pas exécuter le solveur, qui demande WebAssembly avec SIMD. Les versions récentes de Chrome, Edge, Firefox et Safari le peuvent.
error-engine = Le solveur ne s’est pas chargé ou s’est arrêté. Vérifiez la connexion et réessayez. Détail technique : { $cause }
