## Cages and sums

cage-of-one-cell = { $cage } n’a qu’une case.
cage-empty = { $cage } demande { count-in-words } chiffres différents dont la somme fait { $sum }.
cage-so-far = { $cage } totalise déjà { $placed }, ce qui laisse { $left } pour { $cells }.
sum-here = Ici, { $equation }.
sum-rest = Avec les chiffres déjà placés, { $equation }.
sum-combinations = Leurs candidats n’y arrivent qu’avec { $ways }.
sum-pairs = Leurs candidats ne permettent que { $pairs }.
sum-pair = { $first } avec { $second }
cage-needs-digit = La cage ne peut pas se passer du { $digit }, qui ne tient qu’en { $cells }.
cage-needs-digits = La cage doit contenir { $digits } : une case qui y voit toutes les places de l’un d’eux ne peut donc pas le prendre.

## Innies and outies

innies =
    { $count ->
        [one] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et la cage qui s’y trouve fait { $caged }. Ce qui reste à l’intérieur fait la différence : { $equation }.
       *[other] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et les { count-in-words } cages qui s’y trouvent font { $caged }. Ce qui reste à l’intérieur fait la différence : { $equation }.
    }
outies =
    { $count ->
        [one] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et la cage qui couvre le tout fait { $caged }. Ce qui dépasse fait la différence : { $equation }.
       *[other] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et les { count-in-words } cages qui couvrent le tout font { $caged }. Ce qui dépasse fait la différence : { $equation }.
    }
innies-and-outies =
    { $count ->
        [one] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et la cage qui y correspond presque fait { $caged }. L’écart est celui entre ce qui reste à l’intérieur et ce qui dépasse : { $equation }.
       *[other] Les chiffres { CASE($houses, "de") } totalisent { $whole }, et les { count-in-words } cages qui y correspondent presque font { $caged }. L’écart est celui entre ce qui reste à l’intérieur et ce qui dépasse : { $equation }.
    }
innies-of-rules = Les chiffres { CASE($houses, "de") } totalisent { $whole }. En retirant { $taken }, il reste { $equation }.
innies-sums-of = les sommes { CASE($rules, "de") }

## Constraints

ways-one-cell =
    { $filled ->
        [yes] Avec les chiffres déjà placés, rien d’autre ne convient en { $cell }.
       *[no] Avec ces candidats, rien d’autre ne convient en { $cell }.
    }
ways-in-order =
    { $filled ->
        [yes] Avec les chiffres déjà placés, { $cells } ne peuvent valoir que { $ways }.
       *[no] Avec leurs candidats, { $cells } ne peuvent valoir que { $ways }.
    }
ways-as-sets =
    { $filled ->
        [yes] Avec les chiffres déjà placés, { $cells } ne peuvent contenir que { $ways }.
       *[no] Avec leurs candidats, { $cells } ne peuvent contenir que { $ways }.
    }
misfit =
    { $example ->
        [yes] Avec le { $digit } en { $cell }, par exemple, { $reason }.
       *[no] Avec le { $digit } en { $cell }, { $reason }.
    }
misfit-sum = le reste serait impossible à compléter
misfit-cells = on ne pourrait pas remplir toutes les autres cases
misfit-misses-total =
    { $too_large ->
        [yes] { $terms } devrait faire { $total }, mais ferait au moins { $own }
       *[no] { $terms } devrait faire { $total }, mais ferait au plus { $own }
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] { $terms } ferait au moins { $own }, mais l’autre côté au plus { $other }
       *[no] { $terms } ferait au plus { $own }, mais l’autre côté au moins { $other }
    }
cells-need-digit =
    { COUNT($members) ->
        [one] { $members } ne peut pas se passer du { $digit }, qui ne tient qu’en { $cells }.
       *[other] { $members } ne peuvent pas se passer du { $digit }, qui ne tient qu’en { $cells }.
    }
cells-need-digits = { $members } doivent contenir { $digits } : une case qui y voit toutes les places de l’un d’eux ne peut donc pas le prendre.
opening-others = Les autres cases sont bornées de la même façon.
pair-whatever = Quoi que vaille { $cell }, { $outcome }.
pair-lacks = { $cell } ne peut pas valoir { CASE($digits, "nor") }, donc { $outcome }.
pair-holds = { $cell } vaut { $digits }, donc { $outcome }.
trapped = Le { $digit } { CASE($house, "de") } est forcément en { $cells }. Dans tous les cas, { $outcome }.
