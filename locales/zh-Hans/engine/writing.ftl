## Errors

write-wrong-size = { $format }格式{ $sizes }，而这道题是{ $size }x{ $size }
write-sizes-nine = 只支持9x9盘面
write-sizes-to-nine = 最大支持9x9盘面
write-sizes-three-to-sixteen = 支持3x3到16x16的盘面
write-sizes-with-symbols = 因符号不够，最大支持35x35盘面
write-solo-size = Solo只能打开2x2到31x31的盘面
write-solo-killer-size = Solo最大只能打开9x9的杀手数独
write-solo-diagonals = Solo从4x4起才支持对角线
write-solo-cages = Solo的游戏ID要求各笼覆盖整个盘面，且每个笼连成一片
write-solo-lone-cage = Solo不支持单格的笼，而这里有一个无法作为已知数并入相邻的笼
write-solo-regions = Solo的游戏ID要求每个宫连成一片
write-cover-too-large = 由于{ $rule }，这道题的组合太多，无法逐一列为选项
write-no-minimal-form = 只有不带附加规则、填入数字和候选数的标准9x9已知数才有最小形式

## Losses

loss = { $format }格式不保存{ $what }。
loss-part =
    { $part ->
        [diagonals] 对角线，所以会变成另一道题
        [windows] 窗口，所以会变成另一道题
        [regions] 不规则宫，所以会变成另一道题
        [cages] 笼，所以会变成另一道题
        [lone-cages] 单格的笼：它们会变成相邻笼中的已知数，解不变
        [constraints] 约束，所以会变成另一道题
        [extras] 文字规则和图形，所以可能变成另一道题
        [author] 作者
        [entries] 填入的数字
        [candidates] 候选数
        [notes] 玩家自己的笔记和颜色
        [ruled-out-candidates] 已被某个数字排除的候选数
        [empty-candidates] 某格没有候选数这一信息
        [entry-or-clue] 填入数字与已知数的区别
        [candidate-or-clue] 唯一候选数与已知数的区别
        [title] 标题
        [title-spacing] 标题中的换行和空格
       *[symbols] 符号
    }
loss-box-shape = 宫的形状；读取时请加上--box { $tall }x{ $wide }
loss-symbol-order = 符号的顺序；读取时请加上--symbols { $symbols }
loss-small-size = 这么小的盘面的大小；读取时请加上--size { $size } --from { $format }
loss-later-puzzles = 其他程序只会读取.sdk文件中的第一道题。
loss-of-link = { $format }格式{ $loss }。
loss-link-unread = 不保存未能读取的内容：{ $name }
loss-link-symbols = 不保存符号
loss-link-signs = 没有不等号，所以每个都会换成含义相同的两格温度计
loss-link-windows = 没有窗口，所以每个都会换成含义相同的额外区域
loss-link-empty-candidates = 不保存某格没有候选数这一信息
loss-link-colours = 保留玩家的笔记，但不保存颜色
loss-link-in-words = 没有与规则“{ $rule }”完全对应的字段，所以只用文字说明
loss-link-moved-drawings = 会把一些图形移到最近的格、边或角上
loss-link-plain-drawings = 会把作者自绘的箭头和填色轮廓画成普通线条，把特殊区域画成笼
