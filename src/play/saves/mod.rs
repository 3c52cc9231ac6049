//! What a game keeps, and what follows from that: games in progress, counts and backups.

mod clock;
pub mod saved_game;
pub mod slot;

use serde::Serialize;
use serde_json::value::RawValue;

use super::OpenError;
use crate::puzzle::{Rules, json};
use crate::store::{
    Archive, Bundle, Imported, Journal, Missing, Saved, Snapshot, StorageError, Store, Summary,
    read_section, replays,
};
use crate::text::Message;
use crate::ui::Env;
use saved_game::SavedGame;

/// What only a game itself can say of its saves. It gets [`AnySaves`] for this.
pub trait Saves {
    type Rules: Saved;

    /// What it keeps beside its games and results.
    const EXTRAS: &[Extra] = &[];

    /// A game in progress, for the list of them all.
    fn describe(&self, game: &Snapshot<Self::Rules>) -> Description;

    /// In a game that has stars.
    fn stars(&self, _: &<Self::Rules as Saved>::Summary) -> Option<u32> {
        None
    }
}

pub struct Description {
    pub title: Message,
    pub detail: Message,
    /// The list is sorted by this.
    pub order: Option<usize>,
}

/// A key of a backup that belongs to one game, such as its lessons.
pub struct Extra {
    pub key: &'static str,
    /// `None` leaves the key out. What it cannot carry is added to the list.
    pub export: fn(&mut Store, &mut Vec<Missing>) -> Option<Box<RawValue>>,
    /// Reads and checks its key of a backup's text.
    pub read: fn(&str) -> Result<Merge, OpenError>,
}

/// A key of a backup, and its value.
pub type Section = (&'static str, Box<RawValue>);

/// Adds a part of a backup to what is saved, and notes how much was new.
pub type Merge = Box<dyn Fn(&mut Store, &mut Imported)>;

#[derive(Serialize)]
pub struct Counts {
    pub played: u32,
    pub won: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
}

/// The saves of a game of any type, as the arcade handles them.
pub trait AnySaves {
    /// The game's name in files, commands and addresses.
    fn name(&self) -> &'static str;
    /// Each game in progress, with its slot, which [`crate::ui::Place::Saved`] opens.
    fn in_progress(&self, store: &mut Store) -> Vec<(String, Description)>;
    fn has_game_in_progress(&self, store: &mut Store) -> bool;
    fn give_up(&self, slot: &str, env: &mut Env);
    fn count(&self, store: &mut Store) -> Counts;
    /// Removes all but the best and the latest replays, and says how many that was.
    fn thin_out_replays(&self, store: &mut Store) -> Result<usize, StorageError>;
    fn backup_keys(&self) -> Vec<&'static str>;
    /// What they cannot carry is added to `missing`.
    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section>;
    /// Reads and checks its keys of a backup's text.
    fn read_backup(&self, backup: &str) -> Result<Vec<Merge>, OpenError>;
}

impl<G: Saves> AnySaves for G {
    fn name(&self) -> &'static str {
        G::Rules::NAME
    }

    fn in_progress(&self, store: &mut Store) -> Vec<(String, Description)> {
        let games = Journal::in_progress(store).into_iter();
        let mut list: Vec<_> = games.map(|(slot, game)| (slot, self.describe(&game))).collect();
        list.sort_by_key(|(_, description)| description.order);
        list
    }

    fn has_game_in_progress(&self, store: &mut Store) -> bool {
        Journal::<G::Rules>::slots(store)
            .iter()
            .any(|slot| Journal::<G::Rules>::holds_game_in_progress(store, slot))
    }

    fn give_up(&self, slot: &str, env: &mut Env) {
        if let Some(mut saved) = SavedGame::<G::Rules>::resume(env, slot) {
            saved.give_up(env);
            saved.clear(env);
        }
    }

    fn count(&self, store: &mut Store) -> Counts {
        let archive = Archive::<G::Rules>::load(store);
        let (played, won) = archive.summary().played_and_won();
        Counts { played, won, stars: self.stars(archive.summary()) }
    }

    fn thin_out_replays(&self, store: &mut Store) -> Result<usize, StorageError> {
        replays::thin_out::<G::Rules>(store)
    }

    fn backup_keys(&self) -> Vec<&'static str> {
        G::EXTRAS.iter().map(|extra| extra.key).chain([self.name()]).collect()
    }

    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section> {
        let own = (self.name(), json::raw(&Bundle::<G::Rules>::export(store, missing)));
        let extras = G::EXTRAS.iter().filter_map(|it| Some((it.key, (it.export)(store, missing)?)));
        [own].into_iter().chain(extras).collect()
    }

    fn read_backup(&self, backup: &str) -> Result<Vec<Merge>, OpenError> {
        let extras = G::EXTRAS.iter().map(|extra| (extra.read)(backup));
        [read_bundle::<G::Rules>(backup)].into_iter().chain(extras).collect()
    }
}

/// Reads and checks the results, replays and games that a backup has under these rules' name.
pub fn read_bundle<R: Saved>(backup: &str) -> Result<Merge, OpenError> {
    // A backup from before a game was added has no key for it.
    let bundle = read_section::<Bundle<R>>(backup, R::NAME)?;
    bundle.iter().try_for_each(Bundle::check)?;
    Ok(Box::new(move |store, added| bundle.iter().for_each(|it| it.merge_into(store, added))))
}
