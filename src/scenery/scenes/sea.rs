//! Fish, weed and coral on the sea bed.

use super::{foreground, plant};
use crate::scenery::land::{Ridge, hazy};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Color, point};

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let far = Ridge::new(view, "far", 0.66, 5.0, 52.0);
    let middle = Ridge::new(view, "middle", 0.79, 3.4, 64.0);
    let near = Ridge::new(view, "near", 0.91, 2.0, 80.0);
    sky::gradient(canvas, view, far.lowest());
    sky::shafts(canvas, view);
    shoal(canvas, view, (-1.0, 0.3), colors.far.faded(0.45));
    far.fill(canvas, view, middle.lowest(), hazy(view, colors.far, 0.3));
    shoal(canvas, view, (1.0, 0.54), colors.cloud.faded(0.85));
    middle.fill(canvas, view, near.lowest(), hazy(view, colors.middle, 0.2));
    let distant = colors.middle.mixed(colors.plant, 0.35);
    plant(canvas, view, &middle, "kelp", props::weed, distant, [15.0, 15.0, 1.5]);
    foreground(canvas, view, &near);
    plant(canvas, view, &near, "weed", props::weed, colors.plant, [22.0, 20.0, 3.0]);
    plant(canvas, view, &near, "rocks", props::rock, colors.middle, [2.2, 14.0, 7.0]);
    plant(canvas, view, &near, "coral", props::coral, colors.accent, [7.0, 16.0, 5.0]);
}

/// Draws fish on the lit side or the other, at a fraction of the frame's height.
fn shoal(canvas: &mut Canvas, view: &Viewport, (side, depth): (f32, f32), color: Color) {
    let side = side * view.light();
    let lead = point(view.x(0.5 + 0.3 * side), view.y(depth));
    let formation = Placement::new(lead, view.unit).facing(side);
    for (x, y, size) in
        [(0.0, 0.0, 1.9), (4.5, -2.4, 1.5), (5.5, 2.2, 1.6), (9.5, -0.4, 1.3), (11.0, 3.8, 1.1)]
    {
        let place = Placement::new(formation.at(x, y), size * view.unit).facing(-side);
        props::fish(canvas, view, place, color);
    }
}
