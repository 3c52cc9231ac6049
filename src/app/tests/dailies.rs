//! Daily puzzles, streaks and the calendar.

use super::harness::{LEFT, Player};
use crate::mines::daily;
use crate::store::Archive;
use crate::ui::Key;

fn open_cells(player: &mut Player, date: &str, mines: bool) {
    let board = daily::board(date.parse().unwrap());
    for (cell, _) in board.mines().iter().filter(|&(_, &mine)| mine == mines) {
        if player.is_playing() && player.letters().unwrap()[cell] == '#' {
            player.click_cell(LEFT, cell.x, cell.y);
        }
    }
}

#[test]
fn solving_days_in_a_row_makes_a_streak_and_a_result_that_spoils_nothing() {
    let mut player = Player::new();
    player.press("Today's Minesweeper");
    open_cells(&mut player, "2026-12-25", true);
    player.press("Retry");
    open_cells(&mut player, "2026-12-25", false);
    player.presses("Copy result > Done");
    assert_eq!(
        player.copied(),
        "Puzzle Arcade, 2026-12-25\nMinesweeper · Solved: 00:00, try 2\n1-day streak"
    );
    player.wait(9000.0);
    player.presses("Thursday 24 December > Play Minesweeper");
    open_cells(&mut player, "2026-12-24", false);
    let mut player = player.restarted();
    for words in ["2-day streak", "2-day streak", "Sunday 27 December"] {
        player.wait(0.0);
        player.reads(words);
        player.app.env.date += 86_400;
    }
}

#[test]
fn help_before_the_first_move_asks_and_shows_in_the_result_even_after_a_new_start() {
    for help in ["Menu > Odds", "Hint"] {
        for (starts_again, result) in [(false, "with help"), (true, "try 2")] {
            let mut player =
                Player::new().with_presses("Calendar > Monday 21 December > Play Minesweeper");
            player.presses(&format!("{help} > Go ahead"));
            if starts_again {
                player.key(Key::F2);
            }
            open_cells(&mut player, "2026-12-21", false);
            player.press("Done");
            player.reads(result);
        }
    }
}

#[test]
fn the_day_is_the_players_own_and_the_future_is_closed() {
    let mut player = Player::new();
    player.app.env.utc_offset = 13 * 3600;
    player.press("Calendar");
    player.reads("Saturday 26 December");
    assert!(player.has("Tuesday 1 December"));
    assert!(!player.has("Sunday 27 December") && !player.has("Later month"));
}

#[test]
fn a_loss_that_is_taken_back_still_solves_the_day_and_counts_once() {
    let mut player = Player::new();
    player.presses("Calendar > Monday 21 December > Play Minesweeper");
    open_cells(&mut player, "2026-12-21", true);
    player.press("Take back");
    open_cells(&mut player, "2026-12-21", false);
    player.press("Done");
    player.reads("Solved: 00:00 with help");
    let archive = Archive::<crate::mines::Minesweeper>::load(&mut player.disk.store());
    assert_eq!((archive.summary().played, archive.summary().won), (1, 0));
}

#[test]
fn the_daily_level_waits_in_its_own_slot_and_gives_no_campaign_stars() {
    let mut player = Player::new();
    player.presses("Calendar > Monday 21 December > Play Dots > Hint > Show me");
    player.swipe(&serde_json::from_value::<Vec<_>>(player.sees("hint").clone()).unwrap());
    let mut player = player.restarted();
    player.presses("Calendar > Monday 21 December");
    player.press("Continue Dots");
    assert_eq!(player.sees("moves"), 1);
    player.play_by_hints();
    player.press("Done");
    player.reads("Solved:");
    player.press("Back");
    player.reads("1 · First Steps");
}
