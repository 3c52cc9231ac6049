//! Scrolling by wheel, drag and keys, and keeping the focus in sight.

use crate::ui::layout::ScrollArea;
use crate::ui::{Input, Key, Point, Pointer, Rect, Space, size};

/// Pixels to a notch of the wheel, or to an arrow key.
const NOTCH: f32 = 70.0;
/// In pixels per millisecond.
const SLOWEST_COAST: f32 = 0.02;

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    drag: Option<Drag>,
    /// In pixels per millisecond, for coasting after a flick.
    speed: f32,
    moved_at: f64,
}

struct Drag {
    pointer: Pointer,
    last: Point,
    moving: bool,
}

impl Scroll {
    pub fn is_dragged(&self) -> bool {
        self.drag.as_ref().is_some_and(|drag| drag.moving)
    }

    pub fn is_coasting(&self) -> bool {
        self.drag.is_none() && self.speed.abs() > SLOWEST_COAST
    }

    pub fn stop(&mut self) {
        self.drag = None;
        self.speed = 0.0;
    }

    fn move_by(&mut self, area: &ScrollArea, distance: f32) {
        self.offset = (self.offset.min(area.range) + distance).min(area.range).max(0.0);
    }

    pub fn handle(&mut self, area: &ScrollArea, input: Input, now: f64) {
        let elapsed = (now - self.moved_at) as f32;
        match (input, &mut self.drag) {
            (Input::Wheel(_, notches, _), _) => self.move_by(area, notches.y * NOTCH),
            (Input::Down(pointer, at, _), _) if area.view.contains(at) && pointer.is_primary() => {
                self.drag = Some(Drag { pointer, last: at, moving: false });
                self.speed = 0.0;
                self.moved_at = now;
            }
            (Input::Move(pointer, at), Some(drag)) if pointer == drag.pointer => {
                let moved = drag.last - at;
                let is_meant = moved.y.abs() > Space::Small.pixels().max(moved.x.abs());
                drag.moving |= area.range > 0.0 && is_meant;
                if drag.moving {
                    drag.last = at;
                    self.speed = f32::midpoint(self.speed, moved.y / elapsed.max(8.0));
                    self.moved_at = now;
                    self.move_by(area, moved.y);
                }
            }
            // If the finger stopped before it lifted, the content does not coast.
            (Input::Up(..), Some(_)) if elapsed >= 80.0 => self.stop(),
            (Input::Up(..), Some(_)) => {
                self.drag = None;
                self.moved_at = now;
            }
            _ => {}
        }
    }

    pub fn coast(&mut self, area: &ScrollArea, now: f64) {
        if self.is_coasting() {
            let elapsed = (now - self.moved_at) as f32;
            self.move_by(area, self.speed * elapsed.min(50.0));
            self.speed *= 0.996f32.powf(elapsed);
            self.moved_at = now;
        }
    }

    /// Says whether the key scrolled. The arrows do so only where they have no controls to go to.
    pub fn key(&mut self, area: &ScrollArea, key: Key, has_controls: bool) -> bool {
        let distance = match key {
            Key::PageDown => 0.9 * area.view.h,
            Key::PageUp => -0.9 * area.view.h,
            Key::Down if !has_controls => NOTCH,
            Key::Up if !has_controls => -NOTCH,
            _ => return false,
        };
        self.move_by(area, distance);
        true
    }

    pub fn center_on(&mut self, area: &ScrollArea, rect: Rect) {
        self.move_by(area, rect.center().y - area.view.center().y);
    }

    /// Scrolls just enough to show a control and a little of its neighbours.
    pub fn reveal(&mut self, area: &ScrollArea, rect: Rect) {
        let (wanted, view) = (rect.inset(-size::BAR), area.view);
        let below = (wanted.bottom() - view.bottom()).max(0.0);
        self.move_by(area, below + (wanted.y - view.y).min(0.0));
    }
}
