//! Drills on a pattern, against the clock.

use serde_json::json;

use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player, Tour};
use crate::mines::lessons::{DRILLED, Notebook, RUN_LENGTH};
use crate::puzzle::Millis;
use crate::ui::Input;

impl Player {
    fn open_drill(&mut self) {
        self.event(Event::Address(vec!["mines-drill-1-1".into()]));
    }

    fn answer_after(&mut self, milliseconds: f64) {
        let safest = self.chances()[0].0;
        self.wait(milliseconds);
        self.click_cell(LEFT, safest.x, safest.y);
        self.wait(400.0);
    }

    fn miss(&mut self) {
        let riskiest = self.chances().pop().unwrap().0;
        self.click_cell(LEFT, riskiest.x, riskiest.y);
    }

    fn go_through_proof(&mut self) {
        while self.has("Next") {
            self.press("Next");
        }
    }

    fn finish_run(&mut self, milliseconds: f64) {
        while self.sees("trying") == true {
            self.answer_after(milliseconds);
        }
    }

    fn drill_time(&mut self) -> Option<Millis> {
        Notebook::load(&mut self.app.env.store).latest_time(DRILLED[0])
    }
}

fn started() -> Player {
    let mut player = Player::new();
    player.open_drill();
    player.with_presses("Start")
}

#[test]
fn a_run_keeps_its_median_and_is_compared_with_the_last() {
    let mut player = started();
    player.miss();
    player.reads("A 1-1.");
    player.go_through_proof();
    player.finish_run(1500.0);
    assert_eq!(player.sees("times").as_array().unwrap().len(), RUN_LENGTH);
    player.reads("9/10");
    player.press("Again");
    player.finish_run(900.0);
    player.reads("0.60 s faster");
    let mut again = player.reloaded();
    assert_eq!((again.drill_time(), again.has("Start")), (Some(900), true));
}

#[test]
fn a_pause_or_a_lost_focus_hides_the_position_and_times_a_fresh_one() {
    let mut player = started();
    for loses_focus in [false, true] {
        let seen = player.board();
        player.wait(3000.0);
        if loses_focus {
            player.input(Input::FocusLost)
        } else {
            player.press("Pause")
        }
        assert!(player.sees("board").is_null());
        player.wait(60_000.0);
        player.press("Resume");
        assert_ne!(player.board(), seen);
    }
    player.finish_run(700.0);
    assert_eq!(player.sees("times"), &json!(vec![700; RUN_LENGTH]));
}

#[test]
fn a_run_of_guesses_keeps_no_time() {
    let mut player = started();
    for _ in 0..RUN_LENGTH / 2 {
        player.press("Show me");
        player.go_through_proof();
    }
    player.finish_run(600.0);
    player.reads("only when most moves are right");
    assert_eq!(player.drill_time(), None);
}

#[test]
fn a_backup_brings_the_times() {
    let mut player = Player::with(include_str!("../../../../tests/fixtures/v3/drills/backup.json"));
    assert_eq!(player.drill_time(), Some(1250));
}

#[test]
fn every_page_of_a_drill_fits() {
    for mut tour in Tour::each(&[(320.0, 480.0), (480.0, 320.0), (1000.0, 700.0)]) {
        tour.player.open_drill();
        tour.look();
        tour.visit("Start > Pause > Resume");
        tour.player.miss();
        tour.look();
        tour.player.go_through_proof();
        tour.player.finish_run(600.0);
        tour.look();
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
