### Model-translated from the English file of this name.

platform-clipboard-empty = 剪贴板里没有文本。
platform-nothing-chosen = 没有选择文件。你也可以把文件拖到窗口上，或用 Ctrl+V 粘贴它的内容。
platform-no-replays-chosen = 没有选择任何内容。你也可以把录像拖到窗口上。
platform-copy-by-hand = 请复制：
platform-paste-by-hand = 请粘贴到这里：
platform-new-version = 新版本已就绪，下次打开时启用。
platform-clipboard-failed = 无法使用剪贴板：{ $cause }
platform-saved = 已保存为 { $path }
platform-not-saved = 无法保存 { $path }：{ $cause }
platform-not-opened = 无法打开 { $name }：{ $cause }
platform-not-a-file = 它不是普通文件。
platform-browser-says = 浏览器提示：{ $cause }
platform-system-says = 系统提示：{ $cause }
platform-too-large = 无法打开 { $name }，它太大了：上限是 { $mebibytes } MiB。
