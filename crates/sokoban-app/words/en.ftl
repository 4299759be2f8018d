### English, which stands in for any message that another language lacks.
###
### A `do-` message labels a command, and its `.words` are what else people search the menu for.
### A `.touch` wording stands in for its message on a touch screen, where no key is named,
### and a `.browser` wording on the web, where no folder is.
### A `say-` or `plain-` message is read out to a player who cannot see the board.
### Another language also has a `chapter-` and a `motto-` for each bundled chapter, and a `title-` and
### any `note-` for each bundled level, named for their titles. The English of those is in `levels/`.

about-title = Title
about-author = Author
about-notes = Notes
about-collection = About the collection
about-level = About the level

arrange-copied = Copied { $title } to { $name }.
arrange-moved = Moved { $title } to { $name }.
arrange-rename-how = The new title is written to the file at once.
arrange-rename = Rename the level
arrange-purged = Deleted { $title } from the bin. { $undo } brings it back.
arrange-binned = { $title } is in the bin. { $undo } brings it back.
arrange-bin = The bin
arrange-title = Arrange { $file }
arrange-empty = There are no levels here.

backup-done = Saved { $path }. Open it in this game, on any device, to merge your work there.
backup-merged =
    Merged a backup of { $records } { $records ->
        [one] solved level
       *[other] solved levels
    } and { $level_files } { $level_files ->
        [one] level file
       *[other] level files
    }.

blocked-wall = a wall is in the way
blocked-box = another box is in the way
blocked-no-box = there is no box to move
blocked-late-jump = a jump must come before the first pull

browser-facts =
    { $width }x{ $height }, { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }
browser-removed = Removed { $name }.
browser-remove-no = Keep it
browser-remove-ask = Remove { $name }, with all its levels? Your solutions stay.
browser-par = Par { $par }
browser-search-label = Search:
browser-search = Search
browser-reading-some = Reading the library: { $part } of { $whole } files.
browser-reading = Reading the library.
browser-chapters = Chapters
browser-own = Your levels
browser-recent = Recent files
browser-all = All levels
browser-broken = broken
browser-bundled = A bundled chapter cannot be changed. { $edit } edits a copy of a level.
browser-forget-how = Select a folder or a recent file that you opened, to forget it.
    .browser = Select a level of your own, to remove its file.
browser-forgot = Forgot { $path }. No file was changed.
browser-best = Best { $score }
browser-also-in = Also in { $places }
browser-title = Levels
browser-looking = Still looking...
browser-none-filtered = No level matches with these filters.
browser-none = No level matches.
browser-how-plain = A number plays a level, and "left" lists the collections. Other words search.
browser-how-plain-groups = A number lists its levels. "right" unfolds the selected one, and "left" folds it.
browser-how = Type to search the whole library. Left goes to the collections.
    .touch = Tap a level to play it, or hold it to select it.
browser-how-groups = Right unfolds a folder, and Left folds it. Enter goes to its levels.
    .touch = Tap a name to list its levels.
browser-helped = helped
browser-begun = begun

choice-auto = auto
choice-en = English
choice-de = Deutsch
choice-es = Español
choice-fr = Français
choice-ru = Русский
choice-zh = 中文
choice-ja = 日本語
choice-qwerty = QWERTY
choice-azerty = AZERTY
choice-on-request = on request
choice-always = always
choice-never = never
choice-default = default
choice-high-contrast = high contrast
choice-slow = slow
choice-normal = normal
choice-fast = fast
choice-moves = fewest moves
choice-pushes = fewest pushes

clipboard-offered = Sent to your terminal, which copies it if it allows OSC 52.
clipboard-how-to-paste = Paste with your terminal's own key, often Ctrl+Shift+V.
clipboard-silent = The program that holds the clipboard does not answer.
clipboard-empty = The clipboard holds no text.
clipboard-failed = The clipboard cannot be used. { $cause }

claim-title = Test my idea
claim-how = What must every solution do with the squares that you have pointed at?
claim-point-first = Put the cursor on the box, goal or floor that your idea is about, or select it.
    .touch = With the Select brush, first choose the box, goal or floor that your idea is about.
claim-move = Push this box off its goal
claim-one-moves = Push one of these boxes off its goal
claim-visit = Bring a box here
claim-avoid = Never bring a box here
claim-pass = Push a box onto this goal and off again
claim-pause = Leave this box on its way, and go back to it
claim-retreat = Take this box further from the goals
claim-return = Bring this box back to where it starts
claim-order = Fill it before { $goal }
claim-first = Fill this goal first
claim-last = Fill this goal last
claim-only = Start with this box
claim-waits = Start with another box
claim-own = Take it to { $goal }

coach-hopeless = This level has no solution.
coach-way-out = { $key } takes you back.
    .touch = Undo, or tap "Take me back".
coach-show-why = { $key } again shows why.
    .touch = "Show why" explains it.
coach-hint-box = Move the marked box.
coach-hint-only-box = Only the marked box has anywhere to go, so this hint is free.
coach-hint-where = Ask again with { $key } to see where.
    .touch = Tap { $key } again to see where.
coach-hint-square = Take it to the marked square.
coach-hint-only-square = It can only go to the marked square, so this hint is free.
coach-hint-play = Ask again with { $key } to have it played.
    .touch = Tap { $key } again to have it played.
coach-hint-price = That may count as help.
coach-needs-push = A level that starts solved is won only after a push, and here no push can be put right.
coach-thinking = Not known yet. Thinking...
coach-winnable = You can still win.
coach-lost = You cannot win from here.
coach-unknown = Not known: the search found no solution and no proof that there is none. { $key } keeps trying.
    .touch = Not known: the search found no solution and no proof that there is none.
coach-seeking-way = Looking for a good way on...
coach-seeking-idea = Looking for an idea...
coach-seeking-back = Looking for the last position that can be won...
coach-positions =
    { $seconds } s, { $count } { $count ->
        [one] position
       *[other] positions
    }

copied-board = Copied the board.
copied-moves =
    Copied { $count } { $count ->
        [one] move
       *[other] moves
    }.
copied-selection = Copied the selection.
copied-nothing = There are no moves to copy yet.
copied-reverse = Copied the reverse game.
copied-level = Copied the level.
copied-level-and-moves =
    Copied the level and { $count } { $count ->
        [one] move
       *[other] moves
    }.

count-score =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }
count-moves =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }
count-two-scores = { $by_moves }; or { $by_pushes }
count-helped = { $scores }, with help
count-reverse-score =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $pulls } { $pulls ->
        [one] pull
       *[other] pulls
    }
count-boxes =
    { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }
count-pushes =
    { $pushes } { $pushes ->
        [one] push
       *[other] pushes
    }
count-levels =
    { $count } { $count ->
        [one] level
       *[other] levels
    }
count-box-lines =
    { $number } { $number ->
        [one] box line
       *[other] box lines
    }
count-box-changes =
    { $number } { $number ->
        [one] box change
       *[other] box changes
    }
count-sessions =
    { $number } { $number ->
        [one] pushing session
       *[other] pushing sessions
    }

deadlock-dead-square = this box can never reach a goal
deadlock-frozen = these boxes block each other
deadlock-corral = this area can no longer be opened
deadlock-unreachable-goal = no box can reach this goal
deadlock-no-matching = these boxes cannot all reach a goal

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard

do-up = Up
do-back-up-everything = Back up everything
    .words = backup zip device transfer restore
do-left = Left
do-down = Down
do-right = Right
do-cursor-go-on = Cursor; go on
do-close = Close
do-choose = Choose
do-undo = Undo
    .words = back oops mistake
do-redo = Redo
    .words = again forward
do-a-push-back = A push back
do-a-push-forward = A push forward
do-restart = Restart
    .words = reset again start over
do-redo-all = Redo all
do-replay = Replay
    .words = watch solution
do-bookmark = Bookmark
    .words = mark remember snapshot
do-list-the-lines = List the lines
    .words = branches tree history bookmarks
do-play-in-reverse = Play in reverse
    .words = backwards pull
do-solutions = Solutions
    .words = records best scores
do-next-stretch = Next stretch
do-previous-stretch = Previous stretch
do-try-again = Try again
do-better-way = Better way
do-report = See the report
do-watch-the-result = Watch the result
do-leave-it-running = Leave it running
do-start = Start
do-save-in-a-file = Save in a file
do-add-a-note = Add a note
do-sort = Sort
    .words = order
do-splice = Splice
do-join-or-splice = Join or splice the lines
    .words = meet connect
do-copy-save-or-link = Copy, save or link
    .words = share clipboard board position moves solution xsb lurd url address send
do-go-to-a-move = Go to a move
    .words = number jump
do-solve = Solve
do-optimize = Optimize
do-optimize-or-solve = Optimize or solve
    .words = shorten improve fewer moves pushes solver optimizer stop
do-review = Review
    .words = analysis compare graph where moves went
do-hint = Hint
    .words = help tip clue stuck
do-idea = Idea
    .words = explain insight clue stuck trick
do-next-idea = Next idea
do-why-is-it-lost = Why is it lost?
    .words = explain deadlock reason
do-show-why = Show why
do-watch-a-try = Watch a try
do-next-try = Next try
do-can-i-win = Can I win?
    .words = deadlock lost solvable check
do-take-me-back = Take me back
    .words = rewind mistake
do-fewer-moves = Fewer moves
do-fewer-pushes = Fewer pushes
do-previous-level = Previous level
do-next-level = Next level
    .words = skip
do-next-unsolved = Next unsolved
do-levels = Levels
    .words = library browse search collection
do-map = Map
    .words = chapters progress
do-endless-daily = Endless, daily
    .words = random generate new puzzle
do-open = Open
    .words = file folder load
do-level-editor = Level editor
    .words = create draw make design
do-copy-the-board = Copy the board
do-copy-the-moves = Copy the moves
do-import = Import
do-import-records = Import solutions
    .words = records load
do-paste = Paste
    .words = clipboard
do-zoom-in = Zoom in
    .words = larger bigger
do-zoom-out = Zoom out
    .words = smaller
do-zoom-to-fit = Zoom to fit
do-options = Options
    .words = settings preferences language keyboard skin theme volume
do-sound-on-off = Sound on, off
    .words = mute audio quiet
do-full-screen = Full screen
do-menu = Menu
do-fewer-words-more-words = Fewer words, more words
    .words = terse brief verbose
do-help = Help
    .words = how to play rules
do-quit = Quit
    .words = exit leave
do-about = About
do-bin = Bin
    .words = trash restore deleted
do-edit = Edit
do-bring-back = Bring back
do-rename = Rename
do-duplicate = Duplicate
do-move-to = Move to
do-copy-to = Copy to
do-delete = Delete
do-move-it-up = Move it up
do-move-it-down = Move it down
do-move-it-to-another-file = Move it to another file
do-copy-it-to-another-file = Copy it to another file
do-about-the-collection = About the collection
    .words = title author notes
do-watch = Watch
do-copy = Copy
do-stop-waiting = Stop waiting
do-turn-right = Turn right
    .words = rotate
do-turn-left = Turn left
    .words = rotate
do-mirror = Mirror
do-go-there = Go there
do-name-it = Name it
do-remove-bookmark = Remove bookmark
do-a-page-up = A page up
do-a-page-down = A page down
do-to-the-first = To the first
do-to-the-last = To the last
do-back = Back
do-step = Step
do-faster = Faster
do-slower = Slower
do-take-over = Take over
do-pause-go-on = Pause; go on
do-to-the-start = To the start
do-to-the-end = To the end
do-next-row = Next row
do-next-row-done = Next row; done
do-go-back-to-the-saved-level = Go back to the saved level
    .words = revert discard
do-erase = Erase
do-draw-with-symmetry = Draw with symmetry
    .words = mirror
do-wall-in-the-floor = Wall in the floor
do-remove-needless-walls = Remove needless walls
do-select = Select
do-select-all = Select all
do-turn = Turn
    .words = rotate
do-flip = Flip
do-play = Play
    .words = try test
do-start-from-the-position-reached = Start from the position reached
do-show-unused-floor-dead-squares = Show unused floor, dead squares
do-make-it-harder = Make it harder
    .words = improve suggest
do-keep-making-it-harder = Keep making it harder
    .words = improve evolve search
do-keep-going = Keep going
do-stop = Stop
do-ideas = Ideas
    .words = explain insight trick
do-test-my-idea = Test my idea
    .words = avoid cook unintended solution
do-use-as-note = Use as note
do-watch-it = Watch it
do-place-the-boxes = Place the boxes
    .words = generate
do-save = Save
    .words = keep write
do-save-as = Save as
    .words = copy file
do-title-author-and-notes = Title, author and notes
    .words = name rename about
do-new-level = New level
do-unsaved-drafts = Unsaved drafts
do-rename-move-or-delete-levels = Rename, move or delete levels
    .words = arrange reorder
do-new-collection = New collection
    .words = file
do-wall = Wall
do-box = Box
do-goal = Goal
do-player = Player
do-floor = Floor
do-start-of-row = Start of row
do-end-of-row = End of row
do-box-on-goal = Box on goal
do-player-on-goal = Player on goal
do-erase-left = Erase left
do-bring-a-level-back-from-the-bin = Bring a level back from the bin
    .words = trash undelete recover
do-leave-editor = Leave editor
do-next = Next
do-accept = Accept
do-leave-it = Leave it
do-done = Done
do-harder = Harder
do-new = New
do-filter-by-result = Filter by result
do-filter-by-size = Filter by size
do-order = Order
    .words = sort
do-grid-or-list = Grid or list
do-favourite = Favourite
do-rename-reorder = Rename, reorder
do-forget = Forget
    .browser = Remove the file
do-to-the-tree-fold = To the tree; fold
do-unfold-to-levels = Unfold; to levels
do-tree-or-levels = The tree or the levels
do-edit-this-level = Edit this level
do-show = Show
do-endless = Endless
do-up-no-pull = Up, no pull
do-next-line = Next line
do-left-no-pull = Left, no pull
do-down-no-pull = Down, no pull
do-right-no-pull = Right, no pull
do-play-it-out = Play it out
    .words = solve solver solution give up finish
do-share = Share
do-save-the-board = Save the board
do-export-my-work = Export my work
    .words = solutions
do-back-to-the-draft = Back to the draft
do-stop-here = Stop here
do-skip = Skip
do-forwards = Forwards
do-keep-trying = Keep trying
do-join = Join
do-lines = Lines
do-endless-levels = Endless levels
do-draw-your-own = Draw your own
do-folder-above = Folder above
do-complete-the-name = Complete the name
do-more = More
do-change = Change
do-ok = OK
do-pause = Pause
do-go-on = Go on
do-list = List
do-grid = Grid
do-next-chapter = Next chapter

editor-needs-level = It must be a level first, but { $fault }.
editor-play-first = Play to a position first, with { $key }, and come back.
    .touch = Play to a position first, and come back.
editor-select-first = Select a part first, with { $key }.
    .touch = Drag over a part first, with the Select brush.
editor-nothing-to-save = There is nothing to save yet.
editor-no-drafts = There is no other unsaved draft.
editor-now = { $name } is now { $tile }.
editor-squares-changed =
    { $count } { $count ->
        [one] square
       *[other] squares
    } changed.
editor-words-changed = The title, author or notes changed.
editor-untitled = Untitled
editor-not-saved = { $problem }. { $draft }
editor-saved = Saved as level { $number } of { $file }.
editor-saved-beside = It was added, as the level that you opened has changed or gone.
editor-saved-outdated =
    What no longer wins is kept as { $outdated } { $outdated ->
        [one] saved game
       *[other] saved games
    }.
editor-saved-in-slc = SLC holds no notes or wins: they stay in the draft, for { $key }.
editor-saved-broken = It cannot be played yet.
editor-how-to-begin = { $key } starts a new level.
    .touch = "New" starts a new level.
editor-other-drafts =
    { $key } lists { $others } { $others ->
        [one] other draft
       *[other] other drafts
    }.
editor-solvable-proved = Solvable: { $score } (proved shortest).
editor-solvable-so-far = Solvable: { $score } (so far).
editor-solvable = Solvable: { $score } (maybe not shortest).
editor-rating = Rating { $rating }.
editor-size = Size
editor-no-fit = That does not fit: { $cause }.
editor-walled = No wall is missing round the boxes, goals and player.
editor-no-needless-wall = No wall is needless.
editor-no-copy = That cannot be copied: { $cause }.
editor-no-board = The pasted text holds no board.
editor-new-for = A new level, for { $name }.
editor-draft-waits = Your draft is kept for when you edit again.
editor-drafts = Unsaved drafts
editor-draft-kept = Your draft is kept.
editor-nothing-kept = Nothing is kept, for the draft cannot be written. It is lost if you quit now.
    .browser = Nothing is kept, for the draft cannot be stored. It is lost if you close the page.
editor-resumed-draft = Here is your unsaved draft.
editor-resumed-changes = Here are your unsaved changes: { $key } takes them back.
editor-unknown-signs = Unknown signs are shown as floor, and saved so.
editor-copy = This is a copy, for { $file }.
editor-greeting = Type or paint to change this level.
    .touch = Paint to change this level.
editor-dead-later = Dead squares show once it is a level.
editor-dead =
    Shaded: { $count } { $count ->
        [one] square
       *[other] squares
    } from which no box can reach a goal.
editor-unused-later = Unused floor shows once there is a solution.
editor-unused =
    Dotted: { $squares } { $squares ->
        [one] square
       *[other] squares
    } that the solution never uses. Framed: { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } that need not move.
editor-empty = An empty board.
editor-not-level = Not a level yet: { $fault }.
editor-thinking = Thinking...
editor-unknown = Not known: the solver found no solution in time.
editor-deadlocked = Unsolvable: { $kind }.
editor-exhausted = Unsolvable: every way of playing it fails.
editor-box-at-fault = Unsolvable: the marked box is at fault.
editor-boxes-at-fault = Unsolvable: even by themselves, the marked boxes cannot all reach a goal.
editor-ideas =
    { $count } { $count ->
        [one] idea
       *[other] ideas
    }.
editor-twin-place = { $collection }, level { $number }
editor-unwritable = The draft cannot be written
editor-new = new
editor-new-in = new in { $name }
editor-changed = { $name } { $number }, changed
editor-unchanged = { $name } { $number }, saved
editor-symmetry = Symmetry
editor-goals = Goals
editor-how-to-select = Go to the opposite corner. { $enter } then lets you move the selection.
    .touch = Drag to the opposite corner.
editor-how-to-move = Arrows or a drag move the selection. A sign or a brush fills it.
    .touch = Drag the selection to move it. A brush fills it.
editor-how-to-start = { $key } makes the position that you reached the start.
editor-open = The floor is open at the marks. { $key } walls it in.
editor-twin = This puzzle is already in the library: { $twin }.
editor-strays =
    A box or goal is out of the player's reach, on { $strays } { $strays ->
        [one] square
       *[other] squares
    }.
editor-how-to-draw = Type # wall, $ box, . goal and @ player, or paint with the mouse.
    .touch = Choose a brush, and paint with a finger.

ending-thanks = The shift is over and the sun is up. Thank you for playing.
ending-title = The End

endless-title = Endless, { $difficulty }
endless-daily = Puzzle of the day
endless-for-everyone = the same for everyone
endless-new = New levels

error-own-words = { $file }:{ $line }: this message is ill-formed, and is not used
error-large-backup = { $path }: the files of a backup are together larger than the limit of { $limit } MiB
error-illegal-move = move { $number } ({ $way }) is illegal: { $cause }
error-line-too-long = a line is limited to { $millions } million moves
error-unknown-sign = { error-subject } has { $sign } in a row, but a square is one of #@+$*. or a space
error-other-game = { error-subject } is for { $game }, a game with other rules than Sokoban
error-no-level = no level found: expected rows of # (wall), @ (player), $ (box) and . (goal), or SLC's XML
error-xml = the XML is damaged: { $cause }
error-run-length = a run length is incomplete: expected a form such as 3r or 2(ud)
error-entangled = this change would alter other levels of the file
error-no-place = SLC has no place for notes and moves, which a .sok file would keep
error-not-text = the file holds bytes that are not text, and changing it would lose them
error-in-level = level { $level }: { $cause }
error-read = cannot read { $path }: { $cause }
error-write = cannot write { $path }: { $cause }
error-empty-folder = { $path }: no file in this folder holds a level; expected .xsb, .sok, .slc or .txt files
error-empty-archive = { $path }: no file in this archive holds a level; expected .xsb, .sok, .slc or .txt files
error-large-archive = { $path }: once unpacked, { $limit }
error-packed = cannot change { $path }: it is packed; unpack it first, or save to another file
error-unchangeable = cannot change { $path }: { $cause }
error-changed = { $path } was changed by another program, and is left as it is
error-draft-in-use = That draft has been opened in another editor.
error-busy = cannot write { $path }: another Sokoban program, perhaps a suspended one, holds the lock
error-newer = { $path } is from a newer version of the game (format { $version }) and is left as it is
error-at-line = { $file }:{ $line }: { $cause }
error-in-file = { $file }: { $cause }
error-too-large = { error-subject } is larger than the limit of { $side } × { $side } squares
error-no-player = { error-subject } has no player
error-second-player = { error-subject } has a second player at column { $column }, row { $row }
error-no-box = { error-subject } has no box that the player can reach
error-unequal =
    { error-subject } has { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } but { $goals } { $goals ->
        [one] goal
       *[other] goals
    }
error-subject = { $level ->
        [0] the board
       *[other] level { $level }
    }

filter-all = Show all
filter-unsolved = Unsolved
filter-begun = In progress
filter-begun-about = begun, and not yet won
filter-helped = Helped
filter-helped-about = won only with help
filter-above-par = Above par
filter-above-par-about = won in more moves than the par
filter-favourites = Favourites
filter-any-size = Any size
filter-small = Small
filter-small-about = up to 8 on the longer side
filter-medium = Medium
filter-medium-about = 9 to 12
filter-large = Large
filter-large-about = 13 to 20
filter-huge = Huge
filter-huge-about = 21 or more
filter-few-boxes = 1-3 boxes
filter-some-boxes = 4-6 boxes
filter-many-boxes = 7-12 boxes
filter-crowded = 13+ boxes
filter-usual-order = In order
filter-usual-order-about = or the best match first
filter-smallest = Smallest
filter-largest = Largest
filter-fewest-boxes = Fewest boxes
filter-most-boxes = Most boxes
filter-show = Show
filter-order = Order

flaw-damaged = the file is damaged and will be kept ({ $detail })
flaw-not-toml = { $detail }; the file is left as it is and not used
flaw-not-unicode = the text is not UTF-8; the file is left as it is and not used
flaw-setting = unknown setting { $name }; expected { $known } or [keys]
flaw-choice = { $name } must be one of { $choices }
flaw-text = { $name } must be text in quotes
flaw-key-list = { $name } under [keys] must be a list such as ["z", "f5"]
flaw-command = unknown command { $name } under [keys]
flaw-key = unknown key "{ $name }"; expected one character, or a name such as "left", "f5" or "ctrl+z"

go-title = Go to move
go-about = A number from 0, the start, to { $length }.
go-wrong = This line has the moves 0 to { $length }.

help-drawing = Type a level as you would in a text file: # wall, $ box, . goal, @ player. Or paint it with the mouse.
    .touch = Choose a brush, and paint with one finger. The floor brush erases. Two fingers zoom and pan.
help-kept-in-browser = Your work is kept in this browser. "Back up everything", in the menu, takes it to another device.
help-dragging = Drag a box, a goal or the player to move it. A right click erases. The line above the board says whether it can be won.
    .touch = Drag a box, a goal or the player to move it. The words above the board say whether it can be won.
help-rules = Push every box onto a goal. You push one at a time, and cannot pull.
help-moving = Walk with the arrows or { $letters }. Or click a square to walk there, and drag a box to move it.
    .touch = Swipe to take a step, and slide on for more. Tap a square to walk there. Drag a box, or tap it and then a marked square. Two fingers zoom and pan.
help-undoing = { $undo } or a right click undoes, and { $restart } starts again. All that you try is kept.
    .touch = Hold { $undo } to go further back, or drag the bar of your moves. All that you try is kept.
help-stuck = Stuck? Press { $verdict } to learn whether you can still win, or { $hint } for a hint.
    .touch = Stuck? Tap { $hint }, or ask { $verdict }.
help-menu = The menu has every command, with its key.
    .touch = The menu has every command.
help-levels-folder = Your levels: { $path }
help-settings-file = Settings: { $path }

import-done = Imported { $amount }.
import-running = Importing...
import-offer =
    This file's solutions beat your records on { $levels } { $levels ->
        [one] level
       *[other] levels
    }. If they are yours, { $key } imports them.
import-title = Import solutions
import-from = From
import-collection = this collection
import-folder = a whole folder
import-as = Count them as
import-own = my own work
import-helped = helped
import-counting = Counting...
import-nothing = There is nothing here that you do not have.
import-will-add = This will add { $amount }.
import-amount =
    { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }{ $records ->
        [0] { "" }
        [one] , a new best on { $records } level
       *[other] , a new best on { $records } levels
    }{ $bookmarks ->
        [0] { "" }
        [one] , and { $bookmarks } saved game
       *[other] , and { $bookmarks } saved games
    }

join-list = { $first }, { $next }
join-sentences = { $first } { $next }
join-more = and { $count } more

key-typed = "{ $name }"
key-in-menu = "{ $label }" in the menu

keycap-space = Space
keycap-left = Left
keycap-up = Up
keycap-right = Right
keycap-down = Down
keycap-enter = Enter
keycap-esc = Esc
keycap-tab = Tab
keycap-backspace = Backspace
keycap-insert = Insert
keycap-delete = Delete
keycap-home = Home
keycap-end = End
keycap-pageup = PageUp
keycap-pagedown = PageDown

level-number = Level { $number }
level-credit = by { $author }
level-pushes = Pushes
level-pulls = Pulls
level-not-saved = Not saved
level-moves = Moves
level-boxes = Boxes

limit-file = the file is larger than the limit of { $mebibytes } MiB
limit-moves = the move list is longer than the limit of { $millions } million moves
limit-nesting = run-length groups are nested too deeply
limit-expansion = the file expands to more than the limit of { $millions } million squares and moves

lines-saved-game = Saved game
lines-in-file = In the file: { $name }
lines-forward = Line { $number }
lines-reverse = Reverse line { $number }
lines-bookmarked = { $line }, bookmarked
lines-named = { $line }: { $name }
lines-removed-bookmark = Removed bookmark
lines-named-bookmark = Bookmark: { $name }
lines-name-how = The name is optional. It shows in the list of lines.
lines-name = Name the bookmark
lines-of-file = That one belongs to the level's file.
lines-unmarked = The bookmark is removed. { $again } makes it again.
    .touch = The bookmark is removed.
lines-title = Lines and bookmarks
lines-how = Every line with a push is kept. Those that part later stand further right.
lines-parts-at-start = Parts at the start
lines-parts-after = Parts after move { $fork }
lines-current = The current line
lines-from-file = From the level's file. Going on from it counts as help.
lines-won = won
lines-can-win = can win
lines-lost = lost
lines-one-of = Line { $number } of { $count }. { $list } lists them.
lines-marked = Bookmarked. { $again } again names it, and { $list } lists them.
lines-none = There are no lines yet. Each one that you try will be kept.

list-position = { $number } of { $length }

loading-making = Making a level... { $percent }%
loading-opening = Opening... { $key } stops waiting.
    .touch = Opening...
loading-failed = No level came out this time. Ask again.

# `$it` and `$goal` are `name-` messages.
idea-move = You will have to push { $it } off its goal.
idea-one-moves = One of { $it } has to come off its goal.
idea-visit = You will need { $it }: a box has to go out of its way to get there.
idea-enter = You will need { $it }: a box has to go out of its way to one of them.
idea-avoid = Keep every box off { $it }: it looks safe, but it loses.
idea-pass = The first box to reach { $it } cannot stay there.
idea-pause = You cannot take { $it } home in one trip: it has to wait while another moves.
idea-retreat = Before it gets home, { $it } has to go further from the goals.
idea-return = You will have to push { $it } away, and later back to where it is now.
idea-order = You must fill { $it } before { $goal }.
idea-first = You must fill { $it } first.
idea-last = You must fill { $it } last.
idea-only = Start with { $it }: a push of any other loses.
idea-waits = Leave { $it } alone for now: any push of it loses.
idea-own = Only { $it } can end on { $goal }.
idea-wrong = However well it seems to fit, { $it } is not the one for { $goal }.
idea-way-move = One way to win pushes { $it } off its goal.
idea-way-visit = One way to win has a box make a detour, to { $it }.
idea-way-retreat = One way to win takes { $it } further from the goals before it gets home.
idea-way-order = One way to win fills { $it } before { $goal }.
idea-way-first = One way to win fills { $it } first.
idea-way-last = One way to win fills { $it } last.
idea-way-only = One way to win starts with { $it }.
idea-way-own = One way to win takes { $it } to { $goal }.
idea-number = Idea { $number } of { $count }.
idea-more = { $key } gives the next.
    .touch = There are more.
idea-none = You can still win, and I see no trick to it from here. { $key } gives a hint.
    .touch = You can still win, and I see no trick to it from here. Ask for a hint if you like.

lost-by-search = It takes many boxes together, and only a full search proves it.
lost-by-few = Even with the others gone, these { $count } boxes could not all reach a goal.
lost-by-all = These boxes are all in each other's way.
lost-dead-square =
    { $count ->
        [one] This box
       *[other] These boxes
    } can never reach a goal.
lost-frozen = These boxes block each other.
lost-corral = This area can no longer be opened.
lost-unreachable-goal = No box can reach this goal.
lost-no-matching = These boxes cannot all reach a goal.

map-legend-helped = with help
map-legend-unaided = unaided
map-legend-par = at par
map-title = Map
map-chapter-opens = Chapter { $number }: { $title }. { $motto }
map-chapter = Chapter { $number } of { $count }
map-results = { $part } of { $whole } solved, { $unaided } unaided, { $at_par } at par.
map-solved = Solved
map-unaided = Unaided
map-at-par = At par
map-perfect = Not one move wasted. Perfect.
map-all-unaided = All by yourself. Only the pars are left to chase.
map-all-solved = Every box is home. Could you do it without help?
map-unfinished = The rest will wait for you.

measure-moves = moves
measure-pushes = pushes
measure-box-lines = box lines
measure-box-changes = box changes
measure-sessions = pushing sessions

menu-nothing-found = No command here has such a name.
menu-how = Choose a group, or type to search.

musing-how = { $enter } adds it to the level's notes.
    .touch = It can become the level's note.
musing-noted = Added to the notes: { $note }
musing-none = No idea was found: natural play wins, or no one trick is needed. { $key } tests one of yours.
    .touch = No idea was found: natural play wins, or no one trick is needed.
musing-later = Ideas come once there is a solution.
musing-testing = Looking for a solution that does without your idea...
musing-proved = Proved: no solution does without it.
musing-avoided = A solution does without your idea. { $enter } plays it.
    .touch = A solution does without your idea.
musing-unknown = Not known: the search found no solution without your idea, and no proof that there is none.

name-noun =
    { $thing ->
        [box] box
        [goal] goal
       *[square] square
    }
name-starred =
    { $count ->
        [one] the starred { name-noun }
       *[other] the starred { $thing ->
            [box] boxes
           *[square] squares
        }
    }
name-at =
    { $count ->
        [one] the { name-noun } at { $squares }
       *[other] the { $thing ->
            [box] boxes
           *[square] squares
        } at { $squares }
    }
name-place =
    { $side ->
        [only] the { $noun }
        [top] the top { $noun }
        [bottom] the bottom { $noun }
        [left] the leftmost { $noun }
        [right] the rightmost { $noun }
       *[none] the { $noun } in row { $row }, column { $column }
    }
name-goal = goal { $number }

offer-add-wall = add a wall
offer-remove-wall = remove a wall
offer-move-goal = move a goal
offer-move-box = move a box
offer-move-player = move the player
offer-place-boxes = place the boxes
offer-rework = rework the level
offer-too-large = this works on up to { $width } × { $height } squares of floor
offer-too-many-positions = this works on up to a million winnable positions: use fewer goals or less floor
offer-no-goal = there is no goal to bring a box to
offer-unsolvable = not every goal can get a box
offer-only = Offer: { $kind }.
offer-one-of = Offer { $number } of { $count }: { $kind }.
offer-rating = Rating { $rating } (was { $before }).
offer-none = No small change makes it harder. { $key } keeps looking, with larger ones.
offer-hardest = This is already the hardest start.
offer-going-on = Making it harder, until { $stop } stops it.
    .touch = Making it harder, until you stop it.
offer-tried = Changes tried: { $count }.
offer-timed-out = Nothing was found in time.
offer-refused = Nothing to offer: { $cause }.
offer-searching = Searching... This works on up to { $width } by { $height } squares of floor, with about five boxes on 50 squares.
offer-how-one = { $enter } accepts it, and { $close } leaves the level as it is.
    .touch = Accept it, or leave the level as it is.
offer-how-many = { $enter } accepts it, the arrows show the others, and { $close } leaves them.
    .touch = Accept it, see the next, or leave the level as it is.

open-folder = Open this folder
open-typed = Open what is typed
open-title = Open

optimize-title = Optimize or solve
optimize-subject = { $subject }: { $goal }.
optimize-goal = Look for
optimize-moves = fewer moves
optimize-pushes = fewer pushes
optimize-box-lines = fewer box lines
optimize-any = any solution
optimize-proved-moves = proved fewest moves
optimize-proved-pushes = proved fewest pushes
optimize-scope = On
optimize-level = this level
optimize-collection = this collection
optimize-records = all my records
optimize-range = Pushes to change
optimize-borrow = Borrow from
optimize-others = my others
optimize-no-others = no other
optimize-cores = Cores
optimize-all-cores = all
optimize-one-core = one
optimize-result = The result, { $score }
optimize-running-about = It goes on while you play, on this level or another. Each gain is kept at once.
optimize-kept-about = What it finds is among your solutions, as helped.
optimize-unsolved-about = In a collection, the levels that you have not won take turns.
optimize-scope-about = Several levels take turns, each from your best, and a report tells how they stand.
optimize-range-about = Only these pushes may change, and the walks that lead to them.
optimize-borrow-about = It takes the best parts of your other solutions of this level.
optimize-cores-about = With one, the machine stays free for other work.
optimize-fewer-about = It shortens the solution until you stop it, or it has proved the best.
optimize-box-lines-about = A box line is a straight run of pushes. The score reads moves/pushes/box lines.
optimize-any-about = The solver searches from the start until it wins, or you stop it.
optimize-proved-about = The solver accepts only the proved best, which is for small levels.

option-language = Language
option-language-about = On auto, it follows the system's. The translations are a language model's.
option-terse = Fewer words
option-terse-about = Moves are told by their squares alone.
option-title = Options
option-on = on
option-off = off
option-skin = Skin
option-skin-about = Draws boards with a skin from YASC, JSoko or another program.
option-layout = Keyboard
option-layout-about = QWERTY moves with WASD. AZERTY moves with ZQSD, undoes with W and quits with X. Any key can be changed in the settings file.
    .browser = QWERTY moves with WASD. AZERTY moves with ZQSD, and undoes with W.
option-animation = Animation
option-animation-about = Whether walks, pushes and the camera glide.
option-speed = Speed
option-speed-about = How fast your own moves glide. No key ever waits for them.
    .touch = How fast your own moves glide.
option-sound = Sound
option-sound-about = The window and the terminal each keep their own choice.
    .touch = Whether the game makes sounds.
    .browser = Steps, pushes and wins.
option-volume = Volume
option-volume-about = How loud the sounds are, in percent.
option-full-screen = Full screen
option-full-screen-about = Whether the window covers the whole screen.
option-coach = Say if I can win
option-coach-about = On request, the game volunteers only what is plain to see, such as a box in a corner.
option-dead = Shade dead squares
option-dead-about = A box on a dead square can never reach a goal.
option-theme = Theme
option-theme-about = The high-contrast theme needs no colour vision.
option-scale = Text size
option-scale-about = On auto, it follows the size of the window.
    .touch = On auto, it suits the screen.
    .browser = On auto, it follows the size of the screen.
option-ascii = ASCII only
option-ascii-about = For terminals and fonts without block characters.
option-box-route = Take a box by
option-box-route-about = What its way has the least of, when you point a box to a square.

par-optimal =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    } (optimal)
par-best-known =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    } (best known)

paste-neither = The pasted text is neither a level nor moves (l, u, r, d).
paste-cut-link = This link holds no whole level. It may have been cut short.
paste-name = pasted text
paste-illegal = The pasted moves do not fit this level: { $cause }.
paste-too-long = The pasted moves are too many: { $cause }.
paste-from-start =
    Pasted { $count } { $count ->
        [one] move
       *[other] moves
    }, played from the start. { $undo } undoes this.
paste-from-here =
    Pasted { $count } { $count ->
        [one] move
       *[other] moves
    }, played from where you were. { $undo } undoes this.
paste-level = Pasted a level, kept in { $file }.
    .browser = Push every box onto a goal.
paste-collection = Pasted a collection of { $count } levels, kept in { $file }.

plain-welcome = Type moves such as r or rrd. "look" describes the level, and "help" tells the rest.
plain-paste = Paste a level or moves, and then a line that says "end".
plain-beyond = That is not on the board.
plain-no-board = There is no board here. "cancel" goes back.
plain-nothing = Nothing changed.
plain-help-moves = l, u, r and d are left, up, right and down, so rrd or 2rd is three moves. "go c2" walks to a square, and "push c2 e2" takes a box from one to another. "undo" and "redo" take a number, as in "undo 3". "restart" starts again.
plain-help-questions = "look" describes the level, and "look c3" one square. "where" tells where you are, and "where c3" where that box can go. "boxes" and "goals" list those, and "pushes" the pushes on offer. "row 2" and "column c" read out a part, and "board" prints it as XSB. "repeat" says the last answer again, and "terse" shortens all.
plain-help-lists = A number chooses that item, and "select 3" only selects it. "type words" fills in the text. "cancel" goes back.
plain-help = Push every box onto a goal; you cannot pull. Squares have names such as c2, from a1 at the top left. "push c2 e2" moves a box, and l, u, r or d takes a step. "look" describes the level, and "pushes" tells what you can push. "undo" goes back, "hint" helps, "menu" has every command, and "quit" ends the game. For more, type "help" and then moves, questions, lists or commands.
    .browser = Push every box onto a goal; you cannot pull. Squares have names such as c2, from a1 at the top left. "push c2 e2" moves a box, and l, u, r or d takes a step. "look" describes the level, and "pushes" tells what you can push. "undo" goes back, "hint" helps, and "menu" has every command. For more, type "help" and then moves, questions, lists or commands.
plain-needs-square = "{ $word }" takes a square, such as: { $word } c2
plain-needs-squares = "{ $word }" takes a box and where it is to go, such as: { $word } c2 e2
plain-needs-number = "{ $word }" takes a number, such as: { $word } 2
plain-needs-letter = "column" takes a letter, such as: column c
plain-did-you-mean = "{ $line }" is no command here. Did you mean "{ $command }"?
plain-empty-list = The list is empty. "cancel" goes back.
plain-choose = Choose a number from 1 to { $length }, or "cancel".
plain-unknown = "{ $line }" is neither a command nor moves. "help" tells more.

play-first-tip = { $tip } Use the arrows or { $letters }.
    .touch = { $tip } Swipe to move.
play-too-many-moves = Too many moves: { $limit }.
play-flag-helped = Helped
play-forwards = Forwards again.
play-skipped = Skipped { $broken }
play-collection-ends = You have come to the end of { $title }.
play-taken-over = Yours from move { $place }. The rest can be redone.
play-line-kept = Your earlier { $moves } moves are kept: { $key } brings them back.
play-trial = Trying the draft
play-best-helped = With help
play-best = Best
play-flag-reverse = Reverse
play-flag-bookmark = Bookmark
play-par = Par
play-solved = Solved. { $confirm } goes on.
    .touch = Solved.
play-cursor = Move the cursor. { $confirm } walks there or picks up a box; { $cancel } cancels.
play-cursor-holding = Move the cursor to a marked square. { $confirm } takes the box there.
play-holding = Click a marked square, or drag the box to one.
    .touch = Tap a marked square, or drag the box to one.
play-meeting = A forward and a reverse line meet! { $key } joins them into a solution of { $score }.
    .touch = A forward and a reverse line meet! Join them for a solution of { $score }.
play-cut-off = The boxes are back, but you cannot walk to the marked start.
play-starts-solved = This level starts solved: push at least one box, and then put them all back.
play-reverse-plain = In reverse, the goals are where the boxes start. A capital letter pulls the box behind you. Until the first pull, "go" jumps anywhere.
play-reverse = In reverse, pull the boxes back to where they start; { $no_pull } and the like only walk. Until the first pull you can jump: click any square.
    .touch = In reverse, pull the boxes back to where they start. A swipe pulls, and a tap only walks. Until the first pull, it jumps anywhere.
play-best-pushes = By pushes
play-best-pushes-helped = By pushes, helped
play-holding-doomed = Wherever that box can go from here, it could never reach a goal.
play-reach = You can walk to the marked squares.

range-about = The first and the last, from 1 to { $count }. Leave it empty for all.
range-wrong = Give two numbers from 1 to { $count }, the lower first, such as 1-{ $count }.
range-some = { $first } to { $last }
range-all = all { $count }

purpose-fills = That brings it home for good.
purpose-fills-before = That fills a goal which a box on { $goal } would cut off.
purpose-opens-left = That opens the way to the room on the left.
purpose-opens-right = That opens the way to the room on the right.
purpose-opens-up = That opens the way to the room above.
purpose-opens-down = That opens the way to the room below.
purpose-parks = That parks it until { $goal } is filled.
purpose-makes-way = That makes way for { $it }, which moves next.
purpose-turns = That lets you get behind it, to push it back.
purpose-readies = That puts it where it is needed later.

refusal-not-floor = That is not a square you can stand on.
refusal-no-walk = You cannot get there: boxes are in the way.
refusal-no-box = There is no box there.
refusal-no-push = That box cannot be pushed anywhere from here.
refusal-no-pull = That box cannot be pulled anywhere from here.
refusal-no-route = That box cannot be taken there.
refusal-undo = There is nothing to undo.
refusal-redo = There is nothing to redo.
refusal-at-start = You are at the start.
refusal-won = You have won. { $key } goes on.
    .touch = You have won.
refusal-reverse = The coach works forwards only. { $key } changes sides.
refusal-never = You chose never to be told. { $key } opens the options.
refusal-win-first = Win the level first; then your solution can be improved.
refusal-no-meeting = No line meets a reverse line yet, or beats a kept solution part of the way. { $key } changes sides.
refusal-one-line = There is no other line yet. A new move after an undo opens one.
refusal-bookmark = The start needs no bookmark.
refusal-no-solution = There is no solution to replay yet.
refusal-import = Open a file or a folder of your solutions first, and then import them.
refusal-no-moves = There are no moves to go through yet.
refusal-draft = A draft has no records. The editor shortens its solution by itself.
refusal-no-stretch = No stretch is known to cost moves.

replay-playing = Replay: { $title }
replay-paused = Replay, paused: { $title }
replay-speed = Speed

report-title = Report
report-unlisted = A level in none of your files
report-proved = proved best
report-current = at work

review-title = Review of { $title }
review-against = Review it against
review-against-found = A better way, found now
review-better-way = Better way
review-moves = { $first }-{ $last }
review-seeking = Looking for a better way...
review-proved = No move was lost: it is proved that no solution has fewer.
review-nothing = No stretch was found that could be shorter.
review-shown = Moves { $first } to { $last } could be { $cost } fewer. { $again } takes over where they begin.
    .touch = Moves { $first } to { $last } could be { $cost } fewer. You can try again from where they begin.
review-hidden = Moves { $first } to { $last } could be { $cost } fewer. { $again } lets you try again; { $better } shows how, and counts as help.
    .touch = Moves { $first } to { $last } could be { $cost } fewer. Try them again, or see the better way. Seeing it counts as help.
review-caption =
    { $title }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }

rewind-needless = You can still win: there is nothing to take back.
rewind-all-unknown = Every position so far stays unknown, so nothing was taken back.
rewind-blamed = You can win from here; the marked push lost.
rewind-winnable = You can win from here; some later positions stay unknown.
rewind-unknown = After the marked push it is lost; the positions before it stay unknown.
rewind-done =
    Back { $count } { $count ->
        [one] push
       *[other] pushes
    }. { $prospect } { $key } undoes this.

save-folder = A name with no folder goes in your levels folder.
    .browser = It comes as a download.
save-keep = No, keep it
save-replace = Yes, replace it
save-ask = Replace the file?
save-exists = { $name } already exists. Any other level in it would go to the bin.
save-no-name = Type a name for the file.
save-board-title = Save in a file
save-export-title = Export your work
save-done = Saved { $path }
    .browser = Downloaded { $path }
save-position-title = { $title }, after move { $moves }
save-what = This saves { $what }.

say-undone =
    Took back { $undone } { $undone ->
        [one] move
       *[other] moves
    }.
say-many-moved = { $count } boxes have moved.
say-several-moved = The boxes at { $from } went to { $to }.
say-you-tersely = You { $square }.
say-haul = The box at { $from } went to { $to }.
say-haul-home = The box at { $from } went to { $to }, a goal.
say-haul-tersely = { $from } to { $to }.
say-haul-home-tersely = { $from } to { $to }, goal.
say-cannot-pull = Cannot pull { $way }: { $cause }.
say-box-in-way = Cannot go { $way }: a box is in the way.
say-wall-behind = Cannot push { $way }: a wall is behind the box.
say-cannot-push = Cannot push { $way }: { $cause }.
say-cannot-go = Cannot go { $way }: { $cause }.
say-cursor = Cursor at { $square }: { $tile }.
say-editing = Editing { $title }.
say-how-to-edit = "go c2" moves the cursor, "wall", "box", "goal", "player" and "floor" set its square, "paste" takes whole rows, and "look" tells where things are.
say-door = Door between rooms { $rooms }: { $squares }.
say-passage = Passage between rooms { $rooms }: { $squares }.
say-nooks = Narrow floor: { $squares }.
say-room =
    Room { $number }, { $first } to { $last }: { $boxes } { $boxes ->
        [one] loose box
       *[other] loose boxes
    }, { $goals } { $goals ->
        [one] empty goal
       *[other] empty goals
    }.
say-uneven-room =
    Room { $number }, uneven, within { $first } to { $last }: { $boxes } { $boxes ->
        [one] loose box
       *[other] loose boxes
    }, { $goals } { $goals ->
        [one] empty goal
       *[other] empty goals
    }.
say-size =
    { $title }: { $columns } { $columns ->
        [one] column
       *[other] columns
    } and { $rows } { $rows ->
        [one] row
       *[other] rows
    }, from A1 at the top left to { $last }.
say-dead = Dead squares: { $squares }.
say-floor = Floor: { $squares }.
say-sentence = { $words }.
say-beside-you = Beside you: { $things }.
say-square = { $square }: { $thing }. Beside it: { $things }.
say-boxes = Boxes: { $squares }.
say-placed = Boxes on goals: { $squares }.
say-no-boxes = There is no box.
say-filled = Filled: { $squares }.
say-goals = Empty goals: { $squares }.
say-no-goals = No goal is empty.
say-row = Row { $row }: { $things }.
say-column = Column { $column }: { $things }.
say-you-on-goal = You are at { $square }, on a goal.
say-you = You are at { $square }.
say-open = Open at: { $squares }.
say-unused = Unused: { $squares }.
say-idle = Need not move: { $squares }.
say-offered = Would change: { $squares }.
say-held = Picked up: { $squares }.
say-stuck = At fault: { $squares }.
say-hint-box = Marked box: { $squares }.
say-hint-square = Marked square: { $squares }.
say-star = Starred: { $squares }.
say-numbered = Goal { $number }: { $squares }.
say-losing-push = The losing push is { $way }, of the box at { $squares }.
say-thing-beside = { $way } { $thing }
say-outside = outside
say-yourself = you
say-yourself-on-goal = you on a goal
say-run = { $squares } { $thing }
say-span = { $first } to { $last }
say-level = { $title }. { $collection }, { $number } of { $count }.
say-scene = The last box is pushed home.
say-group = In { $group }.
say-no-text = The text is empty.
say-text = Text: { $text }
say-selected = Selected: { $place }.
say-solved = solved
say-at-par = solved at par
say-share = { $part } of { $whole } solved
say-unfolded = unfolded
say-folded = folded
say-favourite = favourite
say-commands = Commands: { $commands }.
say-ways-from-goal = { $square }, on a goal, { $ways }.
say-ways = { $square } { $ways }.
say-no-push = No box can be moved.
say-reach-goals = Goals that it can reach: { $goals }.
say-reach-no-goal = It can reach no goal now.
say-reach-others = Other squares: { $squares }.
say-way = { $caption }: { $moves }

seek-none-unsolved = No other level here is unsolved.
seek-last = This is the last level here. { $key } shows the others.
seek-first = This is the first level here. { $key } shows the others.
seek-waiting = { $words } { $stop } stops waiting.
    .touch = { $words }

share-title = Share
share-level = the level
share-solution = the solution alone
share-position = this position
share-copied = Copied the link. Pasting it in the game opens the level.
    .browser = Copied the link. Anyone who opens it can play.
share-what = What
share-level-and-solution = the level and solution
share-level-and-moves = the level and moves
share-moves = the moves alone
share-collection = the whole collection
share-collection-about = Every level with your work, for other programs to read. Lines are your bookmarks and the ends of all that you tried.
share-as = As
share-plain = plain text
share-run-length = run-length text
share-link = a link
share-range = Moves
share-turning = Turned
share-as-shown = as shown
share-as-stored = as stored
share-solutions = Solutions
share-all = all
share-best = the best
share-lines = Lines
share-included = included
share-left-out = left out

shell-terse = Fewer words.
shell-wordy = Whole sentences again.
shell-no-moves = No move can be made here. { $close } goes back.
shell-sound-on = Sound is on.
shell-sound-off = Sound is off. { $key } turns it on.
shell-problems = { $count } problems, listed in help: { $first }

skins-built-in = Built in
skins-unusable = cannot be used
skins-in-use = in use
skins-changing = Its look changes from chapter to chapter.
skins-title = Skins
skins-how = Put skins in the Common Skin Format, as PNG or BMP, in { $folder }
    .browser = To add a skin, open its picture: a PNG or BMP in the Common Skin Format.
skins-no-picture = not a skin: a skin is one PNG or BMP picture
skins-damaged = the picture is damaged: { $cause }
skins-huge = too large for a skin, which has at most { $pixels } pixels a side
skins-no-grid = not a skin: { $width } x { $height } pixels are no grid of equal tiles, four wide and at least four high
skins-other-layout = not a skin in the Common Skin Format: it has { $columns } x { $rows } tiles, and that has at least 4 x 4
skins-no-tiles = not a skin: it has no separate tiles for a floor, a box, a player and walls

solutions-not-yours = Only a solution that you keep can be changed.
solutions-deleted = Deleted. { $key } puts it back.
solutions-gone = deleted
solutions-title = Solutions of { $title }
solutions-how = Sorted by { $count }. While you watch one, you can take over at any move.
solutions-none = There is no solution yet. Win the level, or leave it to the solver.
solutions-sorted = Sorted by { $count }.
solutions-record = Your record
solutions-win = Your win
solutions-splice = Your splice
solutions-imported = Imported
solutions-optimized = Optimized
solutions-solver = The solver's
solutions-fewest = Solution (fewest moves)
solutions-best-known = Solution (best known)
solutions-helped = helped
solutions-in-file = in the file
solutions-from-file = It comes with the level, and is not among yours.
solutions-played-on = Played on { $date }.
solutions-spliced-on = Spliced on { $date }.
solutions-imported-on = Imported from { $file } on { $date }.
solutions-optimized-on = Optimized for { $count } on { $date }.
solutions-solved-on = Found by the solver on { $date }.
solutions-is-unaided = Unaided.
solutions-is-helped = With help.
solutions-name = Name of the solution
solutions-name-about = An export gives it this name too.
solutions-note = Add a note
solutions-note-about = One more line for its notes.

splice-offer = This saves { $saved }! { $key } splices it with the rest of your solution: { $score }.
    .touch = This saves { $saved }! Splice it with the rest of your solution: { $score }.
splice-offer-helped = This saves { $saved }! { $key } splices it with the rest of a solution, as helped: { $score }.
    .touch = This saves { $saved }! Splice it with the rest of a solution, as helped: { $score }.

symmetry-left-right = left-right
symmetry-top-bottom = top-bottom
symmetry-four-ways = four ways
symmetry-half-turn = half turn
symmetry-of-selection = It is about the middle of the selection.
symmetry-of-drawing = It is about the middle of the drawing.
symmetry-of-cursor = It is about the middle of 9 by 7 squares from the cursor.
symmetry-none = No symmetry.
symmetry-chosen = Symmetry: { $kind }. { $key } gives the next kind.

system-not-found = there is no such file or folder
system-denied = permission denied
system-full = the disk is full
system-read-only = the disk is read-only

terminal-too-small = Please make the terminal larger: at least { $columns }x{ $rows }.

tile-floor = floor
tile-wall = wall
tile-goal = goal
tile-box = box
tile-box-on-goal = box on a goal
tile-player = player
tile-player-on-goal = player on a goal

topic-moving = Move
topic-drawing = Draw
topic-parts = Change a part
topic-brushes = Paint with the mouse
topic-trying = Try it out
topic-history = Go back and forth
topic-lines = Try other ways
topic-coach = When you are stuck
topic-levels = Find or draw a level
topic-sharing = Keep and share
topic-looking = Look
topic-game = The game
topic-solutions = Improve a solution

way-up = up
way-down = down
way-left = left
way-right = right

web-full = The browser has no room left for this game. "Back up everything", in the menu, keeps your work.
web-type-here = Type a command, such as look or help
web-no-clipboard = The browser does not let this game use the clipboard.
web-forbidden = The browser does not let this game store anything. "Back up everything", in the menu, keeps your work.

where-copy = Where should the copy go?
where-level = Where should it go?
where-back = Back where it was
where-new-collection = New collection
where-own = In your collection
where-other = In a new collection, or another file
    .browser = In a new collection, or another
where-original = In place of the original
where-end = At the end of this collection
where-how-to-name = A new name begins a collection in your levels folder. A file that exists keeps all that it has.
    .browser = A new name begins a collection. One that exists keeps all that it has.

why-flag = Why it is lost
why-alone =
    { $count ->
        [one] The other boxes are gone. Try to bring this one to any goal: it cannot be done.
       *[other] The other boxes are gone. Try to bring these { $count } to any goals: it cannot be done.
    }
why-all =
    { $count ->
        [one] Try to bring the box to its goal: it cannot be done.
       *[other] No box can be left out of this. Try what you like here: your game stays as it is.
    }
why-how = { $watch } shows each way fail, and { $close } goes back.
    .touch = Or watch each way fail.
why-no-push = No push is possible. { $close } goes back.
    .touch = No push is possible.
why-try = Try { $number } of { $count }.
why-moves = The moves: { $moves }.
why-stuck =
    { $count ->
        [one] The marked box is now stuck, off the goals.
       *[other] The marked boxes are now stuck, off the goals.
    }
why-no-nearer = The boxes get this near, and no nearer.
why-too-large = Too many boxes are part of this loss to show it with a few.

win-helped = It is kept apart from your unaided records.
win-first-unaided = Your first win here without help!
win-first = Your first win here!
win-no-record = Your best is { $best }.
win-record-moves = A new record for moves! It was { $old }.
win-record-pushes = A new record for pushes! It was { $old }.
win-record = A new record! It was { $old }.
win-chapter = Chapter complete!
win-title = Solved!
win-title-helped = Solved, with help
win-beats-par = You beat the par of { $described }!
win-matches-par = You matched the par of { $described }.
win-par = Par is { $described }.

work-optimizing = Optimizing { $time }
work-solving = Solving { $time }
work-status = { $doing }, { $figure }
work-gain = { $before } → { $best }
work-positions = { $thousands }k positions
work-no-solution = no solution
work-solved-of = { $part } of { $whole } solved
work-improved-of = { $part } of { $whole } improved
work-done = Done: { $figure }.
work-nothing = No level there calls for that work.
work-saved = That saves { $saved } in all.
work-proved = It is proved the best.
work-proved-range = It is proved the best for those pushes.
work-solved = The solution is among yours, as helped.
work-unsolvable = It is proved that the level has none.
work-out-of-memory = It ran out of memory.
work-proof-note = Proved the fewest: { $fewest }.
