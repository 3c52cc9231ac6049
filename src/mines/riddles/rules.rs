//! The rules of a riddle: only a move that follows from the clues in sight is played.

use thiserror::Error;

use super::Riddle;
use super::board::{Board, Cells, Known};
use super::deductions::DEEPEST;
use super::rounds::{SEARCH_BUDGET, next_round};
use super::solver::{OutOfBudget, find_layout};
use crate::mines::Action;
use crate::puzzle::{Budget, Cell, Millis, OffBoard, Rules};

/// For the round that judges a move which the search could not.
const ROUND_BUDGET: Budget = Budget(5_000_000);

#[derive(Clone, Debug, PartialEq)]
pub struct RiddleGame {
    riddle: Riddle,
    board: Board,
    known: Known,
    slips: u32,
    /// If the last action was a slip, the mines of a layout in which it is wrong.
    counterexample: Option<Cells>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the riddle is solved")]
    Solved,
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error("{0} is a hole")]
    Hole(Cell),
    #[error("a riddle has only X,Y to open, f X,Y to flag and c X,Y to chord")]
    OtherAction,
    #[error("{0} is too hard to judge within the budget, so it is no slip; try another cell")]
    Unjudged(Cell),
}

impl Rules for RiddleGame {
    const NAME: &'static str = "mines-riddle";

    type Setup = Riddle;
    type Action = Action;
    type Event = ();
    type Refusal = Refusal;

    fn start(riddle: &Riddle) -> Self {
        let board = Board::of(riddle);
        Self { riddle: riddle.clone(), known: board.start(), board, slips: 0, counterexample: None }
    }

    fn play(&mut self, _: Millis, action: &Action) -> Result<Vec<()>, Refusal> {
        if self.is_over() {
            return Err(Refusal::Solved);
        }
        let (Action::Open(at) | Action::Flag(at) | Action::Chord(at)) = *action else {
            return Err(Refusal::OtherAction);
        };
        let cell = self.board.set_of(self.riddle.layout.size().check(at)?);
        if cell == 0 {
            return Err(Refusal::Hole(at));
        }
        let is_flag = matches!(action, Action::Flag(_));
        let is_chord = matches!(action, Action::Chord(_));
        let is_claim = !is_chord && cell & self.board.undecided(self.known) != 0;
        self.counterexample = match is_claim {
            true => self.refute(cell, is_flag).map_err(|OutOfBudget| Refusal::Unjudged(at))?,
            false => None,
        };
        match self.counterexample {
            Some(_) => self.slips += 1,
            None if is_chord => self.known.open |= self.board.opened_by(self.chord(cell)),
            None if !is_claim => {}
            None if is_flag => self.known.flags |= cell,
            None => self.known.open |= self.board.opened_by(cell),
        }
        Ok(Vec::new())
    }

    fn is_over(&self) -> bool {
        self.known.open | self.board.mines == self.board.all
    }
}

impl RiddleGame {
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

    pub fn riddle(&self) -> &Riddle {
        &self.riddle
    }

    pub fn slips(&self) -> u32 {
        self.slips
    }

    pub fn stars(&self) -> u8 {
        match self.slips {
            _ if !self.is_over() => 0,
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        }
    }

    /// `#` for a covered cell, a digit, `-` for an open blank, `F` for a flag and `_` for a hole.
    pub fn rows(&self) -> Vec<String> {
        self.letters(|cell| match cell {
            _ if cell & self.known.flags != 0 => 'F',
            _ if cell & self.known.open == 0 => '#',
            _ if cell & self.board.blanks != 0 => '-',
            _ => char::from(b'0' + self.board.mines_in(self.board.around(cell))),
        })
    }

    /// After a slip, rows of `*`, `.` and `_`.
    pub fn counterexample(&self) -> Option<Vec<String>> {
        let mines = self.counterexample?;
        Some(self.letters(|cell| if cell & mines != 0 { '*' } else { '.' }))
    }

    fn letters(&self, letter: impl Fn(Cells) -> char) -> Vec<String> {
        self.board.grid(|cell| if cell == 0 { '_' } else { letter(cell) }).rows(|&letter| letter)
    }
}
