//! `arcade dots par` and `generate`, and what `solve` and `check` do with a riddle.

use clap::Args;
use serde_json::json;
use std::sync::Arc;
use thiserror::Error;

use super::level::read_level;
use crate::cli::parallel::Threads;
use crate::cli::seed::seed_or_fresh;
use crate::cli::terminal::{self, EarlyExit, Printer};
use crate::dots::riddles::{Generator, Recipe, Solution, Solver};
use crate::dots::{Dots, Level, Path, Setup};
use crate::puzzle::text::counted;
use crate::puzzle::{Job, Rules, Size, digest, json};

#[derive(Args)]
pub struct Par {
    /// JSON files, or r and the number of a built-in riddle
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct Generate {
    /// Columns by rows, each 3 to 16
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// How many colours, 1 to 5
    #[arg(long, value_name = "N")]
    colors: usize,
    /// The fewest moves that win
    #[arg(long, value_name = "N")]
    par: u32,
    /// How many riddles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Any text; the same seed gives the same riddles
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Debug, Error)]
pub enum WrongPar {
    #[error("\"par\" is {par}, but the riddle can be won in {}", counted(*.moves, "move"))]
    TooHigh { par: u32, moves: u32 },
    #[error("\"par\" is {par}, but the shortest win takes {}", counted(*.moves, "move"))]
    TooLow { par: u32, moves: u32 },
    #[error("\"par\" is {par}, but no win is that short")]
    Unreachable { par: u32 },
    #[error("\"par\" is {par}, but the riddle has no win")]
    NoWin { par: u32 },
}

fn start(level: &Arc<Level>) -> Dots {
    Dots::start(&Setup { id: None, level: Arc::clone(level), seed: String::new() })
}

fn length(solution: &Solution) -> Option<u32> {
    solution.win.as_ref().map(|paths| paths.len() as u32)
}

pub fn par(Par { levels, threads }: Par, out: Printer) -> Result<(), EarlyExit> {
    let solve = |index| {
        let name: &String = &levels[index as usize];
        match read_level(name).map_err(|cause| cause.to_string())? {
            level if level.is_riddle() => Ok(Solver::new(&start(&level)).finish()),
            _ => Err(format!("{name}: only a riddle has a par, and this level has no \"queue\"")),
        }
    };
    let workers = threads.start(levels.len() as u64);
    let mut result = Ok(());
    for (file, solution) in levels.iter().zip(workers.stream(levels.len() as u64, solve)) {
        workers.bar.suspend(|| match solution {
            Ok(solution) => out.print(
                || json!({"par": length(&solution), "exact": solution.exact}),
                || format!("{file}: {}", describe(&solution)),
            ),
            Err(cause) => {
                terminal::print_error(&cause);
                result = Err(EarlyExit::Reported);
                let json = || json!({"file": file, "error": cause});
                if out.json { out.print(json, String::new) } else { Ok(()) }
            }
        })?;
    }
    result
}

fn describe(solution: &Solution) -> String {
    match (length(solution), solution.exact) {
        (Some(par), true) => format!("par {par}"),
        (Some(par), false) => format!("par {par} or less; too large to prove"),
        (None, true) => "no way to win".into(),
        (None, false) => "no win found; too large to prove".into(),
    }
}

pub fn generate(options: Generate, out: Printer) -> Result<(), EarlyExit> {
    let Generate { size, colors, par, count, seed, threads } = options;
    let recipe = Recipe { size, colors, par };
    recipe.check()?;
    let (seed, workers) = (seed_or_fresh(seed), threads.start(count));
    let make =
        |index| Generator::new(recipe, digest(format!("{seed}\n{index}").as_bytes())).finish();
    for level in workers.stream(count, make) {
        let level = level?;
        workers.bar.suspend(|| out.print(|| json!(level), || json::compact(&level)))?;
    }
    Ok(())
}

pub fn shortest_win(level: &Arc<Level>) -> Result<Vec<Path>, EarlyExit> {
    match Solver::new(&start(level)).finish() {
        Solution { win: None, exact: true } => Err("the riddle has no win".into()),
        Solution { win: None, .. } => Err("the budget ran out before a win was found".into()),
        Solution { win: Some(paths), exact } => {
            if !exact {
                terminal::remark("The riddle is too large to prove: there may be a shorter win.");
            }
            Ok(paths)
        }
    }
}

/// A par that is too large to judge passes, and so does a level with none.
pub fn check_par(level: &Arc<Level>) -> Result<(), WrongPar> {
    let Some(par) = level.par() else { return Ok(()) };
    let game = start(level);
    let within = Solver::within(&game, par).finish();
    match length(&within) {
        Some(moves) if moves < par => Err(WrongPar::TooHigh { par, moves }),
        None if within.exact => {
            let any = Solver::new(&game).finish();
            Err(match (length(&any), any.exact) {
                (Some(moves), true) => WrongPar::TooLow { par, moves },
                (None, true) => WrongPar::NoWin { par },
                (_, false) => WrongPar::Unreachable { par },
            })
        }
        _ => Ok(()),
    }
}
