//! Mountain tops above the mist, at night.

use super::{foreground, plant};
use crate::scenery::land::{self, Ridge};
use crate::scenery::viewport::{Placement, Viewport};
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Fill};

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let mist = Ridge::new(view, "mist", 0.78, 1.2, 24.0);
    let near = Ridge::new(view, "near", 0.91, 2.2, 74.0);
    // It brightens early, so that a dark board shows its shape against it.
    let stops =
        [(view.y(0.16), colors.zenith.mixed(colors.horizon, 0.3)), (mist.lowest(), colors.horizon)];
    sky::gradient_through(canvas, view, &stops);
    sky::stars(canvas, view, 80);
    sky::moon(canvas, view, 0.19);
    for (rank, place) in (0..).zip(land::range(view, "far", mist.lowest(), 0.31, 36.0)) {
        if rank == 0 {
            props::flag(canvas, view, Placement::new(place.origin, 4.0 * view.unit), colors.accent);
        }
        land::mountain(canvas, view, place, colors.far);
        land::snowcap(canvas, view, place);
    }
    mist.fill(canvas, view, near.lowest(), Fill::Fade { top: colors.cloud, foot: colors.far });
    for place in land::range(view, "crags", near.lowest(), 0.68, 30.0) {
        land::mountain(canvas, view, place, colors.middle);
    }
    foreground(canvas, view, &near);
    plant(canvas, view, &near, "pines", props::pine, colors.plant, [10.0, 11.0, 4.0]);
}
