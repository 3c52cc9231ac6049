//! What is overhead: the sky itself, the sun or the moon, stars, clouds, birds and shafts of light.

use super::viewport::{Placing, Viewport};
use crate::ui::{Canvas, Color, Fill, Point, Rect, point};

/// It ends at `foot`, since paint that the land then covers is paid for all the same.
pub fn gradient(canvas: &mut Canvas, stage: &Viewport, foot: f32) {
    let (reach, top, colors) = (stage.reach, stage.frame.y, stage.colors);
    canvas.fill(Rect { h: top - reach.y + 1.0, ..reach }, 0.0, colors.zenith);
    let fade = Fill::Fade { top: colors.zenith, foot: colors.horizon };
    canvas.fill(Rect { y: top, h: foot - top + 1.0, ..reach }, 0.0, fade);
}

fn orb_place(stage: &Viewport, height: f32) -> Point {
    let mut dice = stage.dice("orb");
    let across = 0.5 + stage.light() * dice.between(0.3, 0.38);
    point(stage.x(across), stage.y(height + dice.between(-0.02, 0.02)))
}

pub fn glow(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    canvas.disc(center, radius, color.faded(0.45));
    canvas.disc(center, 0.76 * radius, color.faded(0.75));
}

pub fn sun(canvas: &mut Canvas, stage: &Viewport, height: f32, radius: f32) {
    let (center, radius) = (orb_place(stage, height), radius * stage.unit);
    glow(canvas, center, 1.8 * radius, stage.colors.orb.faded(0.3));
    canvas.disc(center, radius, stage.colors.orb);
}

pub fn moon(canvas: &mut Canvas, stage: &Viewport, height: f32) {
    let (center, radius) = (orb_place(stage, height), 4.2 * stage.unit);
    let color = stage.colors.orb;
    glow(canvas, center, 2.0 * radius, color.faded(0.1));
    canvas.disc(center, radius, color);
    for (x, y, size) in [(-0.35, -0.3, 0.22), (0.3, 0.32, 0.28), (-0.3, 0.42, 0.12)] {
        let crater = color.mixed(stage.colors.zenith, 0.1);
        canvas.disc(center + point(x, y) * radius, size * radius, crater);
    }
}

/// The sun by day, and the moon among stars at dusk.
pub fn lights(canvas: &mut Canvas, stage: &Viewport, height: f32, radius: f32) {
    if canvas.theme.is_dark {
        stars(canvas, stage, 36);
        moon(canvas, stage, height);
    } else {
        sun(canvas, stage, height, radius);
    }
}

pub fn stars(canvas: &mut Canvas, stage: &Viewport, count: usize) {
    const SPARKLE: [(f32, f32); 8] = [
        (0.0, -1.0),
        (0.2, -0.2),
        (1.0, 0.0),
        (0.2, 0.2),
        (0.0, 1.0),
        (-0.2, 0.2),
        (-1.0, 0.0),
        (-0.2, -0.2),
    ];
    let mut dice = stage.dice("stars");
    for number in 0..if stage.is_detailed() { count } else { count / 6 } {
        let at = stage.anywhere(&mut dice, 0.01, 0.55);
        let color = Color::WHITE.faded(dice.between(0.25, 0.8));
        // The bright ones keep clear of a title.
        if number % 9 == 8 && at.y > stage.y(0.15) {
            canvas.polygon(Placing::new(at, 2.0 + 0.45 * stage.unit).all(&SPARKLE), color);
        } else {
            canvas.disc(at, 0.5 + dice.between(0.03, 0.11) * stage.unit, color);
        }
    }
}

pub fn clouds(canvas: &mut Canvas, stage: &Viewport) {
    let mut dice = stage.dice("clouds");
    for (number, x) in stage.spots(&mut dice, 27.0).into_iter().enumerate() {
        let height = if number % 2 == 0 { 0.19 } else { 0.34 } + dice.between(-0.03, 0.06);
        let size = dice.between(5.0, 8.5) * stage.unit;
        let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
        let place = Placing::new(point(x, stage.y(height)), size).facing(side);
        // A cloud as white as a card would seem a bump on its edge.
        let sky = stage.colors.zenith.mixed(stage.colors.horizon, height);
        cloud(canvas, place, sky.mixed(stage.colors.cloud, dice.between(0.45, 0.65)));
    }
}

/// Its colour must be opaque, or its puffs would show through each other.
fn cloud(canvas: &mut Canvas, place: Placing, color: Color) {
    let size = place.height;
    canvas.fill(Rect::around(place.at(0.0, -0.17), 2.1 * size, 0.34 * size), size, color);
    for (x, radius) in [(-0.52, 0.28), (-0.08, 0.42), (0.42, 0.3)] {
        canvas.disc(place.at(x, -radius - 0.02), radius * size, color);
    }
}

pub fn birds(canvas: &mut Canvas, stage: &Viewport) {
    const WINGS: [(f32, f32); 5] =
        [(-1.0, -0.2), (-0.45, -0.4), (0.0, 0.0), (0.45, -0.45), (1.0, -0.3)];
    if !stage.is_detailed() || canvas.theme.is_dark {
        return;
    }
    let lead = point(stage.x(0.5 - 0.38 * stage.light()), stage.y(0.44));
    let color = stage.colors.horizon.mixed(Color::INK, 0.4);
    for (x, y, size) in [(0.0, 0.0, 1.1), (3.2, -1.8, 0.85), (-2.4, -2.8, 0.7)] {
        let place = Placing::new(lead + point(x, y) * stage.unit, size * stage.unit);
        canvas.polyline(&place.all(&WINGS), 0.18 * stage.unit, color);
    }
}

/// Daylight, slanting down through water.
pub fn shafts(canvas: &mut Canvas, stage: &Viewport) {
    let mut dice = stage.dice("shafts");
    for x in stage.spots(&mut dice, 24.0) {
        let (width, depth) = (dice.between(1.5, 4.0) * stage.unit, dice.between(0.5, 0.68));
        let end = x - stage.light() * 0.22 * depth * stage.frame.h;
        let (top, foot) = (stage.reach.y, stage.y(depth));
        let light = stage.colors.orb.faded(if canvas.theme.is_dark { 0.12 } else { 0.3 });
        let corners = [
            (x - width, top),
            (x + width, top),
            (end + 2.0 * width, foot),
            (end - 2.0 * width, foot),
        ];
        canvas.polygon(
            corners.map(|(x, y)| point(x, y)),
            Fill::Fade { top: light, foot: light.faded(0.0) },
        );
    }
}
