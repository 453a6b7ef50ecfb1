## What was recognised

format-name =
    { $format ->
        [line] 单行
        [rows] 逐行
        [grid] 带框盘面
        [pencil-marks] 候选数盘面
        [csv] 电子表格
        [sdk] .sdk
        [sukaku] Sukaku
        [hodoku] HoDoKu文本
        [opensudoku] OpenSudoku
        [solo] Solo游戏ID
        [sudokuwiki] SudokuWiki压缩格式
        [json] JSON
        [link] 链接
        [sdm] .sdm
        [notation] 记法
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
summary-variant =
    { $id ->
        [diagonal] 对角线
        [windoku] 窗口
        [jigsaw] 锯齿
        [killer] 杀手
        [variant] 变型
       *[other] { $constraint }
    }
summary-latin-square = { $grid }拉丁方
summary-with-boxes = { $grid }（宫为{ $tall }x{ $wide }）
summary-mixed-grids = 多种盘面
summary-mixed-forms = 多种格式
summary-puzzles = { $count }道题
reading-symbols = 符号为{ $symbols }的16x16

## Notes

note-wide-boxes = 宫按高{ $short }宽{ $long }读取；如需竖长的宫，请用--box { $long }x{ $short }。
note-tall-boxes = 按通常横长的宫会有数字冲突，所以宫按高{ $long }宽{ $short }读取；可用--box { $short }x{ $long }更改。
note-from-zero = 数字从0开始，所以每个都加1读取。
note-full-stop = 有一道题多了一个点，最后一个按句号处理。
note-spare-rows = 有多余的空行，从第{ $line }行起的{ $size }行按盘面读取；如果不对，请删掉多余的行。
note-empty-column =
    { $margin ->
        [yes] 左侧的空列按边距读取；如果不对，请在盘面的空角填0。
       *[no] 左侧的空列按盘面的第一列读取；如果不对，请在盘面的空角填0。
    }
note-labels = 第一行像是递增的标号，且其数字有冲突；如果是标号，那就少了一行。
note-section = 已略过题目之后的一节。
note-solution = 题目之后填满的盘面视为答案，已略过。
note-progress = 接着上一个盘面继续填的盘面，按其解题进度读取。
note-jigsaw-map = 题目旁的区域表按其锯齿宫的划分读取。
note-stray-map = 有个盘面像是锯齿宫的划分，但同一行或旁边没有与之相符的题目。
note-hodoku-step = 已略过HoDoKu文本中给出的步骤。
note-saved-notes = 存档中的玩家笔记可能不完整，已略过。
note-only-drawn = 无法满足的部分只作为图形显示，因为文字规则可能另有解释：{ $cause }。
note-unused = 已略过：{ $things }。
unused-text = { $text }（第{ $line }行）
unused-part =
    { $kind ->
        [column] 列{ $name }
        [parameter] 参数{ $name }
       *[field] 字段{ $name }
    }
unused-solutions = 每道题之后的答案
unused-grid-beside = 题目旁的答案或其他盘面
unused-not-utf-8 = 不是UTF-8的字符（如需保留，请把文件存为UTF-8）
unused-more = 其他内容

## Errors in any format

read-error = 第{ $line }行第{ $column }列：{ $cause }
read-this-character = 这个字符
read-this-text = 这段文字
read-empty-input = 输入中没有题目
read-no-puzzle = 没有找到题目：应为81格的一行、若干行数字，或其他已知格式
read-second-puzzle = 这里开始了第二道题，但只应有一道
read-line-too-long = 这一行超过了{ $limit } MB的上限
read-wrapped-too-deep = 文本嵌套超过了{ $limit }层
read-perhaps-not-utf-8 = { $cause }；文本不是UTF-8，请试着存为UTF-8
read-foreign =
    这是{ $what ->
        [zip] zip文件或工作簿；请把工作表存为CSV，或粘贴其单元格
        [office] Office文件；请把工作表存为CSV，或粘贴其单元格
        [pdf] PDF文件；请以文本形式粘贴题目
        [gif] 图片；请存为PNG后识别，或以文本形式输入题目
        [cnf] DIMACS CNF公式，无法读取；请给出盘面本身
        [solo] Simon Tatham谜题集的存档；请改为复制其游戏ID
        [ksudoku] KSudoku的XML，无法读取；请用单行格式给出题目
        [lettered-killer] 用字母标笼的杀手数独，无法读取；请用带"cages"的JSON或Solo游戏ID给出
       *[picture] 图片；请识别它，或以文本形式输入题目
    }
read-rule-in-settings = 无法从YAML或其他设置中读取规则{ $rule }；请用JSON给出题目

## The reader's options

read-options-disagree = 选项互相矛盾：一个给出的大小是{ $size }，另一个是{ $other }
read-options-size = 选项给出的大小是{ $size }，但必须在1到{ $limit }之间
read-range-backwards = 符号范围{ $first }-{ $last }是倒序的
read-bad-symbols = 符号必须是至多{ $limit }个互不相同的字母或数字
read-other-size = 这是{ $size }x{ $size }盘面，但指定的是{ $asked }x{ $asked }
read-other-format = 这里的格式是{ $format }，但指定的是{ $asked }

## Lines, rows and tables

read-cell-count = 题目有{ $count }格，但{ $size }x{ $size }盘面有{ $cells }格
read-cell-count-between = { read-cell-count }，{ $larger }x{ $larger }盘面有{ $larger_cells }格
read-unlike-previous = 这道题有{ $length }格，但上一道有81格
read-rounded = 电子表格把这道题当作数值舍入了；请把该列设为文本后重新导出
read-misfit = { $cell }中是{ $found }，但这个{ $size }x{ $size }盘面的数字是{ $digits }
read-digits-to = 1到{ $size }
read-perhaps-marks = { $cause }；如果这些是候选数，请用--from pencil-marks
read-other-symbols = { $cells }格是{ $size }x{ $size }盘面，但这些不是它的符号
read-either-alphabet = 没有用到0和G，所以符号可能是1-9A-G或0-9A-F；请用--symbols指定
read-lone-row = 这里只有孤立的{ $count }格，构不成盘面
read-odd-row = 第{ $line }行有{ $cells }格，而其他行有{ $usual }格
read-rows-no-grid =
    { $square ->
        [yes] 第{ $from }到{ $to }行共有{ $rows }行、每行{ $cells }格，但它们构不成题目
       *[no] 第{ $from }到{ $to }行共有{ $rows }行、每行{ $cells }格，但盘面的行数必须等于列数
    }
read-row-length = 第{ $row }行有{ $cells }格，但盘面有{ $rows }行
read-triples = 无法读取“行、列、数字”形式的内容，因为各程序的计数方式不同
read-empty-puzzle-column = 表格这一行的题目列中没有题目
sukaku-length = Sukaku应有N³个字符（如729），但这里有{ $length }个
sukaku-misplaced = 在Sukaku中，{ $cell }的第{ $place }位应是该数字或空位，而不是{ $found }

## JSON

json-syntax = JSON有误：{ $cause }
json-unclosed = 这里的括号没有闭合
json-too-deep = 括号嵌套超过了{ $limit }层的上限
json-too-large = 该值超过了{ $limit } MB的上限；请每道题单独占一行
json-list-too-long = 列表超过了{ $limit }项的上限
json-no-puzzle = 这个JSON中没有题目：应为带"size"和"givens"的对象，或各行的列表
json-too-many-rows = 有{ $count }行，但最多{ $limit }行
json-unread-rule = 无法从这个JSON中读取规则{ $rule }，而缺了它就是另一道题
read-later-version = 这道题用的是格式的第{ $version }版，而目前只支持到第{ $latest }版
read-pencil-length = pencil中的每个列表都必须有{ $cells }项，每格一项
read-digit-out-of-range = { $list }在{ $cell }处是{ $digit }，但数字范围是1到{ $size }

## XML and HTML

markup-no-puzzle = 这个XML或HTML中没有可读取的题目：应为OpenSudoku游戏、表格或单行格式
markup-too-large = 标签或表格超过了{ $limit } MB的上限
markup-unclosed = 这个标签没有闭合
markup-no-data = 这个游戏没有数据
markup-nested-tables = 无法读取每宫一个表格的HTML盘面；请粘贴各行

## Links

link-no-puzzle = 链接中没有可读取的题目，而链接本身不会被打开
link-broken = 链接不完整或被改动过；请重新完整复制
link-too-long = 链接解压后超过400万个字符，远大于任何题目
link-later-version = 这个链接由更新版本的Sudoqed生成
link-unknown-variant = 这个链接指向一种变型，但无法从中读出其布局
link-shortened = 这个短链接无法离线读取。请在浏览器中打开它，复制跳转后的长地址
link-scf = 无法读取SudokuPad的scf链接；请以文本形式给出题目
link-on-server = 这个短链接只是指向服务器上的题目，无法离线读取。{ $advice }
link-advice-fpuzzles = 请在f-puzzles中打开它，依次选择Export和Open With Link，再复制含有?load=的长地址
link-advice-sudokupad = 请打开 { $address } 并复制其中的长文本，或向作者索取含有/scl或/fpuzzles的链接

## f-puzzles and SudokuPad

setter-no-grid = 链接中没有盘面
setter-bad-size = 盘面有{ $size }行，但必须是1到{ $limit }行
setter-rows-and-size = 盘面有{ $count }行，与其标明的大小不符
setter-not-square = 盘面宽{ $width }格、高{ $height }格，但必须是正方形
setter-not-a-list = 字段{ $field }必须是列表
setter-list-too-long = 列表{ $name }超过了{ $limit }项的上限
setter-bad-cell = { $rule }中的{ $found }不是格：应形如R1C1
setter-off-grid = { $rule }在{ $cell }处超出了{ $size }x{ $size }盘面
setter-clue-looks-away = { $cell }处的{ $rule }没有从边缘指向盘面内

## Sudoqed's notation

notation-bad-shape = 应为9x9这样的大小，后跟分号
notation-bad-size = 盘面必须是1x1到{ $limit }x{ $limit }的正方形
notation-bad-number = { $found }不是这里可用的整数
notation-bad-cell = { $found }不是r1c2这样的格
notation-off-grid = { $found }在{ $size }x{ $size }盘面之外
notation-bent-run = { $found }不在同一行、列或斜线上
notation-too-many-cells = 这个列表的格数比任何盘面都多
notation-twice = { $found }出现了两次
notation-no-sum = 笼应以和值结尾，如cage r1c1 r1c2 sum=3
notation-bad-given = 应为r1c2=5这样的已知数
notation-two-regions = { $cell }同时属于两个宫
notation-no-region = { $cell }不属于任何宫

## Other programs' formats

hodoku-length = HoDoKu文本的盘面应有81格，但这里有{ $count }格
hodoku-bad-digit = { $found }不是数字
hodoku-bad-candidate = { $found }不是513这样的“数字、行、列”
killer-length = 杀手数独字符串应有81个数，但这里有{ $count }个
killer-bad-code = { $found }不是杀手数独字符串中的笼与和值
opensudoku-length = 这个存档有{ $count }个字段，凑不成81格
opensudoku-bad-cell = 这个存档的第{ $number }格不是value|notes|editable的形式
sudokuwiki-length = { $mark }字符串应有165个字符，但这里有{ $length }个
sudokuwiki-variant = { $mark }表示SudokuWiki的一种变型，无法读取
sudokuwiki-bad-cell = { $cell }处的{ $found }不是SudokuWiki压缩格式的格
solo-seed = 这是随机种子，只有Solo能展开；请改为复制带冒号的游戏ID
solo-parts = 游戏ID由逗号分成了{ $count }段，但这种类型需要{ $expected }段
solo-regions = 这些边界分出了{ $count }个宫，但盘面需要{ $size }个
solo-borders =
    { $too_many ->
        [yes] 对{ $size }x{ $size }盘面来说，这一段的边界太多
       *[no] 对{ $size }x{ $size }盘面来说，这一段的边界太少
    }
solo-two-sums = { $cell }处的笼有两个和值
solo-no-sum = { $cell }处的笼没有和值
solo-bad-number = 这个数必须在1到{ $most }之间
solo-too-long = 游戏ID超出了{ $size }x{ $size }盘面的{ $cells }格
solo-too-short = 游戏ID有{ $count }格，但{ $size }x{ $size }盘面有{ $cells }格
solo-stray = { $found }在游戏ID中没有意义
