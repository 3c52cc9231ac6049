//! Playing Dots by pointer and by keyboard.

use serde_json::json;

use crate::app::tests::harness::{LEFT, Player};
use crate::ui::{Input, Key};

fn playing(keys: &str) -> Player {
    Player::with(&super::level(keys))
}

fn plain() -> Player {
    playing(r#""moves": 2, "goals": {"score": 9000}"#)
}

#[test]
fn a_fast_swipe_picks_up_every_dot_and_dragging_back_undoes() {
    let mut player = plain();
    player.trace(&[(0, 0), (4, 0), (2, 0)]);
    assert_eq!(player.sees("path"), &json!([[0, 0], [1, 0], [2, 0]]));
}

#[test]
fn cutting_a_corner_picks_up_no_dot_that_it_missed() {
    let mut player = plain();
    player.trace(&[(1, 0), (2, 1)]);
    assert_eq!(player.sees("path"), &json!([[1, 0]]));
}

#[test]
fn sliding_off_the_board_keeps_the_path() {
    let mut player = plain();
    player.trace(&[(2, 0), (4, 0)]);
    player.input(Input::Move(LEFT, player.spot(6.0, -0.8)));
    player.input(Input::Up(LEFT, player.spot(6.0, -0.8)));
    assert_eq!(player.sees("score"), 90);
}

#[test]
fn two_dots_leaving_the_window_and_losing_focus_spend_nothing() {
    let mut player = plain();
    player.swipe(&[(0, 0), (1, 0)]);
    for interruption in [Input::Cancel, Input::FocusLost] {
        player.trace(&[(0, 0), (4, 0)]);
        player.input(interruption);
        player.input(Input::Up(LEFT, player.cell(4, 0)));
    }
    assert_eq!((player.sees("moves"), player.sees("path")), (&json!(0), &json!([])));
}

#[test]
fn the_next_path_can_start_while_dots_fall_and_the_same_board_can_be_retried() {
    let mut player = plain();
    let dealt = player.board();
    player.swipe(&[(0, 0), (4, 0)]);
    assert_eq!(player.sees("moving"), true);
    player.swipe(&[(0, 3), (2, 3)]);
    player.wait(1000.0);
    player.reads("Out of moves Still needed: 8,660 points");
    player.presses("More > Same board");
    assert_eq!(player.board(), dealt);
}

#[test]
fn the_clock_starts_at_the_first_touch_and_stops_without_focus() {
    let mut player = playing(r#""seconds": 30, "goals": {"score": 9000}"#);
    player.wait(5000.0);
    player.swipe(&[(0, 0)]);
    player.wait(4000.0);
    player.input(Input::FocusLost);
    assert_eq!(player.board(), "");
    player.wait(60_000.0);
    player.press("Resume");
    player.reads("26 seconds");
    player.wait(26_000.0);
    assert_eq!(player.sees("status"), "lost");
}

#[test]
fn a_game_comes_back_after_a_crash() {
    let mut player = plain();
    player.swipe(&[(0, 0), (4, 0)]);
    let before = player.board();
    let mut player = player.restarted();
    player.press("Continue Dots");
    assert_eq!((player.board(), player.sees("score")), (before, &json!(250)));
}

#[test]
fn the_keyboard_draws_a_path() {
    let mut player = plain();
    let keys = [Key::Up, Key::Up, Key::Enter, Key::Left, Key::Up, Key::Left, Key::Enter];
    keys.into_iter().for_each(|key| player.key(key));
    assert_eq!(player.sees("score"), 160);
}

#[test]
fn following_the_hints_wins_the_first_level_with_two_stars_and_unlocks_another() {
    let mut player = Player::new();
    player.press("Dots");
    assert!(player.has("Level 3") && !player.has("Level 4"));
    player.press("Level 1");
    player.play_by_hints();
    player.press("Back");
    assert!(player.has("Level 4"));
    player.press("Back");
    player.reads("Dots 2 · ");
}

#[test]
fn endless_play_survives_a_crash_and_keeps_its_best_score() {
    let mut player = Player::new();
    player.presses("Free play > Endless");
    player.clear_three_dots();
    let mut player = player.restarted();
    player.presses("Continue Dots > Pause > Finish");
    player.wait(1000.0);
    player.reads("90 points New best score");
    player.presses("Done > Free play");
    player.reads("Endless Best 90");
}

#[test]
fn a_path_climbs_the_scale_backing_up_steps_down_and_a_loop_is_a_chord() {
    use crate::sound::Sound::{Chord, Clear, Note, Refuse};
    let mut player = playing(r#""loops": true, "moves": 9, "goals": {"score": 9000}"#);
    player.swipe(&[(0, 3), (1, 3)]);
    player.swipe(&[(1, 0), (3, 0), (2, 0), (2, 1), (1, 1), (1, 0)]);
    let loop_of_four = [Note(0), Note(1), Note(2), Note(1), Note(2), Note(3), Chord(3), Clear(7)];
    assert_eq!(player.heard(), [&[Note(0), Note(1), Refuse], &loop_of_four[..]].concat());
}

#[test]
fn the_keyboard_steps_diagonally() {
    let mut player = playing(r#""diagonals": true, "moves": 9, "goals": {"score": 9000}"#);
    [Key::Up, Key::Up, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.types("qz");
    assert_eq!(player.sees("path"), &json!([[2, 1], [1, 0]]));
}

#[test]
fn a_hint_is_remembered_and_said_to_cost_the_third_star() {
    let mut player = Player::new().with_presses("Dots > Level 1 > Hint > Show me").restarted();
    player.press("Continue Dots");
    assert!(player.stars_in_reach().starts_with("Hint taken"));
    player.play_by_hints();
    player.reads("The third star is for a win with no hint");
}
