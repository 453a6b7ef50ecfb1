## Notes and errors

cli-complaint =
    { $kind ->
        [warning] 警告
        [note] 说明
        [read] 已读取
       *[error] 错误
    }：{ $message }
cli-at-line = 第{ $line }行：{ $message }
cli-cannot-write = 无法写入输出：{ $cause }
cli-read-only = 文件是只读的
cli-no-such-file = 没有这个文件
cli-empty-range = { $least }大于{ $most }
cli-two-formats = --json和--to指定了两种不同的格式
cli-progress-ignored = 仅凭已知数就能确定时，填入的数字和候选数会被忽略；可用`sudoqed hint`检查它们。
cli-author = 作者：{ $author }
cli-time-ran-out = 已超时。
cli-not-an-object = 应为JSON对象，如`{ $command }`的输出
cli-object-too-large = 到第{ $line }行为止，没有JSON对象在{ $limit } MB的上限内结束

## solve, count, candidates and cover

cli-solved = 已解出。没有寻找第二个解。
cli-solutions = 有{ $count }个解。
cli-solutions-at-least = 至少有{ $count }个解。
cli-solutions-in-time = 超时前找到{ $count }个解。
cli-solutions-to-limit = 找到{ $count }个解，已达上限。
cli-diagnose-says-why = 可用`sudoqed diagnose`查看原因。
cli-clash = 无解：{ $cells }的数字互相冲突。
cli-unknown-rules = 未知。{ $reason }加上--known-rules可忽略它们。
cli-no-time-for-solution = 未知：还没找到解就超时了。
cli-no-time-for-proof = 未知：还没证明这是唯一解就超时了。
cli-certain = 以下各格是确定的：
cli-count-at-least = 至少{ $count }
cli-count-by-known-rules = { $count }（按Sudoqed了解的规则）
cli-count-out-of-time = { $count }（已超时）
cli-undecided = 已超时。以下数字既未在解中找到，也未被排除：

## explain and hint

cli-step = { $heading }：{ $text }
cli-cracks = { $name }（一步破题）
cli-unlocks = { $name }（可解出{ $count }格）
cli-basic-steps = { $count }个基础步骤
cli-folded = { $heading }：{ $steps }。
cli-explained = 无需猜测，共{ $count }步解出。
cli-hardest = 最难的是第{ $number }步：{ $name }。
cli-stop-time = 到此已超时。
cli-stop-several-solutions = 这道题有多个解，仅靠逻辑无法解完。
cli-stop-techniques = 这些技巧只能解到这里。
cli-grid-so-far = 目前的盘面：
cli-search-finished = 其余部分由搜索完成：
cli-search-found = 搜索找到了这个解：
cli-no-technique = 这些技巧在这里都用不上。
cli-missing-candidate = 错误：{ $cell }的候选数应包含{ $digit }。
cli-conflicting-digit = 错误：{ $cell }的{ $digit }与列出的其他数字不可能都对。
cli-wrong-digit = 错误：{ $cell }不是{ $digit }。

## verify

cli-valid =
    { $unique ->
        [yes] 有效：已证明{ $count }步（以搜索确认的唯一解为前提）
       *[no] 有效：已证明{ $count }步
    }
cli-not-valid =
    { $stopped ->
        [yes] 未知：{ $fault }
       *[no] 无效：{ $fault }
    }
cli-at-step = 第{ $step }步：{ $message }

## rate, filter and backdoors

cli-level = { level }
cli-rating = 评分 { $rating }  耗时 { $effort }
cli-filter-no-time = 未能及时评分，已略过
cli-filter-exact-repeats = 不是普通9x9的题目，只有完全重复时才会被略过。
cli-backdoors =
    { $complete ->
        [yes] { $count }个大小为{ $size }的后门：{ $backdoors }
       *[no] { $count }个大小为{ $size }的后门，也许还有更多：{ $backdoors }
    }
cli-backdoor-unneeded = 不需要后门：用{ level }及以下的技巧就能解出。
cli-backdoor-no-solution = 它没有解，所以没有后门。
cli-backdoor-several-solutions = 它有多个解，所以没有后门。
cli-backdoor-stopped = 还没找到后门，搜索就停止了。

## diagnose

cli-diagnosed-cells =
    { $finding ->
        [conflict] 冲突：{ $cells }
        [open] 不确定：{ $cells }
       *[redundant] 可去掉：{ $cells }
    }
cli-diagnosed-rules =
    { $finding ->
        [conflict] 冲突的规则：{ $rules }
       *[redundant] 可去掉的规则：{ $rules }
    }
cli-fix = 修正方案{ $number }：{ $reason }

## Pictures

cli-scan-no-solution = 识别出的已知数无解
cli-scan-several-solutions = 识别出的已知数有多个解
cli-scan-check = 请对照图片检查{ $cells }
cli-image-too-large = 图片超过了{ $limit } MB的上限
cli-scan-no-grid = 图片中没有找到带数字的9x9、6x6或4x4盘面
cli-scan-too-large = 图片为{ $width }x{ $height }，超过了{ $limit }百万像素的上限
cli-scan-bad-outline = 轮廓的四个角必须按顺序围绕盘面，且在图片之内或附近
cli-scan-not-an-image = 这不是JPEG、PNG或WebP图片
cli-scan-damaged = 图片已损坏或不完整（{ $cause }）

## print

cli-print-extension = { $file }：文件名必须以.pdf或.svg结尾
cli-print-book-needs-pdf = 成书选项只适用于.pdf文件，不适用于.svg
cli-print-not-written = 未写入{ $file }
cli-print-cannot-read = 无法读取{ $file }：{ $cause }
cli-print-cannot-write = 无法写入{ $file }：{ $cause }
cli-print-step-needs-one = 步骤只能显示一道题，但输入中有{ $count }道
cli-print-no-step = 没有第{ $number }步：解题过程共{ $count }步

## generate

cli-done = 已完成{ $count }道
cli-seed = 用--seed { $seed }可以重现此结果
cli-no-seed = 无法获取随机种子（{ $cause }）：请用--seed指定
cli-best = 目前最佳：{ $clues }个已知数（按Ctrl+C采用）
cli-best-rated = 目前最佳：{ $clues }个已知数，评分{ $rating }（按Ctrl+C采用）
