//! Landscapes to stand behind a screen, drawn from a seed.

mod palette;

use self::palette::Palette;
use crate::puzzle::{Date, Scene};
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::stack;
use crate::ui::{Canvas, Fill, Ink, Rect, Theme, View};

/// How far scenery reaches past its screen, to lie under a phone's notch and bars too.
const BLEED: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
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

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let Palette { zenith, horizon } = Palette::of(self.scene, canvas.theme);
        canvas.fill(rect, 0.0, Fill::Fade { top: zenith, foot: horizon });
    }

    /// A whole screen on this scene. Words that stand on no card are inked to suit the sky.
    pub fn behind<'a, C: 'a>(self, screen: View<'a, C>, theme: &Theme) -> View<'a, C> {
        let painted =
            stack([screen]).paint(move |canvas, rect, _| self.draw(canvas, rect.inset(-BLEED)));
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
