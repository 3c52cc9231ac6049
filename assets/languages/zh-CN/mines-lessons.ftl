### Model-translated from the English file of this name.

lessons-title = 学习
lessons-start = 开始
lessons-state-next = 从这里开始
lessons-state-new = 未学
lessons-state-passed = 已通过
lessons-solved = 一次答对 { $count } 题，共需 { $most } 题
lessons-looking = 正在寻找局面…
lessons-passed = 本课通过
lessons-next = 下一课：{ $title }
lessons-last = 这是最后一课。高级在等着你。
lessons-unreadable = 备份的课程数据里有无法游玩的局面，或者数量超出了上限。
lesson-touching = 读懂数字
lesson-touching-idea = 数字表示它周围的雷数。如果它周围未开的格子正好这么多，那它们都是雷。
lesson-satisfied = 雷已找齐的数字
lesson-satisfied-idea = 一个数字的雷找齐之后，它周围其余的格子就都安全。
lesson-chording = 双击
lesson-chording-idea = 按一下旗已插齐的数字，它周围其余的格子就会一次全部打开。
lesson-1-1 = 1-1 定式
lesson-1-1-idea = 如果一个 1 的格子都挨着另一个 1，它们的雷就是同一个。后者其余的格子安全。
lesson-1-2 = 1-2 定式
lesson-1-2-idea = 2 的两个雷中，最多一个挨着 1。如果 2 周围只有一格不挨着 1，那一格就是雷。
lesson-1-2-1 = 1-2-1 定式
lesson-1-2-1-idea = 沿着一条边，1-2-1 就是两个 1-2。雷正对着两个 1，正对着 2 的格子安全。
lesson-1-2-2-1 = 1-2-2-1 定式
lesson-1-2-2-1-idea = 沿着一条边，1-2-2-1 的雷正对着两个 2。正对着 1 的格子安全。
lesson-reduced = 减法化简
lesson-reduced-idea = 从数字中减去它周围的旗，熟悉的定式就出现了：挨着一面旗的 2 就是 1，3 就是 2。
lesson-hole = 挖坑
lesson-hole-idea = 坑里的数字和坑口的数字共用坑两侧的格子。知道这两格有几个雷，就能判断其余的格子。
lesson-triangle = 三角
lesson-triangle-idea = 相邻的两个数字可能共用三个格子，构成三角。和别的定式一样，比较它们各需要几个雷。
lesson-supposing = 假设它是雷
lesson-supposing-idea = 定式用不上时，假设某一格是雷，顺着数字推下去。如果出现矛盾，那一格就安全。
lesson-counting = 数雷
lesson-counting-idea = 到了残局，留意计数器。如果几个互不重叠的数字用光了剩余的雷，其余的格子就都安全。
lesson-guessing = 怎样猜雷
lesson-guessing-idea = 没有安全格时，比较各格的风险：五格一雷好过两格一雷。别忘了不挨着任何数字的格子。
lesson-efficiency = 高效点击
lesson-efficiency-idea = 插旗要一次点击，双击也要一次。只有双击打开的格子比这更多时，才值得插旗。
drill-open = 打开一个必定安全的格子。
drill-open-near = 在框内打开一个必定安全的格子。
drill-flag = 标出一个必定是雷的格子。
drill-guess = 没有安全格。打开风险最小的格子。
drill-clear = { $count ->
    [1] 只点一下，打开带圆点的格子。
   *[other] 用 { $count } 次点击打开带圆点的格子。已点 { $made } 次。
}
drill-plan = { $count ->
    [1] 点一下圈出的数字（即“双击”），就能打开全部 { $cells } 格。
   *[other] 这 { $count } 次点击能打开全部 { $cells } 格。数字上的圈表示双击。
}
drill-cleared = { $count } 次点击打开了 { $cells } 格。
drill-mines-left = { $count } 个雷
drill-show-me = 看答案
drill-right = 对了。
drill-right-at-last = 对了，但只有一次答对才算数。
drill-elsewhere = 那里是安全的，但在框外。
drill-other-idea = 那一格是安全的，但只用本课的方法推不出来。
drill-other-mine = 那一格是雷，但不是用本课的方法推出来的。
drill-too-easy = 那一格是安全的，但你在这里漏掉的是更难的一步。
drill-not-a-flag = 那一格是安全的，但这道题要求标雷。
drill-not-dotted = 那一格是安全的，但它没有圆点。
drill-least-risk = 没有比框中的格子更安全的了。每格的数字是有雷的百分比。
drill-is-safe = 那一格是安全的，不该插旗。
drill-is-mine = 那一格是雷。
drill-unproven = 这一步判不出来：两种可能都有。
drill-riskier = 那一格的风险是 { $risk }%，而另有一格只有 { $least }%。
drill-too-many-clicks = 这样点击次数太多了。再试一次。
practice = 错题练习
practice-start = 练习
practice-about = 你踩雷或停顿过的局面会出现在这里。
practice-due = 有 { $count } 题该练了
practice-later = 有 { $count } 题稍后会再出现。
practice-done = 暂时就这些了。
practice-quick = 对了，而且很快。
practice-retired = 这一题你已经掌握了。
practice-soon = 它很快会再出现，下次再快一点。
practice-in-days = { $count ->
    [1] 它明天会再出现。
   *[other] 它 { $count } 天后会再出现。
}
