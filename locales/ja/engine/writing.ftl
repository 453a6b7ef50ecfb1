## Errors

write-wrong-size = { $format }形式で扱えるのは{ $sizes }ですが、この問題は{ $size }x{ $size }です
write-sizes-nine = 9x9だけ
write-sizes-to-nine = 9x9まで
write-sizes-three-to-sixteen = 3x3から16x16まで
write-sizes-with-symbols = 記号の数の都合で35x35まで
write-solo-size = Soloで開けるのは2x2から31x31までです
write-solo-killer-size = Soloで開けるキラーは9x9までです
write-solo-diagonals = Soloの対角線は4x4以上でしか使えません
write-solo-cages = SoloのゲームIDでは、ケージが盤面全体を覆い、それぞれひと続きである必要があります
write-solo-lone-cage = Soloには1マスのケージがなく、この問題では初期数字として隣のケージに含めることもできません
write-solo-regions = SoloのゲームIDでは、各エリアがひと続きである必要があります
write-cover-too-large = { $rule }があるため、組み合わせが多すぎて選択肢として列挙できません
write-no-minimal-form = 最小形があるのは、追加ルールも入力した数字も候補もない、通常の9x9の初期数字だけです

## Losses

loss = { $format }形式で失われるもの：{ $what }。
loss-part =
    { $part ->
        [diagonals] 対角線（別の問題になります）
        [windows] ウィンドウ（別の問題になります）
        [regions] エリア（別の問題になります）
        [cages] ケージ（別の問題になります）
        [lone-cages] 1マスのケージ（隣のケージの初期数字になり、解は変わりません）
        [constraints] 制約（別の問題になります）
        [extras] ルール文と図形（別の問題になるかもしれません）
        [author] 作者
        [entries] 入力した数字
        [candidates] 候補
        [notes] 自分で書いたメモと色
        [ruled-out-candidates] ほかの数字と矛盾する候補
        [empty-candidates] 候補のないマスの情報
        [entry-or-clue] 入力した数字と初期数字の区別
        [candidate-or-clue] 1つだけの候補と初期数字の区別
        [title] タイトル
        [title-spacing] タイトルの改行と空白
       *[symbols] 記号
    }
loss-box-shape = ブロックの形（読み込むときは--box { $tall }x{ $wide }を指定してください）
loss-symbol-order = 記号の順序（読み込むときは--symbols { $symbols }を指定してください）
loss-small-size = 小さい盤面のサイズ（読み込むときは--size { $size } --from { $format }を指定してください）
loss-later-puzzles = ほかのプログラムは、.sdkファイルの最初の問題しか読みません。
loss-of-link = { $format }形式では、{ $loss }。
loss-link-unread = 読み取れなかった部分（{ $name }）が失われます
loss-link-symbols = 記号が失われます
loss-link-signs = 不等号がないため、同じ意味の2マスのサーモに置き換わります
loss-link-windows = ウィンドウがないため、同じ意味の追加エリアに置き換わります
loss-link-empty-candidates = 候補のないマスの情報が失われます
loss-link-colours = メモは残りますが、色は失われます
loss-link-in-words = ルール「{ $rule }」に当たる項目がないため、文章でのみ示されます
loss-link-moved-drawings = 一部の図形が最寄りのマス、辺、角に移動します
loss-link-plain-drawings = 作者が描いた矢印や塗りつぶした輪郭はただの線に、特殊なエリアはケージになります
