//! Turns a step of a proof into slides. A step from many numbers gets a slide for each inference.

use super::slide::{MarkStatus, Slide};
use crate::mines::solver::{
    Argument, Consequence, Contradiction, Known, PatternName, Reason, Refutation, Step,
};
use crate::mines::words::{penned, spelled};
use crate::puzzle::Cell;
use crate::text::{Message, msg};

/// In slides. A longer refutation is only stated.
const LONGEST_WALK: usize = 24;

/// Points the player at a step without giving it away.
pub fn nudge(step: &Step, known: &Known) -> Slide {
    let words = match (step.because.len(), step.uses_counter()) {
        (0, _) => msg!("mines-look-at-counter"),
        (_, true) => msg!("mines-look-at-both"),
        (count, false) => msg!("mines-look-at-numbers", count),
    };
    Slide {
        words,
        is_nudge: true,
        numbers: regions(&step.because, known),
        ..base_slide(step, known)
    }
}

/// `known` is what the earlier steps have proven.
pub fn tell(step: &Step, known: &Known) -> Vec<Slide> {
    let mut plain = Slide { numbers: regions(&step.because, known), ..base_slide(step, known) };
    plain.mark(&step.mines, true, MarkStatus::Proven);
    plain.mark(&step.safe, false, MarkStatus::Proven);
    let is_hard = step.reason == Reason::Many || step.uses_counter();
    let mut slides = match (step.reason, is_hard.then(|| Argument::of(step, known)).flatten()) {
        (Reason::Pair { mine_side, safe_side }, _) => {
            let count = safe_side.needs;
            let common = if mine_side.own == 0 {
                msg!("mines-common-exactly", count)
            } else {
                msg!("mines-common-at-most", count)
            };
            let mut cells = known.undecided_around(step.because[0]);
            cells.retain(|cell| cell.steps_to(step.because[1]) == 1);
            vec![Slide { common: Some((cells, common)), ..plain }]
        }
        (_, Some(Argument::Regions(numbers))) if !numbers.is_empty() => {
            let left = plain.left.unwrap_or(0);
            let (sum, left_word, safe) = (sum(&numbers, known), spelled(left), step.safe.len());
            let words = msg!("mines-walk-regions", sum, left, left_word, safe);
            vec![Slide { words, numbers: regions(&numbers, known), ..plain }]
        }
        (_, Some(Argument::Refutation(refutation))) if refutation.length() <= LONGEST_WALK => {
            let mut walker =
                Walker { base: base_slide(step, known), known: known.clone(), slides: Vec::new() };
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
        outline_pattern(first, step, known);
    }
    slides
}

/// Shows the shape that the step's pattern is named after.
pub fn outline_pattern(slide: &mut Slide, step: &Step, known: &Known) {
    match (step.pattern.map(|it| it.name), &step.pattern_numbers[..]) {
        (Some(PatternName::Triangle), &[one, other]) => {
            let mut shared = known.undecided_around(one);
            shared.retain(|cell| cell.steps_to(other) == 1);
            slide.triangle = shared.try_into().ok();
        }
        (_, row @ [_, _, _, ..]) => slide.row = row.into(),
        _ => {}
    }
}

/// What every slide of a step has.
fn base_slide(step: &Step, known: &Known) -> Slide {
    let left = match step.reason {
        Reason::CounterUsedUp { left } | Reason::CounterExact { left } => Some(left),
        _ => None,
    };
    let mut slide = Slide {
        left,
        only_finds: if step.safe.is_empty() { step.mines.clone() } else { Vec::new() },
        ..Slide::saying(step.into())
    };
    slide.mark(&Vec::from_iter(known.mines.clone()), true, MarkStatus::ProvenEarlier);
    slide.mark(&Vec::from_iter(known.safe.clone()), false, MarkStatus::ProvenEarlier);
    slide
}

pub fn regions(numbers: &[Cell], known: &Known) -> Vec<(Option<Cell>, Vec<Cell>)> {
    numbers.iter().map(|&number| (Some(number), known.undecided_around(number))).collect()
}

/// `1 + 2 + 1`, each term in its number's pen.
fn sum(numbers: &[Cell], known: &Known) -> Message {
    let terms = numbers
        .iter()
        .enumerate()
        .map(|(place, &number)| penned(known.needs(number).unwrap_or(0), place));
    terms.reduce(|first, next| msg!("mines-walk-plus", first, next)).unwrap_or(0.into())
}

/// Follows a refutation, and makes a slide of each inference.
struct Walker<'a> {
    /// With the marks so far.
    base: Slide,
    known: Known<'a>,
    slides: Vec<Slide>,
}

impl Walker<'_> {
    fn decide(&mut self, cells: &[Cell], are_mines: bool, status: MarkStatus) {
        self.base.mark(cells, are_mines, status);
        if are_mines { &mut self.known.mines } else { &mut self.known.safe }.extend(cells);
    }

    /// `status` is that of the conclusion, which for a nested refutation is only supposed.
    fn follow(&mut self, refutation: &Refutation, status: MarkStatus) {
        let &Refutation { cell, supposes_mine, .. } = refutation;
        let (base, known) = (self.base.clone(), self.known.clone());
        let is_nested = status == MarkStatus::Supposed;
        self.base.subject = Some(cell);
        self.decide(&[cell], supposes_mine, MarkStatus::Supposed);
        let words = match (is_nested, supposes_mine) {
            (false, true) => msg!("mines-walk-suppose-mine"),
            (false, false) => msg!("mines-walk-suppose-safe"),
            (true, true) => msg!("mines-walk-also-mine"),
            (true, false) => msg!("mines-walk-also-safe"),
        };
        self.slides.push(Slide { words, ..self.base.clone() });
        for link in &refutation.links {
            match link {
                Consequence::Nested(nested) => self.follow(nested, MarkStatus::Supposed),
                Consequence::Forced { number, cells, are_mines } => {
                    self.force(*number, cells, *are_mines)
                }
            }
        }
        self.slides.push(self.clash(&refutation.clash));
        (self.base, self.known) = (base, known);
        self.decide(&[cell], !supposes_mine, status);
        let words = match (is_nested, supposes_mine) {
            (false, true) => msg!("mines-walk-so-safe"),
            (false, false) => msg!("mines-walk-so-mine"),
            (true, true) => msg!("mines-walk-would-be-safe"),
            (true, false) => msg!("mines-walk-would-be-mine"),
        };
        self.slides.push(Slide { words, subject: Some(cell), ..self.base.clone() });
    }

    fn digit(&self, number: Cell) -> Message {
        penned(self.known.digit(number).unwrap_or(0), 0)
    }

    fn force(&mut self, number: Cell, cells: &[Cell], are_mines: bool) {
        let (this, count) = (self.digit(number), cells.len());
        let words = if are_mines {
            msg!("mines-walk-short", this, count)
        } else {
            msg!("mines-walk-full", this, count)
        };
        self.decide(cells, are_mines, MarkStatus::Supposed);
        let numbers = vec![(Some(number), cells.into())];
        self.slides.push(Slide { words, numbers, ..self.base.clone() });
    }

    fn clash(&self, clash: &Contradiction) -> Slide {
        let (left, position) = (spelled(self.base.left.unwrap_or(0)), self.known.position);
        let by_number = |words, number| {
            let covered = position.size().around(number).filter(|&cell| !position[cell].is_open());
            let numbers = vec![(Some(number), covered.collect())];
            Slide { words, numbers, broken: Some(number), ..self.base.clone() }
        };
        let by_total = |words, numbers| Slide {
            words,
            numbers: regions(numbers, &self.known),
            ..self.base.clone()
        };
        match *clash {
            Contradiction::TooMany(number) => {
                by_number(msg!("mines-walk-too-many", this = self.digit(number)), number)
            }
            Contradiction::TooFew(number) => {
                by_number(msg!("mines-walk-too-few", this = self.digit(number)), number)
            }
            Contradiction::OverTotal(ref numbers, count) => {
                let (regions, count) = (numbers.len(), spelled(count));
                by_total(msg!("mines-walk-overspent", regions, count, left), numbers)
            }
            Contradiction::UnderTotal(ref numbers, count) => {
                let count_word = spelled(count);
                by_total(msg!("mines-walk-unspent", count, count_word, left), numbers)
            }
        }
    }
}
