//! Snow, embers, bubbles and other particles in the air. They are still until animated. Each then
//! moves along its path, fades out at the end, fades in at the start and stops where it began, so
//! the still picture is the same before and after.

use std::f32::consts::TAU;

use super::viewport::{Placement, Viewport};
use crate::puzzle::Scene;
use crate::ui::paint::easing;
use crate::ui::{Canvas, Color, Point, Rect, point};

/// In milliseconds.
pub const DURATION: f32 = 3200.0;
/// In pixels: none comes this near to a board's cells, and from twice as far they begin to fade.
const CLEARING: f32 = 16.0;

struct Particles {
    count: usize,
    /// In units of the viewport, as is `travel`.
    radius: f32,
    travel: Point,
    /// The highest that they appear, as a fraction of the frame's height from the top.
    top: f32,
}

fn particles(scene: Scene) -> Particles {
    let (count, radius, travel, top) = match scene {
        Scene::Hills => (18, 0.28, point(9.0, -4.0), 0.5),
        Scene::Mesas => (16, 0.2, point(16.0, -1.5), 0.55),
        Scene::Peaks => (60, 0.32, point(-4.0, 14.0), 0.1),
        Scene::Sea => (22, 0.75, point(0.0, -16.0), 0.25),
        Scene::Volcano => (36, 0.26, point(4.0, -15.0), 0.25),
        Scene::Summit => (22, 0.2, point(-11.0, 7.0), 0.4),
        Scene::Garden => (22, 0.62, point(10.0, 11.0), 0.2),
        Scene::Quarry => (20, 0.22, point(12.0, -5.0), 0.5),
        Scene::Cave => (40, 0.2, point(1.5, -9.0), 0.2),
        Scene::Pond => (14, 0.24, point(6.0, -6.0), 0.45),
    };
    Particles { count, radius, travel, top }
}

/// They fade away as they near the `board`, where they could be taken for its marks.
pub fn draw(
    canvas: &mut Canvas,
    view: &Viewport,
    scene: Scene,
    animated_at: Option<f64>,
    board: Option<Rect>,
) {
    if !view.is_detailed() {
        return;
    }
    let time = animated_at.map_or(0.0, |since| canvas.progress(since, DURATION).fract());
    let progress = time * time * (3.0 - 2.0 * time);
    let (particles, mut scatter) = (particles(scene), view.scatter("motes"));
    for _ in 0..particles.count {
        let home = view.anywhere(&mut scatter, particles.top, 0.94);
        let (nearness, sway) = (scatter.between(0.5, 1.2), scatter.between(0.0, TAU));
        let along = (scatter.between(0.0, 1.0) + progress).fract();
        let offset = particles.travel * (along - 0.5) + point((TAU * along + sway).sin(), 0.0);
        let at = home + offset * (nearness * view.unit);
        let radius = 0.4 + particles.radius * nearness * view.unit;
        let clearance = board.map_or(1.0, |board| board.distance_to(at) / CLEARING - 1.0);
        if clearance <= 0.0 {
            continue;
        }
        let color = view.colors.particle.faded(1.1 * easing::swell(along)).faded(clearance);
        match scene {
            Scene::Sea => canvas.ring(at, radius, 0.6 + 0.08 * view.unit, color.faded(0.55)),
            Scene::Garden => petal(canvas, at, radius, along + sway, color),
            Scene::Pond => {
                canvas.disc(at, 3.0 * radius, color.faded(0.16));
                canvas.disc(at, radius, color);
            }
            _ => canvas.disc(at, radius, color),
        }
    }
}

fn petal(canvas: &mut Canvas, center: Point, radius: f32, turns: f32, color: Color) {
    let outline = [
        (0.0, 1.2),
        (-0.55, 0.5),
        (-0.7, -0.2),
        (-0.4, -0.9),
        (0.0, -0.7),
        (0.4, -0.9),
        (0.7, -0.2),
        (0.55, 0.5),
    ];
    canvas.polygon(Placement::new(center, radius).turned(turns, &outline), color);
}
