### Minesweeper's boards, and the steps of its proofs.

mines-preset-beginner = Beginner
mines-preset-intermediate = Intermediate
mines-preset-expert = Expert
mines-grade-easy = Easy
mines-grade-normal = Normal
mines-grade-hard = Hard
# A daily's result. $time is a clock's reading.
mines-win-with-help = { $time } with help

## The kind of a board, which follows its size: "Expert · no guessing".

mines-kind-easy = no guessing, easy
mines-kind-normal = no guessing
mines-kind-hard = no guessing, hard
mines-kind-opening = classic
mines-kind-safe = classic, safe start
mines-kind-known = known board
mines-kind-daily = daily

## Boards that are impossible or cannot be read

mines-bad-size = The size { $size } is out of range: each side is 2 to 255 cells.
mines-bad-no-mines = A board needs at least one mine.
mines-bad-too-many = Too many mines: { $size } holds at most { $most }, to leave one safe cell.
mines-bad-start = The start cell { $cell } is on a mine.
mines-bad-empty = The board is empty.
mines-bad-no-board = There is no board in it.
mines-bad-position = It is a position, which does not say where the mines are, so it cannot be played. The command “arcade mines analyse” reads it.
mines-bad-letter = { $letter } is neither { $mine } (a mine) nor { $safe } (safe).
mines-id-only-a-size = It is only a size, or a game ID that is cut off.
mines-id-only-a-seed = This ID names a seed in Simon Tatham's Mines, not a board. Open a cell there, then copy the ID from Game > Specific.
mines-id-cut-off = The game ID is cut off. Copy all of it.
mines-id-too-long = The game ID is too long for its size.
mines-id-not-hex = The game ID holds { $letter }, which is not a hex digit.
mines-id-mine-count = The game ID gives { $said } as its number of mines, but its board has { $found }.
mines-link-size = The link gives { $size } as its size, which is not one.
mines-link-letter = The link's mines hold the letter “{ $letter }”, but only 0 to 9 and a to v can stand there.
mines-link-cut-off = The link is cut off. Copy all of it.
mines-link-too-long = The link is too long for the size of its board.
mines-save-other-game = It is a save of Simon Tatham's { $game }, not of Mines.
mines-save-cut-off = The save is cut off.
mines-save-no-mines-yet = This game was saved before its first click, so it has no mines yet. Open a cell in Simon Tatham's Mines, then save it again.
mines-mbf-read = It was read as an MBF board.
mines-mbf-cut-off = The MBF board is cut off.
mines-mbf-too-long = The MBF board is too long for its number of mines.
mines-mbf-twice = The MBF board lists the mine at { $cell } twice.

## Steps. $digit and $other are numbers on the board; $safe and $mines count the cells that the step
## finds. A variable that ends in _word is its namesake, spelled out by the first entry.

mines-step-spelled = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

## From one number

mines-step-all-mines = { $digit ->
    [1] This { $this } has only one covered neighbour, so that is a mine.
    [2] This { $this } has only two covered neighbours, so both are mines.
   *[other] This { $this } has only { $digit_word } covered neighbours, so they are all mines.
}
mines-step-rest-mines =
    This { $digit } can find its mines nowhere else, so { $mines ->
        [one] the cell that it has left is a mine
       *[other] the cells that it has left are mines
    }.
mines-step-blank = This blank cell touches no mine, so all its neighbours are safe.
mines-step-all-safe =
    This { $this } already touches { $digit ->
        [one] one mine
       *[other] { $digit_word } mines
    }, so its other { $safe ->
        [one] neighbour is safe
       *[other] neighbours are safe
    }.

## From two numbers; twins show the same digit. $needs is one of the first two entries, and always
## the object of "needs". $shared is a count, spelled out.

mines-step-needs = { $count ->
    [one] one mine
   *[other] { $count_word } mines
}
mines-step-needs-more = { $count ->
    [one] one more mine
   *[other] { $count_word } more mines
}
mines-step-pair-safe =
    The { $digit } needs { $needs }, and all its cells touch the { $other }: that completes the { $other }, so its { $safe ->
        [one] other cell is safe
       *[other] other cells are safe
    }.
mines-step-pair-mines =
    The { $digit } needs { $needs } but can share only { $shared } with the { $other }, so its { $mines ->
        [one] other cell is a mine
       *[other] other cells are mines
    }.
mines-step-pair-both =
    The { $digit } needs { $needs } but can share only { $shared } with the { $other }, so its { $mines ->
        [one] other cell is a mine
       *[other] other cells are mines
    }, and the { $other }'s { $safe ->
        [one] other cell is safe
       *[other] other cells are safe
    }.
mines-step-twins-safe =
    One { $digit } needs { $needs }, and all its cells touch the other { $other }: that completes the other { $other }, so its { $safe ->
        [one] other cell is safe
       *[other] other cells are safe
    }.
mines-step-twins-mines =
    One { $digit } needs { $needs } but can share only { $shared } with the other { $other }, so its { $mines ->
        [one] other cell is a mine
       *[other] other cells are mines
    }.
mines-step-twins-both =
    One { $digit } needs { $needs } but can share only { $shared } with the other { $other }, so its { $mines ->
        [one] other cell is a mine
       *[other] other cells are mines
    }, and the other { $other }'s { $safe ->
        [one] other cell is safe
       *[other] other cells are safe
    }.

## From any count of $numbers, and from the mines that are $left

mines-step-many =
    No way of satisfying { $numbers ->
        [one] this number
       *[other] these { $numbers_word } numbers
    } at once puts a mine on { $safe ->
        [one] this cell, so it is safe
       *[other] these cells, so they are safe
    }.
mines-step-all-found = Every mine has been found, so all the other cells are safe.
mines-step-used-up =
    Only { $left ->
        [one] one mine is left
       *[other] { $left_word } mines are left
    }, and { $numbers ->
        [one] this number needs
       *[other] these { $numbers_word } numbers need
    } { $left ->
        [one] it
       *[other] them all
    }, which leaves none for { $safe ->
        [one] this cell, so it is safe
       *[other] these cells, so they are safe
    }.
mines-step-exact =
    Exactly { $left ->
        [one] one mine is left
       *[other] { $left_word } mines are left
    }, and no way of satisfying { $numbers ->
        [one] this number
       *[other] these { $numbers_word } numbers
    } with that many puts one on { $safe ->
        [one] this cell, so it is safe
       *[other] these cells, so they are safe
    }.

## The names of patterns that are not just their numbers

mines-pattern-hole = hole
mines-pattern-triangle = triangle
mines-pattern-count = mine count
mines-pattern-reduced = reduced { $name }
