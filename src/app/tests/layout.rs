//! On every screen, at every size, nothing is clipped and nothing overlaps.

use super::harness::{HARD_BOARDS, LEFT, SIZES, Tour, repeat_while};
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::mines::Tile;
use crate::mines::replays::tests::script::Script;
use crate::mines::replays::tests::writers::rawvf;
use crate::mines::solver::{Analysis, QUICK};
use crate::puzzle::Grid;
use crate::ui::Key;

const HARD_MINES: usize = 14;

impl Tour {
    fn mines(&mut self) {
        self.visit("Minesweeper > Custom > Expert > Play > Menu > Share or load > Done > Back");
        for (x, y) in [(0, 0), (2, 2)] {
            self.load("*..\n...\n...");
            self.player.click_cell(LEFT, 1, 1);
            self.visit("Pause > Resume");
            self.player.click_cell(LEFT, x, y);
            self.look();
            self.visit(if x == 0 { "Menu > Close > Back" } else { "Menu > Replay > Back > Back" });
        }

        self.load(&rawvf(&Script::win(), ""));
        self.visit("Odds > Step forward > Back");

        self.load("..*..\n**...\n.*.*.\n.....\n*...*");
        [(1, 3), (2, 3)].into_iter().for_each(|(x, y)| self.player.click_cell(LEFT, x, y));
        self.visit("Pause > Odds > Hint > Hint");
        self.player.click_cell(LEFT, 0, 1);
        self.look();
        self.visit("Back");
    }

    /// Before each safe move, reads the hint, then loses and reads why.
    fn learn_each_step(&mut self) {
        repeat_while(
            self,
            |tour| tour.player.is_playing(),
            |tour| {
                let board = tour.player.board();
                let rows: Vec<_> = board.split(' ').collect();
                let position = Grid::from_rows(&rows, Tile::from_letter).unwrap();
                let analysis = Analysis::of(&position, HARD_MINES, None, QUICK).unwrap();
                tour.visit("Hint > Hint > Hint > Hint");
                if let Some(mine) = analysis.cells_at(1.0).first() {
                    tour.player.click_cell(LEFT, mine.x, mine.y);
                    for _ in &analysis.steps {
                        tour.look();
                        tour.player.key(Key::Letter('h'));
                    }
                    tour.player.press("Take back");
                }
                let safe = analysis.steps.last().unwrap().safe[0];
                tour.player.click_cell(LEFT, safe.x, safe.y);
            },
        );
        assert_eq!(self.player.sees("status"), "won");
    }

    fn dots(&mut self) {
        self.visit("Dots > Level 1 > Pause > Resume > Hint > Show me > Back > Back > Free play > Endless > Pause > Finish > Back");
        let busy = r#"{"layout": ["RRRF", "YGBA", "GYBG"], "ice": ["1...", "....", "...."], "moves": 1,
            "seconds": 600, "goals": {"score": 12000, "red": 100, "ice": 1, "anchors": 12, "fire": "all"}}"#;
        let easy = r#"{"layout": ["RRR", "YGB", "GYB"], "moves": 9, "goals": {"red": 3}, "stars": [7, 8]}"#;
        for level in [busy, easy] {
            self.load(level);
            self.look();
            self.player.swipe(&[(0, 0), (2, 0)]);
            self.look();
            let review =
                if level == easy { "More > Review > Back > Close" } else { "Review > Back" };
            self.visit(&format!("More > Replay > Back > {review} > Back > Back"));
        }
    }

    fn making(&mut self) {
        self.visit(
            "Today's Minesweeper > Back > Play Dots > Pause > Resume > Back > Earlier month > Back",
        );
        self.visit("Make > Add… > Close > New level > Tab: Rules > Moves: less > Tab: Finish > Rate it as it is > Close");
        self.visit("Tab: Goals > Ice: more > Back > More for Untitled > Delete… > Keep it > Back");
    }
}

#[test]
fn every_level_of_the_campaign_fits_the_smallest_screens() {
    let dots = DotsGame::new(Pack::built_in().unwrap());
    for mut tour in Tour::each(&SIZES[..3]) {
        for index in 0..Pack::built_in().unwrap().levels.len() {
            tour.player.app.go(dots.campaign_level(index, None));
            tour.look();
            assert_eq!(tour.player.sees("status"), "playing");
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn every_sentence_of_a_hard_boards_hints_and_losses_fits_the_smallest_screens() {
    for mut tour in Tour::each(&SIZES[..5]) {
        for board in HARD_BOARDS {
            tour.load(board);
            tour.learn_each_step();
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn no_text_or_control_is_clipped_or_overlaps() {
    let mut faults = Vec::new();
    for mut tour in Tour::each(&SIZES) {
        tour.look();
        tour.mines();
        tour.dots();
        tour.making();
        tour.visit("Minesweeper > Beginner > Play > Menu > How to play > Back > Close > Back");
        tour.visit("Dots > Level 2 > Pause > How to play > Back > Resume > Back > Back");
        tour.visit("Settings > Back > Progress > Back > Dots > Records > Back > Back");
        tour.player.save_games(101);
        tour.visit("In progress > Next page > Next page > Give up Game 0101 > Keep it");
        faults.extend(tour.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
