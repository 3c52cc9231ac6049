//! Landscapes to stand behind a screen, drawn from a seed.

mod land;
mod landmarks;
mod palette;
mod particles;
mod props;
mod scenes;
mod sky;
mod slab;
#[cfg(test)]
mod tests;
mod viewport;

use crate::puzzle::{Date, Scene};
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::{picture, stack};
use crate::ui::{Canvas, Ink, Rect, Settings, Theme, View};
use land::Ridge;
use palette::Palette;
use viewport::Viewport;

pub use landmarks::draw_landmark;
pub use slab::Slab;

/// How far scenery extends past its screen, so that it also fills the area under a phone's notch
/// and bars.
pub const BLEED: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backdrop {
    pub scene: Scene,
    pub seed: u64,
    /// When the animation of its particles last started.
    pub animated_at: Option<f64>,
}

impl Backdrop {
    pub fn still(scene: Scene, seed: u64) -> Self {
        Self { scene, seed, animated_at: None }
    }

    /// The scene that the player has chosen for the home and Minesweeper.
    pub fn chosen(settings: &Settings) -> Self {
        Self::still(settings.scene, 0)
    }

    /// A daily puzzle's backdrop. Consecutive days cycle through the first scenes.
    pub fn of_day(day: Date) -> Self {
        let number = day.days_since(Date::default()).unsigned_abs();
        Self::still(Scene::in_turn(number as usize), number.into())
    }

    /// Puts the sun or the moon on the right or the left.
    pub fn lit_from(self, right: bool) -> Self {
        Self { seed: self.seed << 1 | u64::from(!right), ..self }
    }

    /// Starts the animation of the particles. One that is running continues, since restarting it
    /// would make them jump.
    pub fn animate(self, now: f64) -> Self {
        let under_way =
            self.animated_at.filter(|since| now < since + f64::from(particles::DURATION));
        Self { animated_at: under_way.or(Some(now)), ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        canvas.clipped(rect, |canvas| self.spread(canvas, rect, rect));
    }

    /// Lays the scene out in `frame`, and extends its sky and ground to fill `cover`.
    pub fn spread(self, canvas: &mut Canvas, frame: Rect, cover: Rect) {
        self.draw_scene(canvas, frame, cover);
        self.draw_particles(canvas, frame, None);
    }

    fn draw_scene(self, canvas: &mut Canvas, frame: Rect, cover: Rect) {
        if let Some(view) = self.viewport(canvas, frame, cover) {
            scenes::draw(canvas, &view, self.scene);
            canvas.mark_still();
        }
    }

    fn draw_particles(self, canvas: &mut Canvas, frame: Rect, board: Option<Rect>) {
        if let Some(view) = self.viewport(canvas, frame, frame) {
            particles::draw(canvas, &view, self.scene, self.animated_at, board);
        }
    }

    /// Draws a strip of ground below `frame`, to hide the seam with the scene underneath.
    pub fn overhang(self, canvas: &mut Canvas, frame: Rect, cover: Rect) {
        let Some(view) = self.viewport(canvas, frame, cover) else { return };
        let near = view.colors.near;
        for (part, depth, color) in [("veil", 5.0, near.faded(0.3)), ("brink", 2.2, near)] {
            let edge = Ridge::new(&view, part, 1.0 + depth * view.unit / frame.h, 1.8, 60.0);
            edge.fill(canvas, &view, frame.bottom() - 1.0, color);
        }
    }

    fn viewport(self, canvas: &Canvas, frame: Rect, cover: Rect) -> Option<Viewport> {
        let colors = Palette::of(self.scene, canvas.theme);
        (frame.w >= 1.0 && frame.h >= 1.0).then(|| Viewport::new(frame, cover, colors, self.seed))
    }

    /// Puts this backdrop behind a screen, and gives the screen's text a colour that suits the sky.
    pub fn behind<'a, C: 'a>(self, screen: View<'a, C>, theme: &Theme) -> View<'a, C> {
        let painted = stack([screen])
            .paint(move |canvas, rect, _| self.spread(canvas, rect, rect.inset(-BLEED)));
        painted.ink(self.ink(theme)).scene(self.scene)
    }

    /// Like [`Self::behind`], for a screen with a board. Its cards take this world's colours. The
    /// particles come after what the screen's own box paints, so that they do not disturb a
    /// renderer's picture of that.
    pub fn around<'a, C: 'a>(self, screen: View<'a, C>, theme: &Theme) -> View<'a, C> {
        let own = Slab::of(self.scene, theme).theme;
        let screen = screen.theme(own).ink(self.ink(own)).paint(move |canvas, rect, response| {
            let board = response.board.map(|board| board.view.shown());
            canvas.themed(canvas.env.theme(), |canvas| self.draw_particles(canvas, rect, board));
        });
        let scene = move |canvas: &mut Canvas, rect: Rect| {
            self.draw_scene(canvas, rect, rect.inset(-BLEED))
        };
        picture(scene).with(screen).scene(self.scene)
    }

    /// The text colour that is legible on this sky.
    pub fn ink(self, theme: &Theme) -> Ink {
        let is_dim =
            matches!(self.scene, Scene::Volcano | Scene::Summit | Scene::Cave | Scene::Pond);
        if is_dim && !theme.is_dark { Ink::Inverse } else { Ink::Text }
    }
}

impl ToMessage for Scene {
    fn to_message(&self) -> Message {
        match self {
            Self::Hills => msg!("scene-hills"),
            Self::Mesas => msg!("scene-mesas"),
            Self::Peaks => msg!("scene-peaks"),
            Self::Sea => msg!("scene-sea"),
            Self::Volcano => msg!("scene-volcano"),
            Self::Summit => msg!("scene-summit"),
            Self::Garden => msg!("scene-garden"),
            Self::Quarry => msg!("scene-quarry"),
            Self::Cave => msg!("scene-cave"),
            Self::Pond => msg!("scene-pond"),
        }
    }
}
