//! A step of a proof as slides. One from many numbers is walked through.

use super::slide::{MarkStatus, Slide, marks};
use crate::mines::solver::{Argument, Consequence, Contradiction, Known, Reason, Refutation, Step};
use crate::mines::words::{penned, spelled};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

/// A longer walk is not followed to its end.
const LONGEST_WALK: usize = 24;

/// Points the player at a step without giving it away.
pub fn nudge(step: &Step, known: &Known) -> Slide {
    let words = match (step.because.len(), step.uses_counter()) {
        (0, _) => msg!("mines-look-at-counter"),
        (_, true) => msg!("mines-look-at-both"),
        (count, false) => msg!("mines-look-at-numbers", count),
    };
    Slide { words, is_nudge: true, numbers: regions(&step.because, known), ..stage(step, known) }
}

/// `known` is what the earlier steps have proven.
pub fn tell(step: &Step, known: &Known) -> Vec<Slide> {
    let mut plain = Slide { numbers: regions(&step.because, known), ..stage(step, known) };
    plain.marks.extend(marks(&step.mines, true, MarkStatus::Proven).chain(marks(
        &step.safe,
        false,
        MarkStatus::Proven,
    )));
    let is_hard = step.reason == Reason::Many || step.uses_counter();
    let mut slides = match (step.reason, is_hard.then(|| Argument::of(step, known)).flatten()) {
        (Reason::Pair { mine_side, safe_side }, _) => {
            let count = safe_side.needs;
            let common = if mine_side.own == 0 {
                msg!("mines-common-exactly", count)
            } else {
                msg!("mines-common-at-most", count)
            };
            vec![Slide { common: Some(common), ..plain }]
        }
        (_, Some(Argument::Regions(numbers))) if !numbers.is_empty() => {
            let left = plain.left.unwrap_or(0);
            let words = msg!(
                "mines-walk-regions",
                sum = sum(&numbers, known),
                left,
                left_word = spelled(left),
                safe = step.safe.len()
            );
            vec![Slide { words, numbers: regions(&numbers, known), ..plain }]
        }
        (_, Some(Argument::Refutation(refutation))) if refutation.length() <= LONGEST_WALK => {
            let mut walker =
                Walker { stage: stage(step, known), known: known.clone(), slides: Vec::new() };
            walker.follow(&refutation, MarkStatus::Proven);
            if let Some((first, left)) = walker.slides.first_mut().zip(plain.left) {
                let count = msg!("mines-walk-left", left, left_word = spelled(left));
                first.words = Message::sentences([count, first.words.clone()]);
            }
            walker.slides
        }
        _ if is_hard && step.safe.is_empty() => {
            vec![Slide { words: msg!("mines-walk-too-long"), ..plain }]
        }
        _ => vec![plain],
    };
    if let Some((first, pattern)) = slides.first_mut().zip(step.pattern) {
        first.words = msg!("mines-named", pattern = &pattern, words = first.words.clone());
    }
    slides
}

/// What every slide of a step has.
fn stage(step: &Step, known: &Known) -> Slide {
    let earlier = marks(&known.mines, true, MarkStatus::ProvenEarlier).chain(marks(
        &known.safe,
        false,
        MarkStatus::ProvenEarlier,
    ));
    let left = match step.reason {
        Reason::CounterUsedUp { left } | Reason::CounterExact { left } => Some(left),
        _ => None,
    };
    Slide {
        pattern: step.pattern,
        marks: earlier.collect(),
        left,
        only_finds: if step.safe.is_empty() { step.mines.clone() } else { Vec::new() },
        ..Slide::saying(step.into())
    }
}

fn regions(numbers: &[Cell], known: &Known) -> Vec<(Cell, Vec<Cell>)> {
    numbers.iter().map(|&number| (number, known.region(number))).collect()
}

/// `1 + 2 + 1`, each term in its number's pen.
fn sum(numbers: &[Cell], known: &Known) -> Message {
    let terms = numbers
        .iter()
        .enumerate()
        .map(|(place, &number)| penned(known.needs(number).unwrap_or(0), place));
    terms.reduce(|first, next| msg!("mines-walk-plus", first, next)).unwrap_or(0.into())
}

struct Walker<'a> {
    /// With the marks so far.
    stage: Slide,
    known: Known<'a>,
    slides: Vec<Slide>,
}

impl Walker<'_> {
    fn decide(&mut self, cells: &[Cell], are_mines: bool, standing: MarkStatus) {
        self.stage.marks.extend(marks(cells, are_mines, standing));
        if are_mines { &mut self.known.mines } else { &mut self.known.safe }.extend(cells);
    }

    /// `standing` is that of its conclusion: an aside's is itself only supposed.
    fn follow(&mut self, refutation: &Refutation, standing: MarkStatus) {
        let &Refutation { cell, supposes_mine, .. } = refutation;
        let (stage, known) = (self.stage.clone(), self.known.clone());
        let is_aside = standing == MarkStatus::Supposed;
        self.stage.subject = Some(cell);
        self.decide(&[cell], supposes_mine, MarkStatus::Supposed);
        let words = match (is_aside, supposes_mine) {
            (false, true) => msg!("mines-walk-suppose-mine"),
            (false, false) => msg!("mines-walk-suppose-safe"),
            (true, true) => msg!("mines-walk-also-mine"),
            (true, false) => msg!("mines-walk-also-safe"),
        };
        self.slides.push(Slide { words, ..self.stage.clone() });
        for link in &refutation.links {
            match link {
                Consequence::Aside(aside) => self.follow(aside, MarkStatus::Supposed),
                Consequence::Forced { number, cells, are_mines } => {
                    self.force(*number, cells, *are_mines)
                }
            }
        }
        self.slides.push(self.clash(&refutation.clash));
        (self.stage, self.known) = (stage, known);
        self.decide(&[cell], !supposes_mine, standing);
        let words = match (is_aside, supposes_mine) {
            (false, true) => msg!("mines-walk-so-safe"),
            (false, false) => msg!("mines-walk-so-mine"),
            (true, true) => msg!("mines-walk-would-be-safe"),
            (true, false) => msg!("mines-walk-would-be-mine"),
        };
        self.slides.push(Slide { words, subject: Some(cell), ..self.stage.clone() });
    }

    fn this(&self, number: Cell) -> Message {
        penned(self.known.digit(number).unwrap_or(0), 0)
    }

    fn force(&mut self, number: Cell, cells: &[Cell], are_mines: bool) {
        let (this, count) = (self.this(number), cells.len());
        let words = if are_mines {
            msg!("mines-walk-short", this, count)
        } else {
            msg!("mines-walk-full", this, count)
        };
        self.decide(cells, are_mines, MarkStatus::Supposed);
        self.slides.push(Slide {
            words,
            numbers: vec![(number, cells.into())],
            ..self.stage.clone()
        });
    }

    fn clash(&self, clash: &Contradiction) -> Slide {
        let left = self.stage.left.unwrap_or(0);
        let around = |number| {
            let covered = self
                .known
                .position
                .size()
                .around(number)
                .filter(|&cell| !self.known.position[cell].is_open());
            vec![(number, covered.collect())]
        };
        let (words, numbers, broken) = match *clash {
            Contradiction::TooMany(number) => (
                msg!("mines-walk-too-many", this = self.this(number)),
                around(number),
                Some(number),
            ),
            Contradiction::TooFew(number) => {
                (msg!("mines-walk-too-few", this = self.this(number)), around(number), Some(number))
            }
            Contradiction::OverTotal(ref numbers, count) => {
                let words = msg!(
                    "mines-walk-overspent",
                    regions = numbers.len(),
                    count = spelled(count),
                    left = spelled(left)
                );
                (words, regions(numbers, &self.known), None)
            }
            Contradiction::UnderTotal(ref numbers, count) => {
                let words = msg!(
                    "mines-walk-unspent",
                    count,
                    count_word = spelled(count),
                    left = spelled(left)
                );
                (words, regions(numbers, &self.known), None)
            }
        };
        Slide { words, numbers, broken, ..self.stage.clone() }
    }
}
