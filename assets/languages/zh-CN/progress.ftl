### Model-translated from the English file of this name.

library-unfinished = 这一局既没有赢，也没有输。
