//! Icons, drawn as shapes because the font has none.

use crate::ui::{Canvas, Color, Point, Rect, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Down,
    Pause,
    Play,
    More,
    Plus,
    Minus,
    Check,
    Cross,
    Star,
    Lock,
    Undo,
    Redo,
    Restart,
    Copy,
    Clock,
    Gear,
    Power,
    Flag,
    Mine,
}

impl Canvas<'_> {
    /// Draws the icon in a square with sides of `size`.
    pub fn icon(&mut self, icon: Icon, center: Point, size: f32, color: Color) {
        let mirror = if matches!(icon, Icon::Forward | Icon::Redo) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| center + point(mirror * x, y) * size;
        let pen = size * 0.13;
        match icon {
            Icon::Back | Icon::Forward => {
                self.polyline(&[at(0.18, -0.4), at(-0.22, 0.0), at(0.18, 0.4)], pen, color)
            }
            Icon::Down => {
                self.polyline(&[at(-0.35, -0.15), at(0.0, 0.2), at(0.35, -0.15)], pen * 1.2, color)
            }
            Icon::Pause => {
                for x in [-0.2, 0.2] {
                    self.line(at(x, -0.34), at(x, 0.34), pen * 1.4, color);
                }
            }
            Icon::Play => self.polygon([at(-0.3, -0.42), at(0.44, 0.0), at(-0.3, 0.42)], color),
            Icon::More => {
                for x in [-0.36, 0.0, 0.36] {
                    self.disc(at(x, 0.0), size * 0.11, color);
                }
            }
            Icon::Minus => self.line(at(-0.35, 0.0), at(0.35, 0.0), pen, color),
            Icon::Plus => {
                self.icon(Icon::Minus, center, size, color);
                self.line(at(0.0, -0.35), at(0.0, 0.35), pen, color);
            }
            Icon::Check => {
                self.polyline(&[at(-0.36, 0.02), at(-0.1, 0.28), at(0.38, -0.28)], pen * 1.3, color)
            }
            Icon::Cross => {
                for x in [-0.32, 0.32] {
                    self.line(at(x, -0.32), at(-x, 0.32), pen, color);
                }
            }
            Icon::Star => self.polygon(star(center, size), color),
            Icon::Undo | Icon::Redo => {
                let bend = (0..9u8)
                    .map(|n| Point::around(f32::from(n) / 16.0) * 0.29)
                    .map(|on| at(0.14 + on.x, 0.11 + on.y));
                let arrow: Vec<Point> =
                    [at(-0.4, -0.18)].into_iter().chain(bend).chain([at(-0.1, 0.4)]).collect();
                self.polyline(&arrow, pen, color);
                self.polyline(&[at(-0.18, -0.42), at(-0.42, -0.18), at(-0.18, 0.06)], pen, color);
            }
            Icon::Lock => {
                let shackle = Rect::around(at(0.0, -0.12), size * 0.52, size * 0.7);
                self.outline(shackle, size, pen, color);
                self.fill(Rect::around(at(0.0, 0.18), size * 0.76, size * 0.56), pen, color);
            }
            Icon::Restart => {
                let on = |step: u8| {
                    center + Point::around(-0.13 + f32::from(step) * 0.052) * 0.38 * size
                };
                self.polyline(&(0..17).map(on).collect::<Vec<_>>(), pen, color);
                self.polyline(&[at(-0.34, -0.52), at(-0.32, -0.22), at(-0.03, -0.18)], pen, color);
            }
            Icon::Copy => {
                self.outline(
                    Rect::around(at(0.12, 0.12), size * 0.72, size * 0.72),
                    1.5 * pen,
                    pen,
                    color,
                );
                self.polyline(&[at(-0.44, 0.16), at(-0.44, -0.44), at(0.16, -0.44)], pen, color);
            }
            Icon::Clock => {
                self.ring(center, size * 0.52, pen * 0.9, color);
                self.polyline(&[at(0.0, -0.24), at(0.0, 0.02), at(0.18, 0.13)], pen * 0.9, color);
            }
            Icon::Gear => {
                for tooth in 0..8u8 {
                    let out = Point::around(f32::from(tooth) / 8.0) * size;
                    self.line(center + out * 0.34, center + out * 0.44, pen * 1.5, color);
                }
                self.ring(center, size * 0.38, pen * 1.6, color);
            }
            Icon::Power => {
                let on = |step: u8| {
                    at(0.0, 0.04) + Point::around(0.12 + f32::from(step) * 0.0475) * 0.42 * size
                };
                self.polyline(&(0..17).map(on).collect::<Vec<_>>(), pen * 0.9, color);
                self.line(at(0.0, -0.46), at(0.0, 0.0), pen * 0.9, color);
            }
            Icon::Flag => {
                self.polygon(
                    [at(-0.22, -0.46), at(0.46, -0.19), at(-0.22, 0.08)],
                    self.theme.danger,
                );
                self.line(at(-0.24, -0.42), at(-0.24, 0.42), size * 0.11, color);
            }
            Icon::Mine => {
                for spike in 0..4u8 {
                    let tip = Point::around(f32::from(spike) / 8.0) * size * 0.44;
                    self.line(center - tip, center + tip, pen * 0.85, color);
                }
                self.disc(center, size * 0.33, color);
                self.disc(at(-0.1, -0.1), size * 0.08, self.theme.covered);
            }
        }
    }

    /// A row of three stars, the first `earned` of them lit.
    pub fn stars(&mut self, earned: u8, center: Point, size: f32) {
        for place in 0..3u8 {
            let across = (f32::from(place) - 1.0) * size * 1.12;
            self.star(place < earned, center + point(across, 0.0), size);
        }
    }

    /// A star that is still to be earned is only an outline.
    pub fn hollow_star(&mut self, center: Point, size: f32, color: Color) {
        let corners = star(center, 0.9 * size);
        self.polyline(&[&corners[..], &corners[..1]].concat(), 1.0 + 0.04 * size, color);
    }

    /// A row of three stars, of which `count` can still be earned.
    pub fn stars_in_reach(&mut self, count: u8, center: Point, size: f32) {
        for place in 0..3u8 {
            let at = center + point((f32::from(place) - 1.0) * size * 1.12, 0.0);
            match place < count {
                true => self.hollow_star(at, size, self.theme.attention),
                false => self.star(false, at, 0.7 * size),
            }
        }
    }

    /// An unearned star is smaller as well as duller.
    pub fn star(&mut self, earned: bool, center: Point, size: f32) {
        let dull = self.theme.quiet.mixed(self.theme.secondary, 0.15);
        let (size, color) = if earned { (size, Color::YELLOW) } else { (size * 0.78, dull) };
        self.icon(Icon::Star, center, size, color);
    }
}

fn star(center: Point, size: f32) -> [Point; 10] {
    std::array::from_fn(|corner| {
        let reach = if corner % 2 == 0 { 0.54 } else { 0.26 };
        center + (point(0.0, 0.04) + Point::around(corner as f32 / 10.0) * reach) * size
    })
}
