### Model-translated from the English file of this name.

mines-clicks-figures = ZiNi{ "\u00A0" }{ $zini } · 已知最少{ "\u00A0" }{ $fewest }
mines-clicks-tab = 点击
mines-clicks-title = 已知最少点击
mines-clicks-pace = 第 { $played }/{ $count } 次点击 · 按已知雷位求得
mines-clicks-yours = 你的点击
mines-clicks-bbbv = 3BV
mines-clicks-zini = ZiNi
mines-clicks-fewest = 已知最少
mines-clicks-watch = 观看这 { $count } 次点击
mines-clicks-watch-mines = 观看（会显示雷）
mines-clicks-next = 下一处
mines-clicks-place = { $number }/{ $count }：{ $advice }
mines-clicks-missed = 这 { $cells } 格你是逐个打开的。{ $flags ->
    [0] 双击圈出的 { $number }，只需 1 次点击。
   *[other] 插 { $flags } 面旗再双击圈出的 { $number }，只需 { $clicks } 次点击。
}
mines-clicks-costly = 这 { $flags } 面旗只用于双击圈出的 { $number }，共用了 { $clicks } 次点击。直接打开带点的格子只需 { $cells } 次。
mines-clicks-unused = 没有双击用到这 { $flags } 面旗。不插就能省下 { $flags } 次点击。
mines-clicks-none = 没有一眼可见的双击能帮你省下点击。ZiNi 和已知最少点击都是按已知雷位求得的。
spoken-clicks-number = 要双击的数字
spoken-clicks-opened = 双击会打开
spoken-clicks-to-flag = 要标记的雷
spoken-clicks-spare = 可以不插
