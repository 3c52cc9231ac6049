//! What lies beneath the open levels: the scenes, the path, and the levels that are still locked.
//! Only what is in sight is drawn.

use std::ops::Range;

use super::stops;
use super::trail::Trail;
use crate::scenery::BLEED;
use crate::ui::{Canvas, Color, Point, Rect, point};

/// Corners of the path from one level to the next.
const CORNERS: f32 = 8.0;
const PATH_WIDTH: f32 = 8.0;
const DOTS_APART: f32 = 15.0;

/// The trail, with its middle at a place in the window.
pub struct Landscape<'a> {
    pub trail: &'a Trail,
    pub middle: Point,
}

impl Landscape<'_> {
    /// The path is trodden up to the position `walked`.
    pub fn draw(&self, canvas: &mut Canvas, walked: f32, unlocked: usize) {
        let cx = canvas.area.inset(-BLEED);
        self.draw_scenes(canvas, cx);
        let levels = self.trail.levels_within(cx.y - self.middle.y, cx.bottom() - self.middle.y);
        let (first, last) = (levels.start as f32, levels.end.saturating_sub(1) as f32);
        let walked = walked.min(last).max(first);
        draw_way_ahead(canvas, &self.course(walked..last));
        draw_way_behind(canvas, &self.course(first..walked));
        for index in levels.filter(|&index| index >= unlocked) {
            stops::draw_locked(canvas, index, self.middle + self.trail.at(index as f32));
        }
    }

    fn draw_scenes(&self, canvas: &mut Canvas, cx: Rect) {
        let stretches = &self.trail.stretches;
        for (place, stretch) in stretches.iter().enumerate() {
            let frame = Rect::around(
                self.middle + stretch.frame.center(),
                stretch.frame.w,
                stretch.frame.h,
            );
            // The two ends go on under the bars.
            let top = if place + 1 == stretches.len() { frame.y.min(cx.y) } else { frame.y };
            let foot = if place == 0 { frame.bottom().max(cx.bottom()) } else { frame.bottom() };
            let reach = Rect { y: top, h: foot - top, ..cx };
            if !reach.intersection(cx).is_empty() {
                stretch.backdrop.spread(canvas, frame, reach);
                if place > 0 {
                    stretch.backdrop.overhang(canvas, frame, reach);
                }
            }
        }
    }

    fn course(&self, positions: Range<f32>) -> Vec<Point> {
        let corners =
            (positions.start * CORNERS).floor() as u32..=(positions.end * CORNERS).ceil() as u32;
        let position =
            |corner: u32| (corner as f32 / CORNERS).min(positions.end).max(positions.start);
        corners.map(|corner| self.middle + self.trail.at(position(corner))).collect()
    }
}

fn draw_way_behind(canvas: &mut Canvas, course: &[Point]) {
    let shadow = ribbon(course, PATH_WIDTH + 3.0).map(|at| at + point(0.0, 1.5));
    canvas.polygon(shadow, Color::INK.faded(0.16));
    canvas.polygon(ribbon(course, PATH_WIDTH), stops::chalk(canvas.theme));
}

/// Its dots are counted from each level, so that they stay in place as the map scrolls.
fn draw_way_ahead(canvas: &mut Canvas, course: &[Point]) {
    let chalk = stops::chalk(canvas.theme);
    canvas.polygon(ribbon(course, PATH_WIDTH + 2.0), Color::INK.faded(0.1));
    let downhill: Vec<Point> = course.iter().rev().copied().collect();
    for leg in downhill.windows(2).collect::<Vec<_>>().chunks(CORNERS as usize) {
        let mut along = 0.0;
        for pair in leg {
            let length = (pair[1] - pair[0]).length();
            while along < length {
                canvas.disc(pair[0].toward(pair[1], along / length), 2.6, chalk.faded(0.9));
                along += DOTS_APART;
            }
            along -= length;
        }
    }
}

/// The outline of a band along a course. Unlike a run of lines, it can be seen through evenly.
fn ribbon(course: &[Point], width: f32) -> impl Iterator<Item = Point> {
    let edge = move |place: usize, side: f32| {
        let heading = course[(place + 1).min(course.len() - 1)] - course[place.saturating_sub(1)];
        let across = point(-heading.y, heading.x) * heading.length().max(f32::EPSILON).recip();
        course[place] + across * (side * width / 2.0)
    };
    let back = (0..course.len()).rev().map(move |place| edge(place, -1.0));
    (0..course.len()).map(move |place| edge(place, 1.0)).chain(back)
}
