//! Share codes and links.

use super::harness::{LEFT, Player};
use crate::app::{built_in_games, opening};
use crate::dots::Dots;
use crate::mines::riddles::{Mark, RiddleGame, Tile};
use crate::puzzle::code;
use crate::puzzle::testing::mutations;
use crate::store::Journal;

#[test]
fn a_board_and_a_deal_come_out_the_same_for_whoever_gets_the_link() {
    for way in [
        "Today's Minesweeper > Menu > Share or load > Copy link",
        "Dots > Level 2 > Pause > Copy link",
        "Free play > Endless > Pause > Copy link",
    ] {
        let mut sender = Player::new();
        sender.app.env.site = Some("https://example.org/arcade/".into());
        sender.presses(way);
        let link = sender.copied();
        assert!(link.starts_with("https://example.org/arcade/#pa1") && link.len() < 480, "{link}");
        assert!(!sender.board().is_empty());
        assert_eq!(Player::with(&format!("[Play this]({link}).")).board(), sender.board());
    }
}

#[test]
fn nothing_is_said_to_be_on_the_clipboard_until_the_platform_has_put_it_there() {
    for (button, words) in [("Copy code", "The code is on"), ("Copy game ID", "The game ID is on")]
    {
        let mut player = Player::new();
        player.presses("Today's Minesweeper > Menu > Share or load");
        player.press(button);
        assert_eq!(player.sees("notices").to_string(), "[]");
        player.copied();
        player.reads(words);
    }
}

#[test]
fn a_bad_code_is_explained_and_changes_nothing() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    let (saved, code) = (
        player.disk.contents().values.clone(),
        code::pack(code::CodeKind::Level, r#"{"moves": 0}"#),
    );
    for (text, cause) in [
        (&code[..20], "cut off"),
        (&code, "should be a whole number from 1"),
        ("https://example.org/#hello", "no share code"),
    ] {
        player.paste(text);
        player.reads(cause);
    }
    assert!(player.board() == "### #2# ###" && player.disk.contents().values == saved);
}

#[test]
fn released_codes_open_and_damage_inside_a_well_formed_one_is_refused_or_playable() {
    let (games, mut player) = (built_in_games().unwrap(), Player::new());
    for released in include_str!("../../../tests/fixtures/v1/codes.txt").lines() {
        assert!(opening::read("", released.as_bytes(), &games).is_ok(), "{released}");
        let (kind, text) = code::find(released).unwrap().unwrap();
        let mut opened = 0;
        for bytes in mutations(text.as_bytes(), 300) {
            let code = code::pack(kind, &String::from_utf8_lossy(&bytes));
            let Ok(destination) = opening::read("", code.as_bytes(), &games) else { continue };
            opened += usize::from(bytes != text.as_bytes());
            player.app.go(destination);
            player.wait(0.0);
            assert!(!player.board().is_empty(), "{code}");
            if kind != code::CodeKind::Board {
                let slot = player.app.addresses().pop().unwrap().replace("dots-game-", "");
                let game = Journal::<Dots>::new(&slot).load(&mut player.app.env.store).unwrap();
                let level = &game.session.setup().level;
                assert!(level.colors.len() >= 2 && level.layout.size() == level.ice.size());
            }
        }
        assert!(opened > 0, "every mutation of {released} was refused, so none was played");
    }
}

#[test]
fn a_minesweeper_riddles_frozen_code_and_backup_open_as_they_were() {
    let sent = Player::with(include_str!("../../../tests/fixtures/v3/mines-riddle/codes.txt"));
    let file = Player::with(include_str!("../../../tests/fixtures/v3/mines-riddle/square.json"));
    sent.reads("Corner Shop");
    assert_eq!(sent.board(), file.board());

    let mut player =
        Player::with(include_str!("../../../tests/fixtures/v3/mines-riddle/backup.json"));
    player.paste(include_str!("../../../tests/fixtures/v3/mines-riddle/hex.json"));
    assert_eq!(player.sees("slips"), 1);
    let (_, saved) = Journal::<RiddleGame>::in_progress(&mut player.disk.store()).remove(0);
    let marks = [(1, 0), (1, 1)].map(|cell| saved.session.state().tile(cell.into()));
    assert_eq!(marks, [Mark::Safe, Mark::Mine].map(|mark| Tile::Covered(Some(mark))));
}
