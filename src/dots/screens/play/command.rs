//! What a player can ask for in a game of Dots, beside what any game offers.

use crate::dots::Dots;
use crate::play::{self, SavedGame, Timing};
use crate::ui::Gesture;

#[derive(Clone, Debug)]
pub enum DotsCommand {
    Gesture(Gesture),
    DropPath,
    /// Asks first if it would cost the third star.
    AskForHint,
    GiveHint,
    /// Ends free play with the score as it stands.
    Finish,
    Share,
    EditCopy,
    NextLevel,
    Review,
    /// Asks first, since every later try will count as hinted.
    AskToWatch,
    WatchWin,
    Undo(UndoStep),
    /// In endless riddles.
    Another,
}

/// Back or forth through a riddle's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UndoStep {
    Undo,
    Redo,
    Restart,
}

pub type Command = play::Command<DotsCommand>;
pub type DotsState = play::PlayState<Dots, DotsCommand>;

impl Timing for Dots {
    fn is_timed(&self) -> bool {
        self.level().seconds.is_some()
    }

    /// The clock starts at the first touch.
    fn has_begun(saved: &SavedGame<Self>, now: f64) -> bool {
        saved.time(now) > 0
    }
}
