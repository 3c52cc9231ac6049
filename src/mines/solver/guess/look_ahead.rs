//! Scoring guesses by looking one move ahead, or two for a close call.
//!
//! A position's worth is roughly the chance of surviving the next move. A guess's score is the
//! worth after each number that it may show, weighted by the chance of that number.

use tinyvec::ArrayVec;

use super::candidates::{self, Guess, candidates};
use super::scenario::Scenario;
use super::toss_bonus;
use crate::mines::solver::component::CountError;
use crate::mines::solver::field::Spot;
use crate::puzzle::Budget;

/// A leader scores at least this share of the best score.
const LEADER_RATIO: f64 = 0.98;
const MOST_LEADERS: usize = 3;
/// Scores this close differ only by rounding, so the earlier guess keeps its place.
const ROUNDING: f64 = 1e-9;
/// Once the remaining numbers together are less likely than this, they are not examined.
const RARE: f64 = 1e-3;
const LIKELIEST_FIRST: [i8; 9] = [1, 2, 0, 3, 4, 5, 6, 7, 8];

/// Each safe cell after the first adds to the worth. `MOST_EXTRA_SAFE` of them earn this bonus.
const EXTRA_SAFE_BONUS: f64 = 0.04;
const MOST_EXTRA_SAFE: usize = 3;
/// A lone safe cell often leads straight to another guess, so this share of that risk counts.
const LONE_SAFE_WEIGHT: f64 = 0.2;
/// The second safest guess counts a little, since the safest may be a dead end.
const SECOND_SAFEST_WEIGHT: f64 = 0.1;
const MAX_WORTH: f64 = 1.0 + EXTRA_SAFE_BONUS;

/// With more undecided cells than this, looking a second move ahead is not worth its time.
const MOST_CELLS_FOR_SECOND_MOVE: usize = 450;
/// The weight of the next move's score when it is blended with a position's worth.
const NEXT_MOVE_WEIGHT: f64 = 0.8;
/// A score includes the risk of one more move than a worth does. Adding this makes them comparable.
const NEXT_MOVE_OFFSET: f64 = 0.03;

/// A guess whose score is the best or close to it.
#[derive(Clone, Copy, Debug)]
pub struct Leader {
    pub guess: Guess,
    /// The factor from `toss_bonus`, which `score` includes.
    bonus: f64,
    pub score: f64,
}

/// The best guess and those close behind it, best first. Candidates are scored until the budget
/// runs out.
pub fn leaders(now: &Scenario, budget: &mut Budget) -> Vec<Leader> {
    let mut leaders: Vec<Leader> = Vec::new();
    for guess in candidates(&now.field, &now.frontier, now.interior) {
        let to_beat = match leaders.get(MOST_LEADERS - 1) {
            Some(last) => last.score,
            None => leaders.first().map_or(0.0, |best| best.score * LEADER_RATIO),
        };
        let Some(bonus) = toss_bonus::bonus(now, guess, budget) else { break };
        let worth = |after: &Scenario, _: &mut Budget| Some(worth_of(after));
        let Some(score) = score(now, guess, to_beat / bonus, budget, worth) else { break };
        let score = score * bonus;
        if beats(score, to_beat) {
            let place = leaders.iter().take_while(|other| !beats(score, other.score)).count();
            leaders.insert(place, Leader { guess, bonus, score });
            let least = leaders[0].score * LEADER_RATIO;
            leaders.retain(|leader| leader.score >= least);
            leaders.truncate(MOST_LEADERS);
        }
    }
    leaders
}

/// Chooses among the leaders by looking one move further. `None` if there is no close call, or no
/// budget to score even the first leader again.
pub fn settle_close_call(now: &Scenario, leaders: &[Leader], budget: &mut Budget) -> Option<Spot> {
    if leaders.len() < 2 || now.field.undecided() > MOST_CELLS_FOR_SECOND_MOVE {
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

/// A guess's score, or 0 as soon as it cannot exceed `to_beat`. `None` when out of budget.
pub fn score(
    now: &Scenario,
    guess: Guess,
    to_beat: f64,
    budget: &mut Budget,
    worth: impl Fn(&Scenario, &mut Budget) -> Option<f64>,
) -> Option<f64> {
    let neighbours = now.field.count_undecided_around(guess.spot) as i8;
    let (mut score, mut unseen) = (0.0, guess.safety());
    for mines in LIKELIEST_FIRST.into_iter().filter(|&mines| mines <= neighbours) {
        if score + unseen * MAX_WORTH <= to_beat {
            return Some(0.0);
        }
        let (share, after) = match now.after(guess.spot, mines, budget) {
            Err(CountError::OverBudget) => return None,
            Err(CountError::Impossible) => continue,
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

/// The safe cells that are not dead.
fn useful_safe_cells(scenario: &Scenario) -> impl Iterator<Item = Spot> {
    scenario.safe.iter().copied().filter(|&spot| !candidates::is_dead(&scenario.field, spot))
}

pub fn worth_of(scenario: &Scenario) -> f64 {
    if scenario.field.undecided() == 0 {
        return MAX_WORTH;
    }
    match useful_safe_cells(scenario).take(1 + MOST_EXTRA_SAFE).count() {
        0 => {
            let [lowest, second] = lowest_risks(scenario);
            1.0 - (1.0 - SECOND_SAFEST_WEIGHT) * lowest - SECOND_SAFEST_WEIGHT * second
        }
        1 => 1.0 - LONE_SAFE_WEIGHT * lowest_risks(scenario)[0],
        safe => 1.0 + EXTRA_SAFE_BONUS * (safe - 1) as f64 / MOST_EXTRA_SAFE as f64,
    }
}

/// Dead cells count only when nothing else is left.
fn lowest_risks(Scenario { field, frontier, interior, .. }: &Scenario) -> [f64; 2] {
    let mut risks = ArrayVec::<[f64; 4]>::new();
    risks.extend(candidates::not_dead(field, frontier).take(2).map(|guess| guess.risk));
    risks.extend(std::iter::repeat_n(*interior, (field.undecided() - frontier.len()).min(2)));
    risks.sort_by(f64::total_cmp);
    match risks[..] {
        [] => [frontier.first().map_or(0.0, |guess| guess.risk); 2],
        [only] => [only; 2],
        [lowest, second, ..] => [lowest, second],
    }
}

/// The worth, blended with the best next move's score if at most one useful cell is safe.
pub fn deeper_worth(after: &Scenario, budget: &mut Budget) -> Option<f64> {
    let worth = worth_of(after);
    if useful_safe_cells(after).nth(1).is_some() {
        return Some(worth);
    }
    let next = best_next_score(after, budget)?;
    let target = if next > 0.0 { (next + NEXT_MOVE_OFFSET).min(MAX_WORTH) } else { worth };
    Some(worth + NEXT_MOVE_WEIGHT * (target - worth))
}

/// The score of the best next move, or 0 if no move gives any information.
fn best_next_score(after: &Scenario, budget: &mut Budget) -> Option<f64> {
    let worth = |then: &Scenario, _: &mut Budget| Some(worth_of(then));
    if let Some(spot) = useful_safe_cells(after).next() {
        let score = score(after, Guess { spot, risk: 0.0 }, 0.0, budget, worth)?;
        if score > 0.0 {
            return Some(score);
        }
    }
    budget.spend(after.field.spot_count())?;
    candidates(&after.field, &after.frontier, after.interior)
        .into_iter()
        .try_fold(0.0, |best: f64, guess| Some(best.max(score(after, guess, best, budget, worth)?)))
}

fn beats(score: f64, other: f64) -> bool {
    score > other * (1.0 + ROUNDING)
}
