//! Trees, rocks, fish and other small figures. Each has its base at the origin and a height of
//! about 1.

use super::viewport::{Placement, Viewport};
use crate::ui::{Canvas, Color, Point, point};

pub type Prop = fn(&mut Canvas, &Viewport, Placement, Color);

pub fn round_tree(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let (size, bark) = (place.height, color.mixed(Color::INK, 0.35));
    canvas.line(place.at(0.0, 0.0), place.at(0.0, -0.4), 0.07 * size, bark);
    let crown = place.at(0.0, -0.62);
    canvas.disc(crown, 0.36 * size, color);
    let lit = crown + point(0.06 * view.light(), -0.06) * size;
    canvas.disc(lit, 0.27 * size, color.mixed(view.colors.sun_or_moon, 0.14));
    canvas.line(place.at(0.0, -0.2), place.at(0.0, -0.52), 0.05 * size, bark);
    canvas.line(place.at(0.0, -0.36), place.at(0.11, -0.49), 0.035 * size, bark);
}

pub fn flower(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let (size, head) = (place.height, place.at(0.12, -0.75));
    canvas.line(place.origin, head, 0.12 * size, view.colors.plant);
    canvas.disc(head, 0.34 * size, color);
    canvas.disc(head, 0.13 * size, view.colors.sun_or_moon);
}

pub fn windmill(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let trim = view.colors.accent.mixed(view.colors.plant, 0.45);
    canvas.polygon(place.all(&[(-0.17, 0.06), (-0.1, -0.62), (0.1, -0.62), (0.17, 0.06)]), color);
    canvas.polygon(place.all(&[(-0.14, -0.6), (0.0, -0.78), (0.14, -0.6)]), trim);
    canvas.line(place.at(0.0, 0.0), place.at(0.0, -0.1), 0.08 * place.height, trim);
    for turns in [0.1, 0.35, 0.6, 0.85] {
        let (hub, size) = (place.at(0.0, -0.62), place.height);
        let out = |turn: f32, length: f32| hub + Point::around(turns + turn) * (length * size);
        canvas.polygon([hub, out(0.0, 0.5), out(0.04, 0.5), out(0.08, 0.15)], trim);
    }
}

pub fn cactus(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let size = place.height;
    canvas.polyline(
        &place.all(&[(0.0, -0.34), (-0.19, -0.36), (-0.25, -0.43), (-0.25, -0.62)]),
        0.12 * size,
        color,
    );
    canvas.polyline(
        &place.all(&[(0.0, -0.48), (0.18, -0.5), (0.24, -0.57), (0.24, -0.78)]),
        0.12 * size,
        color,
    );
    canvas.line(place.at(0.0, -0.04), place.at(0.0, -0.92), 0.18 * size, color);
    let rib = color.mixed(view.colors.sun_or_moon, 0.22);
    canvas.line(place.at(0.03, -0.1), place.at(0.03, -0.9), 0.025 * size, rib);
    canvas.disc(place.at(0.24, -0.85), 0.04 * size, view.colors.accent);
}

pub fn rock(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    let outline = [
        (-1.0, 0.0),
        (-0.7, -0.6),
        (-0.1, -0.9),
        (0.55, -0.65),
        (0.8, -0.3),
        (1.2, -0.25),
        (1.4, 0.0),
    ];
    canvas.polygon(place.all(&outline), color);
}

pub fn pine(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    let side = [
        (0.15, -0.68),
        (0.08, -0.68),
        (0.24, -0.38),
        (0.14, -0.38),
        (0.33, -0.08),
        (0.04, -0.08),
        (0.04, 0.04),
    ];
    let other = place.facing(-1.0).all(&side).into_iter().rev();
    canvas.polygon([place.at(0.0, -1.0)].into_iter().chain(place.all(&side)).chain(other), color);
    let snow = [(0.0, -1.0), (0.105, -0.78), (0.03, -0.81), (-0.02, -0.75), (-0.1, -0.79)];
    canvas.polygon(place.all(&snow), color.mixed(view.colors.accent, 0.75));
}

pub fn weed(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    const JOINTS: u8 = 10;
    for (lean, length) in [(-0.16, 0.66), (0.02, 1.0), (0.2, 0.78)] {
        let edge = |joint: u8, side: f32| {
            let up = f32::from(joint) / f32::from(JOINTS);
            let spine = lean * (0.3 + up) + 0.045 * (9.0 * up * length + 20.0 * lean).sin();
            place.at(spine + side * 0.035 * (1.0 - up.powi(3)), -up * length)
        };
        let back = (0..JOINTS).rev().map(|joint| edge(joint, 1.0));
        canvas.polygon((0..=JOINTS).map(|joint| edge(joint, -1.0)).chain(back), color);
    }
}

const BRANCHES: [&[(f32, f32)]; 4] = [
    &[(0.0, 0.0), (0.02, -0.5), (-0.05, -0.95)],
    &[(0.0, -0.22), (-0.3, -0.45), (-0.36, -0.74)],
    &[(0.02, -0.36), (0.3, -0.55), (0.38, -0.84)],
    &[(0.0, -0.62), (0.15, -0.84)],
];

pub fn coral(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    for branch in BRANCHES {
        canvas.polyline(&place.all(branch), 0.14 * place.height, color);
    }
}

pub fn burnt_tree(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    let slim = Placement { width: 0.75 * place.width, ..place };
    for (branch, width) in BRANCHES.into_iter().zip([0.06, 0.04, 0.04, 0.03]) {
        canvas.polyline(&slim.all(branch), width * place.height, color);
    }
}

pub fn fish(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    let back =
        [(0.85, -0.2), (0.5, -0.38), (0.1, -0.4), (-0.3, -0.26), (-0.6, -0.07), (-1.0, -0.36)];
    let belly = Placement { height: -place.height, ..place }.all(&back).into_iter().rev();
    let outline =
        [place.at(1.0, 0.0)].into_iter().chain(place.all(&back)).chain([place.at(-0.88, 0.0)]);
    canvas.polygon(outline.chain(belly), color);
}

pub fn flag(canvas: &mut Canvas, _: &Viewport, place: Placement, color: Color) {
    canvas.polygon(place.all(&[(0.0, -1.0), (0.7, -0.76), (0.0, -0.52)]), Color::RED);
    canvas.line(place.at(0.0, 0.1), place.at(0.0, -1.0), 0.07 * place.height, color);
}
