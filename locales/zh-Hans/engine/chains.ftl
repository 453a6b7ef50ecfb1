## Chains

chain-suppose = 假设{ $cells }不是{ $digit }。
chain-rules-out = 这就排除了{ $cells }的{ $digit }，所以{ $forced }。
chain-forces-house = { $house }的{ $digit }只能填在{ $cells }
chain-forces-set = { $set }必须含有其余所有数字，其中{ $digit }在{ $cells }
chain-forces-cell = 该格只能是{ $digit }
chain-in-short = 那么依次推出：{ $forced }。
chain-house-has = { $house }的{ $digit }在{ $cells }
chain-loop = 这又排除了起点，所以这条链是一个环。反之，如果{ $start }，环就反向成立。无论哪种情况，{ $kept }。因此，{ $outcome }。
name-of-loop = { $name }·环
chain-contradiction = 这与假设矛盾，所以{ $outcome }。
chain-either-end = 所以要么{ $first }，要么{ $last }。无论哪种情况，{ $outcome }。
chain-one-end = 所以{ $cells }中至少有一格是{ $digit }。
turbot-places = { $digit }在{ $house }中只能填在{ $cells }，在{ $other_house }中只能填在{ $other_cells }。
turbot-shared = { $cells }同在{ $zone }，所以其中至多一格是{ $digit }。
w-wing = { $first }和{ $last }都只能是{ $digits }。如果两格都是{ $digit }，就会排除{ $from }和{ $to }，而{ $digit }在{ $house }中只有这两个位置。
remote-pair = { $cells }都只能是{ $digits }，且每格都能看到下一格，所以这两个数字交替出现。
remote-pair-ends = 于是两端的{ $first }和{ $last }分别是{ $digits }中的一个。

## Wings and death blossoms

petal-cell = 如果{ $stem }是{ $digit }，{ $cell }就不能是它，于是{ $cell }是{ $common }。
petal-set = 如果{ $stem }是{ $digit }，{ $set }就失去{ $digit }，于是{ $cells }是{ $common }。

## Colouring

colours = 某个区域中{ $digit }只有两个位置时，恰有一个为真，所以给它们涂上相反的颜色：{ $first }涂颜色A；{ $second }涂颜色B。一种颜色全是{ $digit }，另一种全不是。
colours-second-network = 第二组同理：{ $first }涂颜色C；{ $second }涂颜色D。
colours-wrap = 但{ $cells }都是颜色{ $colour }，又能互相看到，所以这种颜色为假：{ $outcome }。
colours-bridge = { $one }能看到{ $other }，所以颜色{ $first }和颜色{ $second }不能同时为真，颜色{ $first_opposite }和颜色{ $second_opposite }必有一个为真。
colours-overrun = 颜色{ $colour }的格能同时看到颜色C和颜色D，所以这种颜色为假：{ $outcome }。
medusa = 一格只有两个候选数，或一个数字在某区域只有两个位置时，恰有一个为真，所以给它们涂上相反的颜色。颜色A：{ $first }。颜色B：{ $second }。一种颜色全为真，另一种全为假。
medusa-members = { $cells }的{ $digit }
medusa-both = 两种颜色都排除的候选数为假。
medusa-clash = 但颜色{ $colour }会让{ $members }同时成立，所以它为假。
medusa-empties-house = 但颜色{ $colour }会让{ $digit }在{ $house }中无处可填，所以它为假。
medusa-empties-cell = 但颜色{ $colour }会让{ $cell }无数可填，所以它为假。

## Forcing chains and nets

name-from-cell = 单元格{ $name }
name-from-house = 区域{ $name }
net-suppose = 假设{ $assumed }。
net-nudge = 假设{ $assumed }，然后往下推。
net-impossible = 这不可能，所以{ $outcome }。
net-now = 此时{ $outcome }。
net-since = 因为{ $causes }，所以{ $outcome }。
net-hidden-single = { $house }的{ $digit }在{ $cell }
net-no-place = { $digit }在{ $house }中无处可填
net-no-digit = { $cell }无数可填
net-house-loses = { $house }的{ $digit }不能填在{ $cells }，只剩{ $left }
net-house-loses-all = { $house }的{ $digit }不能填在{ $cells }，无处可填
net-cell-loses = { $cell }失去{ $digits }，只剩{ $left }
net-cell-loses-all = { $cell }失去{ $digits }，无数可填
net-pattern = { $pattern }，所以{ $outcome }
net-confined = { $base }的{ $digit }必在{ $cover }中
net-naked-pair = { $cells }构成{ $digits }的显性数对
net-hidden-pair = { $cells }构成{ $digits }的隐性数对
net-rule-broken = { $rule }无法满足
net-rule-means = 由{ $rule }可知{ $outcome }
net-balance = { $equation }（由{ $houses }的总和得出）
net-inner = { $outcome }（否则{ $end }）
net-inner-trial = 在此假设下，再试着在{ $cell }填{ $digit }。
net-inner-fails = 这次尝试失败了。所以只要{ $assumed }，{ $outcome }。

## Junior Exocet

exocet =
    { $stack ->
        [yes] 基准格{ $base }填的是{ $digits }中的两个。在它们所在的大列内，这两个数字在{ $lines }中只能填在目标格{ $targets }。
       *[no] 基准格{ $base }填的是{ $digits }中的两个。在它们所在的大行内，这两个数字在{ $lines }中只能填在目标格{ $targets }。
    }
exocet-outside =
    { $stack ->
        [yes] 在该大列之外，{ $places }。
       *[no] 在该大行之外，{ $places }。
    }
exocet-only-in = { $lines }的{ $digit }只能填在{ $covers }
exocet-nowhere = { $lines }中不能填{ $digit }
exocet-all-lines = 这三条线
exocet-targets = 所以除非填入目标格，每个数字都会在其中一条线上缺失。基准格的两个数字因而必须填入目标格。
exocet-pairs = 只有当每个数字的缺口都由一个目标格补上，且它在另一个目标格所在的宫中仍有位置时，这对数字才可行。

## Fireworks

firework = 在{ $block }之外，{ $digits }在{ $row }中只能填在{ $along }，在{ $column }中只能填在{ $down }。宫内只有{ $centre }能同时满足这一行和这一列，所以每个数字都在{ $centre }、{ $along }或{ $down }中。
firework-fills = 这{ count-in-words }个数字正好占满这{ count-in-words }格。
firework-in-box = 没有数字会同时占据外侧两格，所以宫内每个数字都在这一行或这一列上。
firework-triple = 三数烟花
firework-quadruple = 四数烟花

## SK loops and multi-sector locked sets

sk-loop = 在{ $corners }周围，取与其中一格既同宫又同行或同列的空格。
msls = 取{ $rows }与{ $columns }相交处的{ $count }格。
msls-with-gap = 取{ $rows }与{ $columns }相交处除{ $gap }以外的{ $count }格。
sectors-house = 在{ $house }中，它们只能各用一次{ $digits }。
sectors-shares = 它们能用的只有{ $shares }，且各一次。
sectors-share = { $house }的{ $digits }
sectors-count = { count-in-words }格正好对应{ count-in-words }个数字，所以它们都会用到，这些区域的其他格不能再填。

## Tridagon

tridagon = 假设这些格只填{ $digits }：{ $cells }。
tridagon-order = 每个宫中，三个数字的循环顺序只有两种。左右并排的宫从上到下的顺序必须一致，上下相叠的宫从左到右的顺序必须一致。
tridagon-twist = 但{ $house }中各格的倾斜方向与其余相反，所以绕一圈后顺序会颠倒。
tridagon-escape = 唯一的出路是：{ $escapes }。
