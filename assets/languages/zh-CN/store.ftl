### Model-translated from the English file of this name.

store-restored = 有一份存档损坏了。已将它另存，并改用最近的完好副本。
store-lost = 有一份存档和它的副本都损坏了。两者都已另存。
store-newer = 有些存档来自更新版本的 Puzzle Arcade。它们保持原样，会覆盖它们的内容不会保存：请更新游戏。
store-unreadable = 无法读取存档，所以进度没有保存。
store-full = 存储空间已满。
store-denied = 浏览器或系统不允许游戏使用存储。
store-no-folder = 没有主文件夹。请设置 ARCADE_DATA_DIR。
store-bad-key = 有一份存档的名称指向数据文件夹之外。
store-too-large = 有一份存档太大了。
store-system = 系统报告：{ $detail }。
store-at-risk = 如果你长时间不来，浏览器可能会清除进度。备份可以保住它。
store-not-whole = 这份备份不完整，请保留以前的备份。
store-lacks-damaged = 缺少 { $name }，它已损坏。
store-lacks-newer = 缺少 { $name }，它来自更新的版本。
store-lacks-unreadable = 缺少 { $name }，它无法读取。
store-lacks-large = 缺少 { $name }，它超过了 { $mebibytes } MiB。
store-lacks-room = 缺少 { $name }，因为这类内容最多 { $count } 项、{ $mebibytes } MiB。
store-lacks-more = 另外还缺少 { $count } 项。
store-not-importable = 它将无法再导入。
store-bad-id = 其中的 { $id } 不是有效的标识。
store-bad-game = 其中有一局未完成的对局无法读取。
store-bad-replay = 其中有一段录像无法读取。
store-added-nothing = 备份里没有新内容。
store-added = 已导入：{ $list }。
store-added-results = { $count } 条成绩
store-added-replays = { $count } 段录像
store-added-games = { $count } 局未完成的对局
store-added-levels = { $count } 个关卡
store-added-lessons = 课程进度
store-added-settings = 设置
store-left-out = 有 { $count } 局未完成的对局没有导入：请先完成这里进行中的对局，再导入一次。

store-quit-question = 最新进度尚未保存
store-quit-advice = 现在退出会丢失这些进度。请腾出空间，或在设置中导出备份。
store-stay = 留下
store-quit-anyway = 仍然退出

store-pending = 存档仍在读取中。
store-importing = 正在导入较大的备份，可能需要一分钟。
store-exporting = 正在准备较大的备份，可能需要一分钟。
store-replay-gone = 该回放已不再保留。
store-low-notice = 存储空间即将用完。可以在设置中导出备份并腾出空间。
store-low = 存储空间即将用完。请先导出备份，再腾出空间。
store-make-room = 腾出空间
store-make-room-question = 删除旧回放？
store-make-room-about = 成绩、星星和纪录都会保留，最佳和最近对局的回放也会保留。先导出备份，其余回放也不会丢失。
store-keep-replays = 保留
store-remove-replays = 删除回放
store-replays-removed = { $count ->
    [0] 没有可删除的旧回放。
   *[other] 已删除 { $count } 个回放。
}
