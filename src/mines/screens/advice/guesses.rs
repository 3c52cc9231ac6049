//! What is said where nothing is safe.

use super::slide::Slide;
use crate::mines::review::percent;
use crate::mines::solver::Analysis;
use crate::mines::{Position, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

/// The best guess need not be the safest.
pub fn best(analysis: &Analysis, position: &Position) -> Option<Slide> {
    let guess = analysis.guess.or_else(|| analysis.cells_at(0.0).first().copied())?;
    let chance = analysis.chances[guess]?;
    let is_safest = analysis.chances.values().iter().flatten().all(|&other| other > chance - 0.005);
    let lead =
        if analysis.exact { msg!("mines-nothing-is-safe") } else { msg!("mines-is-tangled") };
    let risk = percent(chance);
    let best = if position[guess] == Tile::Flag {
        msg!("mines-best-guess-flagged", risk)
    } else {
        msg!("mines-best-guess", risk)
    };
    let others = (!is_safest).then(|| msg!("mines-others-safer"));
    Some(Slide {
        subject: Some(guess),
        ..Slide::saying(Message::sentences([lead, best].into_iter().chain(others)))
    })
}

/// The guess that lost, beside the best one.
pub fn judged(analysis: &Analysis, fatal: Cell) -> Option<Slide> {
    let risk = percent(analysis.chances[fatal]?);
    let least = analysis.guess.and_then(|cell| analysis.chances[cell]).map_or(100, percent);
    let nothing =
        if analysis.exact { msg!("mines-nothing-was-safe") } else { msg!("mines-was-tangled") };
    let sentences = match risk {
        100 => [nothing, msg!("mines-best-guess-had", least)],
        _ if least < risk => [msg!("mines-riskier-guess", risk, least), nothing],
        _ => [msg!("mines-fair-guess", risk), nothing],
    };
    Some(Slide {
        subject: analysis.guess.filter(|_| least < risk),
        ..Slide::saying(Message::sentences(sentences))
    })
}
