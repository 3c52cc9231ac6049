//! The six scenes, each from back to front.

use super::land::{self, Ridge, hazy};
use super::props::{self, Prop};
use super::sky;
use super::viewport::{Placing, Viewport};
use crate::puzzle::Scene;
use crate::ui::{Canvas, Color, Fill, point};

pub fn draw(canvas: &mut Canvas, stage: &Viewport, scene: Scene) {
    match scene {
        Scene::Hills => hills(canvas, stage),
        Scene::Mesas => mesas(canvas, stage),
        Scene::Peaks => peaks(canvas, stage),
        Scene::Sea => sea(canvas, stage),
        Scene::Volcano => volcanoes(canvas, stage),
        Scene::Summit => summit(canvas, stage),
    }
}

/// Props along a ridge.
struct Grove {
    prop: Prop,
    color: Color,
    /// In units, as are the next two.
    height: f32,
    apart: f32,
    /// How far below the skyline they may stand.
    depth: f32,
}

impl Grove {
    fn new(prop: Prop, color: Color, height: f32, apart: f32) -> Self {
        Self { prop, color, height, apart, depth: 1.5 }
    }

    fn deep(self, depth: f32) -> Self {
        Self { depth, ..self }
    }

    /// They stand thicker and taller toward the sides.
    fn plant(self, canvas: &mut Canvas, stage: &Viewport, part: &str, ridge: &Ridge) {
        if self.height * stage.unit < 3.0 {
            return;
        }
        let mut dice = stage.dice(part);
        for x in stage.spots(&mut dice, self.apart) {
            let outward = stage.outwardness(x);
            let size = self.height * stage.unit * (dice.between(0.5, 0.8) + 0.3 * outward);
            let mut foot = ridge.at(x) + point(0.0, dice.between(0.5, self.depth) * stage.unit);
            foot.y = foot.y.min(stage.y(0.99));
            let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
            if dice.chance(0.35 + 0.9 * outward) {
                (self.prop)(canvas, stage, Placing::new(foot, size).facing(side), self.color);
            }
        }
    }
}

/// The nearest layer, which ends in its plain colour.
fn foreground(canvas: &mut Canvas, stage: &Viewport, ridge: &Ridge) {
    let near = stage.colors.near;
    let fill = Fill::Fade { top: near.mixed(stage.colors.middle, 0.2), foot: near };
    ridge.fill(canvas, stage, stage.reach.bottom() + 1.0, fill);
}

fn hills(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let far = Ridge::new(stage, "far", 0.61, 5.0, 70.0);
    let middle = Ridge::new(stage, "middle", 0.75, 3.8, 84.0);
    let near = Ridge::new(stage, "near", 0.88, 2.6, 100.0);
    sky::gradient(canvas, stage, far.lowest());
    sky::lights(canvas, stage, 0.24, 5.0);
    sky::clouds(canvas, stage);
    sky::birds(canvas, stage);
    let mill = Placing::new(far.at(stage.x(0.5 + 0.4 * stage.light())), 8.0 * stage.unit);
    props::windmill(canvas, stage, mill, colors.far.mixed(colors.plant, 0.25));
    far.fill(canvas, stage, middle.lowest(), hazy(stage, colors.far, 0.35));
    let distant = colors.far.mixed(colors.plant, 0.3);
    Grove::new(props::round_tree, distant, 3.6, 9.0).deep(4.0).plant(canvas, stage, "copse", &far);
    middle.fill(canvas, stage, near.lowest(), hazy(stage, colors.middle, 0.18));
    let leaves = colors.middle.mixed(colors.plant, 0.6);
    Grove::new(props::round_tree, leaves, 7.0, 11.0)
        .deep(3.0)
        .plant(canvas, stage, "wood", &middle);
    foreground(canvas, stage, &near);
    Grove::new(props::round_tree, colors.accent, 10.0, 37.0).plant(canvas, stage, "blossom", &near);
    Grove::new(props::round_tree, colors.plant, 14.0, 19.0)
        .deep(3.0)
        .plant(canvas, stage, "trees", &near);
    Grove::new(props::flower, colors.accent, 1.9, 7.0)
        .deep(10.0)
        .plant(canvas, stage, "pinks", &near);
    Grove::new(props::flower, colors.mote, 1.6, 9.0)
        .deep(10.0)
        .plant(canvas, stage, "daisies", &near);
}

fn mesas(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let middle = Ridge::new(stage, "middle", 0.76, 1.4, 90.0);
    let near = Ridge::new(stage, "near", 0.88, 2.0, 110.0);
    sky::gradient(canvas, stage, middle.lowest());
    sky::lights(canvas, stage, 0.25, 6.5);
    sky::clouds(canvas, stage);
    sky::birds(canvas, stage);
    if stage.is_detailed() {
        for place in land::range(stage, "distant", middle.lowest(), 0.58, 23.0) {
            land::butte(canvas, stage, place, colors.far.mixed(colors.horizon, 0.5));
        }
    }
    for place in land::range(stage, "far", middle.lowest(), 0.43, 40.0) {
        let slim =
            Placing { width: place.width.clamp(-24.0 * stage.unit, 24.0 * stage.unit), ..place };
        land::butte(canvas, stage, slim, colors.far);
    }
    middle.fill(canvas, stage, near.lowest(), hazy(stage, colors.middle, 0.14));
    let distant = colors.middle.mixed(colors.plant, 0.55);
    Grove::new(props::cactus, distant, 5.0, 15.0).deep(4.0).plant(canvas, stage, "scrub", &middle);
    foreground(canvas, stage, &near);
    let stone = colors.near.mixed(Color::INK, 0.16);
    Grove::new(props::rock, stone, 1.8, 12.0).deep(9.0).plant(canvas, stage, "rocks", &near);
    Grove::new(props::cactus, colors.plant, 14.0, 18.0)
        .deep(4.0)
        .plant(canvas, stage, "cacti", &near);
}

fn peaks(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let middle = Ridge::new(stage, "middle", 0.8, 1.8, 70.0);
    let near = Ridge::new(stage, "near", 0.9, 1.8, 90.0);
    sky::gradient(canvas, stage, middle.lowest());
    sky::lights(canvas, stage, 0.2, 4.5);
    sky::clouds(canvas, stage);
    for place in land::range(stage, "far", middle.lowest(), 0.34, 35.0) {
        land::mountain(canvas, stage, place, colors.far);
        land::snowcap(canvas, stage, place);
    }
    for place in land::range(stage, "foothills", middle.lowest(), 0.63, 27.0) {
        land::mountain(canvas, stage, place, colors.middle);
    }
    let snowfield =
        Fill::Fade { top: colors.middle.mixed(colors.accent, 0.45), foot: colors.middle };
    middle.fill(canvas, stage, near.lowest(), snowfield);
    let distant = colors.middle.mixed(colors.plant, 0.5);
    Grove::new(props::pine, distant, 6.0, 5.0).deep(3.0).plant(canvas, stage, "forest", &middle);
    foreground(canvas, stage, &near);
    Grove::new(props::pine, colors.plant, 14.0, 9.0).deep(4.0).plant(canvas, stage, "pines", &near);
}

fn sea(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let far = Ridge::new(stage, "far", 0.66, 5.0, 52.0);
    let middle = Ridge::new(stage, "middle", 0.79, 3.4, 64.0);
    let near = Ridge::new(stage, "near", 0.91, 2.0, 80.0);
    sky::gradient(canvas, stage, far.lowest());
    sky::shafts(canvas, stage);
    shoal(canvas, stage, (-1.0, 0.3), colors.far.faded(0.45));
    far.fill(canvas, stage, middle.lowest(), hazy(stage, colors.far, 0.3));
    shoal(canvas, stage, (1.0, 0.54), colors.cloud.faded(0.85));
    middle.fill(canvas, stage, near.lowest(), hazy(stage, colors.middle, 0.2));
    let distant = colors.middle.mixed(colors.plant, 0.35);
    Grove::new(props::weed, distant, 15.0, 15.0).plant(canvas, stage, "kelp", &middle);
    foreground(canvas, stage, &near);
    Grove::new(props::weed, colors.plant, 22.0, 20.0).deep(3.0).plant(canvas, stage, "weed", &near);
    Grove::new(props::rock, colors.middle, 2.2, 14.0)
        .deep(7.0)
        .plant(canvas, stage, "rocks", &near);
    Grove::new(props::coral, colors.accent, 7.0, 16.0)
        .deep(5.0)
        .plant(canvas, stage, "coral", &near);
}

/// On the side of the light or away from it, and at a share of the way down.
fn shoal(canvas: &mut Canvas, stage: &Viewport, (side, depth): (f32, f32), color: Color) {
    let side = side * stage.light();
    let lead = point(stage.x(0.5 + 0.3 * side), stage.y(depth));
    let formation = Placing::new(lead, stage.unit).facing(side);
    for (x, y, size) in
        [(0.0, 0.0, 1.9), (4.5, -2.4, 1.5), (5.5, 2.2, 1.6), (9.5, -0.4, 1.3), (11.0, 3.8, 1.1)]
    {
        let place = Placing::new(formation.at(x, y), size * stage.unit).facing(-side);
        props::fish(canvas, stage, place, color);
    }
}

fn volcanoes(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let middle = Ridge::new(stage, "middle", 0.81, 1.6, 50.0);
    let near = Ridge::new(stage, "near", 0.9, 2.0, 66.0);
    sky::gradient(canvas, stage, middle.lowest());
    sky::stars(canvas, stage, 14);
    sky::sun(canvas, stage, 0.26, 5.5);
    for (rank, place) in
        land::range(stage, "far", middle.lowest(), 0.42, 42.0).into_iter().enumerate()
    {
        if rank % 3 == 2 {
            land::mountain(canvas, stage, place, colors.far);
        } else {
            land::volcano(canvas, stage, place, rank == 0);
        }
    }
    for place in land::range(stage, "crags", middle.lowest(), 0.66, 22.0) {
        land::mountain(canvas, stage, place, colors.middle);
    }
    let lit_by_lava =
        Fill::Fade { top: colors.middle, foot: colors.middle.mixed(colors.accent, 0.3) };
    middle.fill(canvas, stage, near.lowest(), lit_by_lava);
    foreground(canvas, stage, &near);
    Grove::new(props::rock, colors.plant, 2.0, 12.0).deep(8.0).plant(canvas, stage, "rocks", &near);
    Grove::new(props::burnt_tree, colors.plant, 12.0, 15.0)
        .deep(3.0)
        .plant(canvas, stage, "trees", &near);
}

fn summit(canvas: &mut Canvas, stage: &Viewport) {
    let colors = stage.colors;
    let mist = Ridge::new(stage, "mist", 0.78, 1.2, 24.0);
    let near = Ridge::new(stage, "near", 0.91, 2.2, 74.0);
    sky::gradient(canvas, stage, mist.lowest());
    sky::stars(canvas, stage, 80);
    sky::moon(canvas, stage, 0.19);
    for (rank, place) in
        land::range(stage, "far", mist.lowest(), 0.31, 36.0).into_iter().enumerate()
    {
        if rank == 0 {
            props::flag(canvas, stage, Placing::new(place.origin, 4.0 * stage.unit), colors.accent);
        }
        land::mountain(canvas, stage, place, colors.far);
        land::snowcap(canvas, stage, place);
    }
    mist.fill(canvas, stage, near.lowest(), Fill::Fade { top: colors.cloud, foot: colors.far });
    for place in land::range(stage, "crags", near.lowest(), 0.68, 30.0) {
        land::mountain(canvas, stage, place, colors.middle);
    }
    foreground(canvas, stage, &near);
    Grove::new(props::pine, colors.plant, 10.0, 11.0)
        .deep(4.0)
        .plant(canvas, stage, "pines", &near);
}
