## Options that cannot be met

generate-unknown-variant = 没有名为{ $name }的变型；可选：{ $known }
generate-unknown-symmetry = 没有名为{ $name }的对称方式；可选：{ $known }
generate-small-for-constraints = 约束需要至少4x4的盘面
generate-small-for-jigsaw = 不规则宫需要至少4x4的盘面
generate-small-for-diagonals = 没有任何{ $size }x{ $size }盘面的两条对角线都包含全部数字
generate-needs-one-solution = 只有唯一解的题目才能指定最简、难度、评分或技巧
generate-pattern-size = 图案有{ $drawn }格，但{ $size }x{ $size }盘面有{ $cells }格
generate-pattern-symmetry = 图案不具有{ $symmetry }对称
generate-pattern-empty-rows = 第{ $one }行和第{ $other }行没有已知数，在任何解中都可以互换
generate-pattern-empty-columns = 第{ $one }列和第{ $other }列没有已知数，在任何解中都可以互换
generate-pattern-clues = 图案有{ $drawn }个已知数，而不是{ $asked }个
generate-number-and-range = 已知数的个数和范围只能指定其一
generate-empty-clue-range = 已知数的最少个数大于最多个数
generate-share-and-clues = 空格比例不能与已知数的个数或图案同时指定
generate-share-range = 空格比例必须在0%到100%之间
generate-too-many-clues = { $size }x{ $size }盘面只有{ $cells }格，放不下{ $clues }个已知数
generate-too-few-clues = 这类{ $size }x{ $size }题目只有{ $clues }个已知数时不会有唯一解：至少需要{ $fewest }个
generate-clues-and-symmetry = 在{ $size }x{ $size }盘面上，{ $asked }个已知数无法构成{ $symmetry }对称
generate-technique-absent = 这类{ $size }x{ $size }题目中不会出现{ $technique }
generate-technique-level = 最难步骤为{ $technique }的题目难度是{ $own }，而不是{ $wanted }
generate-only-singles = 所有{ $size }x{ $size }题目都能用排除和唯一余数解出，所以难度不会超过简单
generate-singles-rating = 用排除和唯一余数就能解出的题目，评分最高为{ $rating }
generate-beyond-singles-rating = 只用排除和唯一余数解不出的题目，评分至少为{ $rating }
generate-rating-scale = 评分范围是{ $lowest }到{ $highest }
generate-empty-rating-range = 指定的最低评分和最高评分之间没有任何评分

## Searches that end without a puzzle

generate-no-grid = 没有找到符合这些规则的完整盘面
generate-no-time = 还没找到题目，时间就用完了
generate-puzzles-ran-out = 这类题目生成{ $count }道后就没有不同的了
generate-solutions-ran-out = 这类题目的解用过{ $count }个后就没有不同的了

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = 搜索已停止，找到的最接近的题目{ $faults }
generate-fault-clues = 有{ $clues }个已知数，而不是{ $wanted }个
generate-fault-pattern = 有{ $clues }个已知数，而不是图案中的{ $wanted }个
generate-fault-unusual-clues = 有{ $clues }个已知数，在这个难度中并不常见
generate-fault-not-minimal = 不是最简的
generate-fault-maybe-not-minimal = 可能不是最简的
generate-fault-not-graded = 尚未评定难度
generate-fault-spare-clues = 含有多余的已知数
generate-fault-level = 难度是{ $level }，而不是{ $wanted }
generate-fault-harder = 比“{ $wanted }”更难
generate-fault-easier = 比“{ $wanted }”更容易
generate-fault-unneeded = 不需要{ $technique }
generate-fault-preceded = 可以用{ $technique }，但更简单的{ $easier }就已足够
generate-fault-needs-more = 除{ $technique }外还需要更难的技巧
generate-fault-rated-below = 评分为{ $rating }，低于{ $least }
generate-fault-rated-above = 评分高于{ $most }
