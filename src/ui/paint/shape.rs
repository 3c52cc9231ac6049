//! The few shapes that everything is drawn with.

use crate::ui::geometry::{Point, Rect};
use crate::ui::theme::Color;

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
