//! The help that is on show: a hint, what a loss teaches, or the odds. A new board has none.

use super::command::{Command, Help, MinesCommand};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{marks, spoken};
use crate::mines::solver::{Analysis, QUICK};
use crate::mines::{Minesweeper, Position};
use crate::puzzle::{Cell, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, button, row};
use crate::ui::{BoardView, Canvas, Context, Id, Legend, Space, View, with_notes};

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

    fn show(&mut self, advice: Option<Advice>, cx: &mut Context) {
        if let Some(cell) = advice.as_ref().and_then(Advice::cell) {
            cx.show_cell(cell);
        }
        self.advice = advice;
    }

    pub fn hint(&mut self, game: &Minesweeper, near: Option<Cell>, cx: &mut Context) {
        self.show(Advice::hint(game.tiles(), game.spec().mines(), near), cx);
    }

    /// A hint ends after its last slide.
    pub fn go_on(&mut self, position: &Position, cx: &mut Context) {
        self.advice.take_if(|advice| !advice.has_more(position));
        self.go_round(position, cx);
    }

    pub fn go_round(&mut self, position: &Position, cx: &mut Context) {
        let mut advice = self.advice.take();
        if let Some(advice) = &mut advice {
            advice.step_on(position);
        }
        self.show(advice, cx);
    }

    pub fn explain_loss(&mut self, lost: &Minesweeper, cx: &mut Context) {
        if let Some((before, fatal)) = lost.before_losing_move() {
            self.show(Advice::of_loss(before.tiles(), before.spec().mines(), fatal), cx);
        }
    }

    /// Once a frame at most, however many moves came in it.
    pub fn refresh_odds(&mut self, game: &Minesweeper) {
        if !self.wants_odds || game.is_over() {
            self.odds = None;
        } else if self.odds.is_none() {
            self.odds = Analysis::of(game.tiles(), game.spec().mines(), None, QUICK).ok();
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
    pub fn legend<'a>(&'a self, contents: impl Fn(Cell) -> Message + 'a) -> Legend<'a> {
        let with_odds =
            move |cell| with_notes(contents(cell), spoken::risk(self.odds.as_ref(), cell));
        Advice::legend(self.advice(), with_odds)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        if let Some(odds) = &self.odds {
            marks::draw_odds(canvas, view, position, &odds.chances);
        }
        if let Some(advice) = &self.advice {
            advice.draw(canvas, view, position);
        }
    }

    /// *Odds* and *Hint*. Each keeps its place in the focus while its caption changes.
    pub fn buttons<'a>(&self, position: &Position) -> View<'a, Command> {
        let odds = if self.wants_odds {
            (msg!("mines-hide"), MinesCommand::HideOdds)
        } else {
            (msg!("mines-odds"), MinesCommand::Ask(Help::Odds))
        };
        let hint = match &self.advice {
            None => (msg!("hint"), MinesCommand::Ask(Help::Hint)),
            Some(advice) if advice.is_nudging() => (msg!("mines-show"), MinesCommand::GoOn),
            Some(advice) if advice.has_more(position) => (msg!("mines-next"), MinesCommand::GoOn),
            Some(_) => (msg!("done"), MinesCommand::GoOn),
        };
        let odds =
            keyed(ButtonStyle::Quiet, odds, 'o').named(msg!("mines-odds")).id(Id::of(&Help::Odds));
        let hint =
            keyed(ButtonStyle::Accent, hint, 'h').named(msg!("hint")).id(Id::of(&Help::Hint));
        row([odds.chosen(self.wants_odds).grow(), hint.default_focus(false).grow()])
            .gap(Space::Small)
    }

    /// Steps through what a loss has to teach, if that is more than one slide.
    pub fn review_button<'a>(&self, position: &Position) -> Option<View<'a, Command>> {
        let advice = self.advice.as_ref().filter(|advice| advice.has_several())?;
        let caption =
            if advice.has_more(position) { msg!("mines-next") } else { msg!("mines-again") };
        Some(
            keyed(ButtonStyle::Quiet, (caption, MinesCommand::Why), 'h')
                .named(msg!("mines-why"))
                .prefer_width(0.0)
                .ease(Space::Small),
        )
    }
}

fn keyed<'a>(
    look: ButtonStyle,
    (caption, command): (Message, MinesCommand),
    key: char,
) -> View<'a, Command> {
    button(look, caption, command.clone().into()).on_key(key, command.into())
}
