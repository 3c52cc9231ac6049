//! The dialogs over a game.

use super::help::Help;
use super::{Play, footer};
use crate::mines::Status;
use crate::puzzle::{Cell, Rules};
use crate::ui::{Effect, Key, Request, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    /// Boards in and out.
    Exchange,
    /// Asks before something takes a clean game off the record.
    Spoil(Help),
    NoBoard {
        start: Cell,
        only_easier: bool,
    },
}

impl Menu {
    pub fn hides_board(self) -> bool {
        !matches!(self, Self::Spoil(_))
    }
}

impl Play {
    pub(super) fn show_menu(&mut self, ui: &mut Ui) {
        match self.menu {
            Some((Menu::Main, opened)) => self.main_menu(ui, opened),
            Some((Menu::Exchange, opened)) => self.exchange_menu(ui, opened),
            Some((Menu::Spoil(help), opened)) => self.spoil_menu(ui, help, opened),
            Some((Menu::NoBoard { start, only_easier }, opened)) => {
                self.no_board_menu(ui, start, only_easier, opened)
            }
            None => {}
        }
    }

    fn main_menu(&mut self, ui: &mut Ui, opened: f64) {
        let (title, close) =
            if self.is_under_way() { ("Paused", "Resume") } else { ("Minesweeper", "Close") };
        let mut choices =
            vec![close, "New board", "Change board", "Share or load", "How to play", "Settings"];
        if self.game().is_over() {
            choices[1] = "Replay";
        }
        if self.game().status() == Status::Lost {
            choices.insert(1, self.uncover_label());
        } else if self.table.session().setup().layout().is_some() {
            choices.insert(2, "Retry this board");
        }
        choices.retain(|&label| {
            self.day().is_none() || !matches!(label, "New board" | "Change board")
        });
        let words = self.result.as_ref().map(footer::figures).unwrap_or_default();
        match ui.menu(title, &words, &choices, opened).or(ui.key(Key::Letter('p')).then_some(close))
        {
            Some("New board") => self.restart(ui.env),
            Some("Retry this board") => self.retry(ui.env),
            Some("Replay") => {
                self.menu = None;
                self.watch(ui);
            }
            Some("Uncover" | "Cover") => {
                (self.menu, self.painter.uncovered) = (None, !self.painter.uncovered)
            }
            Some("Change board") => {
                self.menu = None;
                self.change_board(ui);
            }
            Some("Share or load") => self.open_menu(ui.env, Menu::Exchange),
            Some("How to play") => ui.push(super::guide::page()),
            Some("Settings") => ui.effect(Effect::Settings),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }

    fn exchange_menu(&mut self, ui: &mut Ui, opened: f64) {
        let mut choices = vec!["Done", "Paste a board", "Open a file"];
        if self.table.session().setup().layout().is_some() {
            choices.splice(1..1, [ui.share_label(), "Copy game ID", "Save as MBF"]);
        }
        match ui.menu("Share or load", "", &choices, opened) {
            Some("Copy link" | "Copy code") => self.ask_for(ui, Help::Share),
            Some("Copy game ID") => self.ask_for(ui, Help::CopyId),
            Some("Save as MBF") => self.ask_for(ui, Help::SaveMbf),
            Some("Paste a board") => ui.ask(Request::Paste),
            Some("Open a file") => ui.ask(Request::PickFile),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }

    fn spoil_menu(&mut self, ui: &mut Ui, help: Help, opened: f64) {
        let words = match help {
            Help::Hint | Help::Odds => {
                "A game with help sets no record. Settings can hide these buttons."
            }
            _ => "That gives away the mines, so this game will set no record.",
        };
        match ui.menu("Go off the record?", words, &["Keep it clean", "Go ahead"], opened) {
            Some("Go ahead") => self.give(ui, help),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }
}
