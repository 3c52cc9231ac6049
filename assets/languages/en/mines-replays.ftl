## The names of other programs' formats.

mines-format-avf = AVF
mines-format-rmv = RMV
mines-format-evf = EVF
mines-format-rawvf = RAWVF

## Watching a replay.

mines-replay-title = { $format } replay
mines-replay-pace = 3BV { $solved }/{ $total } · { $speed } 3BV/s
mines-replay-rough = Estimated odds
mines-replay-review = Review
mines-set-title = { $count ->
    [one] A set of { $count } game
   *[other] A set of { $count } games
}
mines-set-game = Game { $number }
mines-set-unfinished = Unfinished after { $time }

## Why another program's replay does not open. $format is AVF, RMV, EVF or RAWVF.

mines-replay-no-game = There is no game in this file. Records and AVF, RMV, EVF, EVFS and RAWVF replays open here.
mines-replay-mvf = This is an MVF replay from Minesweeper Clone, which does not open here. Convert it to RAWVF first.
mines-replay-mvr = This is an MVR replay from Minesweeper X, which does not open here. Convert it to RAWVF first.
mines-replay-cut-off = This { $format } replay is cut off.
mines-replay-version = This { $format } replay is of version { $version }, which does not open here.
mines-replay-mode = This { $format } replay is of mode { $mode }, which has other rules, such as recursive chords or flags.
mines-replay-setting = This { $format } replay was played with { $setting }, which has other rules.
mines-replay-board = This { $format } replay has an impossible board.
mines-replay-off-board = This { $format } replay is damaged: a mine or a flag lies off the board.
mines-replay-mine-count = This { $format } replay is damaged: its count of mines is { $said }, but its board has { $found }.
mines-replay-no-size = This { $format } replay is damaged: it lacks its width or its height.
mines-replay-cell-size = This { $format } replay is damaged: its cells have no size.
mines-replay-event = This { $format } replay is damaged: it has an event of an unknown kind.
mines-replay-time = This { $format } replay is damaged: its times are out of order or out of range.
mines-replay-line = This { $format } replay is damaged: line { $line } cannot be read.
mines-replay-no-opening = This { $format } replay has no game in it: no cell is ever opened.
mines-replay-too-long = This { $format } replay is too long: a game has at most { $most } actions.
