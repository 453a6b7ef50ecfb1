## Make and print

workbench-title = 出题与打印
workbench-make = 生成题目
workbench-booklet = 题册
workbench-mine = 我的题目
workbench-mine-counted = 我的题目：{ $count }道
workbench-empty = 生成的题目会汇集在这里，一本题册可以包含不同的难度和类型。
workbench-list = 题目
workbench-open = 打开
workbench-untitled = 数独
workbench-remove = 移除这道题
workbench-remove-all = 全部移除
workbench-removed = 已移除{ $count }道题。
workbench-puzzle-on-board = 盘面上的题目
workbench-step-on-board = 盘面上的步骤：{ $name }
workbench-add = 加入我的题目
workbench-already-there = 已经在里面了。
workbench-pdf = 打印用PDF
workbench-svg = SVG图片

## The generator's options

workbench-options = 新题目的选项
workbench-count = 数量
workbench-any = 不限
workbench-level = 难度
workbench-technique = 必需技巧
    .any = 不限
workbench-technique-and-level = { $name }（{ $level }）
workbench-symmetry = 对称
    .rotate-180 = 中心对称
    .rotate-90 = 旋转90度
    .mirror = 左右对称
    .flip = 上下对称
    .diagonal = 对角线 ╲
    .anti-diagonal = 对角线 ╱
    .double-mirror = 上下左右
    .full = 全对称
    .none = 无
workbench-clues = 已知数
    .number = 个数
    .range = 范围
    .blank = 空格比例
    .pattern = 图案
workbench-clue-count = 已知数个数
workbench-min-clues = 最少
workbench-max-clues = 最多
workbench-blanks = 空格百分比
workbench-pattern = 已知数的图案
    .copy = 与盘面相同
    .clear = 清空
workbench-more = 更多选项
workbench-min-rating = 最低评分
    .help = 采用Sukaku Explainer的标准
workbench-max-rating = 最高评分
workbench-seed = 种子
    .placeholder = 随机
    .help = 种子相同，题目就相同
workbench-patience = 每题秒数
    .placeholder = 默认
    .help = 超时后取最接近的题目
workbench-minimal = 极小
    .help = 每个已知数都不可缺少
workbench-allow-multiple = 允许多解
    .help = 挖空时不作检查

## Making puzzles

workbench-making = 正在生成题目
workbench-progress = 已生成{ $made }道，共{ $count }道
workbench-best = 目前最佳：{ $clues }个已知数
workbench-best-rated = 目前最佳：{ $clues }个已知数，评分{ NUMBER($rating, minimumFractionDigits: 1) }
workbench-made = 已用种子{ $seed }生成{ $count }道题。
workbench-stopped = 已停止，{ $count }道中生成了{ $made }道。
workbench-known = 其中{ $count }道你已经有了。
workbench-near-matches = 有{ $count }道在限时内只找到了接近的题目，差别已在各题下注明。

## Saving a file

workbench-save-title = 保存{ $count }道题
workbench-format = 格式
    .pictures = SVG图片（ZIP文件）
workbench-download = 下载
workbench-writing = 正在生成文件
workbench-saved = 已保存{ $name }。

## The booklet

workbench-booklet-title = { $count }道题的题册
workbench-book-title = 标题
workbench-paper = 纸张
    .letter = Letter（8.5×11英寸）
    .other = 其他尺寸
workbench-inches = { $width }×{ $height }英寸
workbench-trim-size = 宽和高
    .help = 如170x240mm或5.5x8.5in
workbench-per-page = 每页题数
workbench-solutions = 书末附答案
workbench-large-print = 大字版
workbench-book-options = 成书选项
workbench-title-page = 扉页
workbench-subtitle = 副标题
workbench-author = 作者
workbench-copyright = 版权页
    .help = 印在扉页背面
workbench-chapters = 按难度分章
workbench-rules-page = 规则页
    .help = 不再印在每个盘面下方
workbench-puzzle-titles = 各题的标题
workbench-margin = 页边距
    .help = 如15mm或0.5in
workbench-gutter = 装订线
    .placeholder = 无
    .help = 加在书脊一侧，如6mm
workbench-first-number = 起始编号
workbench-answers-per-page = 每页答案数
    .placeholder = 最多12个
workbench-fonts = 自备字体
    .help = TTF、OTF或TTC文件，用于其他文字或更换字形。文件不会离开本设备。
    .choose = 选择文件
    .remove = 移除
