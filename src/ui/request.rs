//! What only the platform can do.

use super::Sound;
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
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Lets the player choose a file to open.
    PickFile,
}
