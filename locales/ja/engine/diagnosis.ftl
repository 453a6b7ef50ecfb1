## The summary

no-solution = 解はありません。
one-solution = 解は1つです。
diagnosis-no-solution = 解はありません。{ $cause }
diagnosis-clash = { $count }個の初期数字が衝突しています。
diagnosis-conflict =
    { $count ->
        [1] 初期数字の1つが誤っています。
       *[other] { $count }個の初期数字が両立しません。
    }
diagnosis-wrong-entries = { $cells }に入力した数字が誤りです。初期数字だけなら解は複数あります。
diagnosis-conflicting-entries = { $cells }に入力した数字は両立しません。初期数字だけなら解は複数あります。
diagnosis-one-suspect = 誤りが1か所だけなら、それは{ $cell }です。
diagnosis-regions-at-fault = 初期数字に関係なく解はありません。エリアか候補に誤りがあります。
diagnosis-rules-at-fault =
    { COUNT($rules) ->
        [1] 初期数字に関係なく解はありません。{ $rules }を満たすことはできません。
       *[other] 初期数字に関係なく解はありません。{ $rules }を同時に満たすことはできません。
    }
diagnosis-conflict-with = { $rules }と矛盾しています。
diagnosis-other-rules = ほか{ $count }件のルール
diagnosis-miscount = { $miscount }ようです。
diagnosis-several = 解が複数あります。
diagnosis-several-in-cells =
    { $exact ->
        [yes] 解が複数あり、{ $count }マスが決まりません。
       *[no] 解が複数あり、{ $count }マス以上が決まりません。
    }
diagnosis-clues-to-add = 初期数字を{ $count }個足すと、1つに決まります。
diagnosis-minimal = 解は1つで、どの初期数字も欠かせません。
diagnosis-redundant-clues =
    { $exact ->
        [yes] 解は1つです。単独で省ける初期数字が{ $count }個あります。
       *[no] 解は1つです。単独で省ける初期数字が{ $count }個以上あります。
    }
diagnosis-redundant-rule = { $rule }は省けます。
diagnosis-redundant-rules =
    { $exact ->
        [yes] 単独で省けるルールが{ $count }件あります。
       *[no] 単独で省けるルールが{ $count }件以上あります。
    }
diagnosis-no-time = 解を数える前に時間切れになりました。

## Fixes

fix-clues = { $count }個の初期数字（{ $clues }）
fix-change = { $old }を{ $digit }に変えます。
fix-move = { $old }を{ $cell }に移します。
fix-swap = { $old }を入れ替えます。
fix-shift =
    { $left ->
        [yes] { $first }から{ $last }までの初期数字を、1マス左にずらします。
       *[no] { $first }から{ $last }までの初期数字を、1マス右にずらします。
    }
fix-miscount =
    { $early ->
        [yes] { $row }行目から先が、すべて1マス前にずれている
       *[no] { $row }行目から先が、すべて1マス後ろにずれている
    }
fix-insert-blank = { $miscount }ので、{ $clue }の前に空白を挿入します。
fix-insert-digit = { $miscount }ので、{ $clue }の前に{ $digit }を挿入します。
fix-blank-before = { $clue }の前の空白
fix-delete = { $miscount }ので、{ $extra }を削除します。
fix-delete-and-add = { $miscount }ので、{ $extra }を削除し、{ $new }を追加します。
fix-add = { $new }を追加します。
fix-remove = { $old }を取り除きます。
fix-remove-and-add = { $old }を取り除き、{ $new }を追加します。
fix-invents = 元にない初期数字を{ $count }個足すことになります。
