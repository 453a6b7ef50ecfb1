## Chains

chain-suppose = { $cells }が{ $digit }でないと仮定します。
chain-rules-out = これで{ $cells }の{ $digit }が消えるので、{ $forced }。
chain-forces-house = { $house }の{ $digit }は{ $cells }に入ります
chain-forces-set = { $set }には残りの数字がすべて入り、{ $digit }は{ $cells }に入ります
chain-forces-cell = そのマスは{ $digit }になります
chain-in-short = すると、{ CASE($forced, "plain") }と順に決まります。
chain-house-has = { $house }の{ $digit }が{ $cells }
chain-loop = これで再び出発点が消えるので、このチェーンはループです。逆に{ CASE($start, "plain") }なら、反対回りにたどれます。どちらの場合も、{ $kept }。したがって、{ $outcome }。
name-of-loop = { $name }・ループ
chain-contradiction = これは仮定と矛盾するので、{ $outcome }。
chain-either-end = つまり、{ CASE($first, "plain") }であるか、{ CASE($last, "plain") }であるかです。どちらの場合も、{ $outcome }。
chain-one-end = つまり、{ $cells }の少なくとも1つは{ $digit }です。
turbot-places = { $digit }が入るのは、{ $house }では{ $cells }だけ、{ $other_house }では{ $other_cells }だけです。
turbot-shared = { $cells }はともに{ $zone }にあるので、{ $digit }になるのは多くても1つです。
w-wing = { $first }と{ $last }は、どちらも{ $digits }です。両方が{ $digit }だと、{ $house }で{ $digit }が入る場所である{ $from }と{ $to }が、ともに消えてしまいます。
remote-pair = { $cells }はどれも{ $digits }で、順に隣のマスが見えるので、2つの数字が交互に入ります。
remote-pair-ends = そのため、両端の{ $first }と{ $last }には{ $digits }が1つずつ入ります。

## Wings and death blossoms

petal-cell = { $stem }が{ $digit }なら、{ $cell }には入らないので、{ $cell }は{ $common }です。
petal-set = { $stem }が{ $digit }なら、{ $set }から{ $digit }が消えるので、{ $cells }が{ $common }です。

## Colouring

colours = ユニット内で{ $digit }の候補が2か所だけなら、正しいのはちょうど一方です。そこで2色に塗り分けます。色Aは{ $first }、色Bは{ $second }です。一方の色はすべて{ $digit }で、もう一方はどれも違います。
colours-second-network = もう1つのグループも同様で、色Cは{ $first }、色Dは{ $second }です。
colours-wrap = ところが、{ $cells }はどちらも色{ $colour }で互いに見えるので、この色は誤りです。{ $outcome }。
colours-bridge = { $one }から{ $other }が見えるので、色{ $first }と色{ $second }は両立せず、色{ $first_opposite }か色{ $second_opposite }が正しいはずです。
colours-overrun = 色{ $colour }のマスからは色Cと色Dの両方が見えるので、この色は誤りです。{ $outcome }。
medusa = マスの候補が2つだけ、またはユニット内で数字の候補位置が2つだけなら、正しいのはちょうど一方です。そこで2色に塗り分けます。色Aは{ CASE($first, "plain") }です。色Bは{ CASE($second, "plain") }です。一方の色はすべて正しく、もう一方はすべて誤りです。
medusa-members = { $cells }の{ $digit }
medusa-both = どちらの色からも否定される候補は誤りです。
medusa-clash = ところが、色{ $colour }だと{ $members }が同時に成り立ってしまうので、こちらが誤りです。
medusa-empties-house = ところが、色{ $colour }だと{ $house }に{ $digit }の入る場所がなくなるので、こちらが誤りです。
medusa-empties-cell = ところが、色{ $colour }だと{ $cell }に入る数字がなくなるので、こちらが誤りです。

## Forcing chains and nets

name-from-cell = { $name }（マス）
name-from-house = { $name }（ユニット）
net-suppose = { CASE($assumed, "plain") }だと仮定します。
net-nudge = { CASE($assumed, "plain") }だと仮定して、たどってみましょう。
net-impossible = これは矛盾なので、{ $outcome }。
net-now = ここで、{ $outcome }。
net-since = { CASE($causes, "plain") }なので、{ $outcome }。
net-hidden-single = { $house }の{ $digit }は{ $cell }に入ります
net-no-place = { $house }に{ $digit }の入る場所がなくなります
net-no-digit = { $cell }に入る数字がなくなります
net-house-loses = { $house }の{ $digit }は{ $cells }に入らなくなり、{ $left }だけが残ります
net-house-loses-all = { $house }の{ $digit }は{ $cells }に入らなくなり、入る場所がなくなります
net-cell-loses = { $cell }から{ $digits }が消え、{ $left }だけが残ります
net-cell-loses-all = { $cell }から{ $digits }が消え、入る数字がなくなります
net-pattern = { $pattern }ので、{ $outcome }
net-confined = { $base }の{ $digit }は{ $cover }に入る
net-naked-pair = { $cells }は{ $digits }の二国同盟になる
net-hidden-pair = { $cells }は{ $digits }の隠れ二国同盟になる
net-rule-broken = { $rule }を満たせなくなります
net-rule-means = { $rule }から、{ $outcome }
net-balance = { $equation }（{ $houses }の合計より）
net-inner = { $outcome }（入れてみると、{ $end }）
net-inner-trial = その仮定のもとで、{ $cell }に{ $digit }を入れてみます。
net-inner-fails = これは失敗します。つまり、{ CASE($assumed, "plain") }なら、{ $outcome }。

## Junior Exocet

exocet =
    { $stack ->
        [yes] ベースの{ $base }には、{ $digits }のうち2つが入ります。そのスタック内の{ $lines }で、この2つが入れるのはターゲットの{ $targets }だけです。
       *[no] ベースの{ $base }には、{ $digits }のうち2つが入ります。そのバンド内の{ $lines }で、この2つが入れるのはターゲットの{ $targets }だけです。
    }
exocet-outside =
    { $stack ->
        [yes] スタックの外では、{ $places }。
       *[no] バンドの外では、{ $places }。
    }
exocet-only-in = { $lines }の{ $digit }は{ $covers }にしか入りません
exocet-nowhere = { $lines }に{ $digit }は入りません
exocet-all-lines = この3本のライン
exocet-targets = つまり、ターゲットに入らない限り、どの数字もいずれかのラインで足りなくなります。そのため、ベースの2つの数字はターゲットに入ります。
exocet-pairs = 成り立つのは、各数字の不足を一方のターゲットが補い、かつもう一方のターゲットのブロックにもその数字の場所が残る組だけです。

## Fireworks

firework = { $block }の外で{ $digits }が入るのは、{ $row }では{ $along }だけ、{ $column }では{ $down }だけです。ブロック内で行と列の両方をまかなえるのは{ $centre }だけなので、どの数字も{ $centre }、{ $along }、{ $down }のいずれかに入ります。
firework-fills = この{ $count }個の数字で{ $count }マスが埋まります。
firework-in-box = 外側の2マスを同じ数字が占めることはないので、ブロック内ではどの数字もその行か列に入ります。
firework-triple = トリプル・ファイアワークス
firework-quadruple = クアッド・ファイアワークス

## SK loops and multi-sector locked sets

sk-loop = { $corners }のまわりで、そのどれかとブロックもラインも共有する空きマスを考えます。
msls = { $rows }と{ $columns }が交わる{ $count }マスを考えます。
msls-with-gap = { $rows }と{ $columns }が交わるマスのうち、{ $gap }を除く{ $count }マスを考えます。
sectors-house = { $house }では、{ $digits }は1回しか使えません。
sectors-shares = 使えるのは、{ $shares }が1回ずつだけです。
sectors-share = { $house }の{ $digits }
sectors-count = { $count }マスに対して数字もちょうど{ $count }個なので、すべて使われ、それらのユニットのほかのマスには入りません。

## Tridagon

tridagon = 次のマスに{ $digits }しか入らないと仮定します：{ CASE($cells, "plain") }。
tridagon-order = 各ブロックで、3つの数字の巡回順は2通りのどちらかです。横に並ぶブロックは上から下への順が、縦に並ぶブロックは左から右への順が一致しなければなりません。
tridagon-twist = ところが、{ $house }のマスだけ傾きが逆なので、一周すると順序が反転してしまいます。
tridagon-escape = これを避けるには、{ CASE($escapes, "plain") }になるしかありません。
