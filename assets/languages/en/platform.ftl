### What the window and the page tell the player.

platform-clipboard-empty = The clipboard holds no text.
platform-nothing-chosen = No file was chosen. You can also drop one on the window, or paste its text with Ctrl+V.
platform-no-replays-chosen = Nothing was chosen. You can also drop replays on the window.
platform-copy-by-hand = Copy this:
platform-paste-by-hand = Paste it here:
platform-new-version = A new version is ready. It starts the next time that you open the arcade.

## $cause is in the words of the system or the browser.

platform-clipboard-failed = The clipboard cannot be used: { $cause }
platform-saved = Saved as { $path }
platform-not-saved = { $path } cannot be saved: { $cause }
platform-not-opened = { $name } cannot be opened: { $cause }
platform-not-a-file = It is not an ordinary file.
platform-browser-says = The browser says: { $cause }
platform-system-says = The system says: { $cause }
platform-too-large = { $name } cannot be opened. It is too large: the most is { $mebibytes } MiB.
