use super::*;
use crate::mines::FirstClick;
use crate::puzzle::{Grid, Size};

/// A plain solver that shares nothing with the real one: whether some way to place the mines of a
/// few numbers puts one on a cell is found by trying them.
struct Checker<'a> {
    layout: &'a Layout,
    decided: Grid<bool>,
}

impl Checker<'_> {
    fn grade(layout: &Layout) -> Option<Logic> {
        let mut checker = Checker { layout, decided: Grid::filled(layout.spec().size(), false) };
        checker.decided[layout.start().unwrap()] = true;
        let mut hardest = Logic::Easy;
        while !checker.is_solved() {
            let mut grades = [Logic::Easy, Logic::Normal, Logic::Hard].into_iter();
            hardest = hardest.max(grades.find(|&logic| checker.step(logic))?);
        }
        Some(hardest)
    }

    fn undecided(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&cell| !self.decided[cell]).collect()
    }

    fn is_solved(&self) -> bool {
        let rest = self.undecided(self.decided.size().cells());
        rest.iter().all(|&cell| self.layout.is_mine(cell) == self.layout.is_mine(rest[0]))
    }

    fn step(&mut self, logic: Logic) -> bool {
        let size = self.decided.size();
        let open = size.cells().filter(|&cell| self.decided[cell] && !self.layout.is_mine(cell));
        let mut clues: Vec<Vec<Cell>> =
            open.map(|cell| self.undecided(size.around(cell))).collect();
        clues.retain(|cells| !cells.is_empty());
        let meet = |a: &[Cell], b: &[Cell]| a.iter().any(|cell| b.contains(cell));
        let sets: Vec<Vec<Vec<Cell>>> = match logic {
            Logic::Easy => clues.iter().map(|one| vec![one.clone()]).collect(),
            Logic::Normal => clues
                .iter()
                .flat_map(|a| {
                    clues
                        .iter()
                        .filter(move |b| meet(a, b))
                        .map(move |b| vec![a.clone(), b.clone()])
                })
                .collect(),
            Logic::Hard => vec![[clues, vec![self.undecided(size.cells())]].concat()],
        };
        let certain: Vec<Cell> = sets.iter().flat_map(|set| self.certain(set)).collect();
        certain.iter().for_each(|&cell| self.decided[cell] = true);
        !certain.is_empty()
    }

    /// The cells that cannot be other than they are, given the mines in each of these sets.
    fn certain(&self, sets: &[Vec<Cell>]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::new();
        sets.iter()
            .flatten()
            .for_each(|cell| cells.extend(Some(cell).filter(|cell| !cells.contains(cell))));
        let other_way =
            |cell: Cell| self.can_fill(sets, &cells, &mut vec![(cell, !self.layout.is_mine(cell))]);
        cells.iter().copied().filter(|&cell| !other_way(cell)).collect()
    }

    fn can_fill(&self, sets: &[Vec<Cell>], cells: &[Cell], chosen: &mut Vec<(Cell, bool)>) -> bool {
        let within = |set: &Vec<Cell>| {
            [true, false].into_iter().all(|mine| {
                let placed =
                    chosen.iter().filter(|(cell, own)| *own == mine && set.contains(cell)).count();
                placed <= set.iter().filter(|&&cell| self.layout.is_mine(cell) == mine).count()
            })
        };
        let next = cells.iter().find(|&cell| chosen.iter().all(|(own, _)| own != cell));
        sets.iter().all(within)
            && next.is_none_or(|&cell| {
                [self.layout.is_mine(cell), !self.layout.is_mine(cell)].into_iter().any(|mine| {
                    chosen.push((cell, mine));
                    let fits = self.can_fill(sets, cells, chosen);
                    chosen.pop();
                    fits
                })
            })
    }
}

fn generate(spec: &str, logic: Logic, seed: u64) -> Result<Layout, NotFound> {
    let (spec, mut rng): (Spec, _) = (spec.parse().unwrap(), Rng::from_number(seed));
    let start = spec.size().cell(rng.below(spec.size().area()));
    Generator::new(spec, start, logic, rng).finish()
}

#[test]
fn a_separate_checker_solves_every_board_at_the_grade_asked_for() {
    for (spec, logic, count) in [
        ("9x9/10", Logic::Easy, 30),
        ("30x16/99", Logic::Easy, 3),
        ("30x16/99", Logic::Normal, 5),
        ("30x16/200", Logic::Normal, 2),
        ("4x20/20", Logic::Normal, 20),
        ("9x9/35", Logic::Normal, 20),
        ("7x6/9", Logic::Hard, 20),
    ] {
        for seed in 0..count {
            let layout = generate(spec, logic, seed).unwrap();
            assert_eq!(
                (layout.spec().to_string().as_str(), Checker::grade(&layout)),
                (spec, Some(logic)),
                "{layout}"
            );
            assert!(layout.is_zero(layout.start().unwrap()));
        }
    }
}

#[test]
fn the_grader_agrees_with_the_checker_on_random_boards() {
    let (spec, start) = (Spec::new(Size::new(6, 5), 6).unwrap(), Cell::new(1, 1));
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let layout = Layout::random(spec, start, FirstClick::Opening, &mut Rng::from_number(seed));
        let checked = Checker::grade(&layout);
        assert_eq!(
            Grader::new(layout, start, QUICK).finish(),
            checked.map_or(Grade::NeedsGuess, Grade::Needs)
        );
        seen.insert(checked);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn even_the_densest_boards_are_made_or_refused() {
    assert!(
        generate("9x9/60", Logic::Normal, 1).is_ok() && generate("9x9/80", Logic::Easy, 1).is_ok()
    );
    assert!(!generate("2x2/1", Logic::Normal, 1).unwrap_err().only_easier);
    assert!(generate("30x16/1", Logic::Hard, 1).unwrap_err().only_easier);
}

/// These may change when the generator improves, but never between platforms.
#[test]
fn seeds_give_pinned_boards() {
    let boards = [Logic::Easy, Logic::Normal, Logic::Hard]
        .map(|logic| generate("9x9/14", logic, 7).unwrap().to_string());
    assert_eq!(
        boards,
        [
            "9x9:4,0,u000098083300e000008a0",
            "9x9:4,0,u000098082302a40203000",
            "9x9:4,0,u201084020087410224000"
        ]
    );
}
