## Choosing a picture

scan-intro = 9×9、6×6、4×4のナンプレの、盤面全体が写った写真かスクリーンショットを使ってください。
scan-camera = 写真を撮る
scan-choose = 画像を選ぶ
scan-drop = ここにドロップするか、貼り付けることもできます。
scan-private = 読み取りはこの端末で行い、外部には送信しません。
scan-last = 前の画像に戻る
scan-another = 別の画像
scan-reading = 画像を読み取り中
scan-not-a-picture = 画像ではありません。テキストの場合は、この画面を閉じてから貼り付けてください。
scan-unreadable = 画像が壊れているか、6400万画素を超えているか、このブラウザで表示できない形式です。

## Placing the corners

scan-no-grid = 盤面が見つかりません。4つの輪を盤面の角に合わせてください。
scan-drag = 4つの輪を盤面の角に合わせてください。
scan-bad-corners = 線が交差しないように、4つの角を順に盤面に合わせてください。
scan-picture = 画像
scan-corner =
    .first = 1つ目の角：矢印キーで動かせます
    .second = 2つ目の角：矢印キーで動かせます
    .third = 3つ目の角：矢印キーで動かせます
    .fourth = 4つ目の角：矢印キーで動かせます
scan-read = 読み取る
scan-move-corners = 角を調整

## Checking what was read

scan-board = 読み取り結果
scan-straightened = 補正した画像
scan-close-up = 画像の中のこのマス
scan-blank = なし
scan-kind = この数字は
    .clue = 初期数字
    .entry = 自分で記入
scan-keep = 確定
scan-doubts = 印の付いた{ $count }マスを画像と見比べてください。
scan-verdict =
    .unique = 解は1つです。
    .multiple = 解が複数あります。数字が抜けているか、追加のルールがあるかもしれません。
    .none = 解がありません。読み間違いがあるか、ルールが違うかもしれません。
    .unknown = 解が1つかどうかは、まだわかりません。
scan-diagnose = 詳しく調べる
