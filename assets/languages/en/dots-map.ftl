### The map of Dots.

map-journey = Journey
