### Model-translated from the English file of this name.

drills-title = 特训：{ $pattern }
drills-about = 共 { $count } 题，逐题计时。每题打开一个安全格，或标出一颗雷。
drills-task = 打开一个安全格，或标出一颗雷。
drills-position = 第 { $number } 题，共 { $count } 题。
drills-answered = 已答 { $number } 题，共 { $count } 题
drills-paused = 已暂停。继续时会换一个新局面。
drills-again = 再来一轮
drills-median = 中位数
drills-best = 最好
drills-right = 答对
drills-first = 这是你在这个定式上的第一个成绩。
drills-faster = 比上次快 { $time }。
drills-slower = 比上次慢 { $time }。
drills-same = 和上次一样快。
drills-too-many-misses = 答对过半才会记下成绩。稍微放慢一点。
drills-own = 有 { $count } 题来自你的对局。
drills-chart = 每轮看出定式所用的秒数
drills-chart-figures = 各轮的中位数，从早到晚：{ $times }
drills-latest = 上次特训：{ $time }
