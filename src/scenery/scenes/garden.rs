//! Tulips, a fence and an orchard, under branches in blossom.

use super::{foreground, plant};
use crate::scenery::land::{Ridge, fill_to};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Color, Fill, Point, point, rgb};

const TULIPS: [Color; 4] = [rgb(0xEC5F80), rgb(0xFFC63A), rgb(0xFFFBF4), rgb(0xAC80E4)];
const BARK: Color = rgb(0x8A5A50);

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let far = Ridge::new(view, "far", 0.63, 2.6, 90.0);
    let middle = Ridge::new(view, "middle", 0.79, 1.0, 110.0);
    let near = Ridge::new(view, "near", 0.87, 1.2, 100.0);
    sky::gradient(canvas, view, far.lowest());
    sky::lights(canvas, view, 0.2, 4.0);
    far.fill(canvas, view, middle.lowest(), Fill::Fade { top: colors.far, foot: colors.middle });
    beds(canvas, view, &far);
    let distant = colors.accent.mixed(colors.horizon, 0.4);
    plant(canvas, view, &far, "orchard", blossom_tree, distant, [9.0, 12.0, 1.5]);
    fence(canvas, view, &middle);
    middle.fill(canvas, view, near.lowest(), colors.middle.mixed(colors.near, 0.35));
    foreground(canvas, view, &near);
    tulips(canvas, view, &near);
    let reach = (34.0 * view.unit).min(0.46 * view.frame.w);
    branch(canvas, view, "high", view.at_side(-view.light(), 0.21, reach));
    branch(canvas, view, "low", view.at_side(view.light(), 0.33, 0.85 * reach));
}

/// A flower's colour, which dims at dusk.
fn lit(canvas: &Canvas, view: &Viewport, color: Color) -> Color {
    color.mixed(view.colors.zenith, if canvas.theme.is_dark { 0.3 } else { 0.0 })
}

fn blossom_tree(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    props::coral(
        canvas,
        view,
        Placement::new(place.origin, 0.6 * place.height),
        color.mixed(BARK, 0.6),
    );
    let pale = color.mixed(view.colors.cloud, 0.22);
    for (x, y, radius, color) in
        [(-0.26, -0.56, 0.23, color), (0.26, -0.58, 0.25, color), (-0.02, -0.72, 0.29, pale)]
    {
        canvas.disc(place.at(x, y), radius * place.height, color);
    }
}

/// Far beds of tulips, as stripes that follow a ridge and widen as they come nearer.
fn beds(canvas: &mut Canvas, view: &Viewport, ridge: &Ridge) {
    for (tulip, depths) in [(3, [0.028, 0.036]), (1, [0.046, 0.058]), (0, [0.07, 0.087])] {
        let color = lit(canvas, view, TULIPS[tulip]).mixed(view.colors.horizon, 0.42);
        ridge.stripe(canvas, view, depths.map(|depth| depth * view.frame.h), color.faded(0.8));
    }
}

/// Its pickets are one outline, joined behind the ridge that is drawn next.
fn fence(canvas: &mut Canvas, view: &Viewport, ridge: &Ridge) {
    const PICKET: [(f32, f32); 5] =
        [(0.0, 0.1), (0.0, -0.84), (0.11, -1.0), (0.22, -0.84), (0.22, 0.1)];
    if !view.is_detailed() {
        return;
    }
    let (size, paint) = (4.6 * view.unit, lit(canvas, view, view.colors.cloud));
    ridge.stripe(canvas, view, [-0.62 * size, -0.5 * size], paint.mixed(view.colors.middle, 0.3));
    let spacing = 0.44 * size;
    let places = (0..=(view.cover.w / spacing) as u16)
        .map(|number| ridge.at(view.cover.x + f32::from(number) * spacing));
    let pickets = places.flat_map(|foot| Placement::new(foot, size).all(&PICKET)).collect();
    fill_to(canvas, pickets, ridge.lowest() + 0.2 * size, paint);
}

fn tulips(canvas: &mut Canvas, view: &Viewport, ridge: &Ridge) {
    let mut scatter = view.scatter("tulips");
    for (depth, spacing, height) in [(0.02, 6.5, 7.5), (0.11, 8.5, 7.0)] {
        for x in view.spots(&mut scatter, spacing) {
            let foot = point(x, (ridge.at(x).y + depth * view.frame.h).min(view.y(0.99)));
            let size = height * view.unit * (scatter.between(0.7, 0.95) + 0.3 * view.off_center(x));
            let color = lit(canvas, view, TULIPS[scatter.between(0.0, 4.0) as usize]);
            tulip(canvas, view, Placement::new(foot, size), scatter.between(-0.02, 0.02), color);
        }
    }
}

fn tulip(canvas: &mut Canvas, view: &Viewport, place: Placement, lean: f32, color: Color) {
    let stem_and_leaves = [
        (-0.03, 0.0),
        (-0.16, -0.2),
        (-0.23, -0.52),
        (-0.09, -0.33),
        (-0.018, -0.14),
        (-0.018, -0.72),
        (0.018, -0.72),
        (0.018, -0.12),
        (0.09, -0.27),
        (0.23, -0.42),
        (0.16, -0.16),
        (0.03, 0.0),
    ];
    let cup = [
        (0.0, -0.68),
        (-0.08, -0.7),
        (-0.135, -0.76),
        (-0.15, -0.85),
        (-0.13, -1.0),
        (-0.06, -0.93),
        (0.0, -1.03),
        (0.06, -0.93),
        (0.13, -1.0),
        (0.15, -0.85),
        (0.135, -0.76),
        (0.08, -0.7),
    ];
    let petal = [
        (0.0, -0.68),
        (-0.01, -0.79),
        (0.04, -0.91),
        (0.13, -1.0),
        (0.15, -0.85),
        (0.135, -0.76),
        (0.08, -0.7),
    ];
    canvas.polygon(place.turned(lean, &stem_and_leaves), view.colors.plant);
    canvas.polygon(place.turned(lean, &cup), color);
    canvas
        .polygon(place.turned(lean, &petal), color.mixed(view.colors.accent.mixed(BARK, 0.5), 0.2));
}

/// It grows from the origin to an x of 1, and goes back far enough to pass under a phone's notch.
fn branch(canvas: &mut Canvas, view: &Viewport, part: &str, place: Placement) {
    let limbs: [(f32, &[(f32, f32)]); 4] = [
        (0.042, &[(-1.0, 0.2), (0.0, 0.1), (0.24, 0.09), (0.46, 0.02)]),
        (0.026, &[(0.46, 0.02), (0.7, 0.03), (0.95, -0.04)]),
        (0.02, &[(0.14, 0.09), (0.28, -0.05), (0.42, -0.11)]),
        (0.018, &[(0.3, 0.07), (0.46, 0.18), (0.66, 0.21)]),
    ];
    let flowers = [
        (0.06, 0.04),
        (0.13, 0.16),
        (0.25, -0.07),
        (0.42, -0.13),
        (0.35, -0.02),
        (0.41, 0.19),
        (0.54, 0.15),
        (0.67, 0.22),
        (0.56, -0.02),
        (0.69, 0.06),
        (0.79, -0.05),
        (0.94, -0.04),
    ];
    let bark = BARK.mixed(Color::INK, if canvas.theme.is_dark { 0.8 } else { 0.0 });
    for (width, limb) in limbs {
        canvas.polyline(&place.all(limb), width * place.height, bark);
    }
    let mut scatter = view.scatter(part);
    for (number, center) in place.all(&flowers).into_iter().enumerate() {
        let color = view.colors.accent.mixed(view.colors.cloud, [0.1, 1.0, 0.4][number % 3]);
        let radius = scatter.between(0.055, 0.078) * place.height;
        blossom(canvas, center, radius, scatter.between(0.0, 1.0), color);
        canvas.disc(center, 0.22 * radius, lit(canvas, view, TULIPS[1]));
    }
}

/// Five petals in one outline.
fn blossom(canvas: &mut Canvas, center: Point, radius: f32, turns: f32, color: Color) {
    const PETAL: [f32; 8] = [0.52, 0.82, 0.93, 0.985, 1.0, 0.985, 0.93, 0.82];
    let corner = |(step, out): (u8, &f32)| {
        center + Point::around(turns + f32::from(step) / 40.0) * (out * radius)
    };
    canvas.polygon((0..40).zip(PETAL.iter().cycle()).map(corner), color);
}
