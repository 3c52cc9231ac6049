//! The review of a game of Minesweeper.

use serde_json::json;

use super::WALL;
use crate::app::tests::harness::{LEFT, Player, RIGHT, SIZES, Tour, repeat_while};
use crate::mines::{Kind, Minesweeper};
use crate::puzzle::Cell;
use crate::store::{Archive, Journal};
use crate::ui::{Input, Key, point};

/// `.*.*.` over two rows with no mine.
const BOARD: &str = "5x3:0,2,u5000";
const OPENED: &str = "##### 11211 00000";

pub fn record(board: &str, spec: &str, actions: &[&str]) -> String {
    let setup = json!({"spec": spec, "kind": "opening", "layout": board});
    json!({"format": 1, "game": "mines", "setup": setup, "actions": actions}).to_string()
}

/// A wrong flag, a stall and a blunder.
fn careless() -> String {
    let actions = ["0 0,2", "200 f 0,0", "500 f 0,0", "700 0,0", "9700 2,0", "9900 3,0"];
    record(BOARD, "5x3/2", &actions)
}

fn flawless() -> String {
    record(BOARD, "5x3/2", &["0 0,2", "200 0,0", "400 2,0", "600 4,0"])
}

fn coin_toss() -> String {
    record("2x3:0,2,u80", "2x3/1", &["0 0,2", "300 1,0"])
}

/// Opens the gaps in a wall of mines, with a wasted click and then a stall near the end.
fn fluent() -> String {
    let gaps = (1..15).map(|gap| format!("{} {},0", 200 * gap, 4 * gap - 1));
    let actions: Vec<String> = ["0 0,2".into()]
        .into_iter()
        .chain(gaps)
        .chain(["3300 55,0".into(), "6300 59,0".into()])
        .collect();
    let board = format!("64x3:0,2,u{}{}", "e".repeat(16), "0".repeat(32));
    record(&board, "64x3/48", &actions.iter().map(String::as_str).collect::<Vec<_>>())
}

pub fn review(player: &mut Player, record: &str) {
    player.paste(record);
    player.press("Review");
    let is_working = |player: &Player| !player.has("Timeline");
    repeat_while(player, is_working, |player| {
        assert_eq!(player.sees("screen"), "mines-review");
        player.wait(20.0);
    });
}

fn reviewing(record: &str) -> Player {
    let mut player = Player::new();
    review(&mut player, record);
    player
}

#[test]
fn a_loss_opens_on_the_move_that_lost_and_each_moment_shows_the_position_before_it() {
    let mut player = reviewing(&careless());
    assert_eq!((player.sees("moment"), player.sees("cell")), (&json!("blunder"), &json!([3, 0])));
    assert_eq!(player.board(), "1#2## 11211 00000");
    player.reads("It was taken off 0.3 s later.");
    player.press("00:00 · Stalled for 9.0 s · cost 8.8 s");
    assert_eq!(player.board(), "1#### 11211 00000");
    player.key(Key::Letter('.'));
    assert_eq!((player.sees("moment"), player.board()), (&json!("wrong_flag"), OPENED.into()));
}

#[test]
fn the_timeline_is_dragged_to_any_position_and_pressed_for_a_moment() {
    let mut player = reviewing(&careless());
    let line = player.control("Timeline").node.rect;
    player.down(LEFT, line.center());
    assert_eq!((player.sees("moment"), player.board()), (&json!(null), "1#### 11211 00000".into()));
    player.reads("3BV solved by 00:04: 2.");
    let end = point(line.right(), line.center().y);
    player.input(Input::Move(LEFT, end));
    player.input(Input::Up(LEFT, end));
    assert_eq!(player.sees("moment"), "blunder");
}

#[test]
fn the_arrow_keys_go_along_the_timeline_and_no_moment_holds_them_back() {
    let mut player = reviewing(&careless());
    for _ in 0..12 {
        if player.sees("focus") != "Timeline" {
            player.key(Key::Tab);
        }
    }
    (0..80).for_each(|_| player.key(Key::Left));
    player.reads("3BV solved by 00:00: 1.");
}

#[test]
fn playing_from_a_moment_sets_no_record_and_ends_no_other_game() {
    let mut player = Player::with("*...\n....\n..**\n*...");
    player.click_cell(LEFT, 1, 1);
    review(&mut player, &careless());
    player.press("Play from here");
    assert_eq!(
        (player.sees("status"), player.board()),
        (&json!("playing"), "1#2## 11211 00000".into())
    );
    player.reads("From a position · no record");
    player.click_cell(LEFT, 4, 0);
    assert_eq!(player.sees("status"), "won");
    player.press("Back");
    assert_eq!(player.sees("moment"), "blunder");
    let archive = Archive::<Minesweeper>::load(&mut player.app.env.store);
    assert!(archive.summary().tally("5x3/2".parse().unwrap(), Kind::Opening).is_none());
    let known = archive.summary().tally("5x3/2".parse().unwrap(), Kind::Known).unwrap();
    assert_eq!((known.games, known.helped, known.best.len()), (0, 1, 0));
    assert_eq!(
        player.restarted().with_presses("Continue Minesweeper").board(),
        "#### #2## #### ####"
    );
}

#[test]
fn a_game_played_from_a_moment_is_saved_and_one_only_looked_at_gives_way_to_the_next() {
    let mut player = reviewing(&careless());
    player.presses("Play from here > Back");
    player.types(".");
    player.press("Play from here");
    player.click_cell(RIGHT, 1, 0);
    let mut player = player.reloaded();
    player.reads("From a position");
    assert_eq!(player.board(), "1F### 11211 00000");
    review(&mut player, &careless());
    player.types(".");
    player.press("Play from here");
    assert_eq!(player.board(), "1#### 11211 00000");
    assert_eq!(Journal::<Minesweeper>::in_progress(&mut player.app.env.store).len(), 2);
}

#[test]
fn a_toss_is_not_blamed_and_leads_to_its_lesson() {
    let mut player = reviewing(&coin_toss());
    player.reads("A toss, at 50%");
    player.reads("the risk was due anyway.");
    player.press("Lesson");
    assert_ne!(player.sees("screen"), "mines-review");
    player.reads("uess");
}

#[test]
fn a_fluent_player_gets_no_first_lesson_and_is_told_where_the_time_went() {
    let mut player = reviewing(&fluent());
    player.reads("The next move needed no pattern.");
    assert!(!player.has("Lesson"));
    player.press("Part of the review: Time");
    player.reads("Wasted clicks 0.5 s");
    player.reads("No pattern came up often enough");

    let mut player = reviewing(&flawless());
    player.press("Part of the review: Time");
    player.reads("too few moves");
}

#[test]
fn a_flawless_game_is_praised() {
    let player = reviewing(&flawless());
    player.reads("Well played!");
    player.reads("100% efficiency 0 guesses");
}

#[test]
fn on_a_phone_the_moments_come_one_at_a_time_or_in_a_list() {
    for Tour { mut player, .. } in Tour::each(&[(360.0, 640.0)]) {
        review(&mut player, &careless());
        player.press("Next moment");
        player.reads("2 of 3");
        player.presses("All moments > 00:00 · A wrong flag · cost 0.5 s");
        player.reads("3 of 3");
    }
}

#[test]
fn on_a_phone_a_large_board_is_zoomed_to_the_moment() {
    let board = format!("60x60:0,0,u{}80", "0".repeat(898));
    for Tour { mut player, .. } in Tour::each(&[(320.0, 480.0)]) {
        review(&mut player, &record(&board, "60x60/1", &["0 53,59", "300 52,59"]));
        assert!(player.sees("view")["cell"].as_f64() >= Some(18.0));
        assert!(player.control("Board").node.rect.contains(player.cell(52, 59)));
    }
}

fn win_beginner_by_logic(player: &mut Player) {
    player.press("Play Minesweeper");
    player.click_cell(LEFT, 4, 4);
    player.win_by_logic();
    player.presses("Back > Progress");
}

#[test]
fn progress_marks_a_win_with_no_guess_and_leads_to_its_review() {
    let mut player = Player::new();
    win_beginner_by_logic(&mut player);
    player.reads("no guess");
    player.press_latest_game();
    player.press("Review");
    player.wait(100.0);
    player.reads("Nothing to find");
}

#[test]
fn a_review_fits_every_screen() {
    let mut faults = Vec::new();
    for mut tour in Tour::each(&SIZES) {
        win_beginner_by_logic(&mut tour.player);
        tour.look();
        for game in [flawless(), coin_toss(), careless()] {
            review(&mut tour.player, &game);
            for key in "hhh.hhh.hhh".chars() {
                tour.look();
                tour.player.key(Key::Letter(key));
            }
        }
        if tour.player.has("All moments") {
            tour.visit("All moments > Done");
        }
        tour.visit("Timeline");
        review(&mut tour.player, &fluent());
        tour.visit("Part of the review: Time > Part of the review: Moments");
        faults.extend(tour.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_win_with_no_guess_is_marked_and_any_result_leads_to_its_review() {
    let proven = (WALL, &[(3, 1), (4, 0), (4, 1), (4, 2)][..], true);
    let lucky = ("*.\n..", &[(1, 0), (0, 1), (1, 1)][..], false);
    for (board, cells, is_marked) in [proven, lucky] {
        let mut player = Player::with(board);
        player.open_cells(cells);
        player.reads("Cleared in");
        assert_eq!(
            player.visible.texts.iter().any(|text| text.name.ends_with("· no guess")),
            is_marked
        );
    }
    let mut player = Player::with(WALL);
    player.click_cell(LEFT, 3, 0);
    player.press("Review");
    assert!(player.has("Play from here"));
}

#[test]
fn each_wrong_flag_is_explained_by_its_own_cell() {
    let flags = ["0 0,2", "200 f 0,0", "400 f 4,0", "600 f 2,0"];
    let mut player = reviewing(&record(BOARD, "5x3/2", &flags));
    for x in [0, 4, 2] {
        assert_eq!(player.framed_cells(), [Cell::new(x, 0)]);
        player.types(".");
    }
    let player = reviewing(&record("2x3:0,2,u80", "2x3/1", &["0 0,2", "300 f 1,0"]));
    player.reads("Nothing proved a mine under that flag: the chance was 50%.");
}
