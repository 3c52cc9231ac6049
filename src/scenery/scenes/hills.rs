//! Green hills with trees and a windmill.

use super::{foreground, plant};
use crate::scenery::land::{Ridge, hazy};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::Canvas;

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let far = Ridge::new(view, "far", 0.61, 5.0, 70.0);
    let middle = Ridge::new(view, "middle", 0.75, 3.8, 84.0);
    let near = Ridge::new(view, "near", 0.88, 2.6, 100.0);
    sky::gradient(canvas, view, far.lowest());
    sky::lights(canvas, view, 0.24, 5.0);
    sky::clouds(canvas, view);
    sky::birds(canvas, view);
    let mill = Placement::new(far.at(view.x(0.5 + 0.4 * view.light())), 8.0 * view.unit);
    props::windmill(canvas, view, mill, colors.far.mixed(colors.plant, 0.25));
    far.fill(canvas, view, middle.lowest(), hazy(view, colors.far, 0.35));
    let distant = colors.far.mixed(colors.plant, 0.3);
    plant(canvas, view, &far, "copse", props::round_tree, distant, [3.6, 9.0, 4.0]);
    middle.fill(canvas, view, near.lowest(), hazy(view, colors.middle, 0.18));
    let leaves = colors.middle.mixed(colors.plant, 0.6);
    plant(canvas, view, &middle, "wood", props::round_tree, leaves, [7.0, 11.0, 3.0]);
    foreground(canvas, view, &near);
    plant(canvas, view, &near, "blossom", props::round_tree, colors.accent, [10.0, 37.0, 1.5]);
    plant(canvas, view, &near, "trees", props::round_tree, colors.plant, [14.0, 19.0, 3.0]);
    plant(canvas, view, &near, "pinks", props::flower, colors.accent, [1.9, 7.0, 10.0]);
    plant(canvas, view, &near, "daisies", props::flower, colors.particle, [1.6, 9.0, 10.0]);
}
