//! Minesweeper, played with no window.

mod hints;
mod lessons;
mod play;
mod proofs;
mod replays;
mod review;

use crate::app::tests::harness::Player;
use crate::mines::Tile;
use crate::mines::solver::{Analysis, QUICK};
use crate::puzzle::{Cell, Grid};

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
}
