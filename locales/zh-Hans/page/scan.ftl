## Choosing a picture

scan-intro = 请使用9×9、6×6或4×4数独的照片或截图，盘面要完整。
scan-camera = 拍照
scan-choose = 选择图片
scan-drop = 也可以拖到这里或粘贴。
scan-private = 图片只在本机识别，不会上传。
scan-last = 回到上一张图片
scan-another = 换一张
scan-reading = 正在识别图片
scan-not-a-picture = 这不是图片。如果是文本，请关闭此窗口后再粘贴。
scan-unreadable = 图片已损坏、不完整、超过6400万像素，或是此浏览器无法显示的格式。

## Placing the corners

scan-no-grid = 没有找到盘面。请把各个圆环拖到盘面的四角。
scan-drag = 请把各个圆环拖到盘面的四角。
scan-bad-corners = 四个角必须按顺序围住盘面，连线不能交叉。
scan-picture = 图片
scan-corner =
    .first = 第一个角：用方向键移动
    .second = 第二个角：用方向键移动
    .third = 第三个角：用方向键移动
    .fourth = 第四个角：用方向键移动
scan-read = 识别
scan-move-corners = 调整四角

## Checking what was read

scan-board = 识别结果
scan-straightened = 校正后的图片
scan-close-up = 图片中的这一格
scan-blank = 空
scan-kind = 这个数字是
    .clue = 已知数
    .entry = 我填的
scan-keep = 保留
scan-doubts = 请对照图片核对标出的{ $count }格。
scan-verdict =
    .unique = 有唯一解。
    .multiple = 有多个解：可能漏了已知数，或题目另有规则。
    .none = 无解：可能有数字识别错了，或题目规则不同。
    .unknown = 尚不确定是否有唯一解。
scan-diagnose = 查找原因
