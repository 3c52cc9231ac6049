//! The dialogs over a game.

use super::{Play, modes};
use crate::mines::formats::mbf;
use crate::mines::{Action, Kind};
use crate::ui::{Effect, Key, Request, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    /// Boards in and out.
    Exchange,
    /// Asks before something takes a clean game off the record.
    Spoil(Help),
}

/// What tells a player more than the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    CopyId,
    SaveMbf,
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
            None => {}
        }
    }

    fn main_menu(&mut self, ui: &mut Ui, opened: f64) {
        let (title, close) =
            if self.is_under_way() { ("Paused", "Resume") } else { ("Minesweeper", "Close") };
        let mut choices = vec![close, "New board", "Change board", "Share or load", "Settings"];
        if self.table.session().setup().layout().is_some() {
            choices.insert(2, "Retry this board");
        }
        match ui.menu(title, "", &choices, opened).or(ui.key(Key::Letter('p')).then_some(close)) {
            Some("New board") => self.restart(ui.env),
            Some("Retry this board") => self.retry(ui.env),
            Some("Change board") => {
                self.menu = None;
                ui.push(modes::Modes::new(self.choices));
            }
            Some("Share or load") => self.open_menu(ui.env, Menu::Exchange),
            Some("Settings") => ui.effect(Effect::Settings),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }

    fn exchange_menu(&mut self, ui: &mut Ui, opened: f64) {
        let mut choices = vec!["Done", "Paste a board", "Open a file"];
        if self.table.session().setup().layout().is_some() {
            choices.splice(1..1, ["Copy game ID", "Save as MBF"]);
        }
        match ui.menu("Share or load", "", &choices, opened) {
            Some("Copy game ID") => self.ask_for(ui, Help::CopyId),
            Some("Save as MBF") => self.ask_for(ui, Help::SaveMbf),
            Some("Paste a board") => ui.ask(Request::Paste),
            Some("Open a file") => ui.ask(Request::PickFile),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }

    fn spoil_menu(&mut self, ui: &mut Ui, help: Help, opened: f64) {
        let words = "That gives away the mines, so this game will set no record.";
        match ui.menu("Go off the record?", words, &["Keep it clean", "Go ahead"], opened) {
            Some("Go ahead") => self.give(ui, help),
            Some(_) => self.resume(ui.env),
            None => {}
        }
    }

    pub(super) fn ask_for(&mut self, ui: &mut Ui, help: Help) {
        let known = self.table.session().setup().kind() == Kind::Known;
        if self.is_under_way() && !known && !self.game().conduct().helped {
            self.menu = Some((Menu::Spoil(help), self.menu.map_or(ui.now(), |(_, opened)| opened)));
        } else {
            self.give(ui, help);
        }
    }

    fn give(&mut self, ui: &mut Ui, help: Help) {
        if self.is_under_way() {
            self.act(ui, Action::Hint);
        }
        self.resume(ui.env);
        let Some(layout) = self.table.session().setup().layout() else { return };
        match help {
            Help::CopyId => {
                ui.ask(Request::Copy(layout.to_string()));
                ui.notice("The game ID is on the clipboard.");
            }
            Help::SaveMbf => {
                ui.ask(Request::SaveFile { name: "board.mbf".into(), bytes: mbf::write(layout) })
            }
        }
    }
}
