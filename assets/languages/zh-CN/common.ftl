### Model-translated from the English file of this name.

join-list = { $first }、{ $next }
join-facts = { $first } · { $next }
join-sentences = { $first }{ $next }
percent = { $percent }%
seconds-short = { $time } 秒
board-size = { $width }×{ $height }
no-figure = –
count-stars = { $count } 星
date-day = { $month }{ $day }日 { $weekday }
date-month-of-year = { $year }年{ $month }
date-short = { $year }年{ $month }{ $day }日
date-ago = { $count ->
    [0] 今天
    [1] 昨天
   *[other] { $count } 天前
}
date-month-short = { $number }月
date-weekday = { $number ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
}
date-weekday-short = { $number ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
date-weekday-letter = { $number ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
date-month = { $number }月
back = 返回
board = 棋盘
close = 关闭
continue = 继续
done = 完成
play = 开始
open-file = 打开文件
zoom-in = 放大
zoom-out = 缩小
field-less = { $label }：减少
field-more = { $label }：增加
field-takes-number = { $label }须为整数。
field-takes-letters = { $label }最多 { $longest } 个字。
pager-rows = 第 { $first }–{ $last } 项，共 { $count } 项
pager-page = 页
pager-previous = 上一页
pager-next = 下一页
pager-more = 显示下一页
width = 宽度
height = 高度
pause = 暂停
paused = 已暂停
resume = 继续
menu = 菜单
more = 更多
hint = 提示
new-board = 新的一局
give-up-for-new = 放弃并开新局…
give-up-and-restart = 放弃并重来…
give-up-question = 放弃这一局？
give-up-ends = 本局就此结束，不算获胜，也无法再继续。
give-up-restarts = 这一次就此结束，不算获胜，棋盘从头开始。
give-up = 放弃
keep-playing = 继续玩
went-on-elsewhere = 这一局已在另一个窗口继续，这是现在的局面。
ended-elsewhere = 那一局已在另一个窗口结束，这是新的一局。
gone-elsewhere = 那一局已在另一个窗口结束。
how-to-play = 玩法说明
copy-result = 复制成绩
copy-link = 复制链接
copy-code = 复制分享码
link-copied = 链接已复制到剪贴板。
code-copied = 分享码已复制到剪贴板，粘贴到游戏里即可打开。
guide-mouse = 鼠标
guide-touch = 触屏
guide-keyboard = 键盘
guide-game = 对局
replay = 录像
replay-save = 保存
replay-position = 进度
replay-step-back = 上一步
replay-step-forward = 下一步
replay-play = 播放
replay-action = 第 { $number } 步，共 { $count } 步
replay-speed = 速度
replay-times = { $speed }×
records = 纪录
records-watch = 观看{ $game }
records-games = 局数
records-won = 获胜
