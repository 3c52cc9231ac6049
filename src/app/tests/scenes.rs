//! Earning a scene, and choosing it for the home and Minesweeper.

use super::harness::{Player, SIZES, Tour};
use crate::app::Event;
use crate::mines::game::MinesRiddles;
use crate::puzzle::Scene;
use crate::ui::{Address, Request};

/// The second chapter of Minesweeper's riddles, which is set in the garden.
const GARDEN: std::ops::Range<usize> = 10..20;

impl Player {
    fn solve_riddles(&mut self, indices: impl Iterator<Item = usize>) {
        for index in indices {
            self.app.go(MinesRiddles::over_map(index));
            self.wait(1000.0);
            self.solve_riddle();
        }
    }

    fn open_settings(&mut self) {
        self.event(Event::Address(vec![Address::Settings.to_string()]));
    }

    fn scenes_on_offer(&self) -> Vec<&str> {
        self.visible.controls.iter().filter_map(|it| it.name.strip_prefix("Scene: ")).collect()
    }
}

#[test]
fn only_the_first_scene_is_there_from_the_start_and_each_other_says_what_earns_it() {
    let mut player = Player::new();
    player.open_settings();
    assert_eq!(player.scenes_on_offer(), ["Hills"]);
    let tasks = player.visible.texts.iter().filter(|text| text.name.starts_with("Win “"));
    assert_eq!(tasks.count(), 9);
    player.reads("Win “Frog Pond”");
}

#[test]
fn the_win_that_completes_a_world_offers_its_scene_and_a_backup_carries_it() {
    let mut player = Player::new();
    player.solve_riddles(GARDEN.skip(1));
    assert!(!player.has("Use it"));
    player.open_settings();
    player.reads("Win “Blanks and Totals”");
    assert_eq!(player.scenes_on_offer(), ["Hills"]);

    player.solve_riddles(GARDEN.take(1));
    player.reads("You have earned this scene");
    player.press("Use it");
    player.reads("This scene stands behind the home");
    let mut player = player.restarted();
    assert_eq!(player.app.env.settings.scene, Scene::Garden);

    player.open_settings();
    player.press("Export");
    let Request::SaveFile { bytes, .. } = player.request() else { panic!("no backup") };
    let mut other = Player::new();
    other.paste(&String::from_utf8(bytes).unwrap());
    other.open_settings();
    assert_eq!(other.app.env.settings.scene, Scene::Garden);
    other.press("Scene: Hills");
    assert_eq!(other.app.env.settings.scene, Scene::Hills);
    assert_eq!(other.scenes_on_offer(), ["Hills", "Garden"]);
}

#[test]
fn the_offer_of_a_scene_fits_beside_a_solved_riddle_in_the_tightest_windows() {
    let mut first = Player::new();
    first.solve_riddles(GARDEN.skip(1));
    first.open_settings();
    first.press("Export");
    let Request::SaveFile { bytes, .. } = first.request() else { panic!("no backup") };
    for mut tour in Tour::each(&[SIZES[0], SIZES[1], SIZES[7]]) {
        tour.player.paste(str::from_utf8(&bytes).unwrap());
        tour.player.solve_riddles(GARDEN.take(1));
        tour.look();
        tour.visit("Use it");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
