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
riddle-file-queue-letter = A queue cannot hold { $letter }. It holds dots, anchors, and - for an empty cell.
riddle-file-only = Only a riddle has this, and a riddle has a queue.
riddle-file-chance = A riddle leaves nothing to chance: only its queue falls in.
riddle-file-clock = A riddle has no clock.
riddle-file-stars = A riddle’s stars follow from its par.
riddle-problem-random = A riddle leaves nothing to chance, so each dot needs its colour.
riddle-problem-fire = A riddle cannot have fire, which spreads by chance.
riddle-problem-empty = Only a riddle can have empty cells.
riddle-problem-goal = Only a riddle can be cleared of every dot.
riddle-problem-no-dots = There are no dots to clear. Add some in Paint.
