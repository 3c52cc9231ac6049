//! Dots thrown up from both lower corners of an area, for a win.

use crate::puzzle::Rng;
use crate::ui::paint::easing::ease_out;
use crate::ui::{Canvas, Color, Rect, point};

const COLORS: [Color; 4] = [Color::RED, Color::YELLOW, Color::GREEN, Color::BLUE];
const PIECES: usize = 72;

/// `spread` is how far they fly toward the middle, as a share of the area's width.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, spread: f32, thrown: f64, duration: f32) {
    let mut rng = Rng::from_number(1);
    let mut chance = || rng.below(1000) as f32 / 1000.0;
    for piece in 0..PIECES {
        let [delay, reach, height, size] = [(); 4].map(|()| chance());
        let share = canvas.progress(thrown + f64::from(0.2 * duration * delay), 0.8 * duration);
        if share <= 0.0 || share >= 1.0 {
            continue;
        }
        let (edge, inward) = if piece % 2 == 0 { (area.x, 1.0) } else { (area.right(), -1.0) };
        let sway = 8.0 * (12.0 * share + 9.0 * delay).sin() * share;
        let x = edge + inward * area.w * spread * reach * ease_out(share) + sway;
        let lift = (0.45 + 0.6 * height) * ease_out((2.6 * share).min(1.0)) - 0.5 * share * share;
        let radius = (3.0 + 4.5 * size) * (4.0 * (1.0 - share)).min(1.0);
        canvas.disc(
            point(x, area.bottom() - area.h * lift),
            radius,
            COLORS[piece / 2 % COLORS.len()],
        );
    }
}
