//! A level file that is reloaded whenever it is saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::pace::WakeReason;
use super::{files, one_line};
use crate::app::App;
use crate::dots::Level;
use crate::dots::game::DotsGame;
use crate::play::OpenError;
use crate::puzzle::text::Limit;
use crate::text::{Message, msg};

pub struct Watch {
    path: PathBuf,
    seed: Option<String>,
    seen: Option<(SystemTime, u64)>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path).and_then(|about| Ok((about.modified()?, about.len()))).ok()
}

fn read_level(path: &Path) -> Result<Level, OpenError> {
    Ok(Level::read(&files::read(path, Limit::PUZZLE)?)?)
}

impl Watch {
    pub fn new(path: PathBuf, seed: Option<String>) -> Self {
        Self { seen: stamp(&path), path, seed }
    }

    /// An editor may remove or empty the file for a moment as it saves; that is no change yet.
    pub fn wake_reason(&self) -> WakeReason {
        match stamp(&self.path) {
            Some(stamp @ (_, length)) if length > 0 && Some(stamp) != self.seen => WakeReason::Done,
            _ => WakeReason::Pending,
        }
    }

    pub fn reload(&mut self, app: &mut App) {
        self.seen = stamp(&self.path);
        match read_level(&self.path) {
            Ok(level) => app.go(DotsGame::lone_level(level.into(), self.seed.clone())),
            Err(cause) => {
                eprintln!("arcade: {}", one_line(format_args!("{}: {cause}", self.path.display())));
                let name = Message::verbatim(files::name_of(&self.path));
                app.refuse(Message::sentences([msg!("open-file-refused", name), cause.message()]));
            }
        }
    }
}
