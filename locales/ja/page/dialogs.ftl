## About a puzzle

about-share-detail = リンク、各種形式のテキスト、印刷用ページ
about-edit = 初期数字を編集
    .detail = 写し間違いの修正や、余分な数字の確認
about-restart = 最初からやり直す
    .detail = 盤面とタイムをリセット。今の途中経過は保存されます
about-restarted = 前回の途中経過は保存されています。
    .action = そこに戻る
about-rating = 難易度を判定中
about-scale = Sudoku Explainerの尺度で{ NUMBER($rating, minimumFractionDigits: 1) }

## Backups

backup-text = ゲーム、タイム、レッスン、作図、問題、設定を1つのファイルにまとめます。読み込むと端末のデータに追加され、上書きはされません。
backup-import = 読み込む
backup-added = { $added }件を追加しました。{ $known }件はすでにありました。
backup-refused = 残り{ $count }件は保存領域に入らず、タブを閉じると失われます。ファイルは残しておいてください。
backup-not-ours = Sudoqedのバックアップではありません。問題を開くには「貼り付け・開く」を使ってください。
backup-later = 新しいバージョンのバックアップです。ページを更新して、もう一度お試しください。
backup-damaged = バックアップが壊れているか、途中で切れています。元の端末で保存し直してください。

## Daily puzzles

daily-title = 日替わり問題
daily-today = 今日　{ $date }
daily-intro = 全員に同じ6問が出ます。毎日1問解いて連続記録を伸ばしましょう。
daily-extend = { $days }日連続でクリア中です。今日の問題で記録を伸ばせます。
daily-start = 今日の問題を解いて連続記録を始めましょう。
daily-longest = 最長記録は{ $days }日です。
times = 標準の9×9の成績です。タイムは自力で解いたものだけです。
    .solved = クリア数
    .best = ベスト
    .usual = 中央値
calendar-first-weekday = 0
calendar-next = 次の月
calendar-previous = 前の月
calendar-solved = クリア済み
calendar-begun = 途中

## New puzzles

level = 難易度
new-daily = 日替わり
new-paper = 手入力
new-open = 貼り付け
new-scan = 画像から
new-generate = 作成
new-making = 問題を作成中
new-any-level = 難易度を問わず作る
size-usual = よく使う
size-other = その他
boxes = ブロック
box-shape = 縦{ $tall }×横{ $wide }
variants-usual = 追加ルール
variants-more = その他のルール
variants-add = サーモやアローなどを追加…
remove-named = { $name }を削除
grid-houses = 追加のユニット
grid-title = タイトル
grid-draw = ルールを描く
use-these = 決定

## Saved games

game-solved = { $time }でクリア
game-entering = 初期数字を入力中
game-filled = { $time }で{ $percent }%入力
game-not-started = 未着手
game-damaged = このゲームは壊れているため、開けませんでした。
games-removed = ゲームを{ $count }件削除しました。
games-unreadable = { $count }件のゲームを読み込めません。壊れているか、新しいバージョンで保存されています。
games-save-copy = コピーを保存
games-discard = 破棄
games-remove-solved = クリア済みを削除

## Opening text and files

open-prompt = 問題を貼り付けるか、ファイルをドロップ
open-placeholder =
    81桁の数字、行ごとの数字、
    候補の表、リンク、
    表計算のセルなど
open-confirm = 開く
open-file = ファイルを選ぶ
open-reading = 読み込み中
open-recognised = 読み取り結果：{ $summary }。
open-where = 場所を表示
open-more-errors = ほかに{ $count }問を読み込めませんでした。
open-too-large = { $name }は{ $megabytes }MBを超えています。一部だけ開くか、コマンドラインを使ってください。
picker = 問題
picker-search = 番号（1〜{ $count }）かタイトルで探す
picker-number = 第{ $number }問
picker-none = その番号やタイトルの問題はありません。

## Sharing

share-format = 形式
share-progress = 途中経過を含める
share-text = 問題のテキスト
share-send = 送る
format-link = リンク
format-sudokupad = SudokuPadのリンク
format-fpuzzles = f-puzzlesのリンク
format-line = 1行
format-sdm = 数字の行（.sdm）
format-rows = 行ごと
format-grid = 枠付きの盤面
format-pencil-marks = 候補の表
format-csv = 表計算（CSV）
format-sdk = SadMan（.sdk）
format-sukaku = Sukaku
format-hodoku = HoDoKu形式
format-opensudoku = OpenSudoku
format-solo = SoloのゲームID
format-sudokuwiki = SudokuWiki
format-notation = 記法（全ルール付き）
format-json = JSON

## Settings

setting-language = 言語
    .browser = ブラウザに合わせる
setting-theme = テーマ
    .system = 自動
    .light = ライト
    .dark = ダーク
setting-errors = プレイ中に知らせる
    .clashes = 重複
    .mistakes = 間違いすべて
    .none = なし
setting-highlight = 強調表示
    .all = 数字と関連マス
    .digit = 数字のみ
    .none = なし
setting-entry = 入力するときの順番
    .cell-first = マスが先
    .digit-first = 数字が先
setting-symbols = 記号：英字は10以上、図形は6×6まで
    .auto = そのまま
    .numbers = 数字
    .letters = 英字
    .shapes = 図形
setting-all-tools = 隅のメモ、中央のメモ、色
setting-pointing = ヒントでr4c3を「このマス」と表す
setting-contrast = ハイコントラスト
setting-counts = 残りの個数を表示
setting-timer = タイムを表示
techniques = 解法
    .detail = ヒントと解答で使う解法と、その順番
techniques-moved = { $name }は{ $number }番目です。
techniques-sooner = { $name }を先に試す
techniques-later = { $name }を後で試す
techniques-preset = プリセット
    .choose = 選択…
    .all = すべて
    .up-to = { $level }まで
techniques-uniqueness = 唯一解の前提を使う
    .help = 解が1つであることを根拠にする手順
techniques-order = 上から順に試し、1手進むたびに先頭に戻ります。
techniques-none = 解法を1つ以上選んでください。

## Help

help-rules = どの行、列、ブロックにも各数字が1つずつ入るように盤面を埋めます。「r3c2」は3行2列のことです。ドラッグか長押しで、複数のマスを選べます。
help-hints = 「ヒント」は、注目する場所、解法、理由の順に、必要な分だけ教えます。間違いがあれば先に知らせ、ほかの入力を残したまま直せます。「解答」は全手順を表示し、ゲームはそのまま残します。
help-saving = ゲームはこのブラウザに自動で保存されます。外部には何も送信せず、オフラインでも使えます。
help-move = 移動。Shiftと同時で選択を広げる
    .keys = 矢印
help-scatter = 離れたマスを選ぶ
    .keys = Ctrl + 矢印、Enter
help-digit = 数字を入力。大きな盤面では2桁続けて、または英字で
    .keys = 1〜9
help-corner = 隅のメモ。フランス語配列では、Shiftなしで数字を入力した後に有効
    .keys = Shift + 数字
help-centre = 中央のメモ
    .keys = CtrlかAlt + 数字
help-colour = 色
    .keys = Ctrl + Shift + 数字
help-tool = 数字、隅のメモ、中央のメモ、色を切り替える
    .keys = Z X C V、スペース
help-erase = 消す
    .keys = Delete
help-shift = 初期数字の入力中に、空きマスを挿入、またはマスを削除
    .keys = Insert、Shift + Delete
help-undo = 元に戻す、やり直す
    .keys = Ctrl + Z、Ctrl + Y
help-hint = ヒント。もう一度押すと続きを表示。英字を使う盤面ではAlt + H
    .keys = H
help-pause = 一時停止
    .keys = P
help-hear = 行、列、ブロックを読み上げる
    .keys = Alt + R、C、B
help-zoom = 拡大と縮小
    .keys = +と−
help-paste = クリップボードの問題を開く
    .keys = Ctrl + V
