### Adding replays to the library.

adding-about = AVF, RMV, EVF, EVFS and RAWVF replays are found in sub-folders too. They stay on this device.
adding-choose-folder = Choose a folder
adding-choose-files = Choose files
adding-looking = Looking for replays: { $count } so far
adding-files = { $count ->
    [one] Reading { $count } file
   *[other] { $done } of { $count } files read
}
adding-keep-in-view = Keep this page in view. It pauses while it is hidden.
adding-cancel = Cancel

## What came of it.

adding-added = { $count ->
    [one] { $count } game was added to your library.
   *[other] { $count } games were added to your library.
}
adding-nothing-new = Your library has all of these already.
adding-none-added = No game was added.
adding-none-found = No replays were found.
adding-formats = The library takes AVF, RMV, EVF, EVFS and RAWVF replays, and the arcade’s own.
adding-cancelled = Cancelled
adding-unsaved = Stopped, because no more can be saved.
adding-go-on = The games that were added are kept. To go on, add the same files again.

## A number of games, and its captions.

adding-count = { $count }
adding-count-added = Added
adding-count-skipped = There already
adding-count-failed = Failed
adding-failures = What failed
adding-cut = Only the first { $count } are listed.
