//! Saving in the background, so that play never waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::pace::Errand;
use crate::store::Outbox;

const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Saved,
    Saving,
    Failing,
}

/// A thread that empties the outbox whenever it is nudged, and keeps trying after a failure.
pub struct Saver {
    outbox: Arc<Outbox>,
    nudges: SyncSender<()>,
    /// As the latest frame may have seen it.
    shown: Progress,
}

impl Saver {
    pub fn start(outbox: Arc<Outbox>) -> Self {
        let (nudges, nudged) = mpsc::sync_channel(1);
        let shared = outbox.clone();
        thread::spawn(move || {
            while nudged.recv_timeout(RETRY) != Err(RecvTimeoutError::Disconnected) {
                if shared.flush().is_err() {
                    thread::sleep(RETRY);
                }
            }
        });
        Self { outbox, nudges, shown: Progress::Saved }
    }

    /// Call it before a frame is built.
    pub fn note_progress(&mut self) {
        self.shown = self.progress();
    }

    /// Call it after a frame is built, which may have left something to save.
    pub fn nudge(&mut self) {
        if self.outbox.is_empty() {
            return;
        }
        if self.shown == Progress::Saved {
            self.shown = Progress::Saving;
        }
        // A full channel means that it has been nudged already.
        self.nudges.try_send(()).ok();
    }

    /// Done when a save has ended, well or badly, since the latest frame.
    pub fn errand(&self) -> Errand {
        match self.progress() {
            progress if progress != self.shown => Errand::Done,
            Progress::Saved => Errand::None,
            Progress::Saving | Progress::Failing => Errand::UnderWay,
        }
    }

    fn progress(&self) -> Progress {
        if self.outbox.failure().is_some() {
            Progress::Failing
        } else if self.outbox.is_empty() {
            Progress::Saved
        } else {
            Progress::Saving
        }
    }
}
