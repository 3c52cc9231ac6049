//! `arcade dots`.

mod bots;
mod folders;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::terminal::{self, Printer, Shown, Stop};
use crate::app::{Destination, Opened};
use crate::cli::files::read_file;
use crate::cli::seed::seed_or_fresh;
use crate::cli::window::launch;
use crate::dots::pack::Pack;
use crate::dots::{Action, Dots, Level, Setup, Status, ice_letter};
use crate::platform::desktop::{Launch, files};
use crate::puzzle::Session;
use crate::puzzle::text::{Limit, counted};

#[derive(Args)]
pub struct Arguments {
    /// Go straight to this level: a number, or a JSON file that reloads when it is saved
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
        deal: Deal,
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
    /// Print a three-star win, a path per line, ready for play
    Solve(bots::Solve),
    /// Let the bots play a level, and print how often each wins
    Rate(bots::Rate),
    /// Print the level with a limit, stars and vetted deals for a difficulty
    Balance(bots::Balance),
}

#[derive(Args)]
struct Deal {
    /// A JSON file, or the number of a built-in level
    level: String,
    /// Any text; the level's first deal by default
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl Deal {
    fn setup(self) -> Result<Setup, String> {
        let level = read_level(&self.level)?;
        let seed = seed_or_fresh(self.seed.or_else(|| level.deal(0).map(Into::into)));
        Ok(Setup { id: None, level, seed })
    }
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), Stop> {
    match arguments.command {
        None => open_window(
            folders::campaign(arguments.levels.as_deref())?,
            arguments.level,
            arguments.seed,
        ),
        Some(_) if arguments.levels.is_some() => Err(Stop::Misused(
            "--levels opens the window; a command takes a file or a folder after its name",
        )),
        Some(Command::Bundle { folder }) => folders::bundle(&folder, out),
        Some(_) if arguments.level.is_some() => {
            Err(Stop::Misused("--level opens the window; a command takes the level after its name"))
        }
        Some(Command::Play { deal, record }) => play(deal.setup()?, record.as_deref(), out),
        Some(Command::Check { levels }) => folders::check(&levels, out),
        Some(Command::Solve(options)) => bots::solve(options, out),
        Some(Command::Rate(options)) => bots::rate(options, out),
        Some(Command::Balance(options)) => bots::balance(options, out),
    }
}

fn level_number(level: &str) -> Option<usize> {
    level.parse().ok().filter(|_| !files::exists(Path::new(level)))
}

fn read_level(level: &str) -> Result<Arc<Level>, String> {
    match level_number(level) {
        Some(number) => Ok(Pack::built_in()?.numbered(number)?.level.clone()),
        None => read_file(Path::new(level), Limit::PUZZLE, Level::read)
            .map(Arc::new)
            .map_err(|error| error.to_string()),
    }
}

fn open_window(pack: Pack, level: Option<String>, seed: Option<String>) -> Result<(), Stop> {
    let (destination, watch) = match level.map(|level| (level_number(&level), level)) {
        None => (Destination::Dots, None),
        Some((Some(number), _)) => {
            (pack.numbered(number).map(|_| Destination::Stage(number - 1, seed))?, None)
        }
        Some((None, file)) => (
            Destination::Opened(Opened::Deal(read_level(&file)?, seed.clone())),
            Some((file.into(), seed)),
        ),
    };
    launch(Launch { pack, destination: Some(destination), watch })
}

fn play(setup: Setup, record: Option<&Path>, out: Printer) -> Result<(), Stop> {
    if !out.json {
        let level = &setup.level;
        terminal::remark(&format!("{}. {}", level.name, level.tip.as_deref().unwrap_or_default()));
        terminal::remark("A line is a path of three or more dots: X,Y X,Y X,Y. X is the column.");
    }
    terminal::play(Session::<Dots>::new(setup), record, out, |session, line| {
        session
            .play(session.state().next_move_time(), Action::Clear(line.parse()?))
            .map(drop)
            .map_err(Into::into)
    })
}

impl Shown for Dots {
    fn json(&self) -> Value {
        let goals = self
            .level()
            .goals
            .iter()
            .map(|&(goal, _)| (goal.key().to_owned(), self.needed(goal).into()));
        let mut state = json!({
            "status": self.status().key(), "board": self.board().rows(), "score": self.score(),
            "moves_left": self.moves_left(), "seconds_left": self.seconds_left(),
            "goals": Value::Object(goals.collect()), "stars": self.stars(), "shuffled": self.shuffled(),
        });
        if let Some(ice) = ice_rows(self) {
            state["ice"] = ice.into();
        }
        if let Status::Lost(loss) = self.status() {
            state["reason"] = loss.key().into();
        }
        state
    }

    fn text(&self) -> String {
        let mut text = terminal::with_axes(&self.board().rows());
        if let Some(ice) = ice_rows(self) {
            text += &format!("\nIce:\n{}", terminal::with_axes(&ice));
        }
        let limits = [(self.moves_left(), "move"), (self.seconds_left(), "second")];
        text += &format!("\nScore {}", self.score());
        text.extend(
            limits
                .into_iter()
                .filter_map(|(left, unit)| Some(format!(", {} left", counted(left?, unit)))),
        );
        let goals = self
            .level()
            .goals
            .iter()
            .map(|&(goal, _)| format!("{} {}", goal.key(), self.needed(goal)));
        let shuffled =
            if self.shuffled() { " No path was left, so the dots were shuffled." } else { "" };
        match self.status() {
            Status::Playing => format!(
                "{text}. Still needed: {}.{shuffled}\n",
                goals.collect::<Vec<_>>().join(", ")
            ),
            Status::Won => format!("{text}. You won, with {}.", counted(self.stars(), "star")),
            Status::Lost(loss) => format!("{text}. You lost: {}.", loss.key()),
        }
    }
}

fn ice_rows(game: &Dots) -> Option<Vec<String>> {
    let has_ice = game.level().ice_layers() > 0;
    has_ice.then(|| game.board().floors.rows(|floor| ice_letter(floor.ice())))
}
