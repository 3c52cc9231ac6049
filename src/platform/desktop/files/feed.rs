//! Files for the window, listed and read on a thread, so that no frame waits for a slow disk.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;

use super::ReadError;
use super::walk::{self, Found};
use crate::play::{FedFile, FileFeed};
use crate::text::ToMessage;

/// How many files are read before they are wanted.
const AHEAD: usize = 4;

#[derive(Debug)]
pub struct DiskFeed {
    left: Arc<AtomicUsize>,
    read: Receiver<(Found, Result<Vec<u8>, ReadError>)>,
}

impl DiskFeed {
    pub fn start(paths: Vec<PathBuf>) -> Self {
        let (sender, read) = mpsc::sync_channel(AHEAD);
        let left = Arc::new(AtomicUsize::new(0));
        let count = Arc::downgrade(&left);
        thread::spawn(move || {
            // False once the feed has been dropped.
            let report = |found| count.upgrade().map(|it| it.store(found, Relaxed)).is_some();
            let found = walk::replays(paths, report);
            report(found.len());
            found.into_iter().try_for_each(|file| {
                let bytes = file.read();
                sender.send((file, bytes)).ok()
            })
        });
        Self { left, read }
    }
}

impl FileFeed for DiskFeed {
    fn left(&self) -> usize {
        self.left.load(Relaxed)
    }

    fn next(&mut self) -> Poll<Option<FedFile>> {
        match self.read.try_recv() {
            Ok((Found { name, is_named, .. }, bytes)) => {
                self.left.fetch_sub(1, Relaxed);
                let bytes = bytes.map_err(|cause| cause.to_message());
                Poll::Ready(Some(FedFile { name: name.display().to_string(), is_named, bytes }))
            }
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }
}
