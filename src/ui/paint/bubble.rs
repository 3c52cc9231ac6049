//! A few words in a pill over the board, kept inside the window.

use super::font;
use crate::text::Message;
use crate::ui::{Canvas, Color, Point, Rect, Space, TextStyle, point};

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

    pub fn large(self) -> Self {
        Self { style: TextStyle::Heading, ..self }
    }

    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// On the upper edge of a board.
    pub fn above(&self, canvas: &mut Canvas, board: Rect) {
        self.draw(canvas, point(board.center().x, board.y - Space::Medium.pixels()));
    }

    /// The words, and the size at which they fit the window.
    fn text(&self, canvas: &Canvas) -> (String, f32) {
        let (text, size) = (canvas.env.catalogue.words(&self.words), self.style.size());
        let fitting = (size * 0.9 * room(canvas).w / font::width(&text, size)).floor();
        (text, size.min(fitting))
    }

    /// Its width and height.
    pub fn extent(&self, canvas: &Canvas) -> Point {
        let (text, size) = self.text(canvas);
        point(font::width(&text, size) + 1.2 * size, 1.7 * size)
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Point) {
        let ((text, size), extent, room) = (self.text(canvas), self.extent(canvas), room(canvas));
        let pill = Rect::around(center, extent.x, extent.y);
        let pill = Rect {
            x: pill.x.min(room.right() - pill.w).max(room.x),
            y: pill.y.max(room.y),
            ..pill
        };
        let (ground, ink) = match self.is_urgent {
            true => (Color::YELLOW, Color::INK),
            false => (canvas.theme.text, canvas.theme.background),
        };
        canvas.fill(pill, pill.h, ground.faded(self.opacity));
        canvas.mark(&text, pill.center(), size, ink.faded(self.opacity));
    }
}

fn room(canvas: &Canvas) -> Rect {
    canvas.area.inset(Space::Tight.pixels())
}
