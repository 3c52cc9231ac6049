//! A low sun over still water, with lily pads and reeds.

use std::f32::consts::TAU;

use crate::scenery::land::Ridge;
use crate::scenery::sky;
use crate::scenery::viewport::{Placement, Viewport};
use crate::ui::{Canvas, Color, Fill, Rect, point, rgb};

/// The far edge of the water, as a fraction of the frame's height.
const SHORE: f32 = 0.33;
const SUN: f32 = SHORE - 0.075;
const BULRUSH: Color = rgb(0x6B3F2C);

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let (colors, shore) = (view.colors, view.y(SHORE));
    let hills =
        Ridge::new(view, "hills", SHORE - 0.022 - 1.4 * view.unit / view.frame.h, 1.4, 64.0);
    let bank = Ridge::new(view, "bank", SHORE - 0.01 - 0.7 * view.unit / view.frame.h, 0.7, 31.0);
    // The top stays dark for as far down as a title goes.
    let dusk = colors.zenith.mixed(colors.cloud, 0.4);
    sky::gradient_through(canvas, view, &[(view.y(0.13), dusk), (hills.lowest(), colors.horizon)]);
    if canvas.theme.is_dark {
        sky::stars(canvas, view, 30);
    }
    sky::sun(canvas, view, SUN, 5.0);
    hills.fill(canvas, view, bank.lowest(), colors.far.mixed(colors.horizon, 0.35));
    bank.fill(canvas, view, shore + 1.0, colors.far);
    water(canvas, view);
    lilies(canvas, view);
    for side in [-1.0, 1.0] {
        reeds(canvas, view, side);
    }
}

fn water(canvas: &mut Canvas, view: &Viewport) {
    let (colors, cover, shore, shallows) =
        (view.colors, view.cover, view.y(SHORE), view.y(SHORE + 0.14));
    let mirror = Fill::Fade { top: colors.middle.mixed(colors.horizon, 0.45), foot: colors.middle };
    canvas.fill(Rect { y: shore, h: shallows - shore + 1.0, ..cover }, 0.0, mirror);
    let deep = Fill::Fade { top: colors.middle, foot: colors.near };
    canvas.fill(Rect { y: shallows, h: cover.bottom() + 1.0 - shallows, ..cover }, 0.0, deep);
    let mut scatter = view.scatter("ripples");
    let sun = sky::sun_position(view, SUN).x;
    for step in (0..8_u8).map(f32::from) {
        let center = point(sun, shore)
            + point(scatter.between(-1.5, 1.5), 1.2 + step * (1.3 + 0.1 * step)) * view.unit;
        let length = (11.0 - step) * scatter.between(0.6, 1.0) * view.unit;
        let glint = colors.sun_or_moon.faded(0.8 - 0.09 * step);
        canvas.fill(Rect::around(center, length, 0.55 * view.unit), view.unit, glint);
    }
    for _ in 0..if view.is_detailed() { 34 } else { 6 } {
        let center = view.anywhere(&mut scatter, SHORE + 0.04, 0.97);
        let ripple = Rect::around(center, scatter.between(2.5, 7.0) * view.unit, 0.3 * view.unit);
        canvas.fill(ripple, view.unit, colors.middle.mixed(Color::WHITE, 0.5).faded(0.22));
    }
}

/// Rows of pads, larger as they come nearer. The far rows keep to the sides, clear of a board.
fn lilies(canvas: &mut Canvas, view: &Viewport) {
    let (colors, mut scatter) = (view.colors, view.scatter("lilies"));
    for (level, radius, clearing) in
        [(0.54, 2.8, 0.55), (0.68, 4.2, 0.5), (0.83, 6.0, 0.0), (0.93, 7.0, 0.3)]
    {
        let color = colors.plant.mixed(colors.middle, 1.2 * (0.9_f32 - level).max(0.0));
        for (number, x) in view.spots(&mut scatter, 25.0).into_iter().enumerate() {
            let center = point(x, view.y(level + scatter.between(-0.025, 0.025)));
            let place = Placement::new(center, radius * view.unit * scatter.between(0.75, 1.1));
            let notch = scatter.between(0.05, 0.45);
            if view.off_center(x) >= clearing {
                pad(canvas, view, place, notch, color);
                if (number % 2 == 0) == (clearing < 0.1) && level > 0.6 {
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
    let stalk = colors.near.mixed(Color::INK, 0.2).mixed(colors.plant, 0.12);
    let stalk = if canvas.theme.is_dark { stalk.mixed(colors.plant, 0.3) } else { stalk };
    let spread = (0.13 * view.frame.w).min(18.0 * view.unit);
    let count = (spread / (2.4 * view.unit)).round().max(2.0);
    for inward in (0..count as u8).map(|number| (f32::from(number) + 0.4) / count) {
        let size =
            view.frame.h.min(100.0 * view.unit) * (scatter.between(0.32, 0.44) - 0.14 * inward);
        let edge = view.at_side(side, 1.0, size);
        let place = Placement { origin: edge.origin - point(side * inward * spread, 0.0), ..edge };
        let lean = scatter.between(-0.008, 0.014);
        canvas.polygon(place.turned(lean + 0.015, &blade), stalk.mixed(colors.plant, 0.35));
        canvas.polygon(
            place.facing(-0.9).turned(0.012 - lean, &blade),
            stalk.mixed(colors.plant, 0.15),
        );
        let [foot, low, high, tip] =
            [0.0, -0.8, -0.93, -1.0].map(|y| place.turned(lean, &[(0.0, y)])[0]);
        canvas.line(foot, tip, 0.35 * view.unit, stalk);
        canvas.line(low, high, 1.3 * view.unit, BULRUSH);
    }
}
