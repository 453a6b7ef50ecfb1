## Chains

chain-suppose =
    { COUNT($cells) ->
        [one] Supposons que { $cells } ne vaille pas { $digit }.
       *[other] Supposons que { $cells } ne vaillent pas { $digit }.
    }
chain-rules-out = Cela exclut le { $digit } en { $cells }, donc { $forced }.
chain-forces-house = le { $digit } { CASE($house, "de") } va forcément en { $cells }
chain-forces-set = { $set } contient tous ses autres chiffres, avec le { $digit } en { $cells }
chain-forces-cell = cette case vaut { $digit }
chain-in-short = Alors, de proche en proche, { $forced }.
chain-house-has = { $house } a son { $digit } en { $cells }
chain-loop = Cela exclut de nouveau le point de départ : la chaîne est une boucle. Si au contraire { $start }, elle tourne dans l’autre sens. Dans les deux cas, { $kept }. Donc { $outcome }.
name-of-loop = { $name }, en boucle
chain-contradiction = Cela contredit l’hypothèse, donc { $outcome }.
chain-either-end = Donc soit { $first }, soit { $last }. Dans les deux cas, { $outcome }.
chain-one-end = Il y a donc au moins un { $digit } parmi { $cells }.
turbot-places = Dans { $house }, le { $digit } ne peut aller qu’en { $cells } ; dans { $other_house }, qu’en { $other_cells }.
turbot-shared = { $cells } partagent { $zone } : au plus l’une d’elles vaut donc { $digit }.
w-wing = { $first } et { $last } ne peuvent valoir que { $digits }. Si toutes deux valaient { $digit }, elles excluraient { $from } et { $to }, les seules places du { $digit } dans { $house }.
remote-pair = { $cells } ne peuvent valoir que { $digits }, et chacune voit la suivante : les deux chiffres y alternent donc.
remote-pair-ends = Les extrémités, { $first } et { $last }, se partagent donc { $digits }.

## Wings and death blossoms

petal-cell = Si { $stem } vaut { $digit }, { $cell } ne le peut pas, donc { $cell } vaut { $common }.
petal-set = Si { $stem } vaut { $digit }, { $set } perd le { $digit }, donc { $cells } vaut { $common }.

## Colouring

colours = Quand une zone n’a que deux places pour le { $digit }, une seule est la bonne. Donnez-leur des couleurs opposées : couleur A pour { $first } ; couleur B pour { $second }. Une couleur vaut { $digit } partout, l’autre nulle part.
colours-second-network = Il en va de même d’un second réseau : couleur C pour { $first } ; couleur D pour { $second }.
colours-wrap = Or { $cells } ont toutes deux la couleur { $colour } et se voient ; cette couleur est donc fausse : { $outcome }.
colours-bridge = { $one } voit { $other } : les couleurs { $first } et { $second } ne peuvent pas être vraies ensemble, donc la couleur { $first_opposite } ou la couleur { $second_opposite } l’est.
colours-overrun = Des cases de couleur { $colour } voient à la fois la couleur C et la couleur D ; cette couleur est donc fausse : { $outcome }.
medusa = Quand une case n’a que deux chiffres, ou un chiffre que deux places dans une zone, un seul choix est le bon : donnez-leur des couleurs opposées. Couleur A : { $first }. Couleur B : { $second }. Une couleur est vraie partout, l’autre fausse.
medusa-members = { $digit } en { $cells }
medusa-both = Ce que les deux couleurs excluent est faux.
medusa-clash = Or la couleur { $colour } mettrait { $members } : c’est donc elle qui est fausse.
medusa-empties-house = Or la couleur { $colour } ne laisserait aucune place au { $digit } dans { $house } : c’est donc elle qui est fausse.
medusa-empties-cell = Or la couleur { $colour } ne laisserait aucun chiffre pour { $cell } : c’est donc elle qui est fausse.

## Forcing chains and nets

name-from-cell = { $name } (case)
name-from-house = { $name } (zone)
net-suppose = Hypothèse : { $assumed }.
net-nudge = Voyez ce qui se passe si { $assumed }.
net-impossible = C’est impossible, donc { $outcome }.
net-now = À présent, { $outcome }.
net-since = Comme { $causes }, { $outcome }.
net-hidden-single = le { $digit } { CASE($house, "de") } est en { $cell }
net-no-place = { $house } n’a plus de place pour le { $digit }
net-no-digit = { $cell } n’a plus aucun chiffre
net-house-loses =
    { COUNT($cells) ->
        [one] { $house } perd { $cells } comme place pour le { $digit }, ce qui ne laisse que { $left }
       *[other] { $house } perd { $cells } comme places pour le { $digit }, ce qui ne laisse que { $left }
    }
net-house-loses-all =
    { COUNT($cells) ->
        [one] { $house } perd { $cells } comme place pour le { $digit }, ce qui n’en laisse aucune
       *[other] { $house } perd { $cells } comme places pour le { $digit }, ce qui n’en laisse aucune
    }
net-cell-loses = { $cell } perd { $digits }, ce qui ne laisse que le { $left }
net-cell-loses-all = { $cell } perd { $digits }, ce qui ne laisse aucun chiffre
net-pattern = { $pattern }, donc { $outcome }
net-confined =
    { COUNT($base) ->
        [one] le { $digit } { CASE($base, "de") } est forcément dans { $cover }
       *[other] les { $digit } { CASE($base, "de") } sont forcément dans { $cover }
    }
net-naked-pair = { $cells } forment une paire nue de { $digits }
net-hidden-pair = { $cells } forment une paire cachée de { $digits }
net-rule-broken = on ne peut plus respecter { $rule }
net-rule-means = d’après { $rule }, { $outcome }
net-balance = { $equation } (tiré du total { CASE($houses, "de") })
net-inner = { $outcome } (sinon, { $end })
net-inner-trial = Sous cette hypothèse, essayez le { $digit } en { $cell }.
net-inner-fails = Cet essai échoue. Donc tant que { $assumed }, { $outcome }.

## Junior Exocet

exocet =
    { $stack ->
        [yes] Les cases de base, { $base }, contiennent deux chiffres parmi { $digits }. Dans leur pile, { $lines } n’ont plus pour ces deux chiffres que les cibles, { $targets }.
       *[no] Les cases de base, { $base }, contiennent deux chiffres parmi { $digits }. Dans leur bande, { $lines } n’ont plus pour ces deux chiffres que les cibles, { $targets }.
    }
exocet-outside =
    { $stack ->
        [yes] Hors de la pile, { $places }.
       *[no] Hors de la bande, { $places }.
    }
exocet-only-in = le { $digit } ne peut aller dans { $lines } que dans { $covers }
exocet-nowhere = le { $digit } n’a aucune place dans { $lines }
exocet-all-lines = ces trois rangées
exocet-targets = Chaque chiffre manque donc à l’une de ces rangées, à moins qu’une cible ne le prenne. Les deux chiffres de la base doivent par conséquent remplir les cibles.
exocet-pairs = Une paire ne convient que si une cible comble le manque de chaque chiffre, et si ce chiffre garde une place dans le bloc de l’autre cible.

## Fireworks

firework = Hors { CASE($block, "de") }, { $row } n’a { $digits } qu’en { $along }, et { $column } qu’en { $down }. Le bloc ne peut servir les deux rangées qu’en { $centre } : chacun de ces chiffres est donc en { $centre }, { $along } ou { $down }.
firework-fills = Ces { count-in-words } chiffres remplissent ces { count-in-words } cases.
firework-in-box = Aucun n’occupe les deux cases extérieures : le bloc a donc chacun d’eux sur l’une des deux rangées.
firework-triple = Feu d’artifice triple
firework-quadruple = Feu d’artifice quadruple

## SK loops and multi-sector locked sets

sk-loop = Autour de { $corners }, prenez les cases vides qui partagent un bloc et une rangée avec l’une d’elles.
msls = Prenez les { $count } cases où { $rows } croisent { $columns }.
msls-with-gap = Prenez les { $count } cases où { $rows } croisent { $columns }, sans compter { $gap }.
sectors-house = Dans { $house }, elles ne peuvent utiliser { $digits } qu’une fois.
sectors-shares = Elles ne peuvent utiliser, une fois chacun, que { $shares }.
sectors-share = { $digits } dans { $house }
sectors-count = Cela fait juste { count-in-words } chiffres pour { count-in-words } cases : tous sont utilisés, et aucune autre case de ces zones ne peut les prendre.

## Tridagon

tridagon = Supposons que ces cases ne contiennent que { $digits } : { $cells }.
tridagon-order = Dans chaque bloc, les trois chiffres suivent l’un de deux ordres cycliques. Deux blocs côte à côte ont le même de haut en bas, et deux blocs superposés de gauche à droite.
tridagon-twist = Or les cases { CASE($house, "de") } penchent dans l’autre sens : l’ordre revient donc inversé.
tridagon-escape = Seule issue : { $escapes }.
