## Clauses and sentences that many techniques share

clause-is = { $cell } vaut { $digit }
clause-cannot-be =
    { COUNT($cells) ->
        [one] { $cells } ne peut pas valoir { CASE($digits, "nor") }
       *[other] { $cells } ne peuvent pas valoir { CASE($digits, "nor") }
    }
clause-must-be =
    { COUNT($cells) ->
        [one] { $cells } vaut forcément { $digit }
       *[other] { $cells } valent forcément { $digit }
    }
clause-can-only-be =
    { COUNT($cells) ->
        [one] { $cells } peut seulement valoir { $digits }
       *[other] { $cells } peuvent seulement valoir { $digits }
    }
clause-one-of = il y a un { $digit } parmi { $cells }
so = Donc { $outcome }.
then = Alors { $outcome }.
in-every-case =
    { $count ->
        [2] Dans les deux cas, { $outcome }.
       *[other] Dans tous les cas, { $outcome }.
    }
cell-cases = { $cell } vaut forcément { $digits }.
house-cases = Dans { $house }, le { $digit } va forcément en { $cells }.
only-places = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }.
targets-see =
    { COUNT($cells) ->
        [one] { $cells } voit { $seen } et ne peut donc pas valoir { CASE($digits, "nor") }.
       *[other] { $cells } voient { $seen } et ne peuvent donc pas valoir { CASE($digits, "nor") }.
    }
seen-holders =
    { $count ->
        [2] les deux
       *[other] toutes ces cases
    }
seen-both-colours = les deux couleurs
seen-both-of-those = ces deux-là

## Nudges

look-at = Regardez { $place }.
look-for = Regardez où peut aller le { $digit }.
start-from = Commencez par { $cells }.

## Words in notation

notation-rest-of = { $kind }, autres cases { $digits }
notation-removed = éliminés { $digits }
notation-loop = { $chain } - boucle
notation-msls = { $count } cases { $cells } ; { $count } liens { $links }

## Singles

full-house = { $cell } est la dernière case vide { CASE($house, "de") }, où il ne manque que le { $digit }.
hidden-single-needs = Il faut un { $digit } quelque part dans { $house }.
hidden-single-last = Sa seule case vide est { $cell }.
hidden-single-blocked =
    { COUNT($blockers) ->
        [one] Le { $digit } en { $blockers } y exclut toutes les cases vides sauf { $cell }.
       *[other] Les { $digit } en { $blockers } y excluent toutes les cases vides sauf { $cell }.
    }
hidden-single-removed = Le { $digit } a déjà été éliminé en { $removed } : il ne reste que { $cell }.
hidden-single-blocked-and-removed =
    { COUNT($blockers) ->
        [one] Le { $digit } en { $blockers } y exclut certaines cases, et le { $digit } a déjà été éliminé en { $removed }. Il ne reste que { $cell }.
       *[other] Les { $digit } en { $blockers } y excluent certaines cases, et le { $digit } a déjà été éliminé en { $removed }. Il ne reste que { $cell }.
    }
hidden-single-detours = Les chiffres doivent aussi différer sur { $zones }.
hidden-single-name = Singleton caché ({ house-kind })
naked-single = Il ne reste qu’un chiffre pour { $cell }.
naked-single-seen =
    { COUNT($zones) ->
        [one] Il ne reste qu’un chiffre pour { $cell } : { $zones } contient déjà tous les chiffres sauf le { $digit }.
       *[other] Il ne reste qu’un chiffre pour { $cell } : { $zones } contiennent déjà tous les chiffres sauf le { $digit }.
    }
naked-single-removed =
    { COUNT($removed) ->
        [one] Il ne reste qu’un chiffre pour { $cell } : le { $removed } y a été éliminé.
       *[other] Il ne reste qu’un chiffre pour { $cell } : { $removed } y ont été éliminés.
    }
naked-single-seen-and-removed =
    Il ne reste qu’un chiffre pour { $cell } : { $zones } { COUNT($zones) ->
        [one] contient
       *[other] contiennent
    } déjà { $seen }, et { COUNT($removed) ->
        [one] le { $removed } y a été éliminé
       *[other] { $removed } y ont été éliminés
    } plus tôt.

## Intersections and subsets

intersection = Où qu’il aille, c’est aussi le { $digit } { CASE($house, "de") }, qui ne peut pas en avoir un second.
naked-subset = { $cells } ne peuvent contenir que { $digits }. Ces { count-in-words } cases se partagent les { count-in-words } chiffres : il n’en reste aucun pour les autres cases { CASE($zones, "de") }.
hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }. Ces { count-in-words } chiffres remplissent ces { count-in-words } cases, sans laisser de place à aucun autre.
leftovers =
    { COUNT($lines) ->
        [one] { $lines } contient les mêmes chiffres que { $regions }, et la plupart des cases leur sont communes. Les restes de chaque côté sont donc identiques : l’ensemble A, { $inner }, contient la même chose que l’ensemble B, { $outer }.
       *[other] { $lines } contiennent les mêmes chiffres que { $regions }, et la plupart des cases leur sont communes. Les restes de chaque côté sont donc identiques : l’ensemble A, { $inner }, contient la même chose que l’ensemble B, { $outer }.
    }
leftovers-lack = Aucune case vide { CASE($set, "de") } ne peut contenir { CASE($digits, "nor") }.
leftovers-need = Comme { $other } contient un { $digit }, il en faut un dans { $set }, et il ne peut aller qu’en { $cells }.

## Fish

fish-base = Il faut un { $digit } dans chacune de ces zones : { $base }.
fish-cover = Toutes leurs places pour ce chiffre sont dans { $cover }. Une zone n’en admet qu’un : ces { count-in-words } { $digit } sont donc les seuls { CASE($cover, "de") }.
fish-fins =
    { COUNT($fins) ->
        [one] Hormis la nageoire en { $fins }, toutes leurs places pour ce chiffre sont dans { $cover }. Soit la nageoire vaut { $digit }, soit ces { count-in-words } { $digit } sont les seuls { CASE($cover, "de") }. Dans les deux cas, { $outcome }.
       *[other] Hormis les nageoires en { $fins }, toutes leurs places pour ce chiffre sont dans { $cover }. Soit une nageoire vaut { $digit }, soit ces { count-in-words } { $digit } sont les seuls { CASE($cover, "de") }. Dans les deux cas, { $outcome }.
    }

## Almost locked sets

als-set = { $set } est { $cells }, avec { $digits }
als-introduction =
    { COUNT($sets) ->
        [one] { $sets }. Il a juste un chiffre de plus que de cases : s’il en perd un, il doit contenir tous les autres.
       *[other] { $sets }. Chacun a juste un chiffre de plus que de cases : s’il en perd un, il doit contenir tous les autres.
    }
two-sets-link = Chaque { $digit } d’un ensemble voit chaque { $digit } de l’autre : au plus un ensemble contient donc le { $digit }.
two-sets-second-link = Il en va de même du { $digit }. Aucun ensemble ne peut perdre les deux : chacun en prend un, ainsi que tous ses autres chiffres.
two-sets-other-digit = Un ensemble qui en est privé contient forcément le { $digit }.
name-doubly-linked = { $name }, à double lien
sue-de-coq-cells = Prenez { $core }, là où { $line } croise { $block } ; { $near } dans { $line } ; et { $far } dans { $block }.
sue-de-coq-digits = Ces cases peuvent utiliser { $first } une fois chacun, dans { $line } ; { $second } une fois chacun, dans { $block }.
sue-de-coq-digits-shared = Ces cases peuvent utiliser { $first } une fois chacun, dans { $line } ; { $second } une fois chacun, dans { $block } ; { $shared } une fois, à l’intersection.
sue-de-coq-count = { sectors-count }

## Uniqueness

bug = Sans { $extras }, chaque case vide aurait deux candidats, et chaque chiffre deux places ou aucune dans chaque zone. Une telle grille n’a jamais une solution unique, or celle-ci en a une.
deadly = Regardez { $cells }. Si elles finissaient toutes par valoir { $digits }, on pourrait y échanger ces deux chiffres et obtenir une seconde solution. Or la grille n’en a qu’une.
deadly-avoidable = Regardez { $cells }. Aucune n’est donnée au départ : si elles finissaient toutes par valoir { $digits }, on pourrait y échanger ces deux chiffres et obtenir une seconde solution. Or la grille n’en a qu’une.
deadly-nudge = Regardez les cases qui ont à la fois les candidats { $digits }.
name-with-type = { $name }, type { $number }
escape-one-cell = Il n’y a que { $cell } pour briser le motif, en valant { $extras }.
escape-one-of = Pour briser le motif, il faut un { $extras } parmi { $cells }.
escape-subset = Avec { $helpers }, cette case épuise alors { $digits } dans { $zone }.
escape-confined = Il y a un { $digit } parmi { $cells }, car il n’a pas d’autre place dans { $house }. L’autre case doit briser le motif, en valant { $extras }.
escape-x-wing = Dans ces lignes et ces colonnes, le { $digit } ne tient que dans le rectangle : il occupe donc deux coins opposés. Si c’était { $cells }, les deux autres vaudraient { $other } et compléteraient le motif.
escape-hidden = Dans { $lines }, le { $digit } ne tient que dans le rectangle. Si { $cell } valait { $other }, les coins voisins vaudraient { $digit } et le dernier { $other }, ce qui compléterait le motif.
