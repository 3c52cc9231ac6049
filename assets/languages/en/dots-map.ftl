### The map of Dots.

map-keys = J for the journey, R for riddles, F for free play, M for My levels

dots-past-garden = In full bloom
dots-past-quarry = No stone unturned
dots-past-cave = Out into the light
dots-past-pond = Over the lily pads
