### Drills on Minesweeper's patterns, against the clock.

drills-title = Drill: { $pattern }
drills-about = { $count } positions against the clock. In each, open a safe cell or flag a mine.
drills-task = Open a safe cell, or flag a mine.
drills-position = Position { $number } of { $count }.
drills-answered = { $number } of { $count } answered
drills-paused = Paused. You will go on with a fresh position.
drills-again = Again
drills-median = median
drills-best = best
drills-right = right
drills-first = That is your first time on this pattern.
drills-faster = { $time } faster than last time.
drills-slower = { $time } slower than last time.
drills-same = As fast as last time.
drills-too-many-misses = A time is kept only when most moves are right. Slow down a little.
drills-own = { $count ->
    [one] One position came from your games.
   *[other] { $count } positions came from your games.
}
drills-chart = Seconds to see it, run by run
drills-chart-figures = The median of each run, oldest first: { $times }
drills-latest = Last drill: { $time }
