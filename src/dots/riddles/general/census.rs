//! Counts a riddle's pieces by column, the queue's included. Pieces never change column, so these
//! counts limit every path that is still to come.

use std::ops::Range;

use crate::dots::{CellSet, Color, Dots, Piece, SIDES};

/// One more than the widest board has, so that an empty column ends every run.
const COLUMNS: usize = *SIDES.end() as usize + 1;

#[derive(Default)]
pub struct Census {
    dots: [[u8; COLUMNS]; Color::ALL.len()],
    prisms: [u8; COLUMNS],
    /// The longest path that a boulder in each column asks for.
    pub boulders: [u8; COLUMNS],
    /// An empty cell is never filled again, so every path to come lies within these.
    pub occupied: CellSet,
}

/// Neighbouring columns that all hold a colour. Only a prism can take a path beyond them.
pub struct Run {
    columns: Range<usize>,
    pub dots: u32,
}

impl Run {
    /// Its columns, and the one on each side.
    pub fn touched(&self) -> Range<usize> {
        self.columns.start.saturating_sub(1)..self.columns.end + 1
    }
}

impl Census {
    /// `None` if there is a piece whose ways it does not know.
    pub fn of(game: &Dots) -> Option<Self> {
        let mut census = Self::default();
        for (cell, piece) in game.board().pieces.iter() {
            if let Some(piece) = *piece {
                census.add(piece, cell.x.into())?;
                census.occupied.set(cell, true);
            }
        }
        for (x, piece) in game.queue().rows().iter().flat_map(|row| row.iter().enumerate()) {
            if let Some(piece) = *piece {
                census.add(piece, x)?;
            }
        }
        Some(census)
    }

    fn add(&mut self, piece: Piece, x: usize) -> Option<()> {
        match piece {
            Piece::Dot(color) => self.dots[color as usize][x] += 1,
            Piece::Prism => self.prisms[x] += 1,
            Piece::Boulder(length) => self.boulders[x] = self.boulders[x].max(length),
            Piece::Anchor => {}
            _ => return None,
        }
        Some(())
    }

    pub fn dots(&self, color: Color) -> u32 {
        total(&self.dots[color as usize])
    }

    pub fn prisms(&self) -> u32 {
        total(&self.prisms)
    }

    pub fn has_prism_near(&self, run: &Run) -> bool {
        total(&self.prisms[run.touched()]) > 0
    }

    pub fn runs(&self, color: Color) -> impl Iterator<Item = Run> {
        let counts = &self.dots[color as usize];
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = (end..COLUMNS).find(|&x| counts[x] > 0)?;
            end = (start..COLUMNS).find(|&x| counts[x] == 0)?;
            Some(Run { columns: start..end, dots: total(&counts[start..end]) })
        })
    }

    pub fn all_runs(&self) -> impl Iterator<Item = Run> {
        Color::ALL.into_iter().flat_map(|color| self.runs(color))
    }
}

fn total(counts: &[u8]) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}
