//! A few words in a pill over the board, kept inside the window.

use crate::text::Message;
use crate::ui::{Canvas, Color, Point, Rect, Space, TextStyle, font, point};

pub struct Bubble {
    words: Message,
    opacity: f32,
    is_urgent: bool,
}

impl Bubble {
    pub fn new(words: Message) -> Self {
        Self { words, opacity: 1.0, is_urgent: false }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// On the upper edge of a board's card.
    pub fn above(&self, canvas: &mut Canvas, board: Rect) {
        self.draw(canvas, point(board.center().x, board.y - Space::Medium.pixels()));
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point) {
        let (text, size) = (canvas.env.catalogue.words(&self.words), TextStyle::Detail.size());
        let room = canvas.area.inset(Space::Tight.pixels());
        let size = size.min((size * 0.9 * room.w / font::width(&text, size)).floor());
        let pill = Rect::around(center, font::width(&text, size) + 1.2 * size, 1.7 * size);
        let x = pill.x.min(room.right() - pill.w).max(room.x);
        let pill = Rect { x, y: pill.y.max(room.y), ..pill };
        let (ground, ink) = match self.is_urgent {
            true => (Color::YELLOW, Color::INK),
            false => (canvas.theme.text, canvas.theme.background),
        };
        canvas.fill(pill, pill.h, ground.faded(self.opacity));
        canvas.mark(&text, pill.center(), size, ink.faded(self.opacity));
    }
}
