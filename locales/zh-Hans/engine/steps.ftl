## Clauses and sentences that many techniques share

clause-is = { $cell }是{ $digit }
clause-cannot-be = { $cells }不能是{ $digits }
clause-must-be = { $cells }必须是{ $digit }
clause-can-only-be = { $cells }只能是{ $digits }
clause-one-of = { $cells }中必有一格是{ $digit }
so = 因此，{ $outcome }。
then = 那么{ $outcome }。
in-every-case = 无论哪种情况，{ $outcome }。
cell-cases = { $cell }只能是{ $digits }。
house-cases = 在{ $house }中，{ $digit }必须填在{ $cells }。
only-places = 在{ $house }中，{ $digit }只能填在{ $cells }。
targets-see = { $cells }能同时看到{ $seen }，所以不能是{ $digits }。
seen-holders =
    { $count ->
        [2] 这两格
       *[other] 这些格
    }
seen-both-colours = 两种颜色
seen-both-of-those = 这两种颜色

## Nudges

look-at = 看看{ $place }。
look-for = 看看{ $digit }能填在哪里。
start-from = 从{ $cells }入手。

## Words in notation

notation-rest-of = 同{ $kind }其余格 { $digits }
notation-removed = 已删除 { $digits }
notation-loop = { $chain } - 环
notation-msls = { $count }格 { $cells }; { $count }个弱区域 { $links }

## Singles

full-house = { $cell }是{ $house }的最后一个空格，而这里只缺{ $digit }。
hidden-single-needs = { $house }中必须有一个{ $digit }。
hidden-single-last = 其中唯一的空格是{ $cell }。
hidden-single-blocked = { $blockers }的{ $digit }排除了其中除{ $cell }以外的所有空格。
hidden-single-removed = { $removed }的候选数{ $digit }已被删除，只剩下{ $cell }。
hidden-single-blocked-and-removed = { $blockers }的{ $digit }排除了其中一些格，{ $removed }的候选数{ $digit }也已被删除，只剩下{ $cell }。
hidden-single-detours = { $zones }上的数字也不能相同。
hidden-single-name = { house-kind }排除
naked-single = { $cell }只剩一个数字可填。
naked-single-seen = { $cell }只剩一个数字可填：{ $zones }已有除{ $digit }以外的所有数字。
naked-single-removed = { $cell }只剩一个数字可填：{ $removed }已被删除。
naked-single-seen-and-removed = { $cell }只剩一个数字可填：{ $zones }已有{ $seen }，而{ $removed }此前已被删除。

## Intersections and subsets

intersection = 无论填在哪格，它同时也是{ $house }的{ $digit }，那里不能再有第二个。
naked-subset = { $cells }只能填{ $digits }。这{ count-in-words }格正好用掉这{ count-in-words }个数字，{ $zones }的其他格就不能再填它们。
hidden-subset = 在{ $house }中，{ $digits }只能填在{ $cells }。这{ count-in-words }个数字正好占满这{ count-in-words }格，容不下其他数字。
leftovers = { $lines }与{ $regions }包含的数字相同，而且大部分格重合。所以两边多出的部分必须一致：集合A（{ $inner }）与集合B（{ $outer }）的数字相同。
leftovers-lack = { $set }的空格都不能填{ $digits }。
leftovers-need = { $other }中有{ $digit }，所以{ $set }中也要有，而它只能填在{ $cells }。

## Fish

fish-base = { $base }各需要一个{ $digit }。
fish-cover = 它们的候选位置全都在{ $cover }中。每个区域只能有一个{ $digit }，所以{ $cover }的{ $digit }就是这{ count-in-words }个。
fish-fins = 除了{ $fins }的鳍，它们的候选位置全都在{ $cover }中。所以要么鳍是{ $digit }，要么{ $cover }的{ $digit }就是这{ count-in-words }个。无论哪种情况，{ $outcome }。

## Almost locked sets

als-set = { $set }是{ $cells }，候选数为{ $digits }
als-introduction =
    { COUNT($sets) ->
        [1] { $sets }。它的数字只比格数多一个，所以一旦失去一个数字，其余数字就都必须出现。
       *[other] { $sets }。每个集合的数字只比格数多一个，所以一旦失去一个数字，其余数字就都必须出现。
    }
two-sets-link = 一个集合中的每个{ $digit }都能看到另一个集合中的每个{ $digit }，所以至多一个集合含有{ $digit }。
two-sets-second-link = { $digit }也是如此。哪个集合都不能同时失去这两个数字，所以各得其一，并含有自己的其余所有数字。
two-sets-other-digit = 不含它的集合必须含有{ $digit }。
name-doubly-linked = { $name }（双严格共享）
sue-de-coq-cells = 取{ $line }与{ $block }相交处的{ $core }，再取{ $line }的{ $near }，以及{ $block }的{ $far }。
sue-de-coq-digits = 这些格中，{ $first }在{ $line }内各能用一次，{ $second }在{ $block }内各能用一次。
sue-de-coq-digits-shared = 这些格中，{ $first }在{ $line }内各能用一次，{ $second }在{ $block }内各能用一次，{ $shared }在相交处能用一次。
sue-de-coq-count = { sectors-count }

## Uniqueness

bug = 如果没有{ $extras }，每个空格都只有两个候选数，每个数字在每个区域中的位置不是两个就是没有。这样的盘面不可能有唯一解，而本题有唯一解。
deadly = 看{ $cells }。如果它们最终都是{ $digits }，这两个数字就能互换，得到第二个解。而本题只有唯一解。
deadly-avoidable = 看{ $cells }。它们都不是已知数，所以如果最终都是{ $digits }，这两个数字就能互换，得到第二个解。而本题只有唯一解。
deadly-nudge = 看看同时含有候选数{ $digits }的格。
name-with-type = { $name }（类型{ $number }）
escape-one-cell = 只有{ $cell }填{ $extras }才能打破这个结构。
escape-one-of = 要打破这个结构，{ $cells }中必须有一格是{ $extras }。
escape-subset = 那一格与{ $helpers }一起，就用掉了{ $zone }中的{ $digits }。
escape-confined = { $digit }在{ $house }中别无位置，所以{ $cells }中有一格是它。另一格必须填{ $extras }来打破这个结构。
escape-x-wing = 在这些行和列中，{ $digit }只能填在矩形内，所以它占据一组对角。如果是{ $cells }，另外两角就都是{ $other }，结构就形成了。
escape-hidden = 在{ $lines }中，{ $digit }只能填在矩形内。如果{ $cell }是{ $other }，相邻两角就是{ $digit }，最后一角是{ $other }，结构就形成了。
