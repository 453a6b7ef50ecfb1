## Reasons for a level

reason-unknown-rules = 難易度は、Sudoqedが知らないルールに左右されます。
reason-no-solution = 解がないため、難易度はありません。
reason-several-solutions = 解が複数あるため、論理だけでは解き切れません。
reason-no-time-for-level = 解は1つですが、難易度を判定する前に時間切れになりました。
reason-no-time = 唯一解かどうかを確かめる前に時間切れになりました。
reason-full = 盤面はすでに埋まっています。
reason-very-easy = シングルだけで解け、ほぼ毎手、見つけやすいものが複数あります。
reason-easy-constraints = 各制約に合う数字を考えれば、シングルだけで解けます。
reason-easy-cages = シングルとケージの組み合わせで解けます。
reason-easy = シングルだけで解けますが、数が少なかったり見つけにくかったりする場面があります。
reason-medium = シングルだけでは解けません。毎回いちばん易しい手を選ぶと、{ $techniques }が必要になります。
reason-hard = ロックされた候補や二国同盟、三国同盟では解けません。毎回いちばん易しい手を選ぶと、{ $techniques }が必要になります。
reason-expert = フィッシュやウィング、レクタングルでは解けません。毎回いちばん易しい手を選ぶと、{ $techniques }が必要になります。
reason-extreme = 難問向けの解法でも{ $count }マスが残ります。特殊なパターンやフォーシングチェーン、ネットが必要です。

## A chain that a player has drawn

judge-mistake = 盤面に間違いがあるため、どのチェーンも信頼できません。
judge-no-solution = この問題には解がありません。
judge-off-grid = この盤面に、マス{ $cell }の数字{ $digit }はありません。
judge-no-candidate = { $cell }に候補{ $digit }はありません。
judge-link-to-itself = { $end }を自分自身とリンクすることはできません。
judge-no-link =
    { $strong ->
        [yes] { $one }と{ $other }の間に強リンクはありません。{ $reason }。
       *[no] { $one }と{ $other }の間に弱リンクはありません。{ $reason }。
    }
judge-ends-unrelated = リンクで結べるのは、同じマスの2つの数字か、同じ数字の2か所です
judge-ends-unseen = マスが互いに見えないので、両方とも正しい可能性があります
judge-ends-in-no-house = 共通のユニットがないので、両方とも誤りの可能性があります
judge-other-places = 同じ{ $kind }の{ $digit }は{ $cells }にも入りうるので、両方とも誤りの可能性があります
judge-other-digits = このマスには{ $digits }も入りうるので、両方とも誤りの可能性があります
judge-fork = { $end }に3本のリンクが集まっていますが、チェーンは枝分かれできません。
judge-not-joined = { $one }と{ $other }のリンクが、最初のリンクとつながっていません。
judge-out-of-turn = リンクは1本おきに強リンクでなければなりませんが、{ $one }と{ $other }の間は弱リンクです。
judge-draw-strong = 実際には強リンクなので、そのように描いてください。
judge-both-false = 両端とも誤りの可能性があります。
judge-no-strong-link = チェーンには強リンクが必要です。
judge-idle-loop = ループは成立していますが、弱リンク上に消せる候補がありません。
judge-idle-chain = チェーンは成立していて、{ $one }か{ $other }が正しいと分かります。ただし、両方と矛盾する候補がありません。

## Forum posts

forum-with-fins = { $pattern }, フィン { $fins }
forum-singles = シングル{ $count }手: { $effects }
forum-singles-to-end = 残りはシングル{ $count }手
