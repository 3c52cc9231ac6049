//! Positions that need a guess, and brute force to judge one by.

use std::collections::{BTreeMap, HashMap};

use super::candidates::{Guess, safest_first};
use super::scenario::Scenario;
use crate::mines::solver::QUICK;
use crate::mines::solver::component::Component;
use crate::mines::solver::field::{Field, Mark, Spot};
use crate::mines::solver::layout_count::LayoutCount;
use crate::mines::solver::weight::Weight;
use crate::mines::{FirstClick, Layout, Position, Spec, Tile};
use crate::puzzle::{Cell, Grid, Rng, Size};

/// A position in which no cell is certain.
pub struct Stuck {
    pub field: Field,
    pub count: LayoutCount,
}

impl Stuck {
    pub fn of(position: &Position, mines: usize) -> Self {
        let field = Field::of(position, mines);
        let count = LayoutCount::of(&field, QUICK).unwrap();
        assert!(
            [Mark::Mine, Mark::Safe].iter().all(|&mark| count.certain(&field, mark).is_empty())
        );
        Self { field, count }
    }

    /// Rows with spaces between them. `*` is a known mine.
    pub fn drawn(rows: &str, mines: usize) -> Self {
        let rows: Vec<&str> = rows.split(' ').collect();
        Self::of(&Grid::from_rows(&rows, Tile::from_letter).unwrap(), mines)
    }

    /// An Expert board with only these numbers open.
    pub fn expert(numbers: &[(u16, u16, u8)]) -> Self {
        let mut position = Grid::filled(Size::new(30, 16), Tile::Covered);
        for &(x, y, number) in numbers {
            position[Cell::new(x, y)] = Tile::Open(number);
        }
        Self::of(&position, 99)
    }

    /// Small games, played as far as logic goes. They are the same in every run.
    pub fn samples(count: usize) -> impl Iterator<Item = Self> {
        let mut rng = Rng::from_number(1);
        let games = std::iter::repeat_with(move || Self::played(&mut rng)).flatten();
        games.filter(|stuck| (2..=11).contains(&stuck.field.undecided())).take(count)
    }

    fn played(rng: &mut Rng) -> Option<Self> {
        let size = Size::new(4 + rng.below(3) as u16, 3 + rng.below(3) as u16);
        let spec = Spec::new(size, size.area() / 4 + rng.below(3)).unwrap();
        let start = size.cell(rng.below(size.area()));
        let layout = Layout::random(spec, start, FirstClick::Opening, rng);
        let mut field = Field::new(spec);
        let mut safe = vec![field.spot(start)];
        while !safe.is_empty() {
            safe.iter().for_each(|&spot| field.open(spot, layout.number(field.cell(spot))));
            let count = LayoutCount::of(&field, QUICK).unwrap();
            safe = count.certain(&field, Mark::Safe);
            for spot in count.certain(&field, Mark::Mine) {
                field.decide(spot, Mark::Mine);
            }
        }
        (!field.is_settled())
            .then(|| Self { count: LayoutCount::of(&field, QUICK).unwrap(), field })
    }

    pub fn spot(&self, x: u16, y: u16) -> Spot {
        self.field.spot(Cell::new(x, y))
    }

    pub fn guess(&self, spot: Spot) -> Guess {
        Guess { spot, risk: self.count.chance(spot) }
    }

    pub fn frontier(&self) -> Vec<Guess> {
        safest_first(self.count.frontier.clone())
    }

    pub fn components(&self) -> &[Component] {
        &self.count.exact.as_ref().unwrap().0
    }

    pub fn layouts(&self) -> Weight {
        self.count.exact.as_ref().unwrap().1
    }

    pub fn scenario(&self) -> Scenario<'_> {
        let interior = self.count.interior;
        Scenario::now(&self.field, self.components(), self.layouts(), self.frontier(), interior)
    }
}

/// Every layout, as a bit for each undecided cell, and every way to play them.
pub struct BruteForce<'a> {
    field: &'a Field,
    pub spots: Vec<Spot>,
    pub layouts: Vec<u32>,
}

impl<'a> BruteForce<'a> {
    pub fn new(field: &'a Field) -> Self {
        let spots: Vec<Spot> = field.marked(Mark::Undecided).collect();
        let mut brute = Self { field, spots, layouts: Vec::new() };
        let clues = field.clues().into_iter();
        let demands: Vec<(u32, u32)> = clues
            .map(|clue| (brute.bits(&clue.cells), clue.mines as u32))
            .chain([(u32::MAX, field.mines_left() as u32)])
            .collect();
        let fits = |layout: &u32| {
            demands.iter().all(|&(cells, mines)| (layout & cells).count_ones() == mines)
        };
        brute.layouts = (0..1 << brute.spots.len()).filter(fits).collect();
        brute
    }

    pub fn bits(&self, cells: &[Spot]) -> u32 {
        let own = (0..).zip(&self.spots).filter(|(_, spot)| cells.contains(spot));
        own.map(|(bit, _)| 1 << bit).sum()
    }

    /// The layouts in which the cell is safe, by the mines among its undecided neighbours.
    pub fn outcomes(&self, layouts: &[u32], spot: Spot) -> BTreeMap<i8, Vec<u32>> {
        let (own, around) = (self.bits(&[spot]), self.bits(&self.field.around(spot)));
        let mut outcomes = BTreeMap::<i8, Vec<u32>>::new();
        for &layout in layouts.iter().filter(|&layout| layout & own == 0) {
            outcomes.entry((layout & around).count_ones() as i8).or_default().push(layout);
        }
        outcomes
    }

    /// How many layouts the best play wins, if it begins with this cell.
    pub fn wins_from(&self, spot: Spot) -> usize {
        let (outcomes, mut known) = (self.outcomes(&self.layouts, spot), HashMap::new());
        outcomes.values().map(|alike| self.wins(alike, &mut known)).sum()
    }

    pub fn is_best(&self, spot: Spot) -> bool {
        self.wins_from(spot) == self.wins(&self.layouts, &mut HashMap::new())
    }

    fn wins(&self, layouts: &[u32], known: &mut HashMap<Vec<u32>, usize>) -> usize {
        if let Some(&wins) = known.get(layouts) {
            return wins;
        }
        let mut most = 1;
        for &spot in &self.spots {
            let outcomes = self.outcomes(layouts, spot);
            if outcomes.values().all(|alike| alike.len() < layouts.len()) {
                most = most.max(outcomes.values().map(|alike| self.wins(alike, known)).sum());
            }
        }
        known.insert(layouts.to_vec(), most);
        most
    }
}

#[track_caller]
pub fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} is not {wanted}");
}
