## The editor

editor-title = 绘制变型数独
editor-board = 布局
editor-tool = 绘制
    .clues = 已知数
    .cages = 笼
    .regions = 不规则宫
editor-number = 数字
editor-done = 完成
editor-undone = 已撤销
editor-nothing-selected = 没有选中任何内容
editor-keys = 键盘操作：Shift加方向键或空格键选择，A添加，数字键输入数字，Delete擦除，Ctrl+Z撤销。
editor-regions-missing = 还差{ $count }个不规则宫。

## Earlier drawings

drawings = 未完成的绘图
drawing-continue = 继续之前的绘图
drawing-remove = 删除绘图：{ $drawing }
drawings-removed = 已删除{ $count }个绘图。
drawing-diagonals = 对角线
drawing-windows = 窗口
region-count = { $count }个不规则宫
constraint-count = { $count }个约束

## Clues, cages and regions

clue-prompt = 选中一格，输入已知数。
clue-select-first = 请先选中一格
clue-too-large = 数字从1到{ $size }
clue-placed = { $cell }填入{ $digit }
clue-removed = { $cell }没有已知数
cage-first = 拖过一个笼的各格，再输入它的和。
cage-select-first = 请先选中笼的各格
cage-type-sum = 已选{ $count }格，请输入和。
cage-drawn = { $count }格的笼，和为{ $sum }
cage-replaced = 它替换了另外{ $count }个笼，可用“撤销”恢复。
cages-some = { $count }个笼，还有{ $free }格不在笼中。
cages-all = { $count }个笼，每一格都已在笼中。
removed-cages = 已删除{ $count }个笼
split-cage = { $cell }处的笼不连通。如果不是有意的，请重画。
split-region = { $cell }处的不规则宫不连通。如果不是有意的，请重画。
region-first = 拖过一个不规则宫的{ $size }格，或逐格点选。
region-so-far = 已选{ $count }格，共需{ $size }格。
region-too-large = 已选{ $count }格，但一个不规则宫只有{ $size }格。请点掉{ $extra }格。
region-drawn = 已画好第{ $number }个不规则宫
regions-left = 还要画{ $count }个，最后一个会自动生成。
regions-all = 所有不规则宫都已画好，在上面重画即可修改。
removed-regions = 已删除{ $count }个不规则宫

## Constraints

constraint-kind = 类型
constraint-head = 圆圈所占格数
constraint-head-cells = { $count }格圆圈
constraint-add = 添加
constraint-added = 已添加{ $kind }
constraint-added-with = 已添加{ $kind }，数字为{ $number }
constraint-place-copy = 请点击{ $cell }的副本所在的位置。
constraint-type-number = 请输入{ $field }。
constraint-change-number = 输入数字即可修改{ $field }。
constraint-select-more = 继续选择，或点“添加”。
constraint-no-number = { $kind }不需要数字。
constraint-remove = 删除{ $constraint }
removed-constraints = 已删除{ $count }个约束
placement-line = 线条
    .how = 从起点沿线拖动，或依次选中端点和拐点后点“添加”。
placement-edge = 两格之间
    .how = 从一格拖到相邻格，或点选这两格。
placement-corner = 交点上
    .how = 斜着拖过交点，或点选交点两侧相对的两格。
placement-cells = 格内
    .how = 拖过这些格，或选中后点“添加”。
placement-outside = 盘面外
    .how = 从提示数一侧起，沿行或列拖动。
placement-diagonal = { placement-outside }
    .how = 从提示数一侧起，沿斜线拖动。
placement-grid = 全盘
    .how = 点“添加”。

## The verdict

solutions-counting = 正在统计解数
solutions-exact =
    .all-rules =
        { $count ->
            [1] 有唯一解。
           *[other] 有{ $count }个解。
        }
    .known-rules = 按Sudoqed已知的规则，有{ $count }个解。
solutions-at-least =
    .all-rules = 至少有{ $count }个解。
    .known-rules = 按Sudoqed已知的规则，至少有{ $count }个解。
solutions-in-time = 至少有{ $count }个解，时间已用完。
solutions-brief = { $count }+个解
editor-looking = 正在分析
editor-spare = 哪些可以去掉？
editor-path = 查看解题过程
true-candidates = 真实候选数
    .help = 每格在某个解中出现的数字
    .unfinished = 未能在限定时间内找出全部真实候选数。
