### Model-translated from the English file of this name.

arcade-name = Puzzle Arcade
arcade-motto = 靠实力，不靠运气。
quit = 退出
play-game = 开始{ $game }
continue-game = 继续{ $game }
home-today = 今天
home-today-of = 今日{ $game }
home-solved = 已完成
home-map = 地图
home-boards = 棋盘
home-dots-riddles = 点点连线残局
home-make = 创作
home-learn = 学习
home-to-solve = { $count } 题待解
home-done-of = { $done } / { $count }
home-set-a-score = 挑战高分
home-levels-made = { $count ->
    [0] 自己做关卡
   *[other] { $count } 个关卡
}
home-lessons = { $count } 节课
home-to-practise = { $count } 题待练
home-best-time = 最快 { $time }
home-get-faster = 越玩越快
calendar = 日历
calendar-earlier = 上个月
calendar-later = 下个月
daily-puzzles = 每日谜题
daily-riddle = 每日一题
daily-again = 再玩一次
daily-again-game = 再玩一次{ $game }
daily-solved-games = 已完成：{ $games }
daily-streak = 连续 { $days } 天
daily-unsolved = 尚未完成
daily-solved = 已完成：{ $win }
daily-solved-on-try = 已完成：{ $win }，第 { $count } 次尝试
daily-report = Puzzle Arcade，{ $date }
daily-result-copied = 成绩已复制到剪贴板，不会泄露答案。
scene-hills = 丘陵
scene-mesas = 台地
scene-peaks = 雪山
scene-sea = 海洋
scene-volcano = 火山
scene-summit = 顶峰
scene-garden = 花园
scene-quarry = 采石场
scene-cave = 洞穴
scene-pond = 池塘
scene-title = 场景
scene-about = 它是主页和扫雷的背景。通过一个世界的所有关卡，就能获得它的场景。
scene-locked = 通关“{ $world }”
scene-earned = 你获得了这个场景，可用作主页和扫雷的背景。
scene-is-chosen = 这个场景是主页和扫雷的背景。
scene-use = 使用
scene-in-use = 使用中
settings = 设置
settings-language = 语言
language-name = 简体中文
language-unknown = 没有 { $tag } 这种语言。可用的语言有 { $known }。
settings-look = 外观
settings-auto = 自动
settings-theme = 主题
settings-light = 浅色
settings-dark = 深色
settings-motion = 动画
settings-full = 完整
settings-reduced = 减弱
settings-symbols = 色盲辅助符号
settings-hints = 提示按钮
settings-full-screen = 全屏
settings-sound = 声音
settings-volume = 音量
settings-volume-at = { $percent ->
    [0] 音量：关
   *[other] 音量：{ $percent }%
}
settings-music = 音乐
settings-music-at = { $percent ->
    [0] 音乐：关
   *[other] 音乐：{ $percent }%
}
settings-vibration = 振动
settings-question-marks = 问号标记
settings-chord = 单击数字打开周围
settings-fade = 淡化已完成的数字
settings-speed-layout = 竞速界面
settings-cell-size = 格子大小
settings-fit = 适应
settings-long-press = 长按
settings-data = 你的数据
settings-backups = 备份可以把纪录、录像和对局带到别的浏览器或电脑。导入的内容会与现有的合并。
settings-export = 导出
settings-import = 导入
unsaved = 进度没有保存。
unsaved-advice = 仍可在设置中导出。
unsaved-banner = 进度没有保存
open-link-refused = 无法打开这个链接。
open-paste-refused = 无法打开粘贴的内容。
open-file-refused = 无法打开 { $name }。
open-nothing = 其中没有分享码、雷图或关卡。
open-other-game = 这是 { $game } 的录像，这里没有这个游戏。
import-not-a-backup = 这不是备份文件。
import-unsaved = 无法保存，所以没有导入任何内容。
unfinished = 进行中的对局
unfinished-short = 进行中
unfinished-about = 对局会一直保留，直到你完成或放弃。
unfinished-give-up = 放弃{ $game }
unfinished-keep = 保留
unfinished-given-up = 已放弃该对局。
