//! Storage for tests, which can be shared, filled up and denied.

use std::collections::BTreeMap;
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
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        let mut contents = self.allowed()?;
        contents.spend_life()?;
        contents.values.remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let contents = self.allowed()?;
        let keys = contents.values.keys().filter_map(|key| key.rsplit_once('/'));
        Ok(keys.filter(|&(own, _)| own == folder).map(|(_, name)| name.into()).collect())
    }
}
