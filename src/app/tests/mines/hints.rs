//! No-guess boards, hints, the odds and the lesson of a loss.

use super::WALL;
use crate::app::tests::harness::{LEFT, Player, RIGHT};
use crate::mines::Minesweeper;
use crate::puzzle::Cell;
use crate::store::Archive;
use crate::ui::Key;

fn records(player: &Player) -> (u32, u32, bool) {
    let archive = Archive::<Minesweeper>::load(&mut player.disk.store());
    (
        archive.summary().played,
        archive.summary().won,
        archive.rows().iter().any(|row| row.is_clean()),
    )
}

fn expert() -> Player {
    let mut player = Player::new();
    player.presses("Minesweeper > Expert > Play");
    player.click_cell(LEFT, 29, 7);
    player
}

#[test]
fn the_default_board_is_won_from_the_screen_alone_with_no_guess() {
    let mut player = expert();
    player.win_by_logic();
    assert_eq!(records(&player), (1, 1, true));
}

#[test]
fn help_asks_once_before_it_spoils_a_clean_game_and_can_be_hidden() {
    let mut player = expert();
    player.presses("Hint > Keep it clean > Pause > Odds > Go ahead > Hint");
    player.reads("Look at the marked");
    player.key(Key::F2);
    assert_eq!(records(&player), (1, 0, false));
    player.app.env.change_settings(|settings| settings.hints = false);
    player.wait(0.0);
    player.click_cell(LEFT, 29, 7);
    assert!(!player.has("Hint"));
    assert!(!player.with_presses("Pause").has("Odds"));
}

#[test]
fn a_hint_skips_correct_flags_and_points_out_a_wrong_one() {
    let mut player = Player::with("...\n.*.\n...\n...");
    player.open_cells(&[(0, 0), (1, 0), (0, 1)]);
    player.presses("Hint > Hint");
    player.reads("This 1 has only one covered neighbour");
    player.click_cell(RIGHT, 1, 1);
    player.click_cell(RIGHT, 1, 2);
    player.click_cell(LEFT, 2, 0);
    player.presses("Hint > Hint");
    player.reads("This 1 already touches one mine, so its other neighbours are safe. The crossed flag is wrong.");
}

#[test]
fn with_nothing_safe_the_hint_gives_odds_and_the_loss_is_no_fault() {
    let mut player = Player::with("3x2:0,0,u20");
    player.press("Hint");
    player.reads("Nothing is safe. At the best guess, the chance of a mine is 50%.");
    player.click_cell(LEFT, 2, 0);
    player.reads("Forced to guess");
}

#[test]
fn an_avoidable_loss_says_why_and_can_be_taken_back_and_counts_once() {
    let mut player = Player::with(WALL);
    let before = player.board();
    player.click_cell(LEFT, 3, 0);
    player.reads("Avoidable loss");
    player.reads("That cell was a certain mine. A 1-2-1.");
    player.press("Why?");
    player.reads("safe");
    player.press("Take back");
    let mut player = player.restarted();
    player.press("Continue Minesweeper");
    assert_eq!(player.board(), before);
    player.open_cells(&[(3, 1), (4, 0), (4, 1), (4, 2)]);
    player.reads("Cleared in");
    assert_eq!(records(&player), (1, 0, false));
}

#[test]
fn a_loss_says_first_why_that_cell_was_a_mine_and_then_what_was_safe() {
    let mut player = Player::with("...\n.*.\n...\n...");
    player.open_cells(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
    player.reads("That cell was a certain mine. This 1 has only one covered neighbour");
    player.press("Why?");
    player.reads("Now, what was safe. This 1 already touches one mine");
    player.key(Key::Letter('h'));
    player.reads("That cell was a certain mine.");
}

#[test]
fn a_mine_that_takes_several_steps_is_proven_by_one_number_at_a_time_where_that_will_do() {
    let rows =
        "....*.*.. ......*.. ........* ......... ........* ........* ......... ..*...*.. ...*....*";
    let mut player = Player::with(&rows.replace(' ', "\n"));
    player.open_cells(&[(0, 0), (3, 8)]);
    player.reads("That cell was a certain mine. First: This 1 already touches one mine");
    player.types("hh");
    player.reads("can find its mines nowhere else");
}

#[test]
fn where_no_fair_board_exists_a_classic_one_is_offered() {
    let mut player = Player::new();
    player.presses("Minesweeper > Custom");
    for field in ["Width", "Height", "Mines"] {
        player.press(field);
        player.key(Key::Letter('2'));
    }
    player.press("Play");
    player.click_cell(LEFT, 0, 0);
    assert!(player.has("Try 1 mine") && player.sees("status") == "ready");
    player.press("Play a classic board");
    assert_eq!(player.board(), "2# ##");
}

#[test]
fn the_counter_shows_the_mines_that_a_hint_speaks_of() {
    let mut player = Player::with("5x4:0,0,u00229");
    player.presses("Hint > Hint");
    player.reads("known board 4 00:00");
    player.presses("Hint > Hint > Hint > Hint");
    player.reads("Exactly two mines are left");
    player.reads("known board 2 00:00");
}

#[test]
fn a_loss_by_a_chord_leads_with_the_wrong_flag() {
    let mut player = Player::with(WALL);
    player.click_cell(RIGHT, 3, 1);
    player.click_cell(LEFT, 2, 0);
    player.reads("That chord relied on the framed flag, which is wrong.");
    assert_eq!(player.framed_cells(), [Cell::new(3, 1)]);
    player.press("Why?");
    player.reads("A 1-2-1.");
}

#[test]
fn a_mine_that_a_loss_both_shows_and_proves_is_read_as_a_mine_once() {
    let mut player = Player::with(WALL);
    player.click_cell(LEFT, 3, 0);
    for _ in 0..4 {
        for (cell, spoken) in player.spoken_cells() {
            assert!(spoken.matches("mine").count() <= 1, "{cell}: {spoken}");
        }
        player.press("Why?");
    }
}

#[test]
fn no_english_sentence_puts_an_article_before_a_percentage_which_may_be_8_or_11() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/en");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap().to_lowercase();
        for after in text.split(" a { $").skip(1) {
            assert!(!after.split_once('}').unwrap().1.starts_with('%'), "a {after:.40}");
        }
    }
}
