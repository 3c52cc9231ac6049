//! Sealed regions. A component that touches no other undecided cell, and always holds as many
//! mines, can learn nothing from the rest of the board. It is a small game of its own.

use super::endgame::Region;
use crate::mines::solver::clue::Spot;
use crate::mines::solver::component::Component;
use crate::mines::solver::field::Field;
use crate::puzzle::Budget;

/// The best guess in the first sealed region that can be searched.
pub fn best(field: &Field, parts: &[Component], budget: &mut Budget) -> Option<Spot> {
    parts.iter().find_map(|part| {
        let &[layouts] = part.layouts() else { return None };
        let spots: Vec<Spot> = part.cells().collect();
        if !Region::is_small(spots.len(), layouts) {
            return None;
        }
        budget.spend(spots.len() * spots.len())?;
        let mut neighbours = spots.iter().flat_map(|&spot| field.undecided_around(spot));
        if !neighbours.all(|near| spots.contains(&near)) {
            return None;
        }
        let parts = std::slice::from_ref(part);
        Region { spots, parts, mines: part.fewest_mines() }.best(field, budget)
    })
}
