//! Snowy mountains over pines.

use super::{foreground, plant};
use crate::scenery::land::{self, Ridge};
use crate::scenery::viewport::Viewport;
use crate::scenery::{props, sky};
use crate::ui::{Canvas, Fill};

pub fn draw(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let middle = Ridge::new(view, "middle", 0.8, 1.8, 70.0);
    let near = Ridge::new(view, "near", 0.9, 1.8, 90.0);
    sky::gradient(canvas, view, middle.lowest());
    sky::lights(canvas, view, 0.2, 4.5);
    sky::clouds(canvas, view);
    for place in land::range(view, "far", middle.lowest(), 0.34, 35.0) {
        land::mountain(canvas, view, place, colors.far);
        land::snowcap(canvas, view, place);
    }
    for place in land::range(view, "foothills", middle.lowest(), 0.63, 27.0) {
        land::mountain(canvas, view, place, colors.middle);
    }
    let snowfield =
        Fill::Fade { top: colors.middle.mixed(colors.accent, 0.45), foot: colors.middle };
    middle.fill(canvas, view, near.lowest(), snowfield);
    let distant = colors.middle.mixed(colors.plant, 0.5);
    plant(canvas, view, &middle, "forest", props::pine, distant, [6.0, 5.0, 3.0]);
    foreground(canvas, view, &near);
    plant(canvas, view, &near, "pines", props::pine, colors.plant, [14.0, 9.0, 4.0]);
}
