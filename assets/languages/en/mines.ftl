### Minesweeper's screens.

mines-title = Minesweeper
mines-open-share = { $percent }% open
mines-daily = { $width }×{ $height } · { $logic } logic
mines-custom-size = { $width }×{ $height }, { $mines }

## Choosing a board.

mines-choose = Choose a board
mines-size-and-count = { $width }×{ $height } · { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}
mines-custom = Custom
mines-custom-range = up to 255×255
mines-count = Mines
mines-no-guessing = No guessing
mines-classic = Classic
mines-kind = Kind
mines-opening = Opening
mines-safe-start = Safe start
mines-about-easy = Easy logic: every step follows from one number.
mines-about-normal = Normal logic: every step follows from one number or two.
mines-about-hard = Hard logic: some step needs three numbers or more, or the mine counter.
mines-about-safe = Random mines, and only the first cell is safe. You may have to guess.
mines-about-opening = Random mines, and the first click opens an area. You may have to guess.

## Playing.

mines-left = Mines left
mines-time = Time
mines-face-ready = ready
mines-face-playing = playing
mines-face-pressed = pressed
mines-face-won = won
mines-face-lost = lost
mines-tap-to = Tap to
mines-tap-open = Open
mines-tap-flag = Flag
mines-laying = Making a board that needs no guess…
mines-branch = From a position · no record
mines-how-to-pan = Scroll to zoom. Drag with Shift or the middle button to pan.
mines-start-by-mouse = Open any cell to start.
mines-start-by-touch = Tap any cell to start.
mines-start-by-key = Move with the arrows, and press Enter to open a cell.
mines-flag-by-mouse = Right-click flags a mine.
mines-flag-by-touch = Hold a cell to flag it, or choose Flag and tap.
mines-flag-by-key = F flags a mine.
mines-first-number = { $number ->
    [one] The marked { $number } has exactly { $number } mine in the frame around it.
   *[other] The marked { $number } has exactly { $number } mines in the frame around it.
}
mines-first-mine = { $number ->
    [one] The { $number } touches only one covered cell, so that is its mine.
   *[other] The { $number } touches only { $number } covered cells, so those are its mines.
}
mines-first-safe = { $number ->
    [one] This { $number } has its flag, so the rest around it is safe.
   *[other] This { $number } has its flags, so the rest around it is safe.
}
mines-chord-by-mouse = Click the { $number } to open it all.
mines-chord-by-touch = Tap the { $number } to open it all.
mines-chord-by-key = Press Enter on the { $number } to open it all.
mines-open-them = Open the ticked cells.
mines-first-done = That is the whole game. Open every cell that has no mine, and you win.

## Hints and odds.

mines-odds = Odds
mines-hide = Hide
mines-hide-odds = Hide the odds
mines-show = Show
mines-next = Next
mines-why = Why?
mines-again = Again
mines-first-is-safe = The first cell is always safe: open any.
mines-odds-exact = Each cell shows its chance of a mine, in percent.
mines-odds-estimated = Each cell shows its chance of a mine, in percent. These are estimates: the board is too tangled to count.
mines-look-at-counter = Look at the counter, which now shows the mines that are still to be found.
mines-look-at-both = Look at what is marked, and at the counter of mines still to be found.
mines-look-at-numbers = { $count ->
    [one] Look at the marked number. What does it tell you?
   *[other] Look at the marked numbers together. What do they tell you?
}
mines-wrong-flags = { $count ->
    [one] The crossed flag is wrong.
   *[other] The crossed flags are wrong.
}
mines-nothing-is-safe = Nothing is safe.
mines-is-tangled = This is too tangled to work out in full.
mines-best-guess = At the best guess, the chance of a mine is { $risk }%.
mines-best-guess-flagged = At the best guess, under your flag, the chance of a mine is { $risk }%.
mines-others-safer = Others are safer, but this one is likelier to lead to a win.
mines-nothing-was-safe = Nothing was safe.
mines-was-tangled = It was too tangled to tell what was safe.
mines-best-guess-had = The marked guess had a risk of { $least }%.
mines-was-certain = That cell was a certain mine.
mines-chord-on-wrong-flag = That chord relied on the framed flag, which is wrong.
mines-flag-unproven = Nothing proved a mine under that flag: the chance was { $risk }%.
mines-had-odds = That cell had a risk of { $risk }%, and another was safe.
mines-what-was-safe = Now, what was safe.
mines-first-step = First: { $words }
mines-riskier-guess = Your guess had a risk of { $risk }%, and the marked one { $least }%.
mines-fair-guess = At a risk of { $risk }%, your guess was a fair one.

## Menus.

mines-retry-board = Retry this board
mines-change-board = Change board
mines-uncover = Uncover
mines-cover = Cover
mines-exchange = Share or load
mines-copy-id = Copy game ID
mines-copy-position = Copy this position
mines-position-not-sent = This position is too large for a link.
mines-id-copied = The game ID is on the clipboard.
mines-save-mbf = Save as MBF
mines-save-rawvf = Save the game as RAWVF
mines-rawvf-no-opening = No cell was opened, so there is no game to save.
mines-rawvf-taken-back = A losing move was taken back in this game, which RAWVF cannot hold.
mines-rawvf-given-up = This game was given up, which RAWVF cannot hold.
mines-paste = Paste a board
mines-spoil = Go off the record?
mines-spoil-by-help = A game with help sets no record. Settings can hide hints and odds.
mines-spoil-by-sharing = That gives away the mines, so this game will set no record.
mines-keep-clean = Keep it clean
mines-go-ahead = Go ahead
mines-no-board = No board found
mines-none-hard = No board with these settings turned out to need hard logic.
mines-none-fair = No board with these settings could be proven to need no guess from that cell.
mines-pick-another = Pick another cell
mines-use-normal = Use normal logic
mines-try-fewer = { $count ->
    [one] Try { $count } mine
   *[other] Try { $count } mines
}
mines-play-classic = Play a classic board

## The result.

mines-avoidable-loss = Avoidable loss · { $time }
mines-forced-loss = Forced to guess · { $time }
mines-lost-after = Lost after { $time }
speed-bbbv = 3BV
speed-bbbv-per-second = 3BV/s
speed-clicks = Clicks
speed-efficiency = Efficiency
speed-zini = ZiNi
speed-fewest = Fewest found
speed-best = Best
mines-new-best = Cleared in { $time }, a new best
mines-time-and-best = { $time } · best { $best }
mines-cleared = Cleared in { $time }
mines-figures = 3BV { $solved }/{ $total } · { $speed }{ "\u00A0" }3BV/s · { $clicks ->
    [one] { $clicks }{ "\u00A0" }click
   *[other] { $clicks }{ "\u00A0" }clicks
} · { $efficiency }{ "\u00A0" }efficiency
mines-take-back = Take back
mines-retry = Retry
mines-play-again = Play again
mines-new-of-size = New { $size } board
mines-next-size = Next: { $size }

## Records.

mines-streak = streak
mines-best-streak = best streak
mines-not-counted = { $count ->
    [one] Not counted here: { $count } game with help.
   *[other] Not counted here: { $count } games with help.
}
mines-no-time-yet = Win a board of this kind to set a time.
mines-best-times = Best times
mines-best-without-flags = Best without flags
mines-latest = Latest games
mines-row-won = Won · { $time }
mines-row-lost = Lost · { $time }
mines-row-bbbv = 3BV { $bbbv }
mines-row-paused = paused
mines-row-no-flags = no flags
mines-row-helped = helped

## How to play.

mines-guide-numbers = Open every cell that has no mine. A number counts the mines in the eight cells around it.
mines-guide-flags = Flag the mines that you are sure of. Once a number has all its flags, pressing it opens the rest around it: that is a chord.
mines-guide-hints = Unless you choose a classic board, you never have to guess. If you are stuck, Hint shows where to look, and why.
mines-to-move = Move
mines-to-open = Open
mines-to-flag = Flag
mines-to-chord = Chord
mines-to-zoom = Zoom
mines-to-pan = Pan
mines-to-get-help = Help
mines-mouse-open = Click
mines-mouse-flag = Right button
mines-mouse-chord = Click the number, or use the middle button or both
mines-mouse-zoom = Ctrl and the wheel
mines-mouse-pan = Drag with Shift
mines-touch-open = Tap, with the switch on Open
mines-touch-flag = Long press, or tap with the switch on Flag
mines-touch-chord = Tap the number
mines-touch-zoom = Pinch
mines-touch-pan = Drag
mines-pointer-game = The face deals a new board
mines-keys-move = Arrows; with Shift, five cells
mines-keys-open = Enter or Space
mines-keys-flag = F
mines-keys-chord = Enter on the number
mines-keys-zoom = + and -
mines-keys-help = H for a hint, O for the odds
mines-keys-game = P pauses, F2 deals a new board, 1, 2 and 3 change its size, Tab reaches the buttons
