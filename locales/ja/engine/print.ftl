## Headings

print-untitled = 数独
print-contents = 目次
print-rules = ルール
print-puzzles = 問題
print-ungraded = その他の問題
print-answers = 解答
print-part-and-title = { $part }：{ $title }
print-number = 第{ $number }問
print-number-and-title = 第{ $number }問：{ $title }
print-numbers = 問題{ $numbers }
print-range = { $first }〜{ $last }
print-by = 作者：{ $author }
print-no-answer = 唯一の解は見つかっていません。

## Rules

print-digits = 1から{ $last }までの数字
print-boxes-rule = どの行、どの列、どのブロックにも{ $digits }が1つずつ入るように、マスを埋めます。
print-lines-rule = どの行、どの列にも{ $digits }が1つずつ入るように、マスを埋めます。
print-example = 例題
print-example-answer = 解答
print-diagonal = 対角線
print-diagonal-rule = 2本の対角線にも、すべての数字が1つずつ入ります。
print-windoku = ウィンドク
print-windoku-rule = 灰色のウィンドウにも、すべての数字が1つずつ入ります。
print-jigsaw = ジグソー
print-jigsaw-rule = 太線で囲まれたエリアには、すべての数字が1つずつ入ります。
print-killer = キラー
print-killer-rule = 点線で囲まれたケージの数字の合計は、隅に書かれた数になります。同じケージに同じ数字は入りません。

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = 入力の問題{ $places }は同型です。数字の入れ替えや盤面の並べ替えを除けば、同じ問題です
print-code-point = 入力の問題{ $place }は、文字の代わりにコードを印刷します。{ $cause }
print-unanswered = 問題{ $place }は、解が1つだと確認できなかったため、解答がありません
print-unknown-rules = 入力の問題{ $places }には、Sudoqedが知らない作者独自のルールや図があります。解答と難易度を確認してください
print-cramped = 入力の問題{ $places }は、1ページに1問でも小さくて読みにくくなります。大きい用紙を選んでください

## Errors

print-no-puzzle = 印刷する問題がありません
print-wrong-solution = 問題{ $place }の解は、盤面を埋めていないか、初期数字と合いません
print-bad-per-page = 1ページに載せられる問題は1〜{ $most }問です（指定：{ $count }）
print-bad-answers-per-page = 1ページに載せられる解答は1〜{ $most }個です（指定：{ $count }）
print-bad-first-number = 最初の番号は{ $most }以下にしてください
print-paper-too-large = ページの一辺は{ $most }mm以下にしてください
print-paper-too-small = 余白ととじしろの内側に、{ $width }×{ $height }mm以上の広さが必要です
print-unprintable = 「{ $text }」は印刷できません。{ $cause }
print-unprintable-title = 問題{ $place }のタイトルは印刷できません。{ $cause }。問題のタイトルを省くこともできます
print-no-glyph = { $character }（{ $code }）はどのフォントにもありません。この文字を含むフォントファイルを追加してください
print-needs-shaping = { $character }（{ $code }）の文字体系は、続け書きや重ね書き、右から左への組版が必要なため、PDFにできません。SVGで保存してください
print-font-unreadable = { $file }は壊れているか、TrueTypeやOpenTypeのフォント（.ttf、.otf、.ttc）ではありません
print-font-variable = { $file }はバリアブルフォントで、標準の太さを埋め込めません。太さが固定のファイルを使ってください
print-font-colour = { $file }はカラーフォントのため、埋め込めません。白黒のフォントを使ってください
print-font-restricted = { $file }のライセンスは、PDFへの埋め込みを禁止しています
