### Minesweeper's lessons, and practice on the player's own mistakes.

lessons-title = Learn
lessons-start = Start
lessons-state-next = Start here
lessons-state-new = New
lessons-state-passed = Passed
lessons-solved = { $count } of { $most } solved at the first try
lessons-looking = Finding a position…
lessons-passed = Lesson passed
lessons-next = Next: { $title }
lessons-last = That was the last one. Expert is waiting.
lessons-unreadable = The backup’s lessons hold a position that cannot be played, or more than there can be.

## Each lesson's title, and its idea.

lesson-touching = Reading a number
lesson-touching-idea = A number counts the mines around it. If it touches only that many covered cells, they are all mines.
lesson-satisfied = A finished number
lesson-satisfied-idea = Once a number touches all its mines, every other cell around it is safe.
lesson-chording = Chording
lesson-chording-idea = Press a number that has all its flags, and everything else around it opens with that one click.
lesson-1-1 = The 1-1 pattern
lesson-1-1-idea = If every cell of one 1 also touches a second 1, their mine is the same. The second’s other cells are safe.
lesson-1-2 = The 1-2 pattern
lesson-1-2-idea = A 2 can find at most one of its mines beside a 1. If it has just one cell apart from the 1, that is a mine.
lesson-1-2-1 = The 1-2-1 pattern
lesson-1-2-1-idea = Along a wall, a 1-2-1 is a 1-2 twice over. The mines face the 1s, and the cell that faces the 2 is safe.
lesson-1-2-2-1 = The 1-2-2-1 pattern
lesson-1-2-2-1-idea = Along a wall, a 1-2-2-1 has its mines facing the 2s. The cells that face the 1s are safe.
lesson-reduced = Reduced patterns
lesson-reduced-idea = Subtract from a number the flags around it, and the old patterns appear: a 2 with one flag is a 1, and a 3 is a 2.
lesson-hole = Holes
lesson-hole-idea = A number in a gap in a wall shares the cells at its sides with the number before it. What they hold tells you about the rest.
lesson-triangle = Triangles
lesson-triangle-idea = Two numbers side by side can share three cells, in a triangle. Compare what they need, as with any pair.
lesson-supposing = Suppose it were a mine
lesson-supposing-idea = When no pair helps, suppose that a cell is a mine and follow the numbers. If one breaks, the cell is safe.
lesson-counting = Counting mines
lesson-counting-idea = Near the end, watch the counter. If numbers that share no cell need every mine left, all other cells are safe.
lesson-guessing = Choosing a guess
lesson-guessing-idea = When nothing is safe, weigh the cells: one mine among five beats one among two. Count the cells that no number touches too.
lesson-efficiency = Efficient clicking
lesson-efficiency-idea = A flag costs a click, and so does a chord. Flag a mine only if its chords open more cells than that costs.

## A position to solve.

drill-open = Open a cell that must be safe.
drill-open-near = Open a cell in the frame that must be safe.
drill-flag = Flag a cell that must be a mine.
drill-guess = Nothing is safe. Open the cell with the least risk.
drill-clear = { $count ->
    [one] Open the dotted cells with one click.
   *[other] Open the dotted cells in { $count } clicks. So far: { $made }.
}
drill-plan = { $count ->
    [one] A chord on the ringed number opens all { $cells } cells.
   *[other] These { $count } clicks open all { $cells } cells. A ring on a number is a chord.
}
drill-cleared = { $count ->
    [one] One click opened { $cells } cells.
   *[other] { $count } clicks opened { $cells } cells.
}
drill-mines-left = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}
drill-show-me = Show me
drill-right = Right.
drill-right-at-last = Right, but only a first try counts.
drill-elsewhere = That is safe, but outside the frame.
drill-other-idea = That is safe, but it takes more than this lesson’s idea.
drill-other-mine = That is a mine, but not by this lesson’s idea.
drill-too-easy = That is safe, but you missed something harder here.
drill-not-a-flag = That is safe, but the task is to flag.
drill-not-dotted = That is safe, but it has no dot.
drill-least-risk = No cell is safer than the framed one. Each shows its risk in percent.
drill-is-safe = That cell is safe, so it takes no flag.
drill-is-mine = That cell is a mine.
drill-unproven = Nothing proves that: it could go either way.
drill-riskier = That has a risk of { $risk }%, and another only { $least }%.
drill-too-many-clicks = That way takes more clicks. Try again.

## Practice.

practice = Practice
practice-start = Practise
practice-about = Positions that you lose or stall on will come back here.
practice-due = { $count ->
    [one] { $count } position is due
   *[other] { $count } positions are due
}
practice-later = { $count ->
    [one] { $count } position will come back later.
   *[other] { $count } positions will come back later.
}
practice-done = That is all for now.
practice-quick = Right, and quick.
practice-retired = You have this one now.
practice-soon = It comes back soon, to be solved faster.
practice-in-days = { $count ->
    [one] It comes back tomorrow.
   *[other] It comes back in { $count } days.
}
