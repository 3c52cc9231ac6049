//! Games that are written as RAWVF, and read again.

use std::collections::BTreeSet;

use super::script::{BOARD, read};
use crate::mines::replays::{ExportError, Recording};
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Setup, Spec, Status, formats};
use crate::puzzle::{Cell, Rng, Rules, Session, Size};

fn random_game(rng: &mut Rng) -> Session<Minesweeper> {
    let size = Size::new(2 + rng.below(6) as u16, 2 + rng.below(5) as u16);
    let spec = Spec::new(size, 1 + rng.below(size.area() / 4)).unwrap();
    let layout = Layout::random(spec, size.cell(rng.below(size.area())), FirstClick::Safe, rng);
    let kind = [Kind::Known, Kind::Safe][rng.below(2)];
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout.clone(), kind));
    let (uses_marks, mut time) = (rng.below(2) == 0, 0);
    for _ in 0..rng.below(120) {
        let cell = size.cell(rng.below(size.area()));
        let action = match rng.below(200) {
            0 => Action::GiveUp,
            1 => Action::TakeBack,
            2..6 => Action::Hint,
            6..10 => Action::Pause,
            10..40 if uses_marks => Action::Question(cell),
            40..70 => Action::Flag(cell),
            70..110 => Action::Chord(cell),
            110..190 if layout.is_mine(cell) => Action::Flag(cell),
            _ => Action::Open(cell),
        };
        if session.state().status() != Status::Ready {
            time += rng.below(3000) as u32;
        }
        session.play(time, action).ok();
    }
    session
}

#[test]
fn a_game_is_read_to_the_same_end_or_refused_with_its_cause() {
    let (mut rng, mut seen) = (Rng::from_number(1), BTreeSet::new());
    for _ in 0..400 {
        let session = random_game(&mut rng);
        let (game, record) = (session.state(), session.record());
        let written = Recording::of(record.clone()).to_rawvf();
        let has = |action| record.actions.iter().any(|it| it.action == action);
        match &written {
            Err(ExportError::TakenBack) => assert!(has(Action::TakeBack)),
            Err(ExportError::GivenUp) => assert!(has(Action::GiveUp)),
            Err(ExportError::NoOpening) => assert_eq!(game.status(), Status::Ready),
            Ok(text) => {
                let again = Session::replay(read(text.as_bytes()).record).unwrap();
                let end = again.state();
                assert_eq!((end.status(), end.tiles()), (game.status(), game.tiles()), "{text}");
                if game.is_over() {
                    assert_eq!(again.record().duration(), record.duration(), "{text}");
                }
            }
        }
        seen.insert(format!("{:?}", written.map(|_| game.status())));
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn the_file_counts_cells_from_1_and_time_from_the_first_opening() {
    let layout = formats::read(BOARD.as_bytes()).unwrap();
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout, Kind::Safe));
    session.play(0, Action::Flag(Cell::new(3, 2))).unwrap();
    session.play(250, Action::Open(Cell::new(3, 0))).unwrap();
    let text = Recording::of(session.record().clone()).to_rawvf().unwrap();
    let end = "Mode: classic\nBoard:\n000*0\n00000\n000*0\nEvents:\n\
        -0.250 mv 4 3 (56 40)\n-0.250 rc 4 3 (56 40)\n-0.250 rr 4 3 (56 40)\n\
        0.000 mv 4 1 (56 8)\n0.000 lc 4 1 (56 8)\n0.000 start\n0.000 lr 4 1 (56 8)\n0.000 boom\n";
    assert!(text.ends_with(end), "{text}");
}
