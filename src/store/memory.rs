//! Storage for tests, which can be shared, filled up and denied.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Outbox, Storage, Store};

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, Vec<u8>>,
    pub quota: Option<usize>,
    pub denied: bool,
    /// How many more changes succeed before the plug is pulled.
    pub lifetime: Option<usize>,
    /// Bytes read and written.
    pub traffic: usize,
}

impl Contents {
    /// Keys and values under a prefix, as a browser counts them.
    pub fn used(&self, prefix: &str) -> usize {
        let under = self.values.iter().filter(|(key, _)| key.starts_with(prefix));
        under.map(|(key, value)| "puzzle-arcade/".len() + key.len() + value.len()).sum()
    }

    fn spend_life(&mut self) -> Result<(), String> {
        self.lifetime =
            self.lifetime.map(|left| left.checked_sub(1).ok_or("no power")).transpose()?;
        Ok(())
    }
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    /// What a newly started window would have.
    pub fn store(&self) -> Store {
        Store::new(Outbox::new(self.clone()))
    }

    fn allowed(&self) -> Result<MutexGuard<'_, Contents>, String> {
        Some(self.contents()).filter(|contents| !contents.denied).ok_or("access is denied".into())
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let mut contents = self.allowed()?;
        let value = contents.values.get(key).cloned();
        contents.traffic += value.as_ref().map_or(0, Vec::len);
        Ok(value)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), String> {
        let mut contents = self.allowed()?;
        contents.spend_life()?;
        let freed = contents.values.get(key).map_or(0, Vec::len);
        if contents.quota.is_some_and(|quota| {
            bytes.len() > freed && contents.used("") + bytes.len() - freed > quota
        }) {
            return Err("storage is full".into());
        }
        contents.traffic += bytes.len();
        contents.values.insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        let mut contents = self.allowed()?;
        contents.spend_life()?;
        contents.values.remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let contents = self.allowed()?;
        let keys = contents.values.keys().filter_map(|key| key.rsplit_once('/'));
        Ok(keys.filter(|&(own, _)| own == folder).map(|(_, name)| name.into()).collect())
    }
}
