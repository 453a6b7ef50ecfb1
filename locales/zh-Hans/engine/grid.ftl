## The grid

grid-bad-size = 大小为{ $size }，但必须在1到{ $limit }之间
grid-bad-box = { $tall }x{ $wide }的宫不是{ $size }x{ $size }盘面所需的{ $size }格
grid-bad-windows = 窗口要求大小为4、9、16、25、36、49或64，而不是{ $size }
grid-regions-length = regions列出了{ $length }格，但盘面有{ $cells }格
grid-bad-region = { $cell }属于第{ $region }号宫，但宫的编号是0到{ $last }
grid-region-too-large = { $cell }处的宫有{ $count }格，但每宫必须是{ $size }格
grid-region-too-small = { $cell }处的宫有{ $count }格
grid-list-length = { $list }列出了{ $length }格，但{ $size }x{ $size }盘面有{ $cells }格
grid-digit-too-large = { $list }在{ $cell }处是{ $digit }，但{ $size }x{ $size }盘面的数字最大为{ $size }
grid-given-and-entry = { $cell }既有已知数{ $given }，又填入了{ $entry }
grid-bad-colour = pencil在{ $cell }处的颜色是{ $colour }，但颜色最大为{ $limit }
grid-symbol-count = 为{ $size }个数字给出了{ $count }个符号
grid-bad-symbol = 第{ $number }个符号不是字母、数字或图形
grid-symbol-twice = 符号{ $symbol }代表了两个数字

## Cages

cage-no-cells = 第{ $number }个笼没有格
cage-off-grid = 第{ $number }个笼列出了第{ $cell }格，但格的编号是0到{ $last }
cage-too-large = { $cell }处的笼有{ $count }格，但只有{ $size }个不同的数字
cage-bad-sum = { $cell }处的笼和为{ $sum }，但{ $count }个不同数字之和只能是{ $least }到{ $most }
cage-cell-twice = 第{ $number }个笼两次列出了{ $cell }
cage-overlap = { $cell }同时在第{ $first }个和第{ $second }个笼中，但笼不能重叠
cage-bad-total = 各笼覆盖了整个盘面，合计为{ $total }，但盘面数字总和是{ $wanted }

## Constraints

constraint-unknown-type = 第{ $number }个约束的类型{ $name }未知；已知类型有：{ $known }
constraint-fault = { $name }（第{ $number }个约束）{ $fault }
constraint-fault-by-type = 第{ $number }个约束（{ $kind }）{ $fault }
fault-bad-form = 的{ $field }必须是{ $choices }
fault-bad-field = 的{ $field }必须是{ $wanted }
wanted-cells = 格的列表
wanted-copy = 同样多的格
wanted-number = 不超过{ $limit }的整数
wanted-digits = 1到{ $size }的数字列表
fault-no-rule = 没有规则
fault-unknown-field = 含有未知字段{ $field }
fault-missing-field = 缺少{ $field }
fault-off-grid = 超出了盘面：列出了第{ $cell }格，但格的编号是0到{ $last }
fault-no-cells = 没有格
fault-cell-twice =
    { $running ->
        [yes] 连续两次列出了{ $cell }
       *[no] 两次列出了{ $cell }
    }
fault-line-length = 必须有2到{ $limit }格
fault-not-edge = 必须列出相邻的两格
fault-not-corner = 必须列出同一交点周围的格
fault-not-line = 必须从一端到另一端列出一整行或一整列
fault-not-diagonal = 必须列出从盘面一边到另一边的整条斜线
fault-takes-no-cells = 作用于整个盘面，不能指定格
fault-too-few-digits = 需要{ $count }个不同的数字，但只有{ $size }个
fault-differs-from-itself = 回到了同一格，该格的数字不可能与自己不同
fault-cannot-add-up = 用1到{ $size }的数字凑不出所需的和
fault-too-many-cases = 在这么大的盘面上情况太多
fault-impossible = 用1到{ $size }的数字无法满足
fault-no-room = 超出了一道题的容量
fault-bulb-too-long = 的圆圈超过了{ $limit }格
fault-bulb-on-large-grid = 的圆圈占多格，但只有数字不超过9时才能读作一个数
fault-cage-too-large = 有{ $count }格，但只有{ $size }个不同的数字
fault-region-size = 有{ $count }格，但{ $size }个数字各需一格
fault-small-divisor = 的除数必须至少为2
fault-nabner-too-long = 有{ $count }格，但互不连续的数字至多{ $most }个
fault-too-many-digits = 为{ $cells }格列出了{ $digits }个数字
fault-sandwich-sum = 的和为{ $sum }，但1与{ $size }之间的数字凑不出它
fault-x-sum = 的和为{ $sum }，但任何一行的开头都凑不出它
fault-thermo-too-long = 有{ $count }格，但可递增的数字只有{ $size }个
fault-thermo-loops = 回到了自己的某一格，数字无法递增

## A setter's written rules and drawings

extras-unsettled = 仅凭Sudoqed了解的规则无法确定这道题，它的文字规则或图形也许可以。
extras-warning = Sudoqed不了解{ $unknown }。提示和检查只依据它了解的规则。
extras-prose-and-drawings = 作者的文字规则和图形
extras-prose = 作者的文字规则
extras-drawings = 作者的图形
extras-too-much-text = 规则等文字超过了{ $limit }字节的上限
extras-too-many-points = 图形的点数超过了{ $limit }个的上限
drawing-fault = 第{ $number }个图形{ $fault }
drawing-no-points = 没有点
drawing-off-grid = 远在盘面之外
drawing-bad-length = 的长度小于0或远大于盘面
drawing-bad-colour = 的颜色不是#rrggbb格式
