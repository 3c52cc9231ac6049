//! Every undecided cell's chance of a mine, over all the layouts that fit the numbers and the total.

use super::component::{Component, Counting, CountingPlan, Failure, components};
use super::field::{Clue, Field, Mark, Spot};
use super::weight::Weight;
use crate::puzzle::Budget;

/// A chance is 0 or 1 only where it is certain, whether or not the census is exact.
pub struct LayoutCount {
    /// The cells that some number touches, in reading order.
    pub(super) frontier: Vec<(Spot, f64)>,
    /// The chance for every other cell.
    pub(super) interior: f64,
    /// What an exact census was counted from, and the number of layouts.
    pub(super) exact: Option<(Vec<Component>, Weight)>,
}

impl LayoutCount {
    /// `None` if no layout fits. Where the budget is too small, the answer is an estimate.
    pub fn take(field: &Field, budget: Budget) -> Option<Self> {
        let clues = field.clues();
        match Self::exact(field, &clues, &mut Budget(budget.0 / 2)) {
            Err(Failure::OverBudget) => Self::estimate(field, &clues, Budget(budget.0 / 2)),
            counted => counted.ok(),
        }
    }

    /// From these numbers and the mine total.
    pub(super) fn exact(
        field: &Field,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let parts = components(clues, Counting::ByMines, budget)?;
        let odds = Odds::weigh(
            &parts.iter().collect::<Vec<_>>(),
            field.undecided(),
            field.mines_left(),
            budget,
        )?;
        let frontier =
            parts.iter().zip(odds.groups).flat_map(|(part, chances)| by_cell(part, chances));
        Ok(Self::sorted(frontier.collect(), odds.interior, Some((parts, odds.layouts))))
    }

    /// From these numbers alone. Only its certain cells mean anything.
    pub(super) fn without_total(clues: &[Clue], budget: &mut Budget) -> Result<Self, Failure> {
        let parts = components(clues, Counting::Pooled(1.0), budget)?;
        let frontier = parts.iter().flat_map(|part| by_cell(part, part.chances(&[Weight::ONE])));
        Ok(Self::sorted(frontier.collect(), 0.5, None))
    }

    /// Lets the board's density stand in for the total, and judges a component that is too tangled
    /// to count by each cell's strictest number.
    pub(super) fn estimate(field: &Field, clues: &[Clue], mut budget: Budget) -> Option<Self> {
        let share = |mines: f64, cells: usize| (mines / cells.max(1) as f64).clamp(0.001, 0.999);
        let density = share(field.mines_left() as f64, field.undecided());
        let mut plan = CountingPlan::new(clues).ok()?;
        let mut routes: Vec<_> = std::iter::from_fn(|| plan.next_route()).collect();
        routes.sort_by_key(|route| route.clues.len());
        let mut frontier = Vec::new();
        for route in routes {
            match plan.count(&route, Counting::Pooled(density / (1.0 - density)), &mut budget) {
                Ok(part) => frontier.extend(by_cell(&part, part.chances(&[Weight::ONE]))),
                Err(Failure::Impossible) => return None,
                Err(Failure::OverBudget) => {
                    for Clue { mines, cells, .. } in
                        route.clues.iter().map(|&clue| &clues[clue as usize])
                    {
                        frontier.extend(
                            cells.iter().map(|&spot| (spot, share((*mines).into(), cells.len()))),
                        );
                    }
                }
            }
        }
        frontier.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let mut census = Self::sorted(frontier, density, None);
        let proven = |chance: f64| census.frontier.iter().filter(|own| own.1 == chance).count();
        let fits = (proven(1.0) as isize..=(field.undecided() - proven(0.0)) as isize)
            .contains(&field.mines_left());
        let expected: f64 = census.frontier.iter().map(|&(_, chance)| chance).sum();
        census.interior =
            share(field.mines_left() as f64 - expected, field.undecided() - census.frontier.len());
        fits.then_some(census)
    }

    fn sorted(
        mut frontier: Vec<(Spot, f64)>,
        interior: f64,
        exact: Option<(Vec<Component>, Weight)>,
    ) -> Self {
        frontier.sort_by_key(|&(spot, _)| spot);
        frontier.dedup_by_key(|&mut (spot, _)| spot);
        Self { frontier, interior, exact }
    }

    pub fn is_exact(&self) -> bool {
        self.exact.is_some()
    }

    pub(super) fn on_frontier(&self, spot: Spot) -> Option<f64> {
        let place = self.frontier.binary_search_by_key(&spot, |&(own, _)| own).ok()?;
        Some(self.frontier[place].1)
    }

    pub fn chance(&self, spot: Spot) -> f64 {
        self.on_frontier(spot).unwrap_or(self.interior)
    }

    /// The undecided cells that are certain to be `Mark::Safe` or `Mark::Mine`, in reading order.
    pub fn certain(&self, field: &Field, mark: Mark) -> Vec<Spot> {
        let wanted = f64::from(mark == Mark::Mine);
        if self.interior == wanted && self.frontier.len() < field.undecided() {
            return field
                .marked(Mark::Undecided)
                .filter(|&spot| self.chance(spot) == wanted)
                .collect();
        }
        self.frontier.iter().filter(|own| own.1 == wanted).map(|&(spot, _)| spot).collect()
    }
}

/// The components of a board, weighed together.
pub struct Odds {
    pub layouts: Weight,
    /// For each component, a chance for each group.
    pub groups: Vec<Vec<f64>>,
    pub interior: f64,
    pub interior_cells: usize,
}

impl Odds {
    /// `cells` and `mines` are the undecided ones of the whole board.
    pub fn weigh(
        parts: &[&Component],
        cells: usize,
        mines: isize,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let (interior_cells, spare) = beyond(parts, cells, mines)?;
        // The narrowest first, which keeps the products short for longest.
        let mut order: Vec<usize> = (0..parts.len()).collect();
        order.sort_by_key(|&index| parts[index].layouts().len());

        // The layouts of the first parts together, by their mines beyond the fewest.
        let mut products = vec![vec![Weight::ONE]];
        for &index in &order {
            products.push(together(&products[products.len() - 1], parts[index].layouts(), budget)?);
        }
        let all = products.pop().unwrap_or_default();
        let mut rest = interior_layouts(interior_cells, spare, all.len());
        let (mut layouts, mut mined, mut clear) = (Weight::ZERO, Weight::ZERO, Weight::ZERO);
        for (extra, (&ways, &inside)) in
            all.iter().zip(&rest).enumerate().filter(|(_, (_, inside))| !inside.is_zero())
        {
            layouts += ways * inside;
            mined += ways * inside * Weight::of((spare - extra) as f64);
            clear += ways * inside * Weight::of((interior_cells - (spare - extra)) as f64);
        }
        if layouts.is_zero() {
            return Err(Failure::Impossible);
        }
        let mut groups = vec![Vec::new(); parts.len()];
        for (&index, before) in order.iter().zip(&products).rev() {
            let own = parts[index].layouts();
            groups[index] = parts[index].chances(&slide(before, &rest));
            rest = slide(own, &rest);
        }
        Ok(Self { layouts, groups, interior: mined.chance(clear), interior_cells })
    }
}

/// The `layouts` of `Odds::weigh`, for less work.
pub fn count_layouts(
    parts: &[&Component],
    cells: usize,
    mines: isize,
    budget: &mut Budget,
) -> Result<Weight, Failure> {
    let (interior_cells, spare) = beyond(parts, cells, mines)?;
    let all = parts
        .iter()
        .try_fold(vec![Weight::ONE], |before, part| together(&before, part.layouts(), budget))?;
    let rest = interior_layouts(interior_cells, spare, all.len());
    Ok(all.iter().zip(rest).map(|(&ways, inside)| ways * inside).sum())
}

/// The cells outside the components, and the mines beyond their fewest.
fn beyond(parts: &[&Component], cells: usize, mines: isize) -> Result<(usize, usize), Failure> {
    let touched: usize = parts.iter().flat_map(|part| &part.groups).map(|group| group.len()).sum();
    let fewest: usize = parts.iter().map(|part| part.fewest_mines()).sum();
    let spare = usize::try_from(mines - fewest as isize).map_err(|_| Failure::Impossible)?;
    Ok((cells - touched, spare))
}

/// The layouts of two sets of cells as one, by their mines beyond the fewest.
fn together(
    before: &[Weight],
    own: &[Weight],
    budget: &mut Budget,
) -> Result<Vec<Weight>, Failure> {
    budget.spend(before.len() * (12 + 6 * own.len())).ok_or(Failure::OverBudget)?;
    let mut product = vec![Weight::ZERO; before.len() + own.len() - 1];
    for (extra, &ways) in own.iter().enumerate() {
        product[extra..].iter_mut().zip(before).for_each(|(sum, &other)| *sum += ways * other);
    }
    Ok(product)
}

/// The ways to put `mines`, one fewer, two fewer and so on into `cells`.
fn interior_layouts(cells: usize, mines: usize, length: usize) -> Vec<Weight> {
    let mut layouts = vec![Weight::ZERO; length];
    let mut ways = Weight::choose(cells, mines.min(cells));
    for (placed, slot) in (0..=mines).rev().zip(&mut layouts).filter(|&(placed, _)| placed <= cells)
    {
        *slot = ways;
        ways = ways * Weight::of(placed as f64 / (cells - placed + 1) as f64);
    }
    layouts
}

/// The weight of everything after each count of mines, once `part` is added to what comes after.
fn slide(part: &[Weight], rest: &[Weight]) -> Vec<Weight> {
    let dot = |window: &[Weight]| window.iter().zip(part).map(|(&a, &b)| a * b).sum();
    rest.windows(part.len()).map(dot).collect()
}

pub fn by_cell(part: &Component, chances: Vec<f64>) -> impl Iterator<Item = (Spot, f64)> {
    part.groups
        .iter()
        .zip(chances)
        .flat_map(|(group, chance)| group.iter().map(move |&spot| (spot, chance)))
}
