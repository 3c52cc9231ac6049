//! Dots' packs: the campaign, the built-in riddles, and any that a player brings.

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use thiserror::Error;

use super::{Level, LevelError};
use crate::pack::{self, Packed, Standing};
use crate::puzzle::Scene;
use crate::text::Language;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
const RIDDLES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/riddles.rs"));
const RIDDLE_PREFIX: &str = "riddles/";

pub type Pack = pack::Pack<Level>;
pub type PackLevel = pack::PackLevel<Level>;
pub type PackError = pack::PackError<LevelError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoSuchLevel {
    #[error("there is no level {number}: the campaign has 1 to {count}")]
    InCampaign { number: usize, count: usize },
    #[error("there is no riddle r{number}: there are r1 to r{count}")]
    InRiddles { number: usize, count: usize },
}

impl Packed for Level {
    type Error = LevelError;

    fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        Level::read(bytes)
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn scene(&self) -> Option<Scene> {
        self.scene
    }
}

impl Pack {
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
        BUILT_IN.iter().copied()
    }

    pub fn built_in() -> Result<Self, PackError> {
        Self::read(Self::built_in_files().collect())
    }

    pub fn riddles() -> Self {
        static READ: LazyLock<Pack> = LazyLock::new(|| {
            let pack = Pack::read(RIDDLES.to_vec()).expect("the built-in riddles are valid");
            pack.with_prefix(RIDDLE_PREFIX.into())
        });
        READ.clone()
    }

    /// The translations of the campaign, the dailies and the riddles. It parses no level.
    pub fn built_in_translations(language: Language) -> impl Iterator<Item = (String, String)> {
        [BUILT_IN, RIDDLES].into_iter().flat_map(move |it| Self::translations_in(it, language))
    }

    /// How many of the built-in riddles are solved, and how many there are.
    pub fn riddles_solved(standing: &impl Standing) -> (usize, usize) {
        pack::count_won(RIDDLES, RIDDLE_PREFIX, standing)
    }

    pub fn is_riddles(&self) -> bool {
        self.prefix() == RIDDLE_PREFIX
    }

    /// The level with this number, counted from 1.
    pub fn numbered(&self, number: usize) -> Result<&PackLevel, NoSuchLevel> {
        let count = self.levels.len();
        self.levels.get(number.wrapping_sub(1)).ok_or(match self.is_riddles() {
            true => NoSuchLevel::InRiddles { number, count },
            false => NoSuchLevel::InCampaign { number, count },
        })
    }
}
