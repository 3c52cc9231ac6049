### Model-translated from the English file of this name.

adding-about = 子文件夹里的 AVF、RMV、EVF、EVFS 和 RAWVF 录像也会被找到。录像只保存在本设备上。
adding-choose-folder = 选择文件夹
adding-choose-files = 选择文件
adding-looking = 正在查找录像：已找到 { $count } 个
adding-files = 已读取 { $done } 个文件，共 { $count } 个
adding-keep-in-view = 请让本页保持可见。页面隐藏时会暂停。
adding-cancel = 取消
adding-added = 已向录像库添加 { $count } 局。
adding-nothing-new = 这些对局都已在录像库里。
adding-none-added = 没有添加任何对局。
adding-none-found = 没有找到录像。
adding-formats = 录像库可以收录 AVF、RMV、EVF、EVFS 和 RAWVF 录像，以及本游戏的录像。
adding-cancelled = 已取消
adding-unsaved = 无法继续保存，已停止。
adding-go-on = 已添加的对局会保留。要继续，请再次添加同样的文件。
adding-count = { $count }
adding-count-added = 已添加
adding-count-skipped = 已存在
adding-count-failed = 失败
adding-failures = 失败的文件
adding-cut = 只列出了前 { $count } 个。
