//! Which cell to try when none is safe: the one most likely to survive this move and the next.

use super::census::{Census, Odds};
use super::clue::{Clue, Spot};
use super::component::{Component, Counting, Failure, components};
use super::endgame;
use super::field::{Field, Mark};
use super::weight::Weight;
use crate::puzzle::Budget;

/// Cells are looked into if they are nearly as safe as the safest, up to this many.
const NEARLY: f64 = 0.88;
const FRONTIER_CANDIDATES: usize = 10;
const INTERIOR_CANDIDATES: usize = 4;
/// What it is worth, beyond safety, that a guess leads to a certain cell.
const PROGRESS: f64 = 0.05;
const LOOK_AHEAD: Budget = Budget(1_500_000);

/// The census must have no certain cell.
pub fn best(field: &Field, census: &Census) -> Option<Spot> {
    let candidates = candidates(field, census);
    let safest = candidates.first().map(|&(spot, _)| spot);
    let Some((parts, layouts)) = &census.exact else { return safest };
    if let Some(spot) = endgame::best(field, parts, *layouts).or_else(|| coin_toss(field, parts)) {
        return Some(spot);
    }
    let mut outlook = Outlook { field, parts, layouts: *layouts, budget: LOOK_AHEAD };
    let mut best = (0.0, safest);
    for (spot, chance) in candidates {
        match outlook.score(spot, 1.0 - chance, best.0) {
            Some(score) if score > best.0 * (1.0 + 1e-9) => best = (score, Some(spot)),
            Some(_) => {}
            None => break,
        }
    }
    best.1
}

/// The safest first.
fn candidates(field: &Field, census: &Census) -> Vec<(Spot, f64)> {
    let mut touched = vec![false; field.spots()];
    for &(spot, _) in &census.frontier {
        touched[spot as usize] = true;
    }
    // A number says most where it has few neighbours that no other number speaks of. Cells with
    // the same kinds of neighbours are much alike, so one stands for them all.
    let mut interior = std::collections::BTreeMap::new();
    for spot in field.marked(Mark::Undecided).filter(|&spot| !touched[spot as usize]) {
        let (all, known) = field
            .undecided_around(spot)
            .fold((0, 0), |(all, known), near| (all + 1, known + u8::from(touched[near as usize])));
        if all > 0 && all - known <= 5 || interior.is_empty() {
            let rank = if all == 0 { 99 } else { 2 * all - known };
            interior.entry((rank, if known == 0 { 0 } else { spot })).or_insert(spot);
        }
    }
    let mut candidates = census.frontier.clone();
    candidates.sort_by(|a, b| a.1.total_cmp(&b.1));
    candidates.truncate(FRONTIER_CANDIDATES);
    candidates.extend(
        interior.into_values().take(INTERIOR_CANDIDATES).map(|spot| (spot, census.interior)),
    );
    candidates.sort_by(|a, b| a.1.total_cmp(&b.1));
    let least = candidates.first().map_or(0.0, |&(_, chance)| (1.0 - chance) * NEARLY);
    candidates.retain(|&(_, chance)| 1.0 - chance >= least);
    candidates
}

/// Two cells with one mine that nothing can ever tell apart. The toss has to be made some time, and
/// made now, its number may spare another guess.
fn coin_toss(field: &Field, parts: &[Component]) -> Option<Spot> {
    let pairs = parts
        .iter()
        .flat_map(|part| &part.clues)
        .filter(|clue| clue.mines == 1 && clue.cells.len() == 2);
    pairs.map(|clue| (clue.cells[0], clue.cells[1])).find_map(|(one, other)| {
        let tells = |own: Spot, other: Spot| {
            let informs = |near: &Spot| matches!(field.mark(*near), Mark::Open | Mark::Undecided);
            field
                .around(own)
                .iter()
                .any(|near| informs(near) && *near != other && !field.around(other).contains(near))
        };
        (!tells(one, other) && !tells(other, one) && field.undecided_around(one).count() > 1)
            .then_some(one)
    })
}

struct Outlook<'a> {
    field: &'a Field,
    parts: &'a [Component],
    layouts: Weight,
    budget: Budget,
}

impl Outlook<'_> {
    /// Stops early, with 0, once the score cannot pass `to_beat`. `None` when out of budget.
    fn score(&mut self, spot: Spot, safety: f64, to_beat: f64) -> Option<f64> {
        let revealed = Clue { mines: 0, ..self.field.clue(spot) };
        let (near, far): (Vec<&Component>, Vec<&Component>) = self.parts.iter().partition(|part| {
            part.cells().any(|cell| cell == spot || revealed.cells.contains(&cell))
        });
        let without = |clue: &Clue| Clue {
            cells: clue.cells.iter().copied().filter(|&cell| cell != spot).collect(),
            ..*clue
        };
        let mut clues: Vec<Clue> = near.iter().flat_map(|part| &part.clues).map(without).collect();
        let (mut score, mut unseen) = (0.0, safety);
        for mines in [1, 2, 0, 3, 4, 5, 6, 7, 8]
            .into_iter()
            .filter(|&mines| mines <= revealed.cells.len() as i8)
        {
            if score + unseen * (1.0 + PROGRESS) <= to_beat {
                return Some(0.0);
            }
            clues.push(Clue { mines, ..revealed });
            let outcome = self.outcome(&clues, &far);
            clues.pop();
            let (share, worth) = match outcome {
                Err(Failure::OverBudget) => return None,
                Err(Failure::Impossible) => continue,
                Ok(outcome) => outcome,
            };
            // A cell that can show only one number tells nothing.
            if share > safety * (1.0 - 1e-9) {
                return Some(0.0);
            }
            score += share * worth;
            unseen -= share;
            if unseen < 1e-3 {
                return Some(score + unseen * worth);
            }
        }
        Some(score)
    }

    /// How likely these numbers are to be seen, and how good the move after them would be.
    fn outcome(&mut self, clues: &[Clue], far: &[&Component]) -> Result<(f64, f64), Failure> {
        let near = components(clues, Counting::ByMines, &mut self.budget)?;
        let parts: Vec<&Component> = near.iter().chain(far.iter().copied()).collect();
        let odds = Odds::weigh(
            &parts,
            self.field.undecided() - 1,
            self.field.mines_left(),
            &mut self.budget,
        )?;
        let interior = (odds.interior_cells > 0).then_some(odds.interior);
        let chances = odds.groups.iter().flatten().copied().chain(interior);
        let (lowest, second) = chances.fold((1.0f64, 1.0f64), |(lowest, second), chance| {
            (lowest.min(chance), second.min(lowest.max(chance)))
        });
        // The second best counts a little, since the best may be a dead end.
        let worth = if lowest == 0.0 { 1.0 + PROGRESS } else { 1.0 - 0.8 * lowest - 0.2 * second };
        Ok((odds.layouts.over(self.layouts), worth))
    }
}
