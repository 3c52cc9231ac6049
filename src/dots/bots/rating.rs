//! Lets the bots play a level, and counts their wins.

use std::sync::Arc;

use super::Bot;
use crate::dots::{Dots, Level, Setup};
use crate::puzzle::{Job, Rng, Rules, Runner};

/// Games that are set up at a time.
const BATCH: u64 = 2000;

/// One game by a bot.
pub struct BotGame {
    setup: Setup,
    bot: Bot,
    rng: Rng,
    game: Option<Dots>,
    shuffles: u32,
}

#[derive(Clone, Copy)]
pub struct BotGameResult {
    /// 0 for a loss.
    pub stars: u8,
    pub moves: u32,
    pub shuffles: u32,
}

impl BotGame {
    /// The same `run` always gives the same game.
    pub fn new(level: &Arc<Level>, seed: &str, bot: Bot, run: u64) -> Self {
        let setup = Setup { id: None, level: Arc::clone(level), seed: seed.into() };
        Self { setup, bot, rng: Rng::from_number(run), game: None, shuffles: 0 }
    }
}

impl Job for BotGame {
    type Output = BotGameResult;

    fn advance(&mut self) -> Option<BotGameResult> {
        let game = self.game.get_or_insert_with(|| {
            // Copy the level, or all the threads would contend for one reference count.
            self.setup.level = Arc::new(Level::clone(&self.setup.level));
            let game = Dots::start(&self.setup);
            self.shuffles = game.shuffled().into();
            game
        });
        // One call must fit in a frame, and the planner is slow.
        let moves = if self.bot == Bot::Planner { 1 } else { 20 };
        for _ in 0..moves {
            let path =
                if game.is_decided() { None } else { self.bot.choose(game.view(), &mut self.rng) };
            let Some(path) = path else {
                return Some(BotGameResult {
                    stars: game.stars(),
                    moves: game.moves_made(),
                    shuffles: self.shuffles,
                });
            };
            game.make(&path);
            self.shuffles += u32::from(game.shuffled());
        }
        None
    }
}

/// The shares of its games that one bot won, and won with three stars; and its moves and reshuffles per game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub bot: Bot,
    pub win_rate: f64,
    pub three_stars: f64,
    pub moves: f64,
    pub shuffles: f64,
}

/// Plays `runs` games with each bot, on the level's deals in turn. A level with none gets a new
/// deal for each run.
pub async fn rate(
    runner: &impl Runner,
    level: &Arc<Level>,
    bots: &[Bot],
    runs: u64,
) -> Vec<Rating> {
    runner.expect(runs.saturating_mul(bots.len() as u64));
    let mut totals = vec![[0.0; 4]; bots.len()];
    for first in (0..runs).step_by(BATCH as usize) {
        let games = (first..runs).take(BATCH as usize).flat_map(|run| {
            let seed = level
                .deal((run % level.seeds.len().max(1) as u64) as usize)
                .map_or_else(|| run.to_string(), Into::into);
            bots.iter().map(move |&bot| BotGame::new(level, &seed, bot, run))
        });
        for (index, outcome) in runner.run(games.collect()).await.into_iter().enumerate() {
            let [won, is_perfect] = [1, 3].map(|least| u32::from(outcome.stars >= least));
            let figures = [won, is_perfect, outcome.moves, outcome.shuffles];
            for (total, figure) in totals[index % bots.len()].iter_mut().zip(figures) {
                *total += f64::from(figure);
            }
        }
    }
    let means = totals.into_iter().map(|totals| totals.map(|total| total / runs as f64));
    bots.iter()
        .zip(means)
        .map(|(&bot, [win_rate, three_stars, moves, shuffles])| Rating {
            bot,
            win_rate,
            three_stars,
            moves,
            shuffles,
        })
        .collect()
}
