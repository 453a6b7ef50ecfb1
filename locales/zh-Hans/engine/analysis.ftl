## Reasons for a level

reason-unknown-rules = 它的难度取决于Sudoqed不了解的规则。
reason-no-solution = 它没有解，所以没有难度。
reason-several-solutions = 它有多个解，仅靠逻辑无法解完。
reason-no-time-for-level = 它有唯一解，但还没评出难度就超时了。
reason-no-time = 还没确认是否有唯一解就超时了。
reason-full = 盘面已经填满。
reason-very-easy = 只用排除和唯一余数就能解出，而且几乎每一步都有好几处容易发现。
reason-easy-constraints = 结合各约束允许的数字，只用排除和唯一余数就能解出。
reason-easy-cages = 用排除、唯一余数和笼的组合就能解出。
reason-easy = 只用排除和唯一余数就能解出，但有时可填之处很少，或不易发现。
reason-medium = 只用排除和唯一余数解不出：每次都选最简单的一步，需要用到{ $techniques }。
reason-hard = 用区块、数对和三数组解不出：每次都选最简单的一步，需要用到{ $techniques }。
reason-expert = 用鱼、Wing和矩形解不出：每次都选最简单的一步，需要用到{ $techniques }。
reason-extreme = 专家级技巧用尽后仍有{ $count }个空格：需要特殊结构、强制链或强制网。

## A chain that a player has drawn

judge-mistake = 盘面有错误，所以任何链都不可靠。
judge-no-solution = 这道题没有解。
judge-off-grid = 盘面上没有第{ $cell }格的数字{ $digit }。
judge-no-candidate = { $cell }没有候选数{ $digit }。
judge-link-to-itself = 不能把{ $end }连到它自己。
judge-no-link =
    { $strong ->
        [yes] { $one }与{ $other }之间没有强链：{ $reason }。
       *[no] { $one }与{ $other }之间没有弱链：{ $reason }。
    }
judge-ends-unrelated = 链只能连接同一格的两个数字，或同一数字的两个位置
judge-ends-unseen = 两格互相看不到，所以可能同时为真
judge-ends-in-no-house = 两格不在同一区域，所以可能同时为假
judge-other-places = 同一{ $kind }的{ $digit }还可能在{ $cells }，所以可能同时为假
judge-other-digits = 该格还可能是{ $digits }，所以可能同时为假
judge-fork = 有三条链交于{ $end }，但一条链不能分叉。
judge-not-joined = { $one }与{ $other }之间的链没有和第一条连起来。
judge-out-of-turn = 每隔一条必须是强链，而{ $one }与{ $other }之间是弱链。
judge-draw-strong = 它其实是强链，请改画成强链。
judge-both-false = 它的两端可能同时为假。
judge-no-strong-link = 一条链至少需要一段强链。
judge-idle-loop = 这个环成立，但它的弱链上没有其他可删的候选数。
judge-idle-chain = 这条链成立：{ $one }或{ $other }为真。但没有候选数同时与两者冲突。

## Forum posts

forum-with-fins = { $pattern }, 鳍 { $fins }
forum-singles = 直接出数{ $count }步：{ $effects }
forum-singles-to-end = 之后直接出数{ $count }步至终盘
