//! The lie of the land: rolling ridges, and the mountains, buttes and volcanoes that stand on them.

use std::f32::consts::TAU;

use super::sky::glow;
use super::viewport::{Placing, Viewport};
use crate::ui::{Canvas, Color, Fill, Point, point};

/// Units from one corner of a ridge to the next.
const STRIDE: f32 = 3.0;

/// A skyline of two waves.
pub struct Ridge {
    level: f32,
    swing: f32,
    left: f32,
    length: f32,
    phases: [f32; 2],
}

impl Ridge {
    /// `level` is a share of the way down; `swing` and the waves' `length` are in units.
    pub fn new(stage: &Viewport, part: &str, level: f32, swing: f32, length: f32) -> Self {
        let mut dice = stage.dice(part);
        Self {
            level: stage.y(level),
            swing: swing * stage.unit,
            left: stage.frame.x,
            length: length * stage.unit,
            phases: [dice.between(0.0, TAU), dice.between(0.0, TAU)],
        }
    }

    pub fn at(&self, x: f32) -> Point {
        let angle = TAU * (x - self.left) / self.length;
        let wave =
            0.72 * (angle + self.phases[0]).sin() + 0.28 * (1.9 * angle + self.phases[1]).sin();
        point(x, self.level + self.swing * wave)
    }

    /// What lies behind it need reach no lower.
    pub fn lowest(&self) -> f32 {
        self.level + self.swing + 1.0
    }

    /// Fills from the skyline to a level line.
    pub fn fill(&self, canvas: &mut Canvas, stage: &Viewport, to: f32, fill: impl Into<Fill>) {
        let (left, right) = (stage.reach.x - 1.0, stage.reach.right() + 1.0);
        let strides = ((right - left) / (STRIDE * stage.unit).max(5.0)).ceil();
        let along = |stride: u16| self.at(left + (right - left) * f32::from(stride) / strides);
        let skyline = (0..=strides as u16).map(along);
        canvas.polygon(skyline.chain([point(right, to), point(left, to)]), fill);
    }
}

/// A colour that pales toward its foot, as far things do in haze.
pub fn hazy(stage: &Viewport, color: Color, haze: f32) -> Fill {
    Fill::Fade { top: color, foot: color.mixed(stage.colors.horizon, haze) }
}

fn shaded(stage: &Viewport, color: Color) -> Color {
    color.mixed(stage.colors.near, 0.38)
}

/// A row of heights that stand on `foot`, the tallest toward the sides. Each is placed by its top,
/// and is one high and two wide, with its lit side at the left.
pub fn range(stage: &Viewport, part: &str, foot: f32, top: f32, apart: f32) -> Vec<Placing> {
    let mut dice = stage.dice(part);
    let tallest = (foot - stage.y(top)).min(1.9 * apart * stage.unit);
    let place = |x: f32| {
        let height = tallest * (dice.between(0.55, 0.78) + 0.25 * stage.outwardness(x));
        let width = (height * dice.between(0.72, 0.88)).max(0.7 * apart * stage.unit);
        Placing { origin: point(x, foot - height), width, height }.facing(-stage.light())
    };
    let mut all: Vec<Placing> =
        stage.spots(&mut stage.dice(&part.repeat(2)), apart).into_iter().map(place).collect();
    all.sort_by(|a, b| b.height.total_cmp(&a.height));
    all
}

/// A figure in two tones. The lit side tucks under the other, so that no seam shows.
fn faceted(
    canvas: &mut Canvas,
    stage: &Viewport,
    place: Placing,
    [lit, spine, dark]: [&[(f32, f32)]; 3],
    color: Color,
) {
    let tuck = point(place.width.signum(), 0.0);
    let tucked = place.all(&spine[1..]).into_iter().rev().map(|at| at + tuck);
    let lit = place.all(&spine[..1]).into_iter().chain(place.all(lit)).chain(tucked);
    canvas.polygon(lit, hazy(stage, color, 0.22));
    let dark = place.all(spine).into_iter().chain(place.all(dark).into_iter().rev());
    canvas.polygon(dark, hazy(stage, shaded(stage, color), 0.16));
}

pub fn mountain(canvas: &mut Canvas, stage: &Viewport, place: Placing, color: Color) {
    let lit = [(-0.24, 0.3), (-0.36, 0.37), (-0.6, 0.68), (-1.0, 1.0)];
    let spine = [(0.0, 0.0), (0.04, 0.16), (-0.03, 0.33), (0.12, 0.56), (0.05, 0.72), (0.24, 1.0)];
    let dark = [(0.27, 0.3), (0.43, 0.53), (0.54, 0.57), (1.0, 1.0)];
    faceted(canvas, stage, place, [&lit, &spine, &dark], color);
}

pub fn snowcap(canvas: &mut Canvas, stage: &Viewport, place: Placing) {
    let snow = stage.colors.accent;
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
    canvas.polygon(place.all(&dark), snow.mixed(stage.colors.middle, 0.4));
}

pub fn butte(canvas: &mut Canvas, stage: &Viewport, place: Placing, color: Color) {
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
    faceted(canvas, stage, place, [&lit, &spine, &dark], color);
    let stratum = stage.colors.horizon.faded(0.22);
    for (from, to, y) in
        [(-0.32, 0.02, 0.1), (-0.41, -0.12, 0.27), (-0.3, 0.1, 0.36), (-0.44, -0.05, 0.48)]
    {
        canvas.line(place.at(from, y), place.at(to, y), 0.018 * place.height, stratum);
    }
}

/// Lava runs far down one that erupts, and only spills over the rim of another.
pub fn volcano(canvas: &mut Canvas, stage: &Viewport, place: Placing, erupts: bool) {
    let (colors, size) = (stage.colors, place.height);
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
    faceted(canvas, stage, place, [&lit, &spine, &dark], colors.far);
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
        Fill::Fade { top: colors.accent.mixed(colors.orb, 0.5), foot: cooled },
    );
}
