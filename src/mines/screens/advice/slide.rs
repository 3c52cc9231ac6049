//! One sentence of advice, and what is marked on the board while it is shown.

use crate::mines::{Position, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

#[derive(Clone)]
pub struct Slide {
    pub words: Message,
    /// The numbers of a pattern such as 1-2-1, which has more of them than one step uses.
    pub row: Vec<Cell>,
    /// The cells of a triangle pattern.
    pub triangle: Option<[Cell; 3]>,
    /// Each with its undecided cells. They take the pens in this order. A riddle's zone has no cell
    /// of its own.
    pub numbers: Vec<(Option<Cell>, Vec<Cell>)>,
    /// The cells that the numbers have in common, and their label.
    pub common: Option<(Vec<Cell>, Message)>,
    pub marks: Vec<SlideMark>,
    /// The cell that a guess or a supposition is about, or that the player chose.
    pub subject: Option<Cell>,
    /// A number that could not be satisfied.
    pub broken: Option<Cell>,
    /// The mines still to be found, if it counts them. Flags need not agree.
    pub left: Option<usize>,
    /// It only points at the numbers, so that the player can try first.
    pub is_nudge: bool,
    /// The mines that its step finds, if it finds nothing else.
    pub only_finds: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct SlideMark {
    pub cell: Cell,
    pub is_mine: bool,
    pub status: MarkStatus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkStatus {
    ProvenEarlier,
    Proven,
    Supposed,
}

impl Slide {
    pub fn saying(words: Message) -> Self {
        Self {
            words,
            row: Vec::new(),
            triangle: None,
            numbers: Vec::new(),
            common: None,
            marks: Vec::new(),
            subject: None,
            broken: None,
            left: None,
            is_nudge: false,
            only_finds: Vec::new(),
        }
    }

    pub fn mark(&mut self, cells: &[Cell], is_mine: bool, status: MarkStatus) {
        self.marks.extend(cells.iter().map(|&cell| SlideMark { cell, is_mine, status }));
    }

    /// False if it only finds mines that the player has flagged already.
    pub fn is_news(&self, position: &Position) -> bool {
        self.only_finds.is_empty()
            || self.only_finds.iter().any(|&mine| position[mine] != Tile::Flag)
    }

    pub fn proven_safe(&self) -> impl Iterator<Item = Cell> {
        let safe =
            self.marks.iter().filter(|mark| mark.status == MarkStatus::Proven && !mark.is_mine);
        safe.map(|mark| mark.cell)
    }

    /// What is drawn on a cell, in words.
    pub fn notes(&self, cell: Cell, tile: Tile) -> impl Iterator<Item = Message> {
        let is_marked = self.numbers.iter().any(|&(number, _)| number == Some(cell));
        let is_outlined = self.numbers.iter().any(|(_, region)| region.contains(&cell));
        let mark =
            self.marks.iter().rfind(|mark| mark.cell == cell && tile != Tile::Mine).map(|mark| {
                match (mark.status == MarkStatus::Supposed, mark.is_mine) {
                    (false, false) => msg!("spoken-is-safe"),
                    (false, true) => msg!("spoken-mine"),
                    (true, false) => msg!("spoken-supposed-safe"),
                    (true, true) => msg!("spoken-supposed-mine"),
                }
            });
        let notes = [
            is_marked.then(|| msg!("spoken-marked")),
            (self.row.contains(&cell) || self.triangle.is_some_and(|it| it.contains(&cell)))
                .then(|| msg!("spoken-in-pattern")),
            is_outlined.then(|| msg!("spoken-outlined")),
            (self.subject == Some(cell)).then(|| msg!("spoken-framed")),
            mark,
        ];
        notes.into_iter().flatten()
    }

    /// The cells that its words are about.
    pub fn marked(&self) -> impl Iterator<Item = Cell> {
        let is_told = |mark: &&SlideMark| {
            mark.status != MarkStatus::ProvenEarlier && Some(mark.cell) != self.subject
        };
        let told = self.marks.iter().filter(is_told).map(|mark| mark.cell);
        self.numbers.iter().filter_map(|&(number, _)| number).chain(self.subject).chain(told)
    }

    /// Where to look.
    pub fn cell(&self) -> Option<Cell> {
        self.numbers
            .iter()
            .find_map(|&(number, _)| number)
            .or(self.subject)
            .or(self.proven_safe().next())
    }
}
