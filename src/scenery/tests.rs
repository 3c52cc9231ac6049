use super::*;
use crate::store::memory::MemoryStorage;
use crate::ui::{Color, Env, Point, Shape, System};

const WINDOWS: [(f32, f32); 4] = [(360.0, 700.0), (700.0, 360.0), (1280.0, 800.0), (68.0, 68.0)];

fn env(dark: bool) -> Env {
    Env::new(MemoryStorage::default().store(), System { dark, ..System::default() }, 0)
}

/// The shapes, and when they next change.
fn drawn(backdrop: Backdrop, env: &Env, (w, h): (f32, f32)) -> (Vec<Shape>, Option<f64>) {
    let rect = Rect::new(0.0, 0.0, w, h);
    let mut canvas = Canvas::new(env, rect, 1.0);
    backdrop.draw(&mut canvas, rect);
    canvas.finish()
}

fn area(shape: &Shape) -> f32 {
    match shape {
        Shape::Box { rect, .. } => rect.w * rect.h,
        Shape::Line { from, to, width, .. } => ((*to - *from).length() + width) * width,
        Shape::Polygon { corners, .. } => {
            let under = |(from, to): (&Point, &Point)| (from.x - to.x) * (from.y + to.y) / 2.0;
            corners.iter().zip(corners.iter().cycle().skip(1)).map(under).sum::<f32>().abs()
        }
        Shape::Text { .. } | Shape::Clip(_) | Shape::Still => 0.0,
    }
}

#[test]
fn a_scene_fills_its_window_with_few_shapes_and_paints_it_less_than_twice() {
    for env in [env(false), env(true)] {
        for (scene, seed) in
            Scene::ALL.into_iter().flat_map(|scene| (0..10).map(move |seed| (scene, seed)))
        {
            for window in WINDOWS {
                let (shapes, _) = drawn(Backdrop::still(scene, seed), &env, window);
                let coats = shapes.iter().map(area).sum::<f32>() / (window.0 * window.1);
                assert!((1.0..2.0).contains(&coats), "{coats} of {scene:?} {seed} in {window:?}");
                assert!(shapes.len() < 400, "{} in {scene:?} {seed}", shapes.len());
            }
        }
    }
}

/// The colour at a point, counting only square boxes and polygons: the sky and the land.
fn color_at(shapes: &[Shape], at: Point) -> Color {
    let paint = |shape: &Shape| match shape {
        Shape::Box { rect, radius: 0.0, fill, .. } if rect.contains(at) => {
            Some(fill.at((at.y - rect.y) / rect.h))
        }
        Shape::Polygon { corners, fill } => {
            let crosses = |(from, to): &(&Point, &Point)| {
                (from.y > at.y) != (to.y > at.y)
                    && at.x < from.toward(**to, (at.y - from.y) / (to.y - from.y)).x
            };
            let crossings =
                corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count();
            let heights = || corners.iter().map(|corner| corner.y);
            let (top, foot) =
                (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
            (crossings % 2 == 1).then(|| fill.at((at.y - top) / (foot - top)))
        }
        _ => None,
    };
    shapes
        .iter()
        .filter_map(paint)
        .fold(Color::WHITE, |under, over| under.mixed(over, f32::from(over.0[3]) / 255.0))
}

#[test]
fn a_title_can_be_read_on_every_sky() {
    for env in [env(false), env(true)] {
        for (scene, &window) in Scene::ALL
            .into_iter()
            .flat_map(|scene| WINDOWS[..3].iter().map(move |window| (scene, window)))
        {
            let backdrop = Backdrop::still(scene, 0);
            let ink = backdrop.ink(env.theme()).color(env.theme());
            let (shapes, _) = drawn(backdrop, &env, window);
            for (across, y) in [(0.04, 28.0), (0.5, 18.0), (0.5, 38.0), (0.96, 28.0)] {
                let ratio = ink.contrast(color_at(&shapes, Point { x: across * window.0, y }));
                assert!(ratio >= 4.5, "{ratio} at {across} {y} of {scene:?} in {window:?}");
            }
        }
    }
}

#[test]
fn the_seed_and_the_theme_decide_the_picture() {
    for scene in Scene::ALL {
        let picture = |seed, dark| drawn(Backdrop::still(scene, seed), &env(dark), WINDOWS[0]);
        assert_eq!(picture(1, false), picture(1, false));
        assert_ne!(picture(1, false), picture(3, false));
        assert_ne!(picture(1, false), picture(1, true));
    }
}

#[test]
fn an_animation_begins_and_ends_on_the_still_picture_and_then_asks_for_no_frame() {
    for scene in Scene::ALL {
        let (mut env, still) = (env(false), Backdrop::still(scene, 0));
        let (rest, wake) = drawn(still, &env, WINDOWS[0]);
        assert_eq!(wake, None);
        let moving = still.animate(0.0);
        assert_eq!(drawn(moving, &env, WINDOWS[0]), (rest.clone(), Some(0.0)));
        env.now = 1500.0;
        assert_ne!(drawn(moving, &env, WINDOWS[0]).0, rest);
        assert_eq!(moving.animate(env.now), moving);
        env.now = particles::DURATION.into();
        assert_eq!(drawn(moving, &env, WINDOWS[0]), (rest, None));
        assert_eq!(moving.animate(env.now).animated_at, Some(env.now));
    }
}

#[test]
fn numbers_can_be_read_on_every_slab_and_its_tiles_stand_out() {
    for (scene, theme) in
        Scene::ALL.into_iter().flat_map(|it| [(it, &Theme::LIGHT), (it, &Theme::DARK)])
    {
        let slab = Slab::of(scene, theme);
        for ground in [slab.face, slab.check] {
            for ink in slab.theme.numbers.into_iter().chain(slab.theme.pens) {
                assert!(ink.contrast(ground) >= 3.8, "{scene:?}: {ink:?} on {ground:?}");
            }
            assert!(slab.tile.contrast(ground) >= 1.3, "{scene:?}: its tiles on {ground:?}");
        }
        assert!(slab.theme.text.contrast(slab.tile) >= 3.0, "{scene:?}: a flag's pole");
    }
}
