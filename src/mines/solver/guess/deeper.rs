//! A deeper look: a close call is settled by also playing the move after each leader.

use super::candidates::candidates;
use super::look_ahead::{Leader, beats, score};
use super::outlook::Outlook;
use super::risk::Guess;
use super::worth;
use crate::mines::solver::clue::Spot;
use crate::puzzle::Budget;

/// With more undecided cells than this, it is not worth its time.
const MOST_CELLS: usize = 450;
/// How far a worth moves towards what the next move scores.
const TRUST: f64 = 0.8;
/// A score has one more move's risk in it than a worth has. This puts the two on a level.
const HANDICAP: f64 = 0.03;

/// `None` if there is no close call to settle, or no budget to score the first leader again.
pub fn best(now: &Outlook, leaders: &[Leader], budget: &mut Budget) -> Option<Spot> {
    if leaders.len() < 2 || now.field.undecided() > MOST_CELLS {
        return None;
    }
    let mut best = (0.0, None);
    for &Leader { guess, bonus, .. } in leaders {
        let Some(score) = score(now, guess, best.0 / bonus, budget, deeper_worth) else { break };
        if beats(score * bonus, best.0) {
            best = (score * bonus, Some(guess.spot));
        }
    }
    best.1
}

/// With at most one safe cell to go on, the worth leans on the best next move.
pub fn deeper_worth(after: &Outlook, budget: &mut Budget) -> Option<f64> {
    let worth = worth::of(after);
    if worth::leads(after).nth(1).is_some() {
        return Some(worth);
    }
    let next = best_next_score(after, budget)?;
    let target = if next > 0.0 { (next + HANDICAP).min(worth::MOST) } else { worth };
    Some(worth + TRUST * (target - worth))
}

/// 0 if no move tells anything.
fn best_next_score(after: &Outlook, budget: &mut Budget) -> Option<f64> {
    let worth = |then: &Outlook, _: &mut Budget| Some(worth::of(then));
    if let Some(spot) = worth::leads(after).next() {
        let score = score(after, Guess { spot, risk: 0.0 }, 0.0, budget, worth)?;
        if score > 0.0 {
            return Some(score);
        }
    }
    budget.spend(after.field.spots())?;
    candidates(&after.field, &after.frontier, after.interior)
        .into_iter()
        .try_fold(0.0, |best: f64, guess| Some(best.max(score(after, guess, best, budget, worth)?)))
}
