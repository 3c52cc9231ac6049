//! The point of the game that is on show, with what can be said of it.

use std::ops::Range;

use super::moments;
use crate::mines::lessons::Topic;
use crate::mines::replays::Recording;
use crate::mines::review::{Moment, MomentKind, percent};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{BoardPainter, fill_tile, marks, pointer, tile_rect};
use crate::mines::solver::{Insight, Proof};
use crate::mines::{Kind, Minesweeper};
use crate::puzzle::{Cell, Millis, Record, RecordError};
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Color, Context, Icon, Legend, with_notes};

/// How much of the pointer's way is shown, in milliseconds.
const TRAIL_TIME: f64 = 1500.0;
/// In pixels.
const SMALLEST_LEGIBLE_CELL: f32 = 11.0;

pub struct ReviewCursor {
    pub time: Millis,
    /// How many actions have been played.
    pub played: usize,
    pub game: Minesweeper,
    pub moment: Option<Moment>,
    /// The proof that the player missed.
    pub advice: Option<Advice>,
    pub topic: Option<Topic>,
    /// Counts the steps through it, so that each sentence is read from its start.
    pub steps_taken: usize,
    /// The cells that it ends in, which are ticked from its first step.
    safe: Vec<Cell>,
    /// After a forced guess, a cell with less risk, and that risk in percent.
    safer: Option<(Cell, u8)>,
}

impl ReviewCursor {
    pub fn at_time(record: &Record<Minesweeper>, time: Millis) -> Result<Self, RecordError> {
        let played = record.count_until(time.into());
        Ok(Self::new(record.state_after(played)?, played, time))
    }

    /// A fluent player is spared the proof of a plain move, and the first lessons.
    pub fn at_moment(
        record: &Record<Minesweeper>,
        moment: &Moment,
        is_fluent: bool,
    ) -> Result<Self, RecordError> {
        let mut own = Self::new(record.state_after(moment.action)?, moment.action, moment.ms);
        match (moment.kind, moment.ended_by) {
            _ if moment.toss || moment.early => {}
            (MomentKind::ForcedGuess, _) => own.safer = safer_than(moment, &own.game),
            (MomentKind::Blunder, _) => own.advice = Advice::of_mine(&own.game, moment.cell),
            (MomentKind::WrongFlag, _) => {
                own.advice = Advice::of_wrong_flag(&own.game, moment.cell)
            }
            (MomentKind::Stall, Some((cell, insight))) => {
                let (tiles, is_mine) = (own.game.tiles(), cell != moment.cell);
                let proof = (!is_fluent || insight != Insight::Plain)
                    .then(|| Proof::of(tiles, own.game.spec().mines(), cell, is_mine));
                let told = proof.flatten().and_then(|proof| Advice::of_proof(&proof, tiles));
                own.advice = told.or_else(|| Advice::pointing_at(cell, moment.detail()));
                own.safe.extend((!is_mine).then_some(cell));
            }
            (MomentKind::NeedlessGuess | MomentKind::Stall, _) => {
                own.advice = Advice::of_any_safe_cell(&own.game, Some(moment.cell));
                own.safe = proven_near(moment.cell, &own.game);
            }
        }
        let topic = lesson_for(moment, own.advice.as_ref(), is_fluent);
        Ok(Self { moment: Some(moment.clone()), topic, ..own })
    }

    pub fn new(game: Minesweeper, played: usize, time: Millis) -> Self {
        Self {
            time,
            played,
            game,
            moment: None,
            advice: None,
            topic: None,
            steps_taken: 0,
            safe: Vec::new(),
            safer: None,
        }
    }

    pub fn step_on(&mut self, cx: &mut Context) {
        let Some(advice) = &mut self.advice else { return };
        advice.step_on(self.game.tiles());
        self.steps_taken += 1;
        self.bring_into_view(cx);
    }

    /// If both do not fit, the proof comes before the moment's cell, since the words are about it.
    pub fn bring_into_view(&self, cx: &mut Context) {
        cx.zoom_to_legible();
        let proof = self.advice.as_ref().and_then(Advice::cell);
        for cell in self.moment.iter().map(|moment| moment.cell).chain(proof) {
            cx.show_cell(cell);
        }
    }

    /// `None` between moments.
    pub fn message(&self) -> Option<Message> {
        let moment = self.moment.as_ref()?;
        if let Some(advice) = &self.advice {
            return Some(advice.message(self.game.tiles()));
        }
        let more = match (moment.kind, self.safer) {
            (_, Some((_, risk))) => Some(msg!("mines-review-safer", risk)),
            (MomentKind::ForcedGuess, None) if !moment.toss && !moment.early => {
                Some(msg!("mines-review-fair"))
            }
            _ => None,
        };
        Some(Message::sentences([moment.detail()].into_iter().chain(more)))
    }

    /// Without a proof, it points at the moment's cell and at a safer one.
    pub fn legend(&self, kind: Kind) -> Legend<'_> {
        let (painter, moment) =
            (BoardPainter::of_kind(kind), self.moment.as_ref().map(|it| it.cell));
        let legend = Advice::legend(self.advice.as_ref(), self.game.tiles(), move |cell| {
            let safer = self.safer.filter(|&(safer, _)| safer == cell);
            let safer = safer.map(|(_, risk)| msg!("spoken-risk", risk));
            let own = (moment == Some(cell)).then(|| msg!("spoken-this-move"));
            with_notes(painter.words(&self.game, cell), own.into_iter().chain(safer))
        });
        match self.advice {
            Some(_) => legend,
            None => legend.marking(moment.into_iter().chain(self.safer.map(|(cell, _)| cell))),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, recording: &Recording) {
        BoardPainter::of_kind(recording.record.setup.kind()).draw_still(
            canvas,
            view,
            &self.game,
            &[],
            |canvas| {
                pointer::draw_trail(canvas, view, &recording.trail, self.trail_span());
                for &cell in &self.safe {
                    fill_tile(canvas, view, cell, Color::GREEN);
                    let center = tile_rect(canvas, view, cell).0.center();
                    canvas.icon(Icon::Check, center, 0.6 * view.cell, Color::INK);
                }
                if let Some(advice) = &self.advice {
                    advice.draw(canvas, view, self.game.tiles());
                }
                if let Some((cell, risk)) = self.safer {
                    mark_risk(canvas, view, cell, risk, Color::GREEN);
                }
                if let Some(moment) = &self.moment {
                    mark_moment(canvas, view, moment);
                }
            },
        );
    }

    /// The trail covers the time before the click, or the whole of a stall.
    fn trail_span(&self) -> Range<f64> {
        let stall = self.moment.as_ref().filter(|it| it.kind == MomentKind::Stall);
        let time = f64::from(self.time);
        match stall.and_then(|stall| stall.lasted) {
            Some(lasted) => time..time + f64::from(lasted),
            None => time - TRAIL_TIME..time,
        }
    }
}

/// The lesson on what the cell that was played needed.
fn lesson_for(moment: &Moment, advice: Option<&Advice>, is_fluent: bool) -> Option<Topic> {
    match (moment.kind, moment.ended_by) {
        _ if moment.early => None,
        (MomentKind::ForcedGuess, _) => Some(Topic::Guessing),
        (MomentKind::NeedlessGuess, _) if is_fluent && moment.pattern.is_none() => {
            Some(Topic::Guessing)
        }
        _ if moment.pattern.is_some() => Some(Topic::teaching(moment.pattern)),
        (_, Some((_, Insight::Pattern(_)))) => Some(Topic::Supposing),
        _ if is_fluent => None,
        _ => advice.map(|it| if it.has_safe_cell { Topic::Satisfied } else { Topic::Touching }),
    }
}

fn proven_near(cell: Cell, game: &Minesweeper) -> Vec<Cell> {
    let last_step = game.analyse(Some(cell)).and_then(|mut it| it.steps.pop());
    last_step.map_or(Vec::new(), |last| last.safe)
}

fn safer_than(guess: &Moment, game: &Minesweeper) -> Option<(Cell, u8)> {
    let analysis = game.analyse(None)?;
    let risk_of = |cell| Some((cell, percent(analysis.chances[cell]?)));
    let best = risk_of(analysis.guess?)?;
    (Some(best.1) < guess.risk.map(percent)).then_some(best)
}

/// A stall's cell needs no mark but its proof's.
fn mark_moment(canvas: &mut Canvas, view: &BoardView, moment: &Moment) {
    let (cell, color) = (moment.cell, moments::color(moment, canvas.theme));
    let (center, side) = (view.center(cell), view.cell);
    match (moment.kind, moment.risk.map(percent)) {
        (MomentKind::Blunder, _) => {
            highlight(canvas, view, cell, color);
            canvas.icon(Icon::Mine, center, 0.75 * side, Color::WHITE);
        }
        (MomentKind::WrongFlag, _) => {
            highlight(canvas, view, cell, Color::YELLOW);
            marks::draw_crossed_flag(canvas, center, side, 0.5, 1.0);
        }
        (_, Some(percent)) => mark_risk(canvas, view, cell, percent, color),
        (_, None) => {}
    }
}

fn mark_risk(canvas: &mut Canvas, view: &BoardView, cell: Cell, percent: u8, color: Color) {
    highlight(canvas, view, cell, color);
    if view.cell >= SMALLEST_LEGIBLE_CELL {
        let size = (0.55 * view.cell).round();
        canvas.mark(&percent.to_string(), view.center(cell), size, Color::INK);
    }
}

/// Colours a cell and a halo around it, so that even a tiny one stands out.
fn highlight(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    let halo = (SMALLEST_LEGIBLE_CELL - view.cell).max(0.0) + 3.0;
    canvas.fill(rect.inset(-halo), radius + halo, color.faded(0.4));
    canvas.fill(rect, radius, color);
}
