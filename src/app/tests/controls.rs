//! Text fields, zooming, shortcuts and the keyboard focus.

use serde_json::json;

use super::harness::{FINGER, LEFT, Player};
use crate::ui::{Input, Key, Modifiers, Pointer, point};

#[test]
fn a_field_selects_types_and_is_left_as_any_other_is() {
    let mut player = Player::new().with_presses("Make > New level > Tab: Finish > Name");
    player.types("Old");
    player.input(Input::Key(Key::Letter('a'), Modifiers { control: true, shift: false }));
    player.key(Key::Backspace);
    player.types("Untitled 2");
    player.key(Key::Escape);
    player.presses("Tab: Goals > Score");
    player.paste("7500");
    player.key(Key::Escape);
    let level = player.sees("level");
    assert_eq!(json!([level["name"], level["goals"]["score"]]), json!(["Untitled 2", 7500]));
}

#[test]
fn a_replay_stands_as_its_game_did_zooms_and_pauses_by_space() {
    let mut player = Player::sized(390.0, 800.0);
    player.paste(&format!("30x16:uc{}", "0".repeat(119)));
    player.click_cell(LEFT, 8, 8);
    player.press("Replay");
    let cell = |player: &Player| player.sees("view")["cell"].as_f64();
    let whole = cell(&player);
    player.types("+ ");
    player.wait(5000.0);
    assert!(player.sees("view")["transposed"] == true && cell(&player) > whole);
    assert_eq!(player.sees("played"), 0);
}

#[test]
fn zooming_out_never_enlarges_a_board() {
    let mut player = Player::sized(1280.0, 860.0).with_presses("Play Minesweeper");
    let before = player.sees("view")["cell"].clone();
    player.types("-");
    assert_eq!(player.sees("view")["cell"], before);
}

#[test]
fn copying_a_link_while_paused_keeps_the_board_hidden() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    player.presses("Pause > Share or load > Copy code");
    assert!(
        player.copied().starts_with("pa1") && player.board().is_empty() && player.has("Resume")
    );
}

#[test]
fn two_fingers_zoom_the_editor_and_paint_nothing() {
    let mut player = Player::sized(320.0, 480.0);
    player.presses("Make > New level");
    let (before, cell) = (player.sees("level").clone(), player.sees("view")["cell"].as_f64());
    let (other, at) = (Pointer::Finger(2), player.cell(3, 4));
    player.down(FINGER, player.cell(3, 2));
    player.down(other, at);
    player.input(Input::Move(other, at + point(0.0, 40.0)));
    assert!(player.sees("level") == &before && player.sees("view")["cell"].as_f64() > cell);
}

#[test]
fn a_newcomer_at_the_keyboard_is_told_of_keys() {
    let mut player = Player::new();
    choose(&mut player, "Play Minesweeper");
    player.reads("press Enter to open a cell.");
    player.presses("Back > Dots");
    player.key(Key::Enter);
    player.reads("Press Enter on a dot");
}

fn choose(player: &mut Player, names: &str) {
    for name in names.split(" > ") {
        let reached = (0..60).any(|_| {
            player.key(Key::Tab);
            player.sees("focus") == name
        });
        assert!(reached, "Tab never reaches {name}");
        player.key(Key::Enter);
    }
}

#[test]
fn going_back_finds_the_focus_where_it_was() {
    let mut player = Player::new();
    choose(&mut player, "Dots > Level 3");
    player.key(Key::Escape);
    assert_eq!(player.sees("focus"), "Level 3");
    player.key(Key::Escape);
    assert_eq!(player.sees("focus"), "Dots");
}

#[test]
fn a_new_board_has_the_keys() {
    let mut player = Player::new();
    choose(&mut player, "Minesweeper > Expert > Play");
    player.key(Key::Enter);
    assert_eq!(player.sees("status"), "playing");
}

#[test]
fn a_button_that_turns_disabled_passes_enter_to_no_other() {
    let mut player = Player::new();
    choose(&mut player, "Make > New level > Board > Undo");
    player.key(Key::Enter);
    assert_eq!(player.sees("focus"), "Undo");
    assert!(player.has("Test"));
}

#[test]
fn a_screen_with_nothing_to_lead_with_gives_its_first_control_the_keys() {
    let mut player = Player::new();
    choose(&mut player, "Settings");
    player.key(Key::Enter);
    assert_eq!(player.sees("screen"), "launcher");
}

fn list_of(games: usize) -> Player {
    let mut player = Player::sized(390.0, 800.0);
    player.save_games(games);
    player.with_presses("In progress")
}

#[test]
fn a_frame_of_five_thousand_rows_is_hardly_more_than_one_of_fifty() {
    let [short, long] = [50, 5000].map(list_of);
    let nodes = |player: &Player| player.frame.root.all().count();
    assert!(!short.has("Next page") && nodes(&long) < nodes(&short) + 20);
    assert!(long.frame.shapes.len() < short.frame.shapes.len() + 20);
}

#[test]
fn a_long_list_turns_to_the_top_of_its_next_page_and_jumps_to_its_end() {
    let mut player = list_of(151);
    player.press("Show the next page");
    player.reads("51–100 of 151");
    assert!(!player.control("Continue Game 0051").node.visible().is_empty());
    let slider = player.control("Page").node.rect;
    player.click(FINGER, point(slider.right() - 1.0, slider.center().y));
    player.presses("Give up Game 0151 > Give up");
    player.reads("101–150 of 150");
}

#[test]
fn the_focus_goes_with_a_turned_page_and_comes_back_from_a_dialog() {
    let mut player = list_of(151);
    player.key(Key::Tab);
    player.input(Input::Key(Key::Tab, Modifiers { control: false, shift: true }));
    player.key(Key::Enter);
    assert_eq!(player.sees("focus"), "Previous page");
    choose(&mut player, "Give up Game 0052");
    player.key(Key::Escape);
    assert_eq!(player.sees("focus"), "Give up Game 0052");
}
