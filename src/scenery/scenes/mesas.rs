//! Buttes and cacti in a desert.

use super::{foreground, plant};
use crate::scenery::land::{self, Ridge, hazy};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Color};

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let middle = Ridge::new(view, "middle", 0.76, 1.4, 90.0);
    let near = Ridge::new(view, "near", 0.88, 2.0, 110.0);
    sky::gradient(canvas, view, middle.lowest());
    sky::lights(canvas, view, 0.25, 6.5);
    sky::clouds(canvas, view);
    sky::birds(canvas, view);
    if view.is_detailed() {
        for place in land::range(view, "distant", middle.lowest(), 0.58, 23.0) {
            land::butte(canvas, view, place, colors.far.mixed(colors.horizon, 0.5));
        }
    }
    for place in land::range(view, "far", middle.lowest(), 0.43, 40.0) {
        let slim =
            Placement { width: place.width.clamp(-24.0 * view.unit, 24.0 * view.unit), ..place };
        land::butte(canvas, view, slim, colors.far);
    }
    middle.fill(canvas, view, near.lowest(), hazy(view, colors.middle, 0.14));
    let distant = colors.middle.mixed(colors.plant, 0.55);
    plant(canvas, view, &middle, "scrub", props::cactus, distant, [5.0, 15.0, 4.0]);
    foreground(canvas, view, &near);
    let stone = colors.near.mixed(Color::INK, 0.16);
    plant(canvas, view, &near, "rocks", props::rock, stone, [1.8, 12.0, 9.0]);
    plant(canvas, view, &near, "cacti", props::cactus, colors.plant, [14.0, 18.0, 4.0]);
}
