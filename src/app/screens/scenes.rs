//! The choice of the scene behind the home and Minesweeper, among those that are earned.

use std::fmt::Debug;

use crate::pack::WorldStanding;
use crate::play::{Games, names};
use crate::puzzle::Scene;
use crate::scenery::{Backdrop, draw_landmark};
use crate::text::msg;
use crate::ui::widgets::{column, grid, heading, label, note, paragraph, picture, tile};
use crate::ui::{
    Align, Canvas, Env, Icon, Ink, Rect, Role, Space, TextStyle, View, ViewContext, point, radius,
    width,
};

const PICTURE_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct SceneChooser {
    worlds: Vec<WorldStanding>,
}

impl SceneChooser {
    pub fn load(games: &Games, env: &mut Env) -> Self {
        Self { worlds: games.iter().rev().flat_map(|game| game.worlds(env)).collect() }
    }

    /// The world that is nearest to earning a scene, if the scene is still to be earned.
    fn lock_on(&self, scene: Scene) -> Option<&WorldStanding> {
        let worlds = self.worlds.iter().filter(|world| world.scene == scene);
        let nearest = worlds.min_by_key(|world| world.levels - world.won)?;
        (scene != Scene::default() && nearest.won < nearest.levels).then_some(nearest)
    }

    pub fn view<'a, C: Debug + 'a>(&self, choose: fn(Scene) -> C, cx: &ViewContext) -> View<'a, C> {
        let chosen = cx.env.settings.scene;
        // One that was chosen in another pack stays on offer.
        let mut scenes = Scene::ALL.map(|it| (it, self.lock_on(it).filter(|_| it != chosen)));
        scenes.sort_by_key(|(_, lock)| lock.map(|world| world.levels - world.won));
        let tiles =
            scenes.map(|(scene, lock)| scene_tile(scene, lock, scene == chosen, choose(scene)));
        let across = if cx.area.w < width::FORM { 3 } else { 5 };
        let tiles = grid(across, Space::Small, tiles).named(msg!("scene-title"));
        column([heading(msg!("scene-title")), note(msg!("scene-about")), tiles])
    }
}

fn scene_tile<'a, C: Debug + 'a>(
    scene: Scene,
    lock: Option<&WorldStanding>,
    is_chosen: bool,
    command: C,
) -> View<'a, C> {
    let is_locked = lock.is_some();
    let sample = picture(move |canvas, rect| draw_sample(canvas, scene, is_locked, rect));
    let words = match lock {
        Some(world) => {
            let world = world.name.as_deref().map_or(msg!("map-levels"), names::name);
            paragraph(TextStyle::Caption, msg!("scene-locked", world)).ink(Ink::Secondary)
        }
        None => label(TextStyle::Detail, &scene),
    };
    let words = column([words]).justify(Align::Center).centered().grow();
    let face = column([sample.height(PICTURE_HEIGHT), words]).gap(Space::Tight);
    let face = face.pad(Space::Tight, Space::Tight).prefer_width(width::BUTTON);
    // The words of a disabled button would be too faint to read.
    match is_locked {
        true => face.named((&scene).into()),
        false => tile(face, (&scene).into(), is_chosen, command).role(Role::Radio),
    }
}

fn draw_sample(canvas: &mut Canvas, scene: Scene, is_locked: bool, rect: Rect) {
    let theme = canvas.theme;
    Backdrop::still(scene, 0).draw(canvas, rect);
    draw_landmark(canvas, scene, rect.inset(Space::Tight.pixels()));
    if is_locked {
        canvas.fill(rect, 0.0, theme.card.faded(0.45));
        let badge = point(rect.right() - 14.0, rect.y + 14.0);
        canvas.disc(badge, 10.0, theme.card);
        canvas.icon(Icon::Lock, badge, 12.0, theme.secondary);
    }
    canvas.round_corners(rect, radius::TILE - Space::Tight.pixels(), theme.card);
}
