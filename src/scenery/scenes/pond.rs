//! A low sun over still water, with lily pads and reeds.

use std::f32::consts::TAU;

use super::plant;
use crate::scenery::land::{self, Ridge};
use crate::scenery::sky;
use crate::scenery::viewport::{Placement, Viewport};
use crate::ui::{Canvas, Color, Fill, Rect, point, rgb};

/// The far edge of the water, as a fraction of the frame's height.
const SHORE: f32 = 0.4;
const SUN: f32 = SHORE - 0.06;
/// How far from the middle the reeds begin, where the sides are at 1.
const REEDS: f32 = 0.76;
const BULRUSH: Color = rgb(0x6B3F2C);

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let (colors, shore) = (view.colors, view.y(SHORE));
    let hills =
        Ridge::new(view, "hills", SHORE - 0.022 - 1.4 * view.unit / view.frame.h, 1.4, 64.0);
    let bank = Ridge::new(view, "bank", SHORE - 0.01 - 0.7 * view.unit / view.frame.h, 0.7, 31.0);
    // The top stays dark for as far down as a title or a headline goes.
    let dusk = colors.zenith.mixed(colors.cloud, 0.75);
    sky::gradient_through(canvas, view, &[(view.y(0.22), dusk), (hills.lowest(), colors.horizon)]);
    if canvas.theme.is_dark {
        sky::stars(canvas, view, 30);
    }
    sky::sun(canvas, view, SUN, 5.0);
    hills.fill(canvas, view, bank.lowest(), colors.cloud.mixed(colors.far, 0.35));
    plant(canvas, view, &bank, "trees", tree, colors.far, [4.4, 6.0, 0.8]);
    bank.fill(canvas, view, shore + 1.0, colors.far);
    water(canvas, view);
    lilies(canvas, view);
    for side in [-1.0, 1.0] {
        reeds(canvas, view, side);
    }
}

/// Only its outline shows against the sunset.
fn tree(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    canvas.disc(place.at(0.0, -0.5), 0.46 * place.height, color);
    canvas.disc(place.at(0.5, -0.28), 0.32 * place.height, color);
}

fn water(canvas: &mut Canvas, view: &Viewport) {
    let (colors, cover, shore, shallows) =
        (view.colors, view.cover, view.y(SHORE), view.y(SHORE + 0.14));
    let mirror = Fill::Fade { top: colors.middle.mixed(colors.horizon, 0.18), foot: colors.middle };
    canvas.fill(Rect { y: shore, h: shallows - shore + 1.0, ..cover }, 0.0, mirror);
    let deep = Fill::Fade { top: colors.middle, foot: colors.near };
    canvas.fill(Rect { y: shallows, h: cover.bottom() + 1.0 - shallows, ..cover }, 0.0, deep);
    let mut scatter = view.scatter("glints");
    let sun = sky::sun_position(view, SUN).x;
    for step in (0..8_u8).map(f32::from) {
        let center = point(sun, shore)
            + point(scatter.between(-1.5, 1.5), 1.2 + step * (1.3 + 0.1 * step)) * view.unit;
        let length = (11.0 - step) * scatter.between(0.6, 1.0) * view.unit;
        let glint = colors.sun_or_moon.faded(0.8 - 0.09 * step);
        canvas.fill(Rect::around(center, length, 0.55 * view.unit), view.unit, glint);
    }
    let ripple = colors.middle.mixed(Color::WHITE, 0.5).faded(0.25);
    land::ripples(canvas, view, 34, [SHORE + 0.04, 0.97], ripple);
}

/// Rows of pads, larger as they come nearer. The far rows keep to the sides, clear of a board.
fn lilies(canvas: &mut Canvas, view: &Viewport) {
    let (colors, mut scatter) = (view.colors, view.scatter("lilies"));
    for (level, radius, clearing) in
        [(0.57, 2.8, 0.55), (0.69, 4.4, 0.35), (0.83, 6.0, 0.0), (0.93, 7.0, 0.15)]
    {
        let color = colors.plant.mixed(colors.middle, 1.2 * (0.9_f32 - level).max(0.0));
        for x in view.spots(&mut scatter, 21.0) {
            let center = point(x, view.y(level + scatter.between(-0.025, 0.025)));
            let place = Placement::new(center, radius * view.unit * scatter.between(0.75, 1.1));
            let (notch, blooms) = (scatter.between(0.05, 0.45), scatter.chance(0.6));
            let is_among_reeds = level > 0.6 && view.off_center(x) > REEDS;
            if view.off_center(x) >= clearing && !is_among_reeds {
                pad(canvas, view, place, notch, color);
                if blooms && level > 0.6 {
                    lily(canvas, view, Placement::new(center, 0.62 * place.height));
                }
            }
        }
    }
}

/// `notch` is where its edge is cut, in turns clockwise from the right.
fn pad(canvas: &mut Canvas, view: &Viewport, place: Placement, notch: f32, color: Color) {
    let outline = |drop: f32| {
        let edge = (0..=28_u8).map(move |step| {
            let angle = TAU * (notch + 0.03 + 0.94 * f32::from(step) / 28.0);
            place.at(angle.cos(), 0.34 * angle.sin() + drop)
        });
        edge.chain([place.at(0.0, drop)])
    };
    canvas.polygon(outline(0.08), view.colors.near.faded(0.5));
    canvas.polygon(
        outline(0.0),
        Fill::Fade { top: color.mixed(view.colors.sun_or_moon, 0.16), foot: color },
    );
}

fn lily(canvas: &mut Canvas, view: &Viewport, place: Placement) {
    let petal = [
        (0.0, 0.05),
        (-0.17, -0.15),
        (-0.24, -0.42),
        (-0.17, -0.72),
        (0.0, -1.0),
        (0.17, -0.72),
        (0.24, -0.42),
        (0.17, -0.15),
    ];
    for (lean, pallor) in [(-0.2, 0.0), (0.2, 0.0), (-0.1, 0.25), (0.1, 0.25), (0.0, 0.55)] {
        canvas.polygon(place.turned(lean, &petal), view.colors.accent.mixed(Color::WHITE, pallor));
    }
    canvas.disc(place.at(0.0, -0.12), 0.15 * place.height, Color::YELLOW);
}

fn reeds(canvas: &mut Canvas, view: &Viewport, side: f32) {
    let stem = [(-0.01, 0.0), (-0.005, -1.0), (0.005, -1.0), (0.01, 0.0)];
    let blade = [
        (-0.014, 0.0),
        (-0.012, -0.35),
        (0.02, -0.65),
        (0.1, -0.88),
        (0.045, -0.63),
        (0.022, -0.34),
        (0.014, 0.0),
    ];
    let (colors, mut scatter) =
        (view.colors, view.scatter(if side < 0.0 { "left" } else { "right" }));
    // Darker than the water in the light theme, and lighter in the dark.
    let stalk =
        if canvas.theme.is_dark { colors.middle } else { colors.near.mixed(Color::INK, 0.45) };
    let spread = (0.5 * (1.0 - REEDS) * view.frame.w).min(18.0 * view.unit);
    let count = (spread / (3.0 * view.unit)).round().max(2.0);
    for inward in (0..count as u8).map(|number| (f32::from(number) + 0.4) / count) {
        let size =
            view.frame.h.min(100.0 * view.unit) * (scatter.between(0.32, 0.44) - 0.14 * inward);
        let edge = view.at_side(side, 1.0, size);
        let place = Placement { origin: edge.origin - point(side * inward * spread, 0.0), ..edge };
        let lean = scatter.between(-0.008, 0.014);
        // They fade into the water, since the map shows their feet.
        let fading =
            |green: f32| Fill::Fade { top: stalk.mixed(colors.plant, green), foot: colors.near };
        canvas.polygon(place.turned(lean + 0.015, &blade), fading(0.9));
        canvas.polygon(place.facing(-0.9).turned(0.012 - lean, &blade), fading(0.4));
        canvas.polygon(place.turned(lean, &stem), fading(0.0));
        canvas.polyline(
            &place.turned(lean, &[(0.0, -0.8), (0.0, -0.93)]),
            1.3 * view.unit,
            BULRUSH,
        );
    }
}
