## The list of lessons

learn-intro = Chaque leçon montre une famille de techniques sur une vraie grille, puis vous laisse les trouver vous-même.
learn-drills-done =
    { $count ->
        [one] { $count } exercice réussi
       *[other] { $count } exercices réussis
    }
learn-read = Lue
learn-next = À suivre
learn-done = Faite
learn-variant = Variante
learn-all = Toutes les leçons
learn-next-lesson = Leçon suivante
first-lesson = Les règles
    .gist = Votre premier sudoku, en une minute
    .row = Chaque ligne contient une fois chaque chiffre : ici 1, 2, 3 et 4. Lequel manque dans la ligne jaune ?
    .column = Chaque colonne contient aussi une fois chaque chiffre. Lequel manque dans la colonne jaune ?
    .box = Chaque bloc, entouré de traits épais, aussi. Lequel manque dans le bloc jaune ?
    .rest = Ce sont là toutes les règles. Touchez chaque case vide et remplissez-la de la même façon. Il ne faut jamais deviner.
    .end = Vous avez résolu un sudoku. Une grille 9×9 se fait de même, avec les chiffres de 1 à 9.
    .wrong = Ce chiffre ne convient pas. Regardez sa ligne, sa colonne et son bloc, puis essayez-en un autre.

## A lesson and its drills

study-lesson = Leçon
study-rule = Règle
study-technique = Technique
study-spotting = Pour le repérer
study-another = Autre exemple
study-practise = S’entraîner
study-next-drill = Exercice suivant
study-find = À trouver : { $technique }
study-easier-steps = Des étapes plus simples existent aussi ; ignorez-les.
study-select-first = Touchez d’abord les cases, ou sélectionnez-les avec Espace.
study-show = Montrer
study-check = Vérifier
study-nudge = Indice
study-finding = Recherche d’une grille
study-rare = La technique « { $technique } » est rare, et aucune grille ne l’a demandée. Réessayez.
study-parts = À suivre en { $count } parties
study-part = { $number } sur { $count }. { $caption }
judge-right = Exact.
judge-many-cells = { $count } de vos cases
judge-no-effect = « { $technique } » n’a aucun effet sur { $cells }.
judge-extra-cells = Le motif y est, mais il n’utilise pas { $cells }.
judge-other-technique = Ces cases donnent bien une étape, mais c’est « { $other } », pas « { $technique } ».
judge-no-pattern = Ce n’est pas le motif « { $technique } », ou il n’élimine rien.
judge-near =
    Presque : le motif le plus proche demande { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } de plus.
judge-near-with-extra =
    Presque : le motif le plus proche demande { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } de plus, et n’utilise pas { $cells }.

## Families of techniques

lesson-singles = Singletons
    .gist = Une seule place pour un chiffre, ou un seul chiffre pour une case
    .why = Chaque ligne, colonne et bloc (une zone) contient une fois chaque chiffre. S’il ne reste à un chiffre qu’une place dans une zone, il va là ; s’il ne reste à une case qu’un chiffre, elle le prend. Les petits chiffres sont les candidats : ceux qu’une case peut encore recevoir.
    .how = Prenez un chiffre déjà très présent, et suivez ses lignes et ses colonnes jusqu’à un bloc où il manque. Quand cela ne donne plus rien, essayez les cases dont la ligne, la colonne et le bloc sont les plus remplis.
    .task = Marquez une case que cette technique résout.
lesson-intersections = Intersections
    .gist = Un chiffre confiné là où deux zones se croisent
    .why = Si toutes les places d’un chiffre dans une zone sont aussi dans une seconde zone, le chiffre est dans leur intersection. On ne sait peut-être pas encore dans quelle case, mais le reste de la seconde zone ne peut pas l’avoir.
    .how = Prenez un chiffre et un bloc à la fois. Ses deux ou trois places sont-elles alignées ? Faites ensuite de même pour chaque ligne et colonne : ses places tiennent-elles dans un seul bloc ?
    .task = Marquez les cases de l’intersection où le chiffre peut aller.
lesson-subsets = Sous-ensembles
    .gist = Autant de cases que de chiffres
    .why = Deux cases d’une zone qui n’ont à elles deux que deux chiffres les utilisent tous les deux, et les autres cases de la zone les perdent : c’est une paire nue. Deux chiffres qui ne vont que dans les deux mêmes cases les remplissent, et ces cases perdent tout le reste : c’est une paire cachée. Il en va de même à trois et à quatre.
    .how = Pour les ensembles nus, comparez les cases qui ont peu de candidats. Aucune n’a besoin de tous les chiffres : 12, 23 et 13 forment un triplet. Pour les ensembles cachés, regardez les chiffres qui ont peu de places dans la zone.
    .task = Marquez les cases de l’ensemble.
lesson-fish = Poissons
    .gist = Un chiffre de quelques lignes, confiné dans autant de colonnes
    .why = Deux lignes ont chacune besoin d’un chiffre, et ne l’admettent que dans les deux mêmes colonnes. Dans tous les cas, elles fournissent ce chiffre aux deux colonnes, où aucune autre case ne peut l’avoir. Cela vaut aussi pour trois ou quatre lignes, et en échangeant lignes et colonnes. Un candidat en trop, une nageoire, limite l’effet aux cases qui le voient aussi.
    .how = Ne regardez qu’un chiffre. Relevez les lignes où il a deux ou trois places, et comparez leurs colonnes. Essayez ensuite dans l’autre sens.
    .task = Marquez toutes les places du chiffre dans les rangées qui le confinent, nageoires comprises.
lesson-one-digit = Motifs à un chiffre
    .gist = Gratte-ciel, cerfs-volants et coloriage
    .why = Quand un chiffre n’a que deux places dans une zone, il occupe l’une d’elles : c’est un lien fort. Prenez deux de ces liens, avec un bout de chacun dans une même zone. Ces deux bouts ne peuvent pas avoir tous deux le chiffre, donc l’un des bouts opposés l’a, et toute case qui voit les deux bouts opposés le perd.
    .how = Pour un chiffre, trouvez chaque zone où il a exactement deux places. Cherchez deux de ces paires qui se touchent, puis ce que voient leurs deux bouts libres.
    .task = Marquez les cases aux bouts de chaque lien.
lesson-wings = Wings
    .gist = Quelques cases, dont l’une doit contenir un certain chiffre
    .why = Une case pivot vaut x ou y. Une case qu’elle voit vaut x ou z, une autre y ou z. Quel que soit le pivot, l’une des deux devient z, donc toute case qui voit les deux perd z. Les autres wings changent de pivot, et concluent de même.
    .how = Partez des cases à deux candidats. Essayez chacune comme pivot, et cherchez parmi les cases qu’elle voit deux cases qui partagent un troisième chiffre.
    .task = Marquez les cases du wing : ses pointes, et ce qui les relie.
lesson-uniqueness = Unicité
    .gist = Des motifs qui donneraient une seconde solution
    .why = Si quatre cases sur deux lignes, deux colonnes et deux blocs ne contenaient que les deux mêmes chiffres, on pourrait les échanger, et la grille aurait deux solutions. Une vraie grille n’en a qu’une, donc un autre candidat de ces cases est vrai.
    .how = Trouvez deux cases d’une rangée avec les deux mêmes candidats, puis regardez les deux qui fermeraient le rectangle. Quels candidats ont-elles en plus ? N’utilisez jamais cela sur une grille qui pourrait avoir plusieurs solutions.
    .task = Marquez les cases dont les chiffres pourraient sinon s’échanger, et les autres qu’utilise le raisonnement.
lesson-chains = Chaînes
    .gist = Liens forts et faibles en alternance
    .why = Un lien fort (flèche pleine) dit : si ceci est faux, cela est vrai. Un lien faible (en pointillé) dit : si ceci est vrai, cela est faux. Suivez-les en alternance, d’un lien fort à un lien fort : l’un des deux bouts de la chaîne est alors vrai. Tout ce qui contredit les deux bouts est éliminé.
    .how = Les cases à deux candidats, et les chiffres à deux places dans une zone, donnent des liens forts. Supposez un bout faux et suivez les conséquences, en guettant un chiffre qui devient vrai en vue du point de départ.
    .task = Marquez chaque case par où passe la chaîne.
lesson-almost-locked-sets = Ensembles presque fermés
    .gist = Des cases avec un chiffre de trop
    .why = Des cases d’une zone qui ont un candidat de plus que de cases sont presque fermées : ôtez un chiffre, et tous les autres doivent y figurer. Si deux de ces ensembles partagent un chiffre qu’un seul peut avoir, l’autre est fermé. Un second chiffre commun est alors dans l’un ou dans l’autre, et les cases qui voient toutes ses places le perdent.
    .how = Une case à deux candidats est le plus petit de ces ensembles. Partez de l’une d’elles, et cherchez dans les zones voisines deux ou trois cases qui ont ses deux chiffres.
    .task = Marquez les cases de chaque ensemble.
lesson-sums = Sommes du killer
    .gist = Combinaisons et règle des 45
    .why = Les chiffres d’une cage sont différents et font sa somme, donc seules certaines combinaisons conviennent : 4 en deux cases, c’est 1 et 3. Chaque zone d’une 9×9 fait 45 : des cages qui remplissent presque une zone révèlent le total des cases qui restent dedans ou qui en dépassent.
    .how = Commencez par les sommes très petites et très grandes ; sélectionnez une cage pour voir ses combinaisons. Additionnez ensuite les cages de chaque ligne, colonne et bloc.
    .task = Marquez une case qui est ainsi résolue, ou qui perd un candidat.
lesson-constraints = Règles des variantes
    .gist = Thermomètres, flèches et autres
    .why = Une règle de variante ne permet que certaines façons de remplir ses cases. Un candidat qui n’est dans aucune est éliminé, et un chiffre qui est dans toutes doit s’y trouver.
    .how = Commencez par ce qu’une règle interdit sur une grille vide, comme un petit chiffre au bout d’un long thermomètre. Revenez ensuite à une règle dès qu’une de ses cases change.
    .task = Marquez une case qui est ainsi résolue, ou qui perd un candidat.
lesson-exotic = Motifs exotiques
    .gist = Boucles SK, exocets et tridagons, pour les grilles les plus dures
    .why = Seize cases forment un anneau à travers quatre blocs, deux par deux dans une ligne, un bloc, une colonne, puis un bloc. Chacune de ces huit zones ne peut leur donner que deux chiffres, une fois chacun : seize chiffres pour seize cases. Tous servent donc, et le reste de chaque zone perd ses deux chiffres.
    .how = Cherchez quatre chiffres donnés aux coins d’un rectangle, dans quatre blocs, chacun avec des cases vides à côté dans sa ligne et sa colonne. Voyez ensuite si chaque paire de cases partage deux chiffres avec la suivante, tout autour.
    .task = Marquez les cases de l’anneau.
lesson-last-resorts = Chaînes et réseaux forcés
    .gist = Suivre une hypothèse jusqu’au bout
    .why = Supposez un candidat vrai, et suivez les conséquences. Si une case reste sans chiffre, ou un chiffre sans place, il était faux. Ou bien essayez tour à tour chaque candidat d’une case : ce qui découle de tous est certain.
    .how = Gardez-les pour quand rien d’autre ne marche. Partez de là où il y a peu de choix et beaucoup de liens forts, et notez les conséquences au fur et à mesure.
    .task = Marquez une case qui est ainsi résolue, ou qui perd un candidat.

## Where a technique differs from its family's lesson

own-common-peer =
    .task = Marquez toutes les places du chiffre dans sa zone.
own-law-of-leftovers =
    .task = Marquez une case restante qui perd un candidat.
own-bug =
    .task = Marquez une case qui est ainsi résolue, ou qui perd un candidat.
own-fireworks =
    .why = Une ligne et une colonne se croisent dans un bloc, et chacune n’a qu’une place pour un chiffre hors de ce bloc. Le bloc ne peut servir les deux que dans la case du croisement. Le chiffre est donc là, ou dans l’une des deux cases extérieures. Si cela vaut pour trois chiffres et les trois mêmes cases, ils les remplissent, comme un triplet caché coudé.
    .how = Trouvez un bloc peu rempli, dont la ligne et la colonne sont presque pleines à l’extérieur. Relevez les chiffres qui ne sortent du bloc que par une case de la ligne, et comparez-les à ceux qui n’en sortent que par une case de la colonne.
    .task = Marquez la case du croisement et les cases extérieures.
own-junior-exocet =
    .why = Deux cases de base partagent une ligne et un bloc, et ont à elles deux trois ou quatre chiffres. Prenez trois colonnes : celle qui passe par le reste de cette ligne dans le bloc, et une par chacune de deux cibles dans les autres blocs de la bande. Chaque colonne a besoin de chaque chiffre. Si, hors de la bande, un chiffre de base n’y tient que sur deux lignes, la troisième colonne doit l’avoir dans la bande, où la base ne lui laisse qu’une cible. Les cibles répètent donc les deux chiffres de la base. Lignes et colonnes peuvent s’échanger.
    .how = Partez de deux cases d’une même rangée et d’un même bloc, avec trois ou quatre chiffres seulement. Dans chaque autre bloc de leur bande, trouvez une case hors de cette rangée dont la voisine dans la troisième rangée n’a aucun de ces chiffres. Comptez ensuite les lignes de chaque chiffre dans les trois colonnes.
    .task = Marquez les deux cases de base et les deux cibles.
own-msls =
    .why = Prenez les cases où des lignes croisent des colonnes. Un chiffre en remplit au plus une par ligne, et une par colonne. Comptez chaque chiffre par ses lignes ou par ses colonnes, selon ce qui donne le moins. Si le total est exactement le nombre de cases, toutes ces possibilités servent, et le reste de chaque rangée perd les chiffres qu’on y a comptés.
    .how = Partagez les chiffres en deux groupes. Cherchez quatre ou cinq lignes dont les chiffres donnés viennent d’un groupe, et autant de colonnes dont les chiffres viennent de l’autre, qui se croisent sur des cases vides. Puis comptez.
    .task = Marquez les cases de l’ensemble.
own-tridagon =
    .why = Quatre blocs forment un rectangle, et chacun a trois cases sur une diagonale, qui peut se replier. Si un bloc penche dans l’autre sens que les autres, trois chiffres ne peuvent pas remplir les douze cases : leur ordre reviendrait inversé. L’une des cases contient donc un autre chiffre, un gardien. S’il n’y a qu’un gardien, il est vrai.
    .how = Cherchez trois chiffres presque absents des chiffres donnés, et de nombreuses cases qui n’ont que ces trois-là. Vérifiez que quatre blocs ont chacun de telles cases sur trois lignes et trois colonnes différentes, et regardez leur pente.
    .task = Marquez les douze cases.
own-3d-medusa =
    .why = Dans une case à deux candidats, ou pour un chiffre à deux places dans une zone, un seul des deux est vrai. Donnez-leur des couleurs opposées, et continuez depuis chacun, de chiffre en chiffre comme de case en case. Une couleur est alors vraie partout. Celle qui se contredit, ou qui ne laisserait rien à une case ou à une zone, est la fausse. Et ce que les deux couleurs excluent est éliminé.
    .how = Commencez là où les cases à deux candidats sont les plus nombreuses, et coloriez aussi loin que vont les liens forts. Cherchez d’abord une couleur en double dans une case ou une zone, puis les candidats sans couleur qui contredisent les deux.
    .task = Marquez une case qui y perd un candidat.

## Families of variant rules

variant-lesson-task = Marquez une case que la règle résout, ou à qui elle ôte un candidat.
variant-lesson-lines = Lignes tracées
    .gist = Thermomètres, flèches, murmures et autres
    .why = Une ligne tracée lie ses cases par l’ordre, la somme ou la différence. Sa seule longueur exclut souvent des chiffres : le réservoir d’un long thermomètre est petit, et le cercle d’une longue flèche est grand.
    .how = Calculez le minimum et le maximum de chaque case. Les cases du tracé qui partagent une ligne, une colonne ou un bloc sont différentes, ce qui les restreint encore. Revenez-y dès que l’une change.
variant-lesson-marks = Points et signes
    .gist = Points kropki, X et V, inégalités et quadruples
    .why = Un signe entre deux cases ne permet que quelques paires de chiffres. Un candidat sans partenaire dans l’autre case est éliminé. Un chiffre présent dans toutes les paires restantes est dans l’une des deux cases, et celles qui voient les deux le perdent.
    .how = Dressez une fois la liste des paires : un V, c’est 1 et 4, ou 2 et 3. Commencez là où plusieurs signes touchent une case, car elle doit convenir à tous.
variant-lesson-cells = Cases marquées
    .gist = Pair et impair, forteresses, clones et régions supplémentaires
    .why = Une teinte ou une forme limite le contenu de ses cases, ou les lie à d’autres. Une région supplémentaire est une zone de plus, où toutes les techniques s’appliquent. Ce que perd un clone, son jumeau le perd aussi.
    .how = Notez d’abord les candidats des cases marquées. Puis comptez : une ligne qui a autant de cases impaires que de chiffres impairs n’a que des chiffres pairs ailleurs.
variant-lesson-outside = Nombres en marge
    .gist = Sandwichs, sommes X, gratte-ciel et petits killers
    .why = Un nombre en marge porte sur toute une ligne, colonne ou diagonale. Peu de remplissages lui conviennent, et un candidat qui n’est dans aucun est éliminé.
    .how = Commencez par les nombres très petits et très grands, qui laissent le moins de possibilités. Pour un sandwich, demandez-vous d’abord où peuvent aller le plus petit et le plus grand chiffre.
variant-lesson-everywhere = Règles de toute la grille
    .gist = Anti-cavalier, non consécutif et points absents
    .why = Ces règles ne sont pas dessinées, et valent partout. Chaque chiffre placé exclut alors plus que ne le font sa ligne, sa colonne et son bloc.
    .how = Après chaque chiffre, vérifiez les cases que la règle atteint depuis lui. Un chiffre qui n’a plus que deux places exclut tout ce qu’excluraient les deux.
