## The editor

editor-title = 変則を作る
editor-board = 作図
editor-tool = 描くもの
    .clues = 数字
    .cages = ケージ
    .regions = エリア
editor-number = 数
editor-done = 完了
editor-undone = 元に戻しました
editor-nothing-selected = 何も選択されていません
editor-keys = キーボード：Shiftと矢印、またはスペースで選択。Aで追加、数字キーで数を入力、Deleteで消去、Ctrl+Zで元に戻します。
editor-regions-missing = エリアがあと{ $count }個必要です。

## Earlier drawings

drawings = 作りかけの図
drawing-continue = 前の図の続きを描く
drawing-remove = 図（{ $drawing }）を削除
drawings-removed = 図を{ $count }件削除しました。
drawing-diagonals = 対角線
drawing-windows = ウィンドウ
region-count = エリア{ $count }個
constraint-count = 制約{ $count }個

## Clues, cages and regions

clue-prompt = マスを選んで、初期数字を入力します。
clue-select-first = 先にマスを選んでください
clue-too-large = 数字は1から{ $size }までです
clue-placed = { $cell }に{ $digit }
clue-removed = { $cell }は数字なし
cage-first = ケージのマスをなぞってから、合計を入力します。
cage-select-first = 先にケージのマスを選んでください
cage-type-sum = { $count }マスです。合計を入力してください。
cage-drawn = { $count }マスで合計{ $sum }のケージ
cage-replaced = ほかのケージ{ $count }個と置き換えました。「元に戻す」で戻せます。
cages-some = ケージ{ $count }個。ケージのないマスは{ $free }個です。
cages-all = ケージ{ $count }個。すべてのマスがケージに入っています。
removed-cages = ケージを{ $count }個削除しました
split-cage = { $cell }のケージが離れ離れになっています。意図したものでなければ、描き直してください。
split-region = { $cell }のエリアが離れ離れになっています。意図したものでなければ、描き直してください。
region-first = エリアの{ $size }マスをなぞるか、1つずつタップします。
region-so-far = { $size }マス中{ $count }マスです。
region-too-large = { $count }マスありますが、エリアは{ $size }マスです。{ $extra }マス外してください。
region-drawn = エリア{ $number }を描きました
regions-left = あと{ $count }エリアです。最後の1つは自動で決まります。
regions-all = すべてのエリアを描きました。上から描くと変更できます。
removed-regions = エリアを{ $count }個削除しました

## Constraints

constraint-kind = 種類
constraint-head = 丸のマス数
constraint-head-cells = { $count }マスの丸
constraint-add = 追加
constraint-added = { $kind }を追加しました
constraint-added-with = { $kind }（{ $number }）を追加しました
constraint-place-copy = { $cell }のコピーを置くマスをタップしてください。
constraint-type-number = { $field }を入力してください。
constraint-change-number = { $field }を変えるには、数を入力します。
constraint-select-more = 続けて選ぶか、「追加」を押します。
constraint-no-number = { $kind }に数は付きません。
constraint-remove = { $constraint }を削除
removed-constraints = 制約を{ $count }個削除しました
placement-line = ライン
    .how = 始点からラインをなぞるか、端と曲がり角を順に選んで「追加」を押します。
placement-edge = 2マスの間
    .how = 隣のマスまでなぞるか、2マスをタップします。
placement-corner = 交点
    .how = 交点を斜めになぞるか、交点をはさむ2マスをタップします。
placement-cells = マスの上
    .how = マスをなぞるか、選んで「追加」を押します。
placement-outside = 盤外
    .how = 数字を置く側から、行か列に沿ってなぞります。
placement-diagonal = { placement-outside }
    .how = 数字を置く側から、斜めになぞります。
placement-grid = 盤面全体
    .how = 「追加」を押します。

## The verdict

solutions-counting = 解を数えています
solutions-exact =
    .all-rules = 解は{ $count }個です。
    .known-rules = Sudoqedが扱えるルールでは、解は{ $count }個です。
solutions-at-least =
    .all-rules = 解は{ $count }個以上です。
    .known-rules = Sudoqedが扱えるルールでは、解は{ $count }個以上です。
solutions-in-time = 解は少なくとも{ $count }個です（時間切れ）。
solutions-brief = 解は{ $count }個以上
editor-looking = 調査中
editor-spare = 省けるものは？
editor-path = 解き筋を見る
true-candidates = 真の候補
    .help = いずれかの解でそのマスに入る数字
    .unfinished = 時間内に真の候補をすべては求められませんでした。
