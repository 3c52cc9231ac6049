//! Small choices, such as the settings. Between two copies, the later change wins.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preference<T> {
    /// Seconds since 1970; 0 for the defaults.
    changed: u64,
    pub value: T,
}

impl<T: Default + PartialEq + Serialize + DeserializeOwned> Preference<T> {
    pub fn load(store: &mut Store, key: &str) -> Self {
        store.get(key).unwrap_or_default()
    }

    /// Changes the stored value, not one remembered from earlier, so two windows' changes add up.
    pub fn change(store: &mut Store, key: &str, now: u64, change: impl FnOnce(&mut T)) -> T {
        let mut preference = Self::load(store, key);
        change(&mut preference.value);
        preference.changed = now.max(preference.changed.saturating_add(1));
        store.put(key, &preference);
        preference.value
    }

    /// Replaces the stored one if this is later, and says whether the value is another for it.
    pub fn merge_into(&self, store: &mut Store, key: &str) -> bool {
        let stored = Self::load(store, key);
        let later = self.changed > stored.changed;
        if later {
            store.put(key, self);
        }
        later && self.value != stored.value
    }
}
