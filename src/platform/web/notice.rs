//! What the page has to tell the player.

use serde::Deserialize;

use crate::text::{Message, ToMessage, msg};

/// As `PageNotice` in `assets/web/files.js`.
#[derive(Deserialize)]
pub enum PageNotice {
    NewVersion,
    /// With the words that the request to copy gave for its success.
    Copied(String),
    TooLarge {
        name: String,
        mebibytes: u32,
    },
    Unreadable {
        name: String,
        cause: String,
    },
}

impl ToMessage for PageNotice {
    fn to_message(&self) -> Message {
        match self {
            Self::NewVersion => msg!("platform-new-version"),
            Self::Copied(words) => Message::verbatim(words),
            Self::TooLarge { name, mebibytes } => {
                msg!("platform-too-large", name = Message::verbatim(name), mebibytes = *mebibytes)
            }
            Self::Unreadable { name, cause } => msg!(
                "platform-not-opened",
                name = Message::verbatim(name),
                cause = Message::verbatim(cause)
            ),
        }
    }
}
