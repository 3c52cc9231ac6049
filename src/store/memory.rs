//! Storage for tests, which can be shared, filled up and denied.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Outbox, Storage, StorageError, Store};

#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, Vec<u8>>,
    pub quota: Option<usize>,
    pub denied: bool,
    /// If set, history must be fetched as on the web. These keys and folders have been.
    pub fetched: Option<BTreeSet<String>>,
    /// What has been asked for and not fetched.
    pub wanted: BTreeSet<String>,
    /// What `settle` fails with.
    pub unsettled: Option<StorageError>,
    /// How many more changes succeed before the plug is pulled.
    pub lifetime: Option<usize>,
    /// Bytes read and written.
    pub traffic: usize,
    /// How many changes have been made.
    pub changes: usize,
}

fn fault(kind: ErrorKind, detail: &str) -> StorageError {
    StorageError::System { kind, detail: detail.into() }
}

impl Contents {
    /// Keys and values under a prefix, as a browser counts them.
    pub fn used(&self, prefix: &str) -> usize {
        let under = self.values.iter().filter(|(key, _)| key.starts_with(prefix));
        under.map(|(key, value)| "puzzle-arcade/".len() + key.len() + value.len()).sum()
    }

    fn fetch(&mut self, key: &str) -> Result<(), StorageError> {
        let is_history = key.contains("/replays") || key.contains("/results/full");
        let Some(fetched) = self.fetched.as_ref().filter(|_| is_history) else { return Ok(()) };
        let is_listed = key.rsplit_once('/').is_some_and(|(folder, _)| fetched.contains(folder));
        if fetched.contains(key) || is_listed && !self.values.contains_key(key) {
            return Ok(());
        }
        self.wanted.insert(key.into());
        Err(StorageError::Pending)
    }

    /// Fetches what has been asked for, and says whether there was anything.
    pub fn deliver(&mut self) -> bool {
        let wanted = std::mem::take(&mut self.wanted);
        self.fetched.iter_mut().for_each(|fetched| fetched.extend(wanted.clone()));
        !wanted.is_empty()
    }

    fn spend_life(&mut self) -> Result<(), StorageError> {
        self.changes += 1;
        if let Some(left) = &mut self.lifetime {
            *left = left.checked_sub(1).ok_or_else(|| fault(ErrorKind::Other, "no power"))?;
        }
        Ok(())
    }
}

impl MemoryStorage {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// What a newly started window would have.
    pub fn store(&self) -> Store {
        Store::new(Outbox::new(self.clone()))
    }

    fn allowed(&self) -> Result<MutexGuard<'_, Contents>, StorageError> {
        Some(self.contents())
            .filter(|contents| !contents.denied)
            .ok_or_else(|| fault(ErrorKind::PermissionDenied, "access is denied"))
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let mut contents = self.allowed()?;
        contents.fetch(key)?;
        let value = contents.values.get(key).cloned();
        contents.traffic += value.as_ref().map_or(0, Vec::len);
        Ok(value)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let mut contents = self.allowed()?;
        contents.spend_life()?;
        let freed = contents.values.get(key).map_or(0, Vec::len);
        if contents.quota.is_some_and(|quota| {
            bytes.len() > freed && contents.used("") + bytes.len() - freed > quota
        }) {
            return Err(fault(ErrorKind::StorageFull, "storage is full"));
        }
        contents.traffic += bytes.len();
        contents.values.insert(key.into(), bytes.into());
        contents.fetched.iter_mut().for_each(|fetched| fetched.extend([key.into()]));
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        let mut contents = self.allowed()?;
        contents.spend_life()?;
        contents.values.remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let mut contents = self.allowed()?;
        contents.fetch(folder)?;
        let prefix = format!("{folder}/");
        let names =
            contents.values.range(prefix.clone()..).map_while(|(key, _)| key.strip_prefix(&prefix));
        Ok(names.filter(|name| !name.contains('/')).map(Into::into).collect())
    }

    fn settle(&self) -> Result<(), StorageError> {
        self.contents().unsettled.clone().map_or(Ok(()), Err)
    }

    fn is_low(&self) -> bool {
        let contents = self.contents();
        contents.quota.is_some_and(|quota| contents.used("") > quota * 4 / 5)
    }
}
