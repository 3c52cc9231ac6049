//! Each scene's landmark, which stands on its stretch of a map and under the stars of a win.

mod figures;

use crate::puzzle::Scene;
use crate::ui::{Canvas, Color, Point, Rect, point, rgb};

/// A figure is drawn in a square of this side. Its x runs from the middle, and its y upward from
/// the ground, which lies this far above the square's foot.
const SIDE: f32 = 200.0;
const GROUND: f32 = 40.0;
const OVAL_CORNERS: u8 = 32;
const DUSK: Color = rgb(0x1A2044);

/// A part of a figure. Each shape begins with its colour.
enum Part {
    Polygon(u32, &'static [(i16, i16)]),
    /// Its middle and its two radii.
    Oval(u32, (i16, i16), i16, i16),
    Disc(u32, (i16, i16), i16),
    /// Its width and its points.
    Line(u32, i16, &'static [(i16, i16)]),
    /// A faint disc of light.
    Glow(u32, (i16, i16), i16),
    /// A figure at a place, at a size in percent, turned clockwise by degrees.
    At((i16, i16), i16, i16, &'static [Part]),
    /// A figure and its mirror image.
    Pair(&'static [Part]),
    /// A figure that stays bright at dusk.
    Lit(&'static [Part]),
}

/// As large as it fits in the room.
pub fn draw_landmark(canvas: &mut Canvas, scene: Scene, room: Rect) {
    let unit = room.w.min(room.h) / SIDE;
    let basis = Basis {
        origin: room.center() + point(0.0, SIDE / 2.0 - GROUND) * unit,
        right: point(unit, 0.0),
        up: point(0.0, -unit),
    };
    draw(canvas, figures::of(scene), basis, if canvas.theme.is_dark { 0.22 } else { 0.0 });
}

/// Where a figure's origin and its two units lie on the canvas.
#[derive(Clone, Copy)]
struct Basis {
    origin: Point,
    right: Point,
    up: Point,
}

impl Basis {
    fn at(self, (x, y): (i16, i16)) -> Point {
        self.origin + self.right * x.into() + self.up * y.into()
    }

    fn length(self, units: i16) -> f32 {
        self.up.length() * f32::from(units)
    }

    fn moved(self, to: (i16, i16), percent: i16, degrees: i16) -> Self {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        let scale = f32::from(percent) / 100.0;
        Self {
            origin: self.at(to),
            right: (self.right * cos - self.up * sin) * scale,
            up: (self.right * sin + self.up * cos) * scale,
        }
    }
}

fn draw(canvas: &mut Canvas, parts: &[Part], basis: Basis, dimming: f32) {
    let color = |hex| rgb(hex).mixed(DUSK, dimming);
    let all = |points: &[(i16, i16)]| points.iter().map(|&it| basis.at(it)).collect::<Vec<_>>();
    for part in parts {
        match *part {
            Part::Polygon(hex, corners) => canvas.polygon(all(corners), color(hex)),
            Part::Oval(hex, middle, across, up) => {
                let corner = |number: u8| {
                    let on = Point::around(f32::from(number) / f32::from(OVAL_CORNERS));
                    let (x, y) = (on.x * f32::from(across), on.y * f32::from(up));
                    basis.at(middle) + basis.right * x + basis.up * y
                };
                canvas.polygon((0..OVAL_CORNERS).map(corner), color(hex));
            }
            Part::Disc(hex, middle, radius) => {
                canvas.disc(basis.at(middle), basis.length(radius), color(hex))
            }
            Part::Line(hex, width, points) => {
                canvas.polyline(&all(points), basis.length(width), color(hex))
            }
            Part::Glow(hex, middle, radius) => {
                for share in [1.0, 0.8, 0.6] {
                    canvas.disc(
                        basis.at(middle),
                        share * basis.length(radius),
                        rgb(hex).faded(0.1),
                    );
                }
            }
            Part::At(place, percent, degrees, figure) => {
                draw(canvas, figure, basis.moved(place, percent, degrees), dimming)
            }
            Part::Pair(figure) => {
                draw(canvas, figure, basis, dimming);
                draw(canvas, figure, Basis { right: basis.right * -1.0, ..basis }, dimming);
            }
            Part::Lit(figure) => draw(canvas, figure, basis, 0.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::MemoryStorage;
    use crate::ui::{Env, Shape, System};

    #[test]
    fn a_landmark_keeps_within_its_room_and_has_few_shapes() {
        let env = Env::new(MemoryStorage::default().store(), System::default(), 0);
        let room = Rect::new(0.0, 0.0, SIDE, SIDE);
        for scene in Scene::ALL {
            let mut canvas = Canvas::new(&env, room, 1.0);
            draw_landmark(&mut canvas, scene, room);
            let (shapes, _) = canvas.finish();
            assert!((20..200).contains(&shapes.len()), "{} in {scene:?}", shapes.len());
            for shape in shapes {
                let (points, reach) = match &shape {
                    Shape::Box { rect, .. } => (vec![rect.center()], rect.w / 2.0),
                    Shape::Line { from, to, width, .. } => (vec![*from, *to], width / 2.0),
                    Shape::Polygon { corners, .. } => (corners.clone(), 0.0),
                    Shape::Text { .. } | Shape::Clip(_) | Shape::Still => continue,
                };
                let is_inside = points.iter().all(|&at| room.inset(reach - 0.5).contains(at));
                assert!(is_inside, "{scene:?}: {shape:?}");
            }
        }
    }
}
