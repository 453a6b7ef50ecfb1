## What was recognised

format-name =
    { $format ->
        [line] une ligne
        [rows] lignes
        [grid] grille encadrée
        [pencil-marks] grille de candidats
        [csv] tableur
        [sdk] .sdk
        [sukaku] sukaku
        [hodoku] ligne HoDoKu
        [opensudoku] OpenSudoku
        [solo] identifiant Solo
        [sudokuwiki] SudokuWiki compacté
        [json] JSON
        [link] lien
        [sdm] .sdm
        [notation] notation
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
summary-variant =
    { $id ->
        [diagonal] diagonal
        [windoku] windoku
        [jigsaw] irrégulier
        [killer] killer
        [variant] variante
       *[other] { $constraint }
    }
summary-latin-square = carré latin { $grid }
summary-with-boxes = { $grid } à blocs de { $tall }x{ $wide }
summary-mixed-grids = grilles diverses
summary-mixed-forms = formats divers
summary-puzzles =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
reading-symbols = un 16x16 avec les symboles { $symbols }

## Notes

note-wide-boxes = Les blocs sont lus avec { $short } de haut et { $long } de large ; pour des blocs hauts, utilisez --box { $long }x{ $short }.
note-tall-boxes = Les blocs sont lus avec { $long } de haut et { $short } de large, car des chiffres sont en conflit dans les blocs larges habituels ; --box { $short }x{ $long } l’emporte.
note-from-zero = Les nombres commencent à 0 : chacun est donc lu avec un de plus.
note-full-stop = Une grille a un point de trop, et le dernier est lu comme un point final.
note-spare-rows = Il y a des lignes vides en trop, et les { $size } à partir de la ligne { $line } sont lues comme la grille ; si c’est faux, supprimez celles en trop.
note-empty-column =
    { $margin ->
        [yes] Une colonne vide à gauche est lue comme une marge ; si c’est faux, mettez un 0 dans les coins vides de la grille.
       *[no] Une colonne vide à gauche est lue comme la première colonne de la grille ; si c’est faux, mettez un 0 dans les coins vides de la grille.
    }
note-labels = La première ligne ressemble à une numérotation, et ses chiffres sont en conflit ; si c’en est une, il manque une ligne.
note-section = Une section après la grille est ignorée.
note-solution = Une grille pleine après une autre est prise pour sa solution, et ignorée.
note-progress = Une grille qui prolonge la précédente est lue comme son avancement.
note-jigsaw-map = Une grille de régions à côté d’une autre est lue comme son plan de régions.
note-stray-map = Une grille ressemble à un plan de régions, mais aucune grille sur sa ligne ou à côté n’y correspond.
note-hodoku-step = L’étape indiquée par une ligne HoDoKu est ignorée.
note-saved-notes = Les notes du joueur dans une partie enregistrée sont ignorées, car elles peuvent être partielles.
note-only-drawn = Ce qui est impossible à respecter est seulement dessiné, car les règles écrites l’expliquent peut-être : { $cause }.
note-unused = Ignoré : { $things }.
unused-text = { $text } (ligne { $line })
unused-part =
    { $kind ->
        [column] la colonne { $name }
        [parameter] le paramètre { $name }
       *[field] le champ { $name }
    }
unused-solutions = la solution après chaque grille
unused-grid-beside = la solution ou une autre grille à côté d’une grille
unused-not-utf-8 = des caractères qui ne sont pas en UTF-8 (enregistrez le fichier en UTF-8 pour les garder)
unused-more = d’autres éléments

## Errors in any format

read-error = ligne { $line }, colonne { $column } : { $cause }
read-this-character = ce caractère
read-this-text = ce texte
read-empty-input = il n’y a aucune grille dans l’entrée
read-no-puzzle = aucune grille n’a été trouvée : il faut une ligne de 81 cases, des lignes de chiffres ou un autre format connu
read-second-puzzle = une seconde grille commence ici, mais une seule était attendue
read-line-too-long = la ligne dépasse la limite de { $limit } Mo
read-wrapped-too-deep = des textes sont imbriqués sur plus de { $limit } niveaux
read-perhaps-not-utf-8 = { $cause } ; le texte n’est pas en UTF-8, essayez de l’enregistrer en UTF-8
read-foreign =
    c’est { $what ->
        [zip] un fichier zip ou un classeur ; enregistrez la feuille en CSV, ou collez ses cellules
        [office] un fichier Office ; enregistrez la feuille en CSV, ou collez ses cellules
        [pdf] un fichier PDF ; collez la grille sous forme de texte
        [gif] une image ; enregistrez-la en PNG pour la scanner, ou tapez la grille
        [cnf] une formule DIMACS CNF, qui ne peut pas être lue ; donnez la grille elle-même
        [solo] une partie enregistrée des jeux de Simon Tatham ; copiez plutôt son identifiant
        [ksudoku] une partie au format XML de KSudoku, qui ne peut pas être lue ; donnez la grille sur une ligne
        [lettered-killer] un killer aux cages désignées par des lettres, qui ne peut pas être lu ; donnez-le en JSON avec "cages", ou comme identifiant Solo
       *[picture] une image ; scannez-la, ou tapez la grille
    }
read-rule-in-settings = la règle { $rule } ne peut pas être lue dans du YAML ou d’autres réglages ; donnez la grille en JSON

## The reader's options

read-options-disagree = les options se contredisent : l’une donne une taille de { $size }, une autre de { $other }
read-options-size = les options donnent une taille de { $size }, mais elle doit aller de 1 à { $limit }
read-range-backwards = la plage de symboles { $first }-{ $last } est à l’envers
read-bad-symbols = les symboles doivent être au plus { $limit } lettres ou chiffres différents
read-other-size = c’est une grille { $size }x{ $size }, mais { $asked }x{ $asked } était demandé
read-other-format = le format est ici { $format }, mais { $asked } était demandé

## Lines, rows and tables

read-cell-count =
    { $count ->
        [one] il y a { $count } case, mais une grille { $size }x{ $size } en a { $cells }
       *[other] il y a { $count } cases, mais une grille { $size }x{ $size } en a { $cells }
    }
read-cell-count-between = { read-cell-count } et une { $larger }x{ $larger } en a { $larger_cells }
read-unlike-previous = la grille a { $length } cases, mais la précédente en a 81
read-rounded = un tableur a arrondi cette grille en un nombre ; exportez-la de nouveau avec la colonne en texte
read-misfit = { $cell } contient { $found }, mais les chiffres de cette grille { $size }x{ $size } sont { $digits }
read-digits-to = 1 à { $size }
read-perhaps-marks = { $cause } ; s’il s’agit de candidats, utilisez --from pencil-marks
read-other-symbols = { $cells } cases font une grille { $size }x{ $size }, mais ce ne sont pas ses symboles
read-either-alphabet = ni 0 ni G n’apparaît : les symboles peuvent être 1-9A-G ou 0-9A-F ; choisissez avec --symbols
read-lone-row =
    { $count ->
        [one] { $count } case isolée ne fait pas une grille
       *[other] { $count } cases isolées ne font pas une grille
    }
read-odd-row =
    la ligne { $line } a { $cells } { $cells ->
        [one] case
       *[other] cases
    }, { $others ->
        [one] l’autre en a
       *[other] les autres en ont
    } { $usual }
read-rows-no-grid =
    les lignes { $from } à { $to } ont { $rows } rangées de { $cells } { $cells ->
        [one] case
       *[other] cases
    }, mais { $square ->
        [yes] elles ne forment pas une grille
       *[no] une grille a autant de lignes que de colonnes
    }
read-row-length =
    la ligne { $row } a { $cells } { $cells ->
        [one] case
       *[other] cases
    }, mais la grille a { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }
read-triples = les lignes faites d’une ligne, d’une colonne et d’un chiffre ne peuvent pas être lues, car les programmes les comptent différemment
read-empty-puzzle-column = cette ligne du tableau n’a pas de grille dans la colonne des grilles
sukaku-length = un sukaku a N³ caractères, par exemple 729, mais celui-ci en a { $length }
sukaku-misplaced = dans un sukaku, la position { $place } de { $cell } contient ce chiffre ou un blanc, et non { $found }

## JSON

json-syntax = JSON incorrect : { $cause }
json-unclosed = le crochet ou l’accolade qui s’ouvre ici n’est jamais fermé
json-too-deep = l’imbrication dépasse la limite de { $limit } niveaux
json-too-large = la valeur dépasse la limite de { $limit } Mo ; mettez chaque grille sur sa propre ligne
json-list-too-long = la liste dépasse la limite de { $limit } éléments
json-no-puzzle = ce JSON ne contient aucune grille : il faut un objet avec "size" et "givens", ou une liste de lignes
json-too-many-rows = il y a { $count } lignes, mais le maximum est { $limit }
json-unread-rule = la règle { $rule } ne peut pas être lue dans ce JSON, et sans elle ce serait une autre grille
read-later-version = cette grille est en version { $version } du format, et seules celles jusqu’à { $latest } sont connues
read-pencil-length = chaque liste de pencil doit avoir { $cells } éléments, un par case
read-digit-out-of-range = { $list } contient { $digit } en { $cell }, mais les chiffres vont de 1 à { $size }

## XML and HTML

markup-no-puzzle = ce XML ou HTML ne contient aucune grille lisible : il faut des parties OpenSudoku, un tableau ou une ligne de cases
markup-too-large = la balise ou le tableau dépasse la limite de { $limit } Mo
markup-unclosed = cette balise n’est jamais fermée
markup-no-data = cette partie n’a pas de données
markup-nested-tables = une grille HTML avec un tableau par bloc ne peut pas être lue ; collez ses lignes

## Links

link-no-puzzle = le lien ne contient aucune grille lisible, et les liens ne sont jamais ouverts
link-broken = le lien est tronqué ou a été modifié ; recopiez-le en entier
link-too-long = le lien décompressé dépasse 4 millions de caractères, bien plus que toute grille
link-later-version = ce lien vient d’une version plus récente de Sudoqed
link-unknown-variant = ce lien mène à une variante dont il ne donne pas la disposition
link-shortened = ce lien court ne peut pas être lu hors ligne. Ouvrez-le dans un navigateur, et copiez la longue adresse où il mène
link-scf = les liens scf de SudokuPad ne peuvent pas être lus ; donnez la grille sous forme de texte
link-on-server = ce lien court ne fait que désigner une grille sur un serveur, et ne peut donc pas être lu hors ligne. { $advice }
link-advice-fpuzzles = Ouvrez-le dans f-puzzles, choisissez Export puis Open With Link, et copiez la longue adresse, qui contient ?load=
link-advice-sudokupad = Ouvrez { $address } et copiez le long texte qui s’y trouve, ou demandez à l’auteur un lien contenant /scl ou /fpuzzles

## f-puzzles and SudokuPad

setter-no-grid = le lien ne contient aucune grille
setter-bad-size = la grille a { $size } lignes, mais doit en avoir de 1 à { $limit }
setter-rows-and-size = la grille a { $count } lignes, ce qui ne correspond pas à sa taille
setter-not-square = la grille fait { $width } cases de large et { $height } de haut, mais doit être carrée
setter-not-a-list = le champ { $field } doit être une liste
setter-list-too-long = la liste { $name } dépasse la limite de { $limit } éléments
setter-bad-cell = la règle { $rule } contient { $found }, qui n’est pas une case comme R1C1
setter-off-grid = la règle { $rule } sort de la grille { $size }x{ $size } en { $cell }
setter-clue-looks-away = la règle { $rule } en { $cell } ne regarde pas dans la grille depuis sa marge

## Sudoqed's notation

notation-bad-shape = il faut une taille comme 9x9, puis un point-virgule
notation-bad-size = une grille est carrée, de 1x1 à { $limit }x{ $limit }
notation-bad-number = { $found } n’est pas un entier qui convienne ici
notation-bad-cell = { $found } n’est pas une case comme r1c2
notation-off-grid = { $found } est hors de la grille { $size }x{ $size }
notation-bent-run = { $found } ne suit ni une ligne, ni une colonne, ni une diagonale
notation-too-many-cells = cette liste a plus de cases que toute grille
notation-twice = { $found } est donné deux fois
notation-no-sum = une cage se termine par sa somme, comme dans cage r1c1 r1c2 sum=3
notation-bad-given = il faut un chiffre donné comme r1c2=5
notation-two-regions = { $cell } est dans deux régions
notation-no-region = { $cell } n’est dans aucune région

## Other programs' formats

hodoku-length = la grille d’une ligne HoDoKu a 81 cases, mais celle-ci en a { $count }
hodoku-bad-digit = { $found } n’est pas un chiffre
hodoku-bad-candidate = { $found } n’est pas un chiffre, une ligne et une colonne, comme dans 513
killer-length = une chaîne killer a 81 nombres, mais celle-ci en a { $count }
killer-bad-code = { $found } n’est pas une cage et une somme de chaîne killer
opensudoku-length = cette partie enregistrée a { $count } champs, qui ne font pas 81 cases
opensudoku-bad-cell = la case { $number } de cette partie enregistrée n’est pas de la forme value|notes|editable
sudokuwiki-length = une chaîne { $mark } a 165 caractères, mais celle-ci en a { $length }
sudokuwiki-variant = { $mark } désigne une variante de SudokuWiki qui ne peut pas être lue
sudokuwiki-bad-cell = { $found } en { $cell } n’est pas une case du format compacté de SudokuWiki
solo-seed = c’est une graine aléatoire, que seul Solo sait développer ; copiez plutôt l’identifiant de partie, qui contient un deux-points
solo-parts = l’identifiant a { $count } parties séparées par des virgules, mais son type en demande { $expected }
solo-regions = les bords forment { $count } régions, mais il en faut { $size }
solo-borders =
    { $too_many ->
        [yes] cette partie a trop de bords pour une grille { $size }x{ $size }
       *[no] cette partie a trop peu de bords pour une grille { $size }x{ $size }
    }
solo-two-sums = la cage en { $cell } a deux sommes
solo-no-sum = la cage en { $cell } n’a pas de somme
solo-bad-number = ce nombre doit aller de 1 à { $most }
solo-too-long = l’identifiant va au-delà des { $cells } cases d’une grille { $size }x{ $size }
solo-too-short = l’identifiant a { $count } cases, mais une grille { $size }x{ $size } en a { $cells }
solo-stray = { $found } n’a aucun sens dans un identifiant de partie
