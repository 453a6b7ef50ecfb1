## Lines

kind-thermo = Thermomètre
    .rule = Les chiffres croissent le long d’un thermomètre, à partir de son bulbe.
    .mention = { le } thermomètre en { $first }
    .statement = Les chiffres croissent le long du thermomètre, de { $first } à { $last }.
    .opening = { $one } est en position { $place } sur un thermomètre de { count-in-words } cases, et se situe donc entre { $least } et { $most }.
kind-slow-thermo = Thermomètre lent
    .rule = Les chiffres croissent ou restent égaux le long d’un thermomètre lent, à partir de son bulbe.
    .mention = { le } thermomètre lent en { $first }
    .statement = Les chiffres ne baissent jamais le long du thermomètre lent, de { $first } à { $last }.
kind-arrow = Flèche
    .rule = La somme des chiffres le long d’une flèche est le nombre de son cercle.
    .mention = { la } flèche en { $first }
    .statement = La flèche qui passe par { $cells } a pour somme le nombre en { $bulb }.
    .bulb = Cases du cercle
kind-double-arrow = Double flèche
    .rule = Les chiffres le long d’une double flèche ont la même somme que les deux de ses cercles.
    .mention = { la } double flèche en { $first }
    .statement = Les chiffres le long de la double flèche ont la même somme que ses extrémités, { $first } et { $last }.
kind-whisper = Ligne de murmure
    .rule = Deux voisins sur une ligne de murmure diffèrent d’au moins { $value }.
    .mention = { la } ligne de murmure en { $first }
    .statement = Sur la ligne de murmure de { $first } à { $last }, deux voisins diffèrent d’au moins { $value }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } ne peut pas figurer sur une ligne de murmure, faute d’un voisin éloigné d’au moins { $value }.
           *[other] { $lost } ne peuvent pas figurer sur une ligne de murmure, faute d’un voisin éloigné d’au moins { $value }.
        }
    .value = Écart minimal
kind-renban = Renban
    .rule = Une ligne renban contient une suite de chiffres consécutifs, dans n’importe quel ordre.
    .mention = { la } ligne renban en { $first }
    .statement = La ligne renban de { $first } à { $last } contient une suite de chiffres consécutifs.
kind-nabner = Nabner
    .rule = Sur une ligne nabner, deux chiffres ne sont jamais égaux ni consécutifs.
    .mention = { la } ligne nabner en { $first }
    .statement = Sur la ligne nabner de { $first } à { $last }, deux chiffres ne sont jamais égaux ni consécutifs.
kind-region-sum = Somme par région
    .rule = Les bords des blocs ou des régions coupent une ligne de somme par région en tronçons de même somme.
    .mention = { la } ligne de somme par région en { $first }
    .statement = La ligne de somme par région de { $first } à { $last } a la même somme à chaque passage dans une région.
kind-palindrome = Palindrome
    .rule = Une ligne palindrome se lit de la même façon dans les deux sens.
    .mention = { le } palindrome en { $first }
    .statement = Le palindrome de { $first } à { $last } se lit de la même façon dans les deux sens.
    .part-mention = { la } paire de palindrome { $one }–{ $other }
    .part-statement = { $one } et { $other } se font face sur un palindrome, et contiennent donc le même chiffre.
kind-zipper = Fermeture éclair
    .rule = Les chiffres à égale distance du milieu d’une fermeture éclair ont une même somme, qui est le chiffre du milieu s’il y en a un.
    .mention = { la } fermeture éclair en { $first }
    .statement = Sur la fermeture éclair de { $first } à { $last }, les paires symétriques ont une même somme, comme l’éventuel chiffre du milieu.
kind-between = Ligne d’encadrement
    .rule = Les chiffres le long d’une ligne d’encadrement sont strictement compris entre ceux de ses deux cercles.
    .mention = { la } ligne d’encadrement en { $first }
    .statement = Les chiffres le long de la ligne d’encadrement sont strictement compris entre ses extrémités, { $first } et { $last }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } ne peut pas figurer le long d’une ligne d’encadrement, qui demande une extrémité plus petite et une plus grande.
           *[other] { $lost } ne peuvent pas figurer le long d’une ligne d’encadrement, qui demande une extrémité plus petite et une plus grande.
        }
kind-lockout = Ligne d’exclusion
    .rule = Les losanges d’une ligne d’exclusion diffèrent d’au moins { $value }, et ses autres chiffres sont hors de leur intervalle.
    .mention = { la } ligne d’exclusion en { $first }
    .statement = Les extrémités de la ligne d’exclusion, { $first } et { $last }, diffèrent d’au moins { $value }, et ses autres chiffres sont hors de leur intervalle.
    .value = Écart minimal des extrémités
kind-entropic = Ligne entropique
    .rule = Trois cases qui se suivent sur une ligne entropique contiennent un chiffre du tiers bas, un du tiers moyen et un du tiers haut.
    .mention = { la } ligne entropique en { $first }
    .statement = Chiffres bas, moyens et hauts se succèdent sur la ligne entropique de { $first } à { $last }.
kind-modular = Ligne modulaire
    .rule = { $value } cases qui se suivent sur une ligne modulaire donnent des restes différents dans la division par { $value }.
    .mention = { la } ligne modulaire en { $first }
    .statement = Les restes modulo { $value } se succèdent sur la ligne modulaire de { $first } à { $last }.
    .value = Diviseur

## Marks between two cells

kind-difference = Point blanc
    .rule = Deux chiffres reliés par un point blanc diffèrent de 1, ou du nombre inscrit dans le point.
    .mention = { le } point blanc { $first }–{ $last }
    .statement = Un point blanc relie { $first } et { $last }, qui diffèrent donc de { $value }.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } ne peut pas toucher un tel point blanc, faute d’un chiffre éloigné de { $value }.
           *[other] { $lost } ne peuvent pas toucher un tel point blanc, faute d’un chiffre éloigné de { $value }.
        }
    .value = Différence
kind-ratio = Point noir
    .rule = De deux chiffres reliés par un point noir, l’un est le double de l’autre, ou le multiple qu’indique le point.
    .mention = { le } point noir { $first }–{ $last }
    .statement = Un point noir relie { $first } et { $last } : un chiffre vaut donc { $value } fois l’autre.
    .opening =
        { COUNT($lost) ->
            [one] { $lost } ne peut pas toucher un point noir, où un chiffre vaut { $value } fois l’autre.
           *[other] { $lost } ne peuvent pas toucher un point noir, où un chiffre vaut { $value } fois l’autre.
        }
    .value = Rapport
kind-xv = XV
    .rule = Deux chiffres reliés par un X font 10, par un V font 5, et par un nombre font ce nombre.
    .mention = { la } somme de { $value } sur { $first }–{ $last }
    .statement = La marque entre { $first } et { $last } indique que leur somme fait { $value }.
    .value = Somme
kind-greater-than = Inégalité
    .rule = Un signe d’inégalité entre deux cases pointe vers le plus petit chiffre.
    .mention = { le } signe { $first } > { $last }
    .statement = Le signe indique que { $first } dépasse { $last }.
kind-negative = Tous les points blancs donnés
    .rule = Deux chiffres côte à côte sans point entre eux ne diffèrent jamais de { $value }.
    .mention = { la } règle des points blancs tous donnés
    .part-mention = { elided }absence de point sur { $one }–{ $other }
    .part-statement = Aucun point ne relie { $one } et { $other }, qui ne diffèrent donc pas de { $value }.
    .value = Différence
kind-negative-ratio = Tous les points noirs donnés
    .rule = De deux chiffres côte à côte sans point entre eux, aucun ne vaut { $value } fois l’autre.
    .mention = { la } règle des points noirs tous donnés
    .part-mention = { kind-negative.part-mention }
    .part-statement = Aucun point ne relie { $one } et { $other } : aucun chiffre ne vaut donc { $value } fois l’autre.
    .value = Rapport
kind-negative-xv = Toutes les sommes données
    .rule = Deux chiffres côte à côte sans X ni V entre eux ne font jamais { $value }.
    .mention = { la } règle des sommes de { $value } toutes données
    .part-mention = { elided }absence de X ou de V sur { $one }–{ $other }
    .part-statement = Ni X ni V ne relie { $one } et { $other }, dont la somme ne fait donc pas { $value }.
    .value = Somme

## Marks in cells

kind-odd = Impair
    .rule = Une case marquée d’un disque gris contient un chiffre impair.
    .mention = { la } marque impaire en { $first }
    .statement = Un disque gris impose un chiffre impair en { $cells }.
    .part-mention = { le } disque gris en { $one }
    .part-statement = { $one } porte un disque gris : son chiffre est impair.
    .opening = Une case à disque gris est impaire.
kind-even = Pair
    .rule = Une case marquée d’un carré gris contient un chiffre pair.
    .mention = { la } marque paire en { $first }
    .statement = Un carré gris impose un chiffre pair en { $cells }.
    .part-mention = { le } carré gris en { $one }
    .part-statement = { $one } porte un carré gris : son chiffre est pair.
    .opening = Une case à carré gris est paire.
kind-minimum = Minimum
    .rule = Une case est inférieure à chaque voisine du côté où son chevron pointe vers l’intérieur.
    .mention = { le } minimum en { $first }
    .statement = Le minimum en { $cells } est inférieur à chaque case voisine.
    .part-mention = { le } minimum { $one } à côté de { $other }
    .part-statement = { $one } est un minimum, donc en dessous de { $other }.
kind-maximum = Maximum
    .rule = Une case est supérieure à chaque voisine du côté où son chevron pointe vers l’extérieur.
    .mention = { le } maximum en { $first }
    .statement = Le maximum en { $cells } est supérieur à chaque case voisine.
    .part-mention = { le } maximum { $one } à côté de { $other }
    .part-statement = { $one } est un maximum, donc au-dessus de { $other }.
kind-quadruple = Quadruple
    .rule = Les chiffres d’un cercle posé sur un coin figurent tous dans les cases qui l’entourent.
    .mention = { le } quadruple en { $first }
    .statement = Le quadruple place { $digits } parmi { $cells }.
    .digits = Chiffres
kind-clone = Clone
    .rule = Les formes grisées qui portent la même lettre ont les mêmes chiffres aux mêmes places.
    .mention = { le } clone en { $first }
    .statement = Les chiffres de { $cells } se retrouvent, dans l’ordre, en { $copy }.
    .part-mention = { la } paire de clones { $one }–{ $other }
    .part-statement = { $other } est le clone de { $one } : leur chiffre est le même.
    .copy = La copie
kind-distinct = Cage sans somme
    .rule = Aucun chiffre ne se répète dans une cage.
    .mention = { la } cage en { $first }
    .statement = Aucun chiffre ne se répète dans la cage formée de { $cells }.
kind-extra-region = Région supplémentaire
    .rule = Une région grisée contient chaque chiffre une fois.
    .mention = { la } région supplémentaire en { $first }
    .statement = La région supplémentaire formée de { $cells } contient chaque chiffre une fois.
kind-indexer = Index de colonne
    .rule = Le chiffre d’une case marquée C indique dans quelle colonne de sa ligne se trouve le numéro de sa propre colonne.
    .mention = { elided }index de colonne en { $first }
    .part-mention = { elided }index { $one }
    .part-statement = { $one } indique dans quelle colonne de sa ligne se trouve le { $column }.
kind-row-indexer = Index de ligne
    .rule = Le chiffre d’une case marquée R indique dans quelle ligne de sa colonne se trouve le numéro de sa propre ligne.
    .mention = { elided }index de ligne en { $first }
    .part-mention = { elided }index { $one }
    .part-statement = { $one } indique dans quelle ligne de sa colonne se trouve le { $row }.

## Clues outside the grid

kind-little-killer = Petit killer
    .rule = Un nombre muni d’une flèche oblique est la somme de la diagonale qu’elle indique, où les chiffres peuvent se répéter.
    .mention = { la } diagonale de { $value } depuis { $first }
    .statement = La diagonale de { $first } à { $last } a pour somme { $value }.
    .value = Somme
kind-sandwich = Sandwich
    .rule = Un simple nombre au bord d’une ligne ou d’une colonne est la somme des chiffres entre son { $lowest } et son { $highest }.
    .mention = { le } sandwich { CASE($line, "de") }
    .statement = Dans { $line }, les chiffres entre le { $lowest } et le { $highest } totalisent { $value }.
    .value = Somme
kind-x-sum = Somme X
    .rule = Un nombre cerclé au bord d’une ligne ou d’une colonne est la somme de ses X premiers chiffres, X étant le premier d’entre eux.
    .mention = { la } somme X en { $first }
    .statement = Dans { $line }, autant de chiffres que l’indique { $first }, comptés à partir de là, totalisent { $value }.
    .value = Somme
kind-skyscraper = Gratte-ciel
    .rule = Un nombre encadré au bord d’une ligne ou d’une colonne compte les chiffres plus grands que tous ceux qui les précèdent.
    .mention = { elided }indication de gratte-ciel en { $first }
    .statement = Dans { $line }, où les grands chiffres cachent les plus petits, on en voit { $value } depuis { $first }.
    .value = Gratte-ciel visibles

## Rules of the whole grid

kind-anti-knight = Anti-cavalier
    .rule = Deux cases à un saut de cavalier l’une de l’autre ont des chiffres différents.
    .mention = { la } règle anti-cavalier
    .part-mention = { le } saut de cavalier { $one }–{ $other }
    .part-statement = { $one } et { $other } sont à un saut de cavalier : leurs chiffres diffèrent.
kind-anti-king = Anti-roi
    .rule = Deux cases qui se touchent, même par un coin, ont des chiffres différents.
    .mention = { la } règle anti-roi
    .part-mention = { le } pas de roi { $one }–{ $other }
    .part-statement = { $one } et { $other } sont à un pas de roi : leurs chiffres diffèrent.
kind-non-consecutive = Non consécutif
    .rule = Deux chiffres côte à côte ne sont jamais consécutifs.
    .mention = { la } règle des non-consécutifs
    .part-mention = { la } paire non consécutive { $one }–{ $other }
    .part-statement = { $one } et { $other } sont côte à côte : leurs chiffres ne sont pas consécutifs.
kind-disjoint-groups = Groupes disjoints
    .rule = Les cases qui occupent la même place dans leur bloc ont des chiffres différents.
    .mention = { la } règle des groupes disjoints
kind-rising-diagonal = Diagonale montante
    .rule = Aucun chiffre ne se répète sur la diagonale qui va d’en bas à gauche à en haut à droite.
    .mention = { la } diagonale montante
kind-falling-diagonal = Diagonale descendante
    .rule = Aucun chiffre ne se répète sur la diagonale qui va d’en haut à gauche à en bas à droite.
    .mention = { la } diagonale descendante
