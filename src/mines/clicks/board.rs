//! A board whose mines are known, and a game on it that counts its clicks.

use tinyvec::ArrayVec;

use crate::mines::{Action, Event, Kind, Layout, Measure, Minesweeper, Setup, Tile};
use crate::puzzle::{Cell, Grid, Rules, Size};

pub struct Board<'a> {
    pub layout: &'a Layout,
    pub size: Size,
    /// A unit is an opening, or a number that touches no zero. Its first cell stands for it.
    pub unit: Grid<Option<Cell>>,
}

impl<'a> Board<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let size = layout.spec().size();
        let mut unit = Grid::filled(size, None);
        for cells in Measure::of(layout).units() {
            for &cell in cells {
                unit[cell] = Some(cells[0]);
            }
        }
        Self { layout, size, unit }
    }

    pub fn is_number(&self, cell: Cell) -> bool {
        !self.layout.is_mine(cell) && self.layout.number(cell) > 0
    }

    pub fn by_columns(&self) -> impl Iterator<Item = Cell> + use<> {
        let Size { width, height } = self.size;
        (0..width).flat_map(move |x| (0..height).map(move |y| Cell::new(x, y)))
    }

    /// The units that opening a number and chording it solve, each once.
    pub fn units_at(&self, number: Cell) -> ArrayVec<[Cell; 9]> {
        let mut units = ArrayVec::new();
        for unit in self.size.around(number).chain([number]).filter_map(|cell| self.unit[cell]) {
            if !units.contains(&unit) {
                units.push(unit);
            }
        }
        units
    }
}

pub struct Run<'a> {
    layout: &'a Layout,
    game: Minesweeper,
    pub clicks: Vec<Action>,
}

impl<'a> Run<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Safe));
        Self { layout, game, clicks: Vec::new() }
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.game.tiles()[cell] == Tile::Covered
    }

    pub fn unflagged_mines(&self, number: Cell) -> impl Iterator<Item = Cell> {
        let around = self.layout.spec().size().around(number);
        around.filter(|&near| self.layout.is_mine(near) && self.is_covered(near))
    }

    /// Opens the cell, unless it is open.
    pub fn open(&mut self, cell: Cell) -> Vec<Event> {
        if self.is_covered(cell) { self.click(Action::Open(cell)) } else { Vec::new() }
    }

    /// Flags the number's mines and chords it, unless that would open nothing.
    pub fn chord(&mut self, number: Cell) -> Vec<Event> {
        let mut around = self.layout.spec().size().around(number);
        if !around.any(|near| !self.layout.is_mine(near) && self.is_covered(near)) {
            return Vec::new();
        }
        let flags: Vec<Action> = self.unflagged_mines(number).map(Action::Flag).collect();
        flags.into_iter().chain([Action::Chord(number)]).flat_map(|it| self.click(it)).collect()
    }

    fn click(&mut self, action: Action) -> Vec<Event> {
        self.clicks.push(action);
        self.game.play(0, &action).unwrap_or_default()
    }
}
