//! Colours with a line style each, which tell the parts of a diagram apart even without colour.

use crate::ui::{Canvas, Color, Point, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen(pub u8);

/// Alternating lengths of dash and gap, in line widths. The first pen's line is solid.
const DASHES: [&[f32]; 6] =
    [&[], &[1.6, 2.2], &[0.0, 2.0], &[4.5, 2.2], &[2.6, 2.0, 0.0, 2.0], &[0.0, 1.7, 0.0, 3.6]];

impl Pen {
    pub fn color(self, theme: &Theme) -> Color {
        theme.pens[usize::from(self.0) % theme.pens.len()]
    }
}

impl Canvas<'_> {
    /// A line through these points, whose dashes run on around its corners.
    pub fn penned(&mut self, points: &[Point], width: f32, pen: Pen) {
        let (color, dashes) = (pen.color(self.theme), DASHES[usize::from(pen.0) % DASHES.len()]);
        if dashes.is_empty() {
            return self.polyline(points, width, color);
        }
        let (mut turn, mut left) = (0, dashes[0] * width);
        for pair in points.windows(2) {
            let (length, mut done) = ((pair[1] - pair[0]).length().max(f32::EPSILON), 0.0);
            while done < length {
                let reached = (done + left).min(length);
                if turn % 2 == 0 {
                    let [from, to] =
                        [done, reached].map(|along| pair[0].toward(pair[1], along / length));
                    if from == to {
                        self.disc(from, 0.6 * width, color)
                    } else {
                        self.line(from, to, width, color)
                    }
                }
                left -= reached - done;
                done = reached;
                if done < length {
                    turn += 1;
                    left = dashes[turn % dashes.len()] * width;
                }
            }
        }
    }
}
