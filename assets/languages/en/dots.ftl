### The screens of Dots.

dots-title = Dots
dots-level = Level { $number }
dots-moves-made = { $count ->
    [one] { $count } move made
   *[other] { $count } moves made
}
dots-my-levels = My levels
dots-level-kept = This level is now in My levels.

## Amounts.

dots-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
dots-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
dots-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
dots-moves-to-spare = { $count ->
    [one] { $count } move to spare
   *[other] { $count } moves to spare
}
dots-seconds-to-spare = { $count ->
    [one] { $count } second to spare
   *[other] { $count } seconds to spare
}
dots-amount-ice = { $count } ice
dots-amount-dots = { $color ->
    [red] { $count } red
    [yellow] { $count } yellow
    [green] { $count } green
    [blue] { $count } blue
   *[purple] { $count } purple
}
dots-amount-anchors = { $count ->
    [one] { $count } anchor
   *[other] { $count } anchors
}
dots-amount-fires = { $count ->
    [one] { $count } fire
   *[other] { $count } fires
}
dots-amount-flowers = { $count ->
    [one] { $count } flower
   *[other] { $count } flowers
}
dots-amount-boulders = { $count ->
    [one] { $count } boulder
   *[other] { $count } boulders
}
dots-amount-prisms = { $count ->
    [one] { $count } prism
   *[other] { $count } prisms
}
dots-amount-fireflies = { $count ->
    [one] { $count } firefly
   *[other] { $count } fireflies
}

## Captions, each under its figure.

dots-moves-caption = { $count ->
    [one] move left
   *[other] moves left
}
dots-made-caption = { $count ->
    [one] move
   *[other] moves
}
dots-seconds-caption = { $count ->
    [one] second
   *[other] seconds
}
dots-time-caption = left

## Playing.

dots-gain = +{ $points }
dots-fewer = −{ $count }
dots-left = { $count } left
dots-win-within-moves = { $count ->
    [one] { $stars }: win with this move
   *[other] { $stars }: win within { $count } moves
}
dots-win-within-seconds = { $count ->
    [one] { $stars }: win within { $count } second
   *[other] { $stars }: win within { $count } seconds
}
dots-within-moves = within { $count }
dots-within-seconds = within { $count } s
dots-hinted = Hint taken
dots-no-win = No win from here
dots-needs-reshuffle = No win without a reshuffle
dots-watched-counts = You have watched a win of this board, so this try counts as hinted.
dots-start-again = Start again…
dots-first-keys = Press Enter on a dot, join two more with the arrows, and press Enter again.
dots-too-short = Connect 3 or more
dots-shuffled = No path left: shuffled for free
dots-take-hint = Take a hint?
dots-hint-costs = A win with a hint earns at most two stars.
dots-no-hint = No, thanks
dots-show-me = Show me
dots-finish = Finish
dots-same-board = Same board
dots-edit-copy = Edit a copy

## The rules in sight.

dots-badge-loops = Loops
dots-badge-no-loops = No loops
dots-badge-diagonals = Diagonals
dots-badge-prism = Prism at { $length }
dots-loops-on = Loops work here
dots-loops-off = No loops here
dots-diagonals-on = Diagonals work here
dots-diagonals-off = No diagonals here
dots-idea-chains = Join three or more, and let go
dots-idea-loops = A loop clears its whole colour
dots-idea-diagonals = A path may cut corners
dots-idea-ice = Clear dots on ice to crack it
dots-idea-anchors = Clear under an anchor to sink it
dots-idea-fire = Clear beside fire to put it out
dots-idea-flowers = Touch flowers to plant the whole path
dots-idea-boulders = A path of { $length } at its side breaks it
dots-idea-prisms = Change colour at a prism
dots-idea-new-prisms = A path of { $length } or more leaves a prism
dots-idea-frog = Start on the frog to carry it along
dots-never-refill = The ringed dots never refill.
dots-too-few = { $color ->
    [red] Too few red dots are left for their goal.
    [yellow] Too few yellow dots are left for their goal.
    [green] Too few green dots are left for their goal.
    [blue] Too few blue dots are left for their goal.
   *[purple] Too few purple dots are left for their goal.
}
dots-stranded = { $color ->
    [red] Short of a reshuffle, the last red dots cannot be cleared.
    [yellow] Short of a reshuffle, the last yellow dots cannot be cleared.
    [green] Short of a reshuffle, the last green dots cannot be cleared.
    [blue] Short of a reshuffle, the last blue dots cannot be cleared.
   *[purple] Short of a reshuffle, the last purple dots cannot be cleared.
}
dots-ice-too-thick = Too few moves are left to crack the ice.

## The result.

dots-complete = Level complete
dots-new-best = New best score
dots-game-over = Game over
dots-best-chain = best chain { $length }
dots-your-best = Your best is { $best }
dots-still-needed = Still needed: { $missing }
dots-more-for-second = { $more } short of the second star
dots-more-for-third = { $more } short of the third star
dots-hint-cost-a-star = The third star is for a win with no hint
dots-a-new-best = a new best

## The end of a world, by its scenery, and of them all.

dots-past-hills = Over the hills
dots-past-mesas = Across the desert
dots-past-peaks = The ice is broken
dots-past-sea = Up from the deep
dots-past-volcano = The fire is out
dots-past-summit = On top of the world
dots-past-garden = In full bloom
dots-past-quarry = No stone unturned
dots-past-cave = Out into the light
dots-past-pond = Over the lily pads
dots-journey-end = Journey’s end
dots-journey-complete = The journey is complete
dots-world-complete = { $world } complete
dots-every-level-won = Every level won
dots-levels-to-win = { $count ->
    [one] { $count } level still to win
   *[other] { $count } levels still to win
}

## Free play and records.

dots-free-play = Free play
dots-free-loops = 7×7, loops
dots-free-chains = 9×9, no loops
dots-free-about = There are no goals: score all you can. Long chains score far more than short ones.
dots-best = Best { $score }
dots-no-score = No score yet
dots-records = Dots records
dots-no-wins = Win a level to see your best result here.

## How to play.

dots-guide-chains = Join three or more dots of one colour to clear them. Long chains score far more. Meet every goal in time; what you have to spare earns stars.
dots-guide-loops = Where a level allows loops, closing a ring clears every dot of its colour, and every dot inside the ring.
dots-guide-diagonals = Where a level allows diagonals, faint crosses lie between the dots. A badge tells you when there are diagonals, or no loops.
dots-guide-scarce = A ringed dot is of a colour that never refills.
dots-guide-ice = Ice cracks a layer each time that you clear the dot on it.
dots-guide-anchor = Clear the dots under an anchor to sink it to the bottom.
dots-guide-fire = A clear beside fire puts it out. After a move that put none out, it spreads.
dots-guide-flowers = A path that touches a cell in flower plants flowers all along it.
dots-guide-boulder = A path at a boulder’s side breaks it, if the path is at least as long as its number.
dots-guide-prism = A prism joins any colour, and the path may go on from it in another. In some levels a long chain leaves a new one where it ends.
dots-guide-frog = Start a path on the frog, and it hops along to the end, catching the fireflies on its way. Neither falls with the dots.
dots-to-join = Join
dots-to-go-diagonally = Diagonal
dots-to-undo = Undo a step
dots-to-clear = Clear
dots-pointer-join = Drag through the dots
dots-pointer-undo = Drag back
dots-mouse-clear = Let go
dots-touch-clear = Lift your finger
dots-keys-join = Enter on a dot, then the arrows
dots-keys-diagonal = Q, E, Z and C, where the level allows it
dots-keys-undo = Step back; Esc drops the path
dots-keys-clear = Enter again
dots-keys-game = H for a hint, P pauses, F2 deals a new board, Tab reaches the buttons
