//! What a hint or a loss has to teach, a step at a time, and its marks on the board.

use super::board::tile_rect;
use crate::mines::solver::{Analysis, QUICK, Step};
use crate::mines::{Position, Tile};
use crate::puzzle::{Cell, Grid};
use crate::ui::{BoardView, Color, Icon, Ui, motion};

/// Of a longer proof only the end is told, with the mines before it marked.
const LONGEST: usize = 6;

pub enum Lesson {
    /// At first only the step's numbers are pointed at, and then it is `told`.
    Proof { steps: Vec<Step>, at: usize, told: bool },
    /// Nothing is known to be safe. With the best guess, and the words for it.
    Guess(Option<Cell>, String),
}

/// `12%`, and never 0 or 100 unless it is certain.
fn percent(chance: f64) -> u8 {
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
        let lead =
            if exact { "Nothing is safe." } else { "This is too tangled to work out in full." };
        let safest = chances.values().iter().flatten().all(|&other| other > chance - 0.005);
        let why = if safest {
            ""
        } else {
            " Others are safer, but this one is likelier to lead to a win."
        };
        let flag = if position[guess] == Tile::Flag { ", under your flag" } else { "" };
        let words = format!(
            "{lead} The best guess{flag} has a {}% chance of a mine.{why}",
            percent(chance)
        );
        Some(Self::Guess(Some(guess), words))
    }

    /// What could have been known in the position before the fatal cell was opened.
    pub fn verdict(before: &Position, mines: usize, fatal: Cell) -> Option<Self> {
        let Analysis { chances, exact, steps, guess } =
            Analysis::of(before, mines, Some(fatal), QUICK).ok()?;
        if let Some(at) = steps.len().checked_sub(1) {
            return Some(Self::Proof { steps, at, told: true });
        }
        let (risk, least) =
            (percent(chances[fatal]?), guess.and_then(|cell| chances[cell]).map_or(100, percent));
        let lead =
            if exact { "Nothing was safe" } else { "It was too tangled to tell what was safe" };
        Some(match risk {
            100 => Self::Guess(
                guess,
                format!(
                    "{lead}, but that was a certain mine. The marked guess had a {least}% risk."
                ),
            ),
            _ if least < risk => Self::Guess(
                guess,
                format!("{lead}. Your guess had a {risk}% risk, and the marked one {least}%."),
            ),
            _ => Self::Guess(
                None,
                format!("{lead}, and at a {risk}% risk your guess was a fair one."),
            ),
        })
    }

    /// Goes on to the next thing to show. False if there is none.
    pub fn advance(&mut self, position: &Position) -> bool {
        let Self::Proof { steps, at, told } = self else { return false };
        if std::mem::replace(told, true) {
            let Some(next) = news(steps, position).find(|next| next > at) else {
                return false;
            };
            (*at, *told) = (next, false);
        }
        true
    }

    /// A loss opens on its proof's last step, and goes round from there: the next, and its button.
    pub fn next_in_review(&self, position: &Position) -> Option<(usize, &'static str)> {
        let Self::Proof { steps, at, .. } = self else { return None };
        match news(steps, position).find(|next| next > at) {
            Some(next) => Some((next, "Next")),
            None => Some((first_to_tell(steps, position).filter(|first| first != at)?, "Why?")),
        }
    }

    pub fn turn_to(&mut self, step: usize) {
        if let Self::Proof { at, .. } = self {
            *at = step;
        }
    }

    /// What the Hint button does next.
    pub fn button(&self) -> &'static str {
        match self {
            Self::Proof { told: false, .. } => "Show",
            Self::Proof { steps, at, .. } if at + 1 < steps.len() => "Next",
            _ => "Done",
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Proof { steps, at, .. } => {
                steps[*at].because.iter().chain(&steps[*at].safe).next().copied()
            }
            Self::Guess(cell, _) => *cell,
        }
    }

    pub fn words(&self, position: &Position) -> String {
        let (step, told) = match self {
            Self::Guess(_, words) => return words.clone(),
            Self::Proof { steps, at, told } => (&steps[*at], *told),
        };
        if told {
            return match step.safe.iter().filter(|&&cell| position[cell] == Tile::Flag).count() {
                0 => crate::text::Catalogue::english().words(&(step).into()),
                1 => format!(
                    "{} The crossed flag is wrong.",
                    crate::text::Catalogue::english().words(&(step).into())
                ),
                _ => format!(
                    "{} The crossed flags are wrong.",
                    crate::text::Catalogue::english().words(&(step).into())
                ),
            };
        }
        match (step.because.len(), step.uses_counter()) {
            (0, _) => "Look at the mine counter. How many are still unfound?",
            (_, true) => "Look at what is marked, and at the mine counter.",
            (1, _) => "Look at the marked number. What does it tell you?",
            _ => "Look at the marked numbers together. What do they tell you?",
        }
        .into()
    }

    /// After a loss the board shows its mines already, so only `playing` draws the earlier steps'.
    pub fn draw(
        &self,
        ui: &mut Ui,
        view: &BoardView,
        position: &Position,
        playing: bool,
        since: f64,
    ) {
        let pop = motion::pop(0.4 + 0.6 * ui.progress(since, 220.0));
        let ring = |ui: &mut Ui, cell: Cell| {
            let (rect, radius) = tile_rect(ui, view, cell);
            ui.outline(
                rect.inset(-1.5),
                radius + 1.5,
                (view.cell * 0.1).clamp(2.5, 4.5),
                ui.theme.attention,
            );
        };
        let badge = |ui: &mut Ui, cell: Cell, color: Color, icon: Icon, size: f32| {
            let (rect, radius) = tile_rect(ui, view, cell);
            ui.fill(rect, radius, color);
            ui.icon(icon, rect.center(), view.cell * size, Color::INK);
        };
        let (steps, at, told) = match self {
            Self::Guess(cell, _) => return cell.iter().for_each(|&cell| ring(ui, cell)),
            Self::Proof { steps, at, told } => (steps, *at, *told),
        };
        let unmarked = |mine: &&Cell| !matches!(position[**mine], Tile::Flag | Tile::Mine);
        let first = if playing { 0 } else { at };
        for (index, step) in steps[..at + usize::from(told)].iter().enumerate().skip(first) {
            let (tint, size) = if index == at { (0.45, 0.62 * pop) } else { (0.7, 0.5) };
            for &mine in step.mines.iter().filter(unmarked) {
                badge(ui, mine, Color::RED.mixed(Color::WHITE, tint), Icon::Mine, size);
            }
        }
        for &cell in steps[at].safe.iter().filter(|_| told) {
            if position[cell] == Tile::Flag {
                badge(ui, cell, Color::GREEN, Icon::Flag, 0.58);
                ui.icon(Icon::Cross, view.center(cell), view.cell * 0.86 * pop, Color::INK);
            } else {
                badge(ui, cell, Color::GREEN, Icon::Check, 0.6 * pop);
            }
        }
        steps[at].because.iter().for_each(|&cell| ring(ui, cell));
    }
}

/// Each covered cell's chance of a mine, in percent.
pub fn draw_odds(ui: &mut Ui, view: &BoardView, position: &Position, chances: &Grid<Option<f64>>) {
    for (cell, chance) in view.visible_cells().filter_map(|cell| Some((cell, chances[cell]?))) {
        let (rect, radius) = tile_rect(ui, view, cell);
        let (color, ink) = match chance {
            0.0 => (Color::GREEN, Color::INK),
            _ => (
                ui.theme.covered.mixed(Color::RED, 0.7 * (chance * chance.sqrt()) as f32),
                ui.theme.text,
            ),
        };
        // A flag that the odds bear out needs no number.
        if position[cell] == Tile::Flag && chance == 1.0 {
            continue;
        }
        ui.fill(rect, radius, color);
        if position[cell] == Tile::Flag {
            // A small cell has room for the flag or the number, not both.
            if view.cell < 26.0 {
                ui.icon(Icon::Flag, rect.center(), view.cell * 0.6, ink);
                continue;
            }
            ui.icon(Icon::Flag, rect.origin().toward(rect.center(), 0.45), view.cell * 0.34, ink);
        }
        if view.cell >= 14.0 {
            ui.mark(&percent(chance).to_string(), rect.center(), (view.cell * 0.42).round(), ink);
        }
    }
}
