## Headings

print-untitled = 数独
print-contents = 目录
print-rules = 游戏规则
print-puzzles = 题目
print-ungraded = 其他题目
print-answers = 答案
print-part-and-title = { $part }：{ $title }
print-number = 第{ $number }题
print-number-and-title = 第{ $number }题：{ $title }
print-numbers = 第{ $numbers }题
print-range = { $first }～{ $last }
print-by = 作者：{ $author }
print-no-answer = 未找到唯一解。

## Rules

print-digits = 数字1到{ $last }
print-boxes-rule = 填满盘面，使{ $digits }在每行、每列、每宫中各出现一次。
print-lines-rule = 填满盘面，使{ $digits }在每行、每列中各出现一次。
print-example = 例题
print-example-answer = 答案
print-diagonal = 对角线
print-diagonal-rule = 两条对角线上，每个数字也各出现一次。
print-windoku = 窗口
print-windoku-rule = 每个灰色窗口中，每个数字也各出现一次。
print-jigsaw = 锯齿
print-jigsaw-rule = 每个粗线围成的不规则宫中，每个数字各出现一次。
print-killer = 杀手
print-killer-rule = 虚线笼内的数字之和等于角上的数，且笼内数字不重复。

## Warnings. A puzzle's $place is its place in the input.

print-equivalent = 输入中的第{ $places }题是等价的：它们至多只是交换了数字或重排了盘面
print-code-point = 输入中的第{ $place }题有字符以编码代替：{ $cause }
print-unanswered = 第{ $place }题未能确认有唯一解，因此没有答案
print-unknown-rules = 输入中的第{ $places }题含有Sudoqed不认识的作者自定规则或图形；请核对答案和难度
print-cramped = 输入中的第{ $places }题即使独占一页也小得难以看清；请选择更大的纸张

## Errors

print-no-puzzle = 没有可打印的题目
print-wrong-solution = 第{ $place }题的解没有填满盘面，或与已知数不符
print-bad-per-page = 每页可放1到{ $most }道题，不能是{ $count }道
print-bad-answers-per-page = 每页可放1到{ $most }个答案，不能是{ $count }个
print-bad-first-number = 起始编号不能超过{ $most }
print-paper-too-large = 页面的边长不能超过{ $most }毫米
print-paper-too-small = 除去页边距和装订线后，至少要留出{ $width }×{ $height }毫米
print-unprintable = 无法打印“{ $text }”：{ $cause }
print-unprintable-title = 无法打印第{ $place }题的标题：{ $cause }，或不印题目标题
print-no-glyph = 所有字体都没有{ $character }（{ $code }）；请添加含有该字符的字体文件
print-needs-shaping = { $character }（{ $code }）所属的文字需要连写、叠写或从右向左排版，无法排入PDF；请保存为SVG
print-font-unreadable = { $file }已损坏，或不是TrueType或OpenType字体（.ttf、.otf或.ttc）
print-font-variable = { $file }是可变字体，无法嵌入其常规字重；请改用它的静态字体文件
print-font-colour = { $file }是彩色字体，无法嵌入；请改用黑白字体
print-font-restricted = { $file }的许可禁止将其嵌入PDF
