### A proof as a picture, and the walk through a hard step. $this is a digit of the board; counts are spelled out.

mines-named = A { $pattern }. { $words }
spoken-in-pattern = in the pattern
mines-common-exactly = exactly { $count }
mines-common-at-most = at most { $count }

mines-walk-plus = { $first } + { $next }
mines-walk-regions =
    The outlined cells hold { $sum }, and only { $left ->
        [one] one mine is left
       *[other] { $left_word } mines are left
    }. So { $safe ->
        [one] the other cell is safe
       *[other] the other cells are safe
    }.
mines-walk-left =
    Exactly { $left ->
        [one] one mine is left
       *[other] { $left_word } mines are left
    }.
mines-walk-suppose-mine = Suppose that the framed cell were a mine.
mines-walk-suppose-safe = Suppose that the framed cell were safe.
mines-walk-also-mine = Suppose, further, that this framed cell were a mine.
mines-walk-also-safe = Suppose, further, that this framed cell were safe.
mines-walk-full =
    Then this { $this } would have all its mines, so { $count ->
        [one] its other cell would be safe
       *[other] its other cells would be safe
    }.
mines-walk-short =
    Then this { $this } would need a mine on { $count ->
        [one] the one cell that it has left
       *[other] each cell that it has left
    }.
mines-walk-too-many = But then this { $this } would touch too many mines.
mines-walk-too-few = But then this { $this } could not find all its mines.
mines-walk-overspent = { $regions ->
    [0] But that makes { $count } mines, with { $left } left to find.
   *[other] But with those in the outlines that makes { $count } mines, with { $left } left to find.
}
mines-walk-unspent =
    But then there would be room for { $count ->
        [0] no mine
        [one] only one mine
       *[other] only { $count_word } mines
    }, with { $left } left to find.
mines-walk-so-safe = So it cannot be a mine: the framed cell is safe.
mines-walk-so-mine = So it cannot be safe: the framed cell is a mine.
mines-walk-would-be-safe = So the framed cell would be safe.
mines-walk-would-be-mine = So the framed cell would be a mine.
mines-walk-too-long = The marked numbers cannot all be satisfied without a mine there.
