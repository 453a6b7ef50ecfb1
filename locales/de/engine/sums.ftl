## Cages and sums

cage-of-one-cell = { $cage } hat nur eine Zelle.
cage-empty = { $cage } braucht { count-in-words } verschiedene Ziffern mit der Summe { $sum }.
cage-so-far = { $cage } hat bisher { $placed }, für { $cells } fehlt also noch die Summe { $left }.
sum-here = Hier gilt { $equation }.
sum-rest = Mit den schon gesetzten Ziffern gilt { $equation }.
sum-combinations = Mit ihren Kandidaten geht das nur als { $ways }.
sum-pairs = Ihre Kandidaten erlauben nur { $pairs }.
sum-pair = { $first } mit { $second }
cage-needs-digit = Der Käfig kommt nicht ohne die { $digit } aus, und die passt nur in { $cells }.
cage-needs-digits = Der Käfig muss { $digits } enthalten. Keine Zelle, die alle seine Plätze für eine dieser Ziffern sieht, kann sie bekommen.

## Innies and outies

innies =
    { $count ->
        [one] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und der Käfig darin ergibt { $caged }. Was innen übrig bleibt, macht den Unterschied aus: { $equation }.
       *[other] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und die { count-in-words } Käfige darin ergeben { $caged }. Was innen übrig bleibt, macht den Unterschied aus: { $equation }.
    }
outies =
    { $count ->
        [one] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und der Käfig, der das abdeckt, ergibt { $caged }. Was hinausragt, macht den Unterschied aus: { $equation }.
       *[other] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und die { count-in-words } Käfige, die das abdecken, ergeben { $caged }. Was hinausragt, macht den Unterschied aus: { $equation }.
    }
innies-and-outies =
    { $count ->
        [one] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und der Käfig, der sich fast damit deckt, ergibt { $caged }. Der Unterschied liegt zwischen dem, was innen übrig bleibt, und dem, was hinausragt: { $equation }.
       *[other] Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }, und die { count-in-words } Käfige, die sich fast damit decken, ergeben { $caged }. Der Unterschied liegt zwischen dem, was innen übrig bleibt, und dem, was hinausragt: { $equation }.
    }
innies-of-rules = Die Ziffern { CASE($houses, "in") } ergeben zusammen { $whole }. Zieht man { CASE($taken, "acc") } ab, bleibt { $equation }.
innies-sums-of = die Summen { CASE($rules, "von") }

## Constraints

ways-one-cell =
    { $filled ->
        [yes] Mit den schon gesetzten Ziffern passt nichts anderes in { $cell }.
       *[no] Mit diesen Kandidaten passt nichts anderes in { $cell }.
    }
ways-in-order =
    { $filled ->
        [yes] Mit den schon gesetzten Ziffern können { $cells } nur { $ways } sein.
       *[no] Mit ihren Kandidaten können { $cells } nur { $ways } sein.
    }
ways-as-sets =
    { $filled ->
        [yes] Mit den schon gesetzten Ziffern können { $cells } nur { $ways } enthalten.
       *[no] Mit ihren Kandidaten können { $cells } nur { $ways } enthalten.
    }
misfit =
    { $example ->
        [yes] Mit der { $digit } in { $cell } etwa { $reason }.
       *[no] Mit der { $digit } in { $cell } { $reason }.
    }
misfit-sum = ließe sich der Rest nicht bilden
misfit-cells = ließen sich die anderen Zellen nicht alle füllen
misfit-misses-total =
    { $too_large ->
        [yes] müsste { $terms } genau { $total } ergeben, ergäbe aber mindestens { $own }
       *[no] müsste { $terms } genau { $total } ergeben, ergäbe aber höchstens { $own }
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] ergäbe { $terms } mindestens { $own }, die andere Seite aber höchstens { $other }
       *[no] ergäbe { $terms } höchstens { $own }, die andere Seite aber mindestens { $other }
    }
cells-need-digit =
    { COUNT($members) ->
        [one] { $members } kommt nicht ohne die { $digit } aus, und die passt nur in { $cells }.
       *[other] { $members } kommen nicht ohne die { $digit } aus, und die passt nur in { $cells }.
    }
cells-need-digits = { $members } müssen { $digits } enthalten. Keine Zelle, die alle ihre Plätze für eine dieser Ziffern sieht, kann sie bekommen.
opening-others = Die anderen Zellen sind ebenso eingegrenzt.
pair-whatever = Was auch in { $cell } steht: { $outcome }.
pair-lacks = { $cell } kann nicht { $digits } sein, also gilt: { $outcome }.
pair-holds = { $cell } ist { $digits }, also gilt: { $outcome }.
trapped = { CASE($house, "in") } muss die { $digit } in { $cells } stehen. In jedem Fall gilt: { $outcome }.
