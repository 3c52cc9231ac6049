### Progress in Minesweeper, and the library of replays.

library-unfinished = Its game was neither won nor lost.
