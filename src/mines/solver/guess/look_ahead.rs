//! One move of look-ahead: a guess scores the worth of each number it may show, by its chance.

use super::candidates::candidates;
use super::outlook::Outlook;
use super::risk::Guess;
use super::{tosses_to_come, worth};
use crate::mines::solver::component::Failure;
use crate::puzzle::Budget;

/// The leaders are this close to the best score, and at most this many.
const CLOSE: f64 = 0.98;
const MOST_LEADERS: usize = 3;
/// Scores this near are the same but for rounding, and the earlier guess keeps its place.
const ROUNDING: f64 = 1e-9;
/// Numbers with less chance than this, all together, are not looked into.
const RARE: f64 = 1e-3;
const LIKELIEST_FIRST: [i8; 9] = [1, 2, 0, 3, 4, 5, 6, 7, 8];

#[derive(Clone, Copy, Debug)]
pub struct Leader {
    pub guess: Guess,
    /// For the coin tosses that it heads off. The score includes it.
    pub bonus: f64,
    pub score: f64,
}

pub fn beats(score: f64, other: f64) -> bool {
    score > other * (1.0 + ROUNDING)
}

/// The best guess and those close behind it, in order, of as many as the budget let be scored.
pub fn leaders(now: &Outlook, budget: &mut Budget) -> Vec<Leader> {
    let mut leaders: Vec<Leader> = Vec::new();
    for guess in candidates(&now.field, &now.frontier, now.interior) {
        let to_beat = match leaders.get(MOST_LEADERS - 1) {
            Some(last) => last.score,
            None => leaders.first().map_or(0.0, |best| best.score * CLOSE),
        };
        let Some(bonus) = tosses_to_come::bonus(now, guess, budget) else { break };
        let worth = |after: &Outlook, _: &mut Budget| Some(worth::of(after));
        let Some(score) = score(now, guess, to_beat / bonus, budget, worth) else { break };
        let score = score * bonus;
        if beats(score, to_beat) {
            let place = leaders.iter().take_while(|other| !beats(score, other.score)).count();
            leaders.insert(place, Leader { guess, bonus, score });
            let least = leaders[0].score * CLOSE;
            leaders.retain(|leader| leader.score >= least);
            leaders.truncate(MOST_LEADERS);
        }
    }
    leaders
}

/// Stops early, with 0, once the score cannot pass `to_beat`. `None` when out of budget.
pub fn score(
    now: &Outlook,
    guess: Guess,
    to_beat: f64,
    budget: &mut Budget,
    worth: impl Fn(&Outlook, &mut Budget) -> Option<f64>,
) -> Option<f64> {
    let neighbours = now.field.count_undecided_around(guess.spot) as i8;
    let (mut score, mut unseen) = (0.0, guess.safety());
    for mines in LIKELIEST_FIRST.into_iter().filter(|&mines| mines <= neighbours) {
        if score + unseen * worth::MOST <= to_beat {
            return Some(0.0);
        }
        let (share, after) = match now.after(guess.spot, mines, budget) {
            Err(Failure::OverBudget) => return None,
            Err(Failure::Impossible) => continue,
            Ok(outcome) => outcome,
        };
        // A cell that can show only one number tells nothing.
        if !beats(guess.safety(), share) {
            return Some(0.0);
        }
        let worth = worth(&after, budget)?;
        score += share * worth;
        unseen -= share;
        if unseen < RARE {
            return Some(score + unseen * worth);
        }
    }
    Some(score)
}
