//! Small choices, such as the settings. Between two copies, the later change to each field wins.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Store;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preference<T> {
    /// Seconds since 1970; 0 for the defaults.
    changed: u64,
    /// The same for each field. Format 1 lacks it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fields_changed: BTreeMap<String, u64>,
    pub value: T,
}

fn fields(value: &impl Serialize) -> Map<String, Value> {
    json!(value).as_object().cloned().unwrap_or_default()
}

/// The names of the fields in which two values differ.
fn differences<T: Serialize>(one: &T, other: &T) -> Vec<String> {
    let (one, other) = (fields(one), fields(other));
    let names = one.keys().chain(other.keys());
    names.filter(|&name| one.get(name) != other.get(name)).cloned().collect()
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Preference<T> {
    pub fn load(store: &mut Store, key: &str) -> Self {
        store.get(key).unwrap_or_default()
    }

    /// When each field was last changed. In format 1, those that have their defaults never were.
    fn times(&self) -> BTreeMap<String, u64> {
        let changed = differences(&self.value, &T::default()).into_iter();
        changed.map(|name| (name, self.changed)).chain(self.fields_changed.clone()).collect()
    }

    /// Changes the stored value, not one remembered from earlier, so two windows' changes add up.
    pub fn change(store: &mut Store, key: &str, now: u64, change: impl FnOnce(&mut T)) -> T {
        let stored = Self::load(store, key);
        let mut value = stored.value.clone();
        change(&mut value);
        let changed = now.max(stored.changed.saturating_add(1));
        let mut fields_changed = stored.times();
        fields_changed
            .extend(differences(&value, &stored.value).into_iter().map(|it| (it, changed)));
        let preference = Self { changed, fields_changed, value };
        store.put(key, &preference);
        preference.value
    }

    /// Takes each of these fields that was changed later than the stored one, and says whether the
    /// stored value is another for it.
    pub fn merge_into(&self, store: &mut Store, key: &str) -> bool {
        let stored = Self::load(store, key);
        let (mut merged, mut fields_changed) = (fields(&stored.value), stored.times());
        let mut offered = fields(&self.value);
        for (name, time) in self.times() {
            let is_known = merged.contains_key(&name) || offered.contains_key(&name);
            if is_known && fields_changed.get(&name).is_none_or(|&own| time > own) {
                match offered.remove(&name) {
                    Some(value) => merged.insert(name.clone(), value),
                    None => merged.remove(&name),
                };
                fields_changed.insert(name, time);
            }
        }
        let Ok(value) = serde_json::from_value(merged.into()) else { return false };
        let merged = Self { changed: self.changed.max(stored.changed), fields_changed, value };
        if (merged.changed, merged.times()) != (stored.changed, stored.times()) {
            store.put(key, &merged);
        }
        merged.value != stored.value
    }
}
