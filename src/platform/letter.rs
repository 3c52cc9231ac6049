//! A letter's outline as pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::OutlineBuilder;

use crate::ui::{Rect, font};

/// Curves of a start, a control point and an end. A line is a curve that does not bend.
#[derive(Default)]
struct Outline {
    curves: Vec<[Point; 3]>,
    pen: Point,
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = point(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to((self.pen.x + x) / 2.0, (self.pen.y + y) / 2.0, x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.curves.push([self.pen, point(control_x, control_y), point(x, y)]);
        self.move_to(x, y);
    }

    /// TrueType has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    /// The parser has already drawn the line back to the start.
    fn close(&mut self) {}
}

/// Where the pixels go from the pen's place on the baseline, and those pixels as RGBA. A clear
/// border keeps neighbours in the atlas from bleeding in.
pub fn rasterize(letter: char, size: f32) -> (Rect, Vec<u8>) {
    let mut outline = Outline::default();
    let scale = size / font::trace(letter, &mut outline);
    let (mut from, mut to) = (point(0.0, 0.0), point(0.0, 0.0));
    for at in outline.curves.iter_mut().flatten() {
        *at = point(at.x * scale, -at.y * scale);
        (from, to) =
            (point(from.x.min(at.x), from.y.min(at.y)), point(to.x.max(at.x), to.y.max(at.y)));
    }
    let (x, y) = (from.x.floor() - 1.0, from.y.floor() - 1.0);
    let place = Rect::new(x, y, to.x.ceil() + 1.0 - x, to.y.ceil() + 1.0 - y);
    let mut canvas = Rasterizer::new(place.w as usize, place.h as usize);
    for curve in outline.curves {
        let [start, control, end] = curve.map(|at| at - point(x, y));
        canvas.draw_quad(start, control, end);
    }
    let mut pixels = vec![0; 4 * (place.w * place.h) as usize];
    canvas
        .for_each_pixel(|index, coverage| pixels[4 * index + 3] = (255.0 * coverage).round() as u8);
    (place, pixels)
}
