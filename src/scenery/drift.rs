//! What hangs in the air: snow, embers, bubbles and the like. Stirred, each goes once round its
//! course, fading out at the end and in at the start, and so comes to rest where it was.

use std::f32::consts::TAU;

use super::viewport::Viewport;
use crate::puzzle::Scene;
use crate::ui::paint::easing;
use crate::ui::{Canvas, Point, point};

/// In milliseconds.
pub const DURATION: f32 = 3200.0;

struct Motes {
    count: usize,
    /// In units.
    radius: f32,
    course: Point,
    /// The share of the way down from which they are found.
    top: f32,
}

fn motes(scene: Scene) -> Motes {
    let (count, radius, course, top) = match scene {
        Scene::Hills => (18, 0.28, point(9.0, -4.0), 0.5),
        Scene::Mesas => (16, 0.2, point(16.0, -1.5), 0.55),
        Scene::Peaks => (60, 0.32, point(-4.0, 14.0), 0.1),
        Scene::Sea => (22, 0.75, point(0.0, -16.0), 0.25),
        Scene::Volcano => (36, 0.26, point(4.0, -15.0), 0.25),
        Scene::Summit => (22, 0.2, point(-11.0, 7.0), 0.4),
    };
    Motes { count, radius, course, top }
}

pub fn draw(canvas: &mut Canvas, stage: &Viewport, scene: Scene, stirred: Option<f64>) {
    if !stage.is_detailed() {
        return;
    }
    let time = stirred.map_or(0.0, |since| canvas.progress(since, DURATION).fract());
    let round = time * time * (3.0 - 2.0 * time);
    let (motes, mut dice) = (motes(scene), stage.dice("motes"));
    for _ in 0..motes.count {
        let home = stage.anywhere(&mut dice, motes.top, 0.94);
        let (nearness, sway) = (dice.between(0.5, 1.2), dice.between(0.0, TAU));
        let along = (dice.between(0.0, 1.0) + round).fract();
        let way = motes.course * (along - 0.5) + point((TAU * along + sway).sin(), 0.0);
        let at = home + way * (nearness * stage.unit);
        let radius = 0.4 + motes.radius * nearness * stage.unit;
        let color = stage.colors.mote.faded(1.1 * easing::swell(along));
        if scene == Scene::Sea {
            canvas.ring(at, radius, 0.6 + 0.08 * stage.unit, color.faded(0.55));
        } else {
            canvas.disc(at, radius, color);
        }
    }
}
