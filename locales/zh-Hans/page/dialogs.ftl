## About a puzzle

about-share-detail = 链接、各种格式的文本或打印页
about-edit = 编辑已知数
    .detail = 改正录入错误，或查看哪些多余
about-restart = 重新开始
    .detail = 清空盘面和计时，本次进度仍会保留
about-restarted = 上一次的进度已保留。
    .action = 回到那局
about-rating = 正在评定难度
about-scale = Sudoku Explainer难度值{ NUMBER($rating, minimumFractionDigits: 1) }

## Backups

backup-text = 一个文件即可保存你的对局、成绩、课程、绘图、题目和设置。导入只会追加到设备上，不会覆盖任何内容。
backup-import = 导入
backup-added = 已添加{ $added }项，{ $known }项原本就有。
backup-refused = 另有{ $count }项因存储空间不足，关闭标签页后将丢失。请保留该文件。
backup-not-ours = 这不是Sudoqed的备份。要打开题目，请用“粘贴或打开”。
backup-later = 此备份来自更新的版本。请更新页面后重试。
backup-damaged = 此备份已损坏或不完整，请在另一台设备上重新导出。

## Daily puzzles

daily-title = 每日一题
daily-today = 今天，{ $date }
daily-intro = 所有人做的都是同样的六道题。每天解一道，保持连续打卡。
daily-extend = 你已连续完成{ $days }天，做完今天的即可延续。
daily-start = 完成今天的题，开始连续打卡。
daily-longest = 最长纪录是{ $days }天。
times = 你的标准9×9成绩。用时只统计独立完成的对局。
    .solved = 完成数
    .best = 最快
    .usual = 通常
calendar-first-weekday = 1
calendar-next = 下个月
calendar-previous = 上个月
calendar-solved = 已完成
calendar-begun = 已开始

## New puzzles

level = 难度
new-daily = 每日一题
new-paper = 手动录题
new-open = 粘贴打开
new-scan = 拍照识别
new-generate = 生成
new-making = 正在出题
new-any-level = 不限难度
size-usual = 常用
size-other = 其他
boxes = 宫
box-shape = 高{ $tall }宽{ $wide }
variants-usual = 附加规则
variants-more = 更多规则
variants-add = 添加温度计、箭头…
remove-named = 删除{ $name }
grid-houses = 额外区域
grid-title = 标题
grid-draw = 绘制规则
use-these = 确定

## Saved games

game-solved = 用时{ $time }完成
game-entering = 正在录题
game-filled = 已填{ $percent }%，用时{ $time }
game-not-started = 未开始
game-damaged = 此存档已损坏，无法打开。
games-removed = 已删除{ $count }个存档。
games-unreadable = 有{ $count }个存档无法读取：已损坏，或由更新的版本保存。
games-save-copy = 保存副本
games-discard = 丢弃
games-remove-solved = 删除已完成的

## Opening text and files

open-prompt = 粘贴题目，或把文件拖到这里
open-placeholder =
    一行81个数字、分行的数字、
    候选数表、链接、
    电子表格的单元格…
open-confirm = 打开
open-file = 选择文件
open-reading = 正在读取
open-recognised = 识别为：{ $summary }。
open-where = 显示位置
open-more-errors = 另有{ $count }道无法读取。
open-too-large = { $name }超过{ $megabytes } MB。请只打开一部分，或使用命令行。
picker = 题目
picker-search = 输入序号（1至{ $count }）或标题
picker-number = 第{ $number }题
picker-none = 没有这个序号或标题的题目。

## Sharing

share-format = 格式
share-progress = 包含我的进度
share-text = 题目文本
share-send = 发送
format-link = 链接
format-sudokupad = SudokuPad链接
format-fpuzzles = f-puzzles链接
format-line = 单行
format-sdm = 数字行（.sdm）
format-rows = 分行
format-grid = 带框盘面
format-pencil-marks = 候选数表
format-csv = 电子表格（CSV）
format-sdk = SadMan（.sdk）
format-sukaku = Sukaku
format-hodoku = HoDoKu格式
format-opensudoku = OpenSudoku
format-solo = Solo游戏ID
format-sudokuwiki = SudokuWiki
format-notation = 记法（含全部规则）
format-json = JSON

## Settings

setting-language = 语言
    .browser = 跟随浏览器
setting-theme = 主题
    .system = 自动
    .light = 浅色
    .dark = 深色
setting-errors = 游戏中标出
    .clashes = 重复数字
    .mistakes = 所有错误
    .none = 不标
setting-highlight = 高亮
    .all = 数字和相关格
    .digit = 仅数字
    .none = 无
setting-entry = 填数方式
    .cell-first = 先选格
    .digit-first = 先选数字
setting-symbols = 符号：字母用于9以上，图形限6×6以内
    .auto = 原样
    .numbers = 数字
    .letters = 字母
    .shapes = 图形
setting-all-tools = 角标、中心笔记和颜色
setting-pointing = 提示中用“此格”代替r4c3
setting-contrast = 高对比度
setting-counts = 显示剩余个数
setting-timer = 显示用时
techniques = 技巧
    .detail = 提示和求解使用哪些技巧，以及顺序
techniques-moved = { $name }现在排第{ $number }。
techniques-sooner = 提前尝试{ $name }
techniques-later = 推后尝试{ $name }
techniques-preset = 预设
    .choose = 请选择…
    .all = 全部
    .up-to = { $level }及以下
techniques-uniqueness = 使用唯一性技巧
    .help = 以题目只有一个解为前提的步骤
techniques-order = 从上往下依次尝试，每走一步都从头再试。
techniques-none = 请至少选择一种技巧。

## Help

help-rules = 填满盘面，使每行、每列、每宫内每个数字恰好出现一次。“r3c2”表示第3行第2列。拖动或长按可选中多格。
help-hints = “提示”按需逐级给出：先说看哪里，再说技巧，最后说理由。有错误会先指出，改正时不影响其他操作。“求解”会列出每一步，且不改动你的进度。
help-saving = 进度会随时保存在此浏览器中。不上传任何内容，离线也能使用。
help-move = 移动。按住Shift可多选
    .keys = 方向键
help-scatter = 选择不相邻的格
    .keys = Ctrl + 方向键、Enter
help-digit = 填数。大盘面上连按两位数字或按字母
    .keys = 1至9
help-corner = 角标。法语键盘需先不按Shift输入一次数字
    .keys = Shift + 数字
help-centre = 中心笔记
    .keys = Ctrl或Alt + 数字
help-colour = 颜色
    .keys = Ctrl + Shift + 数字
help-tool = 切换数字、角标、中心笔记或颜色
    .keys = Z X C V或空格
help-erase = 擦除
    .keys = Delete
help-shift = 录题时插入空格或删除一格
    .keys = Insert、Shift + Delete
help-undo = 撤销、重做
    .keys = Ctrl + Z、Ctrl + Y
help-hint = 提示，再按可看更多。字母作数字时用Alt + H
    .keys = H
help-pause = 暂停
    .keys = P
help-hear = 朗读行、列或宫
    .keys = Alt + R、C、B
help-zoom = 缩放
    .keys = +和−
help-paste = 打开剪贴板中的题目
    .keys = Ctrl + V
