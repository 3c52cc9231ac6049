### The home, the calendar, the settings, and opening things.

arcade-name = Puzzle Arcade
arcade-motto = Skill, not luck.
quit = Quit
play-game = Play { $game }
continue-game = Continue { $game }
home-today = Today
home-today-of = Today's { $game }
home-solved = solved
# On a game's picture: where it leads.
home-map = Map
home-boards = Boards
# The tiles of a game's card, and what waits behind them. On a phone each has room for 13 letters.
home-dots-riddles = Dots riddles
home-make = Make
home-learn = Learn
home-to-solve = { $count } to solve
home-done-of = { $done } of { $count }
home-set-a-score = Chase a score
home-levels-made = { $count ->
    [0] Paint a level
    [one] { $count } level
   *[other] { $count } levels
}
home-lessons = { $count } lessons
home-to-practise = { $count } to practise
home-best-time = Best { $time }
home-get-faster = Get faster

calendar = Calendar
calendar-earlier = Earlier month
calendar-later = Later month
daily-puzzles = Daily puzzles
daily-riddle = Riddle of the day
daily-again = Again
daily-again-game = Play { $game } again
# The games whose puzzles of a day are solved.
daily-solved-games = Solved: { $games }
daily-streak = { $days }-day streak
daily-unsolved = Not solved yet
daily-solved = Solved: { $win }
daily-solved-on-try = Solved: { $win }, try { $count }
daily-report = Puzzle Arcade, { $date }
daily-result-copied = Your result is on the clipboard. It gives nothing away.

scene-hills = Hills
scene-mesas = Mesas
scene-peaks = Peaks
scene-sea = Sea
scene-volcano = Volcano
scene-summit = Summit
scene-garden = Garden
scene-quarry = Quarry
scene-cave = Cave
scene-pond = Pond
scene-title = Scene
scene-about = It stands behind the home and Minesweeper. Win every level of a world to earn its scene.
scene-locked = Win “{ $world }”
scene-earned = You have earned this scene for the home and Minesweeper.
scene-is-chosen = This scene stands behind the home and Minesweeper.
scene-use = Use it
scene-in-use = In use

settings = Settings
settings-language = Language
# The name of this language, in itself.
language-name = English
language-unknown = The arcade does not speak { $tag }. Its languages are { $known }.
settings-look = Look
settings-auto = Auto
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-motion = Motion
settings-full = Full
settings-reduced = Reduced
settings-symbols = Colour-blind symbols
settings-hints = Hint buttons
settings-full-screen = Full screen
settings-sound = Sound
settings-volume = Volume
settings-volume-at = { $percent ->
    [0] Volume: off
   *[other] Volume: { $percent }%
}
settings-music = Music
settings-music-at = { $percent ->
    [0] Music: off
   *[other] Music: { $percent }%
}
settings-vibration = Vibration
settings-question-marks = Question marks
settings-chord = Click a number to chord
settings-fade = Fade finished numbers
settings-speed-layout = Speed layout
settings-cell-size = Cell size
settings-fit = Fit
settings-long-press = Long press
settings-data = Your data
settings-backups = A backup carries your records, replays and games to another browser or computer. Importing one adds to what is here.
settings-export = Export
settings-import = Import

unsaved = Progress is not being saved.
unsaved-advice = Settings can still export it.
unsaved-banner = Progress is not being saved

open-link-refused = The link cannot be opened.
open-paste-refused = The pasted text cannot be opened.
open-file-refused = { $name } cannot be opened.
open-nothing = There is no share code, board or level in it.
open-other-game = It is a replay of { $game }, a game that this arcade lacks.
import-not-a-backup = It is not a backup.
import-unsaved = Nothing was imported, because it could not be saved.

unfinished = Games in progress
unfinished-short = In progress
unfinished-about = A game waits here until you finish it or give it up.
unfinished-give-up = Give up { $game }
unfinished-keep = Keep it
unfinished-given-up = The game has been given up.
