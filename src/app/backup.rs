//! Everything a player has, as one file that moves between desktop and web.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer as _, IgnoredAny};
use thiserror::Error;

use crate::play::{Games, Merge, Refusal};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::text::excerpt;
use crate::store::{Imported, Preference, SaveError, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::Settings;

const FORMAT: u32 = 1;
const DEEPEST: usize = 8;
const OWN_KEYS: [&str; 3] = ["format", "backup", "settings"];

pub struct Backup {
    settings: Preference<Settings>,
    games: Vec<Merge>,
}

#[derive(Deserialize)]
struct Head {
    /// Names the program, and tells a backup from other JSON.
    #[serde(rename = "backup")]
    _program: String,
    settings: Preference<Settings>,
}

#[derive(Debug, Error)]
#[error("this is not a backup: {0}")]
struct NotABackup(JsonError);

impl ToMessage for NotABackup {
    fn to_message(&self) -> Message {
        msg!("import-not-a-backup")
    }
}

impl Backup {
    pub fn export(store: &mut Store, games: &Games) -> String {
        let settings = Preference::<Settings>::load(store, Settings::KEY);
        let own = [json::raw(&FORMAT), json::raw(&"puzzle-arcade"), json::raw(&settings)];
        let sections =
            OWN_KEYS.into_iter().zip(own).chain(games.iter().flat_map(|it| it.export(store)));
        let entries: Vec<String> =
            sections.map(|(key, value)| format!("\"{key}\":{value}")).collect();
        format!("{{{}}}\n", entries.join(","))
    }

    pub fn read(text: &str, games: &Games) -> Result<Self, Refusal> {
        let head: Head = match json::parse_versioned(text, FORMAT, DEEPEST) {
            Ok(head) => head,
            Err(cause) if json::has_key(text, "backup") => return Err(cause.into()),
            Err(cause) => return Err(NotABackup(cause).into()),
        };
        let known = KnownKeys(games);
        serde_json::Deserializer::from_str(text).deserialize_map(known).map_err(JsonError::from)?;
        let games = games.iter().map(|game| game.read_backup(text)).collect::<Result<_, _>>()?;
        Ok(Self { settings: head.settings, games })
    }

    /// Merges all of it in or, if it does not fit, none.
    pub fn import(&self, store: &mut Store) -> Result<Imported, SaveError> {
        store.transaction(|store| {
            let settings = self.settings.merge_into(store, Settings::KEY);
            let mut added = Imported { settings, ..Imported::default() };
            for merge in &self.games {
                merge(store, &mut added);
            }
            added
        })
    }
}

/// Refuses a key that nothing would import, which would otherwise be lost in silence.
struct KnownKeys<'a>(&'a Games);

impl<'de> de::Visitor<'de> for KnownKeys<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<M: de::MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some((key, IgnoredAny)) = map.next_entry::<String, _>()? {
            let mut known =
                OWN_KEYS.iter().chain(self.0.iter().flat_map(|game| game.backup_keys()));
            if !known.any(|known| *known == key) {
                return Err(de::Error::custom(format!("unknown field {}", excerpt(&key))));
            }
        }
        Ok(())
    }
}
