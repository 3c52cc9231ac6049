//! The speed layout, and saving a game as RAWVF.

use crate::app::tests::harness::{LEFT, Player, SIZES, Tour};
use crate::mines::replays::Recording;
use crate::ui::{Key, Request};

const BOARD: &str = "*...\n....\n..**\n*...";
const SAFE: [(u16, u16); 8] = [(3, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 3), (1, 0)];

fn speed_player(width: f32, height: f32) -> Player {
    let mut player = Player::sized(width, height).with_presses("Settings > Speed layout");
    player.paste(BOARD);
    player
}

#[test]
fn the_layout_brings_a_fixed_cell_and_leaves_a_chosen_one_alone() {
    let mut player = Player::new().with_presses("Settings");
    for (presses, side) in [
        ("Speed layout", Some(24)),
        ("Speed layout", None),
        ("Cell size: 16 > Speed layout", Some(16)),
        ("Speed layout", Some(16)),
    ] {
        player.presses(presses);
        assert_eq!(player.app.env.settings.cell_size, side);
    }
}

#[test]
fn the_board_keeps_its_place_from_the_start_to_the_result_and_the_next_game() {
    for (width, height) in [(1280.0, 800.0), (800.0, 600.0), (360.0, 700.0), (844.0, 390.0)] {
        for moves in [&SAFE[..], &[(3, 0), (0, 0)]] {
            let mut player = speed_player(width, height);
            let place = player.sees("view")["rect"].clone();
            assert_eq!(player.sees("view")["cell"], 24.0);
            player.open_cells(moves);
            player.wait(0.0);
            assert!(!player.is_playing());
            assert_eq!(player.sees("view")["rect"], place, "{width} by {height}");
            player.key(Key::F2);
            assert_eq!(player.sees("status"), "ready");
            assert_eq!(player.sees("view")["rect"], place, "{width} by {height}");
        }
    }
}

#[test]
fn frames_come_each_tenth_while_the_clock_runs_and_saves_each_second() {
    let mut player = speed_player(1280.0, 800.0);
    player.wait(9000.0);
    assert_eq!(player.frame.wake, None);
    player.click_cell(LEFT, 3, 0);
    let saves = player.disk.contents().changes;
    for _ in 0..9 {
        assert_eq!(player.frame.wake, Some(player.app.env.now + 100.0));
        player.wait(100.0);
    }
    player.reads("0.9");
    assert_eq!(player.disk.contents().changes, saves);
    player.open_cells(&SAFE);
    player.wait(0.0);
    player.reads("Efficiency");
    assert_eq!(player.frame.wake, None);
}

#[test]
fn a_finished_game_is_saved_as_rawvf() {
    let mut player = Player::with(BOARD);
    player.open_cells(&SAFE);
    player.presses("Menu > Share or load > Save the game as RAWVF");
    let Request::SaveFile { name, bytes } = player.request() else { panic!("no file") };
    assert_eq!(name, "custom-0.000.rawvf");
    let record = Recording::read(&bytes).unwrap().record;
    assert_eq!(record.state_after(record.actions.len()).unwrap().rows().join(" "), player.board());
}

#[test]
fn the_result_fits_every_window() {
    for mut tour in Tour::each(&SIZES) {
        tour.player.app.env.change_settings(|settings| settings.set_speed_layout(true));
        tour.load(BOARD);
        tour.player.open_cells(&SAFE);
        tour.look();
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
