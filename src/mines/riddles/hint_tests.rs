use super::board::Clue;
use super::tests::any_riddle;
use super::*;
use crate::puzzle::{Budget, Cell, Rules};

fn start(file: &str) -> RiddleGame {
    RiddleGame::start(&Riddle::read(file.as_bytes()).unwrap().into())
}

/// Plays what each hint proves, to the end. The rules judge every move apart from the hint.
fn solve_by_hints(mut game: RiddleGame) -> Vec<Hint> {
    let mut hints = Vec::new();
    while !game.is_won() {
        let hint = game.hint(None).expect("a valid riddle always has a hint");
        let (mines, safe) = hint.proof.proven();
        assert_ne!(mines | safe, 0);
        let flags = game.list(mines).into_iter().map(Action::Flag);
        for action in flags.chain(game.list(safe).into_iter().map(Action::Open)) {
            if !game.is_won() {
                game.play(0, &action).unwrap();
            }
        }
        assert_eq!(game.slips(), 0, "{:?}", game.riddle());
        hints.push(hint);
    }
    hints
}

#[test]
fn hints_solve_any_valid_riddle_without_a_slip() {
    let valid = (0..1500).map(any_riddle).filter(|riddle| check(riddle).is_ok());
    let hints: Vec<Hint> =
        valid.flat_map(|it| solve_by_hints(RiddleGame::start(&it.into()))).collect();
    for depth in 1..=4 {
        assert!(hints.iter().any(|hint| hint.clues.len() == depth), "no hint of {depth} clues");
    }
}

#[test]
fn every_hint_on_the_way_through_a_built_in_riddle_has_its_whole_argument() {
    for index in 0..pack().levels.len() {
        for hint in solve_by_hints(RiddleGame::start(&Setup::built_in(index))) {
            let is_only_stated =
                matches!(hint.proof, Proof::Refutation { steps, .. } if steps.is_empty());
            assert!(!is_only_stated, "riddle {}", index + 1);
        }
    }
}

#[test]
fn three_clues_in_a_ring_are_argued_by_supposing() {
    // No sum of these is tight: only their parity decides.
    let clues = [(0b011, 1), (0b110, 1), (0b1101, 1)].map(|(cells, mines)| Clue { cells, mines });
    let named = clues.map(|clue| (ClueName::Region(Region::All), clue));
    let hint = Hint::simplest(named.into(), 0b1010, |_| 0, &mut Budget(1000)).unwrap();
    let Proof::Refutation { cell, is_mine, steps } = hint.proof else { panic!("it was direct") };
    assert_eq!(is_mine, cell & 0b1010 != 0);
    assert!(
        steps.last().unwrap().spare < 0 && steps[..steps.len() - 1].iter().all(Comparison::decides)
    );
}

#[test]
fn hints_count_once_until_a_cell_opens_and_pencil_marks_never() {
    let mut game = start(
        r#"{"grid": "square", "layout": ["o*..*", "_____"], "rows": [0], "zones": ["..aa.", "....."]}"#,
    );
    let mut play = |lines: &str| {
        for line in lines.split(';') {
            assert_eq!(line.parse::<Action>().unwrap().to_string(), line);
            game.play(0, &line.parse().unwrap()).unwrap();
        }
        (game.hints(), game.slips(), game.stars_in_reach(), game.tile(Cell::new(3, 0)))
    };
    assert_eq!(play("safe 1,0;mine 3,0"), (0, 0, 3, Tile::Covered(Some(Mark::Mine))));
    assert_eq!(play("hint;f 1,0;hint;safe 3,0"), (1, 0, 2, Tile::Covered(Some(Mark::Safe))));
    assert_eq!(play("2,0;hint;unmark 3,0"), (2, 0, 2, Tile::Covered(None)));
    assert_eq!(play("mine 3,0;erase;4,0"), (2, 1, 1, Tile::Covered(None)));
}
