### What the window and the page tell the player.

platform-clipboard-empty = The clipboard holds no text.
platform-new-version = A new version is ready. It starts the next time that you open the arcade.

## $cause is in the words of the system or the browser.

platform-saved = Saved as { $path }
platform-not-saved = { $path } cannot be saved: { $cause }
platform-not-opened = { $name } cannot be opened: { $cause }
platform-not-a-file = { $name } cannot be opened: it is not an ordinary file
platform-too-large = { $name } cannot be opened: too large: a record or a backup is at most { $mebibytes } MiB
