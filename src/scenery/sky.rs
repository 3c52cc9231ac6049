//! The sky, the sun and the moon, stars, clouds, birds and shafts of light.

use super::viewport::{Placement, Viewport};
use crate::ui::{Canvas, Color, Fill, Point, Rect, point};

/// The gradient stops at `foot`, because pixels that the land covers would still cost time to draw.
pub fn gradient(canvas: &mut Canvas, view: &Viewport, foot: f32) {
    gradient_through(canvas, view, &[(foot, view.colors.horizon)]);
}

/// Fades from the zenith's colour through each of these, which it reaches at the y beside it.
pub fn gradient_through(canvas: &mut Canvas, view: &Viewport, stops: &[(f32, Color)]) {
    let (cover, mut y, mut top) = (view.cover, view.frame.y, view.colors.zenith);
    canvas.fill(Rect { h: y - cover.y + 1.0, ..cover }, 0.0, top);
    for &(end, foot) in stops {
        canvas.fill(Rect { y, h: end - y + 1.0, ..cover }, 0.0, Fill::Fade { top, foot });
        (y, top) = (end, foot);
    }
}

pub fn sun_position(view: &Viewport, height: f32) -> Point {
    let mut scatter = view.scatter("orb");
    let across = 0.5 + view.light() * scatter.between(0.3, 0.38);
    point(view.x(across), view.y(height + scatter.between(-0.02, 0.02)))
}

pub fn glow(canvas: &mut Canvas, center: Point, radius: f32, color: Color) {
    canvas.disc(center, radius, color.faded(0.45));
    canvas.disc(center, 0.76 * radius, color.faded(0.75));
}

pub fn sun(canvas: &mut Canvas, view: &Viewport, height: f32, radius: f32) {
    let (center, radius) = (sun_position(view, height), radius * view.unit);
    glow(canvas, center, 1.8 * radius, view.colors.sun_or_moon.faded(0.3));
    canvas.disc(center, radius, view.colors.sun_or_moon);
}

pub fn moon(canvas: &mut Canvas, view: &Viewport, height: f32) {
    let (center, radius) = (sun_position(view, height), 4.2 * view.unit);
    let color = view.colors.sun_or_moon;
    glow(canvas, center, 2.0 * radius, color.faded(0.1));
    canvas.disc(center, radius, color);
    for (x, y, size) in [(-0.35, -0.3, 0.22), (0.3, 0.32, 0.28), (-0.3, 0.42, 0.12)] {
        let crater = color.mixed(view.colors.zenith, 0.1);
        canvas.disc(center + point(x, y) * radius, size * radius, crater);
    }
}

/// The sun by day, and the moon among stars at dusk.
pub fn lights(canvas: &mut Canvas, view: &Viewport, height: f32, radius: f32) {
    if canvas.theme.is_dark {
        stars(canvas, view, 36);
        moon(canvas, view, height);
    } else {
        sun(canvas, view, height, radius);
    }
}

pub fn stars(canvas: &mut Canvas, view: &Viewport, count: usize) {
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
    let mut scatter = view.scatter("stars");
    for number in 0..if view.is_detailed() { count } else { count / 6 } {
        let at = view.anywhere(&mut scatter, 0.01, 0.55);
        let color = Color::WHITE.faded(scatter.between(0.25, 0.8));
        // The bright ones keep clear of a title.
        if number % 9 == 8 && at.y > view.y(0.15) {
            canvas.polygon(Placement::new(at, 2.0 + 0.45 * view.unit).all(&SPARKLE), color);
        } else {
            canvas.disc(at, 0.5 + scatter.between(0.03, 0.11) * view.unit, color);
        }
    }
}

pub fn clouds(canvas: &mut Canvas, view: &Viewport) {
    let mut scatter = view.scatter("clouds");
    for (number, x) in view.spots(&mut scatter, 27.0).into_iter().enumerate() {
        let height = if number % 2 == 0 { 0.19 } else { 0.34 } + scatter.between(-0.03, 0.06);
        let size = scatter.between(5.0, 8.5) * view.unit;
        let side = if scatter.chance(0.5) { 1.0 } else { -1.0 };
        let place = Placement::new(point(x, view.y(height)), size).facing(side);
        // A cloud as white as a card would look like a bump on the card's edge.
        let sky = view.colors.zenith.mixed(view.colors.horizon, height);
        cloud(canvas, place, sky.mixed(view.colors.cloud, scatter.between(0.45, 0.65)));
    }
}

/// Its colour must be opaque, or its puffs would show through each other.
fn cloud(canvas: &mut Canvas, place: Placement, color: Color) {
    let size = place.height;
    canvas.fill(Rect::around(place.at(0.0, -0.17), 2.1 * size, 0.34 * size), size, color);
    for (x, radius) in [(-0.52, 0.28), (-0.08, 0.42), (0.42, 0.3)] {
        canvas.disc(place.at(x, -radius - 0.02), radius * size, color);
    }
}

pub fn birds(canvas: &mut Canvas, view: &Viewport) {
    const WINGS: [(f32, f32); 5] =
        [(-1.0, -0.2), (-0.45, -0.4), (0.0, 0.0), (0.45, -0.45), (1.0, -0.3)];
    if !view.is_detailed() || canvas.theme.is_dark {
        return;
    }
    let lead = point(view.x(0.5 - 0.38 * view.light()), view.y(0.44));
    let color = view.colors.horizon.mixed(Color::INK, 0.4);
    for (x, y, size) in [(0.0, 0.0, 1.1), (3.2, -1.8, 0.85), (-2.4, -2.8, 0.7)] {
        let place = Placement::new(lead + point(x, y) * view.unit, size * view.unit);
        canvas.polyline(&place.all(&WINGS), 0.18 * view.unit, color);
    }
}

/// Daylight, slanting down through water.
pub fn shafts(canvas: &mut Canvas, view: &Viewport) {
    let mut scatter = view.scatter("shafts");
    for x in view.spots(&mut scatter, 24.0) {
        let (width, depth) = (scatter.between(1.5, 4.0) * view.unit, scatter.between(0.5, 0.68));
        let end = x - view.light() * 0.22 * depth * view.frame.h;
        let (top, foot) = (view.cover.y, view.y(depth));
        let light = view.colors.sun_or_moon.faded(if canvas.theme.is_dark { 0.12 } else { 0.3 });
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
