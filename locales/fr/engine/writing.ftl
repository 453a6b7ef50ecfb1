## Errors

write-wrong-size = le format { $format } accepte { $sizes }, or celle-ci fait { $size }x{ $size }
write-sizes-nine = seulement les grilles 9x9
write-sizes-to-nine = les grilles jusqu’à 9x9
write-sizes-three-to-sixteen = les grilles de 3x3 à 16x16
write-sizes-with-symbols = les grilles jusqu’à 35x35, faute de symboles
write-solo-size = Solo n’ouvre que les grilles de 2x2 à 31x31
write-solo-killer-size = Solo n’ouvre les killers que jusqu’à 9x9
write-solo-diagonals = Solo n’a de diagonales qu’à partir de 4x4
write-solo-cages = un identifiant de partie Solo demande des cages qui couvrent la grille, chacune d’un seul tenant
write-solo-lone-cage = Solo n’a pas de cage d’une case, et ici l’une d’elles ne peut pas rejoindre une cage voisine comme chiffre donné
write-solo-regions = un identifiant de partie Solo demande des régions d’un seul tenant
write-cover-too-large = avec { $rule }, la grille a trop de combinaisons pour les énumérer comme options
write-no-minimal-form = seuls les chiffres donnés d’un 9x9 classique, sans autre règle, chiffre saisi ni candidat, ont une forme minimale

## Losses

loss = Le format { $format } omet { $what }.
loss-part =
    { $part ->
        [diagonals] les diagonales : c’est donc une autre grille
        [windows] les fenêtres : c’est donc une autre grille
        [regions] les régions : c’est donc une autre grille
        [cages] les cages : c’est donc une autre grille
        [lone-cages] les cages d’une case : chacune devient un chiffre donné de la cage voisine, et la solution reste la même
        [constraints] les contraintes : c’est donc une autre grille
        [extras] les règles écrites et les dessins : c’est peut-être une autre grille
        [author] l’auteur
        [entries] les chiffres saisis
        [candidates] les candidats
        [notes] les notes et les couleurs du joueur
        [ruled-out-candidates] les candidats qu’un chiffre exclut
        [empty-candidates] le fait qu’une case n’a aucun candidat
        [entry-or-clue] la différence entre chiffres saisis et donnés
        [candidate-or-clue] la différence entre un candidat seul et un chiffre donné
        [title] le titre
        [title-spacing] les sauts de ligne et les espaces du titre
       *[symbols] les symboles
    }
loss-box-shape = la forme des blocs ; relisez-le avec --box { $tall }x{ $wide }
loss-symbol-order = l’ordre des symboles ; relisez-le avec --symbols { $symbols }
loss-small-size = la taille d’une si petite grille ; relisez-le avec --size { $size } --from { $format }
loss-later-puzzles = Les autres programmes ne lisent que la première grille d’un fichier .sdk.
loss-of-link = Le format { $format } { $loss }.
loss-link-unread = omet ce qui n’a pas été lu : { $name }
loss-link-symbols = omet les symboles
loss-link-signs = n’a pas de signe d’inégalité : chacun devient un thermomètre de deux cases, ce qui revient au même
loss-link-windows = n’a pas de fenêtres : chacune devient une région supplémentaire, ce qui revient au même
loss-link-empty-candidates = omet le fait qu’une case n’a aucun candidat
loss-link-colours = garde les notes du joueur, mais omet les couleurs
loss-link-in-words = n’a pas de clé exacte pour la règle « { $rule } », qui n’est donc dite qu’en mots
loss-link-moved-drawings = déplace certains dessins vers la case, le bord ou le coin le plus proche
loss-link-plain-drawings = trace les flèches et les contours pleins de l’auteur comme de simples lignes, et les régions inhabituelles comme des cages
