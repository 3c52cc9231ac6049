//! Where the keyboard's focus goes.

use super::player::Player;
use crate::ui::Key;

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
    choose(&mut player, "Minesweeper > Change board > Expert > Play");
    player.key(Key::Enter);
    assert_eq!(player.sees("status"), "playing");
}

#[test]
fn a_button_that_turns_disabled_passes_enter_to_no_other() {
    let mut player = Player::new();
    choose(&mut player, "Dots > My levels > New level > Board > Undo");
    player.key(Key::Enter);
    assert_eq!(player.sees("focus"), "Undo");
    assert!(player.has("Test"));
}

#[test]
fn a_screen_with_nothing_to_lead_with_gives_its_first_control_the_keys() {
    let mut player = Player::new();
    choose(&mut player, "Records");
    player.key(Key::Enter);
    assert_eq!(player.sees("screen"), "launcher");
}
