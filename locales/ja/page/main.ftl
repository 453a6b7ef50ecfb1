## The page

page-title = Sudoqed：ヒントで解き方が身につくナンプレ
page-description = ナンプレ（数独）を遊ぶ、解く、学ぶ。解き方がわかるヒントと、全手順の証明付き。オフラインでも使えます。
panel = ガイド
sentence = { $text }。
close = 閉じる
cancel = キャンセル
undo = 元に戻す
copy = コピー
save = 保存
clear = クリア
export = 書き出す
show-more = もっと見る
size = サイズ
diagonals = 対角線
windows = ウィンドウ（Windoku）
checking = 確認中
clue-count = 初期数字{ $count }個
cage-count = ケージ{ $count }個
solution-count = 解は{ $count }個
seconds = { $seconds }秒

## Notices

notices = お知らせ
dismiss = 閉じる
copied = コピーしました。
copy-refused = ブラウザがコピーを許可しませんでした。選択してあるので、手動でコピーしてください。
update-ready = 新しいバージョンがあります。
    .action = 更新
update-would-lose = ページが更新されました。このタブには保存できなかった内容があり、再読み込みすると失われます。
    .action = それでも再読み込み
storage-full = ブラウザの保存領域がいっぱいのため、タブを閉じるとこのゲームは失われます。保存したゲームを削除して空きを作ってください。
storage-blocked = ブラウザが保存を許可していないため、タブを閉じるとこのゲームは失われます。「共有」で途中経過入りのリンクを作れます。
storage-refused = ブラウザに保存できないため、タブを閉じるとこの内容は失われます。
game-unreadable = 保存したゲームが壊れているか、新しいバージョンのものであるため、開けませんでした。
opening-link = リンクを開いています…
part-not-loaded = ページのこの部分を読み込めませんでした。接続を確認して、再読み込みしてください。
language-not-loaded = { $language }を読み込めませんでした。初回はネット接続が必要です。
still-playable = この問題はそのまま遊べます。

## The bar and the menu

bar = メイン
menu = メニュー
menu-new = 新規問題
    .short = 新規
menu-daily = 今日の問題
menu-games = 保存したゲーム
menu-learn = 学ぶ
menu-workbench = 作成と印刷
menu-scan = 画像から読み取る
menu-paper = 紙の問題を入力
    .detail = 行き詰まった問題を写せます
menu-open = 貼り付け・開く
    .detail = テキスト、ファイル、リンクに対応
menu-editor = 変則ナンプレを作る
menu-analyse = この局面を分析
menu-share = 共有・コピー・保存
menu-settings = 設定
menu-backup = バックアップと移行
menu-help = ヘルプとキー操作
menu-install = アプリとしてインストール
menu-gallery = サイトに埋め込む（英語）
daily-solved = 今日はクリア済み
daily-waiting = 今日は未クリア
daily-streak = { $days }日連続

## A game's name and clock

level-very-easy = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-extreme = 超難問
variant-diagonal = 対角線
variant-windoku = ウィンドク
variant-jigsaw = ジグソー
variant-killer = キラー
kind-rule = { $name }
kind-mixed = 複合ルール
kind-unnamed = 変則
game-draft = 下書き
game-daily = { $date }の問題
game-level-and-kind = { $level } { $kind }
game-about = この問題について
game-return = ゲームへ
pause = 一時停止
resume = 再開
paused = 一時停止中
paused-at = { $time }で一時停止しました。
resumed = 再開しました。

## Playing

play = プレイ
solve = 解答
play-another = 次の問題へ
auto-candidates = 候補の自動表示
    .detail = 全マスのメモを自動で更新
solvable = 今解けるマス
    .detail = 場所だけ示し、数字は伏せる
solvable-some = 今すぐ解けるマスは{ $count }個です：{ $cells }。
solvable-none = すぐに解けるマスはありません。ヒントで、まず除外できる候補を探せます。
check-clues = 初期数字を確認
several-solutions = この問題には解が複数あります。
full-but-wrong = すべて埋まりましたが、間違いがあります。ヒントで場所がわかります。
confirm-solve = 答えをすべて見ますか？
    .text = ゲームはそのまま残ります。ヒントなら次の一手だけ見られます。
    .yes = 答えを見る
    .no = 続ける

## A variant's rules

rules-named = ルール：{ $names }
rules-classic = 標準
rules-unchecked = 一部は未判定
rules-known = Sudoqedが扱えるルール
rules-boxes = 各行、各列、各ブロックに1から{ $size }が1つずつ入ります。
rules-regions = 各行、各列、太線で囲まれた各エリアに1から{ $size }が1つずつ入ります。
rules-lines = 各行、各列に1から{ $size }が1つずつ入ります。
rules-diagonals = 2本の対角線も同様です。
rules-windows = 色の付いたウィンドウも同様です。
rules-cages = ケージ内の数字は重複せず、合計は隅の数になります。

## Hints

hint-looking = ヒントを検索中
hint-close = ヒントを閉じる
hint-technique = ヒント：解法
hint-skip = ヒント：飛ばす
hint-where = 注目する場所
hint-gives-digit = 数字が1つ決まります。
hint-rules-out = 候補を除外できます。
hint-how = どんな解法？
hint-applied = 適用しました：{ $effects }。
hint-ruled-out = 除外しました
hint-show-candidates = 候補をすべて表示
hint-marks-whole = { $cells }のメモが残りの候補です。
hint-marks-partial = { $cells }のメモには、まだ入りうる数字の一部しかありません。
hint-place = { $row }行{ $column }列
hint-more-places = ほか{ $count }マス
hint-none = 手順が見つかりません
    .clues = この初期数字では解がありません。写し間違いがあるかもしれません。
    .marks = 解はありますが、メモがそのすべてを除外しています。
    .techniques = 選んだ解法はどれもここでは使えません。
    .logic = 論理ではこれ以上進めません。解が複数あるかもしれません。
choose-techniques = 解法を選ぶ
ask-marks = メモは全候補ですか？
    .text = その場合、メモにない数字は除外済みとみなします。
    .yes = はい、使う
    .no = いいえ、ただのメモ
pointing-this-cell = このマス
pointing-lettered-cell = マス{ $letter }
reason = 理由
walk-through = 順に見る
whole-step = 全体を見る
part-next = 次へ
part-previous = 前へ
part-number = その{ $number }（全{ $count }）

## Mistakes

mistakes-title = 間違いが{ $count }個
mistakes-conflict-title = 矛盾があります
mistakes-wrong = { $cells }の数字が間違っています。
mistakes-conflicting = { $cells }の数字は同時には成り立ちません。
mistakes-missing = { $cells }のメモに正しい数字がありません。
mistakes-mending = 直しても、ほかの入力は残ります。
mistakes-go-back = 間違える前に戻る
mistakes-restore = その後の入力を復元
mended = 直しました
    .text = 間違いはなくなりました。ほかの入力は残っています。
gone-back = 戻りました
    .before-mistake = その間違いの前に戻りました。
    .all-right = すべて正しかった時点に戻りました。

## The finish

finish-title = Q.E.D.
finish-full = 盤面はすべて埋まり、ルール違反もありません。
finish-solved =
    { $hints ->
        [0] ヒントなし、{ $time }でクリアしました。
       *[other] ヒント{ $hints }回、{ $time }でクリアしました。
    }
finish-solved-revealed = 答えを見たあと、{ $time }でクリアしました。
finish-continued =
    { $hints ->
        [0] 開いた局面から、ヒントなし、{ $time }でクリアしました。
       *[other] 開いた局面から、ヒント{ $hints }回、{ $time }でクリアしました。
    }
finish-continued-revealed = 答えを見たあと、開いた局面から{ $time }でクリアしました。
finish-new-best = この難易度の自己ベストです。
finish-best = 自己ベストは{ $time }です。
streak = { $days }日連続でクリア中です。
finish-known-rules = Sudoqedが扱えるルールだけを確認しました。
finish-needed = 解答で使う解法
finish-hinted = ヒントを使った解法を練習
finish-share = 共有する

## Copying clues

clues-start = 初期数字を入力
    .text = 1行ずつ数字を押し、空きマスは飛ばします。カーソルは自動で進みます。
clues-scan = 画像から読み取る
clues-grid = サイズとルール
verdict-unique = 解は1つ
    .question = 余分な数字を見る
verdict-multiple = 解が複数
    .question = 足りないのは？
verdict-none = 解なし
    .question = 間違いはどこ？
verdict-unknown = まだ不明
    .question = さらに調べる
not-known = 不明
clues-freed = 最後のマスが空きました。紙の問題でそこに数字があれば入力してください。
clues-keep-going = まだ数字が足りません。続けてください。
clues-maybe-missing = 数字が抜けているか、位置が違うかもしれません。
clues-ready = すぐに遊べます。
clues-ready-at-level = 難易度は{ $level }。すぐに遊べます。
clues-invented = 補った数字が{ $count }個（黄色）あるため、元の問題とは違うかもしれません。
clues-diagnosing = 初期数字を調査中
clues-yellow = 黄色の数字も矛盾に関わっています。
clues-fixes = 修正案
clues-fixes-listed = 修正案を表示しています。
