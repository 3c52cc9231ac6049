### The pieces, goals and bots of Dots, and what its rules and levels can object to.

## Labels and headlines

dots-name-red = Red
dots-name-yellow = Yellow
dots-name-green = Green
dots-name-blue = Blue
dots-name-purple = Purple
dots-name-red-dot = Red dot
dots-name-yellow-dot = Yellow dot
dots-name-green-dot = Green dot
dots-name-blue-dot = Blue dot
dots-name-purple-dot = Purple dot
dots-name-anchor = Anchor
dots-name-flame = Flame
dots-name-prism = Prism
dots-name-boulder = Boulder of { $length }
dots-name-any-dot = Any dot
dots-name-hole = Hole
dots-name-score = Score
dots-name-ice = Ice
dots-name-anchors = Anchors
dots-name-fire = Fire
dots-name-flowers = Flowers
dots-name-boulders = Boulders
dots-name-prisms = Prisms
dots-name-fireflies = Fireflies
dots-name-moves = Moves
dots-name-seconds = Seconds
dots-loss-moves = Out of moves
dots-loss-time = Out of time
dots-loss-no-path = No three dots can connect
dots-loss-gave-up = Given up
dots-name-random-bot = Random
dots-name-blind-bot = Blind
dots-name-casual-bot = Casual
dots-name-greedy-bot = Greedy
dots-name-planner-bot = Planner
dots-name-easy = Easy
dots-name-medium = Medium
dots-name-hard = Hard
dots-grade-easy = This level is easy
dots-grade-medium = This level is medium
dots-grade-hard = This level is hard
dots-grade-too-hard = This level is too hard
dots-limit-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
dots-limit-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
dots-limit-endless = Endless
dots-mode-loops = { $limit } · loops
dots-mode-chains = { $limit } · chains

## Moves that are not allowed

dots-refusal-over = The game is over.
dots-refusal-late = The time had already run out.
dots-refusal-early = The time has not run out.
dots-refusal-not-a-dot = A path joins only dots and prisms.
dots-refusal-past-loop = A path ends where it closes a loop.
dots-refusal-repeated = That dot is in the path already.
dots-refusal-apart = Each dot of a path must be beside the one before.
dots-refusal-color = A path joins dots of one colour.
dots-refusal-small-ring = A loop needs a ring of four or more dots.
dots-refusal-mixed-ring = A ring needs dots of one colour.
dots-refusal-ring-of-prisms = A ring needs a dot, not only prisms.
dots-refusal-short = A path needs three or more dots.

## Levels that cannot be played or balanced. These name the editor's tabs and fields.

dots-problem-ice-under-hole = There is ice under a hole, where no dot can crack it. Take it away in Paint.
dots-problem-colors = A level needs 2 to 5 colours.
dots-problem-no-limit = A level needs a limit. Set Moves or Seconds in Rules.
dots-problem-no-goal = A level needs a goal. Set one in Goals.
dots-problem-no-fire = There is no fire to put out. Add a flame in Paint, or turn off “Put out all fire” in Goals.
dots-problem-none = The board has nothing for the goal “{ $goal }”. Add some in Paint, or turn it off in Goals.
dots-problem-ice = { $target ->
    [one] The goal is { $target } layer of ice, but the board has { $layers }. Add ice in Paint, or ask for less in Goals.
   *[other] The goal is { $target } layers of ice, but the board has { $layers }. Add ice in Paint, or ask for less in Goals.
}
dots-problem-dots = The goal “{ $goal }” is { $target }, but the board has { $placed }. Let that colour fall in Rules, or ask for fewer in Goals.
dots-problem-pieces = The goal “{ $goal }” is { $target }, but the board has { $placed }. Add more in Paint, or ask for fewer in Goals.
dots-problem-flower-in-hole = There is a flower in a hole. Take it away in Paint.
dots-problem-firefly-over-hole = There is a firefly over a hole, where the frog cannot go. Take it away in Paint.
dots-problem-frog-in-hole = The frog is in a hole. Move it in Paint.
dots-problem-firefly-on-frog = No firefly may start where the frog is. Move one of them in Paint.
dots-problem-no-frog = Only the frog catches fireflies. Add it in Paint.
dots-problem-firefly-out-of-reach = Holes cut the frog off from a firefly. Move one of them in Paint.
dots-problem-flowers = The goal “Flowers” is { $target }, but they can spread to only { $cells }. Add flowers in Paint, or ask for fewer in Goals.
dots-problem-boulder = A boulder needs a path of { $length }, but the board has room for { $room }. Use a smaller one in Paint.
dots-problem-prisms = The goal “Prisms” is { $target }, but the board has { $placed }. Let long chains leave prisms in Rules, or ask for fewer in Goals.
dots-problem-prism-length = A new prism needs a chain of { $length }, but the board has room for { $room }. Lower it in Rules.
dots-problem-star-order = Three stars need { $third } to spare, which is less than the { $second } for two. Change them in Goals.
dots-problem-star-moves = { $third ->
    [one] Nobody can spare { $third } move out of { $limit }. Lower the stars in Goals, or raise Moves in Rules.
   *[other] Nobody can spare { $third } moves out of { $limit }. Lower the stars in Goals, or raise Moves in Rules.
}
dots-problem-star-seconds = { $third ->
    [one] Nobody can spare { $third } second out of { $limit }. Lower the stars in Goals, or raise Seconds in Rules.
   *[other] Nobody can spare { $third } seconds out of { $limit }. Lower the stars in Goals, or raise Seconds in Rules.
}
dots-problem-no-room = No three cells connect, so no path can be drawn. Take some holes away in Paint.
dots-unbalanced-too-hard = { $moves ->
    [one] The bots seldom win even with { $moves } move. Lower the goals, or use fewer colours or obstacles.
   *[other] The bots seldom win even with { $moves } moves. Lower the goals, or use fewer colours or obstacles.
}
dots-unbalanced-unproven = No deal could be proven to have a three-star win.

## Faults in a file's text. Keys, and the values true, false and "all", are never translated.

dots-file-size = It is { $size }, but each side must be { $least } to { $most } cells.
dots-file-side = It is { $given }, but the layout's is { $actual }.
dots-file-unknown-color = The colour { $name } is unknown.
dots-file-repeated-color = The colour "{ $name }" is repeated.
dots-file-not-all = It should be "all", not { $found }.
dots-file-not-number-or-all = It should be a whole number from 1, or "all", not { $found }.
dots-file-not-stars = It should be two numbers, for the second star and the third, not { $found }.
dots-file-layout-letter = The letter { $letter } is none of these: { $known }.
dots-file-ice-letter = The letter { $letter } should be a full stop, or the layers from 1 to 3.
dots-file-mark-letter = The letter { $letter } should be a full stop or an asterisk.
