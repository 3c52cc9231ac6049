### Model-translated from the English file of this name.

dots-past-garden = 满园花开
dots-past-quarry = 顽石已开
dots-past-cave = 重见天日
dots-past-pond = 跃过池塘
