//! The queue between play and storage: changes wait here, in order, until they are safely written.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::notice::SaveError;
use super::storage::{Storage, StorageError};

/// New content for some keys, or `None` to remove them.
#[derive(Clone)]
struct Change {
    keys: Vec<String>,
    content: Option<Arc<[u8]>>,
}

#[derive(Default)]
struct Queue {
    changes: VecDeque<Arc<Change>>,
    /// For each key, the last of the changes to it.
    latest: BTreeMap<String, Arc<Change>>,
    failure: Option<StorageError>,
}

/// A key, and what it held before a change.
type Undo = (String, Option<Vec<u8>>);

/// A change that fails stays at the head, so storage only ever holds a state that play went
/// through. Reads see the waiting changes, so play goes on when storage does not.
pub struct Outbox {
    storage: Box<dyn Storage>,
    queue: Mutex<Queue>,
    /// Held while writing, which the queue's lock must not be: play would wait for the disk.
    writing: Mutex<()>,
    /// What would take the latest import back, until storage has settled.
    unsettled: Mutex<Vec<Undo>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Outbox {
    pub fn new(storage: impl Storage + 'static) -> Arc<Self> {
        Arc::new(Self {
            storage: Box::new(storage),
            queue: Mutex::default(),
            writing: Mutex::default(),
            unsettled: Mutex::default(),
        })
    }

    pub(super) fn push(&self, keys: Vec<String>, content: Option<&[u8]>) {
        let Queue { changes, latest, .. } = &mut *lock(&self.queue);
        if changes.back().is_some_and(|last| last.keys == keys) {
            changes.pop_back();
        }
        let change = Arc::new(Change { keys, content: content.map(Arc::from) });
        latest.extend(change.keys.iter().map(|key| (key.clone(), change.clone())));
        changes.push_back(change);
    }

    pub(super) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let waiting = lock(&self.queue).latest.get(key).cloned();
        match waiting {
            Some(change) => Ok(change.content.as_deref().map(<[u8]>::to_vec)),
            None => self.storage.read(key),
        }
    }

    /// The names in a folder, with the error if storage could not add its own.
    pub(super) fn list(&self, folder: &str) -> (BTreeSet<String>, Option<StorageError>) {
        // The queue first: a change that is written meanwhile is then seen twice, not never.
        let prefix = format!("{folder}/");
        let waiting: Vec<(String, bool)> = (lock(&self.queue).latest.range(prefix.clone()..))
            .map_while(|(key, it)| Some((key.strip_prefix(&prefix)?.into(), it.content.is_some())))
            .collect();
        let (mut names, error) = match self.storage.list(folder) {
            Ok(names) => (BTreeSet::from_iter(names), None),
            Err(cause) => (BTreeSet::new(), Some(cause)),
        };
        for (name, is_there) in waiting.into_iter().filter(|(name, _)| !name.contains('/')) {
            if is_there {
                names.insert(name)
            } else {
                names.remove(&name)
            };
        }
        (names, error)
    }

    /// Goes past the queue, which cannot move while storage is full.
    pub(super) fn remove_at_once(&self, key: &str) -> Result<(), StorageError> {
        self.storage.remove(key)
    }

    pub fn is_low(&self) -> bool {
        self.storage.is_low()
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.queue).changes.is_empty()
    }

    /// Why the last attempt to write failed, until one succeeds.
    pub fn failure(&self) -> Option<StorageError> {
        lock(&self.queue).failure.clone()
    }

    /// Writes everything that waits.
    pub fn flush(&self) -> Result<(), StorageError> {
        let _writing = lock(&self.writing);
        loop {
            let Some(change) = lock(&self.queue).changes.front().cloned() else { return Ok(()) };
            let outcome =
                change.keys.iter().try_for_each(|key| self.apply(key, change.content.as_deref()));
            let mut queue = lock(&self.queue);
            queue.failure = outcome.clone().err();
            outcome?;
            // It may have been replaced by a later change to the same keys.
            if queue.changes.front().is_some_and(|first| Arc::ptr_eq(first, &change)) {
                queue.changes.pop_front();
            }
            for key in &change.keys {
                if queue.latest.get(key).is_some_and(|last| Arc::ptr_eq(last, &change)) {
                    queue.latest.remove(key);
                }
            }
        }
    }

    /// Writes all the changes that `make` queues, or leaves storage as it was.
    pub(super) fn all_or_nothing<T>(
        &self,
        make: impl FnOnce() -> Result<T, SaveError>,
    ) -> Result<T, SaveError> {
        self.flush()?;
        let _writing = lock(&self.writing);
        let made = make();
        let Queue { changes, .. } = std::mem::take(&mut *lock(&self.queue));
        let made = made?;
        let mut undo = Vec::new();
        let outcome = changes.iter().try_for_each(|change| {
            change.keys.iter().try_for_each(|key| {
                let before = self.storage.read(key)?;
                match (&before, &change.content) {
                    (None, Some(bytes)) => self.storage.create(key, bytes)?,
                    (_, content) => self.apply(key, content.as_deref())?,
                }
                undo.push((key.clone(), before));
                Ok(())
            })
        });
        match outcome {
            Ok(()) => *lock(&self.unsettled) = undo,
            Err(_) => self.take_back(undo),
        }
        outcome.map(|()| made)
    }

    /// Whether storage has kept what `all_or_nothing` wrote. If it never will, that is taken back.
    pub(super) fn settle(&self) -> Result<(), StorageError> {
        let outcome = self.storage.settle();
        if outcome != Err(StorageError::Pending) {
            let undo = std::mem::take(&mut *lock(&self.unsettled));
            if outcome.is_err() {
                self.take_back(undo);
            }
        }
        outcome
    }

    fn take_back(&self, undo: Vec<Undo>) {
        for (key, before) in undo.into_iter().rev() {
            // Going back needs no more room than there was; the first error is the one to tell.
            self.apply(&key, before.as_deref()).ok();
        }
    }

    fn apply(&self, key: &str, content: Option<&[u8]>) -> Result<(), StorageError> {
        match content {
            Some(bytes) => self.storage.write(key, bytes),
            None => self.storage.remove(key),
        }
    }
}
