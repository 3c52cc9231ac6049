//! Each undecided cell's chance of a mine, over all layouts that fit the numbers and the mine
//! total.
//!
//! The frontier is the undecided cells that touch a number. The interior is all the others.

use super::component::{Component, CountError, Counting, CountingPlan, count_components};
use super::field::{Clue, Field, Mark, Spot};
use super::weight::Weight;
use crate::puzzle::Budget;

/// A chance is 0 or 1 only where it is certain, even in an estimate.
pub struct LayoutCount {
    /// The chance for each frontier cell, in reading order.
    pub(super) frontier: Vec<(Spot, f64)>,
    /// The chance for each interior cell.
    pub(super) interior: f64,
    /// The components and the number of layouts. `None` for an estimate.
    pub(super) exact: Option<(Vec<Component>, Weight)>,
}

impl LayoutCount {
    /// `None` if no layout fits. Where the budget is too small, the answer is an estimate.
    pub fn of(field: &Field, budget: Budget) -> Option<Self> {
        let clues = field.clues();
        match Self::exact(field, &clues, &mut Budget(budget.0 / 2)) {
            Err(CountError::OverBudget) => Self::estimate(field, &clues, Budget(budget.0 / 2)),
            counted => counted.ok(),
        }
    }

    /// Counts with these numbers and the mine total.
    pub(super) fn exact(
        field: &Field,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<Self, CountError> {
        let components = count_components(clues, Counting::ByMines, budget)?;
        let odds = Odds::weigh(
            &components.iter().collect::<Vec<_>>(),
            field.undecided(),
            field.mines_left(),
            budget,
        )?;
        let frontier = components
            .iter()
            .zip(odds.groups)
            .flat_map(|(component, chances)| chances_by_cell(component, chances));
        Ok(Self::sorted(frontier.collect(), odds.interior, Some((components, odds.layouts))))
    }

    /// Counts with these numbers but not the mine total, so only chances of 0 and 1 are meaningful.
    pub(super) fn without_total(clues: &[Clue], budget: &mut Budget) -> Result<Self, CountError> {
        let components = count_components(clues, Counting::Pooled(1.0), budget)?;
        let frontier = components
            .iter()
            .flat_map(|component| chances_by_cell(component, component.chances(&[Weight::ONE])));
        Ok(Self::sorted(frontier.collect(), 0.5, None))
    }

    /// Uses the board's mine density in place of the mine total. In a component that is too large
    /// to count, each cell gets the highest chance that any one of its numbers gives it.
    pub(super) fn estimate(field: &Field, clues: &[Clue], mut budget: Budget) -> Option<Self> {
        let share = |mines: f64, cells: usize| (mines / cells.max(1) as f64).clamp(0.001, 0.999);
        let density = share(field.mines_left() as f64, field.undecided());
        let mut plan = CountingPlan::new(clues).ok()?;
        let mut orders: Vec<_> = std::iter::from_fn(|| plan.next_order()).collect();
        orders.sort_by_key(|order| order.clues.len());
        let mut frontier = Vec::new();
        for order in orders {
            match plan.count(&order, Counting::Pooled(density / (1.0 - density)), &mut budget) {
                Ok(component) => {
                    frontier.extend(chances_by_cell(&component, component.chances(&[Weight::ONE])))
                }
                Err(CountError::Impossible) => return None,
                Err(CountError::OverBudget) => {
                    for Clue { mines, cells, .. } in
                        order.clues.iter().map(|&clue| &clues[clue as usize])
                    {
                        frontier.extend(
                            cells.iter().map(|&spot| (spot, share((*mines).into(), cells.len()))),
                        );
                    }
                }
            }
        }
        frontier.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let mut estimate = Self::sorted(frontier, density, None);
        let proven = |chance: f64| estimate.frontier.iter().filter(|own| own.1 == chance).count();
        let fits = (proven(1.0) as isize..=(field.undecided() - proven(0.0)) as isize)
            .contains(&field.mines_left());
        let expected: f64 = estimate.frontier.iter().map(|&(_, chance)| chance).sum();
        estimate.interior = share(
            field.mines_left() as f64 - expected,
            field.undecided() - estimate.frontier.len(),
        );
        fits.then_some(estimate)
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

/// The chances that result from combining the components with the interior and the mine total.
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
        components: &[&Component],
        cells: usize,
        mines: isize,
        budget: &mut Budget,
    ) -> Result<Self, CountError> {
        let (interior_cells, spare) = interior_and_spare(components, cells, mines)?;
        // Components with the fewest possible mine counts go first, to keep the products short.
        let mut order: Vec<usize> = (0..components.len()).collect();
        order.sort_by_key(|&index| components[index].layouts().len());

        // `products[n]` counts the layouts of the first `n` components together, indexed by how
        // many mines they use above their minimum.
        let mut products = vec![vec![Weight::ONE]];
        for &index in &order {
            products.push(convolve(
                &products[products.len() - 1],
                components[index].layouts(),
                budget,
            )?);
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
            return Err(CountError::Impossible);
        }
        let mut groups = vec![Vec::new(); components.len()];
        for (&index, before) in order.iter().zip(&products).rev() {
            let own = components[index].layouts();
            groups[index] = components[index].chances(&correlate(before, &rest));
            rest = correlate(own, &rest);
        }
        Ok(Self { layouts, groups, interior: mined.chance(clear), interior_cells })
    }
}

/// Computes only the `layouts` of `Odds::weigh`, which is less work.
pub fn count_layouts(
    components: &[&Component],
    cells: usize,
    mines: isize,
    budget: &mut Budget,
) -> Result<Weight, CountError> {
    let (interior_cells, spare) = interior_and_spare(components, cells, mines)?;
    let all = components.iter().try_fold(vec![Weight::ONE], |before, component| {
        convolve(&before, component.layouts(), budget)
    })?;
    let rest = interior_layouts(interior_cells, spare, all.len());
    Ok(all.iter().zip(rest).map(|(&ways, inside)| ways * inside).sum())
}

/// The number of interior cells, and the mines that are left once each component has its minimum.
fn interior_and_spare(
    components: &[&Component],
    cells: usize,
    mines: isize,
) -> Result<(usize, usize), CountError> {
    let touched: usize =
        components.iter().flat_map(|component| &component.groups).map(|group| group.len()).sum();
    let fewest: usize = components.iter().map(|component| component.fewest_mines()).sum();
    let spare = usize::try_from(mines - fewest as isize).map_err(|_| CountError::Impossible)?;
    Ok((cells - touched, spare))
}

/// Combines the layout counts of two sets of cells. All are indexed by mines above the minimum.
fn convolve(
    before: &[Weight],
    own: &[Weight],
    budget: &mut Budget,
) -> Result<Vec<Weight>, CountError> {
    budget.spend(before.len() * (12 + 6 * own.len())).ok_or(CountError::OverBudget)?;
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

/// `rest` gives the ways to finish the board, indexed by the extra mines used so far. Returns the
/// same for the case that `component` is still to be filled too.
fn correlate(component: &[Weight], rest: &[Weight]) -> Vec<Weight> {
    let dot = |window: &[Weight]| window.iter().zip(component).map(|(&a, &b)| a * b).sum();
    rest.windows(component.len()).map(dot).collect()
}

pub fn chances_by_cell(
    component: &Component,
    chances: Vec<f64>,
) -> impl Iterator<Item = (Spot, f64)> {
    component
        .groups
        .iter()
        .zip(chances)
        .flat_map(|(group, chance)| group.iter().map(move |&spot| (spot, chance)))
}
