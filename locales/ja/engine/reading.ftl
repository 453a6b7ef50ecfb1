## What was recognised

format-name =
    { $format ->
        [line] 1行形式
        [rows] 行ごとの形式
        [grid] 枠付きの盤面
        [pencil-marks] 候補付きの盤面
        [csv] 表計算
        [sdk] .sdk
        [sukaku] Sukaku
        [hodoku] HoDoKuの行
        [opensudoku] OpenSudoku
        [solo] SoloのゲームID
        [sudokuwiki] SudokuWikiの圧縮形式
        [json] JSON
        [link] リンク
        [sdm] .sdm
        [notation] 記法
        [fpuzzles] f-puzzles
        [sudokupad] SudokuPad
       *[other] { $format }
    }
summary-variant =
    { $id ->
        [diagonal] 対角線
        [windoku] ウィンドク
        [jigsaw] ジグソー
        [killer] キラー
        [variant] 変則ルール
       *[other] { $constraint }
    }
summary-latin-square = { $grid }のラテン方陣
summary-with-boxes = { $grid }（ブロックは{ $tall }x{ $wide }）
summary-mixed-grids = さまざまな盤面
summary-mixed-forms = さまざまな形式
summary-puzzles = { $count }問
reading-symbols = 記号が{ $symbols }の16x16

## Notes

note-wide-boxes = ブロックは縦{ $short }、横{ $long }として読みました。縦長にするには--box { $long }x{ $short }を指定してください。
note-tall-boxes = 通常の横長のブロックでは数字が衝突するため、縦{ $long }、横{ $short }として読みました。--box { $short }x{ $long }で変更できます。
note-from-zero = 数が0から始まっているため、それぞれ1を足して読みました。
note-full-stop = ドットが1つ多い問題があり、最後のドットは文末のピリオドとして読みました。
note-spare-rows = 余分な空行があるため、{ $line }行目からの{ $size }行を盤面として読みました。違う場合は余分な行を削除してください。
note-empty-column =
    { $margin ->
        [yes] 左端の空の列は余白として読みました。違う場合は、盤面の空いている隅に0を入れてください。
       *[no] 左端の空の列は盤面の1列目として読みました。違う場合は、盤面の空いている隅に0を入れてください。
    }
note-labels = 1行目が見出しのような連番で、数字が衝突しています。見出しであれば、行が1つ足りません。
note-section = 問題の後のセクションは読み飛ばしました。
note-solution = 問題の後の埋まった盤面は、解答と見なして読み飛ばしました。
note-progress = 前の盤面の続きになっている盤面は、その途中経過として読みました。
note-jigsaw-map = 問題の隣のエリアの表は、ジグソーの区切りとして読みました。
note-stray-map = ジグソーの区切りらしい表がありますが、同じ行にも隣にも対応する問題がありません。
note-hodoku-step = HoDoKuの行に含まれる手順は読み飛ばしました。
note-saved-notes = 保存されたゲームのメモは、書きかけの可能性があるため読み飛ばしました。
note-only-drawn = 満たせないものは、ルール文に説明があるかもしれないため、図形としてだけ表示します：{ $cause }。
note-unused = 読み飛ばしたもの：{ $things }。
unused-text = { $text }（{ $line }行目）
unused-part =
    { $kind ->
        [column] 列{ $name }
        [parameter] パラメータ{ $name }
       *[field] フィールド{ $name }
    }
unused-solutions = 各問題の後の解答
unused-grid-beside = 問題の隣の解答などの盤面
unused-not-utf-8 = UTF-8でない文字（残すにはファイルをUTF-8で保存してください）
unused-more = その他

## Errors in any format

read-error = { $line }行目{ $column }文字目: { $cause }
read-this-character = この文字
read-this-text = このテキスト
read-empty-input = 入力に問題がありません
read-no-puzzle = 問題が見つかりません。81マスの1行、数字の並んだ行、またはほかの対応形式で入力してください
read-second-puzzle = ここから2つ目の問題が始まりますが、問題は1つだけにしてください
read-line-too-long = 行の長さが上限の{ $limit } MBを超えています
read-wrapped-too-deep = テキストの入れ子が{ $limit }段を超えています
read-perhaps-not-utf-8 = { $cause }。テキストがUTF-8ではないので、UTF-8で保存してみてください
read-foreign =
    これは{ $what ->
        [zip] zipファイルかブックです。シートをCSVで保存するか、セルを貼り付けてください
        [office] Officeのファイルです。シートをCSVで保存するか、セルを貼り付けてください
        [pdf] PDFファイルです。問題をテキストで貼り付けてください
        [gif] 画像です。PNGで保存して読み取るか、問題をテキストで入力してください
        [cnf] DIMACS CNFの論理式で、読み込めません。盤面そのものを入力してください
        [solo] Simon Tathamのパズル集のセーブデータです。代わりにゲームIDをコピーしてください
        [ksudoku] KSudokuのXMLで、読み込めません。問題を1行の形式で入力してください
        [lettered-killer] ケージを文字で表したキラーで、読み込めません。"cages"を含むJSONか、SoloのゲームIDで入力してください
       *[picture] 画像です。画像の読み取りを使うか、問題をテキストで入力してください
    }
read-rule-in-settings = ルール{ $rule }はYAMLなどの設定からは読み込めません。問題をJSONで入力してください

## The reader's options

read-options-disagree = オプションが食い違っています。サイズが{ $size }と{ $other }の両方になります
read-options-size = オプションではサイズが{ $size }ですが、1〜{ $limit }でなければなりません
read-range-backwards = 記号の範囲{ $first }-{ $last }が逆順です
read-bad-symbols = 記号は、互いに異なる{ $limit }個以下の文字か数字にしてください
read-other-size = これは{ $size }x{ $size }の盤面ですが、{ $asked }x{ $asked }が指定されています
read-other-format = この形式は{ $format }ですが、{ $asked }が指定されています

## Lines, rows and tables

read-cell-count = 問題は{ $count }マスですが、{ $size }x{ $size }の盤面は{ $cells }マスです
read-cell-count-between = { read-cell-count }（{ $larger }x{ $larger }なら{ $larger_cells }マス）
read-unlike-previous = この問題は{ $length }マスですが、前の問題は81マスです
read-rounded = 表計算ソフトがこの問題を数値として丸めています。列を文字列にして書き出し直してください
read-misfit = { $cell }に{ $found }がありますが、この{ $size }x{ $size }の盤面の数字は{ $digits }です
read-digits-to = 1〜{ $size }
read-perhaps-marks = { $cause }。候補であれば--from pencil-marksを指定してください
read-other-symbols = { $cells }マスなら{ $size }x{ $size }の盤面ですが、記号が合いません
read-either-alphabet = 0もGも使われていないため、記号が1-9A-Gか0-9A-Fか分かりません。--symbolsで指定してください
read-lone-row = ここには{ $count }マスしかなく、盤面になりません
read-odd-row = { $line }行目は{ $cells }マスですが、ほかの行は{ $usual }マスです
read-rows-no-grid =
    { $square ->
        [yes] { $from }〜{ $to }行目は{ $cells }マスの行が{ $rows }行ですが、問題になっていません
       *[no] { $from }〜{ $to }行目は{ $cells }マスの行が{ $rows }行ですが、盤面は行と列の数が同じでなければなりません
    }
read-row-length = { $row }行目は{ $cells }マスですが、盤面は{ $rows }行です
read-triples = 行・列・数字を並べた形式は、プログラムによって数え方が違うため読み込めません
read-empty-puzzle-column = 表のこの行は、問題の列に問題がありません
sukaku-length = Sukakuは729などN³文字ですが、これは{ $length }文字です
sukaku-misplaced = Sukakuでは、{ $cell }の{ $place }番目はその数字か空白で、{ $found }は使えません

## JSON

json-syntax = JSONが不正です: { $cause }
json-unclosed = ここで開いた括弧が閉じられていません
json-too-deep = 括弧の入れ子が上限の{ $limit }段を超えています
json-too-large = 値が上限の{ $limit } MBを超えています。問題を1行に1つずつ書いてください
json-list-too-long = リストが上限の{ $limit }件を超えています
json-no-puzzle = このJSONには問題がありません。"size"と"givens"を持つオブジェクトか、行のリストが必要です
json-too-many-rows = { $count }行ありますが、最大は{ $limit }行です
json-unread-rule = ルール{ $rule }はこのJSONから読み込めず、それがないと別の問題になります
read-later-version = この問題の形式はバージョン{ $version }ですが、対応しているのは{ $latest }までです
read-pencil-length = pencilの各リストは、マスごとに1つ、計{ $cells }件でなければなりません
read-digit-out-of-range = { $list }の{ $cell }が{ $digit }ですが、数字は1〜{ $size }です

## XML and HTML

markup-no-puzzle = このXMLまたはHTMLには読み込める問題がありません。OpenSudokuのゲーム、表、または1行の形式が必要です
markup-too-large = タグか表が上限の{ $limit } MBを超えています
markup-unclosed = このタグが閉じられていません
markup-no-data = このゲームにはデータがありません
markup-nested-tables = ブロックごとに表が分かれたHTMLは読み込めません。行を貼り付けてください

## Links

link-no-puzzle = リンクに読み込める問題が含まれていません。リンク先を開くことはありません
link-broken = リンクが途中で切れているか、書き換えられています。全体をもう一度コピーしてください
link-too-long = リンクを展開すると400万文字を超え、問題としては大きすぎます
link-later-version = このリンクは、より新しいバージョンのSudoqedで作られています
link-unknown-variant = このリンクは変則ルールの問題ですが、その配置をリンクから読み取れません
link-shortened = この短縮リンクはオフラインでは読めません。ブラウザで開き、移動先の長いアドレスをコピーしてください
link-scf = SudokuPadのscfリンクは読み込めません。問題をテキストで入力してください
link-on-server = この短いリンクはサーバー上の問題を指しているだけなので、オフラインでは読めません。{ $advice }
link-advice-fpuzzles = f-puzzlesで開いてExport、Open With Linkの順に選び、?load=を含む長いアドレスをコピーしてください
link-advice-sudokupad = { $address } を開いて表示される長いテキストをコピーするか、/sclか/fpuzzlesを含むリンクを作者にもらってください

## f-puzzles and SudokuPad

setter-no-grid = リンクに盤面が含まれていません
setter-bad-size = 盤面が{ $size }行ですが、1〜{ $limit }行でなければなりません
setter-rows-and-size = 盤面が{ $count }行で、サイズの指定と合いません
setter-not-square = 盤面が横{ $width }マス、縦{ $height }マスですが、正方形でなければなりません
setter-not-a-list = フィールド{ $field }はリストでなければなりません
setter-list-too-long = リスト{ $name }が上限の{ $limit }件を超えています
setter-bad-cell = { $rule }の{ $found }はマスではありません。R1C1のように書いてください
setter-off-grid = { $rule }が{ $cell }で{ $size }x{ $size }の盤面の外に出ています
setter-clue-looks-away = { $cell }の{ $rule }が、外側から盤面の方を向いていません

## Sudoqed's notation

notation-bad-shape = 9x9のようなサイズと、その後にセミコロンが必要です
notation-bad-size = 盤面は1x1から{ $limit }x{ $limit }までの正方形です
notation-bad-number = { $found }は、ここで使える整数ではありません
notation-bad-cell = { $found }は、r1c2のようなマスではありません
notation-off-grid = { $found }は{ $size }x{ $size }の盤面の外です
notation-bent-run = { $found }は、行、列、斜めのどれにも沿っていません
notation-too-many-cells = このリストのマスは、どの盤面よりも多くなっています
notation-twice = { $found }が2回指定されています
notation-no-sum = ケージは、cage r1c1 r1c2 sum=3のように最後に合計を書きます
notation-bad-given = r1c2=5のような初期数字が必要です
notation-two-regions = { $cell }が2つのエリアにあります
notation-no-region = { $cell }がどのエリアにもありません

## Other programs' formats

hodoku-length = HoDoKuの行の盤面は81マスですが、これは{ $count }マスです
hodoku-bad-digit = { $found }は数字ではありません
hodoku-bad-candidate = { $found }は、513のような数字・行・列の組ではありません
killer-length = キラーの文字列には81個の数が必要ですが、これは{ $count }個です
killer-bad-code = { $found }は、キラーの文字列のケージと合計ではありません
opensudoku-length = このセーブデータは{ $count }項目で、81マスになりません
opensudoku-bad-cell = このセーブデータの{ $number }番目のマスが、value|notes|editableの形式ではありません
sudokuwiki-length = { $mark }の文字列は165文字ですが、これは{ $length }文字です
sudokuwiki-variant = { $mark }はSudokuWikiの変則ルールを表しますが、読み込めません
sudokuwiki-bad-cell = { $cell }の{ $found }は、SudokuWikiの圧縮形式のマスではありません
solo-seed = これは乱数シードで、Soloでしか展開できません。代わりに、コロンを含むゲームIDをコピーしてください
solo-parts = ゲームIDのカンマ区切りは{ $count }個ですが、この種類には{ $expected }個必要です
solo-regions = 境界でできるエリアは{ $count }個ですが、{ $size }個必要です
solo-borders =
    { $too_many ->
        [yes] この部分は、{ $size }x{ $size }の盤面には境界が多すぎます
       *[no] この部分は、{ $size }x{ $size }の盤面には境界が少なすぎます
    }
solo-two-sums = { $cell }のケージに合計が2つあります
solo-no-sum = { $cell }のケージに合計がありません
solo-bad-number = この数は1〜{ $most }でなければなりません
solo-too-long = ゲームIDが、{ $size }x{ $size }の盤面の{ $cells }マスを超えています
solo-too-short = ゲームIDは{ $count }マスですが、{ $size }x{ $size }の盤面は{ $cells }マスです
solo-stray = { $found }はゲームIDでは使えません
