//! With few layouts left, the guess that wins most of them, found by trying every line of play.

use std::collections::HashMap;

use super::clue::Spot;
use super::component::Component;
use super::field::{Field, Mark};
use super::weight::Weight;
use crate::puzzle::{Budget, Rng};

const MOST_LAYOUTS: f64 = 500.0;
const SEARCH: Budget = Budget(1_500_000);

/// A bit for each undecided cell.
type Cells = u64;

pub fn best(field: &Field, parts: &[Component], layouts: Weight) -> Option<Spot> {
    if field.undecided() > Cells::BITS as usize || layouts.over(Weight::ONE) > MOST_LAYOUTS + 0.5 {
        return None;
    }
    // Cells in counting order, so that a layout which breaks a number is dropped early.
    let mut spots: Vec<Spot> = parts.iter().flat_map(Component::cells).collect();
    let interior: Vec<Spot> =
        field.marked(Mark::Undecided).filter(|spot| !spots.contains(spot)).collect();
    spots.extend(interior);
    let bits = |cells: &[Spot]| {
        (0..).zip(&spots).filter(|(_, spot)| cells.contains(spot)).map(|(bit, _)| 1 << bit).sum()
    };
    let clues = parts
        .iter()
        .flat_map(|part| &part.clues)
        .map(|clue| (bits(&clue.cells), clue.mines as u32));
    let demands: Vec<(Cells, u32)> =
        clues.chain([(bits(&spots), field.mines_left() as u32)]).collect();
    let mut search = Search {
        neighbours: spots.iter().map(|&spot| bits(&field.around(spot))).collect(),
        known: HashMap::new(),
        budget: SEARCH,
    };
    let mut layouts = Vec::new();
    search.list(&demands, 0, 0, &mut layouts)?;
    let (_, cell) = search.best_guess(&layouts)?;
    Some(spots[cell?])
}

struct Search {
    neighbours: Vec<Cells>,
    /// The wins in each set of layouts seen so far, under the sum of their tags.
    known: HashMap<u64, usize>,
    budget: Budget,
}

#[derive(Clone, Copy)]
struct Layout {
    mines: Cells,
    tag: u64,
}

impl Search {
    fn list(
        &mut self,
        demands: &[(Cells, u32)],
        cell: usize,
        mines: Cells,
        layouts: &mut Vec<Layout>,
    ) -> Option<()> {
        self.budget.spend(demands.len())?;
        let to_come = Cells::MAX.checked_shl(cell as u32).unwrap_or(0);
        let can_fit = |&(cells, wanted): &(Cells, u32)| {
            ((cells & mines).count_ones()..=(cells & (mines | to_come)).count_ones())
                .contains(&wanted)
        };
        match demands.iter().all(can_fit) {
            false => {}
            true if cell == self.neighbours.len() => {
                layouts.push(Layout { mines, tag: Rng::from_number(mines).bits() })
            }
            true => {
                self.list(demands, cell + 1, mines, layouts)?;
                self.list(demands, cell + 1, mines | 1 << cell, layouts)?;
            }
        }
        Some(())
    }

    fn number(&self, layout: &Layout, cell: usize) -> u32 {
        (layout.mines & self.neighbours[cell]).count_ones()
    }

    /// How many of the layouts the best play wins.
    fn wins(&mut self, layouts: &[Layout]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(0u64, |sum, layout| sum.wrapping_add(layout.tag));
        if let Some(&wins) = self.known.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.best_guess(layouts)?;
        self.known.insert(key, wins);
        Some(wins)
    }

    fn best_guess(&mut self, layouts: &[Layout]) -> Option<(usize, Option<usize>)> {
        self.budget.spend(layouts.len() * self.neighbours.len() + 100)?;
        let (ever, always) = layouts.iter().fold((0, Cells::MAX), |(ever, always), layout| {
            (ever | layout.mines, always & layout.mines)
        });
        // Only a cell that can show two numbers is worth its risk. With none, one layout is won.
        let mut telling = Vec::new();
        for cell in (0..self.neighbours.len())
            .filter(|&cell| always >> cell & 1 == 0 && self.neighbours[cell] & ever & !always != 0)
        {
            let safe = layouts.iter().filter(|layout| layout.mines >> cell & 1 == 0);
            let (count, numbers) = safe.fold((0, 0u16), |(count, numbers), layout| {
                (count + 1, numbers | 1 << self.number(layout, cell))
            });
            if numbers.count_ones() > 1 {
                if count == layouts.len() {
                    telling = vec![(count, cell)];
                    break;
                }
                telling.push((count, cell));
            }
        }
        telling.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let mut best = (1, None);
        for (mut at_most, cell) in telling {
            if at_most <= best.0 {
                break;
            }
            let mut safe: Vec<Layout> =
                layouts.iter().copied().filter(|layout| layout.mines >> cell & 1 == 0).collect();
            let neighbours = self.neighbours[cell];
            let number = |layout: &Layout| (layout.mines & neighbours).count_ones();
            safe.sort_by_key(number);
            for alike in safe.chunk_by(|a, b| number(a) == number(b)) {
                if at_most > best.0 {
                    at_most -= alike.len() - self.wins(alike)?;
                }
            }
            if at_most > best.0 {
                best = (at_most, Some(cell));
            }
        }
        Some(best)
    }
}
