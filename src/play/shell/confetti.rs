//! Confetti: thrown across the window, or in a burst that comes to rest.

use crate::puzzle::Rng;
use crate::ui::paint::easing::ease_out;
use crate::ui::{Canvas, Color, Point, Rect, point};

const COLORS: [Color; 4] = [Color::RED, Color::YELLOW, Color::GREEN, Color::BLUE];
const THROWN_PIECES: usize = 72;
const BURST_PIECES: usize = 30;

/// Four numbers from 0 to 1 for each piece, the same in every frame.
fn chances(count: usize) -> impl Iterator<Item = (usize, [f32; 4])> {
    let mut rng = Rng::from_number(1);
    (0..count).map(move |piece| (piece, [(); 4].map(|()| rng.below(1000) as f32 / 1000.0)))
}

/// `spread` is how far they fly toward the middle, as a share of the area's width.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, spread: f32, thrown: f64, duration: f32) {
    for (piece, [delay, reach, height, size]) in chances(THROWN_PIECES) {
        let share = canvas.progress(thrown + f64::from(0.2 * duration * delay), 0.8 * duration);
        if share <= 0.0 || share >= 1.0 {
            continue;
        }
        let (edge, inward) = if piece % 2 == 0 { (area.x, 1.0) } else { (area.right(), -1.0) };
        let sway = 8.0 * (12.0 * share + 9.0 * delay).sin() * share;
        let x = edge + inward * area.w * spread * reach * ease_out(share) + sway;
        let lift = (0.45 + 0.6 * height) * ease_out((2.6 * share).min(1.0)) - 0.5 * share * share;
        let radius = (3.0 + 4.5 * size) * (4.0 * (1.0 - share)).min(1.0);
        let color = COLORS[piece / 2 % COLORS.len()];
        canvas.disc(point(x, area.bottom() - area.h * lift), radius, color);
    }
}

/// From the middle of `room` to an arch along its top and sides, as `share` goes from 0 to 1.
pub fn draw_burst(canvas: &mut Canvas, room: Rect, share: f32) {
    for (piece, [turn, reach, size, _]) in chances(BURST_PIECES).filter(|_| share > 0.0) {
        let way = Point::around(0.76 * ((piece as f32 + turn) / BURST_PIECES as f32 - 0.5));
        let flown = point(way.x * room.w, way.y * room.h) * (0.38 + 0.14 * reach);
        let radius = room.h * (0.012 + 0.016 * size) + 0.6;
        canvas.disc(room.center() + flown * ease_out(share), radius, COLORS[piece % COLORS.len()]);
    }
}
