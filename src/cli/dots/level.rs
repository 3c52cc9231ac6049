//! The level that a command names: by its file, or by its number.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use thiserror::Error;

use crate::cli::files::{FileError, read_file};
use crate::cli::seed::seed_or_fresh;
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
pub struct Deal {
    /// A JSON file, or the number of a built-in level
    level: String,
    /// Any text; the level's first deal by default
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl Deal {
    pub fn setup(self) -> Result<Setup, NoLevel> {
        let level = read_level(&self.level)?;
        let seed = seed_or_fresh(self.seed.or_else(|| level.deal(0).map(Into::into)));
        Ok(Setup { id: None, level, seed })
    }
}

pub fn level_number(level: &str) -> Option<usize> {
    level.parse().ok().filter(|_| !files::exists(Path::new(level)))
}

pub fn read_level(level: &str) -> Result<Arc<Level>, NoLevel> {
    Ok(match level_number(level) {
        Some(number) => Pack::built_in()?.numbered(number)?.level.clone(),
        None => read_file(Path::new(level), Limit::PUZZLE, Level::read)?.into(),
    })
}
