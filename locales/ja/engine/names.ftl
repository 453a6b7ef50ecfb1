## Lists

list-and =
    { $count ->
        [2] { $others }と{ $last }
       *[other] { $others }、{ $last }
    }
    .separator = 、
list-or =
    { $case ->
        [nor] { $others }、{ $last }
       *[plain] { $count ->
                [2] { $others }か{ $last }
               *[other] { $others }、{ $last }のいずれか
            }
    }
    .separator = 、
list-commas = { $others }、{ $last }
    .separator = 、
list-clauses =
    { $case ->
        [plain] { $others }／{ $last }
       *[polite] { $others }。{ $last }
    }
    .separator =
        { $case ->
            [plain] ／
           *[polite] 。
        }
list-statements =
    { $case ->
        [plain] { $others }、{ $last }
       *[polite] { $others }。{ $last }
    }
    .separator =
        { $case ->
            [plain] 、
           *[polite] 。
        }
list-alternatives = { $others }、または{ $last }
    .separator = 、
list-consequences = { $others }。その結果、{ $last }
    .separator = 。
list-sentences = { $others }{ $last }
    .separator = { "" }

## Houses and cages

house-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [region] エリア
        [diagonal] 対角線
        [window] ウィンドウ
        [extra] 追加エリア
        [cage] 合計なしケージ
       *[group] 同位置グループ
    }
zone-kind-cage = ケージ
zone-kind-constraint = 制約
house-numbered =
    { $kind ->
        [row] { $number }行目
        [column] { $number }列目
       *[box] ブロック{ $number }
    }
houses-first = { house-numbered }
houses-next = { house-numbered }
house-diagonal =
    { $falling ->
        [yes] 右下がりの対角線
       *[no] 右上がりの対角線
    }
house-at = { $cell }の{ house-kind }
cage-at = { $cell }の合計{ $sum }のケージ
set-name = 集合{ $letter }

## Digits

digits-in-cell = { $cell }の{ $digits }
digit-range = { $low }〜{ $high }のいずれか

## Levels

level =
    { $level ->
        [very-easy] 入門
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 難問
       *[extreme] 超難問
    }
