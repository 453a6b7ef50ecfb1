## The language

language-name = 简体中文
formats-locale = zh-Hans
between-sentences = { "" }
between-items = ，
heading = { $title }。

## Places

place = 第{ $row }行第{ $column }列
cell-count = { $count }格
group-row = 第{ $number }行
group-column = 第{ $number }列
group-box = 第{ $number }宫
group-region = 第{ $number }个不规则宫
group-diagonal = 对角线{ $number }
group-window = 窗口{ $number }
group-cage = 笼

## What a screen reader says of the grid and its cells

grid-default-name = 数独
grid-name = { $name }，{ $size }×{ $size }
grid-paused = 已暂停
grid-help = 用方向键移动。按数字键填数，同时按Shift记角标，同时按Control记中心笔记。Alt加R、C或B可朗读所在的行、列或宫，以及笼和其他规则。
cell-empty = 空
cell-clue = 已知数
cell-corner = 角标 { $digits }
cell-centre = 中心笔记 { $digits }
cell-candidates = 候选数 { $digits }
cell-cage = { $count }格的笼，和为{ $sum }
cell-on-constraint = 位于{ $constraint }
cell-on-line = 位于{ $constraint }，第{ $number }格，共{ $count }格
colour-red = 红色
colour-orange = 橙色
colour-yellow = 黄色
colour-green = 绿色
colour-teal = 青色
colour-blue = 蓝色
colour-purple = 紫色
colour-pink = 粉色
colour-grey = 灰色
flag-clash = 有冲突
flag-mistake = 错误
flag-differs = 各解不同
flag-open = 未定
flag-focus = 看这里
role-pattern = 属于结构
role-placed = 填入
role-removed = 删除
role-fin = 鳍
role-on = 为真
role-off = 为假
role-assumed = 假设
role-contradiction = 矛盾
role-reason = 依据
role-set = 属于集合{ $letter }
role-base = 定义域
role-cover = 删除域
role-strong = 强链
role-weak = 弱链
read-blank = 空
read-group = { $group }：{ $digits }。
read-missing = 还缺{ $digits }。
read-cells = 包含的格：{ $cells }。
read-no-boxes = 这个盘面没有宫。

## What a screen reader says of a move

move-digit = { $place }填入{ $digit }
move-blank = { $place }留空
move-erased = 已擦除{ $place }
move-nothing-to-erase = 没有可擦除的内容
move-no-room = 无法插入：最后一格已有数字
move-inserted = 已在{ $place }插入空格
move-deleted = 已删除{ $place }
move-no-clue-follows = 后面没有已知数
move-nothing-to-undo = 没有可撤销的操作
move-nothing-to-redo = 没有可重做的操作
move-undo = 已撤销{ $place }的操作
move-redo = 已重做{ $place }的操作
move-last-cell = 已是最后一格
move-added-corner = 已在{ $place }添加角标{ $digit }
move-removed-corner = 已去掉{ $place }的角标{ $digit }
move-added-centre = 已在{ $place }添加中心笔记{ $digit }
move-removed-centre = 已去掉{ $place }的中心笔记{ $digit }
move-added-colour = 已将{ $place }涂成{ $colour }
move-removed-colour = 已去掉{ $place }的{ $colour }
move-no-such-colour = 颜色从1到{ $count }
move-already-in = { $group }中已有{ $digit }
move-ruled-out = { $constraint }排除了{ $digit }
move-cell-filled = 该格已有数字
move-no-selection = 没有选中任何格
move-highlighting = 高亮显示{ $digit }
move-not-highlighting = 取消高亮{ $digit }
move-clashes = 与{ $place }冲突
move-misses-sum = 笼内之和不是{ $sum }
move-breaks = 违反了{ $constraint }
move-mistake = 填错了
selected-all = 已选中所有格
selected = 已选中，共{ $count }格
deselected = 已取消选中，共{ $count }格

## The keypad

key-digit = 数字
    .caption = 数字
key-corner = 角标
    .caption = 角标
key-centre = 中心笔记
    .caption = 中心
key-colour = 颜色
    .caption = 颜色
key-undo = 撤销
    .caption = 撤销
key-redo = 重做
    .caption = 重做
key-erase = 擦除
    .caption = 擦除
key-skip = 跳过：此格留空
    .caption = 跳过
key-insert = 插入空格
    .caption = 插入
key-remove = 删除此格
    .caption = 删除
key-notes = 笔记
    .caption = 笔记
key-more = 更多工具：角标和颜色
    .caption = 更多
keypad = 数字键盘
keypad-left = 还剩{ $count }个

## Under the grid

caption-corner = 角标
caption-centre = 中心
caption-candidates = 候选数
caption-dots = 圆点表示有笔记，选中或放大可查看。
caption-zoom = 放大可查看候选数。
caption-no-combination = 没有合适的组合
zoom-out = 缩小
zoom-in = 放大
zoom-fit = 显示整个盘面
clock = 用时
rules = 规则
rules-author = 作者：{ $author }

## Steps and hints

steps = 步骤
step-first = 第一步
step-previous = 上一步
step-next = 下一步
step-end = 到最后
step-number = 第{ $number }步，共{ $count }步
step-count = { $count }步
step-part = { $name }（{ $number }/{ $count }）
steps-end-several = 这道题有多个解。
steps-end-one-of-several = 这道题有多个解，这是其中之一。
steps-end-searched = 步骤到此为止，其余由搜索填出。
steps-end = 步骤到此为止。
hint = 提示
hint-mend = 提示：改正
hint-why = 提示：看理由
hint-apply = 提示：应用
hint-no-step = 推理找不到下一步。这道题可能无解或多解。
hint-wrong-cell = { $place }有错误。
hint-wrong-cells = 标出的{ $count }格有错误。

## Progress, results and errors

busy-making = 正在出题…
busy-reading = 正在读取题目…
busy-explaining = 正在推导步骤…
grid-solved = 盘面已解出。
well-done = 完成了，真棒！
no-solution = 这道题无解。
no-solution-in-time = 未能在限定时间内找到解。
unsettled = 仅凭Sudoqed已知的规则无法确定这道题，也许要靠题目的文字规则或图形。
error-not-saved = 无法保存本局：浏览器存储已满或被禁用。
error-place = 第{ $line }行第{ $column }个字符：{ $cause }
error-unsupported = 此浏览器无法运行求解器，它需要支持SIMD的WebAssembly。新版Chrome、Edge、Firefox和Safari均可运行。
error-engine = 求解器加载失败或已停止，请检查网络后重试。技术信息：{ $cause }
