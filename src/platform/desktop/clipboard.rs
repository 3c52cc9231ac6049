//! The system's clipboard.

use arboard::Error;

use crate::app::Event;
use crate::text::{Message, msg};

/// Opened at first use and kept open, since on X11 copied text is lost when it closes.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Gives `done` as a notice, or why it failed.
    pub fn copy(&mut self, text: &str, done: Message) -> Event {
        match self.open().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => Event::Notice(done),
            Err(error) => failure(error),
        }
    }

    pub fn paste(&mut self) -> Event {
        match self.open().and_then(arboard::Clipboard::get_text) {
            Ok(text) if !text.is_empty() => Event::Paste(text),
            Ok(_) | Err(Error::ContentNotAvailable) => {
                Event::Notice(msg!("platform-clipboard-empty"))
            }
            Err(error) => failure(error),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

fn failure(error: Error) -> Event {
    Event::Notice(msg!("platform-clipboard-failed", cause = Message::verbatim(error)))
}
