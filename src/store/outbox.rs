//! The queue between play and storage: changes wait here, in order, until they are safely written.

use std::collections::VecDeque;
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
    failure: Option<StorageError>,
}

/// A change that fails stays at the head, so storage only ever holds a state that play went
/// through. Reads see the waiting changes, so play goes on when storage does not.
pub struct Outbox {
    storage: Box<dyn Storage>,
    queue: Mutex<Queue>,
    /// Held while writing, which the queue's lock must not be: play would wait for the disk.
    writing: Mutex<()>,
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
        })
    }

    pub(super) fn push(&self, keys: Vec<String>, content: Option<&[u8]>) {
        let changes = &mut lock(&self.queue).changes;
        if changes.back().is_some_and(|last| last.keys == keys) {
            changes.pop_back();
        }
        changes.push_back(Arc::new(Change { keys, content: content.map(Arc::from) }));
    }

    pub(super) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let touches = |change: &&Arc<Change>| change.keys.iter().any(|own| own == key);
        let waiting = lock(&self.queue).changes.iter().rfind(touches).cloned();
        match waiting {
            Some(change) => Ok(change.content.as_deref().map(<[u8]>::to_vec)),
            None => self.storage.read(key),
        }
    }

    /// The names in a folder, with the error if storage could not add its own.
    pub(super) fn list(&self, folder: &str) -> (Vec<String>, Option<StorageError>) {
        // The queue first: a change that is written meanwhile is then seen twice, not never.
        let waiting = lock(&self.queue).changes.clone();
        let (mut names, error) = match self.storage.list(folder) {
            Ok(names) => (names, None),
            Err(cause) => (Vec::new(), Some(cause)),
        };
        for change in waiting {
            for key in &change.keys {
                if let Some((_, name)) = key.rsplit_once('/').filter(|&(own, _)| own == folder) {
                    names.retain(|other| other != name);
                    names.extend(change.content.is_some().then(|| name.to_owned()));
                }
            }
        }
        (names, error)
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
        let changes = std::mem::take(&mut lock(&self.queue).changes);
        let made = made?;
        let mut undo = Vec::new();
        let outcome = changes.iter().try_for_each(|change| {
            change.keys.iter().try_for_each(|key| {
                let before = self.storage.read(key)?;
                self.apply(key, change.content.as_deref())?;
                undo.push((key, before));
                Ok(())
            })
        });
        if outcome.is_err() {
            for (key, before) in undo.into_iter().rev() {
                // Going back needs no more room than there was; the first error is the one to tell.
                self.apply(key, before.as_deref()).ok();
            }
        }
        outcome.map(|()| made)
    }

    fn apply(&self, key: &str, content: Option<&[u8]>) -> Result<(), StorageError> {
        match content {
            Some(bytes) => self.storage.write(key, bytes),
            None => self.storage.remove(key),
        }
    }
}
