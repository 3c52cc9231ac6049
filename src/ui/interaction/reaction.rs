//! What comes of an input.

use crate::text::Message;
use crate::ui::scene::AnyCommand;

pub enum Reaction {
    /// It was used up, and the screen need not hear of it.
    Used,
    Command(AnyCommand),
    Back,
    /// What was typed could not be taken as it was.
    Corrected(Option<AnyCommand>, Message),
}
