//! Choosing a file, on a platform that has no picker of its own.

use crate::ui::{Icon, Look, ROW, Request, Screen, Scroll, Style, Ui};

pub struct Chooser {
    path: String,
    /// A label and a path each. A folder's label ends with a slash.
    entries: Vec<(String, String)>,
    scroll: Scroll,
}

impl Chooser {
    pub fn new(path: String, entries: Vec<(String, String)>) -> Self {
        Self { path, entries, scroll: Scroll::default() }
    }
}

impl Screen for Chooser {
    fn show(&mut self, ui: &mut Ui) {
        ui.page("Open a file", 560.0, &mut self.scroll, |ui, column| {
            ui.flow(&self.path, column, Style::left(15.0, ui.theme.secondary), 8.0);
            for (label, path) in &self.entries {
                let mut row = column.row(ROW, 0.0);
                let (response, ink) = ui.surface(path, row, 12.0, Look::Bare);
                let end = row.cut_right(ROW).center();
                if label.ends_with('/') {
                    ui.icon(Icon::Forward, end, 14.0, ui.theme.secondary);
                }
                ui.text(label.trim_end_matches('/'), row.pad(12.0, 0.0), Style::left(16.0, ink));
                if response.activated {
                    ui.ask(Request::Browse(path.clone()));
                }
            }
        });
        ui.describe("screen", || "files");
    }
}
