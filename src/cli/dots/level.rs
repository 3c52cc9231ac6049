//! The level that a command names: by its file, or by its number.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use thiserror::Error;

use crate::cli::files::{Cause, FileError, read_file};
use crate::cli::seed::seed_or_fresh;
use crate::cli::wrong_game::refuse_mines_riddle;
use crate::dots::pack::{NoSuchLevel, Pack, PackError};
use crate::dots::{Level, Setup};
use crate::platform::desktop::files;
use crate::puzzle::text::Limit;

#[derive(Debug, Error)]
pub enum NoLevel {
    #[error(transparent)]
    Campaign(#[from] PackError),
    #[error(transparent)]
    Number(#[from] NoSuchLevel),
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Args)]
pub struct LevelArguments {
    /// A JSON file, the number of a built-in level, or r and that of a riddle
    level: String,
    /// Any text; the level's first deal by default
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl LevelArguments {
    pub fn setup(self) -> Result<Setup, NoLevel> {
        let level = read_level(&self.level)?;
        // No seed changes a riddle, so none is drawn for it.
        let first = level.deal(0).or(level.is_riddle().then_some(""));
        let seed = seed_or_fresh(self.seed.or_else(|| first.map(Into::into)));
        Ok(Setup { id: None, level, seed })
    }
}

/// A built-in level's number: `12` in the campaign, or `r12` among the riddles.
#[derive(Clone, Copy)]
pub enum LevelNumber {
    Level(usize),
    Riddle(usize),
}

/// `None` if it is no number, or if a file of that name exists.
pub fn level_number(level: &str) -> Option<LevelNumber> {
    let numbered = match level.strip_prefix(['r', 'R']) {
        Some(number) => number.parse().map(LevelNumber::Riddle),
        None => level.parse().map(LevelNumber::Level),
    };
    numbered.ok().filter(|_| !files::exists(Path::new(level)))
}

pub fn read_level(level: &str) -> Result<Arc<Level>, NoLevel> {
    Ok(match level_number(level) {
        Some(LevelNumber::Level(number)) => Pack::built_in()?.numbered(number)?.level.clone(),
        Some(LevelNumber::Riddle(number)) => Pack::riddles().numbered(number)?.level.clone(),
        None => read_file(Path::new(level), Limit::PUZZLE, parse_level)?.into(),
    })
}

fn parse_level(file: &[u8]) -> Result<Level, Cause> {
    refuse_mines_riddle(file)?;
    Ok(Level::read(file)?)
}
