//! From the window's pixels to the area that screens are laid out in.

use serde::Deserialize;

use crate::ui::Rect;

/// The smallest screen that is laid out for; a smaller window shows it scaled down.
const SMALLEST: (f32, f32) = (320.0, 480.0);
/// On a window larger than this everything grows with it.
const ROOMY: (f32, f32) = (1280.0, 860.0);

/// The window, in physical pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    pub width: f32,
    pub height: f32,
    /// Physical pixels to a logical one, as the system has it.
    pub density: f32,
    /// What notches and system bars cover: top, right, bottom, left.
    pub insets: [f32; 4],
}

impl Window {
    pub(super) fn scale(self) -> f32 {
        let (width, height) = (self.width / self.density, self.height / self.density);
        let cramped = (width.min(height) / SMALLEST.0).min(width.max(height) / SMALLEST.1);
        let roomy = (width / ROOMY.0).min(height / ROOMY.1);
        (self.density * cramped.min(roomy.max(1.0))).max(0.05)
    }

    pub(super) fn area(self) -> Rect {
        let [top, right, bottom, left] = self.insets.map(|inset| inset / self.scale());
        let (width, height) = (self.width / self.scale(), self.height / self.scale());
        Rect::new(left, top, (width - left - right).max(0.0), (height - top - bottom).max(0.0))
    }
}
