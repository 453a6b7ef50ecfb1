## Notes and errors

cli-complaint =
    { $kind ->
        [warning] 警告
        [note] 注意
        [read] 読み込み
       *[error] エラー
    }: { $message }
cli-at-line = { $line }行目: { $message }
cli-cannot-write = 出力を書き込めません: { $cause }
cli-read-only = ファイルが読み取り専用です
cli-no-such-file = そのファイルはありません
cli-empty-range = { $least }が{ $most }を上回っています
cli-two-formats = --jsonと--toで別々の形式が指定されています
cli-progress-ignored = 初期数字だけで決まる場合、入力した数字と候補は無視されます。確認するには`sudoqed hint`を使ってください。
cli-author = 作者: { $author }
cli-time-ran-out = 時間切れです。
cli-not-an-object = `{ $command }`が出力するようなJSONオブジェクトが必要です
cli-object-too-large = { $line }行目までに、上限の{ $limit } MB以内で終わるJSONオブジェクトがありません

## solve, count, candidates and cover

cli-solved = 解けました。別解は探していません。
cli-solutions = 解は{ $count }個です。
cli-solutions-at-least = 解は{ $count }個以上です。
cli-solutions-in-time = 時間切れまでに見つかった解は{ $count }個です。
cli-solutions-to-limit = 解は{ $count }個で、上限に達しました。
cli-diagnose-says-why = 理由は`sudoqed diagnose`で分かります。
cli-clash = 解はありません。{ $cells }の数字が衝突しています。
cli-unknown-rules = 不明です。{ $reason }--known-rulesを付けると、それらを除いて判定します。
cli-no-time-for-solution = 不明です。解が見つかる前に時間切れになりました。
cli-no-time-for-proof = 不明です。この解が唯一だと確かめる前に時間切れになりました。
cli-certain = 次のマスは確定しています:
cli-count-at-least = { $count }以上
cli-count-by-known-rules = { $count }（Sudoqedが知っているルールによる）
cli-count-out-of-time = { $count }（時間切れ）
cli-undecided = 時間切れです。次の数字は、解に現れるかどうか分かりませんでした:

## explain and hint

cli-step = { $heading }: { $text }
cli-cracks = { $name }（これで最後まで解けます）
cli-unlocks = { $name }（{ $count }マス進みます）
cli-basic-steps = 基本の手順{ $count }手
cli-folded = { $heading }: { $steps }
cli-explained = 当て推量なしに{ $count }手で解けました。
cli-hardest = 最も難しいのは{ $number }手目の{ $name }です。
cli-stop-time = ここで時間切れになりました。
cli-stop-several-solutions = 解が複数あるため、論理だけでは解き切れません。
cli-stop-techniques = これらの解法で進めるのはここまでです。
cli-grid-so-far = ここまでの盤面:
cli-search-finished = 残りは探索で埋めました:
cli-search-found = 探索で見つかった解:
cli-no-technique = ここで使える解法は、この中にありません。
cli-missing-candidate = 間違い: { $cell }の候補に{ $digit }が必要です。
cli-conflicting-digit = 間違い: { $cell }の{ $digit }と、ほかに挙げた数字は両立しません。
cli-wrong-digit = 間違い: { $cell }は{ $digit }ではありません。

## verify

cli-valid =
    { $unique ->
        [yes] 有効: { $count }手を証明しました（探索で確認した唯一解を前提とします）
       *[no] 有効: { $count }手を証明しました
    }
cli-not-valid =
    { $stopped ->
        [yes] 不明: { $fault }
       *[no] 無効: { $fault }
    }
cli-at-step = { $step }手目: { $message }

## rate, filter and backdoors

cli-level = { level }
cli-rating = 評価 { $rating }  手間 { $effort }
cli-filter-no-time = 時間内に評価できなかったため、除外しました
cli-filter-exact-repeats = 通常の9x9以外の問題は、完全に同じ場合にだけ除外されます。
cli-backdoors =
    { $complete ->
        [yes] サイズ{ $size }のバックドアが{ $count }個: { $backdoors }
       *[no] サイズ{ $size }のバックドアが{ $count }個（ほかにもあるかもしれません）: { $backdoors }
    }
cli-backdoor-unneeded = バックドアは不要です。{ level }までの解法で解けます。
cli-backdoor-no-solution = 解がないため、バックドアはありません。
cli-backdoor-several-solutions = 解が複数あるため、バックドアはありません。
cli-backdoor-stopped = バックドアが見つかる前に探索を打ち切りました。

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] 矛盾: { $cells }
        [open] 未確定: { $cells }
       *[redundant] 省略可: { $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] 矛盾するルール: { $rules }
       *[redundant] 省略できるルール: { $rules }
    }
cli-fix = 修正案{ $number }: { $reason }

## Pictures

cli-scan-no-solution = 読み取った初期数字には解がありません
cli-scan-several-solutions = 読み取った初期数字には解が複数あります
cli-scan-check = { $cells }を画像と見比べてください
cli-image-too-large = 画像が上限の{ $limit } MBを超えています
cli-scan-no-grid = 画像に、数字の入った9x9、6x6、4x4の盤面が見つかりません
cli-scan-too-large = 画像は{ $width }x{ $height }で、上限の{ $limit }メガピクセルを超えています
cli-scan-bad-outline = 枠の4隅は、画像の中かその近くで、盤面を順に一周するように指定してください
cli-scan-not-an-image = JPEG、PNG、WebPの画像ではありません
cli-scan-damaged = 画像が壊れているか、途中で切れています（{ $cause }）

## print

cli-print-extension = { $file }：ファイル名は.pdfか.svgで終わる必要があります
cli-print-book-needs-pdf = 本にするためのオプションは、.svgではなく.pdfのファイルに使います
cli-print-not-written = { $file }は書き出されませんでした
cli-print-cannot-read = { $file }を読み込めません：{ $cause }
cli-print-cannot-write = { $file }に書き込めません：{ $cause }
cli-print-step-needs-one = 手順を示せるのは1問だけですが、入力には{ $count }問あります
cli-print-no-step = 手順{ $number }はありません。手順は全部で{ $count }個です

## generate

cli-done = { $count }問完了
cli-seed = --seed { $seed }で同じ結果を再現できます
cli-no-seed = ランダムなシードを取得できませんでした（{ $cause }）。--seedで指定してください
cli-best = 現在の最良：初期数字{ $clues }個（Ctrl+Cで確定）
cli-best-rated = 現在の最良：初期数字{ $clues }個、評価{ $rating }（Ctrl+Cで確定）
