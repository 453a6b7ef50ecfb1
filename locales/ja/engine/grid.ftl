## The grid

grid-bad-size = サイズが{ $size }ですが、1〜{ $limit }でなければなりません
grid-bad-box = { $tall }x{ $wide }のブロックでは、{ $size }x{ $size }の盤面に必要な{ $size }マスになりません
grid-bad-windows = ウィンドウが使えるサイズは4、9、16、25、36、49、64で、{ $size }では使えません
grid-regions-length = regionsには{ $length }マスありますが、盤面は{ $cells }マスです
grid-bad-region = { $cell }はエリア{ $region }にありますが、エリアの番号は0〜{ $last }です
grid-region-too-large = { $cell }のエリアは{ $count }マスですが、どれも{ $size }マスでなければなりません
grid-region-too-small = { $cell }のエリアは{ $count }マスです
grid-list-length = { $list }には{ $length }マスありますが、{ $size }x{ $size }の盤面は{ $cells }マスです
grid-digit-too-large = { $list }の{ $cell }が{ $digit }ですが、{ $size }x{ $size }の盤面の数字は{ $size }までです
grid-given-and-entry = { $cell }に初期数字{ $given }と入力した数字{ $entry }の両方があります
grid-bad-colour = pencilの{ $cell }の色が{ $colour }ですが、色は{ $limit }までです
grid-symbol-count = { $size }個の数字に対して記号が{ $count }個あります
grid-bad-symbol = { $number }番目の記号が文字、数字、図形のどれでもありません
grid-symbol-twice = 記号{ $symbol }が2つの数字に使われています

## Cages

cage-no-cells = ケージ{ $number }にマスがありません
cage-off-grid = ケージ{ $number }にマス{ $cell }がありますが、マスの番号は0〜{ $last }です
cage-too-large = { $cell }のケージは{ $count }マスですが、数字は{ $size }種類しかありません
cage-bad-sum = { $cell }のケージの合計は{ $sum }ですが、異なる{ $count }個の数字の合計は{ $least }〜{ $most }です
cage-cell-twice = ケージ{ $number }に{ $cell }が2回あります
cage-overlap = { $cell }がケージ{ $first }とケージ{ $second }の両方にありますが、ケージは重ねられません
cage-bad-total = ケージは盤面全体を覆い、合計は{ $total }ですが、盤面の数字の合計は{ $wanted }です

## Constraints

constraint-unknown-type = 制約{ $number }の種類{ $name }は不明です。使える種類：{ $known }
constraint-fault = { $name }（制約{ $number }）は、{ $fault }
constraint-fault-by-type = 制約{ $number }（{ $kind }）は、{ $fault }
fault-bad-form = { $field }に{ $choices }が必要です
fault-bad-field = { $field }に{ $wanted }が必要です
wanted-cells = マスのリスト
wanted-copy = 同じ数のマス
wanted-number = { $limit }以下の整数
wanted-digits = 1〜{ $size }の数字のリスト
fault-no-rule = ルールがありません
fault-unknown-field = 不明なフィールド{ $field }を含んでいます
fault-missing-field = { $field }がありません
fault-off-grid = 盤面の外に出ています。マス{ $cell }がありますが、マスの番号は0〜{ $last }です
fault-no-cells = マスがありません
fault-cell-twice =
    { $running ->
        [yes] { $cell }を続けて2回含んでいます
       *[no] { $cell }を2回含んでいます
    }
fault-line-length = 2〜{ $limit }マスでなければなりません
fault-not-edge = 接する2マスでなければなりません
fault-not-corner = 1つの交点を囲むマスでなければなりません
fault-not-line = 行か列の端から端まででなければなりません
fault-not-diagonal = 盤面の辺から辺までの斜線全体でなければなりません
fault-takes-no-cells = 盤面全体のルールなので、マスは指定できません
fault-too-few-digits = { $count }種類の数字が必要ですが、{ $size }種類しかありません
fault-differs-from-itself = 同じマスに戻るため、その数字が自分自身と異なる必要が生じます
fault-cannot-add-up = 1〜{ $size }の数字では合計が合いません
fault-too-many-cases = この大きさの盤面では場合の数が多すぎます
fault-impossible = 1〜{ $size }の数字では満たせません
fault-no-room = 1つの問題に収まる量を超えています
fault-bulb-too-long = 円が{ $limit }マスを超えています
fault-bulb-on-large-grid = 円が複数のマスですが、数として読めるのは数字が9までの場合だけです
fault-cage-too-large = { $count }マスですが、数字は{ $size }種類しかありません
fault-region-size = { $count }マスですが、{ $size }種類の数字に1マスずつ必要です
fault-small-divisor = 割る数が2以上でなければなりません
fault-nabner-too-long = { $count }マスですが、連続しない数字は最大{ $most }個です
fault-too-many-digits = { $cells }マスに対して数字が{ $digits }個あります
fault-sandwich-sum = 合計が{ $sum }ですが、1と{ $size }の間の数字では作れません
fault-x-sum = 合計が{ $sum }ですが、どの並びの先頭でも作れません
fault-thermo-too-long = { $count }マスですが、数字は{ $size }種類しかありません
fault-thermo-loops = 同じマスに戻るため、数字が増え続けられません

## A setter's written rules and drawings

extras-unsettled = Sudoqedが知っているルールだけでは、この問題は決まりません。ルール文や図形で決まるのかもしれません。
extras-warning = Sudoqedは{ CASE($unknown, "nor") }を理解できません。ヒントやチェックは、知っているルールだけに従います。
extras-prose-and-drawings = 作者のルール文と図形
extras-prose = 作者のルール文
extras-drawings = 作者の図形
extras-too-much-text = ルール文などのテキストが上限の{ $limit }バイトを超えています
extras-too-many-points = 図形の点の数が上限の{ $limit }を超えています
drawing-fault = 図形{ $number }は、{ $fault }
drawing-no-points = 点がありません
drawing-off-grid = 盤面から大きく外れています
drawing-bad-length = 長さが負か、盤面より大きすぎます
drawing-bad-colour = 色が#rrggbbの形式ではありません
