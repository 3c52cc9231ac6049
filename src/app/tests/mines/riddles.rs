//! Minesweeper's riddles in the window.

use serde_json::{Value, json};

use crate::app::tests::harness::{FINGER, LEFT, Player, RIGHT, SIZES, Tour, repeat_while};
use crate::mines::riddles::{Setup, pack};
use crate::mines::screens::riddles::Source;
use crate::play::Destination;
use crate::puzzle::Cell;
use crate::ui::{Input, Key, Modifiers, Pointer, point};

/// The 1-2-1 decides its row, and the cell beyond it follows from the total.
const WALL: &str = r#"{"name": "Wall", "grid": "square", "layout": ["*.*_.", "ooo__"]}"#;
const MIXED: &str = r#"{"name": "Mixed", "grid": "hex", "layout": ["*o..", "_.*-"], "rows": [0], "zones": ["..aa", "...b"]}"#;

impl Player {
    fn on_riddle(index: usize) -> Self {
        let mut player = Self::new();
        player.go_to_riddle(index);
        player
    }

    fn go_to_riddle(&mut self, index: usize) {
        self.app.go(Destination::to(Source::new(Setup::built_in(index))));
        self.wait(1000.0);
    }

    fn think(&mut self) -> &mut Self {
        self.wait(600.0);
        self
    }

    /// Reads a hint to its end, and plays all that it proves.
    fn follow_riddle_hint(&mut self) {
        repeat_while(self, |it| it.sees("hint").is_null(), |it| it.types("h"));
        let cells =
            |key| serde_json::from_value::<Vec<Cell>>(self.sees("hint")[key].clone()).unwrap();
        for (pointer, cells) in [(RIGHT, cells("mines")), (LEFT, cells("safe"))] {
            for cell in cells {
                if self.is_playing() {
                    self.click_cell(pointer, cell.x, cell.y);
                }
            }
        }
        assert!(self.sees("hint").is_null() && self.sees("slips") == 0, "{}", self.board());
    }

    pub fn solve_riddle(&mut self) {
        repeat_while(self, Self::is_playing, Self::follow_riddle_hint);
        self.wait(3000.0);
    }
}

#[test]
fn a_slip_changes_nothing_shows_a_counterexample_and_counts_once() {
    let mut player = Player::with(WALL);
    let board = player.board();
    for _ in 0..2 {
        player.think().click_cell(LEFT, 0, 0);
    }
    player.reads("does not follow");
    assert_eq!((player.board(), player.sees("slips")), (board, &json!(1)));
    assert_eq!(
        player.cells_read_as("a mine in the other layout"),
        [(0, 0), (2, 0)].map(Cell::from)
    );
    player.press("I see");
    assert_eq!(player.sees("counterexample"), &Value::Null);
    [1, 4].into_iter().for_each(|x| player.think().click_cell(LEFT, x, 0));
    player.wait(3000.0);
    player.reads("1 slip · no hints");
    assert_eq!(player.sees("stars"), 2);
}

#[test]
fn a_mistaken_gesture_is_no_slip() {
    let mut player = Player::with(WALL);
    let (mine, safe) = (player.cell(0, 0), player.cell(1, 0));
    for pointer in [LEFT, FINGER] {
        player.think().down(pointer, safe);
        player.input(Input::Move(pointer, mine));
        player.input(Input::Up(pointer, mine));
    }
    player.think().down(FINGER, mine);
    player.input(Input::Down(Pointer::Finger(2), safe, Modifiers::default()));
    player.input(Input::Up(FINGER, mine));
    player.input(Input::Up(Pointer::Finger(2), safe));
    assert_eq!(player.board(), "###_# 121__");
    let edge = mine.toward(safe, 0.5);
    player.think().click(LEFT, edge + point(2.0, 0.0));
    player.wait(120.0);
    player.click_blindly(LEFT, edge - point(2.0, 0.0));
    for (pointer, x, y) in [(LEFT, 1, 1), (RIGHT, 1, 1), (LEFT, 3, 0), (RIGHT, 3, 1)] {
        player.think().click_cell(pointer, x, y);
    }
    assert_eq!((player.board().as_str(), player.sees("slips")), ("#2#_# 121__", &json!(0)));
}

#[test]
fn a_hint_names_its_clues_then_asks_and_then_proves_for_one_count() {
    let mut player = Player::with(r#"{"grid": "square", "layout": ["*.*", "ooo"]}"#);
    player.press("Hint");
    player.reads("together");
    assert_eq!(player.cells_read_as("marked").len(), 2);
    player.press("Tell me more");
    player.reads("share two cells. How many mines can those hold?");
    assert_eq!(player.sees("hint"), &Value::Null);
    player.press("Tell me more");
    player.reads("the shared cells hold at most one mine");
    player.presses("Done > Hint");
    assert_eq!(player.sees("hints"), 1);
}

#[test]
fn pencil_marks_are_free_and_are_kept_with_slips_until_a_fresh_start() {
    let mut player = Player::with(WALL);
    player.click_cell(LEFT, 2, 0);
    player.press("Tap to: Pencil");
    [0, 1, 1].into_iter().for_each(|x| player.click_cell(LEFT, x, 0));
    let mut player = player.reloaded();
    let marks = |player: &Player| ["as safe", "as a mine"].map(|it| player.cells_read_as(it));
    assert_eq!(marks(&player), [[Cell::new(0, 0)], [Cell::new(1, 0)]]);
    assert_eq!(player.sees("slips"), 1);
    player.presses("Pause > Start afresh > Give up");
    assert_eq!((marks(&player), player.sees("slips")), ([vec![], vec![]], &json!(0)));
}

#[test]
fn hexagons_rows_and_zones_are_played_and_told_by_keyboard() {
    let mut player = Player::with(MIXED);
    let spoken: Vec<String> = player.spoken_cells().into_iter().map(|(_, words)| words).collect();
    assert_eq!(
        spoken[1],
        "row 1, column 2, number 1, 1 to find in 3 cells, touches columns 1 and 2 above and below"
    );
    assert_eq!(spoken[2], "row 1, column 3, covered, triangle zone");
    assert_eq!(spoken[4], "row 1, column 5, In this row: 1 mine, 1 to find in 3 cells.");
    player.key(Key::Left);
    for (key, cursor) in [('e', [3, 0]), ('z', [2, 1]), ('q', [2, 0])] {
        player.key(Key::Letter(key));
        assert_eq!(player.sees("cursor"), &json!(cursor));
    }
    player.types("m");
    assert_eq!(player.cells_read_as("pencilled as a mine"), [Cell::new(2, 0)]);
    player.key(Key::Enter);
    assert_eq!(player.board(), "#11# _###");
    assert_eq!(player.sees("slips"), 0);
    player.press("circle zone");
    player.reads("In the circle zone: 0 mines");
}

#[test]
fn a_clue_fades_once_it_is_finished() {
    let mut player = Player::with(WALL);
    player.click_cell(RIGHT, 0, 0);
    player.think().click_cell(LEFT, 0, 1);
    player.wait(1000.0);
    assert_eq!((player.board().as_str(), player.opacities_of("1")), ("F2#_# 121__", vec![89, 255]));
}

#[test]
fn a_win_earns_its_stars_leads_on_by_name_and_can_be_watched() {
    let mut player = Player::on_riddle(0);
    player.solve_riddle();
    player.reads(pack().levels[0].level.insight.as_ref().unwrap());
    player.presses("More > Replay");
    player.wait(600_000.0);
    assert_eq!(player.sees("status"), "won");
    player.press("Back");
    player.press(&format!("Next: 2 · {}", pack().levels[1].level.name.as_ref().unwrap()));
    assert!(player.app.addresses().contains(&"mines-riddle-2".into()) && player.is_playing());
}

#[test]
fn a_riddle_travels_as_a_code_and_a_built_in_one_still_earns_stars() {
    let mut player = Player::with(MIXED);
    player.presses("Pause > Copy code");
    assert_eq!(Player::with(&player.copied()).board(), player.board());
    let mut player = Player::on_riddle(1);
    player.presses("Pause > Copy code");
    assert!(Player::with(&player.copied()).app.addresses().contains(&"mines-riddle-2".into()));
}

#[test]
fn a_bad_file_gets_its_cause_and_one_that_needs_a_guess_says_where() {
    Player::with(&WALL.replace("ooo__", "oox__")).reads("A layout cannot hold");
    Player::with(r#"{"Grid": "square", "layout": ["_*.", "_oo"]}"#).reads("row 1, column 2");
}

#[test]
fn every_built_in_riddle_fits_the_smallest_screens() {
    for mut tour in Tour::each(&SIZES[..3]) {
        for index in 0..pack().levels.len() {
            tour.player.go_to_riddle(index);
            tour.look();
            assert!(tour.player.is_playing(), "riddle {}", index + 1);
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn a_riddles_hints_menus_and_result_fit_every_screen() {
    for mut tour in Tour::each(&SIZES[..9]) {
        tour.player.go_to_riddle(pack().levels.len() - 1);
        tour.visit("Pause > How to play > Back > Resume > Tap to: Pencil > Tap to: Open");
        repeat_while(
            &mut tour,
            |it| it.player.is_playing(),
            |tour| {
                repeat_while(
                    tour,
                    |it| it.player.sees("hint").is_null(),
                    |it| {
                        it.player.types("h");
                        it.look();
                    },
                );
                tour.player.follow_riddle_hint();
            },
        );
        tour.look();
        tour.visit("More > Replay");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn the_counts_of_five_zones_stand_in_one_row_on_every_phone() {
    const FIVE: &str = r#"{"name": "Wall", "grid": "square", "layout": ["*.*.*", "ooooo"], "zones": ["abcde", "....."]}"#;
    for mut tour in Tour::each(&SIZES[..5]) {
        tour.load(FIVE);
        tour.look();
        let zones = tour.player.visible.controls.iter().filter(|it| it.name.contains("zone"));
        let tops: Vec<f32> = zones.map(|it| it.node.rect.y).collect();
        assert_eq!(tops, [tops[0]; 5]);
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
