## The verdict

solving = 正在求解
solving-others = 已解出，正在查找其他解…
from-clues = 从头开始
from-position = 从当前局面
solution-number = 第{ $number }个解，共{ $count }个
solution-previous = 上一个解
solution-next = 下一个解
solutions-many = 超过十个解
solutions-many-differ = 前十个解在标出的{ $count }格上不同。
solutions-differ = 它们在标出的{ $count }格上不同。
show-steps = 显示步骤
unknown-unproved = 这是一个解，但搜索结束前未能证明没有其他解。
unknown-unsolved = 搜索已结束，既没找到解，也未能证明无解。
unknown-certain = 另有{ $count }格已确定。
none-clash = 标出的已知数互相冲突。
none-hidden = 没有重复的数字，但已知数不可能都对。
try-longer = 用十倍时间再试
try-again = 重试

## The end of a path

end-solved = 已解出
end-working = 计算中
end-coming = 步骤马上就好。
end-was-full = 盘面本来就是满的。
end-logic = 纯逻辑解出
end-steps = 共{ $count }步，没有一步靠猜。
end-hard-steps = 共{ $count }步（{ $hard }步较难），没有一步靠猜。
end-hardest = 最难的一步是{ $technique }。
end-search = 由搜索完成
end-stuck = 推理到此为止
stop-cancelled = 你在{ $count }步后停止了推理。
stop-time = { $count }步后时间用完了。
stop-contradiction = { $count }步后出现了矛盾。
stop-unknown-rules = { $count }步后，Sudoqed已知的规则不够用了。
stop-techniques = { $count }步后没有可用的技巧了。
stop-searched = 其余由搜索填出。

## The steps

finding-steps = 正在查找步骤
finding-shortest = 正在查找最短解法
found-steps = 已找到{ $count }步…
this-step = 当前步骤
step-of = { $number }/{ $count }
step-more = 此步的更多操作
step-learn = 学习
step-last = 最后一步
steps-play = 播放步骤
steps-pause = 暂停播放
hardest = 最难
easiest-steps = 最简单的步骤
fewest-hard-steps = 难步最少
run-singles = { $count }步直接出数
run-basics = { $count }个基础步骤
run-range = 第{ $first }至{ $last }步

## Other steps in the same position

alternatives = 此处所有步骤
    .text = 推进最多的排在前面。走出破题的一步后，用基础技巧即可解完。
alternatives-finding = 正在查找所有步骤
alternatives-found = 共{ $count }步，其中{ $cracking }步可破题。
alternatives-found-in-time = 限时内找到{ $count }步，其中{ $cracking }步可破题。
alternatives-cracks = 破题
alternatives-take = 采用这一步
back = 返回

## Forum text and proofs

forum-text = 论坛用文本
forum-copy = 复制为文本
    .detail = 适合发到论坛，含候选数和Eureka记法
analyse-detail = 给候选数涂色、筛选，自己画链
proofs-check = 验证证明
proofs-accepted = 全部{ $count }个证明均通过验证。
proofs-refused = 第{ $step }步未通过验证：{ $cause }
