//! Landscapes to stand behind a screen, drawn from a seed.

mod drift;
mod land;
mod palette;
mod props;
mod scenes;
mod sky;
#[cfg(test)]
mod tests;
mod viewport;

use crate::puzzle::{Date, Scene};
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::stack;
use crate::ui::{Canvas, Ink, Rect, Theme, View};
use land::Ridge;
use palette::Palette;
use viewport::Viewport;

/// How far scenery reaches past its screen, to lie under a phone's notch and bars too.
pub const BLEED: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Backdrop {
    pub scene: Scene,
    pub seed: u64,
    /// When something last set its snow, embers or bubbles adrift.
    pub stirred: Option<f64>,
}

impl Backdrop {
    pub fn still(scene: Scene, seed: u64) -> Self {
        Self { scene, seed, stirred: None }
    }

    /// The days take the scenes in turn.
    pub fn of_day(day: Date) -> Self {
        let number = day.days_since(Date::default()).unsigned_abs();
        Self::still(Scene::ALL[number as usize % Scene::ALL.len()], number.into())
    }

    /// With its sun or moon on this side.
    pub fn lit_from(self, right: bool) -> Self {
        Self { seed: self.seed << 1 | u64::from(!right), ..self }
    }

    /// The same, set adrift. A drift that is under way goes on, since a new one would jump.
    pub fn stir(self, now: f64) -> Self {
        let under_way = self.stirred.filter(|since| now < since + f64::from(drift::DURATION));
        Self { stirred: under_way.or(Some(now)), ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        canvas.clipped(rect, |canvas| self.spread(canvas, rect, rect));
    }

    /// Composes it for `frame`, and carries its sky and its ground on to cover all of `reach`.
    pub fn spread(self, canvas: &mut Canvas, frame: Rect, reach: Rect) {
        if let Some(stage) = self.stage(canvas, frame, reach) {
            scenes::draw(canvas, &stage, self.scene);
            drift::draw(canvas, &stage, self.scene, self.stirred);
        }
    }

    /// Lets its ground hang over the top of the scene below it.
    pub fn overhang(self, canvas: &mut Canvas, frame: Rect, reach: Rect) {
        let Some(stage) = self.stage(canvas, frame, reach) else { return };
        let near = stage.colors.near;
        for (part, depth, color) in [("veil", 5.0, near.faded(0.3)), ("brink", 2.2, near)] {
            let brink = Ridge::new(&stage, part, 1.0 + depth * stage.unit / frame.h, 1.8, 60.0);
            brink.fill(canvas, &stage, frame.bottom() - 1.0, color);
        }
    }

    fn stage(self, canvas: &Canvas, frame: Rect, reach: Rect) -> Option<Viewport> {
        let colors = Palette::of(self.scene, canvas.theme);
        (frame.w >= 1.0 && frame.h >= 1.0).then(|| Viewport::new(frame, reach, colors, self.seed))
    }

    /// A whole screen on this scene. Words that stand on no card are inked to suit the sky.
    pub fn behind<'a, C: 'a>(self, screen: View<'a, C>, theme: &Theme) -> View<'a, C> {
        let painted = stack([screen])
            .paint(move |canvas, rect, _| self.spread(canvas, rect, rect.inset(-BLEED)));
        painted.ink(self.ink(theme))
    }

    /// What reads well on its sky.
    pub fn ink(self, theme: &Theme) -> Ink {
        let is_night = matches!(self.scene, Scene::Volcano | Scene::Summit);
        if is_night && !theme.is_dark { Ink::Inverse } else { Ink::Text }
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
        }
    }
}
