//! Proposes a limit, star thresholds and vetted deals for a level.
//!
//! No bot looks at the limit. So the bots play once with a very long one, and the moves that each
//! game took tell how often any shorter limit would be met.

use std::ops::RangeInclusive;
use std::sync::Arc;
use thiserror::Error;

use super::rating::BotGame;
use super::{Bot, WinRate, solve};
use crate::dots::{Level, MOVE_TIME, Setup};
use crate::puzzle::{Rng, Runner, short_name};

const LONGEST_GAME: u32 = 300;
/// Deals that the casual bot tries, those of them that the planner tries, and those kept.
const TRIED: usize = 24;
const SHORTLIST: usize = 12;
const KEPT: usize = 8;
const CASUAL_RUNS: usize = 200;
const PLANNER_RUNS: usize = 32;
/// The lowest win rates that a deal may give the two bots. They allow for sampling error.
const CASUAL_FLOOR: f64 = 0.12;
const PLANNER_FLOOR: f64 = 0.78;
/// The share of its games in which the planner should earn the third star.
const THREE_STAR_SHARE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BalanceError {
    #[error(
        "the bots seldom win even with {moves} moves: lower the goals, or use fewer colours or \
         obstacles"
    )]
    TooHard { moves: u32 },
    #[error("no deal could be proven to have a three-star win")]
    Unproven,
}

/// A deal, and the moves that each bot's games on it took: `u32::MAX` for one never won.
struct DealResults {
    seed: String,
    casual: Vec<u32>,
    planner: Vec<u32>,
}

impl DealResults {
    fn new(seed: String) -> Self {
        Self { seed, casual: Vec::new(), planner: Vec::new() }
    }

    fn is_fair(&self, limit: u32) -> bool {
        wins_within(&self.casual, limit) >= CASUAL_FLOOR
            && wins_within(&self.planner, limit) >= PLANNER_FLOOR
    }
}

fn wins_within(moves: &[u32], limit: u32) -> f64 {
    moves.iter().filter(|&&moves| moves <= limit).count() as f64 / moves.len() as f64
}

/// The fewest moves that are enough for this share of the games.
fn enough_for(games: impl Iterator<Item = u32>, share: f64) -> u32 {
    let mut moves: Vec<u32> = games.collect();
    moves.sort_unstable();
    moves
        .get(((moves.len() as f64 * share).ceil() as usize).saturating_sub(1))
        .copied()
        .unwrap_or(u32::MAX)
}

/// For each deal, the moves that each of the bot's games took.
async fn play_deals(
    runner: &impl Runner,
    level: &Arc<Level>,
    deals: &[DealResults],
    bot: Bot,
    runs: usize,
) -> Vec<Vec<u32>> {
    let games = deals
        .iter()
        .flat_map(|deal| (0..runs as u64).map(|run| BotGame::new(level, &deal.seed, bot, run)));
    let outcomes = runner.run(games.collect()).await;
    let moves: Vec<u32> = outcomes
        .iter()
        .map(|outcome| if outcome.stars > 0 { outcome.moves } else { u32::MAX })
        .collect();
    moves.chunks(runs).map(Vec::from).collect()
}

pub async fn balance(
    runner: &impl Runner,
    level: &Level,
    WinRate(wanted): WinRate,
) -> Result<Level, BalanceError> {
    let too_hard = BalanceError::TooHard { moves: LONGEST_GAME };
    runner.expect((TRIED * (1 + CASUAL_RUNS) + SHORTLIST * PLANNER_RUNS) as u64);
    let generous = with_moves(level, LONGEST_GAME);
    let mut names = Rng::from_text(&level.name);
    let deal = |_| DealResults::new(short_name(names.bits(), 5));
    let mut deals: Vec<DealResults> = (0..TRIED).map(deal).collect();
    // One game a deal first, so that a hopeless level fails at once.
    if wins_within(
        &play_deals(runner, &generous, &deals, Bot::Casual, 1).await.concat(),
        LONGEST_GAME,
    ) < wanted / 2.0
    {
        return Err(too_hard);
    }
    let games = play_deals(runner, &generous, &deals, Bot::Casual, CASUAL_RUNS).await;
    for (deal, games) in deals.iter_mut().zip(games) {
        deal.casual = games;
    }
    let mut limit = enough_for(deals.iter().flat_map(|deal| deal.casual.clone()), wanted)
        .clamp(1, LONGEST_GAME);
    let miss = |deal: &DealResults, limit| (wins_within(&deal.casual, limit) - wanted).abs();
    deals.sort_by(|a, b| miss(a, limit).total_cmp(&miss(b, limit)));
    deals.truncate(SHORTLIST);
    let games = play_deals(runner, &generous, &deals, Bot::Planner, PLANNER_RUNS).await;
    for (deal, games) in deals.iter_mut().zip(games) {
        deal.planner = games;
    }

    // Good play must usually win, even if that makes the level easier than was asked.
    limit = (limit..=LONGEST_GAME)
        .find(|&limit| deals.iter().filter(|deal| deal.is_fair(limit)).count() >= KEPT)
        .ok_or(too_hard)?;
    deals.retain(|deal| deal.is_fair(limit));
    deals.truncate(KEPT);

    let balanced = Arc::new(with_limit_and_stars(level, limit, deals));
    let mut seeds = Vec::new();
    for seed in &balanced.seeds {
        let setup = Setup { id: None, level: Arc::clone(&balanced), seed: seed.clone() };
        if solve(runner, &setup).await.is_some() {
            seeds.push(setup.seed);
        }
    }
    if seeds.is_empty() {
        return Err(BalanceError::Unproven);
    }
    Ok(Level { seeds, ..Level::clone(&balanced) })
}

/// The level on one deal, with a limit and stars; `None` if that deal is not fair at this difficulty
/// within these numbers of moves.
pub async fn balance_deal(
    runner: &impl Runner,
    level: &Level,
    seed: &str,
    WinRate(wanted): WinRate,
    limits: RangeInclusive<u32>,
) -> Option<Level> {
    let generous = with_moves(level, *limits.end());
    let mut deals = vec![DealResults::new(seed.into())];
    let mut limit = 0;
    // A small sample first, because it rejects most deals.
    for runs in [CASUAL_RUNS / 16, CASUAL_RUNS] {
        deals[0].casual = play_deals(runner, &generous, &deals, Bot::Casual, runs).await.concat();
        limit = enough_for(deals[0].casual.iter().copied(), wanted);
        if !limits.contains(&limit) {
            return None;
        }
    }
    deals[0].planner =
        play_deals(runner, &generous, &deals, Bot::Planner, PLANNER_RUNS / 2).await.concat();
    deals[0].is_fair(limit).then(|| with_limit_and_stars(level, limit, deals))
}

fn with_moves(level: &Level, moves: u32) -> Arc<Level> {
    Arc::new(Level { moves: Some(moves), seconds: None, stars: None, ..level.clone() })
}

/// The level with this limit and these deals, and stars from the planner's games on them.
fn with_limit_and_stars(level: &Level, limit: u32, deals: Vec<DealResults>) -> Level {
    let pace =
        |share| enough_for(deals.iter().flat_map(|deal| deal.planner.clone()), share).min(limit);
    // The planner's own best game shows that each deal allows the third star.
    let slowest_best =
        deals.iter().filter_map(|deal| deal.planner.iter().copied().min()).max().unwrap_or(limit);
    let third = limit - pace(THREE_STAR_SHARE).max(slowest_best).max(1);
    let second = third.div_ceil(2);
    let seconds = MOVE_TIME / 1000;
    let unit = if level.moves.is_some() { 1 } else { seconds };
    Level {
        moves: level.moves.map(|_| limit),
        seconds: level.seconds.map(|own| {
            if level.moves.is_some() { own.max(limit * seconds) } else { limit * seconds }
        }),
        stars: Some([second * unit, third * unit]),
        seeds: deals.into_iter().map(|deal| deal.seed).collect(),
        ..level.clone()
    }
}
