## Cages and sums

cage-of-one-cell = { $cage }は1マスだけです。
cage-empty = { $cage }には、足して{ $sum }になる異なる{ $count }個の数字が入ります。
cage-so-far = { $cage }は今のところ{ $placed }なので、{ $cells }で残りの{ $left }を作ります。
sum-here = ここでは{ $equation }です。
sum-rest = すでに入っている数字から、{ $equation }です。
sum-combinations = 候補から作れる組み合わせは{ $ways }だけです。
sum-pairs = 候補から作れるのは{ $pairs }だけです。
sum-pair = 「{ $first }と{ $second }」
cage-needs-digit = このケージには{ $digit }が必ず必要で、入るのは{ $cells }だけです。
cage-needs-digits = このケージには{ $digits }が必ず入るので、その数字の候補位置がすべて見えるマスには入りません。

## Innies and outies

innies = { $houses }の合計は{ $whole }で、その中の{ $count }個のケージの合計は{ $caged }です。内側に残るマスがその差になります：{ $equation }。
outies = { $houses }の合計は{ $whole }で、それを覆う{ $count }個のケージの合計は{ $caged }です。はみ出したマスがその差になります：{ $equation }。
innies-and-outies = { $houses }の合計は{ $whole }で、それとほぼ重なる{ $count }個のケージの合計は{ $caged }です。その差は、内側に残るマスとはみ出したマスの差です：{ $equation }。
innies-of-rules = { $houses }の合計は{ $whole }です。{ $taken }を差し引くと、{ $equation }となります。
innies-sums-of = { $rules }の合計

## Constraints

ways-one-cell =
    { $filled ->
        [yes] すでに入っている数字から、{ $cell }にほかの数字は入りません。
       *[no] 今の候補から、{ $cell }にほかの数字は入りません。
    }
ways-in-order =
    { $filled ->
        [yes] すでに入っている数字から、{ $cells }の並びは{ $ways }に限られます。
       *[no] 今の候補から、{ $cells }の並びは{ $ways }に限られます。
    }
ways-as-sets =
    { $filled ->
        [yes] すでに入っている数字から、{ $cells }の組み合わせは{ $ways }に限られます。
       *[no] 今の候補から、{ $cells }の組み合わせは{ $ways }に限られます。
    }
misfit =
    { $example ->
        [yes] たとえば{ $cell }が{ $digit }だと、{ $reason }。
       *[no] { $cell }が{ $digit }だと、{ $reason }。
    }
misfit-sum = 残りの合計を作れません
misfit-cells = ほかのマスを埋められません
misfit-misses-total =
    { $too_large ->
        [yes] { $terms }は{ $total }になるはずですが、{ $own }以上になってしまいます
       *[no] { $terms }は{ $total }になるはずですが、{ $own }以下になってしまいます
    }
misfit-misses-other-side =
    { $too_large ->
        [yes] { $terms }は{ $own }以上なのに、もう一方は{ $other }以下になってしまいます
       *[no] { $terms }は{ $own }以下なのに、もう一方は{ $other }以上になってしまいます
    }
cells-need-digit = { $members }には{ $digit }が必ず必要で、入るのは{ $cells }だけです。
cells-need-digits = { $members }には{ $digits }が必ず入るので、その数字の候補位置がすべて見えるマスには入りません。
opening-others = ほかのマスも同じように範囲が絞られます。
pair-whatever = { $cell }が何であっても、{ $outcome }。
pair-lacks = { $cell }に{ CASE($digits, "nor") }は入らないので、{ $outcome }。
pair-holds = { $cell }は{ $digits }なので、{ $outcome }。
trapped = { $house }の{ $digit }は{ $cells }に入ります。いずれの場合も、{ $outcome }。
