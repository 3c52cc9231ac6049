//! What a hint, a loss or a lesson has to teach: a sentence and a picture at a time.

mod coach;
mod diagram;
mod proof;
mod riddle;
mod slide;

use crate::mines::review::percent;
use crate::mines::solver::{Analysis, Known, Proof, Step};
use crate::mines::{Action, Minesweeper, Position, Tile};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Legend, with_notes};
use slide::{MarkStatus, Slide};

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
        let (analysis, position) = (game.analyse(near)?, game.tiles());
        let tell = |step: &Step, known: &Known| {
            [vec![proof::nudge(step, known)], proof::tell(step, known)].concat()
        };
        let proof = Self::new(slides_of(&analysis.steps, position, LONGEST, tell), true);
        proof.or_else(|| Self::new(vec![best_guess(&analysis, position)?], false))
    }

    /// The proof of a safe cell, if there is one.
    pub fn of_any_safe_cell(game: &Minesweeper, near: Option<Cell>) -> Option<Self> {
        let steps = game.analyse(near)?.steps;
        Self::new(slides_of(&steps, game.tiles(), LONGEST, proof::tell), true)
    }

    /// The proof that a cell is a mine, if it certainly is.
    pub fn of_mine(game: &Minesweeper, cell: Cell) -> Option<Self> {
        let steps = Proof::of(game.tiles(), game.spec().mines(), cell, true)?.steps;
        Self::new(slides_of(&steps, game.tiles(), LONGEST_OF_A_MINE, proof::tell), false)
    }

    /// Tells a proof, with its cell framed.
    pub fn of_proof(proof: &Proof, position: &Position) -> Option<Self> {
        let mut slides = slides_of(&proof.steps, position, LONGEST, proof::tell);
        for slide in &mut slides {
            slide.subject.get_or_insert(proof.cell);
        }
        Self::new(slides, !proof.is_mine)
    }

    /// The whole of the pattern that a proof uses, in one picture: its numbers and all that they
    /// decide.
    pub fn of_pattern(proof: &Proof, game: &Minesweeper, words: Message) -> Option<Self> {
        let at = proof.steps.iter().position(|step| !step.pattern_numbers.is_empty())?;
        let (step, mut known, mut slide) =
            (&proof.steps[at], Known::new(game.tiles()), Slide::saying(words));
        proof.steps[..at].iter().for_each(|earlier| known.learn(earlier));
        proof::outline_pattern(&mut slide, step, &known);
        if slide.row.is_empty() {
            slide.numbers = proof::regions(&step.because, &known);
        }
        for it in Proof::all_from(game.tiles(), game.spec().mines(), &step.pattern_numbers) {
            slide.mark(&[it.cell], it.is_mine, MarkStatus::Proven);
        }
        Self::new(vec![slide], true)
    }

    pub fn pointing_at(cell: Cell, words: Message) -> Option<Self> {
        Self::new(vec![Slide { subject: Some(cell), ..Slide::saying(words) }], false)
    }

    /// Why a flag does not belong on this cell: the proof that it is safe, or else its odds.
    pub fn of_wrong_flag(game: &Minesweeper, cell: Cell) -> Option<Self> {
        if let Some(proof) = Proof::of(game.tiles(), game.spec().mines(), cell, false) {
            return Self::of_proof(&proof, game.tiles());
        }
        let risk = percent(game.analyse(None)?.chances[cell]?);
        Self::pointing_at(cell, msg!("mines-flag-unproven", risk))
    }

    /// The wrong flag that a chord relied on, if `last` is one. Then why the fatal cell was a mine,
    /// or what its odds were. Then what was safe.
    pub fn of_loss(lost: &Minesweeper, last: Action) -> Option<Self> {
        let (before, fatal) = lost.before_losing_move()?;
        let analysis = before.analyse(Some(fatal))?;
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
        let flag = wrong_flag_under(last, lost, &analysis)
            .and_then(|flag| Self::of_wrong_flag(&before, flag).zip(Some(flag)));
        // The flag's proof has shown a safe cell already.
        if flag.as_ref().is_none_or(|(why, _)| !why.has_safe_cell) {
            slides.extend(rest);
        }
        if let Some((why, flag)) = flag {
            let lead =
                Slide { subject: Some(flag), ..Slide::saying(msg!("mines-chord-on-wrong-flag")) };
            slides.splice(..0, [lead].into_iter().chain(why.slides));
        }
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

    /// Whether the slide on show draws this cell as a mine or as safe, over whatever was there.
    pub fn has_mark_on(&self, cell: Cell) -> bool {
        self.slide().marks.iter().any(|mark| mark.cell == cell)
    }

    /// Whether the slide on show outlines this cell.
    pub fn outlines(&self, cell: Cell) -> bool {
        self.slide().numbers.iter().any(|(_, region)| region.contains(&cell))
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
        position: &'a Position,
        contents: impl Fn(Cell) -> Message + 'a,
    ) -> Legend<'a> {
        let Some(slide) = advice.map(Self::slide) else { return Legend::new(contents) };
        Legend::new(move |cell| with_notes(contents(cell), slide.notes(cell, position[cell])))
            .marking(slide.marked())
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        diagram::draw(canvas, view, position, self.slide());
    }
}

/// Of the wrong flags around a chord, the one that was least likely to be right.
fn wrong_flag_under(chord: Action, lost: &Minesweeper, odds: &Analysis) -> Option<Cell> {
    let (Action::Chord(number), Some(layout)) = (chord, lost.revealed()) else { return None };
    let around = lost.spec().size().around(number);
    let wrong = around.filter(|&cell| lost.tiles()[cell] == Tile::Flag && !layout.is_mine(cell));
    wrong.min_by_key(|&cell| odds.chances[cell].map(percent))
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
