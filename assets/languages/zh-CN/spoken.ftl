### Model-translated from the English file of this name.

spoken-cell = 第 { $row } 行，第 { $column } 列，{ $contents }
spoken-join = { $first }，{ $next }
spoken-join-cells = { $first }；{ $next }
spoken-marks = 棋盘上：{ $cells }。
spoken-reading = { $label }：{ $value }
spoken-figure = { $caption }：{ $figure }
spoken-covered = 未打开
spoken-flag = 已插旗
spoken-question = 问号
spoken-blank = 空白
spoken-number = 数字 { $number }
spoken-exploded = 踩中的雷
spoken-mine = 雷
spoken-no-mine = 不是雷
spoken-risk = 风险 { $risk }%
spoken-marked = 已标出
spoken-outlined = 已圈出
spoken-framed = 框中的格子
spoken-is-safe = 安全
spoken-supposed-safe = 假设安全
spoken-supposed-mine = 假设是雷
spoken-this-move = 这一步
spoken-dotted = 带点
spoken-in-frame = 在框内
spoken-frame-middle = 框的中心
spoken-plan-click = 第 { $place } 次点击
spoken-plan-flag = 第 { $place } 次点击，插旗
spoken-opened-one = 已打开：{ $contents }。
spoken-opened = 打开了 { $count } 格。
spoken-nothing-opened = 没有打开任何格子。
spoken-mine-went-off = 踩到雷了。
spoken-taken-back = 已撤销。
spoken-marking = 现在：{ $contents }。剩余雷数：{ $count }。
spoken-ice = 下面有 { $layers } 层冰
spoken-in-path = 连线的第 { $place } 个点
spoken-in-hint = 提示的第 { $place } 个点
spoken-waiting = 上方等着落下的，从下往上：{ $pieces }
spoken-in-queue = 在队列中
spoken-path = { $count ->
    [1] 从这里开始连线。
   *[other] 已连 { $count } 个点。
}
spoken-loop = 已连成环。
spoken-path-dropped = 已取消连线。
spoken-cleared = 消除了 { $count } 个点。
spoken-fire-spread = 火蔓延了。
spoken-done-of = 已完成 { $done }，目标 { $target }
spoken-standing = { $facts }。
