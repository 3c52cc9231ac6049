//! Proposing a limit, stars and vetted deals for a level.
//!
//! No bot looks at the limit, so games played with a very long one tell, by the moves that each
//! took, how often any shorter limit would be met.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::rating::Trial;
use super::{Bot, solve};
use crate::dots::{Level, MOVE_TIME, Setup};
use crate::puzzle::text::excerpt;
use crate::puzzle::{Rng, Runner, short_name};

const LONGEST_GAME: u32 = 300;
/// Deals that the casual bot tries, those of them that the planner tries, and those kept.
const TRIED: usize = 24;
const SHORTLIST: usize = 12;
const KEPT: usize = 8;
const CASUAL_RUNS: usize = 200;
const PLANNER_RUNS: usize = 32;
/// The least that every deal must give each of the two. They leave room for the luck of a sample.
const CASUAL_FLOOR: f64 = 0.12;
const PLANNER_FLOOR: f64 = 0.78;

/// The share of its games that the casual bot should win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty(pub f64);

impl Difficulty {
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self(0.88)), ("medium", Self(0.6)), ("hard", Self(0.33))];

    /// The name of the nearest.
    pub fn name_of(casual_rate: f64) -> &'static str {
        let gap = |named: &(&str, Self)| (named.1.0 - casual_rate).abs();
        Self::NAMED
            .into_iter()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .map_or("", |(name, _)| name)
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = Self::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let share = || text.parse().ok().filter(|share| (0.15..=0.995).contains(share)).map(Self);
        named.map(|(_, named)| named).or_else(share).ok_or_else(|| {
            format!("{} is not easy, medium, hard, or a win rate from 0.15 to 0.995", excerpt(text))
        })
    }
}

/// A deal, and the moves that each bot's games on it took: `u32::MAX` for one never won.
struct Deal {
    seed: String,
    casual: Vec<u32>,
    planner: Vec<u32>,
}

impl Deal {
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
    moves.sort();
    moves
        .get(((moves.len() as f64 * share).ceil() as usize).saturating_sub(1))
        .copied()
        .unwrap_or(u32::MAX)
}

async fn play(
    runner: &impl Runner,
    level: &Arc<Level>,
    deals: &[Deal],
    bot: Bot,
    runs: usize,
) -> Vec<Vec<u32>> {
    let trials = deals
        .iter()
        .flat_map(|deal| (0..runs as u64).map(|run| Trial::new(level, &deal.seed, bot, run)));
    let outcomes = runner.run(trials.collect()).await;
    let moves: Vec<u32> =
        outcomes.iter().map(|outcome| if outcome.won { outcome.moves } else { u32::MAX }).collect();
    moves.chunks(runs).map(Vec::from).collect()
}

pub async fn balance(
    runner: &impl Runner,
    level: &Level,
    Difficulty(wanted): Difficulty,
) -> Result<Level, String> {
    let too_hard = || {
        format!(
            "the bots seldom win even with {LONGEST_GAME} moves: lower the goals, or use fewer colours or obstacles"
        )
    };
    runner.expect((TRIED * (1 + CASUAL_RUNS) + SHORTLIST * PLANNER_RUNS) as u64);
    let open = with_moves(level, LONGEST_GAME);
    let mut names = Rng::from_text(&level.name);
    let deal =
        |_| Deal { seed: short_name(names.bits(), 5), casual: Vec::new(), planner: Vec::new() };
    let mut deals: Vec<Deal> = (0..TRIED).map(deal).collect();
    // One game a deal first, so that a hopeless level fails at once.
    if wins_within(&play(runner, &open, &deals, Bot::Casual, 1).await.concat(), LONGEST_GAME)
        < wanted / 2.0
    {
        return Err(too_hard());
    }
    let games = play(runner, &open, &deals, Bot::Casual, CASUAL_RUNS).await;
    deals.iter_mut().zip(games).for_each(|(deal, games)| deal.casual = games);
    let mut limit = enough_for(deals.iter().flat_map(|deal| deal.casual.clone()), wanted)
        .clamp(1, LONGEST_GAME);
    let miss = |deal: &Deal, limit| (wins_within(&deal.casual, limit) - wanted).abs();
    deals.sort_by(|a, b| miss(a, limit).total_cmp(&miss(b, limit)));
    deals.truncate(SHORTLIST);
    let games = play(runner, &open, &deals, Bot::Planner, PLANNER_RUNS).await;
    deals.iter_mut().zip(games).for_each(|(deal, games)| deal.planner = games);

    // Skill must be enough, even if that makes the level easier than was asked.

    limit = (limit..=LONGEST_GAME)
        .find(|&limit| deals.iter().filter(|deal| deal.is_fair(limit)).count() >= KEPT)
        .ok_or_else(too_hard)?;
    deals.retain(|deal| deal.is_fair(limit));
    deals.truncate(KEPT);

    let balanced = Arc::new(limited(level, limit, deals));
    let mut seeds = Vec::new();
    for seed in &balanced.seeds {
        let setup = Setup { id: None, level: Arc::clone(&balanced), seed: seed.clone() };
        seeds.extend(solve(runner, &setup).await.map(|_| setup.seed));
    }
    if seeds.is_empty() {
        return Err("no deal could be proven to have a three-star win".into());
    }
    Ok(Level { seeds, ..Level::clone(&balanced) })
}

/// The level on one deal, with a limit and stars; `None` if that deal is not fair at this difficulty
/// within these numbers of moves.
pub async fn balance_deal(
    runner: &impl Runner,
    level: &Level,
    seed: &str,
    Difficulty(wanted): Difficulty,
    limits: RangeInclusive<u32>,
) -> Option<Level> {
    let open = with_moves(level, *limits.end());
    let mut deals = vec![Deal { seed: seed.into(), casual: Vec::new(), planner: Vec::new() }];
    let mut limit = 0;
    // A few games turn most deals away.
    for runs in [CASUAL_RUNS / 16, CASUAL_RUNS] {
        deals[0].casual = play(runner, &open, &deals, Bot::Casual, runs).await.concat();
        limit = Some(enough_for(deals[0].casual.iter().copied(), wanted))
            .filter(|limit| limits.contains(limit))?;
    }
    deals[0].planner = play(runner, &open, &deals, Bot::Planner, PLANNER_RUNS / 2).await.concat();
    deals[0].is_fair(limit).then(|| limited(level, limit, deals))
}

fn with_moves(level: &Level, moves: u32) -> Arc<Level> {
    Arc::new(Level { moves: Some(moves), seconds: None, stars: None, ..level.clone() })
}

/// The level with this limit and these deals, and stars from the planner's games on them.
fn limited(level: &Level, limit: u32, deals: Vec<Deal>) -> Level {
    let pace =
        |share| enough_for(deals.iter().flat_map(|deal| deal.planner.clone()), share).min(limit);
    // The planner's own best game shows that each deal allows the third star.
    let slowest_best =
        deals.iter().filter_map(|deal| deal.planner.iter().copied().min()).max().unwrap_or(limit);
    let third = limit - pace(0.7).max(slowest_best).max(1);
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
