//! A position with its chances, as it is now or as it would be after a guess. Only the components
//! that the guess touches are counted again.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::candidates::{Guess, safest_first};
use crate::mines::solver::component::{Component, CountError, Counting, count_components};
use crate::mines::solver::field::{Clue, Field, Mark, Spot};
use crate::mines::solver::layout_count::{Odds, chances_by_cell, count_layouts};
use crate::mines::solver::weight::Weight;
use crate::puzzle::Budget;

pub struct Scenario<'a> {
    /// Has every certain cell marked. It lacks the numbers that guesses are supposed to show, which
    /// are only in `components`.
    pub field: Cow<'a, Field>,
    pub safe: Vec<Spot>,
    /// The uncertain cells that some number touches, the safest first.
    pub frontier: Vec<Guess>,
    /// The risk of every other undecided cell.
    pub interior: f64,
    components: ComponentSet<'a>,
    /// The cells and mines to pass to `Odds::weigh`. They include the cells that a guess made
    /// certain, because those are still in the components.
    cells: usize,
    mines: isize,
    layouts: Weight,
}

struct ComponentSet<'a> {
    kept: Vec<&'a Component>,
    recounted: Vec<Component>,
}

impl ComponentSet<'_> {
    fn iter(&self) -> impl Iterator<Item = &Component> {
        self.recounted.iter().chain(self.kept.iter().copied())
    }

    /// The components once these cells are known, and `number` too if there is one.
    fn given(
        &self,
        mines: &[Spot],
        clear: &[Spot],
        number: Option<Clue>,
        budget: &mut Budget,
    ) -> Result<ComponentSet<'_>, CountError> {
        let is_known = |cell: &Spot| mines.contains(cell) || clear.contains(cell);
        let is_touched =
            |cell: Spot| is_known(&cell) || number.is_some_and(|new| new.cells.contains(&cell));
        let (near, kept): (Vec<_>, _) =
            self.iter().partition(|component| component.cells().any(is_touched));
        let reduced = |clue: &Clue| Clue {
            at: clue.at,
            mines: clue.mines - mines.iter().filter(|mine| clue.cells.contains(mine)).count() as i8,
            cells: clue.cells.iter().copied().filter(|cell| !is_known(cell)).collect(),
        };
        let mut clues =
            Vec::with_capacity(near.iter().map(|component| component.clues.len() + 1).sum());
        for component in near {
            clues.extend(component.clues.iter().map(reduced));
        }
        clues.extend(number);
        Ok(ComponentSet { kept, recounted: count_components(&clues, Counting::ByMines, budget)? })
    }
}

impl<'a> Scenario<'a> {
    pub fn now(
        field: &'a Field,
        components: &'a [Component],
        layouts: Weight,
        frontier: Vec<Guess>,
        interior: f64,
    ) -> Self {
        Self {
            field: Cow::Borrowed(field),
            safe: Vec::new(),
            frontier,
            interior,
            components: ComponentSet { kept: components.iter().collect(), recounted: Vec::new() },
            cells: field.undecided(),
            mines: field.mines_left(),
            layouts,
        }
    }

    /// The share of layouts that have these mines and these clear cells. `None` when out of budget.
    pub fn share(&self, mines: &[Spot], clear: &[Spot], budget: &mut Budget) -> Option<f64> {
        budget.spend(self.overhead())?;
        let cells = self.cells - mines.len() - clear.len();
        let layouts = self.components.given(mines, clear, None, budget).and_then(|components| {
            let components: Vec<_> = components.iter().collect();
            count_layouts(&components, cells, self.mines - mines.len() as isize, budget)
        });
        match layouts {
            Ok(layouts) => Some(layouts.over(self.layouts)),
            Err(CountError::Impossible) => Some(0.0),
            Err(CountError::OverBudget) => None,
        }
    }

    /// The chance that the cell is safe and has `mines` mines among its undecided neighbours, and
    /// the scenario in that case.
    pub fn after(
        &self,
        spot: Spot,
        mines: i8,
        budget: &mut Budget,
    ) -> Result<(f64, Scenario<'_>), CountError> {
        budget.spend(self.overhead()).ok_or(CountError::OverBudget)?;
        let number = Clue { mines, ..self.field.clue(spot) };
        let components = self.components.given(&[], &[spot], Some(number), budget)?;
        let cells = self.cells - 1;
        let odds = Odds::weigh(&components.iter().collect::<Vec<_>>(), cells, self.mines, budget)?;

        let mut field = self.field.as_ref().clone();
        field.open_without_number(spot);
        let mut chances = Vec::with_capacity(self.frontier.len() + 8);
        for (component, groups) in components.iter().zip(odds.groups) {
            chances.extend(chances_by_cell(component, groups));
        }
        if odds.interior_cells > 0 && is_certain(odds.interior) {
            chances.extend(interior(&field, &chances).map(|cell| (cell, odds.interior)));
        }
        let mut safe: Vec<Spot> = self.safe.iter().copied().filter(|&cell| cell != spot).collect();
        for &(cell, chance) in &chances {
            if is_certain(chance) && field.mark(cell) == Mark::Undecided {
                field.decide(cell, if chance == 0.0 { Mark::Safe } else { Mark::Mine });
                safe.extend((chance == 0.0).then_some(cell));
            }
        }
        chances.retain(|&(_, chance)| !is_certain(chance));
        let scenario = Scenario {
            field: Cow::Owned(field),
            safe,
            frontier: safest_first(chances),
            interior: odds.interior,
            components,
            cells,
            mines: self.mines,
            layouts: odds.layouts,
        };
        Ok((odds.layouts.over(self.layouts), scenario))
    }

    /// The cost in steps of one supposition, apart from counting. It grows with the board.
    fn overhead(&self) -> usize {
        let weighing: usize = self.components.iter().map(Component::weighing_cost).sum();
        weighing + self.field.spot_count() / 4 + self.mines.unsigned_abs()
    }
}

fn is_certain(chance: f64) -> bool {
    chance == 0.0 || chance == 1.0
}

/// The undecided cells that are in no component.
fn interior(field: &Field, frontier: &[(Spot, f64)]) -> impl Iterator<Item = Spot> + use<> {
    let mut spots: Vec<Spot> = field.marked(Mark::Undecided).collect();
    let touched: BTreeSet<Spot> = frontier.iter().map(|own| own.0).collect();
    spots.retain(|spot| !touched.contains(spot));
    spots.into_iter()
}
