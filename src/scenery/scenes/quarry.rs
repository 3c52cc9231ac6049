//! Terraces of pale stone around a flooded pit, with cut blocks and a timber crane.

use super::{foreground, plant};
use crate::scenery::land::{self, Ridge, hazy};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Color, Fill, Point, Rect, point};

/// The top of the far wall and the water's edge, as fractions of the frame's height.
const RIM: f32 = 0.52;
const WATER: f32 = 0.76;

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let turf = Ridge::new(view, "turf", RIM - 0.035, 1.2, 80.0);
    let near = Ridge::new(view, "near", 0.88, 0.6, 120.0);
    sky::gradient(canvas, view, turf.lowest());
    sky::lights(canvas, view, 0.22, 4.5);
    sky::clouds(canvas, view);
    let distant = colors.plant.mixed(colors.horizon, 0.5);
    turf.fill(canvas, view, view.y(RIM).max(turf.lowest()) + 1.0, hazy(view, distant, 0.2));
    let leaves = colors.plant.mixed(colors.horizon, 0.25);
    plant(canvas, view, &turf, "copse", props::round_tree, leaves, [4.2, 9.0, 1.0]);
    far_wall(canvas, view);
    pool(canvas, view, near.lowest());
    terraces(canvas, view, -view.light(), 0.38);
    terraces(canvas, view, view.light(), 0.47);
    foreground(canvas, view, &near);
    let rubble = colors.near.mixed(colors.middle, 0.5);
    plant(canvas, view, &near, "rubble", props::rock, rubble, [1.5, 9.0, 4.0]);
    let size = (30.0 * view.unit).min(0.5 * view.frame.h).min(0.42 * view.frame.w);
    let yard = |side: f32| {
        let edge = view.at_side(side, 0.91, size);
        Placement { origin: edge.at(0.26, 0.0), ..edge }
    };
    crane(canvas, view, yard(view.light()));
    stack(canvas, view, yard(-view.light()));
    if view.is_detailed() {
        railway(canvas, view, size);
    }
}

fn pool(canvas: &mut Canvas, view: &Viewport, foot: f32) {
    let turquoise = Color::GREEN.mixed(Color::BLUE, 0.3);
    let water = view.colors.zenith.mixed(turquoise, if canvas.theme.is_dark { 0.3 } else { 0.55 });
    let surface = Rect { y: view.y(WATER), h: foot - view.y(WATER), ..view.cover };
    canvas.fill(
        surface,
        0.0,
        Fill::Fade { top: water.mixed(view.colors.horizon, 0.4), foot: water },
    );
    land::ripples(canvas, view, 16, [WATER + 0.01, 0.86], view.colors.particle.faded(0.35));
}

/// A track along the quarry's floor, with a loaded wagon on it.
fn railway(canvas: &mut Canvas, view: &Viewport, size: f32) {
    let (colors, iron) = (view.colors, view.colors.near.mixed(Color::INK, 0.5));
    let place = Placement::new(point(view.x(0.5 + 0.29 * view.light()), view.y(0.97)), 0.8 * size);
    let rail = Rect { y: place.origin.y, h: 0.35 * view.unit, ..view.cover };
    let spacing = 5.0 * view.unit;
    for x in (0..=(rail.w / spacing) as u16).map(|number| rail.x + f32::from(number) * spacing) {
        let sleeper = Rect::new(x, rail.bottom(), 0.4 * spacing, 0.6 * view.unit);
        canvas.fill(sleeper, 1.0, colors.accent.mixed(iron, 0.45));
    }
    canvas.fill(rail, 0.0, iron);
    props::rock(
        canvas,
        view,
        Placement::new(place.at(-0.025, -0.18), 0.1 * place.height),
        colors.middle.mixed(colors.particle, 0.5),
    );
    canvas.polygon(
        place.all(&[(-0.15, -0.18), (0.15, -0.18), (0.11, -0.04), (-0.11, -0.04)]),
        colors.accent,
    );
    canvas.line(place.at(-0.15, -0.18), place.at(0.15, -0.18), 0.024 * place.height, iron);
    for x in [-0.07, 0.07] {
        canvas.disc(place.at(x, -0.036), 0.036 * place.height, iron);
        canvas.disc(place.at(x, -0.036), 0.012 * place.height, colors.middle);
    }
}

/// Level benches, each with a sunlit ledge and the saw's cuts in its face.
fn far_wall(canvas: &mut Canvas, view: &Viewport) {
    const BENCHES: u8 = 4;
    let (colors, mut scatter) = (view.colors, view.scatter("cuts"));
    let height = (WATER - RIM) * view.frame.h / f32::from(BENCHES);
    for bench in (0..BENCHES).map(f32::from) {
        let face = Rect { y: view.y(RIM) + bench * height, h: height + 1.0, ..view.cover };
        let stone = colors.far.mixed(colors.horizon, 0.3 - 0.1 * bench);
        canvas.fill(face, 0.0, hazy(view, stone, 0.15));
        let ledge = Rect { h: 0.16 * height, ..face };
        canvas.fill(ledge, 0.0, sunlit(view, colors.far));
        for x in view.spots(&mut scatter, 22.0) {
            let width = scatter.between(3.0, 8.0) * view.unit;
            let recess = Rect::new(x, ledge.bottom(), width, scatter.between(0.4, 0.84) * height);
            canvas.fill(
                recess,
                0.0,
                Fill::Fade { top: Color::INK.faded(0.1), foot: Color::INK.faded(0.03) },
            );
        }
    }
}

fn sunlit(view: &Viewport, stone: Color) -> Color {
    stone.mixed(view.colors.horizon, 0.6).mixed(view.colors.particle, 0.15)
}

/// Steps that climb from the water toward one side, up to the fraction `top` of the frame's height.
fn terraces(canvas: &mut Canvas, view: &Viewport, side: f32, top: f32) {
    const STEPS: u8 = 5;
    let (colors, mut scatter) =
        (view.colors, view.scatter(if side < 0.0 { "left" } else { "right" }));
    let foot = view.at_side(side, 0.9, 1.0);
    let rise = (0.9 - top) * view.frame.h / f32::from(STEPS);
    let depth = point(-side * 2.6, -1.5) * view.unit;
    let outside = foot.origin.x + side * (view.cover.w - view.frame.w + 6.0 * view.unit);
    for step in 0..STEPS {
        let climbed = f32::from(step);
        let reach = view.frame.w * (0.29 - 0.055 * climbed + scatter.between(-0.012, 0.012));
        let corner = foot.at(reach, -rise * (climbed + 1.0));
        let stone = colors.middle.mixed(colors.horizon, 0.06 * climbed);
        // Each stands back from the edge of the one below.
        let base = corner.y + rise + 0.55 * depth.y;
        block(canvas, view, point(outside, base), corner, depth, stone);
        let seam = stone.mixed(colors.near, 0.4);
        for share in [scatter.between(0.2, 0.4), scatter.between(0.6, 0.8)] {
            let x = foot.at(share * reach, 0.0).x;
            canvas.line(
                point(x, corner.y + 0.5),
                point(x, corner.y + scatter.between(0.4, 0.8) * rise),
                0.2 * view.unit,
                seam,
            );
        }
        let ledge = corner + depth * 0.3 + point(side * 2.0 * view.unit, 0.0);
        if step % 2 == 0 {
            shrub(canvas, Placement::new(ledge, 2.2 * view.unit).facing(side), colors.plant);
        } else if view.is_detailed() && side != view.light() {
            ladder(
                canvas,
                view,
                point(corner.x + side * 3.5 * view.unit, base),
                corner.y - view.unit,
            );
        }
    }
}

/// A box whose front lies between two corners. `depth` leads from `top` to the back.
fn block(
    canvas: &mut Canvas,
    view: &Viewport,
    foot: Point,
    top: Point,
    depth: Point,
    stone: Color,
) {
    let (other_top, other_foot) = (point(foot.x, top.y), point(top.x, foot.y));
    let shade = stone.mixed(view.colors.near, 0.75);
    // The side extends under the other faces, so that no seam shows.
    let tuck = point(-depth.x.signum(), 0.0);
    canvas.polygon(
        [top + tuck, top + depth, other_foot + depth, other_foot, other_foot + tuck],
        shade,
    );
    let lid = [
        other_top + point(0.0, 1.0),
        other_top,
        other_top + depth,
        top + depth,
        top,
        top + point(0.0, 1.0),
    ];
    canvas.polygon(lid, sunlit(view, stone));
    let front = Fill::Fade { top: stone, foot: stone.mixed(view.colors.near, 0.3) };
    canvas.polygon([other_top, top, other_foot, foot], front);
}

/// A block with the middle of its foot at `(x, y)`.
fn cut_block(canvas: &mut Canvas, view: &Viewport, place: Placement, (x, y): (f32, f32)) {
    let depth = place.at(0.05, -0.03) - place.origin;
    let stone = view
        .colors
        .middle
        .mixed(view.colors.particle, if canvas.theme.is_dark { 0.35 } else { 0.75 });
    block(canvas, view, place.at(x - 0.1, y), place.at(x + 0.1, y - 0.13), depth, stone);
}

fn stack(canvas: &mut Canvas, view: &Viewport, place: Placement) {
    for foot in
        [(-0.08, 0.0), (0.135, 0.0), (0.35, 0.0), (0.02, -0.14), (0.235, -0.14), (0.1, -0.28)]
    {
        cut_block(canvas, view, place, foot);
    }
}

fn crane(canvas: &mut Canvas, view: &Viewport, place: Placement) {
    let (timber, size) = (view.colors.accent, place.height);
    let (dark, rope) = (timber.mixed(Color::INK, 0.25), timber.mixed(Color::INK, 0.6));
    let (head, tip, hook) = ((0.0, -0.95), (0.58, -0.86), (0.58, -0.55));
    canvas.polyline(&place.all(&[(-0.2, -0.02), head, tip, hook]), 0.008 * size, rope);
    cut_block(canvas, view, place, (0.56, -0.32));
    for x in [0.5, 0.64] {
        canvas.polyline(&place.all(&[hook, (x, -0.45), (x, -0.325)]), 0.008 * size, rope);
    }
    for (beam, width, color) in [
        ([(-0.16, 0.0), (0.0, -0.36)], 0.026, dark),
        ([(0.16, 0.0), (0.0, -0.36)], 0.026, dark),
        ([(0.0, -0.66), (0.27, -0.6)], 0.02, dark),
        ([(0.0, -0.38), tip], 0.032, timber),
        ([(0.0, 0.0), head], 0.042, timber),
        ([(-0.21, 0.0), (0.21, 0.0)], 0.04, timber),
    ] {
        canvas.polyline(&place.all(&beam), width * size, color);
    }
    for (wheel, radius) in [(tip, 0.032), ((0.0, -0.17), 0.07)] {
        let hub = place.at(wheel.0, wheel.1);
        canvas.ring(hub, radius * size, 0.018 * size, rope);
        canvas.disc(hub, 0.014 * size, rope);
    }
}

fn ladder(canvas: &mut Canvas, view: &Viewport, foot: Point, top: f32) {
    let (width, color) = (0.22 * view.unit, view.colors.accent.mixed(view.colors.middle, 0.3));
    let place = Placement { origin: foot, width: 0.8 * view.unit, height: foot.y - top };
    for x in [-1.0, 1.0] {
        canvas.line(place.at(x, 0.0), place.at(x, -1.0), width, color);
    }
    for y in (0..6_u8).map(|rung| -0.12 - 0.15 * f32::from(rung)) {
        canvas.line(place.at(-1.0, y), place.at(1.0, y), width, color);
    }
}

fn shrub(canvas: &mut Canvas, place: Placement, color: Color) {
    for (x, radius) in [(-0.55, 0.36), (0.0, 0.56), (0.6, 0.42)] {
        canvas.disc(place.at(x, 0.1 - radius), radius * place.height, color);
    }
}
