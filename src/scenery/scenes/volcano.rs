//! Volcanoes over burnt ground.

use super::{foreground, plant};
use crate::scenery::land::{self, Ridge};
use crate::scenery::viewport::Viewport;
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Fill};

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let middle = Ridge::new(view, "middle", 0.81, 1.6, 50.0);
    let near = Ridge::new(view, "near", 0.9, 2.0, 66.0);
    // It brightens early, so that a dark board shows its shape against it.
    let stops = [
        (view.y(0.16), colors.zenith.mixed(colors.horizon, 0.3)),
        (middle.lowest(), colors.horizon),
    ];
    sky::gradient_through(canvas, view, &stops);
    sky::stars(canvas, view, 14);
    sky::sun(canvas, view, 0.26, 5.5);
    for (rank, place) in (0..).zip(land::range(view, "far", middle.lowest(), 0.42, 42.0)) {
        if rank % 3 == 2 {
            land::mountain(canvas, view, place, colors.far);
        } else {
            land::volcano(canvas, view, place, rank == 0);
        }
    }
    for place in land::range(view, "crags", middle.lowest(), 0.66, 22.0) {
        land::mountain(canvas, view, place, colors.middle);
    }
    let lit_by_lava =
        Fill::Fade { top: colors.middle, foot: colors.middle.mixed(colors.accent, 0.3) };
    middle.fill(canvas, view, near.lowest(), lit_by_lava);
    foreground(canvas, view, &near);
    plant(canvas, view, &near, "rocks", props::rock, colors.plant, [2.0, 12.0, 8.0]);
    plant(canvas, view, &near, "trees", props::burnt_tree, colors.plant, [12.0, 15.0, 3.0]);
}
