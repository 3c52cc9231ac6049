//! Addresses: a reload, and the browser's Back and Forward, find the same screens.

use super::harness::{LEFT, Player, deal_code};
use crate::app::Event;

#[test]
fn a_reload_finds_every_screen_again() {
    for way in [
        "Settings",
        "Progress",
        "Dots > Records",
        "Calendar > Monday 21 December > Play Minesweeper",
        "Calendar > Monday 21 December > Play Riddle",
        "Calendar > Tuesday 22 December > Play Riddle",
        "Today's Dots > Pause > How to play",
        "Minesweeper > Change board > Expert > Play > Change board",
        "Minesweeper riddles > Riddle 2",
        "Minesweeper riddles > Records",
        "Dots > Level 2",
        "Dots > Free play > Endless",
        "Dots > Level 1 > Hint > Show me > Back > Back > In progress",
        "Dots > My levels > Add… > Copy a campaign level",
        "Dots > My levels > Add… > Copy a campaign level > Copy 3",
    ] {
        let player = Player::new().with_presses(way);
        let again = player.reloaded();
        assert_eq!(again.app.addresses(), player.app.addresses(), "{way}");
        assert_eq!((again.sees("screen"), again.board()), (player.sees("screen"), player.board()));
    }
}

#[test]
fn a_reload_keeps_a_link_that_has_not_been_played_yet() {
    let deal = deal_code(r#"{"moves": 5, "goals": {"red": 9}}"#, "a");
    for text in ["5x3:0,0,u1004", &deal] {
        let player = Player::with(text);
        assert!(!player.board().is_empty() && player.reloaded().board() == player.board());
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
