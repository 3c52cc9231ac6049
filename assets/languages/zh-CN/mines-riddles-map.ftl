### Model-translated from the English file of this name.

deduce-map-stop = 谜题 { $number }

deduce-short-title = 扫雷谜题
deduce-records = 谜题纪录
deduce-records-solved = 已解开
deduce-records-endless = 无尽谜题
deduce-records-none = 解开一道谜题，这里就会显示你的成绩。
deduce-records-latest = 最近
deduce-records-best = 最好成绩
deduce-records-loaded = 分享的谜题
