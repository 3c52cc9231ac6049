//! `arcade dots`: its arguments and subcommands, and opening the window when there is no
//! subcommand.

mod bots;
mod folders;
mod level;
mod play;
mod riddles;

use std::path::PathBuf;

use clap::{Args, Subcommand};

use self::level::{LevelArguments, LevelNumber, level_number, read_level};
use super::terminal::{EarlyExit, Printer};
use super::window::launch;
use crate::app::games;
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::platform::desktop::Launch;

#[derive(Args)]
pub struct Arguments {
    /// Go straight to this level: a number, r and a number for a riddle, or a JSON file that reloads when it is saved
    #[arg(long)]
    level: Option<String>,
    /// The deal to play that level on
    #[arg(long, value_name = "S", requires = "level", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play this folder of levels as the campaign
    #[arg(long, value_name = "FOLDER")]
    levels: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal: a line is a path, X,Y X,Y X,Y
    Play {
        #[command(flatten)]
        deal: LevelArguments,
        /// Write the game's record here, for `arcade replay` and `arcade open`
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Validate levels, and report every bad file
    Check {
        /// Files, folders or level numbers; the built-in campaign by default
        #[arg(value_name = "LEVEL or FOLDER")]
        levels: Vec<String>,
    },
    /// Check a folder of levels, and print it as the one file that a site needs
    Bundle { folder: PathBuf },
    /// Print a three-star win, or a riddle's shortest: a path per line, ready for play
    Solve(bots::Solve),
    /// Let the bots play a level, and print how often each wins
    Rate(bots::Rate),
    /// Print the level with a limit, stars and vetted deals for a difficulty
    Balance(bots::Balance),
    /// Print the fewest moves that win each riddle
    Par(riddles::Par),
    /// Print new riddles with an exact par, one per line
    Generate(riddles::Generate),
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), EarlyExit> {
    match arguments.command {
        None => open_window(
            folders::campaign(arguments.levels.as_deref())?,
            arguments.level,
            arguments.seed,
        ),
        Some(_) if arguments.levels.is_some() => Err(EarlyExit::Misused(
            "--levels opens the window; a command takes a file or a folder after its name",
        )),
        Some(Command::Bundle { folder }) => folders::bundle(&folder, out),
        Some(_) if arguments.level.is_some() => Err(EarlyExit::Misused(
            "--level opens the window; a command takes the level after its name",
        )),
        Some(Command::Play { deal, record }) => play::play(deal.setup()?, record.as_deref(), out),
        Some(Command::Check { levels }) => folders::check(&levels, out),
        Some(Command::Solve(options)) => bots::solve(options, out),
        Some(Command::Rate(options)) => bots::rate(options, out),
        Some(Command::Balance(options)) => bots::balance(options, out),
        Some(Command::Par(options)) => riddles::par(options, out),
        Some(Command::Generate(options)) => riddles::generate(options, out),
    }
}

fn open_window(pack: Pack, level: Option<String>, seed: Option<String>) -> Result<(), EarlyExit> {
    let dots = DotsGame::new(pack.clone());
    let mut watch = None;
    let destination = match level {
        None => dots.home(),
        Some(level) => match level_number(&level) {
            Some(LevelNumber::Riddle(number)) => {
                Pack::riddles().numbered(number)?;
                DotsGame::riddle(number - 1)
            }
            Some(LevelNumber::Level(number)) => {
                pack.numbered(number)?;
                dots.campaign_level(number - 1, seed)
            }
            None => {
                let lone = DotsGame::lone_level(read_level(&level)?, seed.clone());
                watch = Some((level.into(), seed));
                lone
            }
        },
    };
    launch(Launch { games: games(dots), destination: Some(destination), watch })
}
