### My levels, and the level editor.

library-about = Paint a level, let the bots tune it, and send it to a friend. What you make, and what you are sent, is kept here.
library-new = New level
library-add = Add…
library-add-title = Add a level
library-copy-campaign = Copy a campaign level
library-copy-riddle = Copy a riddle
library-paste = Paste a link or code
library-copy-title = Copy a level
library-copy = Copy
library-copy-level = Copy { $number }
library-span = { $first }–{ $last }
library-draft = A draft
library-restored = { $name } (from a backup)
library-namesake = { $name } ({ $number })
library-unreadable = Cannot be read
library-play = Play { $name }
library-edit = Edit
library-edit-named = Edit { $name }
library-more = More for { $name }
library-ask-to-delete = Delete…
library-delete-named = Delete { $name }?
library-no-undo = This cannot be undone.
library-ends-game = Its game in progress will be given up.
library-keep = Keep it
library-delete = Delete

editor-undo = Undo
editor-redo = Redo
editor-changed-elsewhere = This level was changed elsewhere, and this is how it stands now. Undo brings yours back.
editor-test = Test
editor-tab = Tab
editor-paint = Paint
editor-rules = Rules
editor-goals = Goals
editor-finish = Finish
editor-flower = Flower
editor-firefly = Firefly
editor-frog = Frog
editor-boulder-length = Path to break it
editor-ice-layers = Layers of ice
editor-ice = { $layers ->
    [1] Thin ice
    [2] Thick ice
   *[3] Thickest ice
}
editor-loops = Loops
editor-diagonals = Diagonals
editor-prisms = Long chains leave prisms
editor-prism-length = Chain length
editor-colors = Colours that fall
editor-falls = Falls: { $color }
editor-too-few-colors = A level needs 2 to 5 colours.
editor-all-fire = Put out all fire
editor-all-flowers = Every cell in flower
editor-all-boulders = Break every boulder
editor-all-fireflies = Catch every firefly
editor-more-goals = Paint other pieces, and their goals appear here.
editor-add-goal = Add goal: { $amount }
editor-goal-gone = That was the last of its kind, so its goal went too.
editor-moves-to-spare = Moves to spare
editor-seconds-to-spare = Seconds to spare
editor-name = Name
editor-untitled = Untitled
editor-tip = Tip
editor-tip-blank = Shown for the first moves
editor-scene = Scene
editor-scene-advice = It changes only the look. Choose it again to take it away.
editor-share = Share
editor-save-as-file = Save as a file
editor-advice-any = Any dot: the deal picks its colour.
editor-advice-hole = Holes shape the board. Paint one again to take it away.
editor-advice-dot = A dot that every deal starts with.
editor-advice-anchor = Anchors are sunk to the bottom.
editor-advice-fire = Fire spreads until a clear beside it puts it out.
editor-advice-prism = A path may change colour at a prism.
editor-advice-boulder = A path this long breaks it. The + makes it harder.
editor-advice-ice = Ice cracks a layer at a time. The + adds a layer.
editor-advice-flower = A path through a flower plants all of its cells.
editor-advice-firefly = The frog catches the fireflies on its path.
editor-advice-frog = The frog rides a path that begins on its cell.
editor-advice-rules = A limit of 0 is no limit.
editor-advice-goals = A goal of 0 is no goal.
editor-advice-finish = Every change is saved in My levels.

tuning-balance = Balance
tuning-about = The bots can set the limit and the stars, and pick deals that are proven winnable.
tuning-has-deals = { $count ->
    [one] It has { $count } chosen deal. A change to how it plays drops it.
   *[other] It has { $count } chosen deals. A change to how it plays drops them.
}
tuning-rate = Rate it as it is
tuning-playing = The bots are playing
tuning-cancel = Cancel
tuning-unbalanced = No balance found
tuning-proposed = Proposed
tuning-limit-and-stars = { $limit }, with { $second } to spare for two stars and { $third } for three.
tuning-limit-alone = { $limit }, with three stars for any win.
tuning-deals = { $count ->
    [one] { $count } deal, with a proven three-star win.
   *[other] { $count } deals, each with a proven three-star win.
}
tuning-too-short = So short a level is mostly luck: try larger goals.
tuning-accept = Use it
tuning-discard = Discard
tuning-bots = The casual bot sets the grade. If the blind one wins as often, the goals ask for little thought.
tuning-wins = Wins
tuning-three-stars = { $percent } with three stars
tuning-random = Takes any path
tuning-blind = Ignores the goals
tuning-casual = Takes one of three good moves
tuning-greedy = Takes the best move for now
tuning-planner = Looks a move ahead
tuning-shuffles = It runs out of paths too often.
