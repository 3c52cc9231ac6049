//! Small drawings that stand for the ways to play. Each is drawn around a point, `size` high.

use crate::dots::free::FreeLimit;
use crate::ui::{Canvas, Color, Point, point};

/// A house of dots.
pub fn riddle(canvas: &mut Canvas, center: Point, size: f32) {
    let (red, yellow, blue) = (Color::RED, Color::YELLOW, Color::BLUE);
    let dots = [
        (0, -1, yellow),
        (-1, 0, red),
        (0, 0, yellow),
        (1, 0, blue),
        (-1, 1, red),
        (0, 1, red),
        (1, 1, blue),
    ];
    for (x, y, color) in dots {
        canvas.disc(center + point(x as f32, y as f32) * 0.33 * size, 0.13 * size, color);
    }
}

fn corners(center: Point, size: f32) -> [Point; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, y)| center + point(x, y) * 0.26 * size)
}

/// A closed loop.
pub fn ring(canvas: &mut Canvas, center: Point, size: f32) {
    let dots = corners(center, size);
    canvas.polyline(&[&dots[..], &dots[..1]].concat(), 0.13 * size, Color::GREEN);
    for dot in dots {
        canvas.disc(dot, 0.18 * size, Color::GREEN);
    }
}

/// A brush that fills in a board.
pub fn brush(canvas: &mut Canvas, center: Point, size: f32) {
    let [first, second, wet, empty] = corners(center, size);
    canvas.disc(first, 0.18 * size, Color::RED);
    canvas.disc(empty, 0.18 * size, Color::YELLOW);
    canvas.ring(second, 0.18 * size, 0.05 * size, canvas.theme.secondary);
    canvas.disc(wet, 0.18 * size, Color::BLUE);
    let along = |share: f32| wet + point(0.5, -0.42) * share * size;
    canvas.line(along(0.1), along(0.3), 0.15 * size, canvas.theme.card);
    canvas.line(along(0.3), along(1.0), 0.12 * size, canvas.theme.text);
}

/// What ends a game of free play: a clock of dots, a path with an end, or a loop without one.
pub fn limit(canvas: &mut Canvas, limit: FreeLimit, center: Point, size: f32) {
    let at = |x: f32, y: f32| center + point(x, y) * size;
    match limit {
        FreeLimit::Seconds => {
            for hour in 0..8u8 {
                let color = if hour < 3 { Color::YELLOW } else { Color::RED };
                canvas.disc(
                    center + Point::around(f32::from(hour) / 8.0) * 0.4 * size,
                    0.1 * size,
                    color,
                );
            }
            canvas.polyline(
                &[at(0.0, -0.2), center, at(0.14, 0.1)],
                0.07 * size,
                canvas.theme.text,
            );
        }
        FreeLimit::Moves => {
            let dots = [at(-0.38, 0.2), at(0.0, 0.2), at(0.0, -0.2), at(0.38, -0.2)];
            canvas.polyline(&dots, 0.1 * size, Color::BLUE);
            for dot in dots {
                canvas.disc(dot, 0.14 * size, Color::BLUE);
            }
        }
        FreeLimit::Endless => ring(canvas, center, size),
    }
}
