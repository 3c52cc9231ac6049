//! Controls do what habit expects.

use serde_json::json;

use super::player::{FINGER, LEFT, Player};
use crate::app::Event;
use crate::puzzle::code;
use crate::store::memory::MemoryStorage;
use crate::ui::{Input, Key, Modifiers, Pointer, point};

fn reloaded(player: &Player) -> Player {
    let mut again = player.beside();
    again.event(Event::Address(player.app.addresses()));
    again
}

#[test]
fn a_reload_finds_every_screen_again() {
    for way in [
        "Settings",
        "Records > Game: Dots",
        "Calendar > Monday 21 December > Minesweeper",
        "Today's Dots > Pause > How to play",
        "Minesweeper > Change board > Expert > Play > Change board",
        "Dots > Level 2",
        "Dots > Free play > Endless",
        "Dots > Level 1 > Hint > Show me > Back > Back > In progress",
        "Dots > My levels > Add… > Copy a campaign level",
        "Dots > My levels > Add… > Copy a campaign level > Copy 3",
    ] {
        let player = Player::new().with_presses(way);
        let again = reloaded(&player);
        assert_eq!(again.app.addresses(), player.app.addresses(), "{way}");
        assert_eq!((again.sees("screen"), again.board()), (player.sees("screen"), player.board()));
    }
}

#[test]
fn a_reload_keeps_a_link_that_has_not_been_played_yet() {
    let deal = code::pack(
        code::CodeKind::Deal,
        r#"{"level": {"moves": 5, "goals": {"red": 9}}, "seed": "a"}"#,
    );
    for text in ["5x3:0,0,u1004", &deal] {
        let player = Player::with(text);
        assert!(!player.board().is_empty() && reloaded(&player).board() == player.board());
    }
}

#[test]
fn forward_brings_back_even_a_replay_and_an_address_opens_nothing_locked() {
    let mut player = Player::with("*..\n...\n...");
    player.click_cell(LEFT, 2, 2);
    player.press("Replay");
    let address = player.app.addresses();
    (0..2).for_each(|_| player.event(Event::Back));
    player.event(Event::Address(address));
    assert_eq!(player.sees("screen"), "replay");
    for part in
        ["dots-level-60", "dots-level-0", "mines-daily-2026-12-26", "dots-editor-../x", "chess"]
    {
        player.event(Event::Address(vec![part.into()]));
        assert_eq!(player.sees("screen"), "launcher", "{part}");
    }
}

#[test]
fn a_field_selects_types_and_is_left_as_any_other_is() {
    let mut player =
        Player::new().with_presses("Dots > My levels > New level > Tab: Finish > Name");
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
    let mut player = Player::on(MemoryStorage::default(), (390.0, 800.0));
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
    let mut player =
        Player::on(MemoryStorage::default(), (1280.0, 860.0)).with_presses("Minesweeper");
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
    let mut player = Player::on(MemoryStorage::default(), (320.0, 480.0));
    player.presses("Dots > My levels > New level");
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
    player.key(Key::Enter);
    player.reads("press Enter to open a cell. F flags a mine.");
    player.presses("Back > Dots");
    player.key(Key::Enter);
    player.reads("Press Enter on a dot");
}
