//! `arcade dots`.

mod bots;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::terminal::{self, Printer, Shown, Stop};
use crate::app::{Destination, Opened};
use crate::dots::pack::{MANIFEST, Pack};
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
        let seed = super::seed_or_fresh(self.seed.or_else(|| level.deal(0).map(Into::into)));
        Ok(Setup { id: None, level, seed })
    }
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), Stop> {
    match arguments.command {
        None => open_window(arguments.level, arguments.seed),
        Some(_) if arguments.level.is_some() => {
            Err(Stop::Misused("--level opens the window; a command takes the level after its name"))
        }
        Some(Command::Play { deal, record }) => play(deal.setup()?, record.as_deref(), out),
        Some(Command::Check { levels }) => check(&levels, out),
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
        None => super::read_file(Path::new(level), Limit::PUZZLE, Level::read).map(Arc::new),
    }
}

fn open_window(level: Option<String>, seed: Option<String>) -> Result<(), Stop> {
    let pack = Pack::built_in()?;
    let (destination, watch) = match level.map(|level| (level_number(&level), level)) {
        None => (Destination::Dots, None),
        Some((Some(number), _)) => {
            (pack.numbered(number).map(|_| Destination::Stage(number - 1, seed))?, None)
        }
        Some((None, file)) => (
            Destination::Opened(Opened::Level(read_level(&file)?, seed.clone())),
            Some((file.into(), seed)),
        ),
    };
    super::launch(Launch { pack, destination: Some(destination), watch })
}

fn play(setup: Setup, record: Option<&Path>, out: Printer) -> Result<(), Stop> {
    if !out.json {
        let level = &setup.level;
        terminal::remark(&format!("{}. {}", level.name, level.tip.as_deref().unwrap_or_default()));
        terminal::remark("A line is a path of three or more dots: X,Y X,Y X,Y. X is the column.");
    }
    terminal::play(Session::<Dots>::new(setup), record, out, |session, line| {
        session.play(session.state().next_move_time(), Action::Clear(line.parse()?)).map(drop)
    })
}

impl Shown for Dots {
    fn json(&self) -> Value {
        let goals = self
            .level()
            .goals
            .iter()
            .map(|&(goal, _)| (goal.name().to_owned(), self.needed(goal).into()));
        let mut state = json!({
            "status": self.status().name(), "board": self.board().rows(), "score": self.score(),
            "moves_left": self.moves_left(), "seconds_left": self.seconds_left(),
            "goals": Value::Object(goals.collect()), "stars": self.stars(), "shuffled": self.shuffled(),
        });
        if let Some(ice) = ice_rows(self) {
            state["ice"] = ice.into();
        }
        if let Status::Lost(loss) = self.status() {
            state["reason"] = loss.reason().to_lowercase().into();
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
            .map(|&(goal, _)| format!("{} {}", goal.name(), self.needed(goal)));
        let shuffled =
            if self.shuffled() { " No path was left, so the dots were shuffled." } else { "" };
        match self.status() {
            Status::Playing => format!(
                "{text}. Still needed: {}.{shuffled}\n",
                goals.collect::<Vec<_>>().join(", ")
            ),
            Status::Won => format!("{text}. You won, with {}.", counted(self.stars(), "star")),
            Status::Lost(loss) => format!("{text}. You lost: {}.", loss.reason().to_lowercase()),
        }
    }
}

fn ice_rows(game: &Dots) -> Option<Vec<String>> {
    let has_ice = game.level().ice.values().iter().any(|&layers| layers > 0);
    has_ice.then(|| game.board().floors.rows(|floor| ice_letter(floor.ice())))
}

/// The level files and the manifest in a folder.
fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    paths.retain(|path| !path.ends_with("schema.json"));
    if paths.iter().all(|path| path.ends_with(MANIFEST)) {
        return Err("the folder holds no levels (.json files)".into());
    }
    Ok(paths)
}

fn check(targets: &[String], out: Printer) -> Result<(), Stop> {
    let mut results: Vec<(String, Result<(), String>)> = Vec::new();
    if targets.is_empty() {
        let mut pack = Pack::default();
        results.extend(
            Pack::built_in_files().map(|(name, bytes)| (name.to_owned(), pack.add(name, bytes))),
        );
    }
    for target in targets {
        let mut pack = Pack::default();
        let mut add = |path: &Path| {
            files::read(path, Limit::PUZZLE)
                .and_then(|bytes| pack.add(&files::name_of(path), &bytes))
        };
        let path = Path::new(target);
        match files::is_folder(path).then(|| pack_files(path)) {
            Some(Ok(paths)) => {
                results.extend(paths.iter().map(|path| (path.display().to_string(), add(path))))
            }
            Some(Err(cause)) => results.push((target.clone(), Err(cause))),
            None if level_number(target).is_some() => {
                results.push((target.clone(), read_level(target).map(drop)))
            }
            None => results.push((target.clone(), add(path))),
        }
    }
    // A good manifest is not a level, and is not counted as one.
    results.retain(|(file, result)| result.is_err() || !Path::new(file).ends_with(MANIFEST));
    for (file, result) in &results {
        if let Err(cause) = result {
            terminal::complain(&format!("{file}: {cause}"));
        }
        if out.json || result.is_ok() {
            let json = || match result {
                Ok(()) => json!({"file": file, "ok": true}),
                Err(cause) => json!({"file": file, "ok": false, "error": cause}),
            };
            out.print(json, || format!("{file}: ok"))?;
        }
    }
    if results.iter().all(|(_, result)| result.is_ok()) { Ok(()) } else { Err(Stop::Reported) }
}
