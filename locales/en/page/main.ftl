## The page

page-title = Sudoqed: Sudoku with hints that teach
page-description = Play, solve and learn Sudoku, with hints that teach and a proof for every step. Works offline.
panel = Guidance
# $text is a sentence that lacks its full stop.
sentence = { $text }.
close = Close
cancel = Cancel
undo = Undo
copy = Copy
save = Save
clear = Clear
export = Export
show-more = Show more
size = Size
diagonals = Diagonals
windows = Windows (windoku)
checking = Checking
clue-count =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
cage-count =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
solution-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
seconds = { $seconds } s

## Notices

notices = Notice
dismiss = Dismiss
copied = Copied.
copy-refused = The browser would not copy it. It is selected, for you to copy.
update-ready = A new version is ready.
    .action = Update
update-would-lose = The page was updated. This tab has work that could not be stored, and a reload would lose it.
    .action = Reload anyway
storage-full = Your browser's storage is full, so this game will not outlast the tab. Remove some saved games to make room.
storage-blocked = Your browser blocks storage, so this game will not outlast the tab. Share gives a link with your progress.
storage-refused = Your browser cannot store this work, so it will not outlast the tab.
game-unreadable = Your saved game is damaged, or from a later version, and could not be opened.
opening-link = Opening the link…
part-not-loaded = This part of the page could not be loaded. Check your connection, and reload the page.
language-not-loaded = { $language } could not be loaded. It needs a connection the first time.
still-playable = You can still play this puzzle.

## The bar and the menu

bar = Main
menu = Menu
menu-new = New puzzle
    .short = New
menu-daily = Daily
menu-games = Saved games
menu-learn = Learn
menu-workbench = Make and print
menu-scan = Scan a picture
menu-paper = Copy from paper
    .detail = Stuck on a printed puzzle? Tap it in
menu-open = Paste or open
    .detail = Text, a file or a link, in any format
menu-editor = Draw a variant
menu-analyse = Analyse this position
menu-share = Share, copy or save
menu-settings = Settings
menu-backup = Back up or move
menu-help = Help and keys
menu-install = Install as an app
# It leads to a page for developers, which is in English.
menu-gallery = Put a board on your site
daily-solved = today's is solved
daily-waiting = today's is waiting
daily-streak =
    { $days ->
        [one] streak of { $days } day
       *[other] streak of { $days } days
    }

## A game's name and clock

level-very-easy = Very easy
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme
variant-diagonal = Diagonal
variant-windoku = Windoku
variant-jigsaw = Jigsaw
variant-killer = Killer
# A rule's name inside the name of a game.
kind-rule = { LOWER($name) }
kind-mixed = mixed rules
# Stands for a rule until the engine has given its name.
kind-unnamed = variant
game-draft = Draft
game-daily = Daily { $date }
# Such as "Easy 6×6 killer".
game-level-and-kind = { $level } { $kind }
game-about = About this puzzle
game-return = My game
pause = Pause
resume = Resume
paused = Paused
paused-at = Paused at { $time }.
resumed = Resumed.

## Playing

play = Play
solve = Solve
play-another = Play another
auto-candidates = Auto candidates
    .detail = Keep every cell's marks for me
solvable = Solvable cells
    .detail = Show where, but not what
solvable-some =
    { $count ->
        [one] { $count } cell can be solved now: { $cells }.
       *[other] { $count } cells can be solved now: { $cells }.
    }
solvable-none = No cell can be solved at once. Hint looks for candidates to rule out first.
check-clues = Check the clues
several-solutions = This puzzle has more than one solution.
full-but-wrong = The grid is full, but something in it is wrong. A hint will show what.
confirm-solve = See the whole answer?
    .text = Your game stays as it is. Hint shows just the next step.
    .yes = Show the solution
    .no = Keep playing

## A variant's rules

rules-named = Rules: { $names }
rules-classic = classic
rules-unchecked = Some may be unchecked
rules-known = The rules that Sudoqed knows
rules-boxes = Each row, column and box holds the digits 1 to { $size } once.
rules-regions = Each row, column and outlined region holds the digits 1 to { $size } once.
rules-lines = Each row and column holds the digits 1 to { $size } once.
rules-diagonals = So do the two long diagonals.
rules-windows = So do the shaded windows.
rules-cages = The digits in a cage differ, and add up to the number in its corner.

## Hints

hint-looking = Looking for a hint
hint-close = Close the hint
hint-technique = Hint: technique
hint-skip = Hint: skip this
hint-where = Where to look
hint-gives-digit = It gives a digit.
hint-rules-out = It rules out candidates.
hint-how = How does it work?
hint-applied = Applied: { $effects }.
hint-ruled-out = Ruled out
hint-show-candidates = Show all candidates
hint-marks-whole = The marks in { $cells } show what is left.
hint-marks-partial = Your notes in { $cells } do not list every digit that is still possible.
# One of a list of cells.
hint-place = row { $row } column { $column }
# The end of a list of cells that is too long.
hint-more-places = { $count } more
hint-none = No step found
    .clues = These clues have no solution. One may have been copied wrongly.
    .marks = The clues have solutions, but the marks rule out every one.
    .techniques = None of the techniques that you chose applies here.
    .logic = Logic finds nothing more here. The puzzle may have several solutions.
choose-techniques = Choose techniques
ask-marks = Are your marks complete?
    .text = If so, a digit that you left out counts as ruled out.
    .yes = Yes, use them
    .no = No, just notes
# These stand in a step's text where it says r4c3. $after is the word before, case-folded, for a language that inflects.
pointing-this-cell =
    { $after ->
       *[other] this cell
    }
pointing-lettered-cell = cell { $letter }
reason = The reason
walk-through = Walk through
whole-step = Whole step
part-next = Next part
part-previous = Previous part
part-number = Part { $number } of { $count }

## Mistakes

mistakes-title =
    { $count ->
        [one] A mistake
       *[other] { $count } mistakes
    }
mistakes-conflict-title = A conflict
mistakes-wrong =
    { $count ->
        [one] The digit in { $cells } is wrong.
       *[other] The digits in { $cells } are wrong.
    }
mistakes-conflicting = The digits in { $cells } cannot all be right.
mistakes-missing = The right digit is missing from your marks in { $cells }.
mistakes-mending =
    { $count ->
        [one] Mending it keeps your other moves.
       *[other] Mending them keeps your other moves.
    }
mistakes-go-back =
    { $count ->
        [one] Go back to before it
       *[other] Go back to before them
    }
mistakes-restore = Restore my later moves
mended = Mended
    .text = No mistake is left, and your other moves are kept.
gone-back = Gone back
    .before-mistake = You are back before that mistake.
    .all-right = You are back where all was right.

## The finish

finish-title = Q.E.D.
finish-full = This grid is full, and breaks no rule.
finish-solved =
    { $hints ->
        [0] Solved in { $time }, with no hints.
        [one] Solved in { $time }, with { $hints } hint.
       *[other] Solved in { $time }, with { $hints } hints.
    }
finish-solved-revealed = Solved in { $time }, after seeing the solution.
finish-continued =
    { $hints ->
        [0] Finished in { $time } from the position that you opened, with no hints.
        [one] Finished in { $time } from the position that you opened, with { $hints } hint.
       *[other] Finished in { $time } from the position that you opened, with { $hints } hints.
    }
finish-continued-revealed = Finished in { $time } from the position that you opened, after seeing the solution.
finish-new-best = That is your best yet at this level.
finish-best = Your best is { $time }.
streak =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }
finish-known-rules = Only the rules that Sudoqed knows were checked.
finish-needed = Our path used
finish-hinted = Practise what took a hint
finish-share = Pass it on

## Copying clues

clues-start = Copy the clues
    .text = Tap the digits row by row, and skip the blanks. The cursor moves on by itself.
clues-scan = Scan a picture
clues-grid = Size and rules
verdict-unique = One solution
    .question = Show spare clues
verdict-multiple = Several solutions
    .question = What is missing?
verdict-none = No solution
    .question = What is wrong?
verdict-unknown = Not known yet
    .question = Look harder
not-known = Not known
clues-freed = The last cell had no room until now. If it has a clue on your paper, type it.
clues-keep-going = Keep going: it needs more clues.
clues-maybe-missing = A clue may be missing, or in the wrong cell.
clues-ready = Ready to play.
clues-ready-at-level = { $level }, and ready to play.
clues-invented =
    { $count ->
        [one] With { $count } invented clue, in yellow, it may not be the puzzle that you copied.
       *[other] With { $count } invented clues, in yellow, it may not be the puzzle that you copied.
    }
clues-diagnosing = Looking into the clues
clues-yellow = The yellow clues are in the conflict too.
clues-fixes = Fixes
clues-fixes-listed = Fixes are listed.
