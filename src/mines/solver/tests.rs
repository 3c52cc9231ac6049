use proptest::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::mines::{FirstClick, Layout, Position, Preset, Spec, Tile};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Budget, Cell, Grid, Rng, Size};
use crate::text::{Catalogue, ToMessage};

fn position(rows: &str) -> Position {
    Grid::from_rows(&rows.split(' ').collect::<Vec<_>>(), Tile::from_letter).unwrap()
}

fn analyse(rows: &str, mines: usize) -> Analysis {
    Analysis::of(&position(rows), mines, None, QUICK).unwrap()
}

fn sentences(rows: &str, mines: usize) -> Vec<String> {
    analyse(rows, mines)
        .steps
        .into_iter()
        .map(|step| Catalogue::english().words(&step.to_message()))
        .collect()
}

/// Every way to fill the covered cells, by trying them all. A layout is a bit for each.
struct BruteForce<'a> {
    position: &'a Position,
    covered: Vec<Cell>,
}

impl<'a> BruteForce<'a> {
    fn new(position: &'a Position) -> Self {
        Self {
            position,
            covered: position.size().cells().filter(|&cell| !position[cell].is_open()).collect(),
        }
    }

    fn bits(&self, cells: &[Cell]) -> u32 {
        (0..)
            .zip(&self.covered)
            .filter(|(_, cell)| cells.contains(cell))
            .map(|(bit, _)| 1 << bit)
            .sum()
    }

    fn layouts(&self, numbers: &[Cell], total: Option<usize>, known_mines: &[Cell]) -> Vec<u32> {
        let demand = |&cell: &Cell| {
            let Tile::Open(number) = self.position[cell] else { panic!("{cell} is not a number") };
            (self.bits(&self.position.size().around(cell).collect::<Vec<_>>()), u32::from(number))
        };
        let mut demands: Vec<(u32, u32)> = numbers.iter().map(demand).collect();
        demands.extend(total.map(|total| (u32::MAX, total as u32)));
        demands.push((self.bits(known_mines), known_mines.len() as u32));
        let fits = |layout: &u32| {
            demands.iter().all(|(cells, mines)| (layout & cells).count_ones() == *mines)
        };
        (0..1 << self.covered.len()).filter(fits).collect()
    }

    fn proves(&self, step: &Step, numbers: &[Cell], total: Option<usize>, known: &[Cell]) -> bool {
        let (safe, mines) = (self.bits(&step.safe), self.bits(&step.mines));
        self.layouts(numbers, total, known)
            .iter()
            .all(|layout| layout & safe == 0 && layout & mines == mines)
    }

    /// Whether steps from these sets of numbers ever reach a safe cell.
    fn finds_safe(&self, sets: &[Vec<Cell>]) -> bool {
        let all = self.bits(&self.covered);
        let mut layouts: Vec<Vec<u32>> =
            sets.iter().map(|set| self.layouts(set, None, &[])).collect();
        for _ in &self.covered {
            let known =
                layouts.iter().map(|own| own.iter().fold(all, |always, layout| always & layout));
            let known = known.fold(0, |known, more| known | more);
            layouts.iter_mut().for_each(|own| own.retain(|layout| layout & known == known));
        }
        layouts.iter().any(|own| own.iter().fold(0, |ever, layout| ever | layout) != all)
    }
}

/// A small position that some layout fits. Most have no step from one number.
fn any_position(seed: u64) -> (Position, usize) {
    let mut rng = Rng::from_number(seed);
    loop {
        let size = Size::new(3 + rng.below(3) as u16, 3 + rng.below(2) as u16);
        let spec = Spec::new(size, 2 + rng.below(5)).unwrap();
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, &mut rng);
        let position = Grid::from_fn(size, |cell| match rng.below(10) {
            0..5 if !layout.is_mine(cell) => Tile::Open(layout.number(cell)),
            9 => Tile::Flag,
            _ => Tile::Covered,
        });
        let is_plain = || Field::of(&position, spec.mines()).next_single().is_some();
        if position.count(|tile| !tile.is_open()) <= 12 && (seed.is_multiple_of(3) || !is_plain()) {
            return (position, spec.mines());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn chances_and_proofs_agree_with_brute_force(seed: u64) {
        let (position, mines) = any_position(seed);
        let (brute, analysis) = (BruteForce::new(&position), Analysis::of(&position, mines, None, QUICK).unwrap());
        let numbers: Vec<Cell> = position.size().cells().filter(|&cell| position[cell].is_open()).collect();
        let layouts = brute.layouts(&numbers, Some(mines), &[]);
        for (bit, &cell) in brute.covered.iter().enumerate() {
            let wanted = layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count() as f64 / layouts.len() as f64;
            let chance = analysis.chances[cell].unwrap();
            prop_assert!((chance - wanted).abs() < 1e-12 && (chance == 0.0, chance == 1.0) == (wanted == 0.0, wanted == 1.0));
        }
        let any_safe = !analysis.cells_at(0.0).is_empty();
        prop_assert!(analysis.exact);
        prop_assert_eq!(analysis.steps.last().map(|last| !last.safe.is_empty()), any_safe.then_some(true));
        prop_assert_eq!(analysis.guess.is_some(), !any_safe && brute.covered.len() > mines);

        let mut known = Vec::new();
        for step in &analysis.steps {
            let total = step.uses_counter().then_some(mines);
            prop_assert!(brute.proves(step, &step.because, total, &known), "{:?}", step);
            for spared in &step.because {
                let fewer: Vec<Cell> = step.because.iter().copied().filter(|cell| cell != spared).collect();
                prop_assert!(!brute.proves(step, &fewer, total, &known), "{} is spare in {:?}", spared, step);
            }
            known.extend(&step.mines);
        }
        let singles = numbers.iter().map(|&number| vec![number]).collect();
        let pairs = numbers.iter().flat_map(|&a| numbers.iter().filter(move |&&b| a <= b).map(move |&b| vec![a, b])).collect();
        let simplest = [singles, pairs, vec![numbers.clone()]].iter().position(|sets: &Vec<_>| brute.finds_safe(sets));
        let used = analysis.steps.iter().map(|step| if step.uses_counter() { 3 } else { step.because.len().min(3) - 1 }).max();
        prop_assert_eq!(used, any_safe.then_some(simplest.unwrap_or(3)));
    }

    #[test]
    fn any_digits_are_answered_or_refused_as_brute_force_says(seed: u64) {
        let ((mut position, mines), mut rng) = (any_position(seed), Rng::from_number(!seed));
        let cell = position.size().cell(rng.below(position.size().area()));
        position[cell] = Tile::Open(rng.below(5) as u8);
        let numbers: Vec<Cell> = position.size().cells().filter(|&cell| position[cell].is_open()).collect();
        let fits = !BruteForce::new(&position).layouts(&numbers, Some(mines), &[]).is_empty();
        prop_assert_eq!(Analysis::of(&position, mines, None, QUICK).is_ok(), fits);
    }

    #[test]
    fn what_a_short_budget_calls_certain_is_still_so(seed: u64, budget in 0usize..3000) {
        let (position, mines) = any_position(seed);
        let [short, full] = [Budget(budget), QUICK].map(|budget| Analysis::of(&position, mines, None, budget).unwrap());
        for chance in [0.0, 1.0] {
            prop_assert!(short.cells_at(chance).iter().all(|&cell| full.chances[cell] == Some(chance)));
        }
        prop_assert!(short.steps.iter().flat_map(|step| &step.safe).all(|&cell| full.chances[cell] == Some(0.0)));
        prop_assert!(!short.exact || short.cells_at(0.0) == full.cells_at(0.0));
    }
}

#[test]
fn steps_are_told_in_plain_words() {
    assert_eq!(
        sentences("1#1# 111# 0000", 1).last().unwrap(),
        "This blank cell touches no mine, so all its neighbours are safe."
    );
    assert_eq!(
        sentences("1## 11#", 1),
        [
            "This 1 has only one covered neighbour, so that is a mine.",
            "This 1 already touches one mine, so its other neighbours are safe."
        ]
    );
    assert_eq!(
        sentences("#### 11##", 2)[0],
        "One 1 needs one mine, and all its cells touch the other 1: that completes the other 1, so its other cells are safe."
    );
    assert_eq!(
        sentences("1### ####", 1),
        [
            "Only one mine is left, and this number needs it, which leaves none for these cells, so they are safe."
        ]
    );
}

#[test]
fn the_largest_board_overflows_nothing() {
    let mut position = Grid::filled(Size::new(255, 255), Tile::Covered);
    for cell in
        position.size().cells().filter(|cell| cell.x % 8 < 3 && cell.x % 2 == 0 && cell.y % 8 == 1)
    {
        position[cell] = Tile::Open(2);
    }
    let analysis = Analysis::of(&position, 30_000, None, THOROUGH).unwrap();
    let expected: f64 = analysis.chances.values().iter().flatten().sum();
    assert!(analysis.exact && (expected - 30_000.0).abs() < 1e-4, "{expected}");
}

#[test]
fn a_position_too_tangled_to_count_says_so() {
    let tile =
        |cell: Cell| if cell.x % 2 == 1 && cell.y % 2 == 1 { Tile::Open(3) } else { Tile::Covered };
    let analysis =
        Analysis::of(&Grid::from_fn(Size::new(61, 61), tile), 1000, None, QUICK).unwrap();
    assert!(!analysis.exact && analysis.guess.is_some() && analysis.cells_at(0.0).is_empty());
}

#[test]
fn the_solver_wins_most_beginner_games() {
    let start = Cell::new(0, 0);
    let wins = (0..1000).filter(|&seed| {
        autoplay(
            Layout::random(
                Preset::Beginner.spec(),
                start,
                FirstClick::Safe,
                &mut Rng::from_number(seed),
            ),
            start,
        )
    });
    // The best published rate is 91.7%.
    assert!((890..945).contains(&wins.count()));
}
