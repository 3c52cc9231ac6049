### Model-translated from the English file of this name.

deduce-title = 扫雷谜题
deduce-endless = 无尽谜题
deduce-to-find = 还剩 { $count } 个
deduce-stars-in-reach = 还能得 { $count } 颗星
deduce-pencil = 铅笔
deduce-erase = 全部擦掉
deduce-erased = 铅笔标记已擦掉。
deduce-more = 再说一点
deduce-i-see = 明白了
deduce-slip-open = 这一步推不出来。淡色的雷符合所有线索，而其中一个就在这里。
deduce-slip-flag = 这一步推不出来。淡色的雷符合所有线索，而这一格是安全的。
deduce-unjudged = 这一步太难判断，不算失误。换一格试试。
deduce-afresh = 重新开始
deduce-save-file = 存为文件
deduce-flawless = 步步有据
deduce-slips = 失误 { $count } 次
deduce-hints = 提示 { $count } 次
deduce-chapter-solved = { $name }：全部解开
deduce-about-proof = 只有能从线索推出来的一步才算数。
deduce-about-blanks = 圆点是不显示数字的安全格。
deduce-about-hexagons = 每个六边形与六格相邻。
deduce-about-lines = 棋盘外的数字是整行或整列的雷数。
deduce-about-zones = 每种颜色的数字是该色所有格子里的雷数。
deduce-about-pencil = 铅笔标记用来假设，不会判对错。圆圈表示安全，星号表示雷。
deduce-light-by-touch = 点一下线索，可以点亮它管的格子。长按插旗。
deduce-light-by-pointing = 指向线索，可以点亮它管的格子。
deduce-guide-proof = 打开所有安全的格子。只有能从线索推出来的一步才算数，所以不用猜、不会输，也不计时。剩余雷数也是一条线索。
deduce-guide-slips = 其他的走法算失误：淡色的雷会告诉你它可能错在哪里。没有失误和提示得三颗星，一两次得两颗星。
deduce-pointer-pencil = 把开关拨到铅笔，按一下标安全，再按一下标雷
deduce-keys-move = 方向键；Q、E、Z、C 斜着走
deduce-keys-pencil = S 标安全，M 标雷，X 全部擦掉
deduce-keys-game = H 提示，Esc 收起，P 菜单，Tab 移到色区和按钮
deduce-name-number = { " " }{ $figure }{ " " }
deduce-name-total = 剩余雷数 { $figure }{ " " }
deduce-name-row = 这一行的 { $figure }{ " " }
deduce-name-column = 这一列的 { $figure }{ " " }
deduce-name-zone = 色区的 { $figure }{ " " }
deduce-and = { $first }和{ $last }
deduce-look = 看看{ $clues }。
deduce-ask-one = 想一想：{ $clue }还差几个雷，还剩几格？
deduce-ask-pair = 这里{ $first }和{ $second }共有{ $shared }格。这些格子里能有几个雷？
deduce-ask-sides = 拿{ $first }去比{ $second }。两边共有的格子里能有几个雷？
deduce-ask-sums = 把{ $first }还差的雷加起来，再减去{ $second }还差的。相差的雷能在哪里？
deduce-ask-if-mine = 如果框中的格子是雷，会怎样？
deduce-ask-if-safe = 如果框中的格子安全，会怎样？
deduce-full = 这里{ $clue }的雷已经齐了，所以它其余的格子安全。
deduce-short = 这里{ $clue }还差{ $need }个雷，也正好只剩{ $need }格，所以都是雷。
deduce-inside = 这里{ $first }还差的{ $need }个雷一定在共有的格子里。这样{ $second }就够了，所以打勾的格子安全。
deduce-overflow = 因为{ $second }，共有的格子里最多有{ $other_need }个雷。而{ $first }还差{ $need }个，所以它其余的格子都是雷。
deduce-rest = 即便如此，{ $second }还差的雷也必须都在共有的格子里。所以打勾的格子安全。
deduce-sums = 这里{ $first }一共还差{ $need }个雷，{ $second }一共还差{ $other_need }个。一格属于几条线索，就算几次。
deduce-sums-mines = 要凑够差额，在前一边算得更多的格子必须都是雷。
deduce-sums-safe = 打勾的格子在后一边算得更多，而后一边没有多余的雷，所以安全。
deduce-then-full = 那么{ $clue }的雷就齐了，它其余的格子就安全。
deduce-then-short = 那么{ $clue }剩下的格子就都得是雷。
deduce-then-compare = 那么拿{ $first }去比{ $second }。共有的部分抵消，其余的只能像标出的这样。
deduce-too-many = 可这样一来，{ $clue }的雷就太多了。
deduce-too-few = 可这样一来，{ $clue }的雷就凑不够了。
deduce-cannot-both = 可这样一来，要凑够{ $first }，共有格子里的雷就会超过{ $second }允许的数目。
deduce-no-way = 那样的话，不管其余的雷怎么放，总有一条线索对不上。
deduce-zone =
    { $number ->
        [0] 三角色区
        [1] 圆形色区
        [2] 方形色区
        [3] 星形色区
       *[4] 菱形色区
    }
deduce-mines = { $count } 个雷
deduce-finished = 已完成
deduce-rest-among = { $cells } 格里还剩 { $count } 个
deduce-clue-number = 这个数字周围：{ $count }。
deduce-clue-total = 整个棋盘：{ $count }。
deduce-clue-row = 这一行：{ $count }。
deduce-clue-column = 这一列：{ $count }。
deduce-clue-zone = { $zone }：{ $count }。
deduce-hex-board = 六边形棋盘
deduce-hole = 没有格子
deduce-no-number = 已打开，没有数字
deduce-pale-mine = 在另一种布局里是雷
deduce-pencilled-mine = 铅笔标为雷
deduce-pencilled-safe = 铅笔标为安全
deduce-reach = 与上下两行的第 { $left } 列和第 { $right } 列相邻
deduce-reach-first = 与上下两行的第 1 列相邻
deduce-file-grid = 没有 { $name } 这种网格。只能是 square 或 hex。
deduce-file-layout-letter = 布局里不能有 { $letter }。可用的字符是 * . - o 和 _。
deduce-file-zone-letter = 没有 { $letter } 这个色区。色区是 a 到 e，. 表示不属于色区。
deduce-file-size = 它是 { $size }，但每边只能有 1 到 16 格。
deduce-file-cells = 除去空洞它有 { $count } 格，但谜题只能有 1 到 128 格。
deduce-file-hex-columns = 六边形棋盘没有列。
deduce-file-zone-in-hole = { $cell } 是空洞，不能属于色区。
deduce-file-guess = 这道谜题需要猜。第 { $round } 轮时，线索推不出任何一格，比如第 { $row } 行第 { $column } 列。
deduce-file-too-deep = 这道谜题太难了。第 { $round } 轮时，任何四条线索都推不出一格，比如第 { $row } 行第 { $column } 列。
deduce-file-too-large = 这道谜题的线索太多，无法检查。
