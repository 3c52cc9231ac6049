//! Documents with a second copy, which are mended from it and never replaced unread.

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use std::sync::Arc;

use super::bundle::{Missing, MissingCause};
use super::envelope::{Unsealed, seal, unseal};
use super::notice::{Notice, SaveError};
use super::outbox::Outbox;
use super::storage::StorageError;
use crate::puzzle::{digest, json, short_name};

const COPY: &str = ".copy";

/// Stands in for a document that must be left alone.
#[derive(Clone)]
struct Shadow {
    reason: SaveError,
    /// What this run would have put there.
    data: Option<String>,
}

pub struct Store {
    outbox: Arc<Outbox>,
    shadowed: BTreeMap<String, Shadow>,
    /// The shadowed keys that could not be read, and are worth another look.
    unreached: VecDeque<String>,
    /// Why the latest change to a shadowed key did not reach storage.
    held_back: Option<SaveError>,
    /// The documents that this run found damaged beyond mending.
    lost: BTreeSet<String>,
    /// The folders whose latest listing failed.
    unlisted: BTreeMap<String, StorageError>,
    /// Whether a read has found that storage has yet to fetch something.
    is_waiting: bool,
    notices: Vec<Notice>,
    told: Vec<Notice>,
    /// Each game's loaded history, by the game's name.
    pub(super) archives: BTreeMap<&'static str, Box<dyn Any>>,
}

impl Store {
    pub fn new(outbox: Arc<Outbox>) -> Self {
        Self {
            outbox,
            shadowed: BTreeMap::new(),
            unreached: VecDeque::new(),
            held_back: None,
            lost: BTreeSet::new(),
            unlisted: BTreeMap::new(),
            is_waiting: false,
            notices: Vec::new(),
            told: Vec::new(),
            archives: BTreeMap::new(),
        }
    }

    pub fn outbox(&self) -> &Arc<Outbox> {
        &self.outbox
    }

    /// What the player should be told. Each notice comes once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        // Asked on every frame, which makes this the place to see that storage is back.
        self.catch_up();
        std::mem::take(&mut self.notices)
    }

    /// Saves what was held back while storage could not be read, unless its place proves taken.
    fn catch_up(&mut self) {
        while let Some(key) = self.unreached.pop_front() {
            match both(&key).map(|key| self.outbox.read(&key)) {
                [Ok(None), Ok(None)] => {
                    if let Some(data) = self.shadowed.remove(&key).and_then(|shadow| shadow.data) {
                        self.write(&key, &data);
                    }
                }
                [Ok(_), Ok(_)] => {}
                _ => return self.unreached.push_back(key),
            }
        }
    }

    fn write(&self, key: &str, data: &str) {
        self.outbox.push(both(key).into(), Some(seal(key, data).as_bytes()));
    }

    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.notices.push(notice);
        }
    }

    fn lose(&mut self, key: &str) {
        self.lost.insert(key.into());
        self.tell(Notice::Lost);
    }

    /// The document or its copy. Whichever is damaged is set aside and mended from the other.
    pub fn get<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        if let Some(shadow) = self.shadowed.get(key) {
            return json::parse(shadow.data.as_deref()?).ok();
        }
        let [main, copy] = both(key);
        let first = self.find(&main);
        match first {
            Unsealed::Good(value, _) => return Some(value),
            Unsealed::Pending => return None,
            _ => {}
        }
        match (first, self.find::<T>(&copy)) {
            (Unsealed::Nothing, Unsealed::Nothing) | (_, Unsealed::Pending) => None,
            (Unsealed::Untouchable(reason), _) | (_, Unsealed::Untouchable(reason)) => {
                self.tell(Notice::Unsaved(reason.clone()));
                if matches!(reason, SaveError::Unreadable(_)) {
                    self.unreached.push_back(main.clone());
                }
                self.shadowed.insert(main, Shadow { reason, data: None });
                None
            }
            (first, Unsealed::Good(value, bytes)) => {
                if self.set_aside(key, first) {
                    self.tell(Notice::Restored);
                }
                self.outbox.push(vec![main], Some(&bytes));
                Some(value)
            }
            (first, second) => {
                self.set_aside(key, first);
                self.set_aside(key, second);
                self.outbox.push(vec![copy, main], None);
                self.lose(key);
                None
            }
        }
    }

    /// What `read` gives, unless storage had yet to fetch some of what it asked for.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let was_waiting = std::mem::take(&mut self.is_waiting);
        let value = read(self);
        let is_whole = !self.is_waiting;
        self.is_waiting |= was_waiting;
        is_whole.then_some(value)
    }

    /// What `read` gives, as for `attempt`, but an attempt around this one is not spoiled by it.
    pub(super) fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let was_waiting = self.is_waiting;
        let value = self.attempt(read);
        self.is_waiting = was_waiting;
        value
    }

    /// Whether `get` found something there that this version must leave alone.
    pub(super) fn is_untouchable(&self, key: &str) -> bool {
        self.shadowed.contains_key(key)
    }

    /// Whether the latest listing of a folder failed.
    pub(super) fn is_unlisted(&self, folder: &str) -> bool {
        self.unlisted.contains_key(folder)
    }

    /// Leaves a document alone for as long as this run lasts, if one that it needs is untouchable.
    pub(super) fn protect(&mut self, key: &str, needed: &str) {
        if let Some(reason) = self.shadowed.get(needed).map(|shadow| shadow.reason.clone()) {
            self.shadowed.insert(key.into(), Shadow { reason, data: None });
        }
    }

    /// Whether nothing looked at so far was newer or out of reach.
    pub fn is_all_readable(&self) -> bool {
        let is_unreadable =
            |notice: &Notice| matches!(notice, Notice::Unsaved(SaveError::Unreadable(_)));
        self.shadowed.is_empty() && !self.told.iter().any(is_unreadable)
    }

    /// What this run has looked for at a key or beneath it, and found damaged or could not read.
    pub fn missing_under(&self, place: &str) -> Vec<Missing> {
        let lost = self.lost.iter().map(|key| (key, MissingCause::Damaged));
        let shadowed = self.shadowed.iter().map(|(key, it)| (key, it.reason.clone().into()));
        let unlisted = self.unlisted.iter().map(|(folder, cause)| (folder, cause.clone().into()));
        let is_under = |key: &str| {
            key.strip_prefix(place).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let all = lost.chain(shadowed).chain(unlisted).filter(|(key, _)| is_under(key));
        all.map(|(key, cause)| Missing { key: key.clone(), cause }).collect()
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        let data = json::compact(value);
        // Another window, or a later version, may have written here since we last looked.
        self.optional(|store| store.get::<IgnoredAny>(key));
        match self.shadowed.get_mut(key) {
            Some(shadow) => {
                shadow.data = Some(data);
                self.held_back = Some(shadow.reason.clone());
            }
            None => self.write(key, &data),
        }
    }

    pub fn remove(&mut self, key: &str) {
        let present = self.optional(|store| store.get::<IgnoredAny>(key).is_some()) != Some(false);
        let [main, copy] = both(key);
        match self.shadowed.get_mut(key) {
            Some(shadow) => shadow.data = None,
            // The copy goes first, or a crash in between would bring the document back.
            None if present => self.outbox.push(vec![copy, main], None),
            None => {}
        }
    }

    /// Removes a document even while storage is too full to take the changes that wait.
    pub(super) fn remove_at_once(&mut self, key: &str) -> Result<(), StorageError> {
        both(key).iter().rev().try_for_each(|key| self.outbox.remove_at_once(key))
    }

    /// Keeps a document that is whole but makes no sense, and frees its key.
    pub(super) fn discard(&mut self, key: &str) {
        if let Unsealed::Good(IgnoredAny, bytes) = self.find(key) {
            self.set_aside(key, Unsealed::<()>::Damaged(bytes));
            self.remove(key);
            self.lose(key);
        }
    }

    pub(super) fn contains(&self, key: &str) -> bool {
        match self.shadowed.get(key) {
            Some(shadow) => shadow.data.is_some(),
            None => matches!(self.outbox.read(key), Ok(Some(_))),
        }
    }

    /// The documents in a folder, in order.
    pub fn names(&mut self, folder: &str) -> BTreeSet<String> {
        let names = self.file_names(folder);
        let prefix = format!("{folder}/");
        let held = self.shadowed.range(prefix.clone()..);
        let held = held.map_while(|(key, shadow)| Some((key.strip_prefix(&prefix)?, shadow)));
        let held = held.filter(|(_, shadow)| shadow.data.is_some()).map(|(name, _)| name);
        let stored = names.iter().map(|name| name.strip_suffix(COPY).unwrap_or(name));
        stored.chain(held).map(Into::into).collect()
    }

    /// Every name in a folder, in order. Among plain files, none is another's copy.
    pub fn file_names(&mut self, folder: &str) -> BTreeSet<String> {
        let (names, error) = self.outbox.list(folder);
        self.unlisted.remove(folder);
        match error {
            None => {}
            Some(StorageError::Pending) => self.is_waiting = true,
            Some(cause) => {
                self.unlisted.insert(folder.into(), cause.clone());
                self.tell(Notice::Unsaved(SaveError::Unreadable(cause)));
            }
        }
        names
    }

    /// A plain file, for what players may also write by hand: it has no envelope and no copy.
    pub fn file(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.outbox.read(key)
    }

    /// `None` removes it.
    pub fn set_file(&mut self, key: &str, text: Option<&str>) {
        self.outbox.push(vec![key.into()], text.map(str::as_bytes));
    }

    /// Saves everything that `change` does, or none of it. [`Self::settle`] must follow.
    pub fn transaction<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> Result<T, SaveError> {
        self.catch_up();
        let shadowed = self.shadowed.clone();
        let unreached = self.unreached.clone();
        self.held_back = None;
        let outcome = Arc::clone(&self.outbox).all_or_nothing(|| {
            let changed = self.attempt(change).ok_or(StorageError::Pending)?;
            self.held_back.take().map_or(Ok(changed), Err)
        });
        if outcome.is_err() {
            self.shadowed = shadowed;
            self.unreached = unreached;
            self.archives.clear();
        }
        outcome
    }

    /// Whether the last transaction has been kept. `None` until storage can tell.
    pub fn settle(&mut self) -> Option<Result<(), SaveError>> {
        match self.outbox.settle() {
            Ok(()) => Some(Ok(())),
            Err(StorageError::Pending) => None,
            Err(cause) => {
                self.archives.clear();
                Some(Err(cause.into()))
            }
        }
    }

    pub(super) fn find<T: DeserializeOwned>(&mut self, key: &str) -> Unsealed<T> {
        match self.outbox.read(key) {
            Ok(None) => Unsealed::Nothing,
            Ok(Some(bytes)) => unseal(key, bytes),
            Err(StorageError::Pending) => {
                self.is_waiting = true;
                Unsealed::Pending
            }
            Err(cause) => Unsealed::Untouchable(SaveError::Unreadable(cause)),
        }
    }

    fn set_aside<T>(&self, key: &str, found: Unsealed<T>) -> bool {
        let Unsealed::Damaged(bytes) = found else { return false };
        let name = format!("damaged/{}-{}", key.replace('/', "-"), short_name(digest(&bytes), 6));
        self.outbox.push(vec![name], Some(&bytes));
        true
    }
}

fn both(key: &str) -> [String; 2] {
    [key.to_owned(), format!("{key}{COPY}")]
}
