//! Opening pasted text and dropped files.

use super::harness::Player;
use crate::app::{Event, built_in_games, opening};
use crate::puzzle::testing::mutations;
use crate::text::Catalogue;

const LEVEL: &str = r#"{"layout": ["RRR", "GYB", "YBG"], "moves": 5, "goals": {"red": 3}}"#;
const TYPED: &str = "Try this, it is 5x3:2,0,u8082 for Dots:\n```json\n// mine\n\
    {“layout”: [“RRR”, “GYB”, “YBG”], “moves”: 5, “goals”: {“red”: 3},}\n```\nHave fun!";

fn refusal(bytes: &[u8]) -> String {
    let refusal = opening::read("", bytes, &built_in_games().unwrap()).err().expect("it opened");
    Catalogue::english().words(&refusal.message())
}

#[test]
fn a_pasted_board_opens_in_any_form() {
    for text in [
        "Try `4x3:3,0,u801`!",
        "https://example.org/mines.html#4x3%3A3%2C0%2Cu801",
        "SAVEFILE:1:x\nCPARAMS :5:4x3n2\nDESC    :8:3,0,u801",
    ] {
        assert_eq!(Player::with(text).board(), "#100 #111 ####", "{text}");
    }
    for text in ["https://example.org/?b=43&m=g08", "Mine\nX...\n....\n...X", "1000\n0000\n0001"] {
        assert_eq!(Player::with(text).board(), "#### #### ####", "{text}");
    }
}

#[test]
fn a_level_is_found_in_a_message_as_it_was_typed() {
    assert_eq!([LEVEL, TYPED].map(|text| Player::with(text).board()), ["RRR GYB YBG"; 2]);
}

#[test]
fn what_is_refused_gets_its_real_cause() {
    let cases: [(&[u8], &str); 10] = [
        (b"7500", "no share code, board or level"),
        (b"[12:30] Ana: hello", "no share code, board or level"),
        (b"\x07\0\xA1\xA1\xA1", "no share code, board or level"),
        (include_bytes!("../../../assets/icon-192.png"), "It is a picture"),
        (b"%PDF-1.7\n%\xE2\xE3\n", "PDF"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "ZIP"),
        (b"4x3x2\nH100\nH111\nHHHH", "It is a position"),
        (b"{\"name\": \"Caf\xE9\"}", "Save the file as UTF-8"),
        (b"Look:\n{\n  moves: 5\n}", "line 3, column 3 (expected a key in double quotes)"),
        (br#"{"layout": ["................", "................"]}"#, "each side must be"),
    ];
    for (bytes, cause) in cases {
        let words = refusal(bytes);
        assert!(words.contains(cause), "{words:?} lacks {cause:?}");
    }
}

#[test]
fn a_replay_of_minesweeper_x_is_refused_by_its_name() {
    let mut player = Player::new();
    player.event(Event::File { name: "best.MVR".into(), bytes: vec![0, 0, 3, 4, 0, 200, 16, 0] });
    player.reads("Minesweeper X");
}

#[test]
fn a_damaged_message_is_refused_or_playable() {
    let games = built_in_games().unwrap();
    let mut player = Player::new();
    let mut opened = 0;
    for bytes in mutations(TYPED.as_bytes(), 300) {
        let Ok(destination) = opening::read("", &bytes, &games) else { continue };
        player.app.go(destination);
        player.wait(0.0);
        assert!(!player.board().is_empty(), "{}", bytes.escape_ascii());
        opened += 1;
    }
    assert!(opened > 20);
}
