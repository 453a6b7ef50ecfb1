## Clauses and sentences that many techniques share

clause-is =
    { $case ->
        [plain] { $cell }が{ $digit }
       *[polite] { $cell }は{ $digit }です
    }
clause-cannot-be = { $cells }に{ CASE($digits, "nor") }は入りません
clause-must-be = { $cells }は{ $digit }に決まります
clause-can-only-be = { $cells }には{ $digits }しか入りません
clause-one-of = { $cells }のどれかが{ $digit }です
so = したがって、{ $outcome }。
then = すると、{ $outcome }。
in-every-case =
    { $count ->
        [2] どちらの場合も、{ $outcome }。
       *[other] どの場合も、{ $outcome }。
    }
cell-cases = { $cell }は{ $digits }です。
house-cases = { $house }の{ $digit }は、{ $cells }に入ります。
only-places = { $house }で{ $digit }が入るのは{ $cells }だけです。
targets-see = { $cells }からは{ $seen }が見えるので、{ CASE($digits, "nor") }は入りません。
seen-holders =
    { $count ->
        [2] その両方
       *[other] そのすべて
    }
seen-both-colours = 両方の色
seen-both-of-those = その2色の両方

## Nudges

look-at = { $place }に注目しましょう。
look-for = { $digit }が入る場所に注目しましょう。
start-from = { $cells }から考えましょう。

## Words in notation

notation-rest-of = { $kind }の残り { $digits }
notation-removed = 除外済み { $digits }
notation-loop = { $chain } - ループ
notation-msls = { $count }マス { $cells }; { $count }リンク { $links }

## Singles

full-house = { $cell }は{ $house }の最後の空きマスで、足りない数字は{ $digit }だけです。
hidden-single-needs = { $house }のどこかに{ $digit }が入ります。
hidden-single-last = 空いているのは{ $cell }だけです。
hidden-single-blocked = { $blockers }に{ $digit }があるため、{ $cell }以外の空きマスには入りません。
hidden-single-removed = { $removed }からはすでに{ $digit }が除外されているので、残るのは{ $cell }だけです。
hidden-single-blocked-and-removed = { $blockers }の{ $digit }でいくつかのマスが消え、{ $removed }からはすでに{ $digit }が除外されています。残るのは{ $cell }だけです。
hidden-single-detours = { $zones }でも、同じ数字は使えません。
hidden-single-name = 隠れシングル（{ house-kind }）
naked-single = { $cell }に入る数字は1つだけです。
naked-single-seen = { $cell }に入る数字は1つだけです。{ $zones }に、{ $digit }以外の数字がすべてあります。
naked-single-removed = { $cell }に入る数字は1つだけです。{ $removed }は除外済みです。
naked-single-seen-and-removed = { $cell }に入る数字は1つだけです。{ $zones }にはすでに{ $seen }があり、{ $removed }は除外済みです。

## Intersections and subsets

intersection = どこに入っても、それは{ $house }の{ $digit }でもあり、そこに2つ目は入りません。
naked-subset = { $cells }に入るのは{ $digits }だけです。この{ $count }マスで{ $count }個の数字を使い切るので、{ $zones }のほかのマスには入りません。
hidden-subset = { $house }で{ $digits }が入るのは{ $cells }だけです。この{ $count }個の数字で{ $count }マスが埋まるので、ほかの数字は入りません。
leftovers = { $lines }には{ $regions }と同じ数字が入り、マスの大半は共通です。そのため、はみ出した部分どうしは一致します。集合A（{ $inner }）と集合B（{ $outer }）には同じ数字が入ります。
leftovers-lack = { $set }の空きマスに{ CASE($digits, "nor") }は入りません。
leftovers-need = { $other }に{ $digit }があるので{ $set }にも必要ですが、入るのは{ $cells }だけです。

## Fish

fish-base = { $base }には、それぞれ{ $digit }が1つずつ入ります。
fish-cover = その候補はすべて{ $cover }にあります。1つのユニットに{ $digit }は1つだけなので、{ $cover }の{ $digit }はこの{ $count }個で使い切られます。
fish-fins = フィン（{ $fins }）を除くと、その候補はすべて{ $cover }にあります。フィンが{ $digit }になるか、{ $cover }の{ $digit }がこの{ $count }個で使い切られるかのどちらかです。どちらの場合も、{ $outcome }。

## Almost locked sets

als-set = { $set }は{ $cells }で、候補は{ $digits }です
als-introduction =
    { COUNT($sets) ->
        [1] { $sets }。候補の数字がマスの数より1つ多いだけなので、1つ消えると残りはすべて入ります。
       *[other] { $sets }。どれも候補の数字がマスの数より1つ多いだけなので、1つ消えると残りはすべて入ります。
    }
two-sets-link = 一方の集合の{ $digit }からは他方の{ $digit }がすべて見えるので、{ $digit }が入る集合は多くても1つです。
two-sets-second-link = { $digit }も同様です。どちらの集合も両方を失うことはできないので、それぞれに一方ずつと、残りの数字すべてが入ります。
two-sets-other-digit = それが入らない集合には、必ず{ $digit }が入ります。
name-doubly-linked = { $name }（二重リンク）
sue-de-coq-cells = { $line }と{ $block }が交わる{ $core }、{ $line }の{ $near }、{ $block }の{ $far }を考えます。
sue-de-coq-digits = これらのマスで使えるのは、{ $line }で{ $first }が1回ずつ、{ $block }で{ $second }が1回ずつです。
sue-de-coq-digits-shared = これらのマスで使えるのは、{ $line }で{ $first }が1回ずつ、{ $block }で{ $second }が1回ずつ、交差部分で{ $shared }が1回です。
sue-de-coq-count = { sectors-count }

## Uniqueness

bug = { $extras }がないと、どの空きマスも候補が2つ、どの数字も各ユニットで候補位置が2つかゼロになります。そのような盤面の解は決して1つに決まりませんが、この問題は唯一解です。
deadly = { $cells }に注目します。すべてが{ $digits }になると、2つの数字を入れ替えて別の解が作れてしまいます。しかし、この問題の解は1つだけです。
deadly-avoidable = { $cells }に注目します。どれも初期数字ではないので、すべてが{ $digits }になると、2つの数字を入れ替えて別の解が作れてしまいます。しかし、この問題の解は1つだけです。
deadly-nudge = { $digits }の両方を候補に持つマスに注目しましょう。
name-with-type = { $name }（タイプ{ $number }）
escape-one-cell = この形を崩せるのは、{ $cell }が{ $extras }になる場合だけです。
escape-one-of = この形を崩すには、{ $cells }のどれかに{ $extras }が入る必要があります。
escape-subset = そのマスと{ $helpers }で、{ $zone }の{ $digits }を使い切ります。
escape-confined = { $house }ではほかに場所がないので、{ $cells }の一方は{ $digit }です。もう一方は{ $extras }になって、この形を崩さなければなりません。
escape-x-wing = これらの行と列で{ $digit }が入るのは長方形の中だけなので、対角の2マスを占めます。それが{ $cells }だと、残りの2マスが{ $other }になり、この形が完成してしまいます。
escape-hidden = { $lines }で{ $digit }が入るのは長方形の中だけです。{ $cell }が{ $other }だと、両隣の角が{ $digit }、残りの角が{ $other }になり、この形が完成してしまいます。
