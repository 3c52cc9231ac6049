//! What comes of an input.

use crate::text::Message;
use crate::ui::Request;
use crate::ui::scene::AnyCommand;

pub enum Reaction {
    /// It was used up, and the screen need not hear of it.
    Used,
    Command(AnyCommand),
    Back,
    Ask(Request),
    /// What was typed could not be taken as it was.
    Corrected(Option<AnyCommand>, Message),
}
