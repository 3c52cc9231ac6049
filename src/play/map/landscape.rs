//! What lies beneath the open levels: the scenes, their landmarks, the path, and the levels that are
//! still locked. Only what is in sight is drawn.

use super::stops;
use super::trail::Trail;
use crate::scenery::{BLEED, draw_landmark};
use crate::ui::{Canvas, Point, Rect};

/// The trail, with its middle at a place in the window.
pub struct Landscape<'a> {
    pub trail: &'a Trail,
    pub middle: Point,
}

impl Landscape<'_> {
    /// The path has been walked up to the position `walked`.
    pub fn draw(&self, canvas: &mut Canvas, walked: f32, unlocked: usize) {
        let (trail, visible) = (self.trail, canvas.area.inset(-BLEED));
        canvas.themed(trail.style.scenery_theme(canvas.theme), |canvas| {
            self.draw_scenes(canvas, visible);
            self.draw_landmarks(canvas, visible);
        });
        let levels =
            trail.levels_within(visible.y - self.middle.y, visible.bottom() - self.middle.y);
        for index in levels.start..levels.end.saturating_sub(1) {
            let leg: Vec<Point> = trail.leg(index).into_iter().map(|at| self.middle + at).collect();
            let share = (walked - index as f32).clamp(0.0, 1.0);
            trail.style.draw_leg(canvas, &leg, share, trail.place(index));
        }
        for index in levels.filter(|&index| index >= unlocked) {
            stops::draw_locked(canvas, trail.style, index, self.middle + trail.stop(index));
        }
        canvas.mark_still();
    }

    fn draw_landmarks(&self, canvas: &mut Canvas, visible: Rect) {
        for section in &self.trail.sections {
            let room = section.landmark.map(|room| self.in_window(room));
            if let Some(room) = room.filter(|room| !room.intersection(visible).is_empty()) {
                draw_landmark(canvas, section.backdrop.scene, room);
            }
        }
    }

    fn in_window(&self, rect: Rect) -> Rect {
        Rect::around(self.middle + rect.center(), rect.w, rect.h)
    }

    fn draw_scenes(&self, canvas: &mut Canvas, visible: Rect) {
        let sections = &self.trail.sections;
        for (place, section) in sections.iter().enumerate() {
            let frame = self.in_window(section.frame);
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
}
