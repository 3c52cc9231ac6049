//! The screen of a game that is over.

use super::harness::{LEFT, Player, SIZES, Tour};
use crate::mines::game::MinesRiddles;
use crate::mines::riddles::pack;
use crate::ui::{Key, Rect, Role, Shape};

const ROW: [(u16, u16); 2] = [(0, 0), (2, 0)];

fn level(goal: u32, moves: u32) -> String {
    let layout = r#""layout": ["RRR", "YGB", "GYB"]"#;
    format!(r#"{{{layout}, "moves": {moves}, "goals": {{"red": {goal}}}}}"#)
}

impl Player {
    fn card_buttons(&self) -> Vec<&str> {
        let buttons = self.visible.controls.iter().filter(|it| it.node.role == Role::Button);
        buttons.map(|it| &*it.name).filter(|&name| name != "Back").collect()
    }

    /// Whether something that can be seen through lies over the whole window.
    fn is_veiled(&self) -> bool {
        let area = self.app.window.area();
        self.frame.shapes.iter().any(|shape| {
            matches!(shape, Shape::Box { rect, fill, .. }
                if rect.intersection(area) == area && fill.at(0.0).0[3] < u8::MAX)
        })
    }

    fn stars_shown(&self) -> Option<Rect> {
        let mut images = self.frame.root.all().filter(|node| node.role == Role::Image);
        images.find(|node| node.state.live).map(|node| node.rect)
    }
}

#[test]
fn a_win_has_its_stars_over_the_scene_one_line_and_three_buttons_and_then_rests() {
    let mut player = Player::with(&level(3, 6));
    player.swipe(&ROW);
    player.wait(9000.0);
    assert_eq!(player.card_buttons(), ["Done", "Play again", "More"]);
    player.reads("Level complete 5 moves to spare");
    assert!(player.stars_shown().is_some() && !player.is_veiled() && player.frame.wake.is_none());
    player.press("More");
    player.wait(1000.0);
    player.reads("1 move · 90 points · best chain 3");
    assert!(player.has("Review") && player.is_veiled());
}

#[test]
fn a_loss_leaves_the_board_in_sight_and_the_keys_to_its_card() {
    let mut player = Player::with(&level(9, 1));
    player.swipe(&ROW);
    player.wait(1500.0);
    assert_eq!(player.card_buttons(), ["New board", "Review", "Watch a win", "More"]);
    assert!(
        player.stars_shown().is_none() && !player.is_veiled() && !player.sees("view").is_null()
    );
    player.wait(1000.0);
    player.key(Key::Enter);
    assert!(player.is_playing());
}

#[test]
fn with_reduced_motion_a_win_is_whole_at_once_and_a_double_click_presses_nothing() {
    let mut player = Player::with(&level(3, 6));
    player.app.env.system.reduced_motion = true;
    player.swipe(&ROW);
    assert!(player.stars_shown().is_some());
    player.click_blindly(LEFT, player.control("Play again").node.rect.center());
    assert_eq!(player.sees("status"), "won");
    player.wait(9000.0);
    assert_eq!(player.frame.wake, None);
}

#[test]
fn a_solved_riddle_stays_in_sight_with_its_insight_at_every_size() {
    for mut tour in Tour::each(&SIZES) {
        tour.player.app.go(MinesRiddles::over_map(0));
        tour.player.wait(1000.0);
        tour.player.solve_riddle();
        tour.look();
        let player = &tour.player;
        player.reads(pack().levels[0].level.insight.as_ref().unwrap());
        let (board, stars) = (player.control("Board").node.rect, player.stars_shown().unwrap());
        assert!(board.w.min(board.h) >= 140.0 && board.intersection(stars).is_empty(), "{board:?}");
        assert!(!player.is_veiled() && player.card_buttons().len() == 3);
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn a_win_and_a_loss_fit_every_size() {
    for mut tour in Tour::each(&[&SIZES[..], &[(880.0, 530.0)]].concat()) {
        for (level, status) in [(level(3, 6), "won"), (level(9, 1), "lost")] {
            tour.player.paste(&level);
            // The notice that the level is kept may lie over its top row.
            tour.player.wait(9000.0);
            tour.player.swipe(&ROW);
            tour.look();
            assert!(tour.player.sees("status") == status && tour.player.has("More"));
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
