//! `arcade mines convert`: a game in a format that other programs read.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::games::{Games, read_games};
use crate::cli::files::{FileError, shown};
use crate::cli::terminal::{EarlyExit, Printer};
use crate::mines::replays::Recording;

#[derive(Args)]
pub struct Convert {
    /// A record, or another program's replay
    record: PathBuf,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Rawvf,
}

pub fn run(Convert { record, to: Target::Rawvf }: Convert, out: Printer) -> Result<(), EarlyExit> {
    let Games::One(game) = read_games(&record, Recording::read)? else {
        return Err(format!("{}: this is a set of games, not one game", shown(&record)).into());
    };
    let text = game
        .to_rawvf()
        .map_err(|cause| FileError::Unreadable { path: record, cause: cause.into() })?;
    out.print(|| json!({"rawvf": text}), || text.trim_end().into())
}
