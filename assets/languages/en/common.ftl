### Words that several screens share.

## How separate messages are put side by side.

join-list = { $first }, { $next }
join-facts = { $first } · { $next }
join-sentences = { $first } { $next }

## Figures.

percent = { $percent }%
seconds-short = { $time } s
board-size = { $width }×{ $height }
# In place of a figure that there is none for.
no-figure = –
count-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}

## Dates. Monday is day 1.

date-day = { $weekday } { $day } { $month }
date-month-of-year = { $month } { $year }
date-short = { $day } { $month } { $year }
date-ago = { $count ->
    [0] today
    [1] yesterday
   *[other] { $count } days ago
}
date-month-short = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date-weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
date-weekday-short = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
date-weekday-letter = { $number ->
    [1] M
    [2] T
    [3] W
    [4] T
    [5] F
    [6] S
   *[7] S
}
date-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## Controls.

back = Back
board = Board
close = Close
continue = Continue
done = Done
play = Play
open-file = Open a file
zoom-in = Zoom in
zoom-out = Zoom out
field-less = { $label }: less
field-more = { $label }: more
field-takes-number = { $label } takes a whole number.
field-takes-letters = { $label } takes at most { $longest } letters.
pager-rows = { $first }–{ $last } of { $count }
pager-page = Page
pager-previous = Previous page
pager-next = Next page
pager-more = Show the next page
width = Width
height = Height

## Around any game.

pause = Pause
paused = Paused
resume = Resume
menu = Menu
more = More
hint = Hint
new-board = New board
give-up-for-new = Give up for a new board…
give-up-and-restart = Give up and restart…
give-up-question = Give up this game?
give-up-ends = It ends here, not won, and cannot be taken up again.
give-up-restarts = This try ends here, not won, and the board starts again.
give-up = Give up
keep-playing = Keep playing
went-on-elsewhere = This game has gone on in another window, and this is where it stands.
ended-elsewhere = That game was ended in another window, so here is a new one.
gone-elsewhere = That game was ended in another window.
how-to-play = How to play
copy-result = Copy result
copy-link = Copy link
copy-code = Copy code
link-copied = The link is on the clipboard.
code-copied = The code is on the clipboard. Pasting it into the arcade opens it.
guide-mouse = Mouse
guide-touch = Touch
guide-keyboard = Keyboard
guide-game = Game

## Replays and records.

replay = Replay
replay-save = Save
replay-position = Position
replay-step-back = Step back
replay-step-forward = Step forward
replay-play = Play
replay-action = Step { $number } of { $count }
replay-speed = Speed
replay-times = { $speed }×
records = Records
records-watch = Watch { $game }
# These two stand under their figures.
records-games = { $count ->
    [one] game
   *[other] games
}
records-won = won
