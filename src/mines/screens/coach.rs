//! The help that is on show: a hint, the lesson of a loss, or the odds. A new board has none.

use super::command::{Command, Help, Own};
use super::lesson::Lesson;
use super::marks;
use crate::mines::solver::{Analysis, QUICK, Reason};
use crate::mines::{Action, Minesweeper, Position, Tile};
use crate::puzzle::{Cell, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{Look, button, row};
use crate::ui::{BoardView, Canvas, Context, Id, Space, View};

#[derive(Default)]
pub struct Coach {
    lesson: Option<Lesson>,
    /// When the lesson last changed.
    since: f64,
    pub wants_odds: bool,
    odds: Option<Analysis>,
}

impl Coach {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// The mines still to be found, while the step on show counts them. Flags need not agree.
    pub fn mines_in_question(&self) -> Option<usize> {
        let Lesson::Proof { steps, at, .. } = self.lesson.as_ref()? else { return None };
        match steps[*at].reason {
            Reason::CounterUsedUp { left } | Reason::CounterExact { left } => Some(left),
            _ => None,
        }
    }

    /// The board has changed, so what was worked out no longer holds.
    pub fn forget(&mut self) {
        self.lesson = None;
        self.odds = None;
    }

    fn teach(&mut self, lesson: Option<Lesson>, cx: &mut Context) {
        if let Some(cell) = lesson.as_ref().and_then(Lesson::cell) {
            cx.show_cell(cell);
        }
        self.lesson = lesson;
        self.since = cx.now();
    }

    pub fn hint(&mut self, game: &Minesweeper, near: Option<Cell>, cx: &mut Context) {
        self.teach(Lesson::hint(game.tiles(), game.spec().mines(), near), cx);
    }

    pub fn go_on(&mut self, position: &Position, cx: &mut Context) {
        let next = self.lesson.take().and_then(|lesson| lesson.advanced(position));
        self.teach(next, cx);
    }

    /// Works out whether a loss could have been avoided.
    pub fn review_loss(&mut self, lost: &Minesweeper, cx: &mut Context) {
        let mut before = lost.clone();
        let fatal = lost.tiles().iter().find(|&(_, &tile)| tile == Tile::Mine);
        if let (Some((fatal, _)), Ok(_)) = (fatal, before.play(0, &Action::TakeBack)) {
            self.teach(Lesson::verdict(before.tiles(), before.spec().mines(), fatal), cx);
        }
    }

    pub fn review_on(&mut self, position: &Position, cx: &mut Context) {
        let next = self.lesson.take().map(|lesson| lesson.reviewed(position));
        self.teach(next, cx);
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
        match (&self.lesson, &self.odds) {
            (Some(lesson), _) => Some(lesson.message(position)),
            (None, Some(Analysis { exact: true, .. })) => Some(msg!("mines-odds-exact")),
            (None, Some(_)) => Some(msg!("mines-odds-estimated")),
            (None, None) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        if let Some(odds) = &self.odds {
            marks::draw_odds(canvas, view, position, &odds.chances);
        }
        if let Some(lesson) = &self.lesson {
            marks::draw_lesson(canvas, view, position, lesson, self.since);
        }
    }

    /// *Odds* and *Hint*. Each keeps its place in the focus while its caption changes.
    pub fn buttons<'a>(&self, position: &Position) -> View<'a, Command> {
        let odds = if self.wants_odds {
            (msg!("mines-hide"), Own::HideOdds)
        } else {
            (msg!("mines-odds"), Own::Ask(Help::Odds))
        };
        let hint = match &self.lesson {
            None => (msg!("hint"), Own::Ask(Help::Hint)),
            Some(Lesson::Proof { told: false, .. }) => (msg!("mines-show"), Own::GoOn),
            Some(lesson) if lesson.next_step(position).is_some() => (msg!("mines-next"), Own::GoOn),
            Some(_) => (msg!("done"), Own::GoOn),
        };
        let odds = keyed(Look::Quiet, odds, 'o').named(msg!("mines-odds")).id(Id::of(&Help::Odds));
        let hint = keyed(Look::Accent, hint, 'h').named(msg!("hint")).id(Id::of(&Help::Hint));
        row([odds.chosen(self.wants_odds).grow(), hint.leads(false).grow()]).gap(Space::Small)
    }

    /// Steps through a loss's proof, if it has several steps.
    pub fn review_button<'a>(&self, position: &Position) -> Option<View<'a, Command>> {
        let lesson = self.lesson.as_ref()?;
        let caption = match lesson.next_step(position) {
            Some(_) => msg!("mines-next"),
            None => lesson.first_step(position).map(|_| msg!("mines-why"))?,
        };
        Some(
            keyed(Look::Quiet, (caption, Own::Why), 'h')
                .named(msg!("mines-why"))
                .prefer_width(0.0)
                .ease(Space::Small),
        )
    }
}

fn keyed<'a>(look: Look, (caption, command): (Message, Own), key: char) -> View<'a, Command> {
    button(look, caption, command.clone().into()).on_key(key, command.into())
}
