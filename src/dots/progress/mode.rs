//! What kind of game a game of Dots is, and the keys that it is stored under.

use crate::dots::bots::Difficulty;
use crate::dots::free::FreePlay;
use crate::dots::{Dots, Setup};
use crate::puzzle::{Date, digest, short_name};
use crate::store::{Journal, Store};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A level of the campaign, the built-in riddles or another pack, by its id.
    Pack(String),
    Daily(Date),
    DailyRiddle(Date),
    Endless(Difficulty),
    Free(FreePlay),
    /// One of My levels, by a name that is made from its content.
    Own(String),
    /// A level that is only a file.
    File,
}

impl Mode {
    /// What its results are kept under. It is empty for a file.
    pub fn id(&self) -> String {
        match self {
            Self::Pack(id) => id.clone(),
            Self::Daily(date) => format!("daily/{date}"),
            Self::DailyRiddle(date) => format!("daily-riddle/{date}"),
            Self::Endless(difficulty) => format!("endless/{}", difficulty.key()),
            Self::Free(play) => format!("free/{}", play.key()),
            Self::Own(name) => format!("own/{name}"),
            Self::File => String::new(),
        }
    }

    pub fn from_id(id: &str) -> Self {
        let mode = match id.split_once('/') {
            Some(("daily", date)) => date.parse().ok().map(Self::Daily),
            Some(("daily-riddle", date)) => date.parse().ok().map(Self::DailyRiddle),
            Some(("endless", key)) => {
                Difficulty::ALL.into_iter().find(|it| it.key() == key).map(Self::Endless)
            }
            Some(("free", key)) => FreePlay::all().find(|it| it.key() == key).map(Self::Free),
            Some(("own", name)) => Some(Self::Own(name.into())),
            _ => id.is_empty().then_some(Self::File),
        };
        mode.unwrap_or_else(|| Self::Pack(id.into()))
    }

    pub fn of(setup: &Setup) -> Self {
        Self::from_id(setup.id.as_deref().unwrap_or_default())
    }

    /// Where its game in progress is saved. An id can be any text, so the slot is a hash of it.
    pub fn slot(&self) -> String {
        match self {
            Self::File => "file".into(),
            _ => short_name(digest(self.id().as_bytes()), 12),
        }
    }

    pub fn is_in_progress(&self, store: &mut Store) -> bool {
        Journal::<Dots>::holds_game_in_progress(store, &self.slot())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_is_read_back_from_its_id() {
        let ids = [
            "first-steps",
            "pack/a/b",
            "daily/2026-12-25",
            "daily-riddle/2026-12-24",
            "endless/hard",
            "free/moves-chains",
            "own/abc",
            "",
        ];
        assert_eq!(ids.map(|id| Mode::from_id(id).id()), ids);
        let listed = FreePlay::all().map(Mode::Free).chain(Difficulty::ALL.map(Mode::Endless));
        for mode in listed.chain([
            Mode::Daily(Date::new(2026, 12, 25)),
            Mode::Own("abc".into()),
            Mode::File,
        ]) {
            assert_eq!(Mode::from_id(&mode.id()), mode);
        }
    }
}
