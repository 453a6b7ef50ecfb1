## Choosing a picture

scan-intro = Use a photograph or a screenshot of a 9x9, 6x6 or 4x4 Sudoku, with the whole grid in view.
scan-camera = Take a photo
scan-choose = Choose a picture
scan-drop = Or drop or paste one here.
scan-private = It is read on this device, and sent nowhere.
scan-last = Back to the last picture
scan-another = Another picture
scan-reading = Reading the picture
scan-not-a-picture = That was not a picture. For text, close this and paste it again.
scan-unreadable = The image is damaged or cut short, over 64 megapixels, or of a kind that this browser cannot show.

## Placing the corners

scan-no-grid = No grid was found. Drag each ring to a corner of it.
scan-drag = Drag each ring to a corner of the grid.
scan-bad-corners = The four corners must go round the grid in order, with no lines crossing.
scan-picture = The picture
scan-corner =
    .first = First corner: move it with the arrow keys
    .second = Second corner: move it with the arrow keys
    .third = Third corner: move it with the arrow keys
    .fourth = Fourth corner: move it with the arrow keys
scan-read = Read
scan-move-corners = Move the corners

## Checking what was read

scan-board = What was read
scan-straightened = The picture, straightened
scan-close-up = This cell in the picture
scan-blank = None
scan-kind = The digit is
    .clue = Clue
    .entry = My entry
scan-keep = Keep
scan-doubts =
    Check { $count ->
        [one] { $count } marked cell
       *[other] { $count } marked cells
    } against the picture.
scan-verdict =
    .unique = One solution.
    .multiple = Several solutions: a clue may be missing, or the puzzle has further rules.
    .none = No solution: a clue may be misread, or the puzzle has other rules.
    .unknown = It is not known yet whether it has one solution.
scan-diagnose = Look into it
