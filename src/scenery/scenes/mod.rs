//! The scenes, a file each and drawn from back to front, and the layers that they share.

mod cave;
mod garden;
mod hills;
mod mesas;
mod peaks;
mod pond;
mod quarry;
mod sea;
mod summit;
mod volcano;

use super::land::Ridge;
use super::props::Prop;
use super::viewport::{Placement, Viewport};
use crate::puzzle::Scene;
use crate::ui::{Canvas, Color, Fill, point};

pub fn draw(canvas: &mut Canvas, view: &Viewport, scene: Scene) {
    match scene {
        Scene::Hills => hills::draw(canvas, view),
        Scene::Mesas => mesas::draw(canvas, view),
        Scene::Peaks => peaks::draw(canvas, view),
        Scene::Sea => sea::draw(canvas, view),
        Scene::Volcano => volcano::draw(canvas, view),
        Scene::Summit => summit::draw(canvas, view),
        Scene::Garden => garden::draw(canvas, view),
        Scene::Quarry => quarry::draw(canvas, view),
        Scene::Cave => cave::draw(canvas, view),
        Scene::Pond => pond::draw(canvas, view),
    }
}

/// Stands props along a ridge, denser and taller toward the sides, where no card hides them.
/// `depth` is how far below the skyline they may stand. All lengths are in units of the viewport.
fn plant(
    canvas: &mut Canvas,
    view: &Viewport,
    ridge: &Ridge,
    part: &str,
    prop: Prop,
    color: Color,
    [height, spacing, depth]: [f32; 3],
) {
    if height * view.unit < 3.0 {
        return;
    }
    let mut scatter = view.scatter(part);
    for x in view.spots(&mut scatter, spacing) {
        let outward = view.off_center(x);
        let size = height * view.unit * (scatter.between(0.5, 0.8) + 0.3 * outward);
        let mut foot = ridge.at(x) + point(0.0, scatter.between(0.5, depth) * view.unit);
        foot.y = foot.y.min(view.y(0.99));
        let side = if scatter.chance(0.5) { 1.0 } else { -1.0 };
        if scatter.chance(0.35 + 0.9 * outward) {
            prop(canvas, view, Placement::new(foot, size).facing(side), color);
        }
    }
}

/// The nearest layer, which ends in its plain colour.
fn foreground(canvas: &mut Canvas, view: &Viewport, ridge: &Ridge) {
    let near = view.colors.near;
    let fill = Fill::Fade { top: near.mixed(view.colors.middle, 0.2), foot: near };
    ridge.fill(canvas, view, view.cover.bottom() + 1.0, fill);
}
