//! The daily board. A table says which of each day's random boards needs no guess. Loading it uses
//! neither the generator nor the solver, so changing those cannot change a day's board.

use super::solver::{Grade, Grader, Logic, THOROUGH};
use super::{FirstClick, Layout, Measure, Spec};
use crate::puzzle::{Cell, Date, Job, Rng, Size, daily};

const TABLE: &str = include_str!("../../levels/daily-mines.txt");

/// From Monday to Sunday: the size, the mines and the logic needed.
const WEEK: [(Size, usize, Logic); 7] = [
    (Size::new(9, 9), 12, Logic::Easy),
    (Size::new(12, 12), 23, Logic::Easy),
    (Size::new(12, 12), 26, Logic::Normal),
    (Size::new(16, 16), 46, Logic::Normal),
    (Size::new(16, 16), 52, Logic::Normal),
    (Size::new(20, 16), 66, Logic::Hard),
    (Size::new(24, 16), 82, Logic::Hard),
];

pub fn logic(date: Date) -> Logic {
    WEEK[date.weekday()].2
}

pub fn spec(date: Date) -> Spec {
    let (size, mines, _) = WEEK[date.weekday()];
    Spec::new(size, mines).expect("every weekday's board is possible")
}

pub fn board(date: Date) -> Layout {
    let [attempt] = daily::entry(TABLE, date);
    candidate(date, attempt)
}

fn candidate(date: Date, attempt: u32) -> Layout {
    let mut rng = Rng::from_text(&format!("daily mines {} {attempt}", daily::index(date)));
    let mut inner = |side: u16| 1 + rng.below(usize::from(side) - 2) as u16;
    let size = spec(date).size();
    let start = Cell::new(inner(size.width), inner(size.height));
    Layout::random(spec(date), start, FirstClick::Opening, &mut rng)
}

/// Whether the board needs no guess, and just the logic of its weekday.
pub fn is_fair(date: Date, board: &Layout) -> bool {
    let grade = board.start().map(|start| Grader::new(board.clone(), start, THOROUGH).finish());
    grade == Some(Grade::Needs(logic(date)))
}

/// A date's entry for the table: the first fair board that is not over in a few clicks.
pub fn propose(date: Date) -> Option<String> {
    let attempt = (0..100_000).find(|&attempt| {
        let board = candidate(date, attempt);
        Measure::of(&board).bbbv() >= 3 * board.spec().mines() / 2 && is_fair(date, &board)
    });
    attempt.map(|attempt| attempt.to_string())
}
