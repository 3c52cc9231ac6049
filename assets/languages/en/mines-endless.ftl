### Minesweeper's endless riddles, and its riddle of the day.

deduce-endless-title = Endless riddles
deduce-endless-solved = { $count } solved
deduce-strength = Strength
deduce-gentle = Gentle
deduce-medium = Medium
deduce-hard = Hard
deduce-gentle-about = A small board. No step takes more than two clues.
deduce-medium-about = Now and then a step takes three clues together.
deduce-hard-about = A large board, on which three clues must often be weighed together.
deduce-kind-blanks = Blanks and shapes
deduce-kind-hexagons = Hexagons
deduce-kind-lines = Rows and columns
deduce-kind-zones = Zones
deduce-kinds-locked = Solve a riddle on the map that has a kind of clue, and you can choose it here.
# Beside "Minesweeper" and "Dots", among a day's puzzles.
deduce-daily-short = Riddle
