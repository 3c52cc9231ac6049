//! A few words in a pill over the board, kept inside the window.

use super::{Canvas, Color, Point, Rect, Space, TextStyle, font, point};
use crate::text::Message;

pub struct Bubble {
    words: Message,
    opacity: f32,
    is_urgent: bool,
    style: TextStyle,
}

impl Bubble {
    pub fn new(words: Message) -> Self {
        Self { words, opacity: 1.0, is_urgent: false, style: TextStyle::Detail }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn small(self) -> Self {
        Self { style: TextStyle::Caption, ..self }
    }

    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// On the upper edge of a board's card.
    pub fn above(&self, canvas: &mut Canvas, board: Rect) {
        self.draw(canvas, point(board.center().x, board.y - Space::Medium.pixels()));
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point) {
        self.draw_by(canvas, center, Point::default(), canvas.area);
    }

    /// Next to a point, on the side that `away` points to, and inside `room`.
    pub fn draw_by(&self, canvas: &mut Canvas, at: Point, away: Point, room: Rect) {
        let (text, size) = (canvas.env.catalogue.words(&self.words), self.style.size());
        let room = room.inset(Space::Tight.pixels());
        let size = size.min((size * 0.9 * room.w / font::width(&text, size)).floor());
        let (width, height) = (font::width(&text, size) + 1.2 * size, 1.7 * size);
        let pill = Rect::around(at + point(away.x * width, away.y * height) * 0.5, width, height);
        let x = pill.x.min(room.right() - pill.w).max(room.x);
        let pill = Rect { x, y: pill.y.min(room.bottom() - pill.h).max(room.y), ..pill };
        let (ground, ink) = match self.is_urgent {
            true => (Color::YELLOW, Color::INK),
            false => (canvas.theme.text, canvas.theme.background),
        };
        canvas.fill(pill, pill.h, ground.faded(self.opacity));
        canvas.mark(&text, pill.center(), size, ink.faded(self.opacity));
    }
}
