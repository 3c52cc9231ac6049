//! Finds the simplest deduction in a position, and an argument for it that a person can follow.
//!
//! Nearly every deduction is a [`Comparison`] of some clues with some others. The rest are proven by
//! supposing the opposite, and following comparisons until one cannot be met.

use super::ClueName;
use super::board::{Cells, Clue, each};
use super::deductions::{Deduction, deductions};
use crate::puzzle::Budget;

pub struct Hint {
    /// Each with what it says of the undecided cells.
    pub clues: Vec<(ClueName, Clue)>,
    pub proof: Proof,
}

pub enum Proof {
    Direct(Comparison),
    /// Supposing that the cell is not as claimed, each step follows, and the last cannot be met.
    /// There are no steps if the argument has too many cases to tell.
    Refutation {
        cell: Cells,
        is_mine: bool,
        steps: Vec<Comparison>,
    },
}

/// The mines of some clues, less those of some others. The cells that the two sides share cancel, so
/// the difference must be made up by those that only the first side has. One side may be empty.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The clues of each side, as indices into the hint's.
    pub sides: [Vec<usize>; 2],
    /// The mines that each side lacks.
    pub needs: [i32; 2],
    /// The cells that count for more on the first side. With no room to spare, they are mines.
    pub mines: Cells,
    /// The cells that count for more on the second side. With no room to spare, they are safe.
    pub safe: Cells,
    pub shared: Cells,
    /// Some cell is in two clues of one side, and so counts twice.
    pub counts_twice: bool,
    /// How many more mines the first side has room for than it must hold.
    pub spare: i32,
}

impl Comparison {
    /// Every way to put clues on the two sides, given the cells that are supposed mines or safe.
    fn all(clues: &[Clue], mines: Cells, safe: Cells) -> impl Iterator<Item = Self> {
        (1..3usize.pow(clues.len() as u32)).map(move |choice| {
            let side_of = |clue: usize| choice / 3usize.pow(clue as u32) % 3;
            let side = |side| (0..clues.len()).filter(|&clue| side_of(clue) == side).collect();
            Self::of([side(1), side(2)], clues, mines, safe)
        })
    }

    fn of(sides: [Vec<usize>; 2], clues: &[Clue], mines: Cells, safe: Cells) -> Self {
        let side = |place: usize| sides[place].iter().map(|&clue| clues[clue]);
        let lacks = |clue: Clue| i32::from(clue.mines) - (clue.cells & mines).count_ones() as i32;
        let needs = [0, 1].map(|place| side(place).map(lacks).sum::<i32>());
        let cells = side(0).chain(side(1)).fold(0, |all, clue| all | clue.cells) & !mines & !safe;
        let (mut sets, mut counts_twice, mut room) = ([0; 3], false, 0);
        for cell in each(cells) {
            let [first, second] =
                [0, 1].map(|place| side(place).filter(|it| it.cells & cell != 0).count() as i32);
            sets[(1 + (first - second).signum()) as usize] |= cell;
            counts_twice |= first.max(second) > 1;
            room += (first - second).max(0);
        }
        let [safe, shared, mines] = sets;
        Self {
            spare: room - (needs[0] - needs[1]),
            sides,
            needs,
            mines,
            safe,
            shared,
            counts_twice,
        }
    }

    pub fn decides(&self) -> bool {
        self.spare == 0 && self.mines | self.safe != 0
    }

    /// How hard it is to follow.
    fn cost(&self) -> usize {
        self.sides.iter().map(Vec::len).sum::<usize>() + 2 * usize::from(self.counts_twice)
    }
}

impl Proof {
    /// `mines` are the true ones, which only tell what there is to prove.
    fn of(clues: &[Clue], decided: Cells, mines: Cells) -> Option<Self> {
        let direct = Comparison::all(clues, 0, 0).filter(Comparison::decides);
        let refutation = |cell: Cells| {
            let is_mine = cell & mines != 0;
            Self::Refutation { cell, is_mine, steps: refute(clues, cell, is_mine) }
        };
        let direct = direct.map(Self::Direct).min_by_key(Self::cost);
        direct.or_else(|| each(decided).map(refutation).min_by_key(Self::cost))
    }

    fn cost(&self) -> usize {
        match self {
            Self::Direct(comparison) => comparison.cost(),
            Self::Refutation { steps, .. } if steps.is_empty() => usize::MAX,
            Self::Refutation { steps, .. } => 4 + steps.iter().map(Comparison::cost).sum::<usize>(),
        }
    }

    /// The mines and the safe cells that it proves.
    pub fn proven(&self) -> (Cells, Cells) {
        match *self {
            Self::Direct(Comparison { mines, safe, .. }) => (mines, safe),
            Self::Refutation { cell, is_mine: true, .. } => (cell, 0),
            Self::Refutation { cell, .. } => (0, cell),
        }
    }
}

/// The steps from supposing that the cell is not as claimed to a contradiction, if they reach one.
fn refute(clues: &[Clue], cell: Cells, is_mine: bool) -> Vec<Comparison> {
    let (mut mines, mut safe) = if is_mine { (0, cell) } else { (cell, 0) };
    let mut steps = Vec::new();
    loop {
        let useful = Comparison::all(clues, mines, safe).filter(|it| it.spare < 0 || it.decides());
        let Some(step) = useful.min_by_key(|it| (it.cost(), it.decides())) else {
            return Vec::new();
        };
        (mines, safe) = (mines | step.mines, safe | step.safe);
        let is_contradiction = step.spare < 0;
        steps.push(step);
        if is_contradiction {
            return steps;
        }
    }
}

impl Hint {
    /// Of equally simple ones, one that opens a cell comes first, and then the nearest.
    pub(super) fn simplest(
        named: Vec<(ClueName, Clue)>,
        mines: Cells,
        distance: impl Fn(Cells) -> u16,
        budget: &mut Budget,
    ) -> Option<Self> {
        /// Working out a proof costs far more than finding a deduction.
        const MOST_TRIED: usize = 24;
        let all: Vec<Clue> = named.iter().map(|&(_, clue)| clue).collect();
        let mut found = deductions(&all, mines, budget).ok()?;
        found.sort_by_key(|it| (it.decided & !mines == 0, each(it.decided).map(&distance).min()));
        let explain = |Deduction { clues, decided }| {
            let own: Vec<Clue> = clues.iter().map(|&clue| all[clue]).collect();
            let proof = Proof::of(&own, decided, mines)?;
            Some(Self { clues: clues.iter().map(|&clue| named[clue]).collect(), proof })
        };
        found.into_iter().take(MOST_TRIED).filter_map(explain).min_by_key(|hint| hint.proof.cost())
    }
}
