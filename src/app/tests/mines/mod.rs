//! Minesweeper, played with no window.

mod adding;
mod clicks;
mod drills;
mod endless_riddles;
mod first_game;
mod hints;
mod lessons;
mod play;
mod progress;
mod proofs;
mod replays;
mod review;
mod riddle_map;
mod riddles;
mod speed;

use crate::app::tests::harness::{FINGER, LEFT, Player, repeat_while};
use crate::mines::Tile;
use crate::mines::solver::{Analysis, QUICK};
use crate::puzzle::{Cell, Grid};
use crate::text::Catalogue;
use crate::ui::runtime::mirror::Mirror;
use crate::ui::{Input, Role, Shape};

/// Opened, it shows a 1-2-1 down its third column.
const WALL: &str = "5x3:0,0,u1004";

impl Player {
    /// Each covered cell with its chance of a mine, the safest first.
    fn chances(&self) -> Vec<(Cell, f64)> {
        let position =
            Grid::from_rows(&Vec::from_iter(self.board().split(' ')), Tile::from_letter).unwrap();
        let mines = self.sees("mines").as_u64().unwrap() as usize;
        let analysis = Analysis::of(&position, mines, None, QUICK).unwrap();
        let covered = position.iter().filter(|(_, tile)| tile.can_open());
        let mut chances: Vec<_> =
            covered.map(|(cell, _)| (cell, analysis.chances[cell].unwrap())).collect();
        chances.sort_by(|a, b| a.1.total_cmp(&b.1));
        chances
    }

    /// What a screen reader says of each cell.
    fn spoken_cells(&self) -> Vec<(Cell, String)> {
        let reflection = Mirror::default().reflect(&self.frame.root, &[], &Catalogue::english());
        let mut elements = reflection.elements.unwrap();
        let rows = loop {
            let element = elements.pop().expect("a board");
            match element.grid {
                Some(grid) => break grid.rows,
                None => elements.extend(element.children),
            }
        };
        let cells = |(y, row): (u16, Vec<String>)| (0..).map(move |x| Cell::new(x, y)).zip(row);
        (0..).zip(rows).flat_map(cells).collect()
    }

    fn cells_read_as(&self, words: &str) -> Vec<Cell> {
        let cells = self.spoken_cells().into_iter();
        cells.filter(|(_, spoken)| spoken.contains(words)).map(|(cell, _)| cell).collect()
    }

    /// How opaque each such figure on the board is, in the order of drawing.
    fn opacities_of(&self, figure: &str) -> Vec<u8> {
        let board = self.visible.controls.iter().find(|it| it.node.role == Role::Board).unwrap();
        let each = self.frame.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, origin, color, .. } if text == figure => {
                board.node.rect.contains(*origin).then_some(color.0[3])
            }
            _ => None,
        });
        each.collect()
    }

    /// On Progress.
    fn press_latest_game(&mut self) {
        let mut names = self.visible.controls.iter().map(|control| control.name.clone());
        self.press(&names.find(|name| name.ends_with(" s")).expect("a game in the list"));
    }

    fn framed_cells(&self) -> Vec<Cell> {
        self.cells_read_as("framed")
    }

    fn long_press(&mut self, cell: Cell) {
        let at = self.cell(cell.x, cell.y);
        self.down(FINGER, at);
        self.wait(400.0);
        self.input(Input::Up(FINGER, at));
    }

    fn open_cells(&mut self, cells: &[(u16, u16)]) {
        cells.iter().for_each(|&(x, y)| self.click_cell(LEFT, x, y));
    }

    fn open_safe_cells(&mut self) {
        let chances = self.chances();
        assert_eq!(chances[0].1, 0.0, "nothing is safe in {}", self.board());
        for (cell, _) in chances.into_iter().filter(|&(_, chance)| chance == 0.0) {
            self.click_cell(LEFT, cell.x, cell.y);
        }
    }

    fn win_by_logic(&mut self) {
        repeat_while(self, Self::is_playing, Self::open_safe_cells);
        assert_eq!(self.sees("status"), "won");
    }
}
