## Cages and sums

cage-of-one-cell = { $cage }只有一格。
cage-empty = { $cage }需要{ count-in-words }个不同的数字，加起来等于{ $sum }。
cage-so-far = { $cage }已有{ $placed }，{ $cells }还需凑出{ $left }。
sum-here = 这里{ $equation }。
sum-rest = 代入已填的数字，得{ $equation }。
sum-combinations = 按它们的候选数，只能是{ $ways }。
sum-pairs = 它们的候选数只允许{ $pairs }。
sum-pair = { $first }配{ $second }
cage-needs-digit = 这个笼少不了{ $digit }，而它只能填在{ $cells }。
cage-needs-digits = 这个笼必须含有{ $digits }，所以能看到其中某个数字全部位置的格不能填该数字。

## Innies and outies

innies = { $houses }的数字总和为{ $whole }，其中的{ count-in-words }个笼合计{ $caged }。差值由内部剩下的格补足：{ $equation }。
outies = { $houses }的数字总和为{ $whole }，覆盖这里的{ count-in-words }个笼合计{ $caged }。差值就是伸出去的格：{ $equation }。
innies-and-outies = { $houses }的数字总和为{ $whole }，与之大致重合的{ count-in-words }个笼合计{ $caged }。差值就是内部剩下的格与伸出去的格之差：{ $equation }。
innies-of-rules = { $houses }的数字总和为{ $whole }。减去{ $taken }，得{ $equation }。
innies-sums-of = { $rules }的各个和

## Constraints

ways-one-cell =
    { $filled ->
        [yes] 根据已填的数字，{ $cell }填不了别的。
       *[no] 根据现有候选数，{ $cell }填不了别的。
    }
ways-in-order =
    { $filled ->
        [yes] 根据已填的数字，{ $cells }只能依次是{ $ways }。
       *[no] 根据现有候选数，{ $cells }只能依次是{ $ways }。
    }
ways-as-sets =
    { $filled ->
        [yes] 根据已填的数字，{ $cells }的组合只能是{ $ways }。
       *[no] 根据现有候选数，{ $cells }的组合只能是{ $ways }。
    }
misfit =
    { $example ->
        [yes] 例如，若{ $cell }是{ $digit }，则{ $reason }。
       *[no] 若{ $cell }是{ $digit }，则{ $reason }。
    }
misfit-sum = 剩下的和凑不出来
misfit-cells = 其他格无法全部填上
misfit-misses-total =
    { $too_large ->
        [yes] { $terms }应为{ $total }，却至少是{ $own }
       *[no] { $terms }应为{ $total }，却至多是{ $own }
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] { $terms }至少是{ $own }，而另一边至多是{ $other }
       *[no] { $terms }至多是{ $own }，而另一边至少是{ $other }
    }
cells-need-digit = { $members }少不了{ $digit }，而它只能填在{ $cells }。
cells-need-digits = { $members }必须含有{ $digits }，所以能看到其中某个数字全部位置的格不能填该数字。
opening-others = 其他格的范围同理。
pair-whatever = 无论{ $cell }是几，{ $outcome }。
pair-lacks = { $cell }不能是{ $digits }，所以{ $outcome }。
pair-holds = { $cell }是{ $digits }，所以{ $outcome }。
trapped = { $house }的{ $digit }必在{ $cells }。无论在哪格，{ $outcome }。
