//! Taking a riddle's moves back, which leaves them out of its record.

use crate::dots::{Action, Dots, Path};
use crate::puzzle::{Session, Stamped};

pub fn moves(session: &Session<Dots>) -> Vec<Path> {
    let path = |done: &Stamped<Action>| match &done.action {
        Action::Clear(path) => Some(path.clone()),
        _ => None,
    };
    session.record().actions.iter().filter_map(path).collect()
}

/// The game after only its first moves. A hint that was taken stays taken.
pub fn back_to(session: &Session<Dots>, kept: u32) -> Session<Dots> {
    let mut made = 0;
    keeping(session, |action| match action {
        Action::Clear(_) => {
            made += 1;
            made <= kept
        }
        other => *other == Action::Hint,
    })
}

pub fn without_hints(session: &Session<Dots>) -> Session<Dots> {
    keeping(session, |action| *action != Action::Hint)
}

fn keeping(session: &Session<Dots>, mut is_kept: impl FnMut(&Action) -> bool) -> Session<Dots> {
    let mut shorter = Session::new(session.setup().clone());
    for Stamped { at, action } in session.record().actions.iter().filter(|it| is_kept(&it.action)) {
        // The rules took these very moves from this very start.
        shorter.play(*at, action.clone()).ok();
    }
    shorter
}
