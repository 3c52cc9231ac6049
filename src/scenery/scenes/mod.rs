//! The scenes, each from back to front.

mod cave;
mod garden;
mod pond;
mod quarry;

use super::land::{self, Ridge, hazy};
use super::props::{self, Prop};
use super::sky;
use super::viewport::{Placement, Viewport};
use crate::puzzle::Scene;
use crate::ui::{Canvas, Color, Fill, point};

pub fn draw(canvas: &mut Canvas, view: &Viewport, scene: Scene) {
    match scene {
        Scene::Hills => hills(canvas, view),
        Scene::Mesas => mesas(canvas, view),
        Scene::Peaks => peaks(canvas, view),
        Scene::Sea => sea(canvas, view),
        Scene::Volcano => volcanoes(canvas, view),
        Scene::Summit => summit(canvas, view),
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

fn hills(canvas: &mut Canvas, view: &Viewport) {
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

fn mesas(canvas: &mut Canvas, view: &Viewport) {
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

fn peaks(canvas: &mut Canvas, view: &Viewport) {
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

fn sea(canvas: &mut Canvas, view: &Viewport) {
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

fn volcanoes(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let middle = Ridge::new(view, "middle", 0.81, 1.6, 50.0);
    let near = Ridge::new(view, "near", 0.9, 2.0, 66.0);
    sky::gradient(canvas, view, middle.lowest());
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

fn summit(canvas: &mut Canvas, view: &Viewport) {
    let colors = view.colors;
    let mist = Ridge::new(view, "mist", 0.78, 1.2, 24.0);
    let near = Ridge::new(view, "near", 0.91, 2.2, 74.0);
    sky::gradient(canvas, view, mist.lowest());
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
