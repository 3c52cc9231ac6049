//! The system's file chooser, on a thread of its own so that the window stays alive behind it.

use std::thread::{self, JoinHandle};

use super::pace::WakeReason;
use super::transfer;
use crate::app::Event;
use crate::text::msg;

#[derive(Default)]
pub struct Chooser(Option<JoinHandle<Event>>);

impl Chooser {
    pub fn open(&mut self) {
        self.0.get_or_insert_with(|| thread::spawn(choose));
    }

    pub fn wake_reason(&self) -> WakeReason {
        match &self.0 {
            None => WakeReason::None,
            Some(thread) if thread.is_finished() => WakeReason::Done,
            Some(_) => WakeReason::Pending,
        }
    }

    pub fn take_answer(&mut self) -> Option<Event> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

fn choose() -> Event {
    let pick = || rfd::FileDialog::new().set_directory(transfer::downloads()).pick_file();
    // rfd moves to the main thread by itself only if AppKit's own loop is running. In ours it would
    // panic.
    #[cfg(target_os = "macos")]
    let pick = || dispatch2::run_on_main(|_| pick());
    match pick() {
        Some(path) => transfer::open(&path),
        // A system with no chooser gives the same answer as a player who cancels.
        None => Event::Notice(msg!("platform-nothing-chosen")),
    }
}
