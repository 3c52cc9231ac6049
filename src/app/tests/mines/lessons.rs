//! Lessons, and practice on positions that the player lost.

use super::WALL;
use crate::app::backup::Backup;
use crate::app::built_in_games;
use crate::app::tests::harness::{LEFT, Player, RIGHT, SIZES, Tour, repeat_while};
use crate::mines::Action;
use crate::mines::lessons::{Notebook, Topic};
use crate::puzzle::Cell;
use crate::store::memory::MemoryStorage;
use crate::text::{Catalogue, ToMessage};

impl Player {
    fn solve_drill(&mut self) {
        let answer = self.answers().pop().unwrap_or_default();
        let plan: Option<Vec<Action>> = self
            .sees("plan")
            .as_array()
            .map(|plan| plan.iter().map(|it| it.as_str().unwrap().parse().unwrap()).collect());
        let single = match self.visible.texts.iter().any(|text| text.name.contains("Flag a cell")) {
            true => Action::Flag(answer),
            false => Action::Open(answer),
        };
        // On a touch screen, a plain tap does what a task of one move asks.
        let is_tap = plan.is_none() && self.app.env.system.touch;
        for action in plan.unwrap_or(vec![single]) {
            let cell = Action::cell(action).unwrap();
            let is_right = matches!(action, Action::Flag(_)) && !is_tap;
            self.click_cell(if is_right { RIGHT } else { LEFT }, cell.x, cell.y);
        }
    }

    fn answers(&self) -> Vec<Cell> {
        serde_json::from_value(self.sees("answers").clone()).unwrap()
    }

    fn notebook(&mut self) -> Notebook {
        Notebook::load(&mut self.app.env.store)
    }
}

impl Tour {
    /// Reads on to the next position to solve, or to the end of the lesson.
    fn read_on(&mut self) {
        repeat_while(self, |tour| tour.player.has("Next"), |tour| tour.visit("Next"));
    }
}

fn title(topic: Topic) -> String {
    Catalogue::english().words(&topic.to_message())
}

#[test]
fn every_lesson_can_be_passed_on_the_smallest_screens_and_the_progress_is_backed_up() {
    for (size, topics) in
        [(SIZES[0], &Topic::ALL[..]), (SIZES[1], &Topic::ALL), (SIZES[7], &Topic::ALL[..3])]
    {
        for mut tour in Tour::each(&[size]) {
            tour.visit(&format!("Learn > {}", title(topics[0])));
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
            Backup::read(&backup, &games)
                .ok()
                .unwrap()
                .import(&mut restored.app.env.store)
                .unwrap();
            assert!(
                backup.starts_with(r#"{"format":3,"#)
                    && topics.iter().all(|&topic| restored.notebook().has_passed(topic))
            );
        }
    }
}

#[test]
fn a_move_that_cannot_be_proven_is_not_played_and_that_position_does_not_count() {
    for mut tour in Tour::each(&SIZES[..1]) {
        tour.visit("Learn > The 1-1 pattern");
        tour.read_on();
        let before = tour.player.board();
        let (unsure, _) =
            tour.player.chances().into_iter().find(|&(_, chance)| chance > 0.0).unwrap();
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
}

#[test]
fn the_first_lesson_says_how_to_flag() {
    let player = Player::new().with_presses("Learn > Reading a number > Next > Next");
    player.reads("Flag a cell that must be a mine. Right-click flags a mine.");
}

#[test]
fn a_lost_position_comes_back_turned_until_it_is_solved_quickly() {
    let mut player = Player::with(WALL);
    let lost_on = player.board();
    player.click_cell(LEFT, 3, 0);
    player.presses("Menu > Learn");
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
        repeat_while(&mut player, |player| player.has("Next"), |player| player.press("Next"));
        assert!(!player.has("Practise"));
        player.app.env.date += days * 86_400;
        player.wait(0.0);
    }
    assert!(player.notebook().is_empty());
}

fn trying(lesson: &str, size: (f32, f32)) -> Player {
    let mut player =
        Player::on(MemoryStorage::default(), size).with_presses(&format!("Learn > {lesson}"));
    repeat_while(&mut player, |player| player.has("Next"), |player| player.press("Next"));
    player
}

#[test]
fn opening_a_safe_cell_neither_passes_nor_fails_a_task_to_flag() {
    let mut player = trying("Reading a number", SIZES[7]);
    let has_no_safe_cell = |player: &Player| player.chances()[0].1 > 0.0;
    repeat_while(&mut player, has_no_safe_cell, |player| player.presses("Show me > Next"));
    let (safe, _) = player.chances()[0];
    player.click_cell(LEFT, safe.x, safe.y);
    player.reads("That is safe, but the task is to flag.");
    player.solve_drill();
    player.reads("Right. ");
}

#[test]
fn the_cell_that_was_chosen_is_framed_and_proven() {
    for lesson in ["A finished number", "The 1-2-1 pattern", "Counting mines", "Choosing a guess"] {
        for choice in 0..trying(lesson, SIZES[7]).answers().len() {
            let mut player = trying(lesson, SIZES[7]);
            let chosen = player.answers()[choice];
            player.click_cell(LEFT, chosen.x, chosen.y);
            player.reads("Right. ");
            assert_eq!(player.framed_cells(), [chosen], "{lesson}");
        }
    }
}

#[test]
fn an_example_shows_the_whole_of_its_pattern() {
    for (lesson, cells) in
        [("The 1-2-1 pattern", "121"), ("The 1-2-2-1 pattern", "1221"), ("Triangles", "###")]
    {
        let mut player = Player::new().with_presses(&format!("Learn > {lesson}"));
        for _ in ["the idea", "its proof"] {
            let rows = player.board();
            let letter =
                |cell: Cell| rows.split(' ').nth(cell.y.into())?.chars().nth(cell.x.into());
            let shown: String =
                player.cells_read_as("in the pattern").into_iter().filter_map(letter).collect();
            assert_eq!(shown, cells, "{rows}");
            player.press("Next");
        }
    }
}

#[test]
fn a_long_press_flags_in_a_lesson() {
    let mut player = trying("Reading a number", SIZES[3]);
    player.long_press(player.answers()[0]);
    player.reads("Right. ");
}

#[test]
fn the_list_and_practice_follow_another_window() {
    let mut player = Player::with(WALL);
    let mut list = player.beside().with_presses("Play Minesweeper > Menu > Learn");
    player.click_cell(LEFT, 3, 0);
    list.wait(0.0);
    list.reads("1 position is due");
    list.press("Practise");
    player.presses("Menu > Learn > Practise");
    player.solve_drill();
    list.wait(0.0);
    list.reads("1 position will come back later.");
}
