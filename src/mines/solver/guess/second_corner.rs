//! A second corner. When the first shows 1, looking ahead favours the cell two along, but another
//! corner wins more games.

use crate::mines::solver::census::Census;
use crate::mines::solver::clue::Spot;
use crate::mines::solver::field::{Field, Mark};

const CORNER_NEIGHBOURS: usize = 3;

pub fn find(field: &Field, census: &Census) -> Option<Spot> {
    if census.frontier.len() != CORNER_NEIGHBOURS {
        return None;
    }
    let [first] = field.marked(Mark::Open).take(2).collect::<Vec<_>>()[..] else { return None };
    let is_safest = census.frontier.iter().all(|&(_, chance)| census.interior < chance);
    if field.clue(first).mines != 1 || !is_safest {
        return None;
    }
    field.marked(Mark::Undecided).find(|&spot| {
        field.count_undecided_around(spot) as usize == CORNER_NEIGHBOURS
            && census.on_frontier(spot).is_none()
    })
}
