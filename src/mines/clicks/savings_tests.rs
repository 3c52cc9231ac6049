use super::{Saving, SavingKind, savings};
use crate::mines::{Kind, Minesweeper, Setup, formats};
use crate::puzzle::{Cell, Session};

/// It has no opening, and 2,1 shows a 1.
const FIELD: &str = "....*\n.*...\n.....\n.*.*.";
const RING: &str = "...\n.*.\n...";

fn savings_in(rows: &str, actions: &str) -> Vec<Saving> {
    let layout = formats::read(rows.as_bytes()).unwrap();
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout, Kind::Safe));
    for action in actions.split(';') {
        session.play(0, action.parse().unwrap()).unwrap();
    }
    savings(session.record())
}

fn cells(list: &str) -> Vec<Cell> {
    list.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

fn saving(kind: SavingKind, played: usize, flags: &str, opened: &str) -> Saving {
    Saving { kind, played, flags: cells(flags), cells: cells(opened) }
}

#[test]
fn cells_opened_one_by_one_beside_a_proven_mine_could_have_been_chorded() {
    // The 1 in the corner proves the mine once its other two neighbours are open.
    let found = savings_in(FIELD, "0,0; 1,0; 0,1; 2,1; 2,2; 3,2; 3,1; 3,0");
    let missed = SavingKind::MissedChord(Cell::new(2, 1));
    assert_eq!(found, [saving(missed, 4, "1,1", "3,0 3,1 2,2 3,2")]);
    assert_eq!(found[0].clicks(), 2);
}

#[test]
fn a_mine_that_was_not_yet_proven_gives_no_advice_even_under_a_flag() {
    assert_eq!(savings_in(FIELD, "2,1; 2,2; 3,2; 3,1; 3,0"), []);
    assert_eq!(savings_in(FIELD, "2,1; f 1,1; 2,2; 3,2; 3,1; 3,0"), []);
}

#[test]
fn only_cells_that_took_a_click_of_their_own_count() {
    assert_eq!(savings_in(FIELD, "0,0; 1,0; 0,1; 2,1; 2,2; 3,2"), []);
}

#[test]
fn a_flag_that_stands_costs_nothing_more_and_a_wrong_one_rules_the_chord_out() {
    let found = savings_in(FIELD, "0,0; 1,0; 0,1; 2,1; f 1,1; 2,2; 3,2");
    assert_eq!(found, [saving(SavingKind::MissedChord(Cell::new(2, 1)), 5, "", "2,2 3,2")]);
    assert_eq!(savings_in(FIELD, "0,0; 1,0; 0,1; 2,1; f 1,1; f 3,0; 2,2; 3,2"), []);
}

#[test]
fn a_flag_for_one_small_chord_costs_more_than_it_saves() {
    let found = savings_in("*.\n..", "1,0; 0,1; f 0,0; c 1,0");
    assert_eq!(found, [saving(SavingKind::CostlyChord(Cell::new(1, 0)), 3, "0,0", "1,1")]);
    assert_eq!(savings_in(RING, "1,0; f 1,1; c 1,0; c 0,1; c 2,1"), []);
}

#[test]
fn flags_that_no_chord_used_are_told_only_of_a_win() {
    let (wall, flags) = ("..*..\n..*..", "0,0; f 2,0; f 2,1");
    let unused = saving(SavingKind::UnusedFlags, 3, "2,0 2,1", "");
    assert_eq!(savings_in(wall, &format!("{flags}; 4,0")), [unused]);
    assert_eq!(savings_in(wall, &format!("{flags}; give up")), []);
}
