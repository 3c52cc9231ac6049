//! ZiNi: always chord the number that gains most, and open a unit when none gains.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Run};
use crate::mines::{Action, Event};
use crate::puzzle::Cell;

pub fn play(board: &Board) -> Vec<Action> {
    let mut greedy = Greedy { board, run: Run::new(board.layout), offers: BinaryHeap::new() };
    board.size.cells().for_each(|cell| greedy.offer(cell));
    let mut units = board.by_columns().filter(|&cell| board.unit[cell].is_some());
    loop {
        let mut events;
        if let Some(number) = greedy.best() {
            events = greedy.run.open(number);
            events.extend(greedy.run.chord(number));
        } else if let Some(unit) = units.find(|&cell| greedy.run.is_covered(cell)) {
            events = greedy.run.open(unit);
        } else {
            return greedy.run.clicks;
        }
        // A premium rises only when the number opens, or a mine beside it is flagged.
        for event in events {
            match event {
                Event::Opened(cell) => greedy.offer(cell),
                Event::Flagged(mine) => board.size.around(mine).for_each(|near| greedy.offer(near)),
                _ => {}
            }
        }
    }
}

struct Greedy<'a> {
    board: &'a Board<'a>,
    run: Run<'a>,
    /// Numbers by the premium that they once had, and then by columns.
    offers: BinaryHeap<(usize, Reverse<(u16, u16)>)>,
}

impl Greedy<'_> {
    /// The clicks that a chord here saves. `None` if it would lose some.
    fn premium(&self, cell: Cell) -> Option<usize> {
        if !self.board.is_number(cell) {
            return None;
        }
        let solved = self.board.units_at(cell).into_iter().filter(|&it| self.run.is_covered(it));
        let clicks =
            usize::from(self.run.is_covered(cell)) + self.run.unflagged_mines(cell).count();
        solved.count().checked_sub(clicks + 1)
    }

    fn offer(&mut self, cell: Cell) {
        if let Some(premium) = self.premium(cell) {
            self.offers.push((premium, Reverse((cell.x, cell.y))));
        }
    }

    fn best(&mut self) -> Option<Cell> {
        loop {
            let (offered, Reverse((x, y))) = self.offers.pop()?;
            let cell = Cell::new(x, y);
            if self.premium(cell) == Some(offered) {
                return Some(cell);
            }
            self.offer(cell);
        }
    }
}
