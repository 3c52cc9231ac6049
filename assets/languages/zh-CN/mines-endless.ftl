### Model-translated from the English file of this name.

deduce-endless-title = 无尽谜题
deduce-endless-solved = 已解开 { $count } 题
deduce-strength = 难度
deduce-gentle = 轻松
deduce-medium = 中等
deduce-hard = 困难
deduce-gentle-about = 棋盘较小，每一步最多用两条线索。
deduce-medium-about = 有时一步要同时用三条线索。
deduce-hard-about = 棋盘较大，常常要同时考虑三条线索。
deduce-kind-blanks = 空白格与形状
deduce-kind-hexagons = 六边形
deduce-kind-lines = 行与列
deduce-kind-zones = 色区
deduce-kinds-locked = 在地图上解开含有某种线索的谜题，就能在这里选用它。
deduce-daily-short = 扫雷谜题
