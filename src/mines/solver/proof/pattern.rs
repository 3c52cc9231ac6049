//! Recognising the patterns that players know by name, such as 1-2-1, in the steps of a proof.

use std::collections::BTreeSet;

use super::known::Known;
use super::step::{Reason, Step};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternName {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// The two cells that a pair shares lie on either side of one of its numbers.
    Hole,
    /// A pair shares three cells, which lie in a triangle.
    Triangle,
    MineCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub name: PatternName,
    /// Whether it appears only after the known mines are subtracted from its numbers.
    pub is_reduced: bool,
}

impl Pattern {
    /// Its stable name in the commands' output. A reduced pattern has the same one.
    pub fn key(self) -> &'static str {
        match self.name {
            PatternName::OneOne => "1-1",
            PatternName::OneTwo => "1-2",
            PatternName::OneTwoOne => "1-2-1",
            PatternName::OneTwoTwoOne => "1-2-2-1",
            PatternName::Hole => "hole",
            PatternName::Triangle => "triangle",
            PatternName::MineCount => "mine-count",
        }
    }
}

/// Sets each step's pattern. `known` starts with the mines that follow from a single number,
/// because any player would have seen those.
pub(super) fn name_each(steps: &mut [Step], mut known: Known) {
    let mut rows: Vec<(Pattern, Vec<Cell>)> = Vec::new();
    for step in steps {
        // A later step that uses only the numbers of a 1-2-1 or 1-2-2-1 belongs to that pattern
        // too.
        let holds_it = |(_, row): &&(Pattern, Vec<Cell>)| {
            !step.uses_counter() && step.because.iter().all(|number| row.contains(number))
        };
        let found = rows.iter().find(holds_it).cloned().or_else(|| find(step, &known));
        *step = step.clone().named(found.clone());
        rows.extend(found.filter(|(_, numbers)| numbers.len() > 2));
        known.learn(step);
    }
}

/// The largest pattern that a step is part of, with the pattern's numbers.
pub(super) fn find(step: &Step, known: &Known) -> Option<(Pattern, Vec<Cell>)> {
    match (step.reason, &step.because[..]) {
        (Reason::Pair { mine_side, safe_side }, &[first, second]) => {
            around_pair([first, second], (safe_side.needs, mine_side.needs), known)
        }
        _ if step.uses_counter() => {
            Some((Pattern { name: PatternName::MineCount, is_reduced: false }, Vec::new()))
        }
        _ => None,
    }
}

/// The same for two numbers. `needs` has the mines that the safe side lacks, and then the other's.
pub fn around_pair(
    pair: [Cell; 2],
    needs: (u8, u8),
    known: &Known,
) -> Option<(Pattern, Vec<Cell>)> {
    let rows =
        [(PatternName::OneTwoTwoOne, &[1, 2, 2, 1][..]), (PatternName::OneTwoOne, &[1, 2, 1])];
    let row = |(name, needs)| Some((name, along_a_wall(needs, pair, known)?));
    let alone = || Some((of_pair(pair, needs, known)?, pair.to_vec()));
    let (name, numbers) = rows.into_iter().find_map(row).or_else(alone)?;
    let is_reduced = numbers.iter().any(|&number| known.needs(number) != known.digit(number));
    Some((Pattern { name, is_reduced }, numbers))
}

fn of_pair(pair: [Cell; 2], needs: (u8, u8), known: &Known) -> Option<PatternName> {
    let mut shared = known.undecided_around(pair[0]);
    shared.retain(|cell| cell.steps_to(pair[1]) == 1);
    let is_between = |number: Cell, one: Cell, other: Cell| {
        one.x + other.x == 2 * number.x && one.y + other.y == 2 * number.y
    };
    match (&shared[..], needs) {
        (&[one, other], _) if pair.iter().any(|&it| is_between(it, one, other)) => {
            Some(PatternName::Hole)
        }
        ([_, _, _], _) if pair[0].is_beside(pair[1]) => Some(PatternName::Triangle),
        (_, (1, 1)) => Some(PatternName::OneOne),
        (_, (1, 2)) => Some(PatternName::OneTwo),
        _ => None,
    }
}

/// Finds a straight row of numbers that includes the pair, needs these counts of mines, and has all
/// its undecided cells along one side.
fn along_a_wall(needs: &[u8], pair: [Cell; 2], known: &Known) -> Option<Vec<Cell>> {
    let size = known.position.size();
    let apart = |from: Cell, to: Cell| {
        (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
    };
    let (dx, dy) = Some(apart(pair[0], pair[1])).filter(|_| pair[0].is_beside(pair[1]))?;
    (0..needs.len() as i32 - 1).find_map(|before| {
        let places = (-before..).take(needs.len());
        let row: Vec<Cell> = places
            .map(|place| size.step(pair[0], (place * dx, place * dy)))
            .collect::<Option<_>>()?;
        let side = |cell| {
            let (x, y) = apart(pair[0], cell);
            x * dy - y * dx
        };
        let sides: BTreeSet<i32> =
            row.iter().flat_map(|&number| known.undecided_around(number)).map(side).collect();
        let fits = |(&number, &wanted): (&Cell, &u8)| {
            known.needs(number) == Some(wanted)
                && known.undecided_around(number).len() > wanted.into()
        };
        (sides.len() == 1 && row.iter().zip(needs).all(fits)).then_some(row)
    })
}
