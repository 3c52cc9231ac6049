//! What can be done in a review.

use crate::mines::school::Topic;

#[derive(Clone, Debug)]
pub enum Command {
    /// A moment of the list.
    Pick(usize),
    /// A moment of the timeline.
    Jump(usize),
    Earlier,
    Later,
    /// To this share of the game's time.
    Seek(f32),
    /// Goes on through the proof that was waiting.
    NextStep,
    /// Opens or closes the list, where it has no room beside the board.
    List(bool),
    PlayFromHere,
    Learn(Topic),
    /// The board is only looked at.
    Touch,
}
