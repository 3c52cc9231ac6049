//! Dead cells: those whose number is known before they are opened, so that they tell nothing.

use tinyvec::ArrayVec;

use super::risk::Guess;
use crate::mines::solver::clue::Spot;
use crate::mines::solver::field::Field;

/// So that a huge board of dead cells costs no more than a small one.
const MOST_TRIED: usize = 64;

/// The guesses that are not dead, from among the first.
pub fn living(field: &Field, guesses: &[Guess]) -> impl Iterator<Item = Guess> {
    guesses.iter().copied().take(MOST_TRIED).filter(|guess| !is_dead(field, guess.spot))
}

/// Whether numbers that share no cell cover exactly its undecided neighbours: it shows their sum.
pub fn is_dead(field: &Field, spot: Spot) -> bool {
    let numbers: ArrayVec<[u8; 25]> = field.numbers_within(spot).collect();
    covers(&numbers, field.undecided_mask(spot))
}

fn covers(numbers: &[u8], cells: u8) -> bool {
    let first = cells & cells.wrapping_neg();
    let fits = |number: u8| number & first != 0 && number & !cells == 0;
    cells == 0 || numbers.iter().any(|&number| fits(number) && covers(numbers, cells & !number))
}
