### Model-translated from the English file of this name.

level-numbered = { $number } · { $name }
next-level = 下一关：{ $name }
map-levels = 关卡
map-more-levels = 更多
map-in-progress = 进行中
done-of = { $done }/{ $target }
stars-of = { $stars }/{ $most } 星
stars-caption = 星星
map-journey = 旅程
map-title = 地图
map-to-marker = 显示下一关
map-keys = J 显示下一关，R 纪录，E 无尽模式
