## The page

page-title = Sudoqed：边提示边教学的数独
page-description = 玩数独、解数独、学数独：提示讲解思路，每一步都有证明。可离线使用。
panel = 指引
sentence = { $text }。
close = 关闭
cancel = 取消
undo = 撤销
copy = 复制
save = 保存
clear = 清空
export = 导出
show-more = 显示更多
size = 尺寸
diagonals = 对角线
windows = 窗口（窗口数独）
checking = 正在检查
clue-count = { $count }个已知数
cage-count = { $count }个笼
solution-count = { $count }个解
seconds = { $seconds }秒

## Notices

notices = 通知
dismiss = 关闭
copied = 已复制。
copy-refused = 浏览器不允许复制。内容已选中，请手动复制。
update-ready = 新版本已就绪。
    .action = 更新
update-would-lose = 页面已更新。此标签页有未能保存的内容，刷新后会丢失。
    .action = 仍然刷新
storage-full = 浏览器存储已满，关闭标签页后本局将丢失。请删除一些存档以腾出空间。
storage-blocked = 浏览器禁用了存储，关闭标签页后本局将丢失。“分享”可生成带进度的链接。
storage-refused = 浏览器无法保存这些内容，关闭标签页后将丢失。
game-unreadable = 存档已损坏或来自更新的版本，无法打开。
opening-link = 正在打开链接…
part-not-loaded = 页面的这部分加载失败，请检查网络后刷新。
language-not-loaded = 无法加载{ $language }，首次使用需要联网。
still-playable = 你仍然可以玩这道题。

## The bar and the menu

bar = 主导航
menu = 菜单
menu-new = 新题目
    .short = 新题
menu-daily = 每日一题
menu-games = 我的存档
menu-learn = 学习
menu-workbench = 出题与打印
menu-scan = 拍照识别
menu-paper = 手动录题
    .detail = 纸上的题卡住了？录进来
menu-open = 粘贴或打开
    .detail = 文本、文件或链接，格式不限
menu-editor = 绘制变型数独
menu-analyse = 分析当前局面
menu-share = 分享、复制或保存
menu-settings = 设置
menu-backup = 备份与迁移
menu-help = 帮助与快捷键
menu-install = 安装为应用
menu-gallery = 嵌入你的网站（英文）
daily-solved = 今日已完成
daily-waiting = 今日待完成
daily-streak = 已连续{ $days }天

## A game's name and clock

level-very-easy = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-extreme = 极难
variant-diagonal = 对角线
variant-windoku = 窗口
variant-jigsaw = 锯齿
variant-killer = 杀手
kind-rule = { $name }
kind-mixed = 混合规则
kind-unnamed = 变型
game-draft = 草稿
game-daily = { $date }每日题
game-level-and-kind = { $level } { $kind }
game-about = 关于这道题
game-return = 返回游戏
pause = 暂停
resume = 继续
paused = 已暂停
paused-at = 已在{ $time }暂停。
resumed = 已继续。

## Playing

play = 开始玩
solve = 求解
play-another = 再来一题
auto-candidates = 自动候选数
    .detail = 自动维护每格的笔记
solvable = 可解的格
    .detail = 只标位置，不给答案
solvable-some = 现在有{ $count }格可解：{ $cells }。
solvable-none = 没有能直接解出的格。“提示”会先找可以删除的候选数。
check-clues = 检查已知数
several-solutions = 这道题不止一个解。
full-but-wrong = 盘面已填满，但有错误。点“提示”查看。
confirm-solve = 要看完整答案吗？
    .text = 你的进度不会改变。“提示”只显示下一步。
    .yes = 显示答案
    .no = 继续玩

## A variant's rules

rules-named = 规则：{ $names }
rules-classic = 标准
rules-unchecked = 部分可能未检查
rules-known = Sudoqed已知的规则
rules-boxes = 每行、每列、每宫内1到{ $size }各出现一次。
rules-regions = 每行、每列、每个不规则宫内1到{ $size }各出现一次。
rules-lines = 每行、每列内1到{ $size }各出现一次。
rules-diagonals = 两条大对角线也是如此。
rules-windows = 带阴影的窗口也是如此。
rules-cages = 笼内数字不重复，其和等于角上的数。

## Hints

hint-looking = 正在寻找提示
hint-close = 关闭提示
hint-technique = 提示：技巧
hint-skip = 提示：跳过
hint-where = 看哪里
hint-gives-digit = 可以填出一个数字。
hint-rules-out = 可以删除候选数。
hint-how = 原理是什么？
hint-applied = 已应用：{ $effects }。
hint-ruled-out = 已删除
hint-show-candidates = 显示全部候选数
hint-marks-whole = { $cells }的笔记就是剩下的候选数。
hint-marks-partial = 你在{ $cells }的笔记没有列出所有可能的数字。
hint-place = 第{ $row }行第{ $column }列
hint-more-places = 另外{ $count }格
hint-none = 找不到下一步
    .clues = 这些已知数无解，可能有一个录错了。
    .marks = 题目有解，但笔记把所有解都排除了。
    .techniques = 你选的技巧在这里都用不上。
    .logic = 推理无法继续，这道题可能有多个解。
choose-techniques = 选择技巧
ask-marks = 你的笔记完整吗？
    .text = 如果完整，没记的数字将视为已排除。
    .yes = 是，按笔记来
    .no = 不，只是随手记
pointing-this-cell = 此格
pointing-lettered-cell = { $letter }格
reason = 理由
walk-through = 逐步看
whole-step = 看整步
part-next = 下一部分
part-previous = 上一部分
part-number = 第{ $number }部分，共{ $count }部分

## Mistakes

mistakes-title = { $count }处错误
mistakes-conflict-title = 有冲突
mistakes-wrong = { $cells }的数字填错了。
mistakes-conflicting = { $cells }的数字不可能都对。
mistakes-missing = 你在{ $cells }的笔记漏掉了正确的数字。
mistakes-mending = 改正不会影响你的其他操作。
mistakes-go-back = 回到出错之前
mistakes-restore = 恢复之后的操作
mended = 已改正
    .text = 已没有错误，其他操作都保留了。
gone-back = 已回退
    .before-mistake = 已回到那处错误之前。
    .all-right = 已回到全部正确的局面。

## The finish

finish-title = Q.E.D.
finish-full = 盘面已填满，且符合所有规则。
finish-solved =
    { $hints ->
        [0] 用时{ $time }完成，没用提示。
       *[other] 用时{ $time }完成，用了{ $hints }次提示。
    }
finish-solved-revealed = 看过答案后，用时{ $time }完成。
finish-continued =
    { $hints ->
        [0] 从打开的局面起用时{ $time }完成，没用提示。
       *[other] 从打开的局面起用时{ $time }完成，用了{ $hints }次提示。
    }
finish-continued-revealed = 看过答案后，从打开的局面起用时{ $time }完成。
finish-new-best = 这是你在此难度的最好成绩。
finish-best = 你的最好成绩是{ $time }。
streak = 你已连续完成{ $days }天。
finish-known-rules = 只检查了Sudoqed已知的规则。
finish-needed = 我们的解法用到
finish-hinted = 练一练用过提示的技巧
finish-share = 分享给朋友

## Copying clues

clues-start = 录入已知数
    .text = 逐行点数字，空格点“跳过”。光标会自动前进。
clues-scan = 拍照识别
clues-grid = 尺寸与规则
verdict-unique = 唯一解
    .question = 查看多余的数
verdict-multiple = 多解
    .question = 缺了什么？
verdict-none = 无解
    .question = 哪里错了？
verdict-unknown = 尚不确定
    .question = 继续查找
not-known = 无法确定
clues-freed = 最后一格刚空出来。如果纸上那格有数字，请填入。
clues-keep-going = 请继续，还需要更多已知数。
clues-maybe-missing = 可能漏了一个数，或填错了位置。
clues-ready = 可以开始了。
clues-ready-at-level = 难度：{ $level }，可以开始了。
clues-invented = 有{ $count }个补出的数（黄色），可能与原题不同。
clues-diagnosing = 正在分析已知数
clues-yellow = 黄色的已知数也与冲突有关。
clues-fixes = 修正建议
clues-fixes-listed = 已列出修正建议。
