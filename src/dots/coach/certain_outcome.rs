//! What a move is certain to do, whichever dots fall in after it.

use crate::dots::{Action, Board, BotView, Dots, Event, Goal, Path, PerGoal, Piece};
use crate::puzzle::{Cell, Grid, Rules};

pub struct CertainOutcome {
    /// The game after the move, with imagined refills.
    pub after: Dots,
    /// For each cell, where its piece stood before the move. `None` where chance decides the piece.
    sources: Grid<Option<Cell>>,
    gains: PerGoal<u32>,
}

impl CertainOutcome {
    /// `None` if the path cannot be played.
    pub fn of(view: BotView, path: &Path, refill_seed: u64) -> Option<Self> {
        let mut after = view.with_refill_seed(refill_seed);
        let events = after.play(after.next_move_time(), &Action::Clear(path.clone())).ok()?;
        let mut outcome = Self {
            after,
            sources: Grid::from_fn(view.board().size(), Some),
            gains: PerGoal::default(),
        };
        for event in events {
            outcome.apply(event);
        }
        Some(outcome)
    }

    fn apply(&mut self, event: Event) {
        let size = self.sources.size();
        if !matches!(event, Event::Removed(cell, _) if !self.is_certain(cell)) {
            Goal::all().for_each(|goal| self.gains[goal] += event.toward(goal));
        }
        match event {
            Event::Cracked(_)
            | Event::Bloomed(_)
            | Event::Hopped { .. }
            | Event::Caught(_)
            | Event::Scored(_) => {}
            Event::PrismLeft(cell) => self.sources[cell] = Some(cell),
            Event::Fell { from, to } => self.sources[to] = self.sources[from].take(),
            Event::Removed(cell, _) | Event::Spawned(cell) => self.sources[cell] = None,
            // The target was random, so every dot that it could have spread to is uncertain.
            Event::Spread { to, .. } => {
                let board = self.after.board();
                let spreaders = size
                    .cells()
                    .filter(|&cell| cell != to && board.pieces[cell] == board.pieces[to]);
                let reached = spreaders.flat_map(|cell| size.beside(cell));
                for cell in reached.filter(|&cell| cell == to || board.color(cell).is_some()) {
                    self.sources[cell] = None;
                }
            }
            Event::Shuffled => {
                for cell in size.cells().filter(|&cell| self.after.board().color(cell).is_some()) {
                    self.sources[cell] = None;
                }
            }
        }
    }

    /// How much the move counts toward a goal.
    pub fn toward(&self, goal: Goal) -> u32 {
        self.gains[goal]
    }

    /// How many of this piece fall and stay on the board.
    pub fn lowered(&self, piece: Piece) -> u32 {
        let has_fallen = |&cell: &Cell| self.sources[cell].is_some_and(|source| source != cell);
        self.after.board().cells_of(piece).filter(has_fallen).count() as u32
    }

    pub fn stays(&self, cell: Cell) -> bool {
        self.sources[cell] == Some(cell)
    }

    pub fn is_certain(&self, cell: Cell) -> bool {
        self.sources[cell].is_some()
    }

    /// Whether these dots are certain to form a path after the move, and did not before it.
    pub fn joins(&self, line: &[Cell], before: &Board) -> bool {
        let sources: Option<Vec<Cell>> = line.iter().map(|&cell| self.sources[cell]).collect();
        sources.is_some_and(|cells| Path::new(cells).check(before, self.after.level()).is_err())
    }
}
