//! What a screen reader is given, and what it can do with that alone.

use super::harness::Player;
use crate::app::Event;
use crate::puzzle::Cell;
use crate::text::Catalogue;
use crate::ui::runtime::mirror::{Aria, AriaGrid, Element, Mirror};
use crate::ui::{Access, Key};

/// Opening its middle shows a 1 and spreads nowhere.
const ONE_MINE: &str = "*..\n...\n...";

struct Reader {
    player: Player,
    mirror: Mirror,
    /// All of them, in reading order.
    elements: Vec<Element>,
    /// What has been announced since the last step.
    heard: String,
}

fn flattened(element: Element) -> Vec<Element> {
    let inside = element.children.clone().into_iter().flat_map(flattened);
    [element].into_iter().chain(inside).collect()
}

impl Reader {
    fn of(player: Player) -> Self {
        let mut reader =
            Self { player, mirror: Mirror::default(), elements: Vec::new(), heard: String::new() };
        reader.listen();
        reader
    }

    /// Says whether the elements have changed.
    fn listen(&mut self) -> bool {
        let frame = &self.player.frame;
        let reflection =
            self.mirror.reflect(&frame.root, &frame.announcements, &Catalogue::english());
        self.heard = reflection.news.join(" | ");
        let Some(elements) = reflection.elements else { return false };
        self.elements = elements.into_iter().flat_map(flattened).collect();
        true
    }

    #[track_caller]
    fn find(&self, role: Aria, name: &str) -> &Element {
        let found = self.elements.iter().find(|it| it.role == role && it.name == name);
        let names = || self.elements.iter().map(|it| (it.role, &it.name)).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {role:?} {name} among {:?}", names()))
    }

    fn act(&mut self, access: Access) -> &str {
        self.player.event(Event::Access(access));
        self.listen();
        &self.heard
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &str {
        self.act(Access::Press(self.find(Aria::Button, name).id.unwrap(), None))
    }

    fn press_cell(&mut self, x: u16, y: u16) -> &str {
        self.act(Access::Press(self.find(Aria::Grid, "Board").id.unwrap(), Some(Cell::new(x, y))))
    }

    fn focus_cell(&mut self, x: u16, y: u16) {
        self.act(Access::Focus(self.find(Aria::Grid, "Board").id.unwrap(), Some(Cell::new(x, y))));
    }

    fn key(&mut self, key: Key) -> &str {
        self.player.key(key);
        self.listen();
        &self.heard
    }

    fn grid(&self) -> &AriaGrid {
        self.find(Aria::Grid, "Board").grid.as_ref().unwrap()
    }

    fn at_cursor(&self) -> &str {
        let AriaGrid { first, cursor, rows, .. } = self.grid();
        &rows[usize::from(cursor.y - first.y)][usize::from(cursor.x - first.x)]
    }
}

#[test]
fn each_move_of_minesweeper_is_told_and_so_is_its_end() {
    let mut reader = Reader::of(Player::with(ONE_MINE));
    assert_eq!(reader.at_cursor(), "row 2, column 2, covered");
    assert!(reader.press_cell(1, 1).starts_with("Opened: number 1."));
    assert_eq!(reader.at_cursor(), "row 2, column 2, number 1, marked");
    assert_eq!(reader.press_cell(1, 1), "Nothing opened.");
    reader.focus_cell(0, 0);
    assert_eq!(reader.key(Key::Letter('f')), "Now: flag. Mines left: 0.");
    reader.find(Aria::Paragraph, "Mines left: 0");
    let heard = reader.press_cell(1, 1);
    assert!(heard.starts_with("Opened 7 cells. | Cleared in"), "{heard}");
}

#[test]
fn a_screen_that_stands_still_is_neither_sent_nor_told_again() {
    let mut reader = Reader::of(Player::new());
    assert_eq!(reader.heard, "Puzzle Arcade");
    reader.player.wait(1000.0);
    assert!(!reader.listen() && reader.heard.is_empty());
}

#[test]
fn a_pause_leaves_only_its_dialog_with_the_focus_inside() {
    let mut reader = Reader::of(Player::with(ONE_MINE));
    reader.press_cell(1, 1);
    reader.press("Pause");
    assert_eq!(reader.elements, flattened(reader.find(Aria::Dialog, "Paused").clone()));
    assert!(reader.find(Aria::Button, "Resume").focused);
    reader.press("Resume");
    assert!(reader.find(Aria::Grid, "Board").focused);
}

#[test]
fn a_hint_says_where_its_marks_are_and_the_odds_are_in_the_cells() {
    let mut reader = Reader::of(Player::with("*.*\n...\n..."));
    reader.press_cell(1, 2);
    let nudge = reader.press("Hint");
    assert!(nudge.contains("Look at the marked") && nudge.contains("number 2, marked"), "{nudge}");
    let proof = reader.press("Hint");
    assert!(proof.contains("row 1, column ") && proof.contains(", covered, outlined, "), "{proof}");
    reader.press("Pause");
    reader.press("Odds");
    let corner = &reader.grid().rows[0][0];
    assert!(corner.starts_with("row 1, column 1, covered, 100% risk"), "{corner}");
    let middle = &reader.grid().rows[0][1];
    assert!(middle.starts_with("row 1, column 2, covered, 0% risk"), "{middle}");
}

#[test]
fn a_board_is_named_as_it_opens_and_so_is_a_moment_of_its_review() {
    let mut reader = Reader::of(Player::new());
    let opened = reader.press("Play Minesweeper");
    assert!(opened.starts_with("Beginner · no guessing · Mines left: 10"), "{opened}");
    let mut reader = Reader::of(Player::with("*.*\n...\n..."));
    reader.press_cell(1, 2);
    reader.press_cell(0, 0);
    let review = reader.press("Review");
    assert!(review.contains("A blunder"), "{review}");
}

#[test]
fn a_count_beside_an_icon_says_what_it_counts() {
    let map = Reader::of(Player::new().with_presses("Dots"));
    assert!(map.elements.iter().any(|it| it.name.ends_with(": 0 of 30 stars")));
    let lesson = Reader::of(Player::new().with_presses("Learn > Holes"));
    assert!(lesson.elements.iter().any(|it| it.name.starts_with("Mines left: ")));
}

#[test]
fn a_lost_board_tells_its_mines_only_when_it_shows_them() {
    let mut reader = Reader::of(Player::with("*.*\n...\n..."));
    assert_eq!(reader.grid().rows[0][2], "row 1, column 3, covered");
    assert!(reader.press_cell(0, 0).starts_with("A mine went off."));
    assert!(reader.grid().rows[0][2].starts_with("row 1, column 3, covered, mine"));
}

#[test]
fn the_largest_board_is_given_around_the_cursor_wherever_that_goes() {
    let rows = vec![".".repeat(255); 254].join("\n");
    let mut reader = Reader::of(Player::with(&format!("{}\n{rows}", "*".repeat(255))));
    for (x, y) in [(0, 0), (19, 20), (127, 231), (254, 254)] {
        reader.focus_cell(x, y);
        assert_eq!(reader.at_cursor(), format!("row {}, column {}, covered", y + 1, x + 1));
        let AriaGrid { width, height, rows, .. } = reader.grid();
        assert_eq!((*width, *height, rows.concat().len()), (255, 255, 32 * 32));
    }
    reader.focus_cell(255, 0);
    assert_eq!(reader.at_cursor(), "row 255, column 255, covered");
}

#[test]
fn rows_and_columns_agree_with_the_arrows_on_a_board_that_is_turned() {
    let phone = Player::sized(390.0, 800.0);
    let mut reader = Reader::of(phone.with_presses("Minesweeper > Expert > Play"));
    assert_eq!((reader.grid().width, reader.grid().height), (16, 30));
    reader.focus_cell(2, 20);
    reader.key(Key::Down);
    reader.key(Key::Letter('f'));
    assert_eq!(reader.at_cursor(), "row 22, column 3, flag");
}

#[test]
fn a_path_of_dots_is_joined_by_presses_and_each_step_is_told() {
    let level = r#"{"moves": 5, "goals": {"red": 9}, "layout": ["RRR", "GYB", "YBG"],
        "ice": ["2..", "...", "..."]}"#;
    let mut reader = Reader::of(Player::with(level));
    reader.find(Aria::Paragraph, "5 moves left");
    assert_eq!(reader.press_cell(0, 0), "A path begins here.");
    assert_eq!(
        reader.at_cursor(),
        "row 1, column 1, Red dot, on 2 layers of ice, dot 1 of the path"
    );
    assert_eq!(reader.key(Key::Down), "A path joins dots of one colour.");
    assert_eq!(reader.key(Key::Right), "2 dots joined.");
    assert_eq!(reader.press_cell(2, 0), "3 dots joined.");
    assert!(reader.press_cell(2, 0).starts_with("Cleared 3 dots. 4 moves left, Red: 3 of 9."));
    reader.find(Aria::Paragraph, "Red: 3 of 9");
}

#[test]
fn a_riddles_queue_is_read_with_the_cell_beneath_it() {
    let riddle =
        r#"{"goals": {"dots": "all"}, "layout": ["RRR", "GGY", "YYG"], "queue": ["-B-", "-G-"]}"#;
    let reader = Reader::of(Player::with(riddle));
    let expected = "row 1, column 2, Red dot, waiting above, lowest first: Green dot, Blue dot";
    assert_eq!(reader.grid().rows[0][1], expected);
}

#[test]
fn the_editor_is_painted_by_presses() {
    let mut reader = Reader::of(Player::new().with_presses("Make > New level"));
    reader.press("Anchor");
    assert!(reader.find(Aria::Button, "Anchor").chosen);
    assert_eq!(reader.press_cell(1, 0), "Anchor");
    assert_eq!(reader.at_cursor(), "row 1, column 2, Anchor");
}

#[test]
fn the_calendar_says_what_is_solved_and_what_each_button_does() {
    let mut player = Player::new().with_presses("Calendar > Monday 21 December > Play Dots");
    player.play_by_hints();
    let mut reader = Reader::of(player.with_presses("Done"));
    assert_eq!(reader.find(Aria::Button, "Monday 21 December").value, "Solved: Dots");
    assert_eq!(reader.find(Aria::Button, "Tuesday 22 December").value, "");
    reader.find(Aria::Button, "Play Minesweeper");
    reader.find(Aria::Button, "Play Dots again");
    assert_eq!(reader.press("Earlier month"), "Monday 30 November");
}

#[test]
fn a_button_that_steps_a_value_says_the_new_one() {
    let picker = Player::new().with_presses("Minesweeper > Custom > Width");
    let mut reader = Reader::of(picker);
    reader.player.types("20");
    assert!(reader.press("Width: more").starts_with("Width: 21"));
    let mut reader = Reader::of(Player::with(ONE_MINE));
    reader.press_cell(2, 2);
    reader.press("Replay");
    reader.press("Pause");
    assert_eq!(reader.press("Speed"), "2×");
    assert_eq!(reader.press("Step forward"), "Step 1 of 1");
    reader.find(Aria::Button, "Play");
}
