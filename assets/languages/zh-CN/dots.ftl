### Model-translated from the English file of this name.

dots-title = 点点连线
dots-level = 第 { $number } 关
dots-moves-made = 已走 { $count } 步
dots-my-levels = 我的关卡
dots-level-kept = 这一关已存入“我的关卡”。
dots-moves = { $count } 步
dots-seconds = { $count } 秒
dots-points = { $count } 分
dots-moves-to-spare = 剩余 { $count } 步
dots-seconds-to-spare = 剩余 { $count } 秒
dots-amount-ice = { $count } 层冰
dots-amount-dots = { $count } 个{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点
dots-amount-anchors = { $count } 个锚
dots-amount-fires = { $count } 团火
dots-amount-flowers = { $count } 朵花
dots-amount-boulders = { $count } 块巨石
dots-amount-prisms = { $count } 个棱镜
dots-amount-fireflies = { $count } 只萤火虫
dots-moves-caption = 剩余步数
dots-made-caption = 已走步数
dots-seconds-caption = 秒
dots-time-caption = 剩余
dots-gain = +{ $points }
dots-fewer = −{ $count }
dots-left = 还剩 { $count }
dots-win-within-moves = { $count ->
    [1] { $stars }：这一步就过关
   *[other] { $stars }：{ $count } 步内过关
}
dots-win-within-seconds = { $stars }：{ $count } 秒内过关
dots-within-moves = { $count } 步内
dots-within-seconds = { $count } 秒内
dots-hinted = 已用提示
dots-no-win = 已无法过关
dots-needs-reshuffle = 除非重排，无法过关
dots-watched-counts = 你看过这个棋盘的通关走法，所以这次算作使用了提示。
dots-start-again = 重新开始…
dots-first-keys = 在一个点上按回车，用方向键再连两个，然后再按回车。
dots-too-short = 至少连 3 个
dots-shuffled = 无路可连：免费重排
dots-take-hint = 使用提示？
dots-hint-costs = 用了提示，过关最多得两星。
dots-no-hint = 不用了
dots-show-me = 给我看看
dots-finish = 结束
dots-same-board = 同一棋盘
dots-edit-copy = 编辑副本
dots-badge-loops = 可成环
dots-badge-no-loops = 不成环
dots-badge-diagonals = 可斜连
dots-badge-prism = 连 { $length } 得棱镜
dots-loops-on = 本关可以成环
dots-loops-off = 本关不能成环
dots-diagonals-on = 本关可以斜连
dots-diagonals-off = 本关不能斜连
dots-idea-chains = 连起三个或更多，然后松手
dots-idea-loops = 成环可消除这种颜色的所有点
dots-idea-diagonals = 连线可以斜着走
dots-idea-ice = 消除冰上的点来敲碎冰
dots-idea-anchors = 消除锚下方的点让它下沉
dots-idea-fire = 在火旁边消除来灭火
dots-idea-flowers = 连线碰到花，整条线都会开花
dots-idea-boulders = 挨着巨石连 { $length } 个就能击碎它
dots-idea-prisms = 经过棱镜可以换色
dots-idea-new-prisms = 连 { $length } 个或更多会留下棱镜
dots-idea-frog = 从青蛙开始连线，带着它走
dots-never-refill = 带圈的点不会再补充。
dots-too-few = 剩下的{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点不够完成目标了。
dots-stranded = 除非重排，最后的{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点已经无法消除。
dots-ice-too-thick = 剩下的步数不够敲碎这些冰了。
dots-complete = 过关
dots-new-best = 新的最高分
dots-game-over = 游戏结束
dots-best-chain = 最长连 { $length } 个
dots-your-best = 你的最高分是 { $best }
dots-still-needed = 还差：{ $missing }
dots-more-for-second = 再省 { $more }就有两星
dots-more-for-third = 再省 { $more }就有三星
dots-hint-cost-a-star = 不用提示过关才有第三颗星
dots-a-new-best = 新纪录
dots-past-hills = 翻过丘陵
dots-past-mesas = 穿过沙漠
dots-past-peaks = 坚冰已破
dots-past-sea = 浮出深海
dots-past-volcano = 烈火已熄
dots-past-summit = 登上世界之巅
dots-past-garden = 满园花开
dots-past-quarry = 顽石已开
dots-past-cave = 重见天日
dots-past-pond = 跃过池塘
dots-journey-end = 旅程的终点
dots-journey-complete = 旅程圆满完成
dots-world-complete = { $world }全部通关
dots-every-level-won = 所有关卡均已通过
dots-levels-to-win = 还有 { $count } 关未过
dots-free-play = 自由模式
dots-free-loops = 7×7，可成环
dots-free-chains = 9×9，不成环
dots-free-about = 没有目标，尽量多得分。长链的得分远高于短链。
dots-best = 最高 { $score }
dots-no-score = 暂无得分
dots-records = 点点连线纪录
dots-no-wins = 过一关，这里就会显示你的最好成绩。
dots-guide-chains = 连起三个或更多同色的点即可消除。连得越长，得分越高。在限制内完成所有目标，剩得越多，星星越多。
dots-guide-loops = 在允许成环的关卡里，连成一圈会消除这种颜色的所有点，以及圈内所有的点。
dots-guide-diagonals = 在允许斜连的关卡里，点与点之间有淡淡的叉。可以斜连或不能成环时，会有徽标告诉你。
dots-guide-scarce = 带圈的点，这种颜色不会再补充。
dots-guide-ice = 每消除一次冰上的点，冰就碎一层。
dots-guide-anchor = 消除锚下方的点，让它沉到底。
dots-guide-fire = 在火旁边消除就能灭火。一步没有灭掉任何火，火就会蔓延。
dots-guide-flowers = 连线只要经过一个开花的格子，沿途的格子都会开花。
dots-guide-boulder = 连线挨着巨石，且长度不小于石上的数字，就能击碎它。
dots-guide-prism = 棱镜能连任何颜色，连线经过它之后可以换色。在一些关卡里，长链会在终点留下新的棱镜。
dots-guide-frog = 从青蛙开始连线，它会一路跳到终点，捉住沿途的萤火虫。青蛙和萤火虫都不会随点落下。
dots-to-join = 连线
dots-to-go-diagonally = 斜连
dots-to-undo = 退一格
dots-to-clear = 消除
dots-pointer-join = 拖过这些点
dots-pointer-undo = 往回拖
dots-mouse-clear = 松开鼠标
dots-touch-clear = 抬起手指
dots-keys-join = 在点上按回车，再按方向键
dots-keys-diagonal = Q、E、Z 和 C（关卡允许时）
dots-keys-undo = 往回走；Esc 取消连线
dots-keys-clear = 再按回车
dots-keys-game = H 提示，P 暂停，F2 开新局，Tab 切换到按钮
