//! Where the notebook is kept.

use crate::mines::school::Notebook;
use crate::store::Store;

const KEY: &str = "mines/lessons";

impl Notebook {
    pub fn load(store: &mut Store) -> Self {
        store.get(KEY).unwrap_or_default()
    }

    /// Changes what is stored, not what was read earlier, so two windows' changes add up.
    pub fn change(store: &mut Store, change: impl FnOnce(&mut Self)) {
        let stored = Self::load(store);
        let mut changed = stored.clone();
        change(&mut changed);
        if changed != stored {
            store.put(KEY, &changed);
        }
    }
}
