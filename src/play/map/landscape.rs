//! What lies beneath the open levels: the scenes, the path, and the levels that are still locked.
//! Only what is in sight is drawn.

use std::ops::Range;

use super::stops::{self, StopShape};
use super::trail::Trail;
use crate::scenery::BLEED;
use crate::ui::{Canvas, Color, Point, Rect, point};

/// How many straight pieces the path has from one level to the next.
const SEGMENTS: f32 = 8.0;
const PATH_WIDTH: f32 = 8.0;
const DOT_SPACING: f32 = 15.0;

/// The trail, with its middle at a place in the window.
pub struct Landscape<'a> {
    pub trail: &'a Trail,
    pub middle: Point,
    pub shape: StopShape,
}

impl Landscape<'_> {
    /// The path is solid up to the position `walked`.
    pub fn draw(&self, canvas: &mut Canvas, walked: f32, unlocked: usize) {
        let visible = canvas.area.inset(-BLEED);
        self.draw_scenes(canvas, visible);
        let levels =
            self.trail.levels_within(visible.y - self.middle.y, visible.bottom() - self.middle.y);
        let (first, last) = (levels.start as f32, levels.end.saturating_sub(1) as f32);
        let walked = walked.min(last).max(first);
        draw_path_ahead(canvas, &self.points(walked..last));
        draw_walked_path(canvas, &self.points(first..walked));
        for index in levels.filter(|&index| index >= unlocked) {
            stops::draw_locked(
                canvas,
                self.shape,
                index,
                self.middle + self.trail.at(index as f32),
            );
        }
    }

    fn draw_scenes(&self, canvas: &mut Canvas, visible: Rect) {
        let sections = &self.trail.sections;
        for (place, section) in sections.iter().enumerate() {
            let frame = Rect::around(
                self.middle + section.frame.center(),
                section.frame.w,
                section.frame.h,
            );
            // The two ends go on under the bars.
            let top = if place + 1 == sections.len() { frame.y.min(visible.y) } else { frame.y };
            let foot =
                if place == 0 { frame.bottom().max(visible.bottom()) } else { frame.bottom() };
            let reach = Rect { y: top, h: foot - top, ..visible };
            if !reach.intersection(visible).is_empty() {
                section.backdrop.spread(canvas, frame, reach);
                if place > 0 {
                    section.backdrop.overhang(canvas, frame, reach);
                }
            }
        }
    }

    fn points(&self, positions: Range<f32>) -> Vec<Point> {
        let corners =
            (positions.start * SEGMENTS).floor() as u32..=(positions.end * SEGMENTS).ceil() as u32;
        let position =
            |corner: u32| (corner as f32 / SEGMENTS).min(positions.end).max(positions.start);
        corners.map(|corner| self.middle + self.trail.at(position(corner))).collect()
    }
}

fn draw_walked_path(canvas: &mut Canvas, points: &[Point]) {
    let shadow = ribbon(points, PATH_WIDTH + 3.0).map(|at| at + point(0.0, 1.5));
    canvas.polygon(shadow, Color::INK.faded(0.16));
    canvas.polygon(ribbon(points, PATH_WIDTH), stops::path_color(canvas.theme));
}

/// Its dots are counted from each level, so that they stay in place as the map scrolls.
fn draw_path_ahead(canvas: &mut Canvas, points: &[Point]) {
    let path_color = stops::path_color(canvas.theme);
    canvas.polygon(ribbon(points, PATH_WIDTH + 2.0), Color::INK.faded(0.1));
    let downhill: Vec<Point> = points.iter().rev().copied().collect();
    for leg in downhill.windows(2).collect::<Vec<_>>().chunks(SEGMENTS as usize) {
        let mut along = 0.0;
        for pair in leg {
            let length = (pair[1] - pair[0]).length();
            while along < length {
                canvas.disc(pair[0].toward(pair[1], along / length), 2.6, path_color.faded(0.9));
                along += DOT_SPACING;
            }
            along -= length;
        }
    }
}

/// The outline of a band along a line. Unlike a run of lines, it can be seen through evenly.
fn ribbon(points: &[Point], width: f32) -> impl Iterator<Item = Point> {
    let edge = move |place: usize, side: f32| {
        let heading = points[(place + 1).min(points.len() - 1)] - points[place.saturating_sub(1)];
        let across = point(-heading.y, heading.x) * heading.length().max(f32::EPSILON).recip();
        points[place] + across * (side * width / 2.0)
    };
    let back = (0..points.len()).rev().map(move |place| edge(place, -1.0));
    (0..points.len()).map(move |place| edge(place, 1.0)).chain(back)
}
