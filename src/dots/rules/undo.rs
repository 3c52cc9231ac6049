//! Taking a riddle's moves back, which leaves them out of its record.

use crate::dots::{Action, Dots, Path};
use crate::puzzle::{RecordError, Session};

/// Each move, with its place among the record's actions.
fn placed_moves(session: &Session<Dots>) -> impl Iterator<Item = (usize, &Path)> {
    let actions = session.record().actions.iter().enumerate();
    actions.filter_map(|(place, done)| match &done.action {
        Action::Clear(path) => Some((place, path)),
        _ => None,
    })
}

pub fn moves(session: &Session<Dots>) -> Vec<Path> {
    placed_moves(session).map(|(_, path)| path.clone()).collect()
}

/// The game after only its first moves. A hint that was taken stays taken.
pub fn back_to(session: &Session<Dots>, kept: u32) -> Result<Session<Dots>, RecordError> {
    let actions = &session.record().actions;
    let end = placed_moves(session).nth(kept as usize).map_or(actions.len(), |(place, _)| place);
    let hint = actions[end..].iter().map(|done| &done.action).find(|&it| *it == Action::Hint);
    session.record().branch(end, hint.cloned())
}
