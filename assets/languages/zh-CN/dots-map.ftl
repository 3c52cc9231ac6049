### Model-translated from the English file of this name.

map-journey = 旅程
