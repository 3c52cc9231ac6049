### The map of Dots.

map-journey = Journey
map-title = The map
map-keys = J for the journey, R for riddles, F for free play, M for My levels
