### Model-translated from the English file of this name.

coach-wins = 直接过关。
coach-fresh-dots = 给新的点腾出位置。
coach-better-board = 留下的局面更好。
coach-scores = 得 { $count } 分。
coach-cracks = 敲碎 { $count } 层冰。
coach-douses = 扑灭 { $count } 团火。
coach-lands = 让 { $count } 个锚沉底。
coach-lowers = 让 { $count } 个锚下落。
coach-plants = 种下 { $count } 朵花。
coach-breaks = 击碎 { $count } 块巨石。
coach-uses-prisms = 用掉 { $count } 个棱镜。
coach-catches = 捉到 { $count } 只萤火虫。
coach-frog-nearer = 让青蛙离萤火虫更近。
coach-frog-stays = 没有从青蛙开始连，所以青蛙没动。
coach-leaves-prism = 留下一个新棱镜。
coach-sets-up-catch = 为青蛙铺好通往萤火虫的路。
coach-sets-up-break = 为击碎巨石做好准备。
coach-clears = 消除 { $count } 个{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点。
coach-sets-up-loop = 为{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点成环做好准备。
coach-sets-up-chain = 为 { $length } 个{ $color ->
    [red] 红
    [yellow] 黄
    [green] 绿
    [blue] 蓝
   *[purple] 紫
}点的长链做好准备。
review-title = 复盘
review-working = 正在回顾你的每一步…
review-nothing = 没有明显的失误
review-nothing-more = 就当时看得到的而言，你的选择都不错。落下什么点也有影响。
review-moves = 损失最大的几步
review-move = 第 { $number } 步
review-sides = 显示谁的走法
review-yours = 你的走法
review-better = 更好的走法
review-fair = 只按你当时看得到的来评判。
review-play = 从这里接着玩
review-play-costs = 从这里接着玩算作使用提示。
watch-title = 观看通关
watch-not-now = 先不看
watch-working = 正在寻找通关走法…
watch-knows = 演示能预知将要落下的点，玩家做不到这一点。看过之后，每次玩这个棋盘都算作用了提示。
watch-none = 没有找到通关走法
watch-none-more = 也许仍然有解，但这个棋盘很难。换一个可能会容易些。
