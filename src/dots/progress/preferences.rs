//! What Dots remembers of the player, beside games and results.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

use crate::dots::{Dots, Idea, PathRules};
use crate::store::{Archive, Store};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The slot last played in, for Continue.
    pub slot: Option<String>,
    /// For the id of one of the player's own levels, the one that release 1 gave it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub former_ids: BTreeMap<String, String>,
    /// The deals whose win has been watched.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub watched: BTreeSet<String>,
    /// The riddles that cannot count as an endless riddle solved at par, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spoiled: Vec<String>,
    /// Those of the level last played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<PathRules>,
    /// The ideas that have been demonstrated.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<Idea>,
}

impl Preferences {
    pub fn load(store: &mut Store) -> Self {
        Archive::<Dots>::preferences(store)
    }

    pub fn change(store: &mut Store, now: u64, change: impl FnOnce(&mut Self)) {
        Archive::<Dots>::change_preferences(store, now, change);
    }
}
