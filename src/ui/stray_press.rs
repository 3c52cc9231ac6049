//! Ignores presses on controls that have only just appeared. Nobody can aim that fast, so such a
//! press is the rest of a double click, or of a swipe at what was there before.

use std::collections::HashMap;

use super::{Id, Node, Point, Rect, Role};
use crate::text::Message;

/// How long a control must have been in its place, in milliseconds.
const REACTION_TIME: f64 = 200.0;
/// The same, after a press in the same spot. It is the length of the slowest double click.
const DOUBLE_CLICK: f64 = 500.0;
/// Within this many pixels, two presses or two places are the same.
const SAME_SPOT: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Aim {
    Pointer(Point),
    Key,
}

impl Aim {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Pointer(at), Self::Pointer(before)) => (at - before).length() < SAME_SPOT,
            (Self::Key, Self::Key) => true,
            _ => false,
        }
    }
}

/// Where a node is, and since when.
struct Place {
    rect: Rect,
    /// A button that takes another name has become another button.
    name: Option<Message>,
    since: f64,
}

#[derive(Default)]
pub struct StrayPressGuard {
    places: HashMap<Id, Place>,
    /// The last press that counted, and when it began.
    last: Option<(Aim, f64)>,
}

impl StrayPressGuard {
    /// Sets each node's `since` to the time when it arrived in its place.
    pub fn date(&mut self, root: &mut Node, now: f64) {
        let earlier = std::mem::take(&mut self.places);
        self.date_under(root, &earlier, now);
    }

    fn date_under(&mut self, node: &mut Node, earlier: &HashMap<Id, Place>, now: f64) {
        if let Some(id) = node.id {
            // The player expects what they scroll to move, and a board resizes as cards come and
            // go.
            let may_move = node.clip.is_some() || node.role == Role::Board;
            let name = node.label.as_ref().filter(|_| node.role == Role::Button).cloned();
            let stayed = |place: &&Place| {
                place.name == name && (may_move || place.rect.contains(node.rect.center()))
            };
            node.since = earlier.get(&id).filter(stayed).map_or(now, |place| place.since);
            self.places.insert(id, Place { rect: node.rect, name, since: node.since });
        }
        for child in &mut node.children {
            self.date_under(child, earlier, now);
        }
    }

    /// On a new screen every control counts as new, except Back, which may be pressed repeatedly.
    pub fn change_screen(&mut self) {
        self.places.retain(|&id, _| id == Id::back());
    }

    pub fn is_meant(&mut self, target: &Node, aim: Aim, now: f64) -> bool {
        let is_repeat =
            self.last.is_some_and(|(earlier, at)| at <= target.since && aim.repeats(earlier));
        let is_meant = now - target.since >= if is_repeat { DOUBLE_CLICK } else { REACTION_TIME };
        if is_meant {
            self.last = Some((aim, now));
        }
        is_meant
    }

    /// Notes that a key pressed a button, so that a doubled key does not act on what appears next.
    pub fn note_key(&mut self, now: f64) {
        self.last = Some((Aim::Key, now));
    }
}
