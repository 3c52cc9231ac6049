//! `arcade mines riddle`: checking, playing and generating riddles.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::files::{Cause, read_file, shown};
use crate::cli::parallel::Threads;
use crate::cli::seed::seed_or_fresh;
use crate::cli::terminal::{self, EarlyExit, Printer, TerminalGame};
use crate::cli::wrong_game::refuse_dots_level;
use crate::mines::game::MinesRiddles;
use crate::mines::riddles::{self, Action, Generator, Recipe, Riddle, RiddleGame, Tiling};
use crate::pack::PackLevel;
use crate::platform::desktop::files;
use crate::play::Destination;
use crate::puzzle::text::{Limit, counted};
use crate::puzzle::{Job, Rules, Session, Size, digest, json};

#[derive(Subcommand)]
pub enum Command {
    /// Say whether each riddle can be solved with no guess, and how deep its rounds are
    Check {
        /// Files or numbers; the built-in riddles by default
        #[arg(value_name = "RIDDLE")]
        riddles: Vec<PathBuf>,
    },
    /// Play in the terminal: X,Y opens, f X,Y flags, c X,Y chords
    Play {
        /// A JSON file, or the number of a built-in riddle
        riddle: PathBuf,
        /// Write the game's record here, for `arcade replay` and `arcade open`
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Print new riddles, one per line
    Generate(Generate),
}

#[derive(Args)]
pub struct Generate {
    /// Columns by rows: at most 16 a side, and 128 cells
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// How many mines; about a third of the cells is best
    #[arg(long, value_name = "N")]
    mines: usize,
    /// The fewest rounds that need two clues or more
    #[arg(long, value_name = "N")]
    insights: usize,
    /// square or hex
    #[arg(long, default_value = "square")]
    grid: Tiling,
    /// How many riddles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Any text; the same seed gives the same riddles
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(command: Command, out: Printer) -> Result<(), EarlyExit> {
    match command {
        Command::Check { riddles } => check(&riddles, out),
        Command::Play { riddle, record } => play(read(&riddle)?, record.as_deref(), out),
        Command::Generate(options) => generate(options, out),
    }
}

/// The index of the built-in riddle that an argument numbers. A file of that name comes first.
fn built_in(riddle: &Path) -> Result<Option<usize>, Cause> {
    let number = riddle.to_str().and_then(|text| text.parse::<usize>().ok());
    let Some(number) = number.filter(|_| !files::exists(riddle)) else { return Ok(None) };
    match riddles::pack().levels.len() {
        count if (1..=count).contains(&number) => Ok(Some(number - 1)),
        count => Err(format!("there is no riddle {number}: there are 1 to {count}").into()),
    }
}

fn read(riddle: &Path) -> Result<Riddle, Cause> {
    if let Some(index) = built_in(riddle)? {
        return Ok(Riddle::clone(&riddles::pack().levels[index].level));
    }
    Ok(read_file(riddle, Limit::PUZZLE, |file| {
        refuse_dots_level(file)?;
        Riddle::read(file).map_err(Cause::from)
    })?)
}

/// The window refuses a riddle that is not valid, since it could give no hint.
pub fn destination(riddle: &Path) -> Result<Destination, Cause> {
    if let Some(index) = built_in(riddle)? {
        return Ok(MinesRiddles::over_map(index));
    }
    let own = read(riddle)?;
    riddles::check(&own).map_err(|cause| format!("{}: {cause}", shown(riddle)))?;
    Ok(MinesRiddles::lone(own))
}

fn check(named: &[PathBuf], out: Printer) -> Result<(), EarlyExit> {
    let built_in = |(entry, number): (&PackLevel<Riddle>, usize)| {
        (format!("{number:02}-{}.json", entry.id).into(), Ok(Riddle::clone(&entry.level)))
    };
    let all: Vec<(PathBuf, _)> = match named {
        [] => riddles::pack().levels.iter().zip(1..).map(built_in).collect(),
        _ => named.iter().map(|path| (path.clone(), read(path))).collect(),
    };
    let mut outcome = Ok(());
    for (path, riddle) in all {
        let file = path.display().to_string();
        let checked = riddle
            .map_err(|cause| cause.to_string())
            .and_then(|riddle| riddles::check(&riddle).map_err(|cause| format!("{file}: {cause}")));
        match checked {
            Ok(depths) => out.print(
                || json!({"file": file, "ok": true, "rounds": depths}),
                || format!("{}: ok, with rounds of depth {depths:?}", shown(&path)),
            )?,
            Err(cause) => {
                terminal::print_error(&cause);
                outcome = Err(EarlyExit::Reported);
                if out.json {
                    out.print(|| json!({"file": file, "ok": false, "error": cause}), String::new)?;
                }
            }
        }
    }
    outcome
}

fn play(riddle: Riddle, record: Option<&Path>, out: Printer) -> Result<(), EarlyExit> {
    if !out.json {
        if let Err(cause) = riddles::check(&riddle) {
            terminal::print_error(&format!("warning: {cause}"));
        }
        terminal::remark("X,Y opens a cell, f X,Y flags one, c X,Y chords. X is the column.");
    }
    terminal::play(Session::<RiddleGame>::new(riddle.into()), record, out, |session, line| {
        match line.parse()? {
            action @ (Action::Open(_) | Action::Flag(_) | Action::Chord(_)) => {
                session.play(0, action)?
            }
            _ => {
                return Err(
                    "the terminal has only X,Y to open, f X,Y to flag and c X,Y to chord".into()
                );
            }
        };
        Ok(())
    })
}

impl TerminalGame for RiddleGame {
    fn json(&self) -> Value {
        let mut state = json!({
            "status": if self.is_over() { "won" } else { "playing" },
            "board": self.rows(), "slips": self.slips(), "stars": self.stars(),
        });
        if let Some(layout) = self.counterexample() {
            state["counterexample"] = layout.into();
        }
        state
    }

    fn text(&self) -> String {
        let (riddle, draw) = (self.riddle(), |rows: &[String]| drawn(self.riddle(), rows));
        let mut text = draw(&self.rows());
        if riddle.zones.count(Option::is_some) > 0 {
            text += &format!("\nZones:\n{}", draw(&riddle.zones.rows(|zone| zone.unwrap_or('.'))));
        }
        let counts =
            riddle.regions().map(|region| format!("{} in {region}", riddle.mines_in(region)));
        text += &format!("\nMines: {}.", counts.collect::<Vec<_>>().join(", "));
        if let Some(layout) = self.counterexample() {
            text +=
                &format!("\nThat does not follow. This fits every clue too:\n{}", draw(&layout));
        }
        match self.is_over() {
            true => format!("{text}\nSolved, with {}.", counted(self.stars(), "star")),
            false => format!("{text}\n{}.\n", counted(self.slips(), "slip")),
        }
    }
}

/// With its axes, and the odd rows of hexagons half a cell to the right.
fn drawn(riddle: &Riddle, rows: &[String]) -> String {
    let text = terminal::with_axes(rows);
    let margin = (rows.len() - 1).to_string().len();
    let shift = |(line, text): (usize, &str)| {
        // The first line is the columns' numbers.
        let is_shifted = riddle.tiling == Tiling::Hex && line > 0 && line.is_multiple_of(2);
        let (number, cells) = text.split_at(margin);
        format!("{number}{}{cells}", if is_shifted { " " } else { "" })
    };
    text.lines().enumerate().map(shift).collect::<Vec<_>>().join("\n")
}

fn generate(options: Generate, out: Printer) -> Result<(), EarlyExit> {
    let Generate { size, mines, insights, grid, count, seed, threads } = options;
    let recipe = Recipe { size, tiling: grid, mines, insights };
    recipe.check()?;
    let (seed, workers) = (seed_or_fresh(seed), threads.start(count));
    let make =
        |index| Generator::new(recipe, digest(format!("{seed}\n{index}").as_bytes()))?.finish();
    for riddle in workers.stream(count, make) {
        let riddle = riddle?;
        workers.bar.suspend(|| out.print(|| json!(riddle), || json::compact(&riddle)))?;
    }
    Ok(())
}
