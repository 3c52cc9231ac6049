### What Dots teaches: why a move is good, the review of a game, and a win to watch.

## Why a move is good. The subject of each sentence is the move.

coach-wins = Wins the level.
coach-fresh-dots = Makes way for new dots.
coach-better-board = Leaves a better board.
coach-scores = { $count ->
    [one] Scores { $count } point.
   *[other] Scores { $count } points.
}
coach-cracks = { $count ->
    [one] Cracks a layer of ice.
   *[other] Cracks { $count } layers of ice.
}
coach-douses = { $count ->
    [one] Puts out a flame.
   *[other] Puts out { $count } flames.
}
coach-lands = { $count ->
    [one] Lands an anchor.
   *[other] Lands { $count } anchors.
}
coach-lowers = { $count ->
    [one] Brings an anchor down.
   *[other] Brings { $count } anchors down.
}
coach-plants = { $count ->
    [one] Plants a flower.
   *[other] Plants { $count } flowers.
}
coach-breaks = { $count ->
    [one] Breaks a boulder.
   *[other] Breaks { $count } boulders.
}
coach-uses-prisms = { $count ->
    [one] Uses a prism.
   *[other] Uses { $count } prisms.
}
coach-catches = { $count ->
    [one] Catches a firefly.
   *[other] Catches { $count } fireflies.
}
coach-frog-nearer = Brings the frog nearer to a firefly.
coach-frog-stays = Does not start on the frog, so the frog stays.
coach-leaves-prism = Leaves a new prism.
coach-sets-up-catch = Sets up a path from the frog to a firefly.
coach-sets-up-break = Sets up a path that breaks a boulder.
coach-clears = { $color ->
    [red] { $count ->
        [one] Clears a red dot.
       *[other] Clears { $count } red dots.
    }
    [yellow] { $count ->
        [one] Clears a yellow dot.
       *[other] Clears { $count } yellow dots.
    }
    [green] { $count ->
        [one] Clears a green dot.
       *[other] Clears { $count } green dots.
    }
    [blue] { $count ->
        [one] Clears a blue dot.
       *[other] Clears { $count } blue dots.
    }
   *[purple] { $count ->
        [one] Clears a purple dot.
       *[other] Clears { $count } purple dots.
    }
}
coach-sets-up-loop = { $color ->
    [red] Sets up a red loop.
    [yellow] Sets up a yellow loop.
    [green] Sets up a green loop.
    [blue] Sets up a blue loop.
   *[purple] Sets up a purple loop.
}
coach-sets-up-chain = { $color ->
    [red] Sets up a red chain of { $length }.
    [yellow] Sets up a yellow chain of { $length }.
    [green] Sets up a green chain of { $length }.
    [blue] Sets up a blue chain of { $length }.
   *[purple] Sets up a purple chain of { $length }.
}

## The review

review-title = Review
review-working = Looking over your moves…
review-nothing = No move cost much
review-nothing-more = Going by what you could see, your choices held up well. The dots that fall play their part too.
review-moves = The moves that cost most
review-move = Move { $number }
review-sides = Whose move is shown
review-yours = Your move
review-better = A better move
review-fair = Judged only on what you could see then.
review-play = Play from here
review-play-costs = Playing from here counts as a hint.

## Watching a win

watch-title = Watch a win
watch-not-now = Not now
watch-working = Looking for a win…
watch-knows = This search knows the dots to come, as no player can. From then on, every try at this board counts as hinted.
watch-none = No win was found
watch-none-more = There may still be one, but this board is a hard one. Another may be kinder.
