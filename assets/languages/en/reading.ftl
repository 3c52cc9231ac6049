### Why a file, a paste or a link cannot be read. "It" is that input, which the sentence before names.

reading-too-large = It is too large: the most is { $mebibytes } MiB.
reading-not-text = Line { $line } is not text. Save the file as UTF-8.
reading-broken-text = Its text is cut off or damaged.
reading-picture = It is a picture, not a file of a puzzle.
# $kind is a file's usual ending, such as PDF or ZIP.
reading-other-kind = It is a file of the type { $kind }, not a file of a puzzle.
reading-binary = It is not a text file.
reading-format-zero = It is in format 0, which does not exist.
reading-format-newer = It is from a newer version of Puzzle Arcade. Update the game.

## Boards

reading-not-a-cell = { $text } is not a cell, such as 3,4.
reading-not-a-size = { $text } is not a size, such as 30x16.
reading-off-board = The cell { $cell } is off the board, which runs from 0,0 to { $last }.
reading-no-rows = The first row is missing or empty.
reading-huge-grid = A board of { $width } by { $height } cells is far too large.
reading-bad-letter = There is a mistake in row { $row }, column { $column }.
reading-ragged = { $length ->
    [one] The rows are ragged: row { $row } has { $length } cell, but row 1 has { $width }.
   *[other] The rows are ragged: row { $row } has { $length } cells, but row 1 has { $width }.
}

## JSON. $detail is the parser's own remark, in English.

reading-long-string = A text on line { $line } is too large.
reading-too-deep = The brackets on line { $line } are nested too deeply.
reading-cut-off = It is empty or cut off.
reading-not-json = It is not valid JSON at line { $line }, column { $column } ({ $detail }).
reading-bad-content = There is a mistake at line { $line }, column { $column } ({ $detail }).

## Share codes

reading-code-cut-off = The share code is cut off. Copy all of it.
reading-code-altered = The share code has been altered or cut. Copy it again.
reading-code-too-large = The share code is too large.

## Replays

reading-not-a-replay = It is not the replay of a game.
reading-other-game = It is the replay of another game, { $game }.
reading-illegal-move = Move { $number } of the replay breaks the rules.

## Keys and values of a file that is written by hand. Keys, true and false are never translated.

reading-unknown-key = The key { $key } is unknown.
reading-repeated-key = The key "{ $key }" is repeated.
reading-missing-key = The key "{ $key }" is missing.
reading-other-size = It is { $given }, but the board is { $board }.
reading-unknown-scene = The scene { $name } is unknown.
reading-in-key = There is a mistake in "{ $key }".
reading-not-quoted = It should be text in quotes, not { $found }.
reading-not-switch = It should be true or false, not { $found }.
reading-not-object = It should be an object in curly brackets, not { $found }.
reading-not-list = It should be a list in square brackets, not { $found }.
reading-not-number = It should be a whole number from { $least } to { $most }, not { $found }.
reading-not-a-pair = It should be a cell's column and row, such as [0, 2], not { $found }.
reading-nearest = Did you mean "{ $name }"?
reading-choices = The choices are { $names }.

## Packs

reading-pack-empty = The pack holds no levels.
reading-pack-repeated-id = An earlier file has the id "{ $id }" too. Rename one of them.
reading-pack-bad-file = { $name } cannot be read.
