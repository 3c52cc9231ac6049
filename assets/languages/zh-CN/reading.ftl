### Model-translated from the English file of this name.

reading-too-large = 它太大了：上限是 { $mebibytes } MiB。
reading-not-text = 第 { $line } 行不是文本。请把文件存为 UTF-8。
reading-broken-text = 它的文本不完整或已损坏。
reading-picture = 这是图片，不是谜题文件。
reading-other-kind = 这是 { $kind } 类型的文件，不是谜题文件。
reading-binary = 这不是文本文件。
reading-format-zero = 它的格式版本是 0，没有这个版本。
reading-format-newer = 它来自更新版本的 Puzzle Arcade。请更新游戏。
reading-not-a-cell = { $text } 不是格子坐标（如 3,4）。
reading-not-a-size = { $text } 不是尺寸（如 30x16）。
reading-off-board = 格子 { $cell } 在棋盘之外，棋盘的范围是 0,0 到 { $last }。
reading-no-rows = 第一行缺失或为空。
reading-huge-grid = { $width }×{ $height } 的棋盘太大了。
reading-bad-letter = 第 { $row } 行第 { $column } 列有错误。
reading-ragged = 各行长短不一：第 { $row } 行有 { $length } 格，而第 1 行有 { $width } 格。
reading-long-string = 第 { $line } 行的一段文本太长了。
reading-too-deep = 第 { $line } 行的括号嵌套太深。
reading-cut-off = 它是空的，或者不完整。
reading-not-json = 第 { $line } 行第 { $column } 列不是有效的 JSON（{ $detail }）。
reading-bad-content = 第 { $line } 行第 { $column } 列有错误（{ $detail }）。
reading-code-cut-off = 分享码不完整。请完整复制。
reading-code-altered = 分享码被改动或截断了。请重新复制。
reading-code-too-large = 分享码太长了。
reading-not-a-replay = 这不是对局录像。
reading-other-game = 这是另一个游戏（{ $game }）的录像。
reading-illegal-move = 录像的第 { $number } 步违反规则。
