//! What the position after a guess is worth: about the chance of surviving the next move too.

use tinyvec::ArrayVec;

use super::dead;
use super::outlook::Outlook;
use crate::mines::solver::clue::Spot;
use crate::puzzle::Rank;

/// Safe cells beyond the first add up to this much, which this many of them earn.
const PLENTY_BONUS: f64 = 0.04;
const PLENTY: usize = 3;
/// A lone safe cell often leads straight to another guess.
const AFTER_LONE_CELL: f64 = 0.2;
/// The second safest guess counts a little, since the safest may be a dead end.
const SECOND_SAFEST: f64 = 0.1;

pub const MOST: f64 = 1.0 + PLENTY_BONUS;

/// The safe cells that may tell something.
pub fn leads(outlook: &Outlook) -> impl Iterator<Item = Spot> {
    outlook.safe.iter().copied().filter(|&spot| !dead::is_dead(&outlook.field, spot))
}

pub fn of(outlook: &Outlook) -> f64 {
    if outlook.field.undecided() == 0 {
        return MOST;
    }
    match leads(outlook).take(1 + PLENTY).count() {
        0 => {
            let [lowest, second] = lowest_risks(outlook);
            1.0 - (1.0 - SECOND_SAFEST) * lowest - SECOND_SAFEST * second
        }
        1 => 1.0 - AFTER_LONE_CELL * lowest_risks(outlook)[0],
        leads => 1.0 + PLENTY_BONUS * (leads - 1) as f64 / PLENTY as f64,
    }
}

/// Dead cells count only when nothing else is left.
fn lowest_risks(Outlook { field, frontier, interior, .. }: &Outlook) -> [f64; 2] {
    let mut risks = ArrayVec::<[f64; 4]>::new();
    risks.extend(dead::living(field, frontier).take(2).map(|guess| guess.risk));
    risks.extend(std::iter::repeat_n(*interior, (field.undecided() - frontier.len()).min(2)));
    risks.least_first(|&risk| risk);
    match risks[..] {
        [] => [frontier.first().map_or(0.0, |guess| guess.risk); 2],
        [only] => [only; 2],
        [lowest, second, ..] => [lowest, second],
    }
}
