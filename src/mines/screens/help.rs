//! Everything that tells a player more than the board does, and so takes a game off the record.

use super::Play;
use super::lesson::{self, Lesson};
use super::menus::Menu;
use crate::mines::formats::mbf;
use crate::mines::solver::{Analysis, QUICK};
use crate::mines::{Action, Kind, Status, Tile};
use crate::puzzle::{Rules, code};
use crate::ui::{BoardView, Key, Look, ROW, Rect, Request, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Hint,
    Odds,
    Share,
    CopyId,
    SaveMbf,
}

/// The help that is on show. A new board starts with none.
#[derive(Default)]
pub struct Coach {
    /// With when it last changed.
    pub lesson: Option<(Lesson, f64)>,
    pub wants_odds: bool,
    pub odds: Option<Analysis>,
}

impl Coach {
    /// The board has changed, so what was worked out no longer holds.
    pub fn forget(&mut self) {
        (self.lesson, self.odds) = (None, None);
    }
}

impl Play {
    pub(super) fn ask_for(&mut self, ui: &mut Ui, help: Help) {
        let known = self.table.session().setup().kind() == Kind::Known;
        if self.table.session().setup().layout().is_none() {
            ui.notice("The first cell is always safe: open any.");
        } else if self.is_under_way() && !known && !self.game().conduct().helped {
            self.menu = Some((Menu::Spoil(help), self.menu.map_or(ui.now(), |(_, opened)| opened)));
        } else {
            self.give(ui, help);
        }
    }

    pub(super) fn give(&mut self, ui: &mut Ui, help: Help) {
        if self.is_under_way() {
            self.act(ui, Action::Hint);
        }
        self.resume(ui.env);
        let Some(layout) = self.table.session().setup().layout() else { return };
        match help {
            Help::Hint => {
                let lesson = Lesson::hint(
                    self.game().tiles(),
                    self.game().spec().mines(),
                    self.latest_cell(),
                );
                self.teach(lesson, ui.now());
            }
            Help::Odds => self.coach.wants_odds = true,
            Help::Share => ui.share(code::Kind::Board, &layout.to_string()),
            Help::CopyId => {
                ui.ask(Request::Copy(layout.to_string()));
                ui.notice("The game ID is on the clipboard.");
            }
            Help::SaveMbf => {
                ui.ask(Request::SaveFile { name: "board.mbf".into(), bytes: mbf::write(layout) })
            }
        }
    }

    fn teach(&mut self, lesson: Option<Lesson>, now: f64) {
        self.sought = lesson.as_ref().and_then(Lesson::cell);
        self.coach.lesson = lesson.map(|lesson| (lesson, now));
    }

    /// Works out whether the loss on the table could have been avoided.
    pub(super) fn review_loss(&mut self, now: f64) {
        let mut before = self.game().clone();
        let fatal =
            before.tiles().iter().find(|&(_, &tile)| tile == Tile::Mine).map(|(cell, _)| cell);
        if let (Some(fatal), Ok(_)) = (fatal, before.play(0, &Action::TakeBack)) {
            self.teach(Lesson::verdict(before.tiles(), before.spec().mines(), fatal), now);
        }
    }

    /// Steps through a loss's proof, if it has several steps. It takes its room from the right.
    pub(super) fn review_button(&mut self, ui: &mut Ui, room: &mut Rect) {
        let Some((lesson, _)) = &mut self.coach.lesson else { return };
        let Some((step, label)) = lesson.next_in_review(self.table.state().tiles()) else { return };
        let place = room.cut_right(58.0).middle(58.0, ROW);
        room.cut_right(6.0);
        if ui.named_button("Why", label, place, Look::Quiet) || ui.key(Key::Letter('h')) {
            lesson.turn_to(step);
            let lesson = self.coach.lesson.take().map(|(lesson, _)| lesson);
            self.teach(lesson, ui.now());
        }
    }

    pub(super) fn help_buttons(&mut self, ui: &mut Ui, row: Rect) {
        let [odds, hint] = row.split(8.0);
        let label = if self.coach.wants_odds { "Hide" } else { "Odds" };
        let toggled = ui.named_button("Odds", label, odds, Look::Quiet) || ui.key(Key::Letter('o'));
        if toggled && !std::mem::take(&mut self.coach.wants_odds) {
            self.ask_for(ui, Help::Odds);
        }
        let label = self.coach.lesson.as_ref().map_or("Hint", |(lesson, _)| lesson.button());
        if ui.named_button("Hint", label, hint, Look::Accent) || ui.key(Key::Letter('h')) {
            match self.coach.lesson.take() {
                Some((mut lesson, _)) => {
                    let goes_on = lesson.advance(self.game().tiles());
                    self.teach(goes_on.then_some(lesson), ui.now());
                }
                None => self.ask_for(ui, Help::Hint),
            }
        }
    }

    pub(super) fn draw_help(&mut self, ui: &mut Ui, view: &BoardView) {
        let game = self.table.state();
        if self.coach.wants_odds && !game.is_over() && ui.is_painting() {
            let work_out = || Analysis::of(game.tiles(), game.spec().mines(), None, QUICK).ok();
            self.coach.odds = self.coach.odds.take().or_else(work_out);
            self.coach
                .odds
                .iter()
                .for_each(|odds| lesson::draw_odds(ui, view, game.tiles(), &odds.chances));
        }
        if let Some((lesson, since)) = &self.coach.lesson {
            lesson.draw(ui, view, game.tiles(), game.status() != Status::Lost, *since);
        }
    }

    /// What the help on show has to say.
    pub(super) fn help_words(&self) -> Option<String> {
        let lesson =
            self.coach.lesson.as_ref().map(|(lesson, _)| lesson.words(self.game().tiles()));
        lesson.or_else(|| {
            let exact = self.coach.odds.as_ref().filter(|_| self.coach.wants_odds)?.exact;
            let caveat =
                if exact { "" } else { " These are estimates: the board is too tangled to count." };
            Some(format!("Each cell shows its chance of a mine, in percent.{caveat}"))
        })
    }
}
