//! How a hint or a loss is drawn on the board.

use super::WALL;
use crate::app::tests::harness::{HARD_BOARDS, LEFT, Player, repeat_while};
use crate::puzzle::Scene;
use crate::scenery::Slab;
use crate::ui::{Color, Key, Pen, Shape, Theme};

impl Player {
    fn red_tinted_cells(&mut self) -> usize {
        self.wait(5000.0);
        let exposed =
            Scene::ALL.map(|it| Slab::of(it, &Theme::LIGHT).face.mixed(Color::RED, 0.22).into());
        let is_tinted =
            |it: &&Shape| matches!(it, Shape::Box { fill, .. } if exposed.contains(fill));
        self.frame.shapes.iter().filter(is_tinted).count()
    }
}

#[test]
fn a_hint_names_its_pattern_and_a_number_has_one_pen_on_the_board_and_in_the_sentence() {
    let player = Player::with(WALL).with_presses("Hint > Hint");
    player.reads("A 1-2-1. The 2 needs two mines but can share only one with the 1");
    for (pen, digit) in [(Pen(0), "2"), (Pen(1), "1")] {
        let (shapes, own) = (&player.frame.shapes, pen.color(&Theme::LIGHT));
        let is_digit = |it: &Shape| matches!(it, Shape::Text { text, color, .. } if text == digit && *color == own);
        let is_line = |it: &&Shape| matches!(it, Shape::Line { color, .. } if *color == own);
        assert!(shapes.iter().any(is_digit) && shapes.iter().filter(is_line).count() > 8);
    }
}

#[test]
fn a_hard_step_is_walked_to_a_contradiction() {
    let mut said = String::new();
    let mut read_hints = |player: &mut Player| {
        player.press("Hint");
        for _ in 0..12 {
            said.extend(player.visible.texts.iter().map(|text| text.name.as_str()));
            player.press("Hint");
        }
    };
    read_hints(&mut Player::with("5x4:0,0,u00229"));
    for board in HARD_BOARDS {
        let mut player = Player::with(board);
        repeat_while(&mut player, Player::is_playing, |player| {
            read_hints(player);
            player.open_safe_cells();
        });
    }
    assert!(!said.contains("No way of satisfying"));
    for words in
        ["Suppose that the framed cell were a mine.", "But then", "the framed cell is safe."]
    {
        assert!(said.contains(words), "{words}");
    }
}

#[test]
fn a_loss_on_a_no_guess_board_keeps_the_other_mines_covered_until_uncover_and_a_classic_one_does_not()
 {
    for (kind, is_kept) in [("Board: No guessing", true), ("Board: Classic", false)] {
        let mut player =
            Player::new().with_presses(&format!("Minesweeper > Expert > {kind} > Play"));
        player.click_cell(LEFT, 15, 8);
        repeat_while(&mut player, Player::is_playing, |player| {
            let (riskiest, _) = player.chances().pop().unwrap();
            player.click_cell(LEFT, riskiest.x, riskiest.y);
        });
        assert_eq!(player.red_tinted_cells() == 0, is_kept);
        player.press("Uncover");
        assert!(player.red_tinted_cells() > 80);
    }
}

#[test]
fn the_replay_and_the_review_of_a_lost_daily_keep_the_mines_covered_as_the_game_does() {
    let mut player = Player::new().with_presses("Calendar > Monday 21 December > Play Minesweeper");
    repeat_while(
        &mut player,
        |it| it.sees("status") != "lost",
        |player| {
            let (riskiest, _) = player.chances().pop().unwrap();
            player.click_cell(LEFT, riskiest.x, riskiest.y);
        },
    );
    player.presses("Menu > Replay");
    assert_eq!(player.red_tinted_cells(), 0);
    assert_eq!(player.sees("status"), "lost");
    assert_eq!(player.cells_read_as("mine").len(), 1);
    player.press("Review");
    repeat_while(&mut player, |it| !it.has("Timeline"), |it| it.wait(20.0));
    repeat_while(&mut player, |it| it.sees("focus") != "Timeline", |it| it.key(Key::Tab));
    repeat_while(&mut player, |it| !it.board().contains('*'), |it| it.key(Key::Right));
    assert_eq!(player.red_tinted_cells(), 0);
}
