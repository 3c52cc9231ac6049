use proptest::prelude::*;

use super::*;
use crate::mines::Kind;
use crate::mines::{FirstClick, formats};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Rng, Session, Size};

/// Plays the actions, parted by semicolons, on rows parted by spaces.
fn played(board: &str, actions: &str) -> Minesweeper {
    let layout = formats::read(board.replace(' ', "\n").as_bytes()).unwrap();
    let mut game = Minesweeper::start(&Setup::laid(layout, Kind::Known));
    for action in actions.split_terminator(';') {
        game.play(0, &action.parse().unwrap()).unwrap();
    }
    game
}

fn seen(board: &str, actions: &str) -> String {
    played(board, actions).rows().join(" ")
}

#[test]
fn an_opening_spreads_on_a_board_that_is_not_square() {
    assert_eq!(seen("...*. ..... ...*.", "0,0"), "001## 002## 001##");
}

#[test]
fn a_flag_stops_a_click_and_the_spread_but_a_question_mark_does_not() {
    assert_eq!(seen("...*. ..... ...*.", "f 0,2; 0,2; ? 1,0; 0,0"), "001## 002## F01##");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let board = "*... .... ...*";
    assert_eq!(seen(board, "1,1; c 1,1"), "#### #1## ####");
    assert_eq!(seen(board, "1,1; f 0,0; f 1,0; c 1,1"), "FF## #1## ####");
    assert_eq!(seen(board, "1,1; f 0,0; c 1,1"), "F100 1111 001F");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_every_mine() {
    let game = played("*.*. ...* ..*.", "0,1; f 1,0; c 0,1");
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.rows().join(" "), "*F*# 13#* 01*#");
    assert_eq!(game.tiles().count(|&tile| tile == Tile::Mine), 1);
}

#[test]
fn a_take_back_covers_all_that_the_losing_chord_uncovered() {
    let (board, before) = ("*.*. ...* ..*.", "0,1; f 1,0");
    let mut game = played(board, &format!("{before}; c 0,1; take back"));
    assert_eq!((game.rows(), game.status()), (played(board, before).rows(), Status::Playing));
    assert!(game.conduct().helped && game.play(0, &Action::TakeBack).is_err());
}

#[test]
fn a_win_flags_the_remaining_mines_and_ends_the_game() {
    let mut game = played("*.. ... ...", "2 2");
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    assert_eq!(game.rows().join(" "), "F10 110 000");
    assert!(game.play(0, &Action::Flag(Cell::new(0, 0))).is_err());
}

#[test]
fn a_loaded_board_starts_with_its_start_cell_open() {
    assert_eq!(seen("4x2:1,0,u81", ""), "#1## ####");
}

#[test]
fn the_largest_opening_needs_no_deep_stack() {
    let spec = Spec::new(Size::new(255, 255), 1).unwrap();
    let layout =
        Layout::random(spec, Cell::new(0, 0), FirstClick::Opening, &mut Rng::from_number(1));
    assert_eq!(Minesweeper::start(&Setup::laid(layout, Kind::Known)).status(), Status::Won);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_actions_keep_every_invariant(
        (width, height, density) in (2u16..9, 2u16..9, 0usize..40),
        seed: u64,
        actions in prop::collection::vec((0usize..4, 0u16..9, 0u16..9), 0..80),
    ) {
        let size = Size::new(width, height);
        let spec = Spec::new(size, 1 + (size.area() - 2) * density / 100).unwrap();
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, &mut Rng::from_number(seed));
        let mut session = Session::<Minesweeper>::new(Setup::laid(layout.clone(), Kind::Safe));
        for (verb, x, y) in actions {
            let action = [Action::Open, Action::Flag, Action::Question, Action::Chord][verb](Cell::new(x, y));
            let before = session.state().clone();
            let refused = session.play(0, action).is_err();
            let game = session.state();
            prop_assert_eq!(refused, before.is_over() || !size.contains(Cell::new(x, y)));
            prop_assert!(!refused || *game == before);
            for (cell, &tile) in game.tiles().iter() {
                let mines = size.around(cell).filter(|&near| layout.is_mine(near)).count() as u8;
                prop_assert!(!tile.is_open() || (tile == Tile::Open(mines) && !layout.is_mine(cell)));
                prop_assert!(!before.tiles()[cell].is_open() || tile.is_open());
                prop_assert!(before.tiles()[cell] != Tile::Flag || !tile.is_open());
            }
            let count = |wanted: Tile| game.tiles().count(|&tile| tile == wanted);
            prop_assert_eq!(game.mines_left(), spec.mines() as i32 - count(Tile::Flag) as i32);
            prop_assert_eq!(game.status() == Status::Lost, count(Tile::Mine) > 0);
            let cleared = game.tiles().count(|tile| tile.is_open()) == spec.safe_cells();
            prop_assert_eq!(game.status() == Status::Won, cleared && count(Tile::Mine) == 0);
        }
        let replayed = Session::<Minesweeper>::from_file(&session.record().to_file()).unwrap();
        prop_assert_eq!(replayed.state(), session.state());
    }
}
