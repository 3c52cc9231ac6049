//! What a player can ask for on any game's screen.

use crate::puzzle::Date;

/// `G` is the game's own command.
#[derive(Clone, Debug)]
pub enum Command<G> {
    Pause,
    /// Closes any dialog.
    Resume,
    /// At once, for F2 and the face.
    Deal(Deal),
    /// Asks first if that would end a game under way.
    AskToDeal(Deal),
    Replay,
    Guide,
    Settings,
    CopyResult(Date),
    Leave,
    Game(G),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    New,
    Same,
}

impl<G> From<G> for Command<G> {
    fn from(own: G) -> Self {
        Self::Game(own)
    }
}
