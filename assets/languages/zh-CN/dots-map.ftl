### Model-translated from the English file of this name.

map-journey = 旅程
map-title = 地图
map-keys = J 旅程，R 残局，F 自由模式，M 我的关卡
