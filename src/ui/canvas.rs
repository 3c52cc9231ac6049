//! Drawing shapes and text.

use super::pass::Placed;
use super::{Color, Point, Rect, Shape, Ui, font, point};

const LINE_HEIGHT: f32 = 1.32;
/// Text shrinks this far to fit before it is cut short.
const SMALLEST_SHARE: f32 = 0.72;

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    color: Color,
    /// 0 for left, 1 for right.
    align: f32,
}

impl Style {
    pub fn left(size: f32, color: Color) -> Self {
        Self { size, color, align: 0.0 }
    }

    pub fn center(size: f32, color: Color) -> Self {
        Self { size, color, align: 0.5 }
    }

    pub fn right(size: f32, color: Color) -> Self {
        Self { size, color, align: 1.0 }
    }

    /// The height of the text when wrapped to this width.
    pub fn height(self, text: &str, width: f32) -> f32 {
        font::wrap(text, self.size, width).take(200).count() as f32 * self.size * LINE_HEIGHT
    }
}

impl Ui<'_> {
    fn add(&mut self, shape: Shape) {
        if self.painting {
            self.output.shapes.push(shape);
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.outline(rect, radius, 0.0, color);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        self.add(Shape::Box { rect, radius, stroke, fill: color.into() });
    }

    pub fn card(&mut self, rect: Rect) {
        self.fill(rect, 18.0, self.theme.card);
    }

    pub fn disc(&mut self, center: Point, radius: f32, color: Color) {
        self.ring(center, radius, 0.0, color);
    }

    pub fn ring(&mut self, center: Point, radius: f32, stroke: f32, color: Color) {
        self.outline(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, stroke, color);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.add(Shape::Line { from, to, width, color });
    }

    pub fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        points.windows(2).for_each(|pair| self.line(pair[0], pair[1], width, color));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, color: Color) {
        self.add(Shape::Polygon { corners: corners.into_iter().collect(), fill: color.into() });
    }

    /// Draws, and takes pointers, only inside `rect`.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = Some(outer.map_or(rect, |outer| outer.intersection(rect)));
        self.add(Shape::Clip(self.clip));
        let result = draw(self);
        self.clip = outer;
        self.add(Shape::Clip(outer));
        result
    }

    /// Text that is part of a picture, such as the number in a cell.
    pub fn mark(&mut self, text: &str, center: Point, size: f32, color: Color) {
        let origin = center + point(-font::width(text, size), font::CAP_HEIGHT * size) * 0.5;
        self.add(Shape::Text { text: text.into(), origin, size, color });
    }

    /// One line, shrunk and then cut short if the rectangle is too narrow.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        if !self.painting || text.is_empty() {
            return;
        }
        let fitting = (style.size * rect.w / font::width(text, style.size)).floor();
        let size = fitting.clamp((style.size * SMALLEST_SHARE).ceil().min(style.size), style.size);
        let shown = font::shortened(text, size, rect.w);
        self.place_line(&shown, rect, Style { size, ..style }, shown != text);
    }

    /// Wrapped text, in the middle of the rectangle's height and shrunk if it would not fit.
    pub fn paragraph(&mut self, text: &str, rect: Rect, mut style: Style) {
        if !self.painting {
            return;
        }
        let smallest = (style.size * SMALLEST_SHARE).max(11.0);
        while style.height(text, rect.w) > rect.h + 0.5 && style.size - 1.0 >= smallest {
            style.size -= 1.0;
        }
        let step = style.size * LINE_HEIGHT;
        let room = (((rect.h + 0.5) / step) as usize).max(1);
        let mut lines = font::wrap(text, style.size, rect.w);
        let shown: Vec<&str> = lines.by_ref().take(room).collect();
        let cut = lines.next().is_some();
        let mut block = Rect::around(rect.center(), rect.w, step * shown.len() as f32);
        for (number, line) in (1..).zip(&shown) {
            let cut = cut && number == shown.len();
            let line = if cut { format!("{line}…") } else { (*line).to_owned() };
            self.place_line(
                &font::shortened(&line, style.size, rect.w),
                block.cut_top(step),
                style,
                cut,
            );
        }
    }

    /// Wrapped text at the top of a column, which gives up the height that it needs and a gap.
    pub fn flow(&mut self, text: &str, column: &mut Rect, style: Style, gap: f32) {
        self.paragraph(text, column.row(style.height(text, column.w), gap), style);
    }

    fn place_line(&mut self, text: &str, rect: Rect, style: Style, cut: bool) {
        let width = font::width(text, style.size);
        let center = point(rect.x + (rect.w - width) * style.align + width / 2.0, rect.center().y);
        self.mark(text, center, style.size, style.color);
        if self.describing && !self.inert {
            let rect = Rect::around(center, width, style.size);
            self.output.texts.push(Placed {
                name: text.into(),
                rect,
                clip: self.clip,
                special: cut,
            });
        }
    }
}
