//! The few shapes that everything is drawn with, and the canvas that collects them for a frame
//! and times its animations.

use super::font;
use crate::ui::{Color, Env, Point, Rect, Theme, point};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Filled when `stroke` is 0, and otherwise outlined on the inside.
    Box { rect: Rect, radius: f32, stroke: f32, fill: Fill },
    /// With round ends.
    Line { from: Point, to: Point, width: f32, color: Color },
    /// Any outline that does not cross itself, in either winding.
    Polygon { corners: Vec<Point>, fill: Fill },
    /// From the left end of the baseline.
    Text { text: String, origin: Point, size: f32, color: Color },
    /// Confines the shapes that follow, until the next clip.
    Clip(Option<Rect>),
    /// Says that the shapes so far seldom change, so that a renderer may keep a picture of them.
    Still,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    Flat(Color),
    /// A vertical gradient over the shape's own height.
    Fade {
        top: Color,
        foot: Color,
    },
}

impl Fill {
    /// The colour at a share of the way down the shape.
    pub fn at(self, share: f32) -> Color {
        match self {
            Self::Flat(color) => color,
            Self::Fade { top, foot } => top.mixed(foot, share.clamp(0.0, 1.0)),
        }
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self::Flat(color)
    }
}

pub struct Canvas<'a> {
    pub env: &'a Env,
    pub theme: &'static Theme,
    /// The part of the window that the screen has.
    pub area: Rect,
    /// Physical pixels per logical one.
    pub scale: f32,
    shapes: Vec<Shape>,
    clip: Option<Rect>,
    wake: Option<f64>,
}

impl<'a> Canvas<'a> {
    pub fn new(env: &'a Env, area: Rect, scale: f32) -> Self {
        Self { env, theme: env.theme(), area, scale, shapes: Vec::new(), clip: None, wake: None }
    }

    /// The shapes, and when the picture next changes by itself.
    pub fn finish(self) -> (Vec<Shape>, Option<f64>) {
        (self.shapes, self.wake)
    }

    pub fn mark_still(&mut self) {
        self.shapes.push(Shape::Still);
    }

    pub fn now(&self) -> f64 {
        self.env.now
    }

    /// An animation's progress from 0 to 1. It requests frames until the end. With reduced motion
    /// it is always 1.
    pub fn progress(&mut self, start: f64, duration: f32) -> f32 {
        let share = (self.now() - start) as f32 / duration;
        if share >= 1.0 || self.env.reduced_motion() {
            return 1.0;
        }
        self.wake = earliest(self.wake, Some(self.now()));
        share.max(0.0)
    }

    /// Whether the time is before `end`. If so, it requests a frame at `end`.
    pub fn until(&mut self, end: f64) -> bool {
        let before = self.now() < end;
        self.wake = earliest(self.wake, before.then_some(end));
        before
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, fill: impl Into<Fill>) {
        self.shapes.push(Shape::Box { rect, radius, stroke: 0.0, fill: fill.into() });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, stroke, fill: color.into() });
    }

    pub fn disc(&mut self, center: Point, radius: f32, fill: impl Into<Fill>) {
        self.fill(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, fill);
    }

    pub fn ring(&mut self, center: Point, radius: f32, stroke: f32, color: Color) {
        self.outline(Rect::around(center, 2.0 * radius, 2.0 * radius), radius, stroke, color);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        self.shapes.push(Shape::Line { from, to, width, color });
    }

    pub fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, color);
        }
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, fill: impl Into<Fill>) {
        let corners = corners.into_iter().collect();
        self.shapes.push(Shape::Polygon { corners, fill: fill.into() });
    }

    /// Rounds an inside corner. The open side is `toward` 1 or -1 across, and the same down.
    pub fn fillet(&mut self, corner: Point, toward: Point, radius: f32, color: Color) {
        let at = |x: f32, y: f32| corner + point(x * toward.x, y * toward.y);
        let arc = (0..=4u8).map(|step| Point::around(f32::from(step) / 16.0));
        let arc = arc.map(|on| at(radius * (1.0 - on.x), radius * (1.0 + on.y)));
        // It reaches into both walls, so that no seam shows.
        self.polygon(arc.chain([at(-1.0, radius), at(-1.0, -1.0), at(radius, -1.0)]), color);
    }

    /// Rounds the corners of a picture, by covering them in the colour around it.
    pub fn round_corners(&mut self, rect: Rect, radius: f32, around: Color) {
        for (x, across) in [(rect.x, 1.0), (rect.right(), -1.0)] {
            for (y, down) in [(rect.y, 1.0), (rect.bottom(), -1.0)] {
                self.fillet(point(x, y), point(across, down), radius, around);
            }
        }
    }

    /// It stands on a corner, and `width` is from one flat side to the other.
    pub fn hexagon(&mut self, center: Point, width: f32, fill: impl Into<Fill>) {
        self.polygon(hexagon(center, width), fill);
    }

    /// On the inside, as for any outline.
    pub fn outline_hexagon(&mut self, center: Point, width: f32, stroke: f32, color: Color) {
        let corners: Vec<Point> = hexagon(center, width - stroke).collect();
        self.polyline(&[&corners, &corners[..1]].concat(), stroke, color);
    }

    /// One line of text around a point, such as the number in a cell.
    pub fn mark(&mut self, text: &str, center: Point, size: f32, color: Color) {
        let origin = center + point(-font::width(text, size), font::CAP_HEIGHT * size) * 0.5;
        self.shapes.push(Shape::Text { text: text.into(), origin, size, color });
    }

    /// Draws in another theme.
    pub fn themed(&mut self, theme: &'static Theme, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.theme, theme);
        draw(self);
        self.theme = outer;
    }

    /// Draws only inside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.set_clip(Some(outer.map_or(rect, |outer| outer.intersection(rect))));
        draw(self);
        self.set_clip(outer);
    }

    pub fn set_clip(&mut self, clip: Option<Rect>) {
        if self.clip != clip {
            self.clip = clip;
            self.shapes.push(Shape::Clip(clip));
        }
    }
}

/// Each corner is cut a little, which at a cell's size looks round.
fn hexagon(center: Point, width: f32) -> impl Iterator<Item = Point> {
    let corner = move |place: u8| center + Point::around(f32::from(place) / 6.0) * (0.577 * width);
    (0..6).flat_map(move |place| {
        [0.07, 0.93].map(|share| corner(place).toward(corner(place + 1), share))
    })
}

/// The sooner of two times to wake.
pub fn earliest(one: Option<f64>, other: Option<f64>) -> Option<f64> {
    one.into_iter().chain(other).reduce(f64::min)
}
