### Model-translated from the English file of this name.

mines-preset-beginner = 初级
mines-preset-intermediate = 中级
mines-preset-expert = 高级
mines-grade-easy = 简单
mines-grade-normal = 普通
mines-grade-hard = 困难
mines-win-with-help = { $time }（有辅助）
mines-kind-easy = 无猜，简单
mines-kind-normal = 无猜
mines-kind-hard = 无猜，困难
mines-kind-opening = 经典
mines-kind-safe = 经典，首击安全
mines-kind-known = 已知雷图
mines-kind-daily = 每日
mines-bad-size = 尺寸 { $size } 超出范围：每边须为 2 到 255 格。
mines-bad-no-mines = 至少需要一个雷。
mines-bad-too-many = 雷太多了：{ $size } 最多放 { $most } 个，要留一个安全格。
mines-bad-start = 起始格 { $cell } 是雷。
mines-bad-empty = 雷图是空的。
mines-bad-no-board = 其中没有雷图。
mines-bad-position = 这是一个局面，没有说明雷在哪里，所以不能玩。可以用命令“arcade mines analyse”读取。
mines-bad-letter = { $letter } 既不是 { $mine }（雷）也不是 { $safe }（安全）。
mines-id-only-a-size = 这只是一个尺寸，或者是不完整的游戏 ID。
mines-id-only-a-seed = 这个 ID 是 Simon Tatham 的 Mines 的随机种子，不是雷图。请先在那里打开一格，再从 Game > Specific 复制 ID。
mines-id-cut-off = 游戏 ID 不完整。请完整复制。
mines-id-too-long = 游戏 ID 比它的尺寸所需的更长。
mines-id-not-hex = 游戏 ID 含有 { $letter }，它不是十六进制数字。
mines-id-mine-count = 游戏 ID 写的雷数是 { $said }，但雷图里有 { $found } 个。
mines-link-size = 链接给出的尺寸 { $size } 无效。
mines-link-letter = 链接的雷图含有字符“{ $letter }”，但那里只能是 0 到 9 和 a 到 v。
mines-link-cut-off = 链接不完整。请完整复制。
mines-link-too-long = 链接比它的雷图尺寸所需的更长。
mines-save-other-game = 这是 Simon Tatham 的 { $game } 的存档，不是 Mines 的。
mines-save-cut-off = 存档不完整。
mines-save-no-mines-yet = 这一局是在首击之前保存的，还没有布雷。请在 Simon Tatham 的 Mines 里打开一格，再保存一次。
mines-mbf-read = 已按 MBF 雷图读取。
mines-mbf-cut-off = MBF 雷图不完整。
mines-mbf-too-long = MBF 雷图比它的雷数所需的更长。
mines-mbf-twice = MBF 雷图把 { $cell } 的雷列了两次。
mines-step-spelled = { $count ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $count }
}
mines-step-all-mines = { $digit ->
    [1] 这个 { $this } 周围只有一个未开的格子，所以那一格是雷。
   *[other] 这个 { $this } 周围只有{ $digit_word }个未开的格子，所以都是雷。
}
mines-step-rest-mines = 这个 { $digit } 的雷不可能在别处，所以它剩下的格子是雷。
mines-step-blank = 这个空格周围没有雷，所以它周围都安全。
mines-step-all-safe = 这个 { $this } 周围已有{ $digit_word }个雷，所以其余的格子安全。
mines-step-needs = 需要{ $count_word }个雷
mines-step-needs-more = 还需要{ $count_word }个雷
mines-step-pair-safe = { $digit } { $needs }，而它的格子都挨着 { $other }：这样 { $other } 的雷就齐了，所以 { $other } 其余的格子安全。
mines-step-pair-mines = { $digit } { $needs }，但最多和 { $other } 共用{ $shared }个，所以 { $digit } 其余的格子是雷。
mines-step-pair-both = { $digit } { $needs }，但最多和 { $other } 共用{ $shared }个，所以 { $digit } 其余的格子是雷，而 { $other } 其余的格子安全。
mines-step-twins-safe = 一个 { $digit } { $needs }，而它的格子都挨着另一个 { $other }：这样那个 { $other } 的雷就齐了，所以那个 { $other } 其余的格子安全。
mines-step-twins-mines = 一个 { $digit } { $needs }，但最多和另一个 { $other } 共用{ $shared }个，所以这个 { $digit } 其余的格子是雷。
mines-step-twins-both = 一个 { $digit } { $needs }，但最多和另一个 { $other } 共用{ $shared }个，所以这个 { $digit } 其余的格子是雷，而那个 { $other } 其余的格子安全。
mines-step-many = 要同时满足这{ $numbers_word }个数字，这里就不可能有雷，所以安全。
mines-step-all-found = 所有的雷都找到了，所以其余的格子都安全。
mines-step-used-up = 只剩{ $left_word }个雷，而这{ $numbers_word }个数字全都要用上，所以这里没有雷，是安全的。
mines-step-exact = 恰好还剩{ $left_word }个雷，用这么多雷满足这{ $numbers_word }个数字，这里就不可能有雷，所以安全。
mines-pattern-hole = 挖坑定式
mines-pattern-triangle = 三角定式
mines-pattern-count = 数雷
mines-pattern-reduced = { $name }（化简）
