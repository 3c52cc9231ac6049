//! Taking files into the library, a game at a time, and saving the games in batches.

use std::collections::HashSet;
use std::task::Poll;

use crate::mines::progress::library::{self, Entry};
use crate::mines::replays::{Recording, ReplayFile};
use crate::play::{FedFile, FileFeed};
use crate::puzzle::Job;
use crate::store::{SaveError, StorageError, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::Context;

/// How many games are saved at once. It fills a page of results.
const BATCH: usize = 100;
/// In milliseconds. A slow machine saves a smaller batch, so that its count keeps moving.
const LONGEST_BATCH: f64 = 2000.0;
/// Any more failures are only counted.
const MOST_LISTED: usize = 10_000;

pub struct Failure {
    pub name: Message,
    pub cause: Message,
}

pub struct Intake {
    /// `None` once no more is to be read.
    feed: Option<Box<dyn FileFeed>>,
    /// The file that is being gone through, and the index of its next game.
    current: Option<(ReplayFile, usize)>,
    /// The games in the library and in the batch. `None` until storage has fetched them.
    known: Option<HashSet<String>>,
    /// The games that are not yet known to be saved.
    batch: Vec<Entry>,
    /// Whether the batch has been written, and storage has yet to say that it is kept.
    is_settling: bool,
    pub saved: usize,
    /// When the batch was last empty.
    batch_began: f64,
    date: u64,
    pub files_done: usize,
    pub skipped: usize,
    pub failed: usize,
    pub failures: Vec<Failure>,
    /// Why it had to stop.
    pub fault: Option<SaveError>,
}

impl Intake {
    pub fn new(feed: Box<dyn FileFeed>) -> Self {
        Self {
            feed: Some(feed),
            current: None,
            known: None,
            batch: Vec::new(),
            is_settling: false,
            saved: 0,
            batch_began: 0.0,
            date: 0,
            files_done: 0,
            skipped: 0,
            failed: 0,
            failures: Vec::new(),
            fault: None,
        }
    }

    pub fn added(&self) -> usize {
        self.saved + self.batch.len()
    }

    /// The files that are done, and those that are known to follow.
    pub fn files(&self) -> usize {
        let left = self.feed.as_ref().map_or(0, |feed| feed.left());
        self.files_done + usize::from(self.current.is_some()) + left
    }

    /// From 0 to 1. A set counts by its games, since it may be all there is.
    pub fn share(&self) -> f32 {
        let part = self.current.as_ref().map_or(0.0, |(it, next)| *next as f32 / it.count() as f32);
        (self.files_done as f32 + part) / self.files().max(1) as f32
    }

    pub fn is_over(&self) -> bool {
        self.feed.is_none() && self.batch.is_empty()
    }

    /// Reads no more. The games that have been read are still saved.
    pub fn stop(&mut self) {
        (self.feed, self.current) = (None, None);
    }

    /// A frame either reads or saves. Storage asks for a frame itself when it has been waited for.
    pub fn work(&mut self, cx: &mut Context) {
        if self.batch.is_empty() {
            self.batch_began = cx.now();
        }
        let is_due = self.batch.len() >= BATCH || cx.now() - self.batch_began > LONGEST_BATCH;
        if self.is_settling || self.feed.is_none() || is_due {
            if self.save(&mut cx.env.store).is_some() {
                cx.wake_at(cx.now());
            }
            return;
        }
        self.date = cx.env.date;
        self.known = self.known.take().or_else(|| library::ids(&mut cx.env.store));
        if self.known.is_some() {
            cx.work(self);
        }
    }

    /// `None` while it waits for storage.
    pub fn save(&mut self, store: &mut Store) -> Option<()> {
        if self.batch.is_empty() {
            return Some(());
        }
        let written = match self.is_settling {
            true => Ok(()),
            false => store.transaction(|store| library::add(store, &self.batch)),
        };
        self.is_settling = written.is_ok();
        let kept = match written {
            Ok(()) => store.settle()?,
            Err(SaveError::Unwritable(StorageError::Pending)) => return None,
            Err(cause) => Err(cause),
        };
        match kept {
            Ok(()) => self.saved += self.batch.len(),
            Err(cause) => {
                self.fault = Some(cause);
                self.stop();
            }
        }
        self.batch.clear();
        self.is_settling = false;
        Some(())
    }

    fn open(&mut self, FedFile { name, is_named, bytes }: FedFile) {
        match bytes {
            Ok(bytes) => self.current = Some((ReplayFile::new(name, is_named, bytes), 0)),
            Err(cause) => {
                self.fail(&name, None, cause);
                self.files_done += 1;
            }
        }
    }

    fn take_next_game(&mut self, file: ReplayFile, index: usize) {
        let game = file.game(index).map(|game| game.map_err(|cause| cause.to_message()));
        if let Some(Err(cause)) = game.map(|game| self.take(&game?)) {
            self.fail(&file.name, file.number(index), cause);
        }
        if index + 1 < file.count() {
            self.current = Some((file, index + 1));
        } else {
            self.files_done += 1;
        }
    }

    fn take(&mut self, game: &Recording) -> Result<(), Message> {
        let (id, known) = (library::id_of(game), self.known.get_or_insert_default());
        if known.contains(&id) {
            self.skipped += 1;
        } else {
            self.batch.push(Entry::of(game, self.date).map_err(|cause| cause.to_message())?);
            known.insert(id);
        }
        Ok(())
    }

    fn fail(&mut self, file: &str, number: Option<usize>, cause: Message) {
        self.failed += 1;
        if self.failures.len() < MOST_LISTED {
            let game = number.map(|number| msg!("mines-set-game", number));
            let name = Message::facts([Message::verbatim(file)].into_iter().chain(game));
            self.failures.push(Failure { name, cause });
        }
    }
}

/// Reads until the batch is full, or there is nothing to read for now.
impl Job for Intake {
    type Output = ();

    fn advance(&mut self) -> Option<()> {
        match self.current.take() {
            Some((file, index)) => self.take_next_game(file, index),
            None => match self.feed.as_mut().map_or(Poll::Pending, |feed| feed.next()) {
                Poll::Ready(Some(file)) => self.open(file),
                Poll::Ready(None) => self.stop(),
                Poll::Pending => return Some(()),
            },
        }
        (self.batch.len() >= BATCH).then_some(())
    }
}
