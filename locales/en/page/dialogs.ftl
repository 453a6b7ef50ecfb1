## About a puzzle

about-share-detail = A link, text in any format, or a page to print
about-edit = Edit the clues
    .detail = Mend a slip, or see which could go
about-restart = Start again
    .detail = With a clean grid and clock. This attempt stays saved
about-restarted = Your last attempt stays saved.
    .action = Go back to it
about-rating = Rating
about-scale = { NUMBER($rating, minimumFractionDigits: 1) } on Sudoku Explainer's scale

## Backups

backup-text = One file holds your games, times, lessons, drawings, puzzles and settings. Importing it adds to what a device has, and replaces none of your work.
backup-import = Import
backup-added =
    Added { $added ->
        [one] { $added } item
       *[other] { $added } items
    }; { $known } here already.
backup-refused = Storage has no room for { $count } more, which last only as long as this tab. Keep the file.
backup-not-ours = This is no backup of Sudoqed's. To open a puzzle, use Paste or open.
backup-later = This backup is from a later version of the page. Update the page, and try again.
backup-damaged = This backup is damaged or cut short. Save it again on the other device.

## Daily puzzles

daily-title = Daily puzzles
daily-today = Today, { $date }
daily-intro = Everyone has the same six. Solve one each day to build a streak.
daily-extend =
    Your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, and today's would add to it.
daily-start = Solve today's to start a streak.
daily-longest =
    Your longest was { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
times = Your classic 9×9 games. Times are of those solved without help.
    .solved = Solved
    .best = Best
    .usual = Usual
# The day that a week starts on: 0 is Sunday, and 1 is Monday.
calendar-first-weekday = 1
calendar-next = Next month
calendar-previous = Previous month
calendar-solved = solved
calendar-begun = begun

## New puzzles

level = Level
# These four share one row of a phone.
new-daily = Daily
new-paper = Copy from paper
new-open = Paste or open
new-scan = Scan
new-generate = Generate
new-making = Making your puzzle
new-any-level = Take any level
size-usual = Usual
size-other = Other
boxes = Boxes
box-shape = { $tall } tall, { $wide } wide
variants-usual = Extra rules
variants-more = More rules
variants-add = Add a thermometer, an arrow…
remove-named = Remove { $name }
grid-houses = Extra houses
grid-title = Title
grid-draw = Draw rules
use-these = Use these

## Saved games

game-solved = Solved in { $time }
game-entering = Entering clues
game-filled = { $percent }% filled in { $time }
game-not-started = Not started
game-damaged = This game is damaged, and could not be opened.
games-removed =
    Removed { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
games-unreadable =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    } cannot be read: damaged, or saved by a later version.
games-save-copy = Save a copy
games-discard = Discard
games-remove-solved = Remove the solved ones

## Opening text and files

open-prompt = Paste a puzzle, or drop a file here
# The box does not wrap its text, so keep each line under 30 letters.
open-placeholder =
    A line of 81 digits, rows,
    pencil marks, a link, cells
    from a spreadsheet…
open-confirm = Open
open-file = Choose a file
open-reading = Reading
# $summary is the engine's, such as "9x9, pencil marks, 3 puzzles".
open-recognised = Read as { $summary }.
open-where = Show me where
open-more-errors = { $count } more could not be read.
open-too-large = { $name } is over { $megabytes } MB. Open a part of it, or use the command line.
picker = Puzzles
picker-search = Go to a number from 1 to { $count }, or a title
picker-number = Puzzle { $number }
picker-none = No puzzle has that number or title.

## Sharing

share-format = Format
share-progress = With my progress
share-text = The puzzle as text
share-send = Send
format-link = Link
format-sudokupad = SudokuPad link
format-fpuzzles = f-puzzles link
format-line = One line
format-sdm = Lines of digits (.sdm)
format-rows = Rows
format-grid = Framed grid
format-pencil-marks = Pencil marks
format-csv = Spreadsheet (CSV)
format-sdk = SadMan (.sdk)
format-sukaku = Sukaku
format-hodoku = HoDoKu line
format-opensudoku = OpenSudoku
format-solo = Solo game ID
format-sudokuwiki = SudokuWiki
format-notation = Notation, with all rules
format-json = JSON

## Settings

setting-language = Language
    .browser = As in the browser
setting-theme = Theme
    .system = Automatic
    .light = Light
    .dark = Dark
setting-errors = Mark as I play
    .clashes = Repeats
    .mistakes = All errors
    .none = Nothing
setting-highlight = Highlight
    .all = Digit and peers
    .digit = Digit only
    .none = Neither
setting-entry = To enter a digit, choose
    .cell-first = The cell first
    .digit-first = The digit first
setting-symbols = Symbols: letters go above 9, and shapes up to 6×6
    .auto = As given
    .numbers = Numbers
    .letters = Letters
    .shapes = Shapes
setting-all-tools = Corner marks, centre marks and colours
setting-pointing = Hints say “this cell”, not r4c3
setting-contrast = High contrast
setting-counts = Count the digits left
setting-timer = Show the time
techniques = Techniques
    .detail = Which ones hints and Solve use, and in what order
techniques-moved = { $name } is number { $number }.
techniques-sooner = Try { $name } sooner
techniques-later = Try { $name } later
techniques-preset = Start from
    .choose = Choose…
    .all = All of them
    .up-to = Up to { LOWER($level) }
techniques-uniqueness = Use uniqueness
    .help = Steps that rest on the puzzle having one solution
techniques-order = They are tried from the top, and again from the top after each step.
techniques-none = Choose at least one technique.

## Help

help-rules = Fill the grid so that each row, column and box holds every digit once. “r3c2” is row 3, column 2. Drag across cells, or press and hold, to select several.
help-hints = Hint gives as little as you like: where to look, then the technique, then the reason. A mistake comes first, and can be mended without losing your other moves. Solve shows every step, and leaves your game as it was.
help-saving = Games are saved in this browser as you play. Nothing is sent anywhere, and it all works offline.
help-move = Move. With Shift, select more cells
    .keys = Arrows
help-scatter = Pick scattered cells
    .keys = Ctrl + arrows, Enter
help-digit = Enter a digit. On large grids, type both figures or the letter
    .keys = 1 to 9
help-corner = Corner mark. On a French keyboard, once you have typed a digit without Shift
    .keys = Shift + digit
help-centre = Centre mark
    .keys = Ctrl or Alt + digit
help-colour = Colour
    .keys = Ctrl + Shift + digit
help-tool = Choose digits, corner marks, centre marks or colours
    .keys = Z X C V, or Space
help-erase = Erase
    .keys = Delete
help-shift = When copying clues, insert a blank or take a cell out
    .keys = Insert, Shift + Delete
help-undo = Undo, redo
    .keys = Ctrl + Z, Ctrl + Y
help-hint = Hint, and again for more. Alt + H where letters are digits
    .keys = H
help-pause = Pause
    .keys = P
help-hear = Hear the row, column or box
    .keys = Alt + R, C, B
help-zoom = Zoom
    .keys = + and −
help-paste = Open the puzzle on the clipboard
    .keys = Ctrl + V
