//! Proofs as pictures, the lessons, and practice, at the controls.

use super::layout::{HARD_BOARDS, SIZES};
use super::player::{LEFT, Player, RIGHT};
use super::tour::Tour;
use crate::app::backup::Backup;
use crate::app::built_in_games;
use crate::mines::lessons::{Notebook, Topic};
use crate::mines::solver::{Analysis, QUICK};
use crate::mines::{Action, Tile};
use crate::puzzle::{Cell, Grid};
use crate::text::{Catalogue, ToMessage};
use crate::ui::{Pen, Shape, Theme};

/// Opened, it shows a 1-2-1 down its third column.
const WALL: &str = "5x3:0,0,u1004";

impl Player {
    /// Each covered cell with its chance of a mine, the safest first.
    fn chances(&self) -> Vec<(Cell, f64)> {
        let position =
            Grid::from_rows(&self.board().split(' ').collect::<Vec<_>>(), Tile::from_letter)
                .unwrap();
        let analysis =
            Analysis::of(&position, self.sees("mines").as_u64().unwrap() as usize, None, QUICK)
                .unwrap();
        let covered = position.iter().filter(|(_, tile)| tile.can_open());
        let mut chances: Vec<_> =
            covered.map(|(cell, _)| (cell, analysis.chances[cell].unwrap())).collect();
        chances.sort_by(|a, b| a.1.total_cmp(&b.1));
        chances
    }

    fn solve_drill(&mut self) {
        let chances = self.chances();
        let plan: Option<Vec<Action>> = self
            .sees("plan")
            .as_array()
            .map(|plan| plan.iter().map(|it| it.as_str().unwrap().parse().unwrap()).collect());
        let single = match self.seen.texts.iter().any(|text| text.name.contains("Flag a cell")) {
            true => Action::Flag(chances[chances.len() - 1].0),
            false => Action::Open(chances[0].0),
        };
        // On a touch screen, a plain tap does what a task of one move asks.
        let is_tap = plan.is_none() && self.app.env.system.touch;
        for action in plan.unwrap_or(vec![single]) {
            let cell = Action::cell(action).unwrap();
            let is_right = matches!(action, Action::Flag(_)) && !is_tap;
            self.click_cell(if is_right { RIGHT } else { LEFT }, cell.x, cell.y);
        }
    }

    fn notebook(&mut self) -> Notebook {
        Notebook::load(&mut self.app.env.store)
    }

    fn red_tinted_cells(&mut self) -> usize {
        self.wait(5000.0);
        let theme = &Theme::LIGHT;
        let exposed = theme.opened.mixed(crate::ui::Color::RED, 0.22).into();
        self.frame
            .shapes
            .iter()
            .filter(|shape| matches!(shape, Shape::Box { fill, .. } if *fill == exposed))
            .count()
    }
}

impl Tour {
    /// Reads on to the next position to solve, or to the end of the lesson.
    fn read_on(&mut self) {
        while self.player.has("Next") {
            self.visit("Next");
        }
    }
}

fn title(topic: Topic) -> String {
    Catalogue::english().words(&topic.to_message())
}

#[test]
fn a_hint_names_its_pattern_and_a_number_has_one_pen_on_the_board_and_in_the_sentence() {
    let player = Player::with(WALL).with_presses("Hint > Hint");
    player.reads("A 1-2-1. The 2 needs two mines but can share only one with the 1");
    for (pen, digit) in [(Pen(0), "2"), (Pen(1), "1")] {
        let (shapes, own) = (&player.frame.shapes, pen.color(&Theme::LIGHT));
        assert!(shapes.iter().any(
            |it| matches!(it, Shape::Text { text, color, .. } if text == digit && *color == own)
        ));
        assert!(
            shapes
                .iter()
                .filter(|it| matches!(it, Shape::Line { color, .. } if *color == own))
                .count()
                > 8
        );
    }
}

#[test]
fn a_hard_step_is_walked_to_a_contradiction() {
    let mut said = String::new();
    let mut read_hints = |player: &mut Player| {
        player.press("Hint");
        for _ in 0..12 {
            said.extend(player.seen.texts.iter().map(|text| text.name.as_str()));
            player.press("Hint");
        }
    };
    read_hints(&mut Player::with("5x4:0,0,u00229"));
    for board in HARD_BOARDS {
        let mut player = Player::with(board);
        while player.sees("status") == "playing" {
            read_hints(&mut player);
            for (safe, _) in player.chances().into_iter().filter(|&(_, chance)| chance == 0.0) {
                player.click_cell(LEFT, safe.x, safe.y);
            }
        }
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
        let mut player = Player::new()
            .with_presses(&format!("Minesweeper > Change board > Expert > {kind} > Play"));
        player.click_cell(LEFT, 15, 8);
        while player.sees("status") == "playing" {
            let (riskiest, _) = player.chances().pop().unwrap();
            player.click_cell(LEFT, riskiest.x, riskiest.y);
        }
        assert_eq!(player.red_tinted_cells() == 0, is_kept);
        player.press("Uncover");
        assert!(player.red_tinted_cells() > 80);
    }
}

#[test]
fn the_number_keys_switch_sizes_and_each_game_waits() {
    let mut player = Player::new().with_presses("Minesweeper");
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
fn every_lesson_can_be_passed_on_the_smallest_screens_and_the_progress_is_backed_up() {
    for (size, topics) in
        [(SIZES[0], &Topic::ALL[..]), (SIZES[1], &Topic::ALL), (SIZES[7], &Topic::ALL[..3])]
    {
        let mut tour = Tour::on(size);
        tour.visit(&format!("Minesweeper > Lessons > {}", title(topics[0])));
        for &topic in topics {
            tour.read_on();
            for _ in 0..4 {
                assert!(!tour.player.notebook().has_passed(topic));
                tour.player.solve_drill();
                tour.look();
                tour.player.reads("Right.");
                tour.read_on();
            }
            tour.visit(
                &topic.next().map_or("Done".into(), |next| format!("Next: {}", title(next))),
            );
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
        let games = built_in_games().unwrap();
        let backup = Backup::export(&mut tour.player.app.env.store, &games).text;
        let mut restored = Player::new();
        Backup::read(&backup, &games).ok().unwrap().import(&mut restored.app.env.store).unwrap();
        assert!(
            backup.starts_with(r#"{"format":2,"#)
                && topics.iter().all(|&topic| restored.notebook().has_passed(topic))
        );
    }
}

#[test]
fn a_move_that_cannot_be_proven_is_not_played_and_that_position_does_not_count() {
    let mut tour = Tour::on(SIZES[0]);
    tour.visit("Minesweeper > Lessons > The 1-1 pattern");
    tour.read_on();
    let before = tour.player.board();
    let (unsure, _) = tour.player.chances().into_iter().find(|&(_, chance)| chance > 0.0).unwrap();
    tour.player.click_cell(LEFT, unsure.x, unsure.y);
    assert!(tour.player.board() == before && tour.player.sees("trying") == true);
    tour.player.solve_drill();
    tour.look();
    tour.player.reads("Right, but only a first try counts.");
    tour.read_on();
    tour.visit("Show me");
    tour.read_on();
    for _ in 0..4 {
        assert!(!tour.player.notebook().has_passed(Topic::OneOne));
        tour.player.solve_drill();
        tour.read_on();
    }
    tour.player.reads("Lesson passed");
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

#[test]
fn the_first_lesson_says_how_to_flag() {
    let player =
        Player::new().with_presses("Minesweeper > Lessons > Reading a number > Next > Next");
    player.reads("Flag a cell that must be a mine. Right-click flags a mine.");
}

#[test]
fn a_lost_position_comes_back_turned_until_it_is_solved_quickly() {
    let mut player = Player::with(WALL);
    let lost_on = player.board();
    player.click_cell(LEFT, 3, 0);
    player.presses("Menu > Lessons");
    for (days, said) in [
        (1, "It comes back tomorrow."),
        (3, "in 3 days"),
        (7, "in 7 days"),
        (0, "You have this one now."),
    ] {
        player.press("Practise");
        assert_eq!(player.board().matches('#').count(), lost_on.matches('#').count());
        player.solve_drill();
        player.reads(said);
        while player.has("Next") {
            player.press("Next");
        }
        assert!(!player.has("Practise"));
        player.app.env.date += days * 86_400;
        player.wait(0.0);
    }
    assert!(player.notebook().is_empty());
}

#[test]
fn a_win_with_no_guess_is_marked_and_any_result_leads_to_its_review() {
    let proven = (WALL, &[(3, 1), (4, 0), (4, 1), (4, 2)][..], true);
    let lucky = ("*.\n..", &[(1, 0), (0, 1), (1, 1)][..], false);
    for (board, cells, is_marked) in [proven, lucky] {
        let mut player = Player::with(board);
        cells.iter().for_each(|&(x, y)| player.click_cell(LEFT, x, y));
        player.reads("Cleared in");
        assert_eq!(
            player.seen.texts.iter().any(|text| text.name.ends_with("· no guess")),
            is_marked
        );
    }
    let mut player = Player::with(WALL);
    player.click_cell(LEFT, 3, 0);
    player.press("Review");
    assert!(player.has("Play from here"));
}
