//! What a hint, a loss or a lesson has to teach: a sentence and a picture at a time.

mod coach;
mod diagram;
mod proof;
mod slide;

use crate::mines::review::percent;
use crate::mines::solver::{Analysis, Known, Pattern, QUICK, Step, prove_mine};
use crate::mines::{Minesweeper, Position, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Legend, with_notes};
use slide::Slide;

pub use coach::Coach;

/// In steps. Of a longer proof only the end is told, and the earlier results are only marked.
const LONGEST: usize = 6;
const LONGEST_OF_A_MINE: usize = 3;

pub struct Advice {
    /// Never empty.
    slides: Vec<Slide>,
    at: usize,
    /// Whether some cell is certainly safe.
    pub has_safe_cell: bool,
}

/// The slides of the last `most` steps, leaving out those whose mines are flagged already.
fn slides_of(
    steps: &[Step],
    position: &Position,
    most: usize,
    tell: impl Fn(&Step, &Known) -> Vec<Slide>,
) -> Vec<Slide> {
    let is_news = |at: &usize| !steps[*at].is_flagged(position);
    let told: Vec<usize> = (0..steps.len()).filter(is_news).rev().take(most).collect();
    let (mut slides, mut known) = (Vec::new(), Known::new(position));
    for (at, step) in steps.iter().enumerate() {
        if told.contains(&at) {
            slides.extend(tell(step, &known));
        }
        known.learn(step);
    }
    slides
}

/// Puts a claim before the first slide. "First:" tells that the proof goes on in the next.
fn lead_with(claim: Message, slides: &mut [Slide]) {
    let Some((first, rest)) = slides.split_first_mut() else { return };
    let words = first.words.clone();
    let words = if rest.is_empty() { words } else { msg!("mines-first-step", words) };
    first.words = Message::sentences([claim, words]);
}

impl Advice {
    fn new(slides: Vec<Slide>, has_safe_cell: bool) -> Option<Self> {
        (!slides.is_empty()).then_some(Self { slides, at: 0, has_safe_cell })
    }

    /// Before each step comes a slide that only points at its numbers.
    pub fn hint(game: &Minesweeper, near: Option<Cell>) -> Option<Self> {
        let (analysis, position) = (Analysis::of_game(game, near)?, game.tiles());
        let tell = |step: &Step, known: &Known| {
            [vec![proof::nudge(step, known)], proof::tell(step, known)].concat()
        };
        let proof = Self::new(slides_of(&analysis.steps, position, LONGEST, tell), true);
        proof.or_else(|| Self::new(vec![best_guess(&analysis, position)?], false))
    }

    /// The proof of a safe cell, if there is one.
    pub fn of_any_safe_cell(game: &Minesweeper, near: Option<Cell>) -> Option<Self> {
        let steps = Analysis::of_game(game, near)?.steps;
        Self::new(slides_of(&steps, game.tiles(), LONGEST, proof::tell), true)
    }

    /// The proof that a cell is a mine, if it certainly is.
    pub fn of_mine(game: &Minesweeper, cell: Cell) -> Option<Self> {
        let steps = prove_mine(game.tiles(), game.spec().mines(), cell, QUICK);
        Self::new(slides_of(&steps, game.tiles(), LONGEST_OF_A_MINE, proof::tell), false)
    }

    /// Why the fatal cell was a mine, or what its odds were; and then what was safe.
    pub fn of_loss(lost: &Minesweeper) -> Option<Self> {
        let (before, fatal) = lost.before_losing_move()?;
        let analysis = Analysis::of_game(&before, Some(fatal))?;
        let (chance, has_safe_cell) = (analysis.chances[fatal]?, !analysis.steps.is_empty());
        let mut slides = Vec::new();
        if chance == 1.0 {
            slides = Self::of_mine(&before, fatal).map_or(Vec::new(), |why| why.slides);
            lead_with(msg!("mines-was-certain"), &mut slides);
        }
        if slides.is_empty() && (has_safe_cell || chance == 1.0) {
            let words = if chance == 1.0 {
                msg!("mines-was-certain")
            } else {
                msg!("mines-had-odds", risk = percent(chance))
            };
            slides.push(Slide::saying(words));
        }
        let mut rest = slides_of(&analysis.steps, before.tiles(), LONGEST, proof::tell);
        rest.retain(|slide| {
            slide.only_finds.is_empty()
                || slides.iter().all(|told| told.only_finds != slide.only_finds)
        });
        lead_with(msg!("mines-what-was-safe"), &mut rest);
        slides.extend(rest);
        slides.extend(judge_guess(&analysis, fatal).filter(|_| !has_safe_cell));
        Self::new(slides, has_safe_cell)
    }

    fn slide(&self) -> &Slide {
        &self.slides[self.at]
    }

    fn next(&self, position: &Position) -> Option<usize> {
        (self.at + 1..self.slides.len()).find(|&at| self.slides[at].is_news(position))
    }

    pub fn has_more(&self, position: &Position) -> bool {
        self.next(position).is_some()
    }

    pub fn has_several(&self) -> bool {
        self.slides.len() > 1
    }

    /// From the last slide it goes round to the first.
    pub fn step_on(&mut self, position: &Position) {
        self.at = self.next(position).unwrap_or(0);
    }

    pub fn is_nudging(&self) -> bool {
        self.slide().is_nudge
    }

    /// The last pattern that the proof names.
    pub fn pattern(&self) -> Option<Pattern> {
        self.slides.iter().rev().find_map(|slide| slide.pattern)
    }

    /// Where to look.
    pub fn cell(&self) -> Option<Cell> {
        self.slide().cell()
    }

    /// The mines still to be found, while the slide on show counts them.
    pub fn mines_in_question(&self) -> Option<usize> {
        self.slide().left
    }

    pub fn message(&self, position: &Position) -> Message {
        let count = self.slide().proven_safe().filter(|&cell| position[cell] == Tile::Flag).count();
        let wrong_flags = (count > 0).then(|| msg!("mines-wrong-flags", count));
        Message::sentences([self.slide().words.clone()].into_iter().chain(wrong_flags))
    }

    /// A board's legend, with the marks of the advice if there is any.
    pub fn legend<'a>(
        advice: Option<&'a Self>,
        contents: impl Fn(Cell) -> Message + 'a,
    ) -> Legend<'a> {
        let Some(slide) = advice.map(Self::slide) else { return Legend::new(contents) };
        Legend::new(move |cell| with_notes(contents(cell), slide.notes(cell)))
            .marking(slide.marked())
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        diagram::draw(canvas, view, position, self.slide());
    }
}

/// Points at the best guess, which need not be the safest.
fn best_guess(analysis: &Analysis, position: &Position) -> Option<Slide> {
    let guess = analysis.guess.or_else(|| analysis.cells_at(0.0).first().copied())?;
    let chance = analysis.chances[guess]?;
    let is_safest = analysis.chances.values().iter().flatten().all(|&other| other > chance - 0.005);
    let lead =
        if analysis.exact { msg!("mines-nothing-is-safe") } else { msg!("mines-is-tangled") };
    let risk = percent(chance);
    let best = if position[guess] == Tile::Flag {
        msg!("mines-best-guess-flagged", risk)
    } else {
        msg!("mines-best-guess", risk)
    };
    let others = (!is_safest).then(|| msg!("mines-others-safer"));
    Some(Slide {
        subject: Some(guess),
        ..Slide::saying(Message::sentences([lead, best].into_iter().chain(others)))
    })
}

/// Compares the guess that lost with the best one.
fn judge_guess(analysis: &Analysis, fatal: Cell) -> Option<Slide> {
    let risk = percent(analysis.chances[fatal]?);
    let least = analysis.guess.and_then(|cell| analysis.chances[cell]).map_or(100, percent);
    let nothing =
        if analysis.exact { msg!("mines-nothing-was-safe") } else { msg!("mines-was-tangled") };
    let sentences = match risk {
        100 => [nothing, msg!("mines-best-guess-had", least)],
        _ if least < risk => [msg!("mines-riskier-guess", risk, least), nothing],
        _ => [msg!("mines-fair-guess", risk), nothing],
    };
    Some(Slide {
        subject: analysis.guess.filter(|_| least < risk),
        ..Slide::saying(Message::sentences(sentences))
    })
}
