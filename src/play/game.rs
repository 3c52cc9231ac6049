//! How a game registers with the arcade: what it shows, opens, backs up and counts.

use serde::Serialize;
use serde_json::value::RawValue;
use std::rc::Rc;

use super::{Destination, OpenError, Reader};
use crate::puzzle::Date;
use crate::puzzle::daily::Dailies;
use crate::scenery::Backdrop;
use crate::store::{Imported, Missing, Store};
use crate::text::{Language, Message};
use crate::ui::{Canvas, Env, Rect};

pub type Games = Rc<[Box<dyn Game>]>;

pub trait Game {
    /// Its name in files and commands.
    fn name(&self) -> &'static str;
    fn title(&self) -> Message;

    /// Its authors' names and tips, each with what it is in this language.
    fn translations(&self, _language: Language) -> Vec<(String, String)> {
        Vec::new()
    }

    fn card(&self, env: &mut Env) -> CardStatus;
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect);
    /// Where its card leads.
    fn home(&self) -> Destination;

    /// The scene that the player has come to, in a game that travels.
    fn backdrop(&self, _env: &mut Env) -> Option<Backdrop> {
        None
    }
    fn records(&self, games: Games) -> Destination;

    /// The screen with this address, less the game's name before it.
    fn place(&self, address: &str, env: &mut Env) -> Option<Destination>;

    fn unfinished(&self, env: &mut Env) -> Vec<InProgress>;
    fn resume(&self, slot: String) -> Destination;
    fn give_up(&self, slot: &str, env: &mut Env);

    /// How each daily puzzle that has been tried went.
    fn dailies(&self, env: &mut Env) -> Dailies<Message>;
    fn daily_card(&self, env: &mut Env, date: Date) -> CardStatus;
    fn daily(&self, date: Date) -> Destination;

    /// The readers of its files and codes, the most particular first.
    fn readers(&self) -> Vec<Reader<'_>>;

    /// The keys of a backup that are its own.
    fn backup_keys(&self) -> &'static [&'static str];
    /// What they cannot carry is added to `missing`.
    fn export(&self, store: &mut Store, missing: &mut Vec<Missing>) -> Vec<Section>;
    /// Reads and checks its keys of a backup's text.
    fn read_backup(&self, backup: &str) -> Result<Merge, OpenError>;

    fn count(&self, store: &mut Store) -> Counts;
}

pub struct CardStatus {
    pub status: Message,
    pub in_progress: bool,
}

/// A game in progress.
pub struct InProgress {
    pub slot: String,
    pub title: Message,
    pub detail: Message,
}

/// A key of a backup, and its value.
pub type Section = (&'static str, Box<RawValue>);

/// Adds a game's part of a backup to what is saved, and notes how much was new.
pub type Merge = Box<dyn Fn(&mut Store, &mut Imported)>;

#[derive(Serialize)]
pub struct Counts {
    pub played: u32,
    pub won: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
}
