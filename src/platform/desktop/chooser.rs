//! The system's file chooser, on a thread of its own so that the window stays alive behind it.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use rfd::FileDialog;

use super::files::transfer;
use super::pace::WakeReason;
use crate::app::Event;
use crate::text::msg;

#[derive(Default)]
pub struct Chooser(Option<JoinHandle<Event>>);

impl Chooser {
    pub fn open(&mut self, choose: fn() -> Event) {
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

pub fn file() -> Event {
    let nothing = || Event::Notice(msg!("platform-nothing-chosen"));
    ask(FileDialog::pick_file).map_or_else(nothing, |path| transfer::open(&path))
}

pub fn replays() -> Event {
    feed(ask(FileDialog::pick_files))
}

pub fn replay_folder() -> Event {
    feed(ask(FileDialog::pick_folders))
}

fn feed(paths: Option<Vec<PathBuf>>) -> Event {
    let nothing = || Event::Notice(msg!("platform-no-replays-chosen"));
    paths.filter(|paths| !paths.is_empty()).map_or_else(nothing, transfer::feed)
}

/// A system with no chooser gives the same answer as a player who cancels.
fn ask<T: Send>(pick: fn(FileDialog) -> Option<T>) -> Option<T> {
    let pick = || pick(FileDialog::new().set_directory(transfer::downloads()));
    // rfd moves to the main thread by itself only if AppKit's own loop is running. In ours it would
    // panic.
    #[cfg(target_os = "macos")]
    let pick = || dispatch2::run_on_main(|_| pick());
    pick()
}
