### Model-translated from the English file of this name.

dots-win-points = { $count } 分
