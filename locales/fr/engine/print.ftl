## Headings

print-untitled = Sudoku
print-contents = Sommaire
print-rules = Règles du jeu
print-puzzles = Grilles
print-ungraded = Autres grilles
print-answers =
    { $count ->
        [one] Solution
       *[other] Solutions
    }
print-part-and-title = { $part } : { $title }
print-number = N° { $number }
print-number-and-title = N° { $number } : { $title }
print-numbers =
    { $count ->
        [one] Grille { $numbers }
       *[other] Grilles { $numbers }
    }
print-range = { $first } à { $last }
print-by = Par { $author }
print-no-answer = Aucune solution unique n’est connue.

## Rules

print-digits = les chiffres de 1 à { $last }
print-boxes-rule = Remplissez la grille de sorte que chaque ligne, chaque colonne et chaque bloc contienne une seule fois { $digits }.
print-lines-rule = Remplissez la grille de sorte que chaque ligne et chaque colonne contienne une seule fois { $digits }.
print-example = Un exemple
print-example-answer = Sa solution
print-diagonal = Diagonale
print-diagonal-rule = Chacune des deux diagonales tracées contient aussi chaque chiffre une fois.
print-windoku = Windoku
print-windoku-rule = Chaque fenêtre grisée contient aussi chaque chiffre une fois.
print-jigsaw = Irrégulier
print-jigsaw-rule = Chaque région bordée d’un trait épais contient chaque chiffre une fois.
print-killer = Killer
print-killer-rule = La somme des chiffres d’une cage en pointillé est le nombre écrit dans son coin. Aucun chiffre ne s’y répète.

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = les grilles { $places } de la liste sont équivalentes : elles ne diffèrent au plus que par une permutation des chiffres et par leur disposition
print-code-point = la grille { $place } de la liste est imprimée avec un code à la place d’un caractère : { $cause }
print-unanswered = la grille { $place } est imprimée sans solution, faute d’en avoir trouvé une seule
print-unknown-rules =
    { $count ->
        [one] la grille { $places } de la liste a des règles ou des dessins de l’auteur que Sudoqed ne connaît pas ; vérifiez sa solution et son niveau
       *[other] les grilles { $places } de la liste ont des règles ou des dessins de l’auteur que Sudoqed ne connaît pas ; vérifiez leurs solutions et leurs niveaux
    }
print-cramped =
    { $count ->
        [one] la grille { $places } de la liste est difficile à lire, même seule sur sa page ; choisissez un plus grand format
       *[other] les grilles { $places } de la liste sont difficiles à lire, même seules sur leur page ; choisissez un plus grand format
    }

## Errors

print-no-puzzle = il n’y a aucune grille à imprimer
print-wrong-solution = la solution de la grille { $place } est incomplète ou contredit les chiffres donnés
print-bad-per-page = une page contient de 1 à { $most } grilles, et non { $count }
print-bad-answers-per-page = une page contient de 1 à { $most } solutions, et non { $count }
print-bad-first-number = le premier numéro ne peut pas dépasser { $most }
print-paper-too-large = le côté d’une page ne peut pas dépasser { $most } mm
print-paper-too-small = il doit rester au moins { $width } × { $height } mm à l’intérieur des marges et de la reliure
print-unprintable = « { $text } » ne peut pas être imprimé : { $cause }
print-unprintable-title = le titre de la grille { $place } ne peut pas être imprimé : { $cause }, ou omettez les titres des grilles
print-no-glyph = aucune police ne contient { $character } ({ $code }) ; ajoutez un fichier de police qui le contient
print-needs-shaping = l’écriture de { $character } ({ $code }) demande des lettres liées, superposées ou de droite à gauche, que Sudoqed ne sait pas composer dans un PDF ; enregistrez un SVG
print-font-unreadable = { $file } est endommagé, ou n’est pas une police TrueType ou OpenType (.ttf, .otf ou .ttc)
print-font-variable = { $file } est une police variable dont la graisse normale ne peut pas être incorporée ; utilisez l’un de ses fichiers statiques
print-font-colour = { $file } est une police en couleur, qui ne peut pas être incorporée ; utilisez une police en noir et blanc
print-font-restricted = la licence de { $file } interdit de l’incorporer dans un PDF
