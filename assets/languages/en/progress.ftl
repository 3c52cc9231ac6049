### Progress in Minesweeper, and the library of replays.

library-unfinished = Its game was neither won nor lost.

progress = Progress
progress-loading = Fetching your games…
progress-add = Add replays
progress-invitation = See yourself get faster
progress-about = Every win becomes a point on a chart, and after a few games you see where your seconds go. If you have replays from Arbiter, Viennasweeper or Metasweeper, drop their folder here.
progress-choose = Board and player
progress-unnamed = replays
progress-all-names = all { $count } names
progress-games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
progress-best-of = best { $time }
progress-best = best
progress-last-wins =
    { $count ->
        [one] last win
       *[other] last { $count } wins
    }
progress-speed-lately = 3BV/s lately
progress-of-fewest = clicks ÷ fewest
progress-faster = { $amount } faster
progress-slower = { $amount } slower
progress-higher = { $amount } higher
progress-lower = { $amount } lower
progress-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
progress-since = { $change } since { $day }
progress-steady = No clear change so far
progress-trend-to-come = Ten wins will show a trend
progress-only-helped = A game with help, or on a known board, is listed but not charted.
progress-show = Show
progress-efficiency = Efficiency
progress-table = Table
progress-chart = Chart
progress-chart-name = Chart of every win: press for its table
progress-from = From
progress-column-wins = Wins
progress-median = Median
progress-column-best = Best
progress-seconds = Where the seconds go
progress-seconds-of = The mean of your latest { $count } wins, { $time }
progress-seconds-to-come = It takes three wins to tell.
progress-slow-openings = After an opening you take { $time } more than your usual pace.
progress-slow-guesses = A guess takes you { $time } more.
progress-wasted = Clicks that do nothing take { $percent }% of your time.
progress-jumps = Long jumps take { $percent }%: finish an area before you leave it.
progress-patterns = Slowest to see
progress-patterns-about = Each is against your usual pace for the same distance.
progress-no-slow-pattern = No pattern clearly slows you down.
progress-patterns-to-come = A pattern is judged once it has come up ten times, in five games or more.
progress-pattern-cost = +{ $time }, { $often }{ "\u00A0" }a{ "\u00A0" }game
progress-drill = Drill
progress-drill-of = Drill { $pattern }
progress-games = Games
progress-all-games = All { $count } games
progress-lost-at = { $percent }% solved
progress-remove = Remove…
progress-remove-all = Remove the chosen games…
progress-remove-question =
    { $count ->
        [one] Remove this game?
       *[other] Remove all { $count } games?
    }
progress-remove-about = From the library: { $games }. Your own files are not touched.
progress-remove-now = Remove
progress-removed =
    { $count ->
        [one] The game is removed.
       *[other] { $count } games are removed.
    }
