//! `arcade mines generate` and `autoplay`: many boards from one seed.

use clap::{Args, ValueEnum};
use serde_json::json;
use thiserror::Error;

use crate::cli::parallel::Threads;
use crate::cli::seed::seed_or_fresh;
use crate::cli::terminal::{EarlyExit, Printer};
use crate::mines::generator::{Generator, NotFound};
use crate::mines::solver::{self, Logic};
use crate::mines::{FirstClick, Layout, Spec, StartError};
use crate::puzzle::text::grouped;
use crate::puzzle::{Cell, Job, Rng, Size};

#[derive(Args)]
struct BoardOptions {
    /// Columns by rows, each 2 to 255
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// How many mines
    #[arg(long, value_name = "N")]
    mines: usize,
    /// Any text; the same seed gives the same boards
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    boards: BoardOptions,
    /// The first cell to open; a random one by default
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
    #[command(flatten)]
    guessing: LogicOptions,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

#[derive(Args, Clone, Copy)]
pub struct LogicOptions {
    /// Only boards that logic alone can solve
    #[arg(long)]
    no_guess: bool,
    /// easy, normal (the default) or hard; implies --no-guess
    #[arg(long, value_name = "L")]
    logic: Option<Logic>,
}

#[derive(Args)]
pub struct Autoplay {
    #[command(flatten)]
    boards: BoardOptions,
    /// The first cell to open
    #[arg(long, value_name = "X,Y")]
    start: Cell,
    /// What has no mine: the first cell, or its 3x3
    #[arg(long)]
    first_click: FirstClickOption,
    /// How many games
    #[arg(long, value_name = "N")]
    games: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum FirstClickOption {
    Safe,
    Opening,
}

#[derive(Debug, Error)]
#[error(
    "the budget ran out: {0}; try {advice}",
    advice = if .0.only_easier { "more mines or easier logic" } else { "fewer mines or a classic board" }
)]
pub struct NoBoard(NotFound);

impl LogicOptions {
    pub fn logic(self) -> Option<Logic> {
        self.logic.or(self.no_guess.then_some(Logic::Normal))
    }

    pub fn lay(self, spec: Spec, start: Cell, mut rng: Rng) -> Result<Layout, NoBoard> {
        let Some(logic) = self.logic() else {
            return Ok(Layout::random(spec, start, FirstClick::Opening, &mut rng));
        };
        Generator::new(spec, start, logic, rng).finish().map_err(NoBoard)
    }
}

/// Each board has its own generator, so the number of threads does not affect the result. The first
/// uses the seed itself, to give the same board as `play`.
fn board_rng(seed: &str, index: u64) -> Rng {
    if index == 0 { Rng::from_text(seed) } else { Rng::from_text(&format!("{seed}\n{index}")) }
}

fn check_start(spec: Spec, start: Cell) -> Result<Cell, StartError> {
    Ok(spec.size().check(start)?)
}

pub fn generate(
    Generate { boards, start, guessing, count }: Generate,
    out: Printer,
) -> Result<(), EarlyExit> {
    let spec = Spec::new(boards.size, boards.mines)?;
    if let Some(start) = start {
        check_start(spec, start)?;
    }
    let (seed, workers) = (seed_or_fresh(boards.seed), boards.threads.start(count));
    let make = |index| {
        let mut rng = board_rng(&seed, index);
        let start = start.unwrap_or_else(|| spec.size().cell(rng.below(spec.size().area())));
        guessing.lay(spec, start, rng).map(|layout| layout.to_string())
    };
    for id in workers.stream(count, make) {
        let id = id?;
        workers.bar.suspend(|| out.print(|| json!({"id": id}), || id.clone()))?;
    }
    Ok(())
}

pub fn autoplay(
    Autoplay { boards, start, first_click, games }: Autoplay,
    out: Printer,
) -> Result<(), EarlyExit> {
    let spec = Spec::new(boards.size, boards.mines)?;
    check_start(spec, start)?;
    let first_click = match first_click {
        FirstClickOption::Safe => FirstClick::Safe,
        FirstClickOption::Opening if spec.has_room_for_opening(start) => FirstClick::Opening,
        FirstClickOption::Opening => {
            return Err(format!("too many mines to leave an opening at {start}").into());
        }
    };
    let seed = seed_or_fresh(boards.seed);
    let play = |index| {
        solver::autoplay(
            Layout::random(spec, start, first_click, &mut board_rng(&seed, index)),
            start,
        )
    };
    let wins = boards.threads.start(games).stream(games, play).filter(|&won| won).count() as u64;
    let rate = 100.0 * wins as f64 / games.max(1) as f64;
    out.print(
        || json!({"games": games, "wins": wins}),
        || format!("Won {} of {} games ({rate:.2}%)", grouped(wins), grouped(games)),
    )
}
