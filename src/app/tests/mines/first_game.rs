//! A first game teaches itself.

use crate::app::tests::harness::{FINGER, LEFT, Player, RIGHT, SIZES, Tour};
use crate::mines::{Minesweeper, Preset};
use crate::puzzle::Cell;
use crate::store::Archive;
use crate::ui::Key;

/// Opened at 0,0, it has a certain mine at 2,2, whose flag satisfies the 1s beside it.
const BOARD: &str = "....*\n.....\n..*..\n....*\n*.*..";

impl Player {
    fn marked_number(&self) -> Option<Cell> {
        self.cells_read_as("marked").pop()
    }

    /// Does as the tips say with a finger, up to the last one.
    fn follow_the_tips(&mut self) {
        self.reads("in the frame around it");
        self.press("Next");
        for _ in 0..10 {
            let Some(&mine) = self.cells_read_as("covered, mine").first() else { break };
            self.reads("Hold a cell to flag it, or choose Flag and tap.");
            self.long_press(mine);
        }
        self.reads("so the rest around it is safe. Tap the");
        let number = self.marked_number().unwrap();
        self.click_cell(FINGER, number.x, number.y);
    }
}

#[test]
fn a_newcomer_on_a_phone_is_led_to_a_flag_and_a_chord_and_still_sets_a_record() {
    let mut player = Player::sized(360.0, 700.0).with_presses("Play Minesweeper");
    player.reads("Tap any cell to start.");
    player.click_cell(FINGER, 4, 4);
    player.follow_the_tips();
    player.reads("That is the whole game.");
    player.open_safe_cells();
    assert_eq!(player.marked_number(), None);
    player.win_by_logic();
    assert!(Archive::<Minesweeper>::load(&mut player.disk.store()).rows()[0].is_clean());
    player.press("Next: Intermediate");
    assert_eq!(player.sees("mines"), 40);
    player.click_cell(FINGER, 8, 8);
    assert!(player.marked_number().is_none() && !player.has("Next"));
}

#[test]
fn every_first_board_has_a_flag_and_a_chord_to_teach() {
    for cell in Preset::Beginner.spec().size().cells().step_by(4) {
        let mut player = Player::sized(360.0, 700.0).with_presses("Play Minesweeper");
        player.click_cell(FINGER, cell.x, cell.y);
        player.follow_the_tips();
    }
}

#[test]
fn a_tip_speaks_of_the_mouse_or_the_keys_and_outlasts_a_reload() {
    let mut player = Player::with(BOARD);
    player.click_cell(LEFT, 0, 0);
    player.press("Next");
    player.reads("so that is its mine. Right-click flags a mine.");
    player.key(Key::Down);
    player.reads("F flags a mine.");
    player.click_cell(RIGHT, 2, 2);
    player.reloaded().reads("Click the 1 to open it all.");
}

#[test]
fn a_wrong_flag_never_leads_to_a_chord_on_a_mine() {
    for wrong in (0..25).map(|place| Cell::new(place % 5, place / 5)) {
        let mut player = Player::with(BOARD);
        player.click_cell(LEFT, 0, 0);
        player.click_cell(RIGHT, wrong.x, wrong.y);
        for cell in player.cells_read_as("safe") {
            let row = BOARD.lines().nth(cell.y.into()).unwrap();
            assert_eq!(row.as_bytes()[usize::from(cell.x)], b'.', "with a flag on {wrong}");
        }
        assert!(player.marked_number().is_some(), "with a flag on {wrong}");
    }
}

#[test]
fn the_tips_outlast_two_games_that_are_given_up_but_not_a_third() {
    let mut player = Player::with(BOARD);
    for has_tips in [true, true, true, false] {
        player.click_cell(LEFT, 0, 0);
        assert_eq!(player.marked_number().is_some(), has_tips);
        player.key(Key::F2);
    }
}

#[test]
fn the_tips_end_for_a_player_who_does_not_follow_them() {
    let mut player = Player::with(BOARD);
    player.click_cell(LEFT, 0, 0);
    assert!(player.marked_number().is_some());
    (0..16).for_each(|_| player.click_cell(RIGHT, 4, 4));
    assert_eq!(player.marked_number(), None);
}

#[test]
fn every_tip_fits_the_smallest_screens() {
    for mut tour in Tour::each(&SIZES[..3]) {
        tour.load(BOARD);
        tour.look();
        tour.player.click_cell(FINGER, 0, 0);
        tour.look();
        tour.visit("Next");
        tour.player.long_press(Cell::new(2, 2));
        tour.look();
        tour.player.click_cell(FINGER, 2, 1);
        tour.look();
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
