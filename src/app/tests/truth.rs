//! Every label, record and message is true.

use super::player::{LEFT, Player};
use crate::dots::triples;
use crate::mines::Minesweeper;
use crate::puzzle::Grid;
use crate::store::Archive;
use crate::ui::Key;

fn clear_three(player: &mut Player) {
    let colors =
        Grid::from_rows(&player.board().split(' ').collect::<Vec<_>>(), Ok::<_, ()>).unwrap();
    let path = triples(colors.size(), false, |cell| Some(colors[cell])).next().unwrap();
    player.swipe(&path.map(Into::into));
}

#[test]
fn records_give_a_known_board_its_name_and_a_game_given_up_its_time() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    player.wait(4000.0);
    player.key(Key::F2);
    player.presses("Back > Records");
    player.reads("Lost · 4.000 s 3×3, 2 · 3BV 2 · known board");
    assert!(player.seen.texts.iter().all(|text| !text.name.contains("helped")));
}

#[test]
fn an_opening_that_took_no_click_adds_no_efficiency() {
    let mut player = Player::with("5x3:0,0,u1004");
    [(3, 1), (4, 0), (4, 1), (4, 2)].into_iter().for_each(|(x, y)| player.click_cell(LEFT, x, y));
    player.reads("3BV 5/5 · – 3BV/s · 4 clicks · 100%");
}

#[test]
fn a_board_that_its_opening_clears_has_no_efficiency() {
    let player = Player::with("5x5:4,4,u8000000");
    player.reads("3BV 1/1 · – 3BV/s · 0 clicks · –");
}

#[test]
fn a_best_time_on_a_custom_board_is_in_the_records() {
    let mut player = Player::new().with_presses("Minesweeper > Change board > Custom > Mines");
    player.types("1");
    player.presses("Board: Classic > Play");
    while player.sees("status") != "won" {
        player.key(Key::F2);
        player.click_cell(LEFT, 0, 0);
    }
    player.reads("New best time");
    player.presses("Back > Records");
    player.reads("Best on custom boards 0.000 s 24×20, 1");
}

#[test]
fn free_play_is_no_game_lost_and_an_equal_score_is_no_new_best() {
    let mut player = Player::new().with_presses("Dots > Free play > Board: 9×9, no loops");
    for verdict in ["New best score", "Game over"] {
        player.press("Endless");
        clear_three(&mut player);
        player.reads("1 move ");
        player.presses("Back > Back > Free play");
        player.reads("Continue");
        player.presses("Endless > Pause > Finish");
        player.wait(1000.0);
        player.reads(verdict);
        player.press("Done");
    }
    player.presses("Back > Back > Records > Game: Dots");
    player.reads("0 games 0 won");
}

#[test]
fn a_hint_is_remembered_and_said_to_cost_the_third_star() {
    let mut player = Player::new().with_presses("Dots > Level 1 > Hint > Show me").restarted();
    player.press("Dots");
    player.reads("Hint taken");
    player.play_by_hints();
    player.reads("The third star is for a win with no hint");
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
fn the_launcher_names_what_it_opens() {
    let mut player = Player::with("*..\n...\n..*");
    player.press("Back");
    player.reads("3×3, 2 · known board");

    player.presses("Dots > Level 1");
    clear_three(&mut player);
    player.presses("Back > Level 2 > Back");
    assert_eq!(player.control("Level 1").value.as_deref(), Some("In progress"));
    player.press("Back");
    player.reads("Level 1 in progress");

    player.paste(r#"{"name": "Sent", "moves": 9, "goals": {"score": 9000}}"#);
    clear_three(&mut player);
    player.presses("Back > More for Sent > Delete… > Delete > Back");
    player.reads("Level 1 of 60");
}

#[test]
fn choosing_a_board_never_shows_a_finished_game() {
    let mut player =
        Player::new().with_presses("Minesweeper > Change board > Board: Classic > Play");
    for cell in 0..81 {
        player.click_cell(LEFT, cell % 9, cell / 9);
    }
    assert_eq!(player.sees("status"), "lost");
    player.presses("Change board > Expert > Play > Change board > Beginner > Play");
    assert_eq!(player.sees("status"), "ready");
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
