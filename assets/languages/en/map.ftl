### A pack's levels, and the map that they stand on.

level-numbered = { $number } · { $name }
