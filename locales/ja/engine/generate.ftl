## Options that cannot be met

generate-unknown-variant = { $name }というバリアントはありません。次から選んでください：{ $known }
generate-unknown-symmetry = { $name }という対称性はありません。次から選んでください：{ $known }
generate-small-for-constraints = 制約を付けるには4x4以上の盤面が必要です
generate-small-for-jigsaw = ジグソーには4x4以上の盤面が必要です
generate-small-for-diagonals = 両方の対角線にすべての数字が入る{ $size }x{ $size }の盤面はありません
generate-needs-one-solution = 極小、レベル、評価、解法を指定できるのは、解が1つの問題だけです
generate-pattern-size = 配置は{ $drawn }マスですが、{ $size }x{ $size }の盤面は{ $cells }マスです
generate-pattern-symmetry = 配置に対称性{ $symmetry }がありません
generate-pattern-empty-rows = { $one }行目と{ $other }行目に初期数字がないため、どの解でも入れ替えられます
generate-pattern-empty-columns = { $one }列目と{ $other }列目に初期数字がないため、どの解でも入れ替えられます
generate-pattern-clues = 配置の初期数字は{ $asked }個ではなく{ $drawn }個です
generate-number-and-range = 初期数字は、個数か範囲のどちらか一方を指定してください
generate-empty-clue-range = 初期数字の最小個数が最大個数を超えています
generate-share-and-clues = 空きマスの割合は、初期数字の個数や配置と同時に指定できません
generate-share-range = 空きマスの割合は0から100パーセントで指定してください
generate-too-many-clues = { $size }x{ $size }の盤面は{ $cells }マスしかなく、初期数字{ $clues }個は入りません
generate-too-few-clues = この種類の{ $size }x{ $size }の問題は、初期数字{ $clues }個では解が1つになりません。{ $fewest }個必要です
generate-clues-and-symmetry = { $size }x{ $size }の盤面には、初期数字{ $asked }個で対称性{ $symmetry }を持つ配置がありません
generate-technique-absent = この種類の{ $size }x{ $size }の問題に{ $technique }は現れません
generate-technique-level = 最も難しい手順が{ $technique }の問題は、{ $wanted }ではなく{ $own }です
generate-only-singles = { $size }x{ $size }の問題はすべてシングルで解けるため、初級より難しいものはありません
generate-singles-rating = シングルで解ける問題の評価は{ $rating }以下です
generate-beyond-singles-rating = シングルだけでは解けない問題の評価は{ $rating }以上です
generate-rating-scale = 評価の範囲は{ $lowest }から{ $highest }までです
generate-empty-rating-range = 指定された最低値と最高値の間に評価がありません

## Searches that end without a puzzle

generate-no-grid = このルールを満たす完成盤面が見つかりませんでした
generate-no-time = 問題が見つかる前に時間切れになりました
generate-puzzles-ran-out = この種類の異なる問題は{ $count }問で尽きました
generate-solutions-ran-out = この種類の異なる解は{ $count }個で尽きました

## The nearest puzzle. Each fault goes on from the words before $faults.

generate-nearest = 探索を打ち切りました。見つかった中で最も近い問題は、{ $faults }
generate-fault-clues = 初期数字が{ $wanted }個ではなく{ $clues }個です
generate-fault-pattern = 初期数字が配置どおりの{ $wanted }個ではなく{ $clues }個です
generate-fault-unusual-clues = 初期数字が{ $clues }個で、このレベルでは珍しい数です
generate-fault-not-minimal = 極小ではありません
generate-fault-maybe-not-minimal = 極小でない可能性があります
generate-fault-not-graded = 難易度が未判定です
generate-fault-spare-clues = 初期数字が必要以上にあります
generate-fault-level = { $wanted }ではなく{ $level }です
generate-fault-harder = { $wanted }より難しい問題です
generate-fault-easier = { $wanted }より易しい問題です
generate-fault-unneeded = { $technique }を必要としません
generate-fault-preceded = { $technique }が使えますが、先に使える{ $easier }で足ります
generate-fault-needs-more = { $technique }に加えて、より難しい解法も必要です
generate-fault-rated-below = 評価が{ $rating }で、{ $least }に届きません
generate-fault-rated-above = 評価が{ $most }を超えています
