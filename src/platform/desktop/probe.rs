//! Reports for the end-to-end tests and the benchmark, in the files that `ARCADE_DESCRIBE` and
//! `ARCADE_FRAMES` name.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::pace::WakeReason;
use crate::app::{App, Frame};

pub struct Probe {
    description: Option<PathBuf>,
    /// Whether the latest description says that a save is waiting.
    unsaved: bool,
    /// It grows by a byte for each frame.
    frames: Option<File>,
}

impl Probe {
    pub fn new() -> Self {
        let description = env::var_os("ARCADE_DESCRIBE").map(PathBuf::from);
        Self {
            description,
            unsaved: false,
            frames: env::var_os("ARCADE_FRAMES").and_then(|path| File::create(path).ok()),
        }
    }

    /// A description is out of date once its save has ended.
    pub fn wake_reason(&self, app: &App) -> WakeReason {
        match (self.unsaved, app.env.store.outbox().is_empty()) {
            (false, _) => WakeReason::None,
            (true, false) => WakeReason::Pending,
            (true, true) => WakeReason::Done,
        }
    }

    pub fn report(&mut self, app: &App, frame: &Frame) {
        self.frames.take_if(|file| file.write_all(b".").is_err());
        if let Some(path) = &self.description {
            self.unsaved = !app.env.store.outbox().is_empty();
            // Replaced whole, so that a reader never sees half of it.
            let draft = path.with_extension("draft");
            let description = app.describe(frame);
            fs::write(&draft, description).and_then(|()| fs::rename(draft, path)).ok();
        }
    }
}
