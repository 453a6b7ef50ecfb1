## The summary

no-solution = 无解。
one-solution = 有唯一解。
diagnosis-no-solution = 无解：{ $cause }
diagnosis-clash = { $count }个已知数互相冲突。
diagnosis-conflict =
    { $count ->
        [1] 有一个已知数不可能正确。
       *[other] 有{ $count }个已知数不可能都对。
    }
diagnosis-wrong-entries = { $cells }填入的数字有误。只看已知数则有多个解。
diagnosis-conflicting-entries = { $cells }填入的数字不可能都对。只看已知数则有多个解。
diagnosis-one-suspect = 如果只有一个已知数出错，那就是{ $cell }。
diagnosis-regions-at-fault = 无论已知数如何都无解：问题出在宫的划分或候选数上。
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [1] 无论已知数如何都无解：{ $rules }无法满足。
       *[other] 无论已知数如何都无解：{ $rules }无法同时满足。
    }
diagnosis-conflict-with = 与之冲突的是{ $rules }。
diagnosis-other-rules = 另外{ $count }条规则
diagnosis-miscount = 看起来{ $miscount }。
diagnosis-several = 有多个解。
diagnosis-several-in-cells =
    { $exact ->
        [yes] 有多个解，有{ $count }格不确定。
       *[no] 有多个解，至少有{ $count }格不确定。
    }
diagnosis-clues-to-add = 再加{ $count }个已知数就有唯一解。
diagnosis-minimal = 有唯一解，且每个已知数都不可少。
diagnosis-redundant-clues =
    { $exact ->
        [yes] 有唯一解，有{ $count }个已知数可以单独去掉。
       *[no] 有唯一解，至少有{ $count }个已知数可以单独去掉。
    }
diagnosis-redundant-rule = { $rule }可以去掉。
diagnosis-redundant-rules =
    { $exact ->
        [yes] 有{ $count }条规则可以单独去掉。
       *[no] 至少有{ $count }条规则可以单独去掉。
    }
diagnosis-no-time = 还没数完解就超时了。

## Fixes

fix-clues = { $count }个已知数（{ $clues }）
fix-change = 把{ $old }改成{ $digit }。
fix-move = 把{ $old }移到{ $cell }。
fix-swap = 交换{ $old }。
fix-shift =
    { $left ->
        [yes] 把从{ $first }到{ $last }的已知数向左移一格。
       *[no] 把从{ $first }到{ $last }的已知数向右移一格。
    }
fix-miscount =
    { $early ->
        [yes] 从第{ $row }行起，所有数字都提前了一格
       *[no] 从第{ $row }行起，所有数字都推后了一格
    }
fix-insert-blank = { $miscount }：在{ $clue }之前插入一个空格。
fix-insert-digit = { $miscount }：在{ $clue }之前插入一个{ $digit }。
fix-blank-before = { $clue }之前的空格
fix-delete = { $miscount }：删除{ $extra }。
fix-delete-and-add = { $miscount }：删除{ $extra }，并加上{ $new }。
fix-add = 加上{ $new }。
fix-remove = 去掉{ $old }。
fix-remove-and-add = 去掉{ $old }，并加上{ $new }。
fix-invents = 这会凭空添加{ $count }个已知数。
