//! The pointer in a replay: its recorded trail, or a ring that stands in if none was recorded.

use std::ops::Range;

use crate::mines::replays::{Recording, TrailPoint};
use crate::ui::{BoardView, Canvas, Color, Point, point};

type Playhead<'a> = crate::play::Playhead<'a, crate::mines::Minesweeper>;

/// How long a trail lingers, in the game's milliseconds.
const TRAIL_TIME: f64 = 700.0;
/// How long a click's ring lingers.
const CLICK_TIME: f64 = 250.0;
/// The longest that the stand-in takes from one click to the next.
const GLIDE_TIME: f64 = 250.0;
/// From its tip, one unit high.
const ARROW: [(f32, f32); 4] = [(0.0, 0.0), (0.0, 1.0), (0.28, 0.72), (0.7, 0.7)];

pub fn draw(canvas: &mut Canvas, view: &BoardView, game: &Recording, head: &Playhead) {
    if game.trail.is_empty() {
        return draw_stand_in(canvas, view, game, head);
    }
    canvas.clipped(view.viewport, |canvas| {
        draw_clicks(canvas, view, game, head);
        let time = head.time.max(0.0);
        if let Some(tip) = draw_trail(canvas, view, &game.trail, time - TRAIL_TIME..time) {
            draw_arrow(canvas, view, tip);
        }
    });
}

fn ring(canvas: &mut Canvas, view: &BoardView, center: Point, opacity: f32) {
    let (radius, pen) = ((view.cell * 0.62).max(8.0), (view.cell * 0.1).clamp(1.5, 3.0));
    canvas.ring(center, radius, pen, canvas.theme.highlight.faded(opacity));
}

/// A ring that glides to where the next click lands.
fn draw_stand_in(canvas: &mut Canvas, view: &BoardView, game: &Recording, head: &Playhead) {
    let click = |index: usize| {
        let stamped = game.record.actions.get(index)?;
        Some((view.center(stamped.action.cell()?), f64::from(stamped.at)))
    };
    let Some((mut center, since)) = head.played.checked_sub(1).and_then(click) else { return };
    if let Some((target, due)) = click(head.played) {
        let sets_off = since.max(due - GLIDE_TIME);
        let share = (head.time - sets_off) / (due - sets_off).max(1.0);
        center = center.toward(target, share.clamp(0.0, 1.0) as f32);
    }
    if view.shown().contains(center) {
        ring(canvas, view, center, 1.0);
    }
}

fn draw_clicks(canvas: &mut Canvas, view: &BoardView, game: &Recording, head: &Playhead) {
    // A file may hold any number of clicks at one time, but no hand makes more than this.
    const MOST: usize = 8;
    for click in game.record.actions[..head.played].iter().rev().take(MOST) {
        let left = 1.0 - (head.time - f64::from(click.at)) / CLICK_TIME;
        if let Some(cell) = click.action.cell().filter(|_| left > 0.0) {
            ring(canvas, view, view.center(cell), left as f32);
        }
    }
}

/// Draws where the pointer went during `span`, fading toward the older end, and gives where it ended.
pub fn draw_trail(
    canvas: &mut Canvas,
    view: &BoardView,
    trail: &[TrailPoint],
    span: Range<f64>,
) -> Option<Point> {
    // No mouse reports this many points in one trail, but a file might hold them.
    const MOST: usize = 2000;
    let place = |at: &TrailPoint| view.to_screen(point(at.x, at.y));
    let until = |time: f64| trail.partition_point(|point| f64::from(point.at) <= time);
    let end = until(span.end);
    let shown = &trail[until(span.start).saturating_sub(1).max(end.saturating_sub(MOST))..end];
    let pen = (view.cell * 0.12).clamp(2.0, 4.0);
    for pair in shown.windows(2) {
        let fresh = ((f64::from(pair[1].at) - span.start) / (span.end - span.start)) as f32;
        let color = canvas.theme.highlight.faded(fresh.sqrt());
        canvas.line(place(&pair[0]), place(&pair[1]), pen * (0.4 + 0.6 * fresh), color);
    }
    shown.last().map(place)
}

fn draw_arrow(canvas: &mut Canvas, view: &BoardView, tip: Point) {
    let height = (view.cell * 0.7).clamp(13.0, 24.0);
    let [a, b, c, d] = ARROW.map(|(x, y)| tip + point(x, y) * height);
    canvas.polygon([a, b, c, d], Color::WHITE);
    canvas.polyline(&[a, b, c, d, a], 1.5, Color::INK);
}
