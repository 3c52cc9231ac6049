//! Everything a player has, as one file that moves between desktop and web.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::{self, Deserializer as _, IgnoredAny};
use thiserror::Error;

use crate::play::{Destination, Games, Merge, OpenError};
use crate::puzzle::json::{self, JsonError};
use crate::puzzle::text::{Limit, decode, excerpt};
use crate::store::{Imported, Missing, Preference, SaveError, StorageError, Store};
use crate::text::{Message, ToMessage, msg};
use crate::ui::{Context, Effect, Request, Settings};

const FORMAT: u32 = 3;
/// A backup of more bytes, or of more games, takes long enough for the player to be told.
const LARGE: usize = 4 << 20;
const MANY_GAMES: u32 = 20_000;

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
        let mut text = String::new();
        for (key, value) in sections {
            text.reserve_exact(key.len() + value.get().len() + 8);
            text.extend([if text.is_empty() { "{\"" } else { ",\"" }, key, "\":", value.get()]);
        }
        text += "}\n";
        // Only the reader knows everything that it would refuse.
        let refused = Self::read(&text, games).err().map(ExportProblem::Refused);
        let flaws =
            refused.into_iter().chain(missing.into_iter().map(ExportProblem::Lacks)).collect();
        Export { text, flaws }
    }

    pub fn read(text: &str, games: &Games) -> Result<Self, OpenError> {
        Limit::BACKUP.check(text.len())?;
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

    /// Imports it in the window, and says what came of that.
    pub fn importing(self) -> Destination {
        let mut written = None;
        let attempt = move |cx: &mut Context| {
            let store = &mut cx.env.store;
            let outcome = match written.take().unwrap_or_else(|| self.import(store)) {
                Err(SaveError::Unwritable(StorageError::Pending)) => return None,
                Err(cause) => Err(cause),
                Ok(added) => match store.settle() {
                    Some(kept) => kept.map(|()| added),
                    None => {
                        written = Some(Ok(added));
                        return None;
                    }
                },
            };
            match outcome {
                Ok(added) => cx.notice(&added),
                Err(cause) => {
                    cx.notice(Message::sentences([msg!("import-unsaved"), (&cause).into()]))
                }
            }
            cx.env.reload_settings();
            Some(())
        };
        Destination::new(|cx| cx.until_done(Box::new(attempt)))
    }
}

pub fn resembles(file: &[u8]) -> bool {
    Limit::ARCHIVE.for_start(file) == Limit::BACKUP
}

pub fn is_large(file: &[u8]) -> bool {
    file.len() > LARGE && resembles(file)
}

/// Says that it will take a while, and then imports a file. `refused` names the file.
pub fn open_large(mut file: Vec<u8>, refused: Message, games: Games) -> Destination {
    let attempt = move |cx: &mut Context| {
        let read = |file: Vec<u8>| Backup::read(&decode(&file)?, &games);
        match read(std::mem::take(&mut file)) {
            Ok(backup) => backup.importing().go(cx),
            Err(cause) => cx.notice(Message::sentences([refused.clone(), cause.message()])),
        }
        Some(())
    };
    Destination::new(|cx| {
        cx.notice(msg!("store-importing"));
        cx.effect(Effect::Defer(Box::new(attempt)));
    })
}

/// Hands the player a backup as a file. Until `busy_until` it does nothing, or each impatient press
/// during a long export would start another.
pub fn save_as_file(games: Games, busy_until: Rc<Cell<f64>>, cx: &mut Context) {
    if cx.now() < busy_until.get() {
        return;
    }
    let played: u32 = games.iter().map(|game| game.count(&mut cx.env.store).played).sum();
    let is_large = played >= MANY_GAMES;
    if is_large {
        busy_until.set(f64::INFINITY);
    }
    let attempt = Box::new(move |cx: &mut Context| {
        let export = cx.env.store.attempt(|store| Backup::export(store, &games))?;
        if let Some(warning) = export.warning() {
            cx.notice(warning);
        }
        let bytes = export.text.into_bytes();
        cx.ask(Request::SaveFile { name: "puzzle-arcade-backup.json".into(), bytes });
        if is_large {
            busy_until.set((cx.env.stopwatch)() + 1000.0);
        }
        Some(())
    });
    if !is_large {
        return cx.until_done(attempt);
    }
    cx.notice(msg!("store-exporting"));
    cx.effect(Effect::Defer(attempt));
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
