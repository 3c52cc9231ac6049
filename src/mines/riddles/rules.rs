//! The rules of a riddle: only a move that follows from the clues in sight is played.

use thiserror::Error;

use super::board::{Board, Cells, Clue, Known, each};
use super::deductions::DEEPEST;
use super::rounds::{SEARCH_BUDGET, next_round};
use super::solver::{OutOfBudget, find_layout};
use super::{Action, Hint, Mark, Region, Riddle, Setup};
use crate::puzzle::{Budget, Cell, Millis, OffBoard, Rules};

/// For the round that judges a move which the search could not, and for a hint.
const ROUND_BUDGET: Budget = Budget(5_000_000);

#[derive(Clone, Debug, PartialEq)]
pub struct RiddleGame {
    setup: Setup,
    board: Board,
    known: Known,
    /// The pencil marks, as what they suppose to be known.
    supposed: Known,
    slips: u32,
    hints: u32,
    /// A hint has been counted, and no cell has opened since. Until one does, more are free.
    is_hinted: bool,
    is_given_up: bool,
    /// The last action, if it was a slip, and the mines of a layout in which it is wrong.
    slip: Option<(Action, Cells)>,
}

/// What the player sees at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hole,
    Covered(Option<Mark>),
    Flag,
    Blank,
    Number(u8),
}

/// A clue, as a player points at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueName {
    Number(Cell),
    Region(Region),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened(Cell),
    Flagged(Cell),
    Slipped(Cell),
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the riddle is over")]
    Over,
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("{0} is a hole")]
    Hole(Cell),
    #[error("{0} is too hard to judge within the budget, so it is no slip; try another cell")]
    Unjudged(Cell),
}

impl Rules for RiddleGame {
    const NAME: &'static str = "mines-riddle";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let board = Board::of(&setup.riddle);
        Self {
            setup: setup.clone(),
            known: board.start(),
            board,
            supposed: Known { open: 0, flags: 0 },
            slips: 0,
            hints: 0,
            is_hinted: false,
            is_given_up: false,
            slip: None,
        }
    }

    fn play(&mut self, _: Millis, &action: &Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let cell = action.cell().map_or(Ok(0), |at| self.checked(at))?;
        let covered = cell & self.board.undecided(self.known);
        if let (Action::Open(at) | Action::Flag(at), 1..) = (action, covered) {
            let refuted = self.refute(cell, action == Action::Flag(at));
            if let Some(mines) = refuted.map_err(|OutOfBudget| Refusal::Unjudged(at))? {
                self.slips += 1;
                self.slip = Some((action, mines));
                return Ok(vec![Event::Slipped(at)]);
            }
        }
        let before = self.known;
        self.slip = None;
        match action {
            Action::Open(_) => self.known.open |= self.board.opened_by(covered),
            Action::Flag(_) => self.known.flags |= covered,
            Action::Chord(_) => self.known.open |= self.board.opened_by(self.chord(cell)),
            Action::Pencil(_, mark) => {
                let with =
                    |marks, own| if mark == Some(own) { marks | cell } else { marks & !cell };
                let Known { open, flags } = self.supposed;
                self.supposed =
                    Known { open: with(open, Mark::Safe), flags: with(flags, Mark::Mine) };
            }
            Action::Erase => self.supposed = Known { open: 0, flags: 0 },
            Action::Hint => self.hints += u32::from(!std::mem::replace(&mut self.is_hinted, true)),
            Action::GiveUp => self.is_given_up = true,
        }
        self.is_hinted &= self.known.open == before.open;
        let opened = self.list(self.known.open ^ before.open).into_iter().map(Event::Opened);
        let flagged = self.list(self.known.flags ^ before.flags).into_iter().map(Event::Flagged);
        Ok(opened.chain(flagged).chain(self.is_won().then_some(Event::Won)).collect())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.is_given_up
    }
}

impl RiddleGame {
    fn checked(&self, at: Cell) -> Result<Cells, Refusal> {
        match self.board.set_of(self.riddle().layout.size().check(at)?) {
            0 => Err(Refusal::Hole(at)),
            cell => Ok(cell),
        }
    }

    /// A layout that fits the clues in sight, in which the cell is not as claimed. It comes from those
    /// clues alone, so it gives nothing away.
    fn refute(&self, cell: Cells, is_mine: bool) -> Result<Option<Cells>, OutOfBudget> {
        let clues = self.board.clues(self.known);
        let found = find_layout(&clues, cell, !is_mine, &mut { SEARCH_BUDGET }).or_else(|_| {
            // The next round's moves must always be playable, or a valid riddle could be stuck.
            let round = next_round(&self.board, self.known, DEEPEST, &mut { ROUND_BUDGET })?;
            let is_right = is_mine == (cell & self.board.mines != 0);
            let is_proven = is_right && round.is_some_and(|(_, decided)| decided & cell != 0);
            if is_proven { Ok(None) } else { Err(OutOfBudget) }
        })?;
        Ok(found.map(|mines| mines | self.known.flags))
    }

    /// The cells that a chord here opens: none, unless it is a number with all of its flags.
    fn chord(&self, cell: Cells) -> Cells {
        let around = self.board.around(cell) & !self.known.flags;
        let is_number = cell & self.known.open & !self.board.blanks != 0;
        if is_number && self.board.mines_in(around) == 0 { around } else { 0 }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn riddle(&self) -> &Riddle {
        &self.setup.riddle
    }

    pub fn is_won(&self) -> bool {
        self.known.open | self.board.mines == self.board.all
    }

    /// Whether anything has been done that starting afresh would undo.
    pub fn is_begun(&self) -> bool {
        self.known != self.board.start() || self.slips + self.hints > 0 || self.has_marks()
    }

    pub fn has_marks(&self) -> bool {
        (self.supposed.open | self.supposed.flags) & self.board.undecided(self.known) != 0
    }

    pub fn slips(&self) -> u32 {
        self.slips
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// For a win with this many slips and hints together.
    pub fn stars_for(faults: u32) -> u8 {
        match faults {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        }
    }

    /// What a win would earn now.
    pub fn stars_in_reach(&self) -> u8 {
        Self::stars_for(self.slips + self.hints)
    }

    pub fn stars(&self) -> u8 {
        if self.is_won() { self.stars_in_reach() } else { 0 }
    }

    /// A hole, for a place that is off the board.
    pub fn tile(&self, at: Cell) -> Tile {
        match self.board.set_of(at) {
            0 => Tile::Hole,
            cell if cell & self.known.open & self.board.blanks != 0 => Tile::Blank,
            cell if cell & self.known.open != 0 => {
                Tile::Number(self.board.mines_in(self.board.around(cell)))
            }
            cell if cell & self.known.flags != 0 => Tile::Flag,
            cell if cell & self.supposed.flags != 0 => Tile::Covered(Some(Mark::Mine)),
            cell => Tile::Covered((cell & self.supposed.open != 0).then_some(Mark::Safe)),
        }
    }

    pub fn list(&self, cells: Cells) -> Vec<Cell> {
        each(cells).map(|cell| self.board.first(cell)).collect()
    }

    /// All the cells that a clue counts, decided or not.
    pub fn cells_of(&self, clue: ClueName) -> Cells {
        match clue {
            ClueName::Number(at) => self.board.around(self.board.set_of(at)),
            ClueName::Region(region) => each(self.board.all)
                .filter(|&cell| self.riddle().is_in(self.board.first(cell), region))
                .sum(),
        }
    }

    /// The figure that a clue shows. The total's is the mines that are still to be found.
    pub fn figure(&self, clue: ClueName) -> u8 {
        match clue {
            ClueName::Region(Region::All) => self.rest_of(clue).mines,
            _ => self.board.mines_in(self.cells_of(clue)),
        }
    }

    /// What a clue says of the undecided cells. A win leaves none.
    pub fn rest_of(&self, clue: ClueName) -> Clue {
        let undecided = if self.is_won() { 0 } else { self.board.undecided(self.known) };
        let cells = self.cells_of(clue) & undecided;
        Clue { cells, mines: self.board.mines_in(cells) }
    }

    /// The simplest deduction that there is, and of those the nearest to this cell.
    pub fn hint(&self, near: Option<Cell>) -> Option<Hint> {
        let numbers = self.list(self.known.open & !self.board.blanks).into_iter();
        let names =
            numbers.map(ClueName::Number).chain(self.riddle().regions().map(ClueName::Region));
        let clues = names.map(|name| (name, self.rest_of(name))).filter(|(_, it)| it.cells != 0);
        let distance = |cell| near.map_or(0, |near| near.steps_to(self.board.first(cell)));
        Hint::simplest(clues.collect(), self.board.mines, distance, &mut { ROUND_BUDGET })
    }

    /// The last action if it was a slip, and the mines of a layout in which it is wrong.
    pub fn slip(&self) -> Option<(Action, Vec<Cell>)> {
        self.slip.map(|(action, mines)| (action, self.list(mines)))
    }

    /// `#` for a covered cell, a digit, `-` for an open blank, `F` for a flag and `_` for a hole.
    pub fn rows(&self) -> Vec<String> {
        self.letters(|cell| match self.tile(self.board.first(cell)) {
            Tile::Flag => 'F',
            Tile::Blank => '-',
            Tile::Number(number) => char::from(b'0' + number),
            Tile::Covered(_) | Tile::Hole => '#',
        })
    }

    /// After a slip, rows of `*`, `.` and `_`.
    pub fn counterexample(&self) -> Option<Vec<String>> {
        let (_, mines) = self.slip?;
        Some(self.letters(|cell| if cell & mines != 0 { '*' } else { '.' }))
    }

    fn letters(&self, letter: impl Fn(Cells) -> char) -> Vec<String> {
        self.board.grid(|cell| if cell == 0 { '_' } else { letter(cell) }).rows(|&letter| letter)
    }
}
