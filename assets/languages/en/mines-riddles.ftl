### Minesweeper's riddles, in which every move is a deduction.

## Playing.

deduce-title = Minesweeper riddles
deduce-endless = Endless riddle
deduce-to-find = { $count } to find
deduce-stars-in-reach =
    { $count ->
        [one] { $count } star in reach
       *[other] { $count } stars in reach
    }
deduce-pencil = Pencil
deduce-erase = Erase all
deduce-erased = The pencil marks are erased.
deduce-more = Tell me more
deduce-i-see = I see
deduce-slip-open = That does not follow. The pale mines fit every clue, and one of them is right there.
deduce-slip-flag = That does not follow. The pale mines fit every clue, and they leave that cell safe.
deduce-unjudged = That move is too hard to judge, so it is no slip. Try another cell.
deduce-afresh = Start afresh
deduce-save-file = Save as a file

## The result.

deduce-flawless = Every move proven
deduce-slips =
    { $count ->
        [0] No slips
        [one] { $count } slip
       *[other] { $count } slips
    }
deduce-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
deduce-chapter-solved = { $name }: solved

## The rules.

deduce-about-proof = Only a move that follows from the clues is played.
deduce-about-blanks = A dot is a safe cell with no number.
deduce-about-hexagons = A hexagon touches six others.
deduce-about-lines = A number outside counts its whole row or column.
deduce-about-zones = A colour’s number counts the mines in all its cells.
deduce-about-pencil = Pencil marks are for supposing, and are never judged. A ring is safe, and an asterisk a mine.
deduce-light-by-touch = Tap a clue to light up its cells. A long press flags a mine.
deduce-light-by-pointing = Point at a clue to light up its cells.
deduce-guide-proof = Open every safe cell. A move is played only if it follows from the clues, so there is no guess, no loss and no clock. The mines still to find are a clue too.
deduce-guide-slips = Any other move is a slip: pale mines show how it could be wrong. No slip and no hint earns three stars, and one or two earn two.
deduce-pointer-pencil = With the switch on Pencil, press a cell once for safe and again for a mine
deduce-keys-move = Arrows; Q, E, Z and C go diagonally
deduce-keys-pencil = S for safe, M for a mine, X erases all
deduce-keys-game = H for a hint, Esc puts it away, P for the menu, Tab reaches the zones and the buttons

## Hints. A clue is named by its figure, and counts are spelled out. $first and $second are lists of names.

deduce-name-number = the { $figure }
deduce-name-total = the counter’s { $figure }
deduce-name-row = the row’s { $figure }
deduce-name-column = the column’s { $figure }
deduce-name-zone = the zone’s { $figure }
deduce-and = { $first } and { $last }
deduce-look =
    { $count ->
        [one] Look at { $clues }.
       *[other] Look at { $clues } together.
    }
deduce-ask-one = How many mines does { $clue } still lack, and how many cells has it left?
deduce-ask-pair =
    { $count ->
        [one] One cell is shared by { $first } and { $second }. How many of their mines can it hold?
       *[other] Here { $first } and { $second } share { $shared } cells. How many mines can those hold?
    }
deduce-ask-sides = Set { $first } against { $second }. How many mines can the cells that the two sides share hold?
deduce-ask-sums = Add up the mines still needed by { $first }, and take away those of { $second }. Where can the difference lie?
deduce-ask-if-mine = What would follow if the framed cell were a mine?
deduce-ask-if-safe = What would follow if the framed cell were safe?
deduce-full =
    No mine is missing from { $clue }, so { $safe ->
        [one] its last cell is safe
       *[other] its other cells are safe
    }.
deduce-short =
    { $count ->
        [one] One mine is missing from { $clue }, and it has just one cell left. That is the mine.
       *[other] There are { $need } mines missing from { $clue }, and it has just { $need } cells left. They are all mines.
    }
deduce-inside =
    { $count ->
        [one] The mine still needed by { $first } must be in the shared cells.
       *[other] The { $need } mines still needed by { $first } must be in the shared cells.
    } That is enough for { $second }, so { $safe ->
        [one] the ticked cell is safe
       *[other] the ticked cells are safe
    }.
deduce-overflow =
    Because of { $second }, the shared cells hold at most { $other_count ->
        [one] one mine
       *[other] { $other_need } mines
    }. It takes { $need } to finish { $first }, so { $mines ->
        [one] its one other cell is a mine
       *[other] its other cells are all mines
    }.
deduce-rest =
    The shared cells must then hold { $other_count ->
        [one] that one mine
       *[other] every mine
    } still needed by { $second }. So { $safe ->
        [one] the ticked cell is safe
       *[other] the ticked cells are safe
    }.
deduce-sums =
    It takes { $count ->
        [one] one more mine
       *[other] { $need } more mines
    } to finish { $first }, and { $other_need } to finish { $second }. A cell counts once for each clue that it is in.
deduce-sums-mines =
    { $mines ->
        [one] Just one cell counts for more on the first side, and the difference needs it: it is a mine.
       *[other] The difference needs every cell that counts for more on the first side: they are mines.
    }
deduce-sums-safe =
    { $safe ->
        [one] The ticked cell counts for more on the second side, which has no mine to spare: it is safe.
       *[other] The ticked cells count for more on the second side, which has no mine to spare: they are safe.
    }
deduce-then-full =
    Then { $clue } would have all its mines, so { $count ->
        [one] its last cell would be safe
       *[other] its other cells would be safe
    }.
deduce-then-short =
    Then { $clue } would need a mine on { $count ->
        [one] the one cell
       *[other] each cell
    } that it has left.
deduce-then-compare = Then set { $first } against { $second }. What they share cancels, and the rest could only be as marked.
deduce-too-many = But then { $clue } would have too many mines.
deduce-too-few = But then { $clue } could not find all its mines.
deduce-cannot-both = But then finishing { $first } would take more mines from the shared cells than { $second } can allow.
deduce-no-way = However the other mines are placed, one of these clues then goes wrong.

## Clues and cells in words.

deduce-zone =
    { $number ->
        [0] triangle zone
        [1] circle zone
        [2] square zone
        [3] star zone
       *[4] diamond zone
    }
deduce-mines =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
deduce-finished = finished
deduce-rest-among =
    { $count } to find in { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
deduce-clue-number = Around this number: { $count }.
deduce-clue-total = On the whole board: { $count }.
deduce-clue-row = In this row: { $count }.
deduce-clue-column = In this column: { $count }.
deduce-clue-zone = In the { $zone }: { $count }.
deduce-hex-board = Board of hexagons
deduce-hole = no cell
deduce-no-number = open, with no number
deduce-pale-mine = a mine in the other layout
deduce-pencilled-mine = pencilled as a mine
deduce-pencilled-safe = pencilled as safe
deduce-reach = touches columns { $left } and { $right } above and below
deduce-reach-first = touches column 1 above and below

## What is wrong with a file.

deduce-file-grid = There is no grid { $name }. It is square or hex.
deduce-file-layout-letter = A layout cannot hold { $letter }. Its letters are * . - o and _.
deduce-file-zone-letter = There is no zone { $letter }. Zones are a to e, and . is none.
deduce-file-size = It is { $size }, but each side has 1 to 16 cells.
deduce-file-cells = It has { $count } cells that are not holes, but a riddle has 1 to 128.
deduce-file-hex-columns = Hexagons have no columns.
deduce-file-zone-in-hole = { $cell } is a hole, so it can be in no zone.
deduce-file-guess = This riddle needs a guess. In round { $round } the clues decide no covered cell, such as that in row { $row }, column { $column }.
deduce-file-too-deep = This riddle is too hard. In round { $round } no four clues decide any covered cell, such as that in row { $row }, column { $column }.
deduce-file-too-large = This riddle has too many clues to check.
