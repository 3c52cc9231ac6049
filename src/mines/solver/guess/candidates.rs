//! The few cells that are worth looking into.

use std::collections::BTreeMap;

use super::dead;
use super::risk::Guess;
use crate::mines::solver::clue::Spot;
use crate::mines::solver::field::{Field, Mark};
use crate::puzzle::Rank;

/// Cells are looked into if they are nearly as safe as the safest, up to this many.
const NEARLY: f64 = 0.88;
const FRONTIER_CANDIDATES: usize = 10;
const INTERIOR_CANDIDATES: usize = 4;

/// The safest first, as the frontier must be. There is one at least, if any cell is undecided.
pub fn candidates(field: &Field, frontier: &[Guess], interior: f64) -> Vec<Guess> {
    let mut candidates: Vec<Guess> =
        dead::living(field, frontier).take(FRONTIER_CANDIDATES).collect();
    let is_near = |risk: f64, safest: Guess| 1.0 - risk >= safest.safety() * NEARLY;
    if candidates.first().is_none_or(|&safest| is_near(interior, safest)) {
        let spots = telling_interior(field, frontier).take(INTERIOR_CANDIDATES);
        candidates.extend(spots.map(|spot| Guess { spot, risk: interior }));
        candidates.least_first(|guess| guess.risk);
    }
    let Some(&safest) = candidates.first() else {
        return Vec::from_iter(frontier.first().copied());
    };
    candidates.retain(|guess| is_near(guess.risk, safest));
    candidates
}

/// A number says most where it has few neighbours that no other number speaks of. Cells with the
/// same kinds of neighbours are much alike, so one stands for them all.
fn telling_interior(field: &Field, frontier: &[Guess]) -> impl Iterator<Item = Spot> {
    let (mut touched, mut known_around) = (vec![false; field.spots()], vec![0; field.spots()]);
    for guess in frontier {
        touched[guess.spot as usize] = true;
        field.undecided_around(guess.spot).for_each(|near| known_around[near as usize] += 1);
    }
    let mut ranked = BTreeMap::new();
    for spot in field.marked(Mark::Undecided).filter(|&spot| !touched[spot as usize]) {
        let (all, known) = (field.count_undecided_around(spot), known_around[spot as usize]);
        if all > 0 && all - known <= 5 || ranked.is_empty() {
            let rank = if all == 0 { u32::MAX } else { 2 * all - known };
            ranked.entry((rank, if known == 0 { 0 } else { spot })).or_insert(spot);
        }
    }
    ranked.into_values()
}
