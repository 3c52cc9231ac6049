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
        "Minesweeper",
        "Minesweeper > Expert > Play > Change board",
        "Play Dots",
        "Dots riddles > Endless riddles",
        "Minesweeper riddles > Riddle 2",
        "Minesweeper riddles > Records",
        "Dots > Level 2",
        "Free play > Endless",
        "Dots > Level 1 > Hint > Show me > Back > Back > In progress",
        "Make > Add… > Copy a campaign level",
        "Make > Add… > Copy a campaign level > Copy 3",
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

#[test]
fn the_addresses_of_release_2_lead_to_the_same_screens_and_back_to_the_home() {
    for address in [
        "settings",
        "in-progress",
        "calendar-2026-12-21/mines-daily-2026-12-21",
        "calendar-2026-12-21/dots-daily-2026-12-21/dots-help",
        "mines-records",
        "dots-records",
        "mines-boards",
        "mines-game-beginner-normal/mines-boards",
        "mines-game-beginner-normal/mines-help",
        "mines-game-beginner-normal/mines-lessons/mines-lesson-touching",
        "dots-map/dots-level-2/settings",
        "dots-riddles/dots-riddle-3",
        "dots-map/dots-free",
        "dots-riddles/dots-free",
        "dots-map/dots-mine/dots-originals",
    ] {
        let mut parts: Vec<String> = address.split('/').map(Into::into).collect();
        let mut player = Player::new();
        player.event(Event::Address(parts.clone()));
        while !parts.is_empty() {
            assert_eq!(player.app.addresses(), parts, "{address}");
            // A game that was covered comes back paused.
            if player.has("Resume") {
                player.press("Resume");
            }
            player.press("Back");
            parts.pop();
        }
        assert_eq!(player.sees("screen"), "launcher", "{address}");
    }
}

#[test]
fn so_do_those_of_its_games_and_drafts_under_pages_that_have_moved() {
    for (way, before) in [
        ("Dots riddles > Endless riddles > Easy riddles", ["dots-riddles", "dots-free"]),
        ("Free play > Endless", ["dots-map", "dots-free"]),
        ("Make > Add… > Copy a campaign level > Copy 3", ["dots-map", "dots-mine"]),
    ] {
        let mut player = Player::new().with_presses(way);
        player.wait(0.0);
        let last = player.app.addresses().pop().unwrap();
        let address = [before[0].into(), before[1].into(), last].to_vec();
        let mut again = player.beside();
        again.event(Event::Address(address.clone()));
        assert_eq!((again.app.addresses(), again.board()), (address, player.board()), "{way}");
    }
}
