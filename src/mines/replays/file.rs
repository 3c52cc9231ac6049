//! One of many files that are searched for games, such as those of a folder.

use super::{GameSet, Recording, ReplayError};
use crate::puzzle::text::decode;
use crate::puzzle::{RecordError, json};

/// In a folder, files with other endings are not read. MVF and MVR are here to be refused by name.
pub const ENDINGS: [&str; 9] = ["avf", "rmv", "evf", "evfs", "rawvf", "mvf", "mvr", "txt", "json"];
/// A RAWVF or a record may have these, but so may anything else.
const VAGUE_ENDINGS: [&str; 2] = ["txt", "json"];

pub struct ReplayFile {
    pub name: String,
    /// Whether it is a fault for it to be no replay at all.
    must_be_replay: bool,
    content: Content,
}

enum Content {
    One(Vec<u8>),
    Set(GameSet),
}

impl ReplayFile {
    /// `is_named` is whether the player named the file itself, and not a folder that holds it.
    pub fn new(name: String, is_named: bool, bytes: Vec<u8>) -> Self {
        let ending = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let content = GameSet::read(&bytes).map_or(Content::One(bytes), Content::Set);
        Self { must_be_replay: is_named || !VAGUE_ENDINGS.contains(&&*ending), name, content }
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        match &self.content {
            Content::One(_) => 1,
            Content::Set(set) => set.count(),
        }
    }

    /// What a game is called within a set.
    pub fn number(&self, index: usize) -> Option<usize> {
        matches!(self.content, Content::Set(_)).then_some(index + 1)
    }

    /// `None` for a file that only happened to lie among the replays.
    pub fn game(&self, index: usize) -> Option<Result<Recording, ReplayError>> {
        let bytes = match &self.content {
            Content::One(bytes) => bytes,
            Content::Set(set) => return Some(set.game(index)),
        };
        match Recording::read(bytes) {
            Err(cause) if !self.must_be_replay && !is_damaged_game(&cause, bytes) => None,
            game => Some(game.map_err(|cause| ReplayError::by_name(&self.name).unwrap_or(cause))),
        }
    }
}

fn is_damaged_game(cause: &ReplayError, bytes: &[u8]) -> bool {
    match cause {
        ReplayError::Foreign(..) => true,
        ReplayError::Record(RecordError::OtherGame { .. }) => false,
        _ => decode(bytes).is_ok_and(|text| json::has_key(&text, "game")),
    }
}
