## Lists

list-and = { $others }和{ $last }
    .separator = 、
list-or = { $others }或{ $last }
    .separator = 、
list-commas = { $others }，{ $last }
    .separator = ，
list-clauses = { $others }；{ $last }
    .separator = ；
list-statements = { $others }，{ $last }
    .separator = ，
list-alternatives = { $others }，或者{ $last }
    .separator = ，
list-consequences = { $others }；于是{ $last }
    .separator = ；
list-sentences = { $others }{ $last }
    .separator = { "" }

## Houses and cages

house-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [region] 不规则宫
        [diagonal] 对角线
        [window] 窗口
        [extra] 额外区域
        [cage] 无和笼
       *[group] 同位组
    }
zone-kind-cage = 笼
zone-kind-constraint = 约束
house-numbered =
    { $kind ->
        [row] 第{ $number }行
        [column] 第{ $number }列
       *[box] 第{ $number }宫
    }
houses-first = { house-numbered }
houses-next = { house-numbered }
house-diagonal =
    { $falling ->
        [yes] 主对角线
       *[no] 副对角线
    }
house-at = { $cell }处的{ house-kind }
cage-at = { $cell }处和为{ $sum }的笼
set-name = 集合{ $letter }

## Digits

digits-in-cell = { $cell }的{ $digits }
digit-range = { $low }到{ $high }之一

## Levels

level =
    { $level ->
        [very-easy] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
       *[extreme] 极难
    }
