## The verdict

solving = 解答中
solving-others = 解けました。別の解を検索中…
from-clues = 最初から
from-position = 今の局面から
solution-number = 解{ $number }/{ $count }
solution-previous = 前の解
solution-next = 次の解
solutions-many = 解は11個以上
solutions-many-differ = 最初の10個は、印の付いた{ $count }マスが異なります。
solutions-differ = 印の付いた{ $count }マスが異なります。
show-steps = 手順を見る
unknown-unproved = これは解の1つですが、ほかに解がないと証明する前に探索が終わりました。
unknown-unsolved = 解も、解がないという証明も見つからないまま探索が終わりました。
unknown-certain = 新たに{ $count }マスは確定しています。
none-clash = 印の付いた数字が矛盾しています。
none-hidden = 重複はありませんが、初期数字のどれかが間違っています。
try-longer = 10倍の時間で試す
try-again = もう一度試す

## The end of a path

end-solved = 解けました
end-working = 計算中
end-coming = 手順を準備しています。
end-was-full = 盤面はすでに埋まっていました。
end-logic = 論理だけで解けました
end-steps = 全{ $count }手、当て推量はありません。
end-hard-steps = 全{ $count }手（うち難しい手が{ $hard }）、当て推量はありません。
end-hardest = 最も難しいのは{ $technique }です。
end-search = 探索で完成
end-stuck = 論理で進めるのはここまで
stop-cancelled = { $count }手で中止しました。
stop-time = { $count }手で時間切れになりました。
stop-contradiction = { $count }手で矛盾が生じました。
stop-unknown-rules = Sudoqedが扱えるルールでは{ $count }手までしか進めません。
stop-techniques = { $count }手で使える解法が尽きました。
stop-searched = 残りは探索で埋めました。

## The steps

finding-steps = 手順を検索中
finding-shortest = 最短の手順を検索中
found-steps = { $count }手見つかりました…
this-step = この手順
step-of = { $number }/{ $count }
step-more = この手順のその他の操作
step-learn = 学ぶ
step-last = 最後の手順
steps-play = 手順を再生
steps-pause = 手順を一時停止
hardest = 最難関
easiest-steps = 易しい手を優先
fewest-hard-steps = 難しい手を最少に
run-singles = シングル{ $count }手
run-basics = 基本の{ $count }手
run-range = 手順{ $first }〜{ $last }

## Other steps in the same position

alternatives = ここで使える手
    .text = 先へ進める手から順に並んでいます。決め手のあとは、基本の解法だけで解けます。
alternatives-finding = すべての手を検索中
alternatives-found = { $count }手あり、うち{ $cracking }手が決め手です。
alternatives-found-in-time = 時間内に{ $count }手見つかり、うち{ $cracking }手が決め手です。
alternatives-cracks = 決め手
alternatives-take = この手で進む
back = 戻る

## Forum text and proofs

forum-text = 掲示板用のテキスト
forum-copy = テキストでコピー
    .detail = 掲示板向けに、候補とEureka記法付き
analyse-detail = 候補の色分けや絞り込み、チェーンの作図
proofs-check = 証明を検証
proofs-accepted = { $count }件の証明はすべて正しいと確認されました。
proofs-refused = 手順{ $step }の証明は認められませんでした：{ $cause }
