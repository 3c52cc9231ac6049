//! What a hint or a loss has to teach, a step at a time.

use crate::mines::solver::{Analysis, QUICK, Step};
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

/// Of a longer proof only the end is told, with the mines before it marked.
const LONGEST: usize = 6;

pub enum Lesson {
    /// At first only the step's numbers are pointed at, and then it is `told`.
    Proof { steps: Vec<Step>, at: usize, told: bool },
    /// Nothing is known to be safe. It is not `exact` if the solver's budget ran out.
    Guess { marked: Option<Cell>, exact: bool, odds: Odds },
}

/// Risks are in percent.
#[derive(Clone, Copy)]
pub enum Odds {
    /// Of the best guess, which need not be the safest.
    Best { risk: u8, is_safest: bool },
    /// Of the guess that lost, and of the best one.
    Lost { risk: u8, least: u8 },
}

/// `12%`, and never 0 or 100 unless it is certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}

/// The steps that the player's flags do not show to be known already.
fn news(steps: &[Step], position: &Position) -> impl DoubleEndedIterator<Item = usize> {
    (0..steps.len()).filter(|&at| !steps[at].is_flagged(position))
}

fn first_to_tell(steps: &[Step], position: &Position) -> Option<usize> {
    news(steps, position).rev().take(LONGEST).last()
}

impl Lesson {
    pub fn hint(position: &Position, mines: usize, near: Option<Cell>) -> Option<Self> {
        let Analysis { chances, exact, steps, guess } =
            Analysis::of(position, mines, near, QUICK).ok()?;
        if let Some(at) = first_to_tell(&steps, position) {
            return Some(Self::Proof { steps, at, told: false });
        }
        let guess =
            guess.or_else(|| chances.size().cells().find(|&cell| chances[cell] == Some(0.0)))?;
        let chance = chances[guess]?;
        let is_safest = chances.values().iter().flatten().all(|&other| other > chance - 0.005);
        Some(Self::Guess {
            marked: Some(guess),
            exact,
            odds: Odds::Best { risk: percent(chance), is_safest },
        })
    }

    /// What could have been known in the position before the fatal cell was opened.
    pub fn verdict(before: &Position, mines: usize, fatal: Cell) -> Option<Self> {
        let Analysis { chances, exact, steps, guess } =
            Analysis::of(before, mines, Some(fatal), QUICK).ok()?;
        if let Some(at) = steps.len().checked_sub(1) {
            return Some(Self::Proof { steps, at, told: true });
        }
        let risk = percent(chances[fatal]?);
        let least = guess.and_then(|cell| chances[cell]).map_or(100, percent);
        Some(Self::Guess {
            marked: guess.filter(|_| least < risk),
            exact,
            odds: Odds::Lost { risk, least },
        })
    }

    /// The step after this one, if there is more to prove.
    pub fn next_step(&self, position: &Position) -> Option<usize> {
        let Self::Proof { steps, at, .. } = self else { return None };
        news(steps, position).find(|next| next > at)
    }

    /// The step that the proof begins with, unless it is on show.
    pub fn first_step(&self, position: &Position) -> Option<usize> {
        let Self::Proof { steps, at, .. } = self else { return None };
        first_to_tell(steps, position).filter(|first| first != at)
    }

    /// What a hint shows next, if anything.
    pub fn advanced(self, position: &Position) -> Option<Self> {
        let next = self.next_step(position);
        match self {
            Self::Proof { steps, at, told: false } => Some(Self::Proof { steps, at, told: true }),
            Self::Proof { steps, .. } => Some(Self::Proof { steps, at: next?, told: false }),
            Self::Guess { .. } => None,
        }
    }

    /// A loss opens on its proof's last step, and goes round from there.
    pub fn reviewed(mut self, position: &Position) -> Self {
        let next = self.next_step(position).or(self.first_step(position));
        if let (Self::Proof { at, .. }, Some(next)) = (&mut self, next) {
            *at = next;
        }
        self
    }

    /// Where to look.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Proof { steps, at, .. } => {
                steps[*at].because.iter().chain(&steps[*at].safe).next().copied()
            }
            Self::Guess { marked, .. } => *marked,
        }
    }

    pub fn message(&self, position: &Position) -> Message {
        let is_flagged = |cell: &Cell| position[*cell] == Tile::Flag;
        match self {
            Self::Proof { steps, at, told: false } => nudge(&steps[*at]),
            Self::Proof { steps, at, told: true } => {
                let count = steps[*at].safe.iter().filter(|cell| is_flagged(cell)).count();
                let wrong_flags = (count > 0).then(|| msg!("mines-wrong-flags", count));
                Message::sentences([(&steps[*at]).into()].into_iter().chain(wrong_flags))
            }
            &Self::Guess { marked, exact, odds: Odds::Best { risk, is_safest } } => {
                let lead =
                    if exact { msg!("mines-nothing-is-safe") } else { msg!("mines-is-tangled") };
                let best = if marked.as_ref().is_some_and(is_flagged) {
                    msg!("mines-best-guess-flagged", risk)
                } else {
                    msg!("mines-best-guess", risk)
                };
                Message::sentences(
                    [lead, best]
                        .into_iter()
                        .chain((!is_safest).then(|| msg!("mines-others-safer"))),
                )
            }
            &Self::Guess { exact, odds: Odds::Lost { risk, least }, .. } => {
                let lead =
                    if exact { msg!("mines-nothing-was-safe") } else { msg!("mines-was-tangled") };
                let judged = match risk {
                    100 => msg!("mines-certain-mine", least),
                    _ if least < risk => msg!("mines-riskier-guess", risk, least),
                    _ => msg!("mines-fair-guess", risk),
                };
                Message::sentences([lead, judged])
            }
        }
    }
}

/// Points the player at a step without giving it away.
fn nudge(step: &Step) -> Message {
    match (step.because.len(), step.uses_counter()) {
        (0, _) => msg!("mines-look-at-counter"),
        (_, true) => msg!("mines-look-at-both"),
        (count, false) => msg!("mines-look-at-numbers", count),
    }
}
