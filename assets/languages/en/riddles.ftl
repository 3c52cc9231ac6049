### Riddles: levels of Dots with no chance in them.

riddle-name-empty = Empty
riddle-name-dots = Dots
riddle-clear-all = Clear every dot
riddle-amount-dots = { $count ->
    [one] { $count } dot
   *[other] { $count } dots
}
riddle-clears = { $count ->
    [one] Clears a dot.
   *[other] Clears { $count } dots.
}
riddle-stuck = No path is left this way. Undo costs nothing.
riddle-advice-empty = An empty cell. What stands over it falls before the first move.

## What is wrong with a riddle's file.

riddle-file-long-queue = It has { $rows } rows, but a queue may have at most { $most }.
riddle-file-queue-width = Its rows are { $queue } wide, but the board is { $board } wide.
riddle-file-queue-letter = A queue cannot hold { $letter }. It holds dots, anchors, prisms, boulders, and - for an empty cell.
riddle-file-only = Only a riddle has this, and a riddle has a queue.
riddle-file-chance = A riddle leaves nothing to chance: only its queue falls in.
riddle-file-clock = A riddle has no clock.
riddle-file-stars = A riddle’s stars follow from its par.
riddle-problem-random = A riddle leaves nothing to chance, so each dot needs its colour.
riddle-problem-fire = A riddle cannot have fire, which spreads by chance.
riddle-problem-empty = Only a riddle can have empty cells.
riddle-problem-goal = Only a riddle can be cleared of every dot.
riddle-problem-no-dots = There are no dots to clear. Add some in Paint.

## Finding them.

riddles-title = Riddles
riddle-title = Riddle
riddle-number = Riddle { $number }
riddle-numbered = Riddle { $level }
riddle-with-par = Riddle, par { $par }
riddle-endless = Endless riddles
riddle-endless-at = { $difficulty } riddles
riddle-endless-about = Riddles without end, each made on the spot with its par proven.
riddle-making = Making a riddle…
riddle-not-made = No riddle came of that try. Please try again.
riddle-count-at-par = { $count } solved at par
riddle-guide = A riddle has no luck in it: only the dots that wait above the board ever fall in. Its par is the fewest moves that win, and earns three stars. Undo is free. As you drag, small dots show where everything would land.
riddle-keys = U or Ctrl+Z undoes, Y redoes, R restarts

## Playing.

riddle-par-caption = par
riddle-aim-all = Clear every dot.
riddle-aim = Your goal: { $goals }.
riddle-all-in-sight = All that will fall is in sight.
riddle-no-moves = No moves are left this way. Undo costs nothing.
riddle-restart = Restart
riddle-skip = Skip this riddle
riddle-afresh = A fresh start, with no hint
riddle-hint-costs = A win with a hint earns at most two stars, unless you restart.
riddle-hint-costs-endless = With a hint this riddle cannot count as solved at par, even if you restart.
riddle-thinking = Thinking…
riddle-in-reach = Par is still in reach.
riddle-out-of-reach = Par is out of reach from here.
riddle-no-win-left = No win is left from here.
riddle-lost-by = Move { $number } put par out of reach.
riddle-this-move = This move leads to par.
riddle-cannot-be-won = This riddle has no way to win.
riddle-too-large-to-hint = This riddle is too large to work out.
riddle-next-move = Next move
riddle-which-move = Which move?
riddle-go-back = Go back there

## The result.

riddle-solved = Solved
riddle-solved-at-par = Solved at par
riddle-par = par { $par }
riddle-shorter = { $count ->
    [one] There is a way that is a move shorter
   *[other] There is a way that is { $count } moves shorter
}
riddle-hint-cost-a-star = For the third star, play again with no hint
riddle-hint-not-counted = With a hint, it is not counted
riddle-again = Play again
riddle-try-again = Try again
riddle-another = Another riddle
riddle-the-last = The last riddle
riddle-all-solved = No riddle is left
riddle-count-solved = All { $count } solved
riddle-to-solve = { $count ->
    [one] { $count } riddle still to solve
   *[other] { $count } riddles still to solve
}

## Making one.

riddle-new = New riddle
riddle-switch = Riddle: no chance
riddle-queue-rows = Queue rows
riddle-insight = Insight
riddle-insight-blank = What the last hint tells
riddle-advice = The par follows every change. Only the queue, above the board, falls in.
riddle-advice-dot = Paint the board, and the queue in the round places above it.
riddle-proving = Working out the par…
riddle-proven-par = Par { $par }
riddle-no-way = No way to win
riddle-too-large = Too large to prove

recolor-solvable = Make it solvable
recolor-again = Recolour it
recolor-about = Finds colours for your dots that give the par you choose. Nothing else changes.
recolor-par = Par
recolor-start = Find colours
recolor-working = Trying colours
recolor-done = Recoloured, with par { $par }.
recolor-too-few-dots = There are too few dots: it takes at least { $count }. Paint more, or ask for less in Goals.
recolor-too-large = It is too large to prove at that par. Try another par or fewer dots, or turn off loops and diagonals.
recolor-no-win = No colours were found that win in so few moves. Try a higher par or smaller goals, and look for dots that no path can reach.
recolor-shorter-wins = Every colouring that was tried has a shorter win. The highest par was { $par }: try that, or add dots or goals.
