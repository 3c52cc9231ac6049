//! Files into and out of the window, and what the player is told of them.

use std::path::{Path, PathBuf};

use super::files;
use crate::app::Event;
use crate::puzzle::text::Limit;
use crate::text::{Message, msg};

/// Where the window puts the files that it saves, and starts looking for one to open.
pub fn downloads() -> PathBuf {
    let home = etcetera::home_dir().unwrap_or_else(|_| ".".into());
    Some(home.join("Downloads")).filter(|folder| folder.is_dir()).unwrap_or(home)
}

/// Saves under a name that is still free, and says how it went.
pub fn save_download(name: &str, bytes: &[u8]) -> Message {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut path = downloads().join(name);
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path.set_file_name(format!("{stem}-{number}.{ending}"));
    }
    let outcome = files::write(&path, bytes);
    let path = Message::verbatim(path.display());
    match outcome {
        Ok(()) => msg!("platform-saved", path),
        Err(error) => {
            msg!("platform-not-saved", path, cause = Message::verbatim(files::cause(&error)))
        }
    }
}

/// A file that the player has chosen or dropped, or why it cannot be read.
pub fn open(path: &Path) -> Event {
    let name = Message::verbatim(files::name_of(path));
    // Reading a pipe or a device might never end.
    if !files::is_replaceable(path) {
        return Event::Notice(msg!("platform-not-a-file", name));
    }
    match files::read(path, Limit::ARCHIVE) {
        Ok(bytes) => Event::File { name: files::name_of(path), bytes },
        Err(cause) => {
            Event::Notice(Message::sentences([msg!("open-file-refused", name), (&cause).into()]))
        }
    }
}
