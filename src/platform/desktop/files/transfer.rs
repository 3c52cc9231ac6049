//! Files into and out of the window, and what the player is told of them.

use std::path::{Path, PathBuf};

use super::DiskFeed;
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
    let outcome = super::write(&path, bytes);
    let path = Message::verbatim(path.display());
    match outcome {
        Ok(()) => msg!("platform-saved", path),
        Err(error) => {
            msg!("platform-not-saved", path, cause = Message::verbatim(super::cause(&error)))
        }
    }
}

/// What the player has dropped. One file is opened, and anything more is for the library.
pub fn dropped(paths: Vec<PathBuf>) -> Option<Event> {
    match &paths[..] {
        [] => None,
        [path] if !super::is_folder(path) => Some(open(path)),
        _ => Some(feed(paths)),
    }
}

pub fn feed(paths: Vec<PathBuf>) -> Event {
    Event::Files(Box::new(DiskFeed::start(paths)))
}

/// A file that the player has chosen or dropped, or why it cannot be read.
pub fn open(path: &Path) -> Event {
    let name = super::name_of(path);
    match super::ordinary_length(path).and_then(|_| super::read(path, Limit::ARCHIVE)) {
        Ok(bytes) => Event::File { name, bytes },
        Err(cause) => {
            let refused = msg!("open-file-refused", name = Message::verbatim(name));
            Event::Notice(Message::sentences([refused, (&cause).into()]))
        }
    }
}
