//! `arcade dots solve`, `rate` and `balance`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde_json::{Map, Value, json};
use std::sync::Arc;

use super::level::{LevelArguments, read_level};
use super::riddles::shortest_win;
use crate::cli::parallel::Threads;
use crate::cli::terminal::{EarlyExit, Printer};
use crate::dots::bots::{self, Bot, Rating, WinRate};
use crate::puzzle::{Job, Task};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    deal: LevelArguments,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct Rate {
    /// A JSON file, the number of a built-in level, or r and that of a riddle
    level: String,
    /// Games for each bot, spread over the level's deals
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..))]
    runs: u64,
    /// Play only this deal
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Only these bots, parted by commas
    #[arg(long, value_delimiter = ',', value_parser = bot_parser())]
    bots: Vec<Bot>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct Balance {
    /// A JSON file, or the number of a built-in level
    level: String,
    /// easy, medium, hard, or the share of games that the casual bot should win
    #[arg(long)]
    difficulty: WinRate,
    #[command(flatten)]
    threads: Threads,
}

fn bot_parser() -> impl TypedValueParser<Value = Bot> {
    let named =
        |name: String| Bot::ALL.into_iter().find(|bot| bot.key() == name).ok_or("no such bot");
    PossibleValuesParser::new(Bot::ALL.map(Bot::key)).try_map(named)
}

pub fn solve(Solve { deal, threads }: Solve, out: Printer) -> Result<(), EarlyExit> {
    let setup = deal.setup()?;
    let paths = if setup.level.is_riddle() {
        shortest_win(&setup.level)?
    } else {
        let win = Task::new(async |_| bots::solve(&threads.start(0), &setup).await).finish();
        win.ok_or_else(|| format!("no three-star win was found for the deal \"{}\"", setup.seed))?
    };
    paths
        .iter()
        .try_for_each(|path| out.print(|| json!({"path": path.cells()}), || path.to_string()))
}

pub fn rate(
    Rate { level, runs, seed, mut bots, threads }: Rate,
    out: Printer,
) -> Result<(), EarlyExit> {
    let mut level = read_level(&level)?;
    if let Some(seed) = seed {
        Arc::make_mut(&mut level).seeds = vec![seed];
    }
    if bots.is_empty() {
        bots = Bot::ALL.into();
    }
    let ratings =
        Task::new(async |_| bots::rate(&threads.start(0), &level, &bots, runs).await).finish();
    let by_bot = |figure: fn(&Rating) -> f64| -> Map<String, Value> {
        ratings.iter().map(|rating| (rating.bot.key().into(), figure(rating).into())).collect()
    };
    let shuffles =
        ratings.iter().find(|rating| rating.bot == Bot::Casual).map(|casual| casual.shuffles);
    let json = || json!({"win_rate": by_bot(|own| own.win_rate), "three_stars": by_bot(|own| own.three_stars), "moves": by_bot(|own| own.moves), "shuffles": shuffles, "runs": runs});
    out.print(json, || {
        let line = |Rating { bot, win_rate, three_stars, moves, shuffles }: &Rating| {
            let [wins, perfect] = [win_rate, three_stars].map(|share| 100.0 * share);
            format!("\n{:<8}{wins:>6.1}%{moves:>8.1}{shuffles:>12.2}{perfect:>12.1}%", bot.key())
        };
        format!(
            "bot        wins   moves  reshuffles  three stars{}",
            ratings.iter().map(line).collect::<String>()
        )
    })
}

pub fn balance(
    Balance { level, difficulty, threads }: Balance,
    out: Printer,
) -> Result<(), EarlyExit> {
    let original = read_level(&level)?;
    if original.is_riddle() {
        return Err(format!("{level}: a riddle has no deals to balance; try `dots par`").into());
    }
    let balanced =
        Task::new(async |_| bots::balance(&threads.start(0), &original, difficulty).await).finish();
    let balanced = balanced.map_err(|cause| format!("{level}: {cause}"))?;
    out.print(|| json!(balanced), || balanced.to_file().trim_end().into())
}
