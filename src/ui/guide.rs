//! A game's help screen: a few ideas with a picture each, and the controls.

use super::{Rect, Screen, Scroll, Style, Ui};

pub struct Topic {
    pub draw: fn(&mut Ui, Rect),
    pub words: &'static str,
}

pub struct Guide {
    title: &'static str,
    topics: &'static [Topic],
    /// What each does, and how by mouse, by touch and by keyboard.
    controls: &'static [[&'static str; 4]],
    scroll: Scroll,
}

impl Guide {
    pub fn new(
        title: &'static str,
        topics: &'static [Topic],
        controls: &'static [[&'static str; 4]],
    ) -> Self {
        Self { title, topics, controls, scroll: Scroll::default() }
    }
}

impl Screen for Guide {
    fn show(&mut self, ui: &mut Ui) {
        ui.page(self.title, 600.0, &mut self.scroll, |ui, column| {
            let (side, size) = if column.w < 340.0 { (57.0, 15.0) } else { (76.0, 16.0) };
            let style = Style::left(size, ui.theme.text);
            for topic in self.topics {
                let height = style.height(topic.words, column.w - side - 40.0).max(side);
                let card = column.row(height + 20.0, 8.0);
                ui.card(card);
                let mut inside = card.pad(12.0, 10.0);
                (topic.draw)(ui, inside.cut_left(side).middle(side, side));
                inside.cut_left(16.0);
                ui.paragraph(topic.words, inside, style);
            }
            let pointer = if ui.env.system.touch { ("Touch", 2) } else { ("Mouse", 1) };
            for (heading, way) in [pointer, ("Keyboard", 3)] {
                ui.heading(heading, column);
                for control in self.controls.iter().filter(|control| !control[way].is_empty()) {
                    let mut row = column.row(style.height(control[way], column.w - 104.0), 8.0);
                    ui.text(
                        control[0],
                        row.cut_left(104.0).cut_top(21.0),
                        Style::left(16.0, ui.theme.secondary),
                    );
                    ui.paragraph(control[way], row, style);
                }
            }
        });
        ui.describe("screen", || "help");
    }
}
