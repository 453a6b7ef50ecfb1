### What is wrong with a draft, and how to mend it. $exact is "no" where there may be more than $count.

## The summary

no-solution = No solution.
one-solution = One solution.
# $cause is one of the four messages below. Each is also shown alone, and then gets a capital.
diagnosis-no-solution = No solution: { $cause }
diagnosis-clash = { $count } clues clash.
diagnosis-conflict =
    { $count ->
        [one] one of the clues cannot be right.
       *[other] { $count } of the clues cannot all be right.
    }
diagnosis-wrong-entries =
    { COUNT($cells) ->
        [one] the entry in { $cells } is wrong. The clues alone have several solutions.
       *[other] the entries in { $cells } are wrong. The clues alone have several solutions.
    }
diagnosis-conflicting-entries = the entries in { $cells } cannot all be right. The clues alone have several solutions.
diagnosis-one-suspect = If one clue is at fault, it is { $cell }.
diagnosis-regions-at-fault = No solution, whatever the clues: the fault is in the regions or marks.
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [1] No solution, whatever the clues: { $rules } cannot hold.
        [2] No solution, whatever the clues: { $rules } cannot both hold.
       *[other] No solution, whatever the clues: { $rules } cannot all hold.
    }
diagnosis-conflict-with = The conflict is with { $rules }.
diagnosis-other-rules = { $count } other rules
# $miscount is fix-miscount.
diagnosis-miscount = { $miscount }, it seems.
diagnosis-several = Several solutions.
diagnosis-several-in-cells =
    { $exact ->
        [yes] Several solutions, which differ in { $count } cells.
       *[no] Several solutions, which differ in at least { $count } cells.
    }
diagnosis-clues-to-add =
    { $count ->
        [one] Adding { $count } clue leaves one.
       *[other] Adding { $count } clues leaves one.
    }
diagnosis-minimal = One solution, and every clue is needed.
diagnosis-redundant-clues =
    One solution, and { $count ->
        [one] { "" }
       *[other] any one of{ " " }
    }{ $exact ->
        [yes] { "" }
       *[no] at least{ " " }
    }{ $count } { $count ->
        [one] clue
       *[other] clues
    } could go.
diagnosis-redundant-rule = It could do without { $rule }.
diagnosis-redundant-rules =
    { $exact ->
        [yes] It could do without any one of { $count } rules.
       *[no] It could do without any one of at least { $count } rules.
    }
diagnosis-no-time = Time ran out before the solutions were counted.

## Fixes

# $old, $new and $clue are such as "the 4 in r1c2", or this message.
fix-clues = { $count } clues ({ $clues })
fix-change = Change { $old } to { $digit }.
fix-move = Move { $old } to { $cell }.
fix-swap = Swap { $old }.
fix-shift =
    { $left ->
        [yes] Move the clues from { $first } to { $last } one cell to the left.
       *[no] Move the clues from { $first } to { $last } one cell to the right.
    }
fix-miscount =
    { $early ->
        [yes] From row { $row } on, everything is one cell early
       *[no] From row { $row } on, everything is one cell late
    }
fix-insert-blank = { $miscount }: insert a blank before { $clue }.
fix-insert-digit = { $miscount }: insert a { $digit } before { $clue }.
fix-blank-before = the blank before { $clue }
fix-delete = { $miscount }: delete { $extra }.
fix-delete-and-add = { $miscount }: delete { $extra }, and add { $new }.
fix-add = Add { $new }.
fix-remove = Remove { $old }.
fix-remove-and-add = Remove { $old }, and add { $new }.
fix-invents =
    { $count ->
        [one] This invents { $count } clue.
       *[other] This invents { $count } clues.
    }
