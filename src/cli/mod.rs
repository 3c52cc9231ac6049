//! The command line.

mod daily;
mod data;
mod dots;
mod mines;
mod parallel;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::{Destination, Opened};
use crate::dots::pack::Pack;
use crate::mines::formats::game_id;
use crate::platform::desktop::{self, Launch, files};
use crate::puzzle::text::{self, Limit};
use crate::puzzle::{Rng, code};
use terminal::{Printer, Stop};

/// Minesweeper and Dots behind one launcher. Skill, not luck.
///
/// With no command, opens the launcher.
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
        #[arg(value_name = "CODE")]
        what: String,
    },
    /// Play a record through the rules and print its last state
    Replay { file: PathBuf },
    /// Print how many games were played and won in the window
    Stats,
    /// Back up all saved data to a file
    Export { file: PathBuf },
    /// Merge a backup into the saved data
    Import { file: PathBuf },
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let out = Printer { json: cli.json };
    let outcome = match cli.command {
        None => open_window(None),
        Some(Command::Mines(arguments)) => mines::run(arguments, out),
        Some(Command::Dots(arguments)) => dots::run(arguments, out),
        Some(Command::Daily(arguments)) => daily::run(arguments, out),
        Some(Command::Open { what }) => open(&what),
        Some(Command::Replay { file }) => replay(&file, out),
        Some(Command::Stats) => data::stats(out),
        Some(Command::Export { file }) => data::export(&file, out),
        Some(Command::Import { file }) => data::import(&file, out),
    };
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Misused(message)) => {
            terminal::complain(message);
            ExitCode::from(2)
        }
        Err(Stop::Reported) => ExitCode::FAILURE,
        Err(Stop::Failed(message)) => {
            terminal::complain(&message);
            ExitCode::FAILURE
        }
    }
}

fn open_window(destination: Option<Destination>) -> Result<(), Stop> {
    launch(Launch { pack: Pack::built_in()?, destination, watch: None })
}

fn launch(launch: Launch) -> Result<(), Stop> {
    desktop::check_display().map_err(|cause| {
        format!(
            "{cause}, so no window can open. These work in the terminal:\n  \
             arcade mines play\n  arcade dots play 1\n  arcade dots check\n  arcade --help"
        )
    })?;
    Ok(desktop::run(launch)?)
}

fn open(what: &str) -> Result<(), Stop> {
    let opened = read_file_or_text(what, Limit::ARCHIVE, Opened::read)?;
    open_window(Some(Destination::Opened(opened)))
}

fn replay(file: &Path, out: Printer) -> Result<(), Stop> {
    match read_file(file, Limit::ARCHIVE, |bytes| Opened::read_record(&text::decode(bytes)?))? {
        Opened::MinesReplay(session) => terminal::show(session.state(), None, out),
        Opened::DotsReplay(session) => terminal::show(session.state(), None, out),
        _ => Err(format!("{}: this is not the record of a game", file.display()).into()),
    }
}

/// Reads a file, and puts its name on any error.
fn read_file<T>(
    path: &Path,
    limit: Limit,
    read: impl FnOnce(&[u8]) -> Result<T, String>,
) -> Result<T, String> {
    files::read(path, limit)
        .and_then(|bytes| read(&bytes))
        .map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Reads the file of that name or, if there is none and it does not look like one, the text itself.
fn read_file_or_text<T>(
    argument: &str,
    limit: Limit,
    read: impl Fn(&[u8]) -> Result<T, String>,
) -> Result<T, String> {
    let path = Path::new(argument);
    if files::exists(path) {
        return read_file(path, limit, read);
    }
    read(argument.as_bytes()).map_err(|cause| {
        let is_file = path
            .extension()
            .is_some_and(|ending| ["json", "txt", "mbf", "abf"].iter().any(|own| ending == *own));
        let inline = game_id::resembles(argument.trim()) && path.extension().is_none()
            || code::find(argument).is_some() && !is_file
            || argument.contains("://");
        if inline {
            format!("{}: {cause}", text::excerpt(argument))
        } else {
            format!("{argument}: no such file")
        }
    })
}

fn write_file(path: &Path, text: &str) -> Result<(), String> {
    files::write(path, text.as_bytes())
        .map_err(|error| format!("cannot write {}: {}", path.display(), files::cause(&error)))
}

/// The given seed, or a fresh one that is reported so that the run can be repeated.
fn seed_or_fresh(seed: Option<String>) -> String {
    seed.unwrap_or_else(|| {
        let seed = Rng::from_number(desktop::entropy()).name();
        terminal::remark(&format!("seed: {seed}"));
        seed
    })
}
