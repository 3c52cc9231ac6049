//! The command line: parses the arguments, runs a command, and turns its result into an exit code.

mod daily;
mod data;
mod dots;
mod files;
mod mines;
mod parallel;
mod replay;
mod seed;
mod terminal;
mod window;
mod wrong_game;

use clap::{Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::app::{built_in_games, opening};
use crate::mines::game::MinesGame;
use crate::platform::desktop::{self, DiskFeed};
use crate::puzzle::text::Limit;
use files::read_file_or_text;
use terminal::{EarlyExit, Printer};
use window::open_window;

/// Minesweeper and Dots behind one launcher. Skill, not luck.
///
/// With no command, opens the home.
#[derive(Parser)]
#[command(name = "arcade", version, propagate_version = true)]
struct Cli {
    /// Print one JSON object per line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open Minesweeper, or use it in the terminal
    Mines(mines::Arguments),
    /// Open Dots, or use it in the terminal
    Dots(dots::Arguments),
    /// Print a day's two puzzles
    Daily(daily::Arguments),
    /// Open a share code, a link, a game ID, or a level, board or replay file, in the window
    Open {
        /// Several replays, or a folder of them, are added to Minesweeper's library
        #[arg(value_name = "CODE", required = true)]
        what: Vec<String>,
    },
    /// Play a record, or an AVF, RMV, EVF, EVFS or RAWVF replay, through the rules and print its last state
    Replay { file: PathBuf },
    /// Print how many games were played and won in the window
    Stats,
    /// Back up all saved data to a file
    Export { file: PathBuf },
    /// Merge a backup into the saved data
    Import { file: PathBuf },
}

pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(misuse) if misuse.use_stderr() => {
            terminal::print_misuse(misuse);
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let out = Printer { json: cli.json };
    let outcome = match cli.command {
        None => open_window(None),
        Some(Command::Mines(arguments)) => mines::run(arguments, out),
        Some(Command::Dots(arguments)) => dots::run(arguments, out),
        Some(Command::Daily(arguments)) => daily::run(arguments, out),
        Some(Command::Open { what }) => open(&what),
        Some(Command::Replay { file }) => replay::run(&file, out),
        Some(Command::Stats) => data::stats(out),
        Some(Command::Export { file }) => data::export(&file, out),
        Some(Command::Import { file }) => data::import(&file, out),
    };
    match outcome {
        Ok(()) | Err(EarlyExit::ClosedPipe) => ExitCode::SUCCESS,
        Err(EarlyExit::Misused(message)) => {
            terminal::print_error(message);
            ExitCode::from(2)
        }
        Err(EarlyExit::Reported) => ExitCode::FAILURE,
        Err(EarlyExit::Failed(message)) => {
            terminal::print_error(&message);
            ExitCode::FAILURE
        }
    }
}

fn open(all: &[String]) -> Result<(), EarlyExit> {
    let what = match all {
        [what] if !desktop::files::is_folder(what.as_ref()) => what,
        _ => return open_to_add(all.iter().map(PathBuf::from).collect()),
    };
    let games = built_in_games()?;
    let destination =
        read_file_or_text(what, Limit::ARCHIVE, |bytes| opening::read(what, bytes, &games))?;
    open_window(Some(destination))
}

fn open_to_add(paths: Vec<PathBuf>) -> Result<(), EarlyExit> {
    // A code that the shell has split at its spaces is no list of files.
    if !paths.iter().any(|path| desktop::files::exists(path)) {
        return Err(EarlyExit::Misused("open takes one code, or else replays and folders of them"));
    }
    open_window(Some(MinesGame::adding(Box::new(DiskFeed::start(paths)))))
}
