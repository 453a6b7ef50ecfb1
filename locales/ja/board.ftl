## The language

language-name = 日本語
formats-locale = ja
between-sentences = { "" }
between-items = 、
heading = { $title }。

## Places

place = { $row }行{ $column }列
cell-count = { $count }マス
group-row = { $number }行目
group-column = { $number }列目
group-box = ブロック{ $number }
group-region = エリア{ $number }
group-diagonal = 対角線{ $number }
group-window = ウィンドウ{ $number }
group-cage = ケージ

## What a screen reader says of the grid and its cells

grid-default-name = ナンプレ
grid-name = { $name }、{ $size }×{ $size }
grid-paused = 一時停止中
grid-help = 矢印キーで移動します。数字キーで入力し、Shiftと同時に押すと隅のメモ、Controlと同時に押すと中央のメモになります。AltとR、C、Bで、行、列、ブロックを、ケージやほかのルールとともに読み上げます。
cell-empty = 空き
cell-clue = 初期数字
cell-corner = 隅のメモ { $digits }
cell-centre = 中央のメモ { $digits }
cell-candidates = 候補 { $digits }
cell-cage = { $count }マスで合計{ $sum }のケージ
cell-on-constraint = { $constraint }の上
cell-on-line = { $constraint }の上、{ $count }マス中{ $number }番目
colour-red = 赤
colour-orange = オレンジ
colour-yellow = 黄
colour-green = 緑
colour-teal = 青緑
colour-blue = 青
colour-purple = 紫
colour-pink = ピンク
colour-grey = 灰色
flag-clash = 矛盾あり
flag-mistake = 間違い
flag-differs = 解によって異なる
flag-open = 未確定
flag-focus = ここに注目
role-pattern = パターンの一部
role-placed = 確定
role-removed = 除外
role-fin = フィン
role-on = 真
role-off = 偽
role-assumed = 仮定
role-contradiction = 矛盾
role-reason = 根拠
role-set = 集合{ $letter }
role-base = ベース
role-cover = カバー
role-strong = 強リンク
role-weak = 弱リンク
read-blank = 空き
read-group = { $group }：{ $digits }。
read-missing = 足りない数字は{ $digits }です。
read-cells = マスは{ $cells }です。
read-no-boxes = この盤面にブロックはありません。

## What a screen reader says of a move

move-digit = { $place }に{ $digit }
move-blank = { $place }は空き
move-erased = { $place }を消しました
move-nothing-to-erase = 消すものがありません
move-no-room = 最後のマスに数字があるため、挿入できません
move-inserted = { $place }に空きマスを挿入しました
move-deleted = { $place }を削除しました
move-no-clue-follows = この先に数字はありません
move-nothing-to-undo = 元に戻す操作がありません
move-nothing-to-redo = やり直す操作がありません
move-undo = { $place }の操作を元に戻しました
move-redo = { $place }の操作をやり直しました
move-last-cell = 最後のマスです
move-added-corner = { $place }の隅に{ $digit }をメモしました
move-removed-corner = { $place }の隅のメモ{ $digit }を消しました
move-added-centre = { $place }の中央に{ $digit }をメモしました
move-removed-centre = { $place }の中央のメモ{ $digit }を消しました
move-added-colour = { $place }を{ $colour }に塗りました
move-removed-colour = { $place }の{ $colour }を消しました
move-no-such-colour = 色は1から{ $count }までです
move-already-in = { $digit }は{ $group }にすでにあります
move-ruled-out = { $digit }は{ $constraint }により入りません
move-cell-filled = そのマスは埋まっています
move-no-selection = マスが選択されていません
move-highlighting = { $digit }を強調表示します
move-not-highlighting = { $digit }の強調表示をやめます
move-clashes = { $place }と重複しています
move-misses-sum = ケージの合計が{ $sum }になりません
move-breaks = { $constraint }に反しています
move-mistake = 間違いです
selected-all = すべてのマスを選択しました
selected = 選択しました。全部で{ $count }マス
deselected = 選択を解除しました。全部で{ $count }マス

## The keypad

key-digit = 数字
    .caption = 数字
key-corner = 隅のメモ
    .caption = 隅
key-centre = 中央のメモ
    .caption = 中央
key-colour = 色
    .caption = 色
key-undo = 元に戻す
    .caption = 戻す
key-redo = やり直す
    .caption = やり直す
key-erase = 消す
    .caption = 消す
key-skip = 飛ばす：マスを空けたままにする
    .caption = 飛ばす
key-insert = 空きマスを挿入
    .caption = 挿入
key-remove = このマスを削除
    .caption = 削除
key-notes = メモ
    .caption = メモ
key-more = その他のツール：隅のメモと色
    .caption = その他
keypad = キーパッド
keypad-left = 残り{ $count }個

## Under the grid

caption-corner = 隅
caption-centre = 中央
caption-candidates = 候補
caption-dots = 点はメモです。選択か拡大で見られます。
caption-zoom = 拡大すると候補が見えます。
caption-no-combination = 合う組み合わせがありません
zoom-out = 縮小
zoom-in = 拡大
zoom-fit = 盤面全体を表示
clock = タイム
rules = ルール
rules-author = 作者：{ $author }

## Steps and hints

steps = 手順
step-first = 最初の手順
step-previous = 前の手順
step-next = 次の手順
step-end = 最後へ
step-number = 手順{ $number }/{ $count }
step-count = { $count }手
step-part = { $name }（{ $number }/{ $count }）
steps-end-several = この問題には解が複数あります。
steps-end-one-of-several = この問題には解が複数あります。これはその1つです。
steps-end-searched = 手順はここまでです。残りは探索で埋めました。
steps-end = 手順はここまでです。
hint = ヒント
hint-mend = ヒント：直す
hint-why = ヒント：理由を見る
hint-apply = ヒント：適用する
hint-no-step = 論理で進める手順がありません。解がないか、複数あるかもしれません。
hint-wrong-cell = { $place }に間違いがあります。
hint-wrong-cells = 印の付いた{ $count }マスに間違いがあります。

## Progress, results and errors

busy-making = 問題を作成中…
busy-reading = 問題を読み込み中…
busy-explaining = 手順を計算中…
grid-solved = 盤面が完成しました。
well-done = クリア！おめでとうございます。
no-solution = この問題には解がありません。
no-solution-in-time = 時間内に解が見つかりませんでした。
unsettled = Sudoqedが扱えるルールだけでは、この問題は決まりません。ルールの説明文や図形で決まるかもしれません。
error-not-saved = ブラウザの保存領域がいっぱいか無効のため、このゲームを保存できません。
error-place = { $line }行目の{ $column }文字目：{ $cause }
error-unsupported = このブラウザではソルバーを実行できません。SIMD対応のWebAssemblyが必要です。最新のChrome、Edge、Firefox、Safariをお使いください。
error-engine = ソルバーを読み込めないか、停止しました。接続を確認して、もう一度お試しください。技術情報：{ $cause }
