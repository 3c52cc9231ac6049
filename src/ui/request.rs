//! What only the platform can do.

use super::{Id, Sound};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Quit,
    Play(Sound),
    FullScreen(bool),
    Copy {
        text: String,
        /// What to tell the player once it is on the clipboard.
        done: Message,
    },
    Paste,
    /// Asks for a field's text in the system's own way, where there may be no keyboard.
    Prompt {
        field: Id,
        label: String,
        text: String,
    },
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Lets the player choose a file to open.
    PickFile,
}
