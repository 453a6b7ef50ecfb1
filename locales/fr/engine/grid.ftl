## The grid

grid-bad-size = la taille est { $size }, mais doit aller de 1 à { $limit }
grid-bad-box = un bloc de { $tall }x{ $wide } n’a pas les { $size } cases qu’exige une grille { $size }x{ $size }
grid-bad-windows = les fenêtres demandent une taille de 4, 9, 16, 25, 36, 49 ou 64, et non { $size }
grid-regions-length = regions énumère { $length } cases, mais la grille en a { $cells }
grid-bad-region = { $cell } est dans la région { $region }, mais les régions vont de 0 à { $last }
grid-region-too-large = la région en { $cell } a { $count } cases, mais chacune doit en avoir { $size }
grid-region-too-small = celle en { $cell } en a { $count }
grid-list-length = { $list } énumère { $length } cases, mais une grille { $size }x{ $size } en a { $cells }
grid-digit-too-large = { $list } contient { $digit } en { $cell }, mais les chiffres d’une grille { $size }x{ $size } s’arrêtent à { $size }
grid-given-and-entry = { $cell } a à la fois le chiffre donné { $given } et le chiffre saisi { $entry }
grid-bad-colour = pencil a la couleur { $colour } en { $cell }, mais les couleurs s’arrêtent à { $limit }
grid-symbol-count = { $count } symboles ont été donnés pour { $size } chiffres
grid-bad-symbol = le symbole { $number } n’est ni une lettre, ni un chiffre, ni une forme
grid-symbol-twice = le symbole { $symbol } représente deux chiffres

## Cages

cage-no-cells = la cage { $number } n’a aucune case
cage-off-grid = la cage { $number } cite la case { $cell }, mais les cases vont de 0 à { $last }
cage-too-large = la cage en { $cell } a { $count } cases, mais il n’y a que { $size } chiffres différents
cage-bad-sum =
    { $count ->
        [one] la cage en { $cell } a pour somme { $sum }, mais un chiffre fait de { $least } à { $most }
       *[other] la cage en { $cell } a pour somme { $sum }, mais { $count } chiffres différents font de { $least } à { $most }
    }
cage-cell-twice = la cage { $number } cite { $cell } deux fois
cage-overlap = { $cell } est à la fois dans les cages { $first } et { $second }, mais les cages ne doivent pas se chevaucher
cage-bad-total = les cages couvrent la grille et totalisent { $total }, mais ses chiffres totalisent { $wanted }

## Constraints

constraint-unknown-type = la contrainte { $number } a le type inconnu { $name } ; les types connus sont { $known }
constraint-fault = { $name } (contrainte { $number }) { $fault }
constraint-fault-by-type = la contrainte { $number } ({ $kind }) { $fault }
fault-bad-form = demande { $choices } pour { $field }
fault-bad-field = demande { $wanted } pour { $field }
wanted-cells = une liste de cases
wanted-copy = autant de cases
wanted-number = un entier jusqu’à { $limit }
wanted-digits = une liste de chiffres de 1 à { $size }
fault-no-rule = n’a pas de règle
fault-unknown-field = a le champ inconnu { $field }
fault-missing-field = n’a pas de champ { $field }
fault-off-grid = sort de la grille : la case { $cell } est citée, mais les cases vont de 0 à { $last }
fault-no-cells = n’a aucune case
fault-cell-twice =
    { $running ->
        [yes] cite { $cell } deux fois de suite
       *[no] cite { $cell } deux fois
    }
fault-line-length = doit avoir de 2 à { $limit } cases
fault-not-edge = doit citer deux cases qui se touchent
fault-not-corner = doit citer des cases autour d’un même coin
fault-not-line = doit citer toute une ligne ou une colonne, d’un bout à l’autre
fault-not-diagonal = doit citer toute une diagonale, d’un bord de la grille à un autre
fault-takes-no-cells = vaut pour toute la grille et ne prend donc aucune case
fault-too-few-digits = demande { $count } chiffres différents, mais il n’y en a que { $size }
fault-differs-from-itself = revient sur une case dont le chiffre devrait différer de lui-même
fault-cannot-add-up = ne peut pas tomber juste avec des chiffres de 1 à { $size }
fault-too-many-cases = a trop de cas pour une si grande grille
fault-impossible = est impossible avec des chiffres de 1 à { $size }
fault-no-room = dépasse ce qu’une grille peut contenir
fault-bulb-too-long = a un cercle de plus de { $limit } cases
fault-bulb-on-large-grid = a un cercle de plusieurs cases, qui ne se lit comme un nombre qu’avec des chiffres jusqu’à 9
fault-cage-too-large = a { $count } cases, mais il n’y a que { $size } chiffres différents
fault-region-size = a { $count } cases, mais il en faut une pour chacun des { $size } chiffres
fault-small-divisor = demande un diviseur d’au moins 2
fault-nabner-too-long = a { $count } cases, mais au plus { $most } chiffres peuvent rester espacés
fault-too-many-digits = cite { $digits } chiffres pour { $cells } cases
fault-sandwich-sum = a pour somme { $sum }, impossible avec les chiffres entre 1 et { $size }
fault-x-sum = a pour somme { $sum }, que ne donne aucun début de rangée
fault-thermo-too-long = a { $count } cases, mais il n’y a que { $size } chiffres à gravir
fault-thermo-loops = revient sur l’une de ses cases : ses chiffres ne peuvent pas croître

## A setter's written rules and drawings

extras-unsettled = Les règles que connaît Sudoqed ne suffisent pas pour cette grille. Ses règles écrites ou ses dessins le peuvent peut-être.
extras-warning = Sudoqed ne connaît pas { CASE($unknown, "nor") }. Ses indices et ses vérifications ne suivent que les règles qu’il connaît.
extras-prose-and-drawings = les règles écrites et les dessins de l’auteur
extras-prose = les règles écrites de l’auteur
extras-drawings = les dessins de l’auteur
extras-too-much-text = les règles et autres textes dépassent la limite de { $limit } octets
extras-too-many-points = les dessins dépassent la limite de { $limit } points
drawing-fault = le dessin { $number } { $fault }
drawing-no-points = n’a aucun point
drawing-off-grid = se trouve loin de la grille
drawing-bad-length = a une longueur négative, ou bien plus grande que la grille
drawing-bad-colour = a une couleur qui n’est pas écrite sous la forme #rrggbb
