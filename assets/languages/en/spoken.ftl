### What only a screen reader says.

## Any board. $contents is one of the phrases below, or several of them joined.

spoken-cell = row { $row }, column { $column }, { $contents }
spoken-join = { $first }, { $next }
spoken-join-cells = { $first }; { $next }
spoken-marks = On the board: { $cells }.
spoken-reading = { $label }: { $value }
# A figure, and the caption that stands under it.
spoken-figure = { $figure } { $caption }

## Cells of Minesweeper.

spoken-covered = covered
spoken-flag = flag
spoken-question = question mark
spoken-blank = blank
spoken-number = number { $number }
spoken-exploded = exploded mine
spoken-mine = mine
spoken-no-mine = no mine
spoken-risk = { $risk }% risk
spoken-marked = marked
spoken-outlined = outlined
spoken-framed = framed
spoken-is-safe = safe
spoken-supposed-safe = supposed safe
spoken-supposed-mine = supposed a mine
spoken-this-move = the move in question
spoken-dotted = dotted
spoken-in-frame = in the frame
spoken-frame-middle = the middle of the frame
spoken-plan-click = click { $place }
spoken-plan-flag = click { $place }, which flags it

## Moves of Minesweeper.

spoken-opened-one = Opened: { $contents }.
spoken-opened = { $count ->
    [one] Opened { $count } cell.
   *[other] Opened { $count } cells.
}
spoken-nothing-opened = Nothing opened.
spoken-mine-went-off = A mine went off.
spoken-taken-back = Taken back.
spoken-marking = Now: { $contents }. Mines left: { $count }.

## Cells of Dots.

spoken-ice = { $layers ->
    [one] on { $layers } layer of ice
   *[other] on { $layers } layers of ice
}
spoken-in-flower = in flower
spoken-with-firefly = with a firefly
spoken-with-frog = with the frog
spoken-in-path = dot { $place } of the path
spoken-in-hint = dot { $place } of the hint
spoken-waiting = waiting above, lowest first: { $pieces }
spoken-in-queue = in the queue

## Moves of Dots.

spoken-path = { $count ->
    [one] A path begins here.
   *[other] { $count } dots joined.
}
spoken-loop = The loop is closed.
spoken-path-dropped = The path is dropped.
spoken-cleared = { $count ->
    [one] Cleared { $count } dot.
   *[other] Cleared { $count } dots.
}
# $deeds is a list of the five phrases below. An $amount is such as "3 flowers".
spoken-would = It would { $deeds }.
spoken-plant = plant { $amount }
spoken-break = break { $amount }
spoken-carry-frog = bring the frog here
spoken-catch = catch { $amount }
spoken-leave-prism = leave a prism
spoken-used = Used { $amount }.
spoken-planted = Planted { $amount }.
spoken-broke = Broke { $amount }.
spoken-caught = Caught { $amount }.
spoken-frog-at = The frog is now in row { $row }, column { $column }.
spoken-prism-at = A new prism is in row { $row }, column { $column }.
spoken-fire-spread = The fire has spread.
spoken-done-of = { $done } of { $target }
spoken-standing = { $facts }.
