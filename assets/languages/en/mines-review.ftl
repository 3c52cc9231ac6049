## The moments of a game of Minesweeper: a title, and one sentence more.

moment-in-full = { $title }. { $detail }
moment-blunder = A blunder
moment-needless-guess = A needless guess, at { $risk }%
moment-forced-guess = A forced guess, at { $risk }%
moment-toss = A toss, at { $risk }%
moment-early = A click for an opening, at { $risk }%
moment-wrong-flag = A wrong flag
moment-stall = Stalled for { $time }
moment-certain-mine = That cell was certainly a mine.
moment-nothing-safe = No cell was certainly safe.
moment-flag-off = It was taken off { $time } later.
moment-flag-stayed = It was never taken off.
moment-pattern-waiting = A { $pattern } proved a cell safe.
moment-safe-cell-waiting = A safe cell was waiting.
moment-due-anyway = No number could ever settle it, so the risk was due anyway.
moment-no-opening-yet = Nothing had opened up yet, and there was little to lose.
moment-then-plain = The next move needed no pattern.
moment-then-pattern = The next move needed a { $pattern }.
moment-then-several = The next move needed several numbers at once.
moment-cost-game = hit a mine
moment-cost-time = cost { $time }
# The risk, times the time that had been played.
moment-cost-risked = worth { $time }

## The review

# These stand under their figures, or after them.
mines-review-speed = 3BV/s
mines-review-efficiency = efficiency
mines-review-guesses = { $count ->
    [one] guess
   *[other] guesses
}
mines-review-needless-guesses = { $count ->
    [one] needless guess
   *[other] needless guesses
}
mines-review-forced-guesses = { $count ->
    [one] forced guess
   *[other] forced guesses
}
mines-review-figure = { $figure }{ "\u00A0" }{ $caption }
mines-review-tabs = Part of the review
mines-review-moments = Moments
mines-review-time = Time
mines-review-timeline = Timeline
mines-review-solved = 3BV solved by { $time }: { $solved }. Drag the timeline to move through the game.
mines-review-place = { $number } of { $count }
mines-review-count = { $count ->
    [one] { $count } moment
   *[other] { $count } moments
}
mines-review-all = All moments
mines-review-previous = Previous moment
mines-review-next = Next moment
mines-review-next-step = Next step
mines-review-safer = The green cell had a risk of only { $risk }%.
mines-review-fair = That was a fair choice.
mines-review-lesson = Lesson
mines-review-lesson-on = Lesson: { $topic }
mines-review-nothing = Nothing to find
mines-review-flawless = Every cell was certainly safe when it was opened, every flag was right, and there was no stall. Well played!
mines-review-sound = As far as it went, this game had no guess after its first click, no wrong flag and no stall.
mines-review-too-tangled = No move could be faulted, though some positions were too tangled to judge.

## Where the seconds go

mines-time-plain = Plain moves
mines-time-jumps = Long jumps
mines-time-wasted = Wasted clicks
mines-time-patterns = Patterns
mines-time-openings = After an opening
mines-time-guesses = Guesses
mines-time-whole = Where { $time } went
mines-time-explained = A plain move to the next cell took { $pace }. What a move took beyond that goes to its cause.
mines-time-too-few-moves = This game has too few moves to tell where its time went.
mines-time-by-pattern = By pattern
mines-time-pattern-count = { $pattern } ×{ $count }
mines-time-signed = { $sign }{ $time }
mines-time-patterns-explained = The mean time beyond a plain move of the same distance. One game is only a hint.
mines-time-too-few-patterns = No pattern came up often enough in this game to tell.

## In the records

mines-row-no-guess = no guess
mines-row-review = Review { $game }
