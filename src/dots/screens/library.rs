//! My levels: what the player has made or been sent.

use std::rc::Rc;
use std::sync::Arc;

use super::editor::{self, Editor};
use super::{Origin, Play};
use crate::dots::pack::Pack;
use crate::dots::progress::shelf::{self, Entry};
use crate::dots::{Dots, Level};
use crate::puzzle::text::counted;
use crate::puzzle::{Size, code, json};
use crate::store::Archive;
use crate::ui::{Effect, Env, Icon, Look, ROW, Rect, Request, Screen, Scroll, Style, Ui};

struct Item {
    entry: Entry,
    playable: Result<Arc<Level>, String>,
    stars: u8,
}

impl Item {
    fn title(&self) -> String {
        self.entry
            .draft
            .as_ref()
            .map_or_else(|_| format!("{}.json", self.entry.file), |level| level.name.clone())
    }
}

#[derive(Clone, Copy)]
enum Menu {
    Add,
    Item(usize),
    Delete(usize),
}

pub struct Library {
    pack: Rc<Pack>,
    items: Vec<Item>,
    /// With when it opened.
    menu: Option<(Menu, f64)>,
    scroll: Scroll,
}

impl Library {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, items: Vec::new(), menu: None, scroll: Scroll::default() }
    }

    fn show_menu(&mut self, ui: &mut Ui, menu: Menu, opened: f64) {
        let item = match menu {
            Menu::Add => None,
            Menu::Item(index) | Menu::Delete(index) => self.items.get(index),
        };
        let mut choices = vec!["Close"];
        let (title, words) = match (menu, item) {
            (Menu::Item(_), Some(item)) => {
                choices.extend(item.entry.draft.iter().flat_map(|_| ["Edit", "Save as a file"]));
                choices.extend(item.playable.iter().map(|_| ui.share_label()));
                choices.push("Delete…");
                (item.title(), "")
            }
            (_, Some(item)) => {
                choices = vec!["Keep it", "Delete"];
                (format!("Delete {}?", item.title()), "This cannot be undone.")
            }
            (_, None) => {
                choices.extend(["Copy a campaign level", "Paste a link or code", "Open a file"]);
                ("Add a level".into(), "")
            }
        };
        let Some(chosen) = ui.menu(&title, words, &choices, opened) else { return };
        self.menu = None;
        match (chosen, menu, item.map(|item| (&item.entry.file, &item.entry.draft))) {
            ("Copy a campaign level", ..) => {
                ui.push(Originals { pack: self.pack.clone(), scroll: Scroll::default() })
            }
            ("Paste a link or code", ..) => ui.ask(Request::Paste),
            ("Open a file", ..) => ui.ask(Request::PickFile),
            ("Edit", _, Some((file, Ok(level)))) => edit(ui, Some(file.clone()), level.clone()),
            ("Save as a file", _, Some((_, Ok(level)))) => editor::save_as_file(ui, level),
            ("Copy link" | "Copy code", _, Some((_, Ok(level)))) => {
                ui.share(code::Kind::Level, &json::compact(level))
            }
            ("Delete…", Menu::Item(index), _) => self.menu = Some((Menu::Delete(index), opened)),
            ("Delete", _, Some((file, _))) => {
                shelf::remove(&mut ui.env.store, file);
                self.enter(ui.env);
            }
            _ => {}
        }
    }
}

fn edit(ui: &mut Ui, file: Option<String>, level: Level) {
    let editor = Editor::new(ui.env, file, level);
    ui.push(editor);
}

fn outline(level: &Level) -> String {
    let Size { width, height } = level.layout.size();
    let limit = level.moves.or(level.seconds).unwrap_or(0);
    format!("{width}×{height} · {}", counted(limit, level.unit().noun()))
}

/// Says whether its menu was asked for.
fn show_item(ui: &mut Ui, number: usize, item: &Item, column: &mut Rect) -> bool {
    let detail = match (&item.playable, item.stars) {
        (Ok(level), 0) => outline(level),
        (Ok(level), stars) => format!("{} · {}", outline(level), counted(stars, "star")),
        (Err(_), _) => if item.entry.draft.is_ok() { "A draft" } else { "Cannot be read" }.into(),
    };
    let mut end = ui.list_row(&item.title(), &detail, 72.0 + ROW, column);
    let (more, button) = (end.cut_right(ROW), end.middle(72.0, ROW));
    match (&item.playable, &item.entry.draft) {
        (Ok(level), _)
            if ui.named_button(&format!("Play {number}"), "Play", button, Look::Quiet) =>
        {
            let play = Play::new(ui.env, Origin::own(level.clone()), None);
            ui.push(play);
        }
        (Err(_), Ok(draft))
            if ui.named_button(&format!("Edit {number}"), "Edit", button, Look::Quiet) =>
        {
            edit(ui, Some(item.entry.file.clone()), draft.clone());
        }
        _ => {}
    }
    if let Err(cause) = &item.playable {
        ui.flow(cause, column, Style::left(14.0, ui.theme.danger), 14.0);
    }
    ui.icon_button(&format!("More for {number}"), Icon::More, more, Look::Bare)
}

impl Screen for Library {
    fn enter(&mut self, env: &mut Env) {
        let archive = Archive::<Dots>::load(&mut env.store);
        let item = |entry: Entry| {
            let playable =
                entry.draft.as_ref().map_err(ToString::to_string).and_then(editor::playable);
            let stars =
                playable.as_ref().map_or(0, |level| archive.summary().stars(&shelf::id(level)));
            Item { entry, playable, stars }
        };
        self.items = shelf::list(&mut env.store).into_iter().map(item).collect();
    }

    fn show(&mut self, ui: &mut Ui) {
        let (whole, now) = (ui.area, ui.now());
        ui.beneath(self.menu.is_some(), |ui| {
            let foot = ui.foot();
            ui.page("My levels", 560.0, &mut self.scroll, |ui, column| {
                for (index, item) in self.items.iter().enumerate() {
                    if show_item(ui, index + 1, item, column) {
                        self.menu = Some((Menu::Item(index), now));
                    }
                }
                if self.items.is_empty() {
                    column.cut_top(40.0);
                    let words = "Paint a level, let the bots tune it, and send it to a friend. What you make, and what you are sent, is kept here.";
                    ui.flow(words, column, Style::center(17.0, ui.theme.secondary), 0.0);
                }
            });
            match ui.buttons(&[("Add…", Look::Quiet), ("New level", Look::Accent)], foot) {
                Some("New level") => edit(ui, None, editor::first_draft()),
                Some(_) => self.menu = Some((Menu::Add, now)),
                None => {}
            }
        });
        ui.area = whole;
        if let Some((menu, opened)) = self.menu {
            self.show_menu(ui, menu, opened);
        }
        ui.describe("screen", || "my levels");
    }

    fn close_dialog(&mut self) -> bool {
        self.menu.take().is_some()
    }
}

/// The campaign's levels, to choose one to edit a copy of.
struct Originals {
    pack: Rc<Pack>,
    scroll: Scroll,
}

impl Screen for Originals {
    fn show(&mut self, ui: &mut Ui) {
        ui.page("Copy a level", 560.0, &mut self.scroll, |ui, column| {
            for (number, stage) in (1..).zip(&self.pack.levels) {
                let end = ui.list_row(
                    &format!("{number} · {}", stage.level.name),
                    &outline(&stage.level),
                    76.0,
                    column,
                );
                if ui.named_button(
                    &format!("Copy {number}"),
                    "Copy",
                    end.middle(76.0, ROW),
                    Look::Quiet,
                ) {
                    let editor = Editor::new(ui.env, None, Level::clone(&stage.level));
                    ui.effect(Effect::Replace(Box::new(editor)));
                }
            }
        });
        ui.describe("screen", || "copy a level");
    }
}
