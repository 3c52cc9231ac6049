### The map of Dots.

dots-past-garden = In full bloom
dots-past-quarry = No stone unturned
dots-past-cave = Out into the light
dots-past-pond = Over the lily pads
