## The moments of a game of Minesweeper: a title, and one sentence more.

moment-in-full = { $title }. { $detail }
moment-blunder = A blunder
moment-needless-guess = A needless guess, at { $risk }%
moment-forced-guess = A forced guess, at { $risk }%
moment-wrong-flag = A wrong flag
moment-stall = Stalled for { $time }
moment-certain-mine = That cell was certainly a mine.
moment-nothing-safe = No cell was certainly safe.
moment-flag-off = It was taken off { $time } later.
moment-flag-stayed = It was never taken off.
moment-pattern-waiting = A { $pattern } proved a cell safe.
moment-safe-cell-waiting = A safe cell was waiting.
