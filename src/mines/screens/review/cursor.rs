//! The point of the game that is on show, with what can be said of it.

use std::ops::Range;

use super::moments;
use crate::mines::Minesweeper;
use crate::mines::lessons::Topic;
use crate::mines::replays::Recording;
use crate::mines::review::{Moment, MomentKind, percent};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{BoardPainter, draw_frame, pointer};
use crate::mines::solver::{Analysis, QUICK};
use crate::puzzle::{Cell, Millis, Record, RecordError};
use crate::text::{Message, msg};
use crate::ui::widgets::paragraph;
use crate::ui::{BoardView, Canvas, Color, Context, Legend, TextStyle, View, with_notes};

/// How much of the pointer's way is shown, in milliseconds.
const TRAIL: f64 = 1500.0;

pub struct ReviewCursor {
    pub time: Millis,
    /// How many actions have been played.
    pub played: usize,
    pub game: Minesweeper,
    pub moment: Option<Moment>,
    /// The proof that was waiting.
    pub advice: Option<Advice>,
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

    pub fn at_moment(record: &Record<Minesweeper>, moment: &Moment) -> Result<Self, RecordError> {
        let mut own = Self::new(record.state_after(moment.action)?, moment.action, moment.ms);
        let (position, mines) = (own.game.tiles(), own.game.spec().mines());
        match moment.kind {
            MomentKind::ForcedGuess => own.safer = safer_than(moment, &own.game),
            MomentKind::Blunder => own.advice = Advice::of_mine(position, mines, moment.cell),
            _ => {
                own.advice = Advice::waiting(position, mines, Some(moment.cell));
                own.safe = proven_near(moment.cell, &own.game);
            }
        }
        Ok(Self { moment: Some(moment.clone()), ..own })
    }

    pub fn new(game: Minesweeper, played: usize, time: Millis) -> Self {
        Self {
            time,
            played,
            game,
            moment: None,
            advice: None,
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

    pub fn topic(&self) -> Option<Topic> {
        match (&self.advice, self.moment.as_ref()?.kind) {
            (Some(advice), MomentKind::Blunder) if advice.pattern().is_none() => {
                Some(Topic::Touching)
            }
            (Some(advice), _) => Some(Topic::teaching(advice.pattern())),
            (None, MomentKind::ForcedGuess) => Some(Topic::Guessing),
            (None, _) => None,
        }
    }

    /// `None` between moments.
    pub fn words<'a, C: 'a>(&'a self) -> Option<View<'a, C>> {
        let moment = self.moment.as_ref()?;
        if let Some(advice) = &self.advice {
            return Some(advice.words(self.game.tiles()));
        }
        let more = match (moment.kind, self.safer) {
            (_, Some((_, risk))) => Some(msg!("mines-review-safer", risk)),
            (MomentKind::ForcedGuess, None) => Some(msg!("mines-review-fair")),
            _ => None,
        };
        Some(paragraph(
            TextStyle::Detail,
            Message::sentences([moment.detail()].into_iter().chain(more)),
        ))
    }

    /// Without a proof, it points at the moment's cell and at a safer one.
    pub fn legend(&self) -> Legend<'_> {
        let (painter, moment) = (BoardPainter::default(), self.moment.as_ref().map(|it| it.cell));
        let legend = Advice::legend(self.advice.as_ref(), move |cell| {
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
        draw_frame(canvas, view);
        BoardPainter::default().draw(canvas, view, &self.game, &[]);
        canvas.clipped(view.shown().inset(-4.0), |canvas| {
            pointer::draw_trail(canvas, view, &recording.trail, self.trail_span());
            for &cell in &self.safe {
                moments::mark_safe(canvas, view, cell);
            }
            if let Some(advice) = &self.advice {
                advice.draw(canvas, view, self.game.tiles());
            }
            if let Some((cell, risk)) = self.safer {
                moments::mark_risk(canvas, view, cell, risk, Color::GREEN);
            }
            if let Some(moment) = &self.moment {
                moments::mark_moment(canvas, view, moment);
            }
        });
    }

    /// The time of the way to the click, or of a stall.
    fn trail_span(&self) -> Range<f64> {
        let stall = self.moment.as_ref().filter(|it| it.kind == MomentKind::Stall);
        let time = f64::from(self.time);
        match stall.and_then(|stall| stall.lasted) {
            Some(lasted) => time..time + f64::from(lasted),
            None => time - TRAIL..time,
        }
    }
}

fn proven_near(cell: Cell, game: &Minesweeper) -> Vec<Cell> {
    let analysis = Analysis::of(game.tiles(), game.spec().mines(), Some(cell), QUICK);
    analysis.ok().and_then(|mut it| it.steps.pop()).map_or(Vec::new(), |last| last.safe)
}

fn safer_than(guess: &Moment, game: &Minesweeper) -> Option<(Cell, u8)> {
    let analysis = Analysis::of(game.tiles(), game.spec().mines(), None, QUICK).ok()?;
    let risk_of = |cell| Some((cell, percent(analysis.chances[cell]?)));
    let best = risk_of(analysis.guess?)?;
    (Some(best.1) < guess.risk.map(percent)).then_some(best)
}
