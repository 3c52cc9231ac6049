//! What a player can ask for in a game of Minesweeper, beside what any game offers.

use crate::mines::progress::Mode;
use crate::mines::{Action, Minesweeper, Preset};
use crate::play::{self, SavedGame, Timing};
use crate::puzzle::Cell;
use crate::store::Saved;
use crate::ui::Gesture;

#[derive(Clone, Debug)]
pub enum MinesCommand {
    Gesture(Gesture),
    Mark(Cell),
    /// Whether a tap flags, and a long press opens.
    TapFlags(bool),
    Zoom(f32),
    /// Asks first if it would take a clean game off the record.
    Ask(Help),
    Give(Help),
    /// Goes on to what the hint has to show next.
    GoOn,
    HideOdds,
    /// Goes on through the proof of a loss.
    Why,
    TakeBack,
    Uncover,
    ChangeBoard,
    /// Goes to that size, in the same kind of board.
    Switch(Preset),
    Lessons,
    Review,
    /// Plays this mode instead, from this cell.
    Instead(Mode, Cell),
    Exchange,
    Paste,
    PickFile,
}

/// Everything that tells a player more than the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Odds,
    Share,
    CopyId,
    SaveMbf,
}

pub type Command = play::Command<MinesCommand>;
pub type MinesState = play::PlayState<Minesweeper, MinesCommand>;

impl Timing for Minesweeper {
    fn is_timed(&self) -> bool {
        self.is_in_progress()
    }

    fn has_begun(saved: &SavedGame<Self>, _: f64) -> bool {
        saved.state().is_in_progress()
    }

    fn pause_note(&self) -> Option<Action> {
        (self.is_in_progress() && !self.conduct().paused).then_some(Action::Pause)
    }
}
