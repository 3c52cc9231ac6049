### Model-translated from the English file of this name.

map-keys = J 旅程，R 残局，F 自由模式，M 我的关卡

dots-past-garden = 满园花开
dots-past-quarry = 顽石已开
dots-past-cave = 重见天日
dots-past-pond = 跃过池塘
