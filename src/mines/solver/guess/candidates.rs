//! Choosing the few cells that are worth scoring as guesses.
//!
//! A cell is dead if its number is known before it is opened. Opening it tells nothing new.

use std::collections::BTreeMap;
use tinyvec::ArrayVec;

use crate::mines::solver::field::{Field, Mark, Spot};

/// A candidate's chance of being safe is at least this share of the safest cell's.
const SAFETY_RATIO: f64 = 0.88;
const FRONTIER_CANDIDATES: usize = 10;
const INTERIOR_CANDIDATES: usize = 4;
/// Only this many cells are tested for being dead, which bounds the time on a huge board.
const MOST_TRIED: usize = 64;

/// A cell, and its chance of a mine.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    pub risk: f64,
}

impl Guess {
    pub fn safety(self) -> f64 {
        1.0 - self.risk
    }
}

pub fn safest_first(chances: impl IntoIterator<Item = (Spot, f64)>) -> Vec<Guess> {
    let mut guesses: Vec<_> =
        chances.into_iter().map(|(spot, risk)| Guess { spot, risk }).collect();
    guesses.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    guesses
}

/// `frontier` must be sorted safest first, and so is the result. It is empty only if no cell is
/// undecided.
pub fn candidates(field: &Field, frontier: &[Guess], interior: f64) -> Vec<Guess> {
    let mut candidates: Vec<Guess> = not_dead(field, frontier).take(FRONTIER_CANDIDATES).collect();
    let is_near = |risk: f64, safest: Guess| 1.0 - risk >= safest.safety() * SAFETY_RATIO;
    if candidates.first().is_none_or(|&safest| is_near(interior, safest)) {
        let spots = informative_interior(field, frontier).take(INTERIOR_CANDIDATES);
        candidates.extend(spots.map(|spot| Guess { spot, risk: interior }));
        candidates.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    }
    let Some(&safest) = candidates.first() else {
        return Vec::from_iter(frontier.first().copied());
    };
    candidates.retain(|guess| is_near(guess.risk, safest));
    candidates
}

/// Interior cells, the most informative first: those with few neighbours, especially few off the
/// frontier. Of the cells away from the frontier, only one of each rank is kept, since they are
/// much alike.
fn informative_interior(field: &Field, frontier: &[Guess]) -> impl Iterator<Item = Spot> {
    let (mut touched, mut known_around) =
        (vec![false; field.spot_count()], vec![0; field.spot_count()]);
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

/// Those of the first `MOST_TRIED` guesses that are not dead.
pub fn not_dead(field: &Field, guesses: &[Guess]) -> impl Iterator<Item = Guess> {
    guesses.iter().copied().take(MOST_TRIED).filter(|guess| !is_dead(field, guess.spot))
}

/// Whether some numbers that share no cell cover exactly this cell's undecided neighbours. Its own
/// number then follows from their sum.
pub fn is_dead(field: &Field, spot: Spot) -> bool {
    let numbers: ArrayVec<[u8; 25]> = field.numbers_within(spot).collect();
    covers(&numbers, field.undecided_mask(spot))
}

fn covers(numbers: &[u8], cells: u8) -> bool {
    let first = cells & cells.wrapping_neg();
    let fits = |number: u8| number & first != 0 && number & !cells == 0;
    cells == 0 || numbers.iter().any(|&number| fits(number) && covers(numbers, cells & !number))
}
