//! The figures and labels in results and records.

use super::harness::{LEFT, Player, repeat_while};
use crate::mines::Minesweeper;
use crate::store::Archive;
use crate::ui::Key;

#[test]
fn records_give_a_known_board_its_name_and_a_game_given_up_its_time() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    player.wait(4000.0);
    player.key(Key::F2);
    player.presses("Back > Progress");
    player.reads("3×3, 2 · known board");
    player.reads("Lost · 4.000 s today · 0% solved");
    assert!(player.visible.texts.iter().all(|text| !text.name.contains("helped")));
}

#[test]
fn an_opening_that_took_no_click_adds_no_efficiency() {
    let mut player = Player::with("5x3:0,0,u1004");
    [(3, 1), (4, 0), (4, 1), (4, 2)].into_iter().for_each(|(x, y)| player.click_cell(LEFT, x, y));
    player.reads("3BV 5/5 · –\u{a0}3BV/s · 4\u{a0}clicks · 100%");
}

#[test]
fn a_board_that_its_opening_clears_has_no_efficiency() {
    let player = Player::with("5x5:4,4,u8000000");
    player.reads("3BV 1/1 · –\u{a0}3BV/s · 0\u{a0}clicks · –");
}

#[test]
fn a_best_time_on_a_custom_board_is_in_the_records() {
    let mut player = Player::new().with_presses("Minesweeper > Custom > Mines");
    player.types("1");
    player.presses("Board: Classic > Play");
    repeat_while(
        &mut player,
        |player| player.sees("status") != "won",
        |player| {
            player.key(Key::F2);
            player.click_cell(LEFT, 0, 0);
        },
    );
    player.reads("a new best");
    player.presses("Back > Progress > Board and player");
    player.reads("24×20, 1 · classic 1 game · best 0.000 s");
}

#[test]
fn free_play_is_no_game_lost_and_an_equal_score_is_no_new_best() {
    let mut player = Player::new().with_presses("Free play > Board: 9×9, no loops");
    for verdict in ["New best score", "Game over"] {
        player.press("Endless");
        player.clear_three_dots();
        player.reads("1 move ");
        player.presses("Back > Back > Free play");
        player.reads("Continue");
        player.presses("Endless > Pause > Finish");
        player.wait(1000.0);
        player.reads(verdict);
        player.press("Done");
    }
    player.presses("Back > Dots > Records");
    player.reads("0 games 0 won");
}

#[test]
fn one_game_on_a_clock_set_far_ahead_dates_no_other() {
    let mut player = Player::new();
    let today = player.app.env.date;
    for date in [today + 10 * 365 * 86_400, today] {
        player.app.env.date = date;
        player.paste("*..\n...\n...");
        player.click_cell(LEFT, 2, 2);
    }
    assert_eq!(Archive::<Minesweeper>::load(&mut player.disk.store()).rows()[0].when, today);
}
