//! Stalactites over crystals that glow.

use std::f32::consts::TAU;

use super::{foreground, plant};
use crate::scenery::land::{Ridge, fill_to};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Color, Fill, Point, point};

/// Where the farthest stalagmites stand, as a fraction of the frame's height.
const BACK: f32 = 0.81;

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let (blue, violet, pink) = (colors.sun_or_moon, colors.plant, colors.accent);
    let middle = Ridge::new(view, "middle", 0.84, 1.6, 60.0);
    let near = Ridge::new(view, "near", 0.91, 1.0, 44.0);
    sky::gradient_through(
        canvas,
        view,
        &[(view.y(0.16), colors.cloud), (view.y(BACK), colors.horizon)],
    );
    let stalagmites = spikes(view, "stalagmites", BACK, -0.36, 12.0);
    let misty = Fill::Fade {
        top: colors.far.mixed(colors.horizon, 0.3),
        foot: colors.middle.mixed(colors.horizon, 0.3),
    };
    fill_to(canvas, stalagmites, middle.lowest(), misty);
    let behind = Fill::Fade { top: colors.far.mixed(colors.middle, 0.4), foot: colors.far };
    fill_to(canvas, spikes(view, "far", 0.1, 0.32, 9.0), view.y(0.04), behind);
    middle.fill(canvas, view, near.lowest(), colors.middle);
    wall(canvas, view, -view.light(), 0.56, pink);
    wall(canvas, view, view.light(), 0.42, blue);
    let roof = Fill::Fade { top: colors.near, foot: colors.middle };
    fill_to(canvas, spikes(view, "roof", 0.05, 0.24, 12.0), view.cover.y - 1.0, roof);
    let size = (22.0 * view.unit).min(0.28 * view.frame.w);
    let clusters = [
        (-1.0, 0.24, 0.5, violet),
        (1.0, 0.27, 0.58, blue),
        (-1.0, 0.07, 1.0, blue),
        (1.0, 0.06, 1.1, pink),
    ]
    .map(|(side, inward, scale, color)| {
        let side = side * view.light();
        let foot = near.at(view.x(0.5 + side * (0.5 - inward))) + point(0.0, view.unit);
        (Placement::new(foot, scale * size).facing(side), color)
    });
    if view.is_detailed() {
        for (place, color) in clusters {
            halo(canvas, place.origin, 1.25 * place.height, color);
        }
    }
    for (place, color) in clusters {
        cluster(canvas, view, place, color);
    }
    foreground(canvas, view, &near);
    let floor = Ridge::new(view, "floor", 0.95, 0.5, 44.0);
    plant(canvas, view, &floor, "rocks", props::rock, colors.middle, [2.0, 13.0, 3.0]);
    let dull = violet.mixed(colors.middle, 0.35);
    plant(canvas, view, &floor, "shards", cluster, dull, [3.6, 21.0, 3.0]);
}

/// A line of spikes at `level`, the longest toward the sides. That and `length` are fractions of
/// the frame's height, and spikes of a negative length rise.
fn spikes(view: &Viewport, part: &str, level: f32, length: f32, spacing: f32) -> Vec<Point> {
    const SPIKE: [(f32, f32); 9] = [
        (0.0, 0.0),
        (0.2, 0.14),
        (0.3, 0.44),
        (0.38, 0.52),
        (0.48, 0.98),
        (0.52, 1.0),
        (0.62, 0.6),
        (0.72, 0.3),
        (0.82, 0.12),
    ];
    let mut scatter = view.scatter(part);
    let (mut line, mut x) = (Vec::new(), view.cover.x - 1.0);
    while x < view.cover.right() + 1.0 {
        let scale = scatter.between(0.3, 1.0);
        let width = spacing * view.unit * (0.45 + 0.75 * scale);
        let height = length * view.frame.h * scale * (0.45 + 0.55 * view.off_center(x));
        line.extend(Placement { origin: point(x, view.y(level)), width, height }.all(&SPIKE));
        x += width;
    }
    line.push(point(x, view.y(level)));
    line
}

/// Rock from roof to floor at one side, with crystals on a ledge at `level`.
fn wall(canvas: &mut Canvas, view: &Viewport, side: f32, level: f32, color: Color) {
    let width = (8.0 * view.unit).min(0.1 * view.frame.w);
    let ledge = Placement { height: view.frame.h, ..view.at_side(side, level, width) };
    cluster(canvas, view, Placement::new(ledge.at(0.6, 0.008), 0.95 * width).facing(side), color);
    let (roof, floor) = (0.04 - level, 0.93 - level);
    let outside = -(view.cover.w - view.frame.w + 1.0) / width;
    let outline = [
        (outside, roof),
        (1.2, roof),
        (0.6, 0.6 * roof),
        (0.5, 0.4 * roof),
        (0.15, 0.2 * roof),
        (0.1, -0.01),
        (1.15, 0.0),
        (0.95, 0.03),
        (0.45, 0.07),
        (0.3, 0.5 * floor),
        (0.7, 0.75 * floor),
        (1.0, floor),
        (outside, floor),
    ];
    canvas.polygon(
        ledge.all(&outline),
        Fill::Fade { top: view.colors.near, foot: view.colors.middle },
    );
}

/// A dome of light on the ground. It is made of arches, since discs would paint its middle many times,
/// and of few, since thin triangles are slow to draw in software.
fn halo(canvas: &mut Canvas, foot: Point, radius: f32, color: Color) {
    const ARCHES: u8 = 7;
    const FACETS: u8 = 6;
    let arc = |edge: u8| {
        let reach = radius * f32::from(edge) / f32::from(ARCHES);
        (0..=FACETS).map(move |step| {
            // A little more than half a turn, to end below uneven ground.
            let angle = TAU * (0.54 * f32::from(step) / f32::from(FACETS) - 0.02);
            foot + point(angle.cos(), -angle.sin()) * reach
        })
    };
    for arch in 1..ARCHES {
        let strength = 1.0 - f32::from(arch) / f32::from(ARCHES);
        canvas
            .polygon(arc(arch + 1).chain(arc(arch).rev()), color.faded(0.55 * strength.powf(1.7)));
    }
}

fn cluster(canvas: &mut Canvas, view: &Viewport, place: Placement, color: Color) {
    for (x, lean, size) in
        [(-0.1, -0.065, 0.66), (0.1, 0.06, 0.56), (0.0, -0.004, 1.0), (0.06, 0.13, 0.3)]
    {
        let one = Placement::new(place.at(x, 0.0), size * place.height);
        crystal(canvas, view, one, lean * place.width.signum(), color);
    }
}

fn crystal(canvas: &mut Canvas, view: &Viewport, place: Placement, lean: f32, color: Color) {
    let whole = [(-0.09, 0.0), (-0.15, -0.76), (0.0, -1.0), (0.15, -0.76), (0.09, 0.0)];
    let lit = [(-0.09, 0.0), (-0.15, -0.76), (0.0, -1.0), (0.03, -0.73), (0.015, 0.0)];
    let deep = color.mixed(view.colors.cloud, 0.4);
    canvas.polygon(place.turned(lean, &whole), Fill::Fade { top: color, foot: deep });
    canvas.polygon(
        place.turned(lean, &lit),
        Fill::Fade { top: color.mixed(Color::WHITE, 0.65), foot: color },
    );
}
