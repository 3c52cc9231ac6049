//! Saving in the background, so that play never waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::pace::WakeReason;
use crate::store::Outbox;

const RETRY: Duration = Duration::from_secs(2);

/// A thread that empties the outbox whenever it is nudged, and keeps trying after a failure.
pub struct Saver {
    outbox: Arc<Outbox>,
    nudges: SyncSender<()>,
    /// Whether saving was failing when the latest frame was built.
    was_failing: bool,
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
        Self { outbox, nudges, was_failing: false }
    }

    /// Call it before a frame is built.
    pub fn remember_failure(&mut self) {
        self.was_failing = self.outbox.failure().is_some();
    }

    pub fn nudge(&self) {
        // A full channel means that it has been nudged already.
        self.nudges.try_send(()).ok();
    }

    /// Only the start and the end of a failure change what is on the screen.
    pub fn wake_reason(&self) -> WakeReason {
        // Asked first, so that a save which ends between the two questions is not missed.
        let is_saved = self.outbox.is_empty();
        if self.outbox.failure().is_some() != self.was_failing {
            WakeReason::Done
        } else if is_saved {
            WakeReason::None
        } else {
            WakeReason::Pending
        }
    }
}
