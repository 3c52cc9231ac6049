### A pack's levels, and the map that they stand on.

level-numbered = { $number } · { $name }
next-level = Next: { $name }
map-levels = Levels
map-more-levels = More
map-in-progress = In progress
done-of = { $done }/{ $target }
stars-of = { $stars } of { $most } stars
stars-caption = stars
map-journey = Journey
map-title = The map
map-to-marker = Show the next level
map-keys = J shows the next level, R opens the records, and E a map’s endless riddles
