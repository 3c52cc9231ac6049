//! The map of Minesweeper's riddles, and their records.

use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour, repeat_while};
use crate::mines::game::MinesRiddles;
use crate::mines::riddles::{Action, RiddleGame, Setup, pack};
use crate::puzzle::{Rules, Session, json};
use crate::ui::Key;

const MAP: &str = "mines-riddle map";

/// Solves the built-in riddle at this index with no slip, and goes back to the map.
fn solve(player: &mut Player, index: usize) {
    player.app.go(MinesRiddles::over_map(index));
    player.wait(0.0);
    let mut game = Session::<RiddleGame>::new(Setup::built_in(index)).state().clone();
    while !game.is_won() {
        let opened = |cell| {
            let mut next = game.clone();
            next.play(0, &Action::Open(cell)).ok()?;
            (next.rows() != game.rows()).then_some((cell, next))
        };
        let (cell, next) = game.riddle().layout.size().cells().find_map(opened).unwrap();
        player.wait(500.0);
        player.click_cell(LEFT, cell.x, cell.y);
        game = next;
    }
    assert_eq!(player.sees("status"), "won");
    repeat_while(player, |player| player.sees("screen") != MAP, |player| player.event(Event::Back));
}

#[test]
fn a_win_earns_its_stars_opens_another_riddle_and_walks_the_marker_on() {
    let mut player = Player::new().with_presses("Minesweeper riddles");
    assert_eq!(player.app.addresses(), ["mines-riddles"]);
    assert!(player.has("Riddle 3") && !player.has("Riddle 4"));
    solve(&mut player, 0);
    assert_eq!(player.sees("marker"), 1.0);
    player.wait(2000.0);
    assert_eq!(player.sees("marker"), 2.0);
    assert_eq!(player.control("Riddle 1").value.as_deref(), Some("3 stars"));
    assert!(player.has("Riddle 4") && !player.has("Riddle 5"));
    player.key(Key::Enter);
    assert_eq!(player.app.addresses(), ["mines-riddles", "mines-riddle-2"]);
}

#[test]
fn a_riddle_in_progress_is_marked_and_opens_over_the_map() {
    let mut player = Player::new().with_presses("Minesweeper riddles > Riddle 2");
    player.types("h");
    player.event(Event::Address(vec!["mines-riddles".into()]));
    assert_eq!(player.control("Riddle 2").value.as_deref(), Some("In progress"));
    player.presses("Back > Minesweeper riddles > Riddle 2");
    assert_eq!(player.app.addresses(), ["mines-riddles", "mines-riddle-2"]);
}

#[test]
fn a_built_in_riddle_that_is_sent_opens_over_the_map_only_if_it_is_reached() {
    let addresses =
        |index: usize| Player::with(&json::compact(&pack().levels[index].level)).app.addresses();
    assert_eq!(addresses(2), ["mines-riddles", "mines-riddle-3"]);
    assert_eq!(addresses(3).len(), 1);
}

#[test]
fn the_records_count_each_win_and_show_it_again() {
    let mut player = Player::new().with_presses("Minesweeper riddles > Records");
    player.reads("Solve a riddle to see your result here.");
    (0..2).for_each(|_| solve(&mut player, 0));
    player.press("Records");
    player.reads("2 solved 0 endless 3/180 stars");
    player.reads("No slips · no hints");
    player.press(&format!("Watch 1 · {}", pack().levels[0].level.name.as_ref().unwrap()));
    assert_eq!(player.sees("screen"), "replay");
}

#[test]
fn the_map_and_the_records_fit_every_size() {
    for mut tour in Tour::each(&SIZES) {
        tour.visit("Minesweeper riddles > Records");
        solve(&mut tour.player, 0);
        tour.look();
        tour.visit("Records");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
