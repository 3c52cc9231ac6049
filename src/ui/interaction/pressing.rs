//! A pointer that is down on a control.

use crate::ui::{Id, Node, Point, Pointer, size};

/// How long a stepper is held before it repeats, in milliseconds.
const REPEAT_DELAY: f64 = 400.0;

pub struct Press {
    pub pointer: Pointer,
    pub control: Id,
    origin: Point,
    began: f64,
    repeats: u32,
}

impl Press {
    pub fn new(pointer: Pointer, control: Id, origin: Point, now: f64) -> Self {
        Self { pointer, control, origin, began: now, repeats: 0 }
    }

    /// Whether lifting here is a click: neither the end of a swipe nor of a button that repeated.
    pub fn is_click(&self, at: Point) -> bool {
        self.repeats == 0 && (at - self.origin).length() < size::TOUCH
    }

    /// The steps that have fallen due since this was last asked: ever more, the longer it is held.
    pub fn take_repeats(&mut self, now: f64) -> u32 {
        let seconds = ((now - self.began - REPEAT_DELAY) / 1000.0).max(0.0);
        let due = (10.0 * seconds + 4.0 * seconds.powi(4)).min(1e7) as u32;
        due.saturating_sub(std::mem::replace(&mut self.repeats, due))
    }
}

/// The topmost control at a point.
pub fn control_at(root: &Node, at: Point) -> Option<&Node> {
    root.all().filter(|node| node.is_usable() && node.visible().contains(at)).last()
}
