//! Everything a player has, as one file that moves between desktop and web.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer as _, IgnoredAny};
use thiserror::Error;

use crate::play::{Games, Merge, OpenError};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::text::{Limit, excerpt};
use crate::store::{Imported, Missing, Preference, SaveError, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::Settings;

const FORMAT: u32 = 2;

const DEEPEST: usize = 8;
const OWN_KEYS: [&str; 3] = ["format", "backup", "settings"];
/// A notice counts the rest.
const MOST_FLAWS_TOLD: usize = 3;

pub struct Backup {
    settings: Preference<Settings>,
    merges: Vec<Merge>,
}

pub struct Export {
    pub text: String,
    /// Empty if it is whole and can be imported.
    pub flaws: Vec<ExportProblem>,
}

#[derive(Debug, Error)]
pub enum ExportProblem {
    #[error("the backup lacks {0}")]
    Lacks(Missing),
    #[error("the backup could not be imported again: {0}")]
    Refused(OpenError),
}

impl ToMessage for ExportProblem {
    fn to_message(&self) -> Message {
        match self {
            Self::Lacks(missing) => missing.into(),
            Self::Refused(why) => Message::sentences([msg!("store-not-importable"), why.message()]),
        }
    }
}

impl Export {
    /// What the player must know, if it is not whole.
    pub fn warning(&self) -> Option<Message> {
        if self.flaws.is_empty() {
            return None;
        }
        let mut sentences = vec![msg!("store-not-whole")];
        sentences.extend(self.flaws.iter().take(MOST_FLAWS_TOLD).map(Message::from));
        if self.flaws.len() > MOST_FLAWS_TOLD {
            sentences.push(msg!("store-lacks-more", count = self.flaws.len() - MOST_FLAWS_TOLD));
        }
        Some(Message::sentences(sentences))
    }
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
    pub fn export(store: &mut Store, games: &Games) -> Export {
        let settings = Preference::<Settings>::load(store, Settings::KEY);
        let mut missing = store.missing_under(Settings::KEY);
        let theirs: Vec<_> =
            games.iter().flat_map(|game| game.export(store, &mut missing)).collect();

        let own = [json::raw(&FORMAT), json::raw(&"puzzle-arcade"), json::raw(&settings)];
        let sections = OWN_KEYS.into_iter().zip(own).chain(theirs);
        let entries: Vec<String> =
            sections.map(|(key, value)| format!("\"{key}\":{value}")).collect();
        let text = format!("{{{}}}\n", entries.join(","));
        // Only the reader knows everything that it would refuse.
        let refused = Self::read(&text, games).err().map(ExportProblem::Refused);
        let flaws =
            refused.into_iter().chain(missing.into_iter().map(ExportProblem::Lacks)).collect();
        Export { text, flaws }
    }

    pub fn read(text: &str, games: &Games) -> Result<Self, OpenError> {
        Limit::ARCHIVE.check(text.len())?;
        let head: Head = match json::parse_versioned(text, FORMAT, DEEPEST) {
            Ok(head) => head,
            Err(cause) if json::has_key(text, "backup") => return Err(cause.into()),
            Err(cause) => return Err(NotABackup(cause).into()),
        };
        let known = KnownKeys(games);
        serde_json::Deserializer::from_str(text).deserialize_map(known).map_err(JsonError::from)?;
        let mut merges = Vec::new();
        for game in games.iter() {
            merges.extend(game.read_backup(text)?);
        }
        Ok(Self { settings: head.settings, merges })
    }

    /// Merges all of it in or, if it does not fit, none.
    pub fn import(&self, store: &mut Store) -> Result<Imported, SaveError> {
        store.transaction(|store| {
            let settings = self.settings.merge_into(store, Settings::KEY);
            let mut added = Imported { settings, ..Imported::default() };
            for merge in &self.merges {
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
                OWN_KEYS.into_iter().chain(self.0.iter().flat_map(|game| game.backup_keys()));
            if !known.any(|known| known == key) {
                return Err(de::Error::custom(format!("unknown field {}", excerpt(&key))));
            }
        }
        Ok(())
    }
}
