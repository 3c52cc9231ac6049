//! Breaking a step that uses many numbers into parts that a player can check by counting. Either
//! some numbers account for every mine left, or supposing the opposite leads to a contradiction.

use super::known::Known;
use super::step::{Reason, Step};
use crate::puzzle::{Budget, Cell};

const BUDGET: Budget = Budget(1_500_000);
/// How deep further suppositions may be nested inside the first.
const MOST_NESTED: u8 = 2;
/// This many of a step's cells are tried, and the shortest refutation is kept.
const MOST_TARGETS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// These numbers share no cell, and between them need every mine that is left.
    Regions(Vec<Cell>),
    Refutation(Refutation),
}

/// A proof by contradiction: the supposition about `cell` leads through `links` to `clash`.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub cell: Cell,
    pub supposes_mine: bool,
    pub links: Vec<Consequence>,
    pub clash: Contradiction,
}

/// One consequence of a supposition.
#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    /// The number would have all its mines, so `cells` are safe, or would need all of `cells`.
    Forced { number: Cell, cells: Vec<Cell>, are_mines: bool },
    /// A nested supposition that fails, which decides its cell the other way.
    Nested(Refutation),
}

/// The contradiction that ends a refutation.
#[derive(Clone, Debug, PartialEq)]
pub enum Contradiction {
    /// This number would touch too many mines.
    TooMany(Cell),
    /// This number would have too few cells left for its mines.
    TooFew(Cell),
    /// These numbers share no cell. With the supposed mines, they need this many, which is more
    /// than are left.
    OverTotal(Vec<Cell>, usize),
    /// These numbers share no cell. Even with a mine on every other cell, the board would hold only
    /// this many, which is fewer than are left.
    UnderTotal(Vec<Cell>, usize),
}

impl Refutation {
    /// How many slides it takes to show.
    pub fn length(&self) -> usize {
        let of_link = |link: &Consequence| {
            if let Consequence::Nested(nested) = link { nested.length() } else { 1 }
        };
        2 + self.links.iter().map(of_link).sum::<usize>()
    }
}

impl Argument {
    /// `known` is what the earlier steps have proven. `None` if no short argument is found.
    pub fn of(step: &Step, known: &Known) -> Option<Self> {
        let targets = if step.safe.is_empty() { &step.mines } else { &step.safe };
        let mut search =
            ArgumentSearch::new(step, known, &targets[..targets.len().min(MOST_TARGETS)])?;
        let disjoint = search.disjoint(Supposed::default(), |needs, _| needs)?;
        let taken = disjoint.clues.iter().fold(0, |taken, clue| taken | clue.cells);
        let is_beyond = |cell| {
            search.cells.iter().position(|own| own == cell).is_none_or(|bit| taken >> bit & 1 == 0)
        };
        if search.left == Some(disjoint.weight)
            && !step.safe.is_empty()
            && step.safe.iter().all(is_beyond)
        {
            return Some(Self::Regions(disjoint.numbers()));
        }
        (0..=MOST_NESTED).find_map(|depth| {
            let bits = 0..targets.len().min(MOST_TARGETS);
            let found = bits.filter_map(|bit| {
                search.refute(Supposed::default(), bit, !step.safe.is_empty(), depth)
            });
            found
                .map(|(refutation, _)| refutation)
                .min_by_key(Refutation::length)
                .map(Self::Refutation)
        })
    }
}

/// A bit for each of `ArgumentSearch::cells`.
type CellMask = u128;

#[derive(Clone, Copy)]
struct MaskedClue {
    number: Cell,
    needs: i32,
    cells: CellMask,
}

#[derive(Clone, Copy, Default)]
struct Supposed {
    mines: CellMask,
    safe: CellMask,
}

impl Supposed {
    fn with(self, cells: CellMask, are_mines: bool) -> Self {
        match are_mines {
            true => Self { mines: self.mines | cells, ..self },
            false => Self { safe: self.safe | cells, ..self },
        }
    }

    fn decided(self) -> CellMask {
        self.mines | self.safe
    }

    fn reduce(self, clue: MaskedClue) -> MaskedClue {
        MaskedClue {
            needs: clue.needs - count(clue.cells & self.mines),
            cells: clue.cells & !self.decided(),
            ..clue
        }
    }
}

fn count(cells: CellMask) -> i32 {
    cells.count_ones() as i32
}

/// Numbers that share no cell.
#[derive(Default)]
struct DisjointClues {
    clues: Vec<MaskedClue>,
    weight: i32,
}

impl DisjointClues {
    fn numbers(&self) -> Vec<Cell> {
        self.clues.iter().map(|clue| clue.number).collect()
    }
}

/// A link, with the cells that it decides and the cells that it depends on.
struct Inference {
    link: Consequence,
    decides: CellMask,
    uses: CellMask,
}

struct ArgumentSearch {
    /// The undecided cells that the step involves, beginning with those to prove.
    cells: Vec<Cell>,
    clues: Vec<MaskedClue>,
    /// The mines that are left, if the step counts them.
    left: Option<i32>,
    /// How many cells are undecided on the whole board.
    undecided: i32,
    budget: Budget,
}

impl ArgumentSearch {
    fn new(step: &Step, known: &Known, targets: &[Cell]) -> Option<Self> {
        let mut cells = targets.to_vec();
        let mut clues = Vec::new();
        for &number in &step.because {
            let mut clue = MaskedClue { number, needs: known.needs(number)?.into(), cells: 0 };
            for cell in known.undecided_around(number) {
                let bit = cells.iter().position(|&own| own == cell).unwrap_or(cells.len());
                cells.extend((bit == cells.len()).then_some(cell));
                clue.cells |= CellMask::checked_shl(1, bit as u32)?;
            }
            clues.push(clue);
        }
        let left = match step.reason {
            Reason::CounterUsedUp { left } | Reason::CounterExact { left } => Some(left as i32),
            _ => None,
        };
        let undecided =
            known.position.size().cells().filter(|&cell| known.is_undecided(cell)).count() as i32;
        Some(Self { cells, clues, left, undecided, budget: BUDGET })
    }

    fn cells_in(&self, cells: CellMask) -> Vec<Cell> {
        (0..self.cells.len())
            .filter(|bit| cells >> bit & 1 == 1)
            .map(|bit| self.cells[bit])
            .collect()
    }

    /// Supposes that cell `bit` is a mine, or safe, and looks for a contradiction. Also returns the
    /// cells of `before` that the refutation depends on.
    fn refute(
        &mut self,
        before: Supposed,
        bit: usize,
        supposes_mine: bool,
        depth: u8,
    ) -> Option<(Refutation, CellMask)> {
        let mut supposed = before.with(1 << bit, supposes_mine);
        let mut inferences = Vec::new();
        let (clash, mut uses) = loop {
            self.budget.spend(self.clues.len() + 1)?;
            if let Some(clash) = self.clash(supposed) {
                break clash;
            }
            let (next, are_mines) = self
                .forced(supposed)
                .or_else(|| self.nested_refutation(supposed, depth.checked_sub(1)?))?;
            supposed = supposed.with(next.decides, are_mines);
            inferences.push(next);
        };
        let mut links = Vec::new();
        for next in inferences.into_iter().rev() {
            if next.decides & uses != 0 {
                uses |= next.uses;
                links.insert(0, next.link);
            }
        }
        Some((
            Refutation { cell: self.cells[bit], supposes_mine, links, clash },
            uses & before.decided(),
        ))
    }

    fn forced(&self, supposed: Supposed) -> Option<(Inference, bool)> {
        self.clues.iter().find_map(|&clue| {
            let MaskedClue { number, needs, cells } = supposed.reduce(clue);
            let are_mines = needs > 0;
            let uses = clue.cells & if are_mines { supposed.safe } else { supposed.mines };
            (cells != 0 && (needs == 0 || needs == count(cells))).then(|| {
                let link = Consequence::Forced { number, cells: self.cells_in(cells), are_mines };
                (Inference { link, decides: cells, uses }, are_mines)
            })
        })
    }

    /// The shortest further supposition that fails, and so decides a cell the other way.
    fn nested_refutation(&mut self, supposed: Supposed, depth: u8) -> Option<(Inference, bool)> {
        let open = (0..self.cells.len()).filter(|bit| supposed.decided() >> bit & 1 == 0);
        let tries = open.flat_map(|bit| [(bit, true), (bit, false)]);
        let failed = tries
            .filter_map(|(bit, is_mine)| Some((bit, self.refute(supposed, bit, is_mine, depth)?)));
        let (bit, (nested, uses)) = failed.min_by_key(|(_, (nested, _))| nested.length())?;
        let are_mines = !nested.supposes_mine;
        Some((Inference { link: Consequence::Nested(nested), decides: 1 << bit, uses }, are_mines))
    }

    fn clash(&mut self, supposed: Supposed) -> Option<(Contradiction, CellMask)> {
        for &clue in &self.clues {
            let rest = supposed.reduce(clue);
            if rest.needs < 0 {
                return Some((Contradiction::TooMany(clue.number), clue.cells & supposed.mines));
            } else if rest.needs > count(rest.cells) {
                return Some((Contradiction::TooFew(clue.number), clue.cells & supposed.safe));
            }
        }
        let left = self.left?;
        let mines = self.disjoint(supposed, |needs, _| needs)?;
        let least = count(supposed.mines) + mines.weight;
        if least > left {
            return Some((
                Contradiction::OverTotal(mines.numbers(), least as usize),
                supposed.decided(),
            ));
        }
        let safe = self.disjoint(supposed, |needs, cells| cells - needs)?;
        let most = self.undecided - count(supposed.safe) - safe.weight;
        (most < left)
            .then(|| (Contradiction::UnderTotal(safe.numbers(), most as usize), supposed.decided()))
    }

    /// The numbers that share no cell and have the greatest total weight. `weigh` takes the mines
    /// that a number needs and its count of cells.
    fn disjoint(
        &mut self,
        supposed: Supposed,
        weigh: fn(i32, i32) -> i32,
    ) -> Option<DisjointClues> {
        let rests = self.clues.iter().map(|&clue| supposed.reduce(clue));
        let weighed = rests.map(|rest| (rest, weigh(rest.needs, count(rest.cells))));
        let weighed: Vec<(MaskedClue, i32)> = weighed.filter(|&(_, weight)| weight > 0).collect();
        heaviest_disjoint(&weighed, 0, &mut self.budget)
    }
}

fn heaviest_disjoint(
    clues: &[(MaskedClue, i32)],
    taken: CellMask,
    budget: &mut Budget,
) -> Option<DisjointClues> {
    budget.spend(1)?;
    let Some((&(clue, weight), rest)) = clues.split_first() else {
        return Some(DisjointClues::default());
    };
    if clue.cells & taken != 0 {
        return heaviest_disjoint(rest, taken, budget);
    }
    let mut with = heaviest_disjoint(rest, taken | clue.cells, budget)?;
    with.clues.push(clue);
    with.weight += weight;
    if rest.iter().all(|(other, _)| other.cells & clue.cells == 0) {
        return Some(with);
    }
    let without = heaviest_disjoint(rest, taken, budget)?;
    Some(if without.weight > with.weight { without } else { with })
}
