//! Choosing a cell to open when none is safe. A full search is tried first, then a guess that
//! cannot be avoided, and then the cell most likely to survive this move and the next.

mod candidates;
mod coin_toss;
mod endgame;
mod look_ahead;
mod scenario;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod toss_bonus;

pub(super) use coin_toss::has_swap;

use super::QUICK;
use super::field::{Field, Mark, Spot};
use super::layout_count::LayoutCount;
use crate::puzzle::Budget;
use candidates::{candidates, safest_first};
use scenario::Scenario;

/// Each method has its own share of `QUICK`, so that none can use up the next one's. Looking ahead
/// also gets what the search leaves.
const COIN_TOSSES: Budget = Budget(QUICK.0 / 20);
const SEARCHING: Budget = Budget(QUICK.0 / 4 * 3);
const LOOKING_AHEAD: Budget = Budget(QUICK.0 - COIN_TOSSES.0 - SEARCHING.0);

/// The best guess. `count` must have no certain cell.
pub fn best(field: &Field, count: &LayoutCount) -> Option<Spot> {
    let frontier = safest_first(count.frontier.clone());
    let safest = || Some(candidates(field, &frontier, count.interior).first()?.spot);
    let Some((components, layouts)) = &count.exact else { return safest() };
    let mut searching = SEARCHING;
    endgame::in_sealed_region(field, components, &mut searching)
        .or_else(|| endgame::best(field, components, *layouts, &mut searching))
        .or_else(|| coin_toss::find(field, &frontier, COIN_TOSSES))
        .or_else(|| second_corner(field, count))
        .or_else(|| {
            let mut looking = Budget(LOOKING_AHEAD.0 + searching.0);
            let now = Scenario::now(field, components, *layouts, frontier.clone(), count.interior);
            let leaders = look_ahead::leaders(&now, &mut looking);
            look_ahead::settle_close_call(&now, &leaders, &mut looking)
                .or(Some(leaders.first()?.guess.spot))
        })
        .or_else(safest)
}

/// Another corner, if the only open cell is a corner that shows 1. Looking ahead would choose the
/// cell two along the edge, but a corner wins more games.
fn second_corner(field: &Field, count: &LayoutCount) -> Option<Spot> {
    const CORNER_NEIGHBOURS: usize = 3;
    if count.frontier.len() != CORNER_NEIGHBOURS {
        return None;
    }
    let [first] = field.marked(Mark::Open).take(2).collect::<Vec<_>>()[..] else { return None };
    let is_safest = count.frontier.iter().all(|&(_, chance)| count.interior < chance);
    if field.clue(first).mines != 1 || !is_safest {
        return None;
    }
    field.marked(Mark::Undecided).find(|&spot| {
        field.count_undecided_around(spot) as usize == CORNER_NEIGHBOURS
            && count.on_frontier(spot).is_none()
    })
}
