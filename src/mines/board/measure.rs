//! How much clicking a board needs: 3BV, openings and islands.

use crate::mines::Layout;
use crate::puzzle::{Cell, Grid, Millis};

pub struct Measure {
    /// The zeros of each opening.
    openings: Vec<Vec<Cell>>,
    /// The numbers that touch no zero, in touching groups.
    islands: Vec<Vec<Cell>>,
}

impl Measure {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.spec().size();
        let zeros = Grid::from_fn(size, |cell| layout.is_zero(cell));
        let lone = Grid::from_fn(size, |cell| {
            !layout.is_mine(cell) && !zeros[cell] && !size.around(cell).any(|near| zeros[near])
        });
        Self { openings: groups(zeros), islands: groups(lone) }
    }

    pub fn openings(&self) -> usize {
        self.openings.len()
    }

    pub fn islands(&self) -> usize {
        self.islands.len()
    }

    /// What 3BV counts: the zeros of each opening, and each number that touches no zero.
    pub fn units(&self) -> impl Iterator<Item = &[Cell]> {
        let lone = self.islands.iter().flatten().map(std::slice::from_ref);
        self.openings.iter().map(Vec::as_slice).chain(lone)
    }

    /// The fewest clicks that clear the board without flags.
    pub fn bbbv(&self) -> usize {
        self.bbbv_solved(|_| true)
    }

    pub fn bbbv_solved(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let openings = self.openings.iter().filter(|zeros| zeros.iter().all(|&c| is_open(c)));
        openings.count() + self.islands.iter().flatten().filter(|&&cell| is_open(cell)).count()
    }

    /// When each of the 3BV was solved, in order, from when each cell was opened.
    pub fn solved_at(&self, opened_at: impl Fn(Cell) -> Option<Millis>) -> Vec<Millis> {
        let last_of = |zeros: &Vec<Cell>| {
            zeros.iter().try_fold(0, |latest: Millis, &cell| Some(latest.max(opened_at(cell)?)))
        };
        let lone = self.islands.iter().flatten().filter_map(|&cell| opened_at(cell));
        let mut times: Vec<Millis> = self.openings.iter().filter_map(last_of).chain(lone).collect();
        times.sort_unstable();
        times
    }
}

fn groups(mut waiting: Grid<bool>) -> Vec<Vec<Cell>> {
    let size = waiting.size();
    let mut groups = Vec::new();
    for first in size.cells() {
        if !std::mem::take(&mut waiting[first]) {
            continue;
        }
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            group.extend(size.around(cell).filter(|&near| std::mem::take(&mut waiting[near])));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::formats;

    #[test]
    fn a_wall_parts_two_openings_and_hides_an_island() {
        let measure = Measure::of(&formats::read(b"..*.*..\n..*.*..").unwrap());
        assert_eq!((measure.openings(), measure.islands(), measure.bbbv()), (2, 1, 4));
        assert_eq!(measure.bbbv_solved(|cell| cell.x < 2 || cell == Cell::new(3, 0)), 2);
    }
}
