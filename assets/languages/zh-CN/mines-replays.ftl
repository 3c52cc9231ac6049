### Model-translated from the English file of this name.

mines-format-avf = AVF
mines-format-rmv = RMV
mines-format-evf = EVF
mines-format-rawvf = RAWVF
mines-replay-title = { $format } 录像
mines-replay-pace = 3BV { $solved }/{ $total } · { $speed } 3BV/s
mines-replay-rough = 估算的概率
mines-replay-review = 复盘
mines-replay-no-game = 这个文件里没有对局。这里可以打开本游戏的录像，以及 AVF、RMV、EVF 和 RAWVF 录像。
mines-replay-mvf = 这是 Minesweeper Clone 的 MVF 录像，这里打不开。请先转换成 RAWVF。
mines-replay-cut-off = 这段 { $format } 录像不完整。
mines-replay-version = 这段 { $format } 录像的版本是 { $version }，这里打不开。
mines-replay-mode = 这段 { $format } 录像的模式是 { $mode }，规则不同，例如递归双击或递归标雷。
mines-replay-setting = 这段 { $format } 录像使用了 { $setting }，规则不同。
mines-replay-board = 这段 { $format } 录像的雷图不可能存在。
mines-replay-off-board = 这段 { $format } 录像已损坏：有雷或标记在棋盘之外。
mines-replay-mine-count = 这段 { $format } 录像已损坏：写的雷数是 { $said }，但雷图里有 { $found } 个。
mines-replay-no-size = 这段 { $format } 录像已损坏：缺少宽度或高度。
mines-replay-cell-size = 这段 { $format } 录像已损坏：格子没有大小。
mines-replay-event = 这段 { $format } 录像已损坏：含有未知类型的事件。
mines-replay-time = 这段 { $format } 录像已损坏：时间顺序错乱或超出范围。
mines-replay-line = 这段 { $format } 录像已损坏：第 { $line } 行无法读取。
mines-replay-no-opening = 这段 { $format } 录像里没有对局：从未打开任何格子。
mines-replay-too-long = 这段 { $format } 录像太长了：一局最多 { $most } 个操作。
