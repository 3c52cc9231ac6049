### Saved data.

store-restored = A save was damaged. It was set aside, and its last good copy is in use.
store-lost = A save was damaged, and so was its copy. Both were set aside.
store-newer = Some saves are from a newer version of Puzzle Arcade. They are left untouched, and what would replace them is not being saved: update the game.
store-unreadable = Saves cannot be read, so progress is not being saved.

## Why storage fails. Each follows a sentence that says what could not be done.

store-full = The storage is full.
store-denied = The browser or the system denies storage to the game.
store-no-folder = There is no home folder. Set ARCADE_DATA_DIR.
store-bad-key = A save's name leads out of the data folder.
store-too-large = A save is too large.
# $detail is in the system's own words.
store-system = The system reports: { $detail }.

## A browser that has not promised to keep the site's storage

store-at-risk = This browser may clear your progress if you stay away. A backup keeps it safe.

## Exporting a backup. $name is a save's or a file's place in the data folder.

store-not-whole = This backup is not whole, so keep your earlier ones.
store-lacks-damaged = It lacks { $name }, which was damaged.
store-lacks-newer = It lacks { $name }, which is from a newer version.
store-lacks-unreadable = It lacks { $name }, which cannot be read.
store-lacks-large = It lacks { $name }, which is over { $mebibytes } MiB.
store-lacks-room = It lacks { $name }, because it holds at most { $count } of that kind, in { $mebibytes } MiB.
store-lacks-more = { $count ->
    [one] It lacks { $count } more item.
   *[other] It lacks { $count } more items.
}
store-not-importable = It could not be imported again.

## Importing a backup

store-bad-id = It holds { $id }, which is not a valid id.
store-bad-game = An unfinished game in it cannot be read.
store-bad-replay = A replay in it cannot be read.
store-added-nothing = The backup adds nothing new.
# $list is made of the five entries after this one.
store-added = Imported { $list }.
store-added-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
store-added-replays = { $count ->
    [one] { $count } replay
   *[other] { $count } replays
}
store-added-games = { $count ->
    [one] { $count } unfinished game
   *[other] { $count } unfinished games
}
store-added-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}
store-added-lessons = lessons
store-added-settings = settings
store-left-out = { $count ->
    [one] Left out { $count } unfinished game: finish the one under way here, then import again.
   *[other] Left out { $count } unfinished games: finish the one under way here, then import again.
}

## Quitting while progress cannot be saved

store-quit-question = Your latest progress is not saved
store-quit-advice = If you quit now, it is lost. Make room, or export a backup from Settings.
store-stay = Stay
store-quit-anyway = Quit anyway

## A long history

store-pending = The saves are still being fetched.
store-importing = Importing a large backup. This can take a minute.
store-exporting = Preparing a large backup. This can take a minute.
store-replay-gone = That replay is no longer kept.
store-low-notice = Storage is running low. In Settings you can export a backup and make room.
store-low = Storage is running low. Export a backup, and then make room.
store-make-room = Make room
store-make-room-question = Remove old replays?
store-make-room-about = Your results, stars and records stay, and so do the replays of your best and latest games. A backup that you export first keeps the others.
store-keep-replays = Keep them
store-remove-replays = Remove replays
store-replays-removed = { $count ->
    [0] There were no old replays to remove.
    [one] Removed { $count } replay.
   *[other] Removed { $count } replays.
}
