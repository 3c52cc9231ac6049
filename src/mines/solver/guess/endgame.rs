//! Finding the guess that wins the most layouts, by trying every line of play. This is affordable
//! only when few layouts are left.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::mines::solver::component::Component;
use crate::mines::solver::field::{Field, Mark, Spot};
use crate::mines::solver::weight::Weight;
use crate::puzzle::{Budget, Rng};

const MOST_LAYOUTS: f64 = 2000.0;
/// The cost in steps of visiting a set of layouts, and of sorting one layout by its number.
const NODE_COST: usize = 40;
const SORTING_COST: usize = 4;

/// A bit for each of `Region::spots`.
type RegionMask = u64;
/// Some cells, and the mines among them.
type Demand = (RegionMask, u32);

/// The best guess on the whole board, if the board is small enough to search.
pub fn best(
    field: &Field,
    components: &[Component],
    layouts: Weight,
    budget: &mut Budget,
) -> Option<Spot> {
    if !Region::is_small(field.undecided(), layouts) {
        return None;
    }
    let mut spots: Vec<Spot> = components.iter().flat_map(Component::cells).collect();
    let interior: Vec<Spot> =
        field.marked(Mark::Undecided).filter(|spot| !spots.contains(spot)).collect();
    spots.extend(interior);
    Region { spots, components, mines: field.mines_left() as usize }.best(field, budget)
}

/// The best guess in the first sealed component that is small enough to search. A component is
/// sealed if it touches no other undecided cell and always has the same number of mines. The rest
/// of the board can tell nothing about it, so it is a small game of its own.
pub fn in_sealed_region(
    field: &Field,
    components: &[Component],
    budget: &mut Budget,
) -> Option<Spot> {
    components.iter().find_map(|component| {
        let &[layouts] = component.layouts() else { return None };
        let spots: Vec<Spot> = component.cells().collect();
        if !Region::is_small(spots.len(), layouts) {
            return None;
        }
        budget.spend(spots.len() * spots.len())?;
        let mut neighbours = spots.iter().flat_map(|&spot| field.undecided_around(spot));
        if !neighbours.all(|near| spots.contains(&near)) {
            return None;
        }
        let components = std::slice::from_ref(component);
        Region { spots, components, mines: component.fewest_mines() }.best(field, budget)
    })
}

/// Undecided cells that touch no others, with their numbers and their mines.
struct Region<'a> {
    /// In counting order, so that a layout which breaks a number is dropped early.
    spots: Vec<Spot>,
    components: &'a [Component],
    mines: usize,
}

impl Region<'_> {
    fn is_small(cells: usize, layouts: Weight) -> bool {
        cells <= RegionMask::BITS as usize && layouts.over(Weight::ONE) < MOST_LAYOUTS + 0.5
    }

    /// `None` when out of budget.
    fn best(&self, field: &Field, budget: &mut Budget) -> Option<Spot> {
        budget.spend(self.spots.len() * self.spots.len() * 8)?;
        let clues = self.components.iter().flat_map(|component| &component.clues);
        let demands: Vec<Demand> = clues
            .map(|clue| (self.bits(&clue.cells), clue.mines as u32))
            .chain([(self.bits(&self.spots), self.mines as u32)])
            .collect();
        let holding = |cell| demands.iter().copied().filter(move |own| own.0 >> cell & 1 == 1);
        let demands: Vec<_> = (0..self.spots.len()).map(|cell| holding(cell).collect()).collect();
        let neighbours = self.spots.iter().map(|&spot| self.bits(&field.around(spot))).collect();
        let mut search = EndgameSearch { neighbours, known: HashMap::new(), budget };
        let mut layouts = Vec::new();
        search.list_layouts(&demands, 0, 0, &mut layouts)?;
        let (_, cell) = search.best_guess(&layouts, self.bits(&self.spots), 0)?;
        // Where no play wins more than one layout, the safest cell is as good as any.
        let mined = |&cell: &usize| layouts.iter().filter(|own| own.mines >> cell & 1 == 1).count();
        Some(self.spots[cell.or_else(|| (0..self.spots.len()).min_by_key(mined))?])
    }

    fn bits(&self, cells: &[Spot]) -> RegionMask {
        let own = (0..).zip(&self.spots).filter(|(_, spot)| cells.contains(spot));
        own.map(|(bit, _)| 1 << bit).sum()
    }
}

struct EndgameSearch<'a> {
    neighbours: Vec<RegionMask>,
    /// The wins in each set of layouts seen so far, keyed by the sum of their hashes.
    known: HashMap<u64, Wins>,
    budget: &'a mut Budget,
}

enum Wins {
    Exactly(usize),
    AtMost(usize),
}

#[derive(Clone, Copy)]
struct RegionLayout {
    mines: RegionMask,
    hash: u64,
    /// The number of the cell that was last tried.
    shows: u32,
}

impl EndgameSearch<'_> {
    /// Adds every layout that agrees with `mines` on the cells before `cell`. `demands` lists, for
    /// each cell, the demands that include it.
    fn list_layouts(
        &mut self,
        demands: &[Vec<Demand>],
        cell: usize,
        mines: RegionMask,
        layouts: &mut Vec<RegionLayout>,
    ) -> Option<()> {
        let Some(own) = demands.get(cell) else {
            layouts.push(RegionLayout { mines, hash: Rng::from_number(mines).bits(), shows: 0 });
            return Some(());
        };
        self.budget.spend(4 * own.len())?;
        let to_come = RegionMask::MAX << cell << 1;
        for mines in [mines, mines | 1 << cell] {
            let can_fit = |&(cells, wanted): &Demand| {
                ((cells & mines).count_ones()..=(cells & (mines | to_come)).count_ones())
                    .contains(&wanted)
            };
            if own.iter().all(can_fit) {
                self.list_layouts(demands, cell + 1, mines, layouts)?;
            }
        }
        Some(())
    }

    fn number(&self, layout: &RegionLayout, cell: usize) -> u32 {
        (layout.mines & self.neighbours[cell]).count_ones()
    }

    /// The layouts in which the cell is safe, sorted by what it shows.
    fn by_number(&self, layouts: &[RegionLayout], cell: usize) -> Vec<RegionLayout> {
        let mut safe = Vec::with_capacity(layouts.len());
        for layout in layouts.iter().filter(|layout| layout.mines >> cell & 1 == 0) {
            safe.push(RegionLayout { shows: self.number(layout, cell), ..*layout });
        }
        safe.sort_unstable_by_key(|layout| layout.shows);
        safe
    }

    /// How many of the layouts the best play wins, or `floor` if that is more. Only the numbers of
    /// `cells` can differ between the layouts.
    fn wins(&mut self, layouts: &[RegionLayout], cells: RegionMask, floor: usize) -> Option<usize> {
        match layouts {
            [_] => return Some(1),
            [one, other] => {
                let tells = |cell| self.number(one, cell) != self.number(other, cell);
                return Some(
                    1 + usize::from(set_bits(cells & !one.mines & !other.mines).any(tells)),
                );
            }
            _ => {}
        }
        let key = layouts.iter().fold(0u64, |sum, layout| sum.wrapping_add(layout.hash));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins.max(floor)),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Some(floor),
            _ => {}
        }
        let (wins, _) = self.best_guess(layouts, cells, floor)?;
        self.known.insert(key, if wins > floor { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// The most wins, and the cell to open for them. Only cells that can show different numbers are
    /// tried. If there is none, exactly one layout can be won.
    fn best_guess(
        &mut self,
        layouts: &[RegionLayout],
        cells: RegionMask,
        floor: usize,
    ) -> Option<(usize, Option<usize>)> {
        let (informative, cells) = self.informative(layouts, cells)?;
        let mut best = (floor.max(1), None);
        for (mut at_most, cell) in informative {
            if at_most <= best.0 {
                break;
            }
            self.budget.spend(layouts.len() * SORTING_COST)?;
            let safe = self.by_number(layouts, cell);
            for alike in safe.chunk_by(|a, b| a.shows == b.shows) {
                if at_most > best.0 {
                    let floor = alike.len().saturating_sub(at_most - best.0);
                    at_most -= alike.len() - self.wins(alike, cells & !(1 << cell), floor)?;
                }
            }
            if at_most > best.0 {
                best = (at_most, Some(cell));
            }
        }
        Some(best)
    }

    /// Returns the cells to try, safest first, as (layouts in which it is safe, cell), and the
    /// cells that may be informative later. If an informative cell is always safe, only it is
    /// tried.
    fn informative(
        &mut self,
        layouts: &[RegionLayout],
        cells: RegionMask,
    ) -> Option<(Vec<(usize, usize)>, RegionMask)> {
        self.budget.spend(layouts.len() + NODE_COST)?;
        let (ever, always) = layouts.iter().fold((0, RegionMask::MAX), |(ever, always), layout| {
            (ever | layout.mines, always & layout.mines)
        });
        let (mut informative, mut cells) =
            (Vec::with_capacity(cells.count_ones() as usize), cells & !always);
        for cell in set_bits(cells & !ever).chain(set_bits(cells & ever)) {
            if self.neighbours[cell] & ever & !always == 0 {
                cells &= !(1 << cell);
                continue;
            }
            self.budget.spend(layouts.len())?;
            let safe = || layouts.iter().filter(|layout| layout.mines >> cell & 1 == 0);
            let mut numbers = safe().map(|layout| self.number(layout, cell));
            let first = numbers.next();
            if numbers.all(|number| Some(number) == first) {
                cells &= !(1 << cell);
            } else if ever >> cell & 1 == 0 {
                informative.push((layouts.len(), cell));
                break;
            } else {
                informative.push((safe().count(), cell));
            }
        }
        informative.sort_by_key(|&(count, _)| Reverse(count));
        Some((informative, cells))
    }
}

fn set_bits(mut cells: RegionMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
