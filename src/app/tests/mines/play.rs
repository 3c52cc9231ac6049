//! Playing Minesweeper by mouse, touch and keyboard.

use crate::app::tests::harness::{FINGER, LEFT, MIDDLE, Player, RIGHT, Tour, repeat_while};
use crate::puzzle::Cell;
use crate::store::memory::MemoryStorage;
use crate::ui::{Input, Key, Pointer, Request, Shape, point};

const BOARD: &str = "*...\n....\n..**\n*...";
const COVERED: &str = "#### #### #### ####";
const CHORDED: &str = "F100 1222 12F# ####";

fn ready_to_chord() -> Player {
    let mut player = Player::with(BOARD);
    player.click_cell(LEFT, 1, 1);
    player.click_cell(RIGHT, 0, 0);
    player.click_cell(RIGHT, 2, 2);
    player
}

#[test]
fn a_press_follows_the_pointer_and_the_release_opens() {
    let mut player = Player::with(BOARD);
    player.trace(&[(0, 0), (1, 1)]);
    assert_eq!((player.board().as_str(), player.face()), (COVERED, "pressed"));
    player.input(Input::Up(LEFT, player.cell(1, 1)));
    assert_eq!(player.board(), "#### #2## #### ####");
}

#[test]
fn a_press_that_ends_off_the_board_or_out_of_the_window_opens_nothing() {
    let mut player = Player::with(BOARD);
    player.trace(&[(0, 0)]);
    player.input(Input::Up(LEFT, player.spot(-1.0, 0.0)));
    for interruption in [Input::Cancel, Input::FocusLost] {
        player.trace(&[(0, 0)]);
        player.input(interruption);
        player.input(Input::Up(LEFT, player.cell(0, 0)));
    }
    assert_eq!(player.board(), COVERED);
}

#[test]
fn a_number_chords_by_a_click_the_middle_button_or_both_in_any_order() {
    let ways: [&[Pointer]; 4] = [&[LEFT], &[MIDDLE], &[LEFT, RIGHT], &[RIGHT, LEFT]];
    for (down, reversed) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut player = ready_to_chord();
        let (at, mut up) = (player.cell(1, 1), down.to_vec());
        down.iter().for_each(|&button| player.down(button, at));
        up.rotate_left(reversed.into());
        up.into_iter().for_each(|button| player.input(Input::Up(button, at)));
        assert_eq!(player.board(), CHORDED, "{down:?}");
    }
}

#[test]
fn question_marks_are_an_option() {
    for (wanted, marks) in [(false, "F#F"), (true, "F?#")] {
        let mut player = Player::with(BOARD);
        player.app.env.change_settings(|settings| settings.question_marks = wanted);
        for mark in marks.chars() {
            player.click_cell(RIGHT, 0, 0);
            assert!(player.board().starts_with(mark));
        }
    }
}

#[test]
fn a_finger_flags_by_a_long_press_or_by_the_switch() {
    let mut player = Player::with(BOARD);
    player.click_cell(FINGER, 1, 1);
    player.long_press(Cell::new(0, 0));
    player.press("Tap to: Flag");
    player.click_cell(FINGER, 2, 2);
    player.click_cell(FINGER, 1, 1);
    assert_eq!(player.board(), CHORDED);
}

#[test]
fn a_long_press_flags_on_either_side_of_the_switch_which_outlasts_a_reload_and_a_new_game() {
    let mut player = Player::on(MemoryStorage::default(), (390.0, 800.0));
    player.paste(BOARD);
    player.click_cell(FINGER, 1, 1);
    player.press("Tap to: Flag");
    player.long_press(Cell::new(0, 0));
    assert_eq!(player.board(), "F### #2## #### ####");
    let mut player = player.restarted().with_presses("Continue Minesweeper");
    player.click_cell(FINGER, 2, 2);
    assert_eq!(player.board(), "F### #2## ##F# ####");
    player.key(Key::F2);
    // The first tap of a game opens, whatever the switch says.
    [(1, 1), (3, 2)].into_iter().for_each(|(x, y)| player.click_cell(FINGER, x, y));
    assert_eq!(player.board(), "#### #2## ###F ####");
    let mut desktop =
        Player::on(player.disk.clone(), (1000.0, 700.0)).with_presses("Continue Minesweeper");
    desktop.click_cell(LEFT, 1, 0);
    assert_eq!(desktop.board(), "#1## #2## ###F ####");
}

#[test]
fn the_clock_runs_from_the_first_opening_and_a_pause_hides_the_board() {
    let mut player = Player::with(BOARD);
    player.wait(9000.0);
    player.click_cell(LEFT, 1, 1);
    player.wait(2000.0);
    player.input(Input::FocusLost);
    assert_eq!(player.board(), "");
    player.wait(60_000.0);
    player.press("Resume");
    player.wait(1000.0);
    player.reads("00:03");
}

#[test]
fn a_game_and_its_clock_come_back_after_a_crash() {
    let mut player = ready_to_chord();
    player.wait(5200.0);
    let before = player.board();
    let mut player = player.restarted();
    player.reads("Continue");
    player.press("Continue Minesweeper");
    player.reads("00:05");
    assert_eq!(player.board(), before);
}

#[test]
fn a_loss_shows_the_mines_and_f2_starts_again() {
    let mut player = ready_to_chord();
    player.click_cell(LEFT, 0, 3);
    assert_eq!(player.board(), "*### #2## ##** *###");
    assert_eq!(player.face(), "lost");
    player.reads("3BV 0/7");
    player.key(Key::F2);
    assert_eq!(player.board(), COVERED);
}

#[test]
fn a_replay_keeps_the_games_pace_and_can_be_stepped_and_saved() {
    let mut player = Player::with("*..\n...\n...");
    player.click_cell(LEFT, 1, 1);
    player.wait(4000.0);
    player.click_cell(LEFT, 2, 2);
    player.press("Replay");
    player.wait(4000.0);
    assert_eq!(player.board(), "### #1# ###");
    player.wait(1000.0);
    assert_eq!(player.board(), "F10 110 000");
    player.press("Step back");
    assert_eq!(player.board(), "### #1# ###");
    player.press("Save");
    let Request::SaveFile { bytes, .. } = player.request() else { panic!("no file") };
    assert!(String::from_utf8(bytes).unwrap().contains(r#"["0 1,1","4000 2,2"]"#));
}

#[test]
fn an_impossible_custom_board_is_explained() {
    let mut player = Player::new();
    player.presses("Minesweeper > Custom > Mines");
    "480".chars().for_each(|digit| player.key(Key::Letter(digit)));
    player.reads("24x20 holds at most 479");
    assert!(!player.has("Play"));
}

#[test]
fn a_pan_or_a_pinch_moves_a_large_board_and_opens_nothing() {
    let mut player = Player::on(MemoryStorage::default(), (390.0, 800.0));
    player.paste(&format!("100x100:u8{}", "0".repeat(2499)));
    let (start, other, before) = (point(200.0, 300.0), Pointer::Finger(2), player.cell(0, 0));
    player.down(FINGER, start);
    player.input(Input::Move(FINGER, start + point(60.0, 0.0)));
    player.input(Input::Up(FINGER, start + point(60.0, 0.0)));
    assert_eq!(player.cell(0, 0), before + point(60.0, 0.0));
    player.down(FINGER, start);
    player.down(other, start + point(0.0, 100.0));
    player.input(Input::Move(other, start + point(0.0, 150.0)));
    [other, FINGER].into_iter().for_each(|finger| player.input(Input::Up(finger, start)));
    assert_eq!(
        (player.sees("view")["cell"].as_f64(), player.sees("clicks")),
        (Some(48.0), &0.into())
    );
}

#[test]
fn on_a_phone_expert_stands_upright_with_cells_to_hit_and_the_switch_under_the_thumb() {
    let phones = [(320.0, 480.0), (360.0, 640.0), (390.0, 844.0), (430.0, 932.0)];
    for Tour { mut player, .. } in Tour::each(&phones) {
        let size = (player.app.window.width, player.app.window.height);
        player.app.window.insets = [24.0, 0.0, 20.0, 0.0];
        player.wait(0.0);
        player.presses("Minesweeper > Expert > Play");
        let (view, controls) = (player.sees("view"), &player.visible.controls);
        assert!(
            view["transposed"] == true && view["cell"].as_f64() >= Some(20.0),
            "{size:?}: {view}"
        );
        let switch = player.control("Tap to: Flag").node.rect;
        assert!((size.1 - 50.0..size.1 - 20.0).contains(&switch.bottom()));
        assert!(controls.iter().all(|control| control.node.rect.y >= 24.0));
    }
}

#[test]
fn choosing_a_board_never_shows_a_finished_game() {
    let mut player = Player::new().with_presses("Minesweeper > Board: Classic > Play");
    for cell in 0..81 {
        player.click_cell(LEFT, cell % 9, cell / 9);
    }
    assert_eq!(player.sees("status"), "lost");
    player.presses("Change board > Expert > Play > Change board > Beginner > Play");
    assert_eq!(player.sees("status"), "ready");
}

#[test]
fn the_number_keys_switch_sizes_and_each_game_waits() {
    let mut player = Player::new().with_presses("Play Minesweeper");
    player.types("3");
    player.click_cell(LEFT, 15, 8);
    let expert = player.board();
    let mines = ["2", "1", "3"].map(|key| {
        player.types(key);
        player.sees("mines").as_u64().unwrap()
    });
    assert_eq!((mines, player.board()), ([40, 10, 99], expert));
}

#[test]
fn a_position_is_sent_as_it_stands_from_a_game_a_loss_and_a_review() {
    let mut player = Player::with("..*..\n**...\n.*.*.\n.....\n*...*");
    player.open_cells(&[(4, 0), (2, 3)]);
    [(2, 0), (0, 0)].into_iter().for_each(|(x, y)| player.click_cell(RIGHT, x, y));
    let board = player.board();
    player.presses("Pause > Share or load > Copy this position");
    let from_game = player.copied();
    player.press("Resume");
    player.open_cells(&[(1, 1)]);
    player.presses("Menu > Share or load > Copy this position");
    let from_loss = player.copied();
    player.presses("Review");
    repeat_while(&mut player, |it| !it.has("Copy this position"), |it| it.wait(20.0));
    player.press("Copy this position");
    for code in [from_game, from_loss, player.copied()] {
        let friend = Player::with(&code);
        assert_eq!((friend.board(), friend.is_playing()), (board.clone(), true));
        friend.reads("no record");
    }
}

#[test]
fn a_finished_number_fades_only_with_its_setting() {
    let opacities = |presses: &[&str]| {
        let mut player = Player::new();
        presses.iter().for_each(|name| player.press(name));
        player.paste("*..*.\n.....");
        player.open_cells(&[(0, 1), (1, 0), (1, 1), (2, 0)]);
        player.click_cell(RIGHT, 0, 0);
        player.wait(1000.0);
        player.opacities_of("1")
    };
    assert_eq!(opacities(&[]), [255; 4]);
    assert_eq!(opacities(&["Settings", "Fade finished numbers"]), [255, 255, 89, 255]);
}

#[test]
fn neither_the_clock_nor_a_move_changes_the_scenery_or_the_covered_board() {
    let still = |player: &Player| {
        let shapes = &player.frame.shapes;
        shapes[..shapes.iter().rposition(|it| *it == Shape::Still).unwrap()].to_vec()
    };
    let mut player = Player::new().with_presses("Minesweeper > Expert > Play");
    let before = still(&player);
    assert!(before.len() > 2 * 30 * 16);
    player.click_cell(LEFT, 15, 8);
    player.wait(2500.0);
    player.open_safe_cells();
    assert!(still(&player) == before);
}
