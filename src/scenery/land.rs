//! Landforms: ridges, mountains, buttes and volcanoes.

use std::f32::consts::TAU;

use super::sky::glow;
use super::viewport::{Placement, Viewport};
use crate::ui::{Canvas, Color, Fill, Point, Rect, point};

/// The width of each straight segment of a ridge, in units of the viewport.
const SEGMENT: f32 = 3.0;

/// A skyline that is the sum of two sine waves.
pub struct Ridge {
    level: f32,
    amplitude: f32,
    left: f32,
    length: f32,
    phases: [f32; 2],
}

impl Ridge {
    /// `level` is a fraction of the frame's height. `amplitude` and the wave's `length` are in
    /// units of the viewport.
    pub fn new(view: &Viewport, part: &str, level: f32, amplitude: f32, length: f32) -> Self {
        let mut scatter = view.scatter(part);
        Self {
            level: view.y(level),
            amplitude: amplitude * view.unit,
            left: view.frame.x,
            length: length * view.unit,
            phases: [scatter.between(0.0, TAU), scatter.between(0.0, TAU)],
        }
    }

    pub fn at(&self, x: f32) -> Point {
        let angle = TAU * (x - self.left) / self.length;
        let wave =
            0.72 * (angle + self.phases[0]).sin() + 0.28 * (1.9 * angle + self.phases[1]).sin();
        point(x, self.level + self.amplitude * wave)
    }

    /// The y below which the ridge hides everything behind it.
    pub fn lowest(&self) -> f32 {
        self.level + self.amplitude + 1.0
    }

    /// Fills the area between the skyline and the height `to`.
    pub fn fill(&self, canvas: &mut Canvas, view: &Viewport, to: f32, fill: impl Into<Fill>) {
        fill_to(canvas, self.skyline(view), to, fill);
    }

    /// Draws a stripe that follows the skyline, between two distances below it in pixels.
    pub fn stripe(
        &self,
        canvas: &mut Canvas,
        view: &Viewport,
        [top, foot]: [f32; 2],
        color: Color,
    ) {
        let edge =
            |depth: f32| self.skyline(view).into_iter().map(move |at| at + point(0.0, depth));
        canvas.polygon(edge(top).chain(edge(foot).rev()), color);
    }

    /// From left to right, across all that the scene must cover.
    fn skyline(&self, view: &Viewport) -> Vec<Point> {
        let (left, right) = (view.cover.x - 1.0, view.cover.right() + 1.0);
        let segments = ((right - left) / (SEGMENT * view.unit).max(5.0)).ceil();
        let along = |segment: u16| self.at(left + (right - left) * f32::from(segment) / segments);
        (0..=segments as u16).map(along).collect()
    }
}

/// Fills the area between a line that runs from side to side and the height `to`.
pub fn fill_to(canvas: &mut Canvas, line: Vec<Point>, to: f32, fill: impl Into<Fill>) {
    let ends = [line[line.len() - 1], line[0]].map(|end| point(end.x, to));
    canvas.polygon(line.into_iter().chain(ends), fill);
}

/// A colour that pales toward its foot, as far things do in haze.
pub fn hazy(view: &Viewport, color: Color, haze: f32) -> Fill {
    Fill::Fade { top: color, foot: color.mixed(view.colors.horizon, haze) }
}

/// Scatters glints on water between two fractions of the frame's height.
pub fn ripples(
    canvas: &mut Canvas,
    view: &Viewport,
    count: usize,
    [top, foot]: [f32; 2],
    color: Color,
) {
    let mut scatter = view.scatter("ripples");
    for _ in 0..if view.is_detailed() { count } else { count / 6 } {
        let center = view.anywhere(&mut scatter, top, foot);
        let ripple = Rect::around(center, scatter.between(2.5, 7.0) * view.unit, 0.3 * view.unit);
        canvas.fill(ripple, view.unit, color);
    }
}

fn shaded(view: &Viewport, color: Color) -> Color {
    color.mixed(view.colors.near, 0.38)
}

/// Places a row of mountains with their bases at `foot`, the tallest toward the sides. In each
/// placement the origin is the peak, the base runs from -1 to 1 at a y of 1, and the lit side is
/// the left.
pub fn range(view: &Viewport, part: &str, foot: f32, top: f32, spacing: f32) -> Vec<Placement> {
    let mut scatter = view.scatter(part);
    let tallest = (foot - view.y(top)).min(1.9 * spacing * view.unit);
    let place = |x: f32| {
        let height = tallest * (scatter.between(0.55, 0.78) + 0.25 * view.off_center(x));
        let width = (height * scatter.between(0.72, 0.88)).max(0.7 * spacing * view.unit);
        Placement { origin: point(x, foot - height), width, height }.facing(-view.light())
    };
    let mut all: Vec<Placement> =
        view.spots(&mut view.scatter(&part.repeat(2)), spacing).into_iter().map(place).collect();
    all.sort_by(|a, b| b.height.total_cmp(&a.height));
    all
}

/// Draws a lit side and a shaded side. The lit side extends under the other, so that no seam shows.
fn faceted(
    canvas: &mut Canvas,
    view: &Viewport,
    place: Placement,
    [lit, spine, dark]: [&[(f32, f32)]; 3],
    color: Color,
) {
    let tuck = point(place.width.signum(), 0.0);
    let tucked = place.all(&spine[1..]).into_iter().rev().map(|at| at + tuck);
    let lit = place.all(&spine[..1]).into_iter().chain(place.all(lit)).chain(tucked);
    canvas.polygon(lit, hazy(view, color, 0.22));
    let dark = place.all(spine).into_iter().chain(place.all(dark).into_iter().rev());
    canvas.polygon(dark, hazy(view, shaded(view, color), 0.16));
}

pub fn mountain(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let lit = [(-0.24, 0.3), (-0.36, 0.37), (-0.6, 0.68), (-1.0, 1.0)];
    let spine = [(0.0, 0.0), (0.04, 0.16), (-0.03, 0.33), (0.12, 0.56), (0.05, 0.72), (0.24, 1.0)];
    let dark = [(0.27, 0.3), (0.43, 0.53), (0.54, 0.57), (1.0, 1.0)];
    faceted(canvas, view, place, [&lit, &spine, &dark], color);
}

pub fn snowcap(canvas: &mut Canvas, view: &Viewport, place: Placement) {
    let snow = view.colors.accent;
    let whole = [
        (0.0, 0.0),
        (-0.24, 0.3),
        (-0.15, 0.26),
        (-0.13, 0.37),
        (-0.06, 0.28),
        (-0.03, 0.33),
        (0.12, 0.2),
    ];
    let dark = [
        (0.0, 0.0),
        (0.04, 0.16),
        (-0.03, 0.33),
        (0.07, 0.27),
        (0.15, 0.38),
        (0.18, 0.27),
        (0.27, 0.3),
    ];
    canvas.polygon(place.all(&whole), snow);
    canvas.polygon(place.all(&dark), snow.mixed(view.colors.middle, 0.4));
}

pub fn butte(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let lit = [
        (-0.3, 0.0),
        (-0.35, 0.03),
        (-0.37, 0.15),
        (-0.44, 0.17),
        (-0.48, 0.52),
        (-0.68, 0.76),
        (-1.1, 1.0),
    ];
    let spine = [(0.16, 0.0), (0.19, 0.2), (0.15, 0.3), (0.2, 0.54), (0.42, 1.0)];
    let dark = [
        (0.33, 0.0),
        (0.38, 0.04),
        (0.4, 0.3),
        (0.45, 0.33),
        (0.48, 0.54),
        (0.7, 0.78),
        (1.1, 1.0),
    ];
    faceted(canvas, view, place, [&lit, &spine, &dark], color);
    let stratum = view.colors.horizon.faded(0.22);
    for (from, to, y) in
        [(-0.32, 0.02, 0.1), (-0.41, -0.12, 0.27), (-0.3, 0.1, 0.36), (-0.44, -0.05, 0.48)]
    {
        canvas.line(place.at(from, y), place.at(to, y), 0.018 * place.height, stratum);
    }
}

/// Lava runs far down one that erupts, and only spills over the rim of another.
pub fn volcano(canvas: &mut Canvas, view: &Viewport, place: Placement, erupts: bool) {
    let (colors, size) = (view.colors, place.height);
    let puffs = [(0.02, -0.06, 0.07), (0.08, -0.17, 0.095), (0.2, -0.28, 0.12), (0.37, -0.36, 0.1)];
    if erupts {
        for (x, y, radius) in puffs {
            canvas.disc(place.at(x, y), radius * size, colors.cloud.faded(0.75 + y));
        }
    }
    glow(canvas, place.at(0.0, 0.02), 0.24 * size, colors.accent.faded(0.22));
    let lit = [(-0.04, 0.02), (-0.13, 0.0), (-0.26, 0.3), (-0.54, 0.66), (-1.1, 1.0)];
    let spine = [(0.04, 0.015), (0.08, 0.3), (0.2, 0.55), (0.17, 0.72), (0.36, 1.0)];
    let dark = [(0.13, 0.0), (0.27, 0.3), (0.56, 0.66), (1.1, 1.0)];
    faceted(canvas, view, place, [&lit, &spine, &dark], colors.far);
    let rim =
        [(-0.08, 0.1), (-0.18, 0.12), (-0.13, 0.0), (-0.04, 0.02), (0.04, 0.015), (0.13, 0.0)];
    let drips = [(0.185, 0.13), (0.12, 0.08), (0.12, 0.24), (0.06, 0.1), (0.0, 0.13)];
    let down = [(-0.03, 0.3), (-0.1, 0.42), (-0.09, 0.56), (-0.2, 0.74)];
    let up = [(-0.125, 0.54), (-0.14, 0.41), (-0.075, 0.28)];
    let lava =
        if erupts { [&rim[..], &drips, &down, &up].concat() } else { [&rim[..], &drips].concat() };
    let cooled = colors.accent.mixed(Color::RED, 0.8);
    canvas.polygon(
        place.all(&lava),
        Fill::Fade { top: colors.accent.mixed(colors.sun_or_moon, 0.5), foot: cooled },
    );
}
