//! The level editor: its layout, and the ways out of it.

mod canvas;
mod draft;
mod panels;
mod tuning;

use std::sync::Arc;

use super::{Origin, Play};
use crate::dots::level::UNTITLED;
use crate::dots::progress::shelf;
use crate::dots::{Goal, Level};
use crate::puzzle::text::slug;
use crate::puzzle::{Size, code, json};
use crate::ui::{Env, Icon, Key, Look, PlayArea, ROW, Rect, Request, Screen, Scroll, Style, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Paint,
    Rules,
    Goals,
    Finish,
}

const TABS: [(&str, Tab); 4] =
    [("Paint", Tab::Paint), ("Rules", Tab::Rules), ("Goals", Tab::Goals), ("Finish", Tab::Finish)];

pub struct Editor {
    draft: draft::Draft,
    tab: Tab,
    canvas: canvas::Canvas,
    tuning: tuning::Tuning,
    scroll: Scroll,
}

pub fn first_draft() -> Level {
    let blank = Level::blank(UNTITLED.into(), Size::new(7, 7));
    Level { moves: Some(20), goals: vec![(Goal::Score, 5000)], loops: true, ..blank }
}

/// The draft as the loader would read its file, or the loader's complaint.
pub fn playable(draft: &Level) -> Result<Arc<Level>, String> {
    draft.playable().map(Arc::new).map_err(|problem| problem.to_string())
}

pub fn save_as_file(ui: &mut Ui, level: &Level) {
    ui.ask(Request::SaveFile {
        name: format!("{}.json", slug(&level.name)),
        bytes: level.to_file().into_bytes(),
    });
}

impl Editor {
    /// With no `file`, the level joins My levels at its first change.
    pub fn new(env: &mut Env, file: Option<String>, level: Level) -> Self {
        let file = file.unwrap_or_else(|| shelf::file_for(&level.name, env.rng.bits()));
        Self {
            draft: draft::Draft::new(file, level),
            tab: Tab::Paint,
            canvas: canvas::Canvas::new(),
            tuning: tuning::Tuning::default(),
            scroll: Scroll::default(),
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, mut bar: Rect) {
        ui.back_button(&mut bar);
        bar.cut_right(8.0);
        let [undo, redo] = bar.cut_right(2.0 * ROW).split(0.0);
        ui.text(&self.draft.level().name, bar, Style::left(19.0, ui.theme.text));
        if ui.icon_button("Undo", Icon::Undo, undo, Look::Bare.enabled_if(self.draft.can_undo()))
            || ui.shortcut('z')
        {
            self.draft.undo(ui.env);
        }
        if ui.icon_button("Redo", Icon::Redo, redo, Look::Bare.enabled_if(self.draft.can_redo()))
            || ui.shortcut('y')
        {
            self.draft.redo(ui.env);
        }
    }

    /// What is wrong, if anything, beside the button that plays the level.
    fn show_foot(&self, ui: &mut Ui, mut foot: Rect) {
        let button = foot.cut_right(76.0).middle(76.0, ROW);
        foot.cut_right(8.0);
        match self.draft.playable() {
            Ok(_) => ui.paragraph(self.advice(), foot, Style::left(15.0, ui.theme.secondary)),
            Err(problem) => ui.paragraph(problem, foot, Style::left(15.0, ui.theme.danger)),
        }
        if ui.button("Test", button, Look::Accent.enabled_if(self.draft.playable().is_ok()))
            && let Ok(level) = self.draft.playable()
        {
            let play = Play::new(ui.env, Origin::Single(None, level.clone()), None);
            ui.push(play);
        }
    }

    fn advice(&self) -> &'static str {
        match self.tab {
            Tab::Paint => self.canvas.advice(),
            Tab::Rules => "A limit of 0 is no limit.",
            Tab::Goals => "A goal of 0 is no goal.",
            Tab::Finish => "Every change is saved in My levels.",
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, view: Rect) {
        let mut scroll = std::mem::take(&mut self.scroll);
        ui.scroll(&mut scroll, view.pad(-8.0, 0.0), |ui, column| {
            *column = column.narrowed(view.w);
            column.cut_top(8.0);
            let mut level = self.draft.level().clone();
            match self.tab {
                Tab::Paint => self.canvas.show_palette(ui, column, view.h > 380.0),
                Tab::Rules => panels::rules(ui, &mut level, &self.draft, column),
                Tab::Goals => panels::goals(ui, &mut level, column),
                Tab::Finish => {
                    panels::words(ui, &mut level, column);
                    self.tuning.show_panel(ui, &self.draft, column);
                    self.show_exits(ui, column);
                }
            }
            let field = ui.edited_field();
            self.draft.change(ui.env, level, field);
        });
        self.scroll = scroll;
    }

    fn show_exits(&self, ui: &mut Ui, column: &mut Rect) {
        ui.heading("Share", column);
        let share = (ui.share_label(), Look::Quiet.enabled_if(self.draft.playable().is_ok()));
        match (
            ui.buttons(&[share, ("Save as a file", Look::Quiet)], column.row(ROW, 8.0)),
            self.draft.playable(),
        ) {
            (Some("Save as a file"), _) => save_as_file(ui, self.draft.level()),
            (Some(_), Ok(level)) => ui.share(code::Kind::Level, &json::compact(level)),
            _ => {}
        }
    }

    fn show_work(&mut self, ui: &mut Ui) {
        let mut area = ui.area.narrowed(1100.0);
        self.show_bar(ui, area.cut_top(56.0));
        area = area.pad(16.0, 0.0);
        self.show_foot(ui, area.cut_bottom(68.0).pad(0.0, 4.0));
        let beside = area.w >= 680.0 || PlayArea::is_sideways(ui.area);
        let mut panel = area.cut_right(if beside { (area.w * 0.56).min(360.0) } else { area.w });
        if let Some(tab) = ui.segments("Tab", &TABS, self.tab, panel.row(ROW, 4.0)) {
            (self.tab, self.scroll) = (tab, Scroll::default());
        }
        let board = match (beside, self.tab) {
            (true, _) => Some(area.cut_left(area.w - 20.0)),
            (false, Tab::Paint) => {
                Some(panel.cut_top(panel.h - canvas::palette_height(panel.w) - 8.0).pad(0.0, 4.0))
            }
            (false, _) => None,
        };
        board.into_iter().for_each(|room| self.canvas.show_board(ui, &mut self.draft, room));
        self.show_panel(ui, panel);
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui) {
        ui.beneath(self.tuning.is_busy(), |ui| self.show_work(ui));
        if ui.key(Key::F1) {
            ui.push(super::guide::page());
        }
        self.tuning.show_dialog(ui, &mut self.draft);
        ui.describe("screen", || "editor");
        ui.describe("level", || self.draft.level());
    }

    fn close_dialog(&mut self) -> bool {
        std::mem::take(&mut self.tuning).is_busy()
    }
}
