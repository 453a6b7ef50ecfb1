## Make and print

workbench-title = 作成と印刷
workbench-make = 問題を作る
workbench-booklet = 冊子
workbench-mine = マイ問題
workbench-mine-counted = マイ問題：{ $count }問
workbench-empty = 作った問題はここにたまります。1冊にいろいろな難易度や種類を混ぜられます。
workbench-list = 問題
workbench-open = 開く
workbench-untitled = 数独
workbench-remove = この問題を削除
workbench-remove-all = すべて削除
workbench-removed = { $count }問を削除しました。
workbench-puzzle-on-board = 盤面の問題
workbench-step-on-board = 盤面の手順：{ $name }
workbench-add = マイ問題に追加
workbench-already-there = すでに追加されています。
workbench-pdf = 印刷用PDF
workbench-svg = SVG画像

## The generator's options

workbench-options = 新しい問題の設定
workbench-count = 問題数
workbench-any = 指定なし
workbench-level = 難易度
workbench-technique = 必要な解法
    .any = 指定なし
workbench-technique-and-level = { $name }（{ $level }）
workbench-symmetry = 対称性
    .rotate-180 = 点対称
    .rotate-90 = 90度回転
    .mirror = 左右対称
    .flip = 上下対称
    .diagonal = 対角線 ╲
    .anti-diagonal = 対角線 ╱
    .double-mirror = 上下左右
    .full = すべて
    .none = なし
workbench-clues = 初期数字
    .number = 個数
    .range = 範囲
    .blank = 空きの割合
    .pattern = 配置
workbench-clue-count = 初期数字の個数
workbench-min-clues = 最少
workbench-max-clues = 最多
workbench-blanks = 空きマスの割合（%）
workbench-pattern = 初期数字の配置
    .copy = 盤面と同じ
    .clear = クリア
workbench-more = 詳細設定
workbench-min-rating = レーティングの下限
    .help = Sukaku Explainerの尺度
workbench-max-rating = レーティングの上限
workbench-seed = シード
    .placeholder = ランダム
    .help = 同じシードなら同じ問題
workbench-patience = 1問あたりの秒数
    .placeholder = 標準
    .help = 過ぎたら最も近い問題を採用
workbench-minimal = 極小
    .help = 余分な初期数字がありません
workbench-allow-multiple = 複数の解を許可
    .help = 確認せずにマスを空けます

## Making puzzles

workbench-making = 問題を作成中
workbench-progress = { $count }問中{ $made }問を作成
workbench-best = 現在の最良：初期数字{ $clues }個
workbench-best-rated = 現在の最良：初期数字{ $clues }個、評価{ NUMBER($rating, minimumFractionDigits: 1) }
workbench-made = シード{ $seed }で{ $count }問を作りました。
workbench-stopped = { $count }問中{ $made }問で停止しました。
workbench-known = そのうち{ $count }問はすでにありました。
workbench-near-matches = { $count }問は、時間内に条件に近いものしか見つかりませんでした。違いは各問題に表示しています。

## Saving a file

workbench-save-title = { $count }問を保存
workbench-format = 形式
    .pictures = SVG画像（ZIPファイル）
workbench-download = ダウンロード
workbench-writing = ファイルを作成中
workbench-saved = { $name }を保存しました。

## The booklet

workbench-booklet-title = { $count }問の冊子
workbench-book-title = タイトル
workbench-paper = 用紙
    .letter = レター（8.5×11インチ）
    .other = その他のサイズ
workbench-inches = { $width }×{ $height }インチ
workbench-trim-size = 幅と高さ
    .help = 例：182x257mm、5.5x8.5in
workbench-per-page = 1ページの問題数
workbench-solutions = 巻末に解答を付ける
workbench-large-print = 大きな文字
workbench-book-options = 本にするための設定
workbench-title-page = 扉ページ
workbench-subtitle = サブタイトル
workbench-author = 著者
workbench-copyright = 著作権表示
    .help = 扉の裏に印刷されます
workbench-chapters = 難易度ごとに章を分ける
workbench-rules-page = ルールのページ
    .help = 各盤面の下には載せません
workbench-puzzle-titles = 各問題のタイトル
workbench-margin = 余白
    .help = 例：15mm、0.5in
workbench-gutter = とじしろ
    .placeholder = なし
    .help = ノド側に追加（例：6mm）
workbench-first-number = 最初の番号
workbench-answers-per-page = 1ページの解答数
    .placeholder = 最大12
workbench-fonts = 自分のフォント
    .help = ほかの文字や書体を使うためのTTF、OTF、TTCファイルです。この端末の外には送られません。
    .choose = ファイルを選ぶ
    .remove = 外す
