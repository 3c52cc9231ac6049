//! A proof's last step when the local rules are not enough. It uses as few numbers as possible, and
//! the mine total only if it must.

use super::step::Reason;
use super::step_log::{LoggedStep, StepLog};
use crate::mines::solver::LayoutCount;
use crate::mines::solver::component::CountError;
use crate::mines::solver::field::{Clue, Mark, Spot};
use crate::puzzle::Budget;

/// At most this many cells are proven, and the proof with the fewest numbers is kept.
const MOST_TARGETS: usize = 12;

/// What a step from many numbers may use.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Numbers,
    NumbersAndCounter,
}

pub struct ManyNumbersProof<'a> {
    pub log: &'a StepLog<'a>,
    /// The cell to prove, and what it is. With `None`, any safe cell will do.
    pub target: Option<(Spot, Mark)>,
    pub budget: Budget,
    /// False if the budget ran out, so that the step may use more numbers than it needs.
    pub simplest: bool,
}

impl ManyNumbersProof<'_> {
    pub fn last_step(&mut self) -> Option<LoggedStep> {
        self.step(Evidence::Numbers).or_else(|| self.step(Evidence::NumbersAndCounter))
    }

    /// One step from many numbers, and perhaps the mine total.
    fn step(&mut self, evidence: Evidence) -> Option<LoggedStep> {
        let clues = self.log.field.clues();
        let mut targets = self.proven_by(&clues, evidence).or_else(|| {
            let estimate =
                LayoutCount::estimate(&self.log.field, &clues, Budget(self.budget.0 / 2))?;
            Some(self.wanted_in(&estimate))
        })?;
        targets.sort_by_cached_key(|&spot| self.log.distance(self.log.field.cell(spot)));
        // The cells that no number touches all have the same proof.
        let touched = |spot: &Spot| {
            self.log.field.around(*spot).iter().any(|&near| self.log.field.mark(near) == Mark::Open)
        };
        let untouched = targets.iter().copied().find(|spot| !touched(spot));
        let targets: Vec<Spot> = untouched
            .into_iter()
            .chain(targets.iter().copied().filter(touched))
            .take(MOST_TARGETS)
            .collect();
        let mut best: Option<(Vec<Clue>, Spot)> = None;
        for target in targets {
            let was_simplest = self.simplest;
            let fewest_clues = self.fewest_clues(&clues, target, evidence);
            if best.is_some() && !self.simplest {
                self.simplest = was_simplest;
                break;
            } else if best.as_ref().is_none_or(|(best, _)| fewest_clues.len() < best.len()) {
                best = Some((fewest_clues, target));
            }
        }
        let (used, target) = best?;
        let proven = self.proven_by(&used, evidence).unwrap_or(vec![target]);
        let mut numbers: Vec<Spot> = used.iter().map(|clue| clue.at).collect();
        numbers.sort_unstable();
        let is_of_a_mine = matches!(self.target, Some((_, Mark::Mine)));
        let beyond = !is_of_a_mine
            && proven.iter().any(|spot| used.iter().all(|clue| !clue.cells.contains(spot)));
        let left = self.log.field.mines_left().max(0) as usize;
        let reason = match evidence {
            Evidence::Numbers => Reason::Many,
            Evidence::NumbersAndCounter if beyond => Reason::CounterUsedUp { left },
            Evidence::NumbersAndCounter => Reason::CounterExact { left },
        };
        let mut last = self.log.step_from(&numbers, reason, proven);
        if is_of_a_mine {
            last.step.mines = std::mem::take(&mut last.step.safe);
        }
        Some(last)
    }

    fn wanted_in(&self, count: &LayoutCount) -> Vec<Spot> {
        match self.target {
            None => count.certain(&self.log.field, Mark::Safe),
            Some((spot, mark)) => {
                count.certain(&self.log.field, mark).into_iter().filter(|&it| it == spot).collect()
            }
        }
    }

    /// The wanted cells that these numbers prove; `None` if the budget cannot tell.
    fn proven_by(&mut self, clues: &[Clue], evidence: Evidence) -> Option<Vec<Spot>> {
        // Allow half, so that one expensive count leaves some budget for the others.
        let allowed = self.budget.0 / 2;
        let mut budget = Budget(allowed);
        let scan_cost = if evidence == Evidence::Numbers { 0 } else { self.log.field.spot_count() };
        let affordable = budget.spend(scan_cost + 40 * clues.len());
        let count = affordable.ok_or(CountError::OverBudget).and_then(|()| match evidence {
            Evidence::NumbersAndCounter => LayoutCount::exact(&self.log.field, clues, &mut budget),
            Evidence::Numbers => LayoutCount::without_total(clues, &mut budget),
        });
        self.budget.0 -= allowed - budget.0;
        self.simplest &= count.is_ok();
        count.ok().map(|count| self.wanted_in(&count))
    }

    /// A set of numbers that proves the target and has none to spare. Nearer ones are preferred.
    fn fewest_clues(&mut self, clues: &[Clue], target: Spot, evidence: Evidence) -> Vec<Clue> {
        let (mut used, from) = (clues.to_vec(), self.log.field.cell(target));
        used.sort_by_cached_key(|clue| {
            let cell = self.log.field.cell(clue.at);
            u32::from(cell.x.abs_diff(from.x)).pow(2) + u32::from(cell.y.abs_diff(from.y)).pow(2)
        });
        let mut proves = |clues: &[Clue]| {
            self.proven_by(clues, evidence).is_some_and(|proven| proven.contains(&target))
        };
        let mut lengths = std::iter::successors(Some(3), |length| Some(length * 2))
            .take_while(|&length| length < used.len());
        if let Some(enough) = lengths.find(|&length| proves(&used[..length])) {
            used.truncate(enough);
        }
        for index in (0..used.len()).rev() {
            let spared = used.remove(index);
            if !proves(&used) {
                used.insert(index, spared);
            }
        }
        used
    }
}
