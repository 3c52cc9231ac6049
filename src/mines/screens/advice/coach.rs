//! The help that is on show over a board: advice, the odds, or both.

use super::Advice;
use crate::mines::screens::board::{marks, spoken};
use crate::mines::solver::Analysis;
use crate::mines::{Minesweeper, Position};
use crate::puzzle::{Cell, Rules};
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Context, Legend, with_notes};

#[derive(Default)]
pub struct Coach {
    advice: Option<Advice>,
    pub wants_odds: bool,
    odds: Option<Analysis>,
}

impl Coach {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn mines_in_question(&self) -> Option<usize> {
        self.advice.as_ref()?.mines_in_question()
    }

    /// The board has changed, so what was worked out no longer holds.
    pub fn forget(&mut self) {
        self.advice = None;
        self.odds = None;
    }

    pub fn show(&mut self, advice: Option<Advice>, cx: &mut Context) {
        if let Some(cell) = advice.as_ref().and_then(Advice::cell) {
            cx.show_cell(cell);
        }
        self.advice = advice;
    }

    /// Shows the next slide, or after the last one nothing.
    pub fn step_or_end(&mut self, position: &Position, cx: &mut Context) {
        self.advice.take_if(|advice| !advice.has_more(position));
        self.step_on(position, cx);
    }

    /// Shows the next slide, or after the last one the first.
    pub fn step_on(&mut self, position: &Position, cx: &mut Context) {
        let mut advice = self.advice.take();
        if let Some(advice) = &mut advice {
            advice.step_on(position);
        }
        self.show(advice, cx);
    }

    /// Called once a frame, so that many moves in one frame cost one analysis.
    pub fn refresh_odds(&mut self, game: &Minesweeper) {
        if !self.wants_odds || game.is_over() {
            self.odds = None;
        } else if self.odds.is_none() {
            self.odds = game.analyse(None);
        }
    }

    pub fn message(&self, position: &Position) -> Option<Message> {
        match (&self.advice, &self.odds) {
            (Some(advice), _) => Some(advice.message(position)),
            (None, Some(Analysis { exact: true, .. })) => Some(msg!("mines-odds-exact")),
            (None, Some(_)) => Some(msg!("mines-odds-estimated")),
            (None, None) => None,
        }
    }

    /// `contents` tells what a cell shows without help.
    pub fn legend<'a>(
        &'a self,
        position: &'a Position,
        contents: impl Fn(Cell) -> Message + 'a,
    ) -> Legend<'a> {
        let with_odds =
            move |cell| with_notes(contents(cell), spoken::risk(self.odds.as_ref(), cell));
        Advice::legend(self.advice(), position, with_odds)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        if let Some(odds) = &self.odds {
            marks::draw_odds(canvas, view, position, &odds.chances);
        }
        if let Some(advice) = &self.advice {
            advice.draw(canvas, view, position);
        }
    }
}
