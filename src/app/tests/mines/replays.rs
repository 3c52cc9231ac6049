//! Watching Minesweeper: other programs' replays, the speed and the odds.

use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour};
use crate::mines::replays::tests::script::{BOARD, Script};
use crate::mines::replays::tests::writers::{avf, every_file, evf, evfs, rawvf};
use crate::ui::{Point, Shape};

const OPENED: &str = "001## 002## 001##";
const WON: &str = "001F1 00222 001F1";

fn open(player: &mut Player, bytes: Vec<u8>) {
    player.event(Event::File { name: "game".into(), bytes });
}

fn watching(bytes: Vec<u8>) -> Player {
    let mut player = Player::new();
    open(&mut player, bytes);
    player
}

fn draws_text(player: &Player, wanted: &str) -> bool {
    player.frame.shapes.iter().any(|it| matches!(it, Shape::Text { text, .. } if text == wanted))
}

#[test]
fn another_programs_replay_plays_at_its_pace_and_is_neither_counted_nor_saved() {
    for (format, file) in every_file(&Script::win()) {
        let mut player = Player::new();
        let untouched = player.disk.contents().traffic;
        open(&mut player, file);
        player.reads(&format!("{format} replay"));
        player.wait(700.0);
        assert_eq!(player.board(), OPENED);
        player.wait(2000.0);
        assert_eq!(player.sees("status"), "playing");
        player.wait(200.0);
        assert_eq!(player.board(), WON);
        assert!(!player.has("Save"));
        assert_eq!(player.disk.contents().traffic, untouched);
    }
}

#[test]
fn the_pointer_leaves_a_trail_from_cell_to_cell() {
    let mut player = watching(avf(&Script::win(), 52));
    player.wait(900.0);
    let near = |at: Point, x, y| (at - player.cell(x, y)).length() < 4.0;
    let is_stroke = |shape: &Shape| matches!(*shape, Shape::Line { from, to, .. } if near(from, 0, 0) && near(to, 3, 0));
    assert!(player.frame.shapes.iter().any(is_stroke));
}

#[test]
fn a_pasted_rawvf_plays_and_a_damaged_one_is_not_taken_for_its_board() {
    let text = rawvf(&Script::win(), "");
    Player::with(&text).reads("RAWVF replay");
    let player = Player::with(&text[..text.len() - 4]);
    player.reads("This RAWVF replay is cut off.");
    assert_eq!(player.board(), "");
}

#[test]
fn the_speed_follows_the_replay_forward_and_back() {
    let mut player = watching(avf(&Script::win(), 52));
    player.reads("3BV 0/5");
    player.wait(600.0 + 1250.0);
    player.reads("3BV 1/5 · 0.80 3BV/s");
    player.wait(5000.0);
    player.reads("3BV 5/5 · 2.27 3BV/s");
    player.press("Step back");
    player.reads("3BV 2/5 · 1.25 3BV/s");
}

#[test]
fn our_own_replay_ends_on_the_speed_of_its_result() {
    let mut player = Player::with("4x3:3,0,u801");
    player.click_cell(LEFT, 0, 1);
    player.wait(2000.0);
    player.click_cell(LEFT, 0, 2);
    player.reads("3BV 2/2 · 0.50\u{a0}3BV/s");
    player.press("Replay");
    player.wait(5000.0);
    player.reads("3BV 2/2 · 0.50 3BV/s");
}

#[test]
fn the_odds_come_on_request_and_follow_the_position() {
    let mut player = watching(avf(&Script::win(), 52));
    assert!(!draws_text(&player, "13"));
    player.types("o");
    assert!(draws_text(&player, "13"), "2 mines in 15 cells");
    player.press("Step forward");
    assert!(draws_text(&player, "100") && !draws_text(&player, "13"));
    player.press("Odds");
    assert!(!draws_text(&player, "100"));
}

#[test]
fn the_review_is_a_key_away_and_the_replay_waits_for_it() {
    let mut player = watching(avf(&Script::win(), 52));
    player.wait(700.0);
    player.types("r");
    assert_eq!(player.sees("screen"), "mines-review");
    player.press("Back");
    player.wait(5000.0);
    assert_eq!((player.sees("screen").as_str(), &*player.board()), (Some("replay"), OPENED));
}

#[test]
fn a_set_lists_its_games_to_watch_or_review_and_a_set_of_one_plays_at_once() {
    let [won, lost, unplayed] = [
        Script::win(),
        Script::new(BOARD, "lc 0,0; lr; lc 3,0; lr"),
        Script::new(BOARD, "rc 0,0; rr"),
    ]
    .map(|script| evf(&script, 4));
    watching(evfs(std::slice::from_ref(&won))).reads("EVF replay");
    let set = evfs(&[vec![won.clone(), lost, unplayed], vec![won; 60]].concat());
    for mut tour in Tour::each(&[SIZES[0], SIZES[1], SIZES[7]]) {
        open(&mut tour.player, set.clone());
        tour.look();
        tour.player.reads("Won · 2.200 s Game 1");
        tour.player.reads("no cell is ever opened");
        tour.player.press("Review Game 2");
        assert_eq!(tour.player.sees("moment"), "blunder");
        tour.player.presses("Back > Watch Game 1");
        tour.player.wait(5000.0);
        assert_eq!(tour.player.board(), WON);
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
