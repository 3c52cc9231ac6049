//! The point of the game that is on show, with what can be said of it.

use super::moments;
use crate::mines::Minesweeper;
use crate::mines::lessons::Topic;
use crate::mines::replays::{Recording, TrailPoint};
use crate::mines::review::{Moment, MomentKind, percent};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{BoardPainter, draw_frame};
use crate::mines::solver::{Analysis, QUICK};
use crate::puzzle::{Cell, Millis, Record, Rules, Stamped};
use crate::text::{Message, msg};
use crate::ui::widgets::paragraph;
use crate::ui::{BoardView, Canvas, Color, Context, Legend, TextStyle, View, point, with_notes};

/// How much of the pointer's way is shown.
const TRAIL: Millis = 1500;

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
    pub fn at_time(record: &Record<Minesweeper>, time: Millis) -> Self {
        Self::after(record, record.actions.partition_point(|it| it.at <= time), time)
    }

    pub fn at_moment(record: &Record<Minesweeper>, moment: &Moment) -> Self {
        let mut own = Self::after(record, moment.action, moment.ms);
        let (position, mines) = (own.game.tiles(), own.game.spec().mines());
        match moment.kind {
            MomentKind::ForcedGuess => own.safer = safer_than(moment, &own.game),
            MomentKind::Blunder => own.advice = Advice::of_mine(position, mines, moment.cell),
            _ => {
                own.advice = Advice::waiting(position, mines, Some(moment.cell));
                own.safe = proven_near(moment.cell, &own.game);
            }
        }
        Self { moment: Some(moment.clone()), ..own }
    }

    fn after(record: &Record<Minesweeper>, played: usize, time: Millis) -> Self {
        let mut game = Minesweeper::start(&record.setup);
        for Stamped { at, action } in &record.actions[..played] {
            // The rules have taken these actions before.
            game.play(*at, action).ok();
        }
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
        self.bring_into_sight(cx);
    }

    /// If both do not fit, the proof comes before the moment's cell, since the words are about it.
    pub fn bring_into_sight(&self, cx: &mut Context) {
        cx.close_in();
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
            draw_trail(canvas, view, self.recent(&recording.trail));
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

    /// The way to the click, or where the pointer wandered during a stall.
    fn recent<'a>(&self, trail: &'a [TrailPoint]) -> &'a [TrailPoint] {
        /// No mouse reports as often; a file might.
        const MOST: usize = 2000;
        let stall = self.moment.as_ref().filter(|it| it.kind == MomentKind::Stall);
        let (from, to) = match stall.and_then(|stall| stall.lasted) {
            Some(lasted) => (self.time, self.time + lasted),
            None => (self.time.saturating_sub(TRAIL), self.time),
        };
        let end = trail.partition_point(|spot| spot.at <= to);
        &trail[trail.partition_point(|spot| spot.at < from).max(end.saturating_sub(MOST))..end]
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

/// It fades toward its older end.
fn draw_trail(canvas: &mut Canvas, view: &BoardView, trail: &[TrailPoint]) {
    let place = |spot: &TrailPoint| view.to_screen(point(spot.x, spot.y));
    for (age, pair) in trail.windows(2).enumerate() {
        let strength = 0.15 + 0.45 * age as f32 / trail.len() as f32;
        canvas.line(place(&pair[0]), place(&pair[1]), 1.5, canvas.theme.text.faded(strength));
    }
}
