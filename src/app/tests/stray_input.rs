//! Double clicks, slips and other unintended input make no move.

use serde_json::json;

use super::harness::{FINGER, LEFT, Player};
use crate::ui::{Input, Key, Modifiers, point};

const BOARD: &str = "*...\n....\n..**\n*...";
const OPENED: &str = "#### #2## #### ####";

fn under_way() -> Player {
    let mut player = Player::with(BOARD);
    player.click_cell(LEFT, 1, 1);
    player
}

#[test]
fn the_second_half_of_a_double_click_opens_nothing_however_slow() {
    for gap in [60.0, 450.0] {
        let mut player = under_way();
        player.press("Pause");
        let resume = player.control("Resume").node.rect.center();
        player.click(LEFT, resume);
        player.wait(gap);
        player.click_blindly(LEFT, resume);
        assert_eq!(player.board(), OPENED);
        player.wait(500.0);
        player.click_blindly(LEFT, resume);
        assert_ne!(player.board(), OPENED, "Resume does not lie over a covered cell");
    }
}

#[test]
fn a_doubled_enter_opens_nothing() {
    let mut player = under_way().restarted();
    for _ in 0..3 {
        player.input(Input::Key(Key::Enter, Modifiers::default()));
        player.wait(120.0);
    }
    assert_eq!(player.board(), OPENED);
}

#[test]
fn fast_play_is_not_slowed_even_on_a_new_board_and_back_can_be_pressed_twice() {
    let mut player = under_way();
    player.key(Key::F2);
    for (x, y) in [(1, 1), (1, 0), (0, 1)] {
        let cell = player.cell(x, y);
        player.click_blindly(LEFT, cell);
    }
    assert_eq!(player.board(), "#1## 12## #### ####");
    player.presses("Change board");
    let back = player.control("Back").node.rect.center();
    (0..2).for_each(|_| player.click_blindly(LEFT, back));
    assert_eq!(player.sees("screen"), "launcher");
}

#[test]
fn a_finger_that_slips_or_swipes_never_opens_a_cell() {
    let mut player = under_way();
    let (mine, slip) = (player.cell(0, 0), point(12.0, 0.0));
    for (end, held, board) in [
        (mine + slip, 0.0, OPENED),
        (player.cell(3, 3), 0.0, OPENED),
        (mine + slip, 400.0, "F### #2## #### ####"),
    ] {
        player.down(FINGER, mine);
        player.input(Input::Move(FINGER, end));
        player.wait(held);
        player.input(Input::Up(FINGER, end));
        assert_eq!(player.board(), board);
    }
}

#[test]
fn swiping_on_as_a_timed_game_ends_presses_nothing() {
    let mut player = Player::with(r#"{"seconds": 2, "goals": {"score": 9000}}"#);
    player.swipe(&[(0, 0)]);
    player.wait(2000.0);
    player.wait(1500.0);
    let button = player.control("New board").node.rect;
    player.down(FINGER, button.center() - point(40.0, 0.0));
    player.input(Input::Move(FINGER, button.center() + point(40.0, 0.0)));
    player.input(Input::Up(FINGER, button.center() + point(40.0, 0.0)));
    player.reads("Out of time");
}

#[test]
fn enter_never_opens_a_cell_that_is_out_of_sight() {
    let mut player = Player::with(&format!("100x100:u8{}", "0".repeat(2499)));
    player.key(Key::Left);
    (0..30).for_each(|_| {
        player.input(Input::Wheel(point(500.0, 300.0), point(5.0, 0.0), Modifiers::default()))
    });
    player.key(Key::Enter);
    assert_eq!(player.sees("clicks"), 0);
    assert!(player.control("Board").node.rect.contains(player.cell(50, 50)));
}

#[test]
fn an_arrow_onto_another_colour_leaves_the_cursor_on_the_path() {
    let mut player =
        Player::with(r#"{"layout": ["RRR", "YRG", "GYB"], "moves": 2, "goals": {"red": 9}}"#);
    [Key::Up, Key::Enter, Key::Left, Key::Down, Key::Up]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.sees("path"), &json!([[1, 1], [1, 0]]));
}

#[test]
fn a_click_with_ctrl_flags() {
    let mut player = under_way();
    player.input(Input::Down(LEFT, player.cell(0, 0), Modifiers { control: true, shift: false }));
    player.input(Input::Up(LEFT, player.cell(0, 0)));
    assert_eq!(player.board(), "F### #2## #### ####");
}
