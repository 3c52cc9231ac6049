//! The fewest clicks in a review, and its advice on clicks.

use std::collections::BTreeSet;

use super::review::{record, review};
use crate::app::tests::harness::{Player, SIZES, Tour};

/// `....*` over `.*...`, a row with no mine, and `.*.*.`.
const FIELD: &str = "5x4:0,0,u0a00a";

/// A win that opens the cells one by one beside the 1 at 2,1.
fn clicks_tab(player: &mut Player) {
    let first = ["0,0", "1,0", "0,1", "2,1", "2,2", "3,2", "3,1", "3,0"];
    let rest = ["f 4,0", "2,0", "4,1", "0,2", "1,2", "4,2", "0,3", "2,3", "4,3"];
    let timed =
        first.iter().chain(&rest).zip(0..).map(|(it, index)| format!("{} {it}", 200 * index));
    let actions: Vec<String> = timed.collect();
    review(
        player,
        &record(FIELD, "5x4/4", &actions.iter().map(String::as_str).collect::<Vec<_>>()),
    );
    player.press("Part of the review: Clicks");
}

#[test]
fn a_win_shows_each_place_to_save_clicks_and_then_the_fewest() {
    let mut player = Player::new();
    clicks_tab(&mut player);
    player.reads("one by one. A flag and a chord on the 1 take 2 clicks.");
    assert_eq!(player.board(), "11### 1#1## ##### #####");
    player.presses("Next > Next");
    player.reads("No chord used this flag.");
    player.press("Watch all 8");
    assert_eq!(player.board(), "##### ##### ##### #####");
    player.wait(10_000.0);
    player.reads("Click 8 of 8");
    assert_eq!(player.sees("status"), "won");
}

#[test]
fn a_loss_keeps_its_mines_until_they_are_asked_for() {
    for ending in ["100 1,1", "100 give up"] {
        let mut player = Player::new();
        review(&mut player, &record(FIELD, "5x4/4", &["0 0,0", ending]));
        player.press("Part of the review: Clicks");
        assert_eq!(player.board(), "1#### ##### ##### #####");
        player.press("Watch (shows mines)");
        assert_eq!(player.sees("screen"), "replay");
    }
}

#[test]
fn the_advice_on_clicks_fits_every_window_and_language() {
    let mut faults = BTreeSet::new();
    for mut tour in Tour::each(&SIZES) {
        clicks_tab(&mut tour.player);
        tour.visit("Next > Watch all 8");
        faults.extend(tour.faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
