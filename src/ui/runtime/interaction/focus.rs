//! The keyboard focus, and moving it with Tab and the arrow keys.

use crate::ui::{Id, Key, Modifiers, Node, Point, Rect, point};

#[derive(Default)]
pub struct Focus {
    /// The control that the player has chosen.
    pub given: Option<Id>,
    /// It has moved, and may have to be scrolled into view.
    pub moved: bool,
    /// The control that had it when a dialog opened.
    under_dialog: Option<Id>,
}

impl Focus {
    pub fn give(&mut self, id: Option<Id>) {
        self.given = id;
        self.moved = true;
    }

    /// A control that becomes disabled keeps the focus, so that the next Enter does not press
    /// something else. When a dialog closes, the focus returns to where it was, unless a control leads.
    pub fn follow(&mut self, root: &Node) {
        let lost = self.given.take_if(|&mut id| root.find(id).is_none());
        if root.has_dialog() {
            self.under_dialog = self.under_dialog.or(lost);
        } else if let Some(id) = self.under_dialog.take()
            && root.find(id).is_some()
            && !root.all().any(|node| node.is_usable() && node.state.leads)
        {
            self.given.get_or_insert(id);
        }
    }

    /// The control that gets key presses: the focused one, or else the one that leads, or else the
    /// first if the keyboard is in use.
    pub fn holder(&self, root: &Node, keyboard: bool) -> Option<Id> {
        let usable = || root.all().filter(|node| node.is_usable());
        let leading = || usable().find(|node| node.state.leads);
        self.given.or_else(|| leading().or_else(|| usable().next().filter(|_| keyboard))?.id)
    }

    /// Says whether the key was one that moves the focus.
    pub fn move_by_key(&mut self, root: &Node, key: Key, held: Modifiers, keyboard: bool) -> bool {
        let holder = self.holder(root, true);
        let candidates: Vec<&Node> = root
            .all()
            .filter(|node| node.is_usable() || node.id.is_some() && node.id == holder)
            .collect();
        let Some(current) = candidates.iter().position(|node| node.id == holder) else {
            return false;
        };
        let count = candidates.len();
        let next = match key.direction() {
            None if key != Key::Tab => return false,
            // The first press only shows where the focus is.
            _ if !keyboard && self.given.is_none() => current,
            None => (current + if held.shift { count - 1 } else { 1 }) % count,
            Some((dx, dy)) => {
                nearest(&candidates, candidates[current], point(dx as f32, dy as f32))
                    .unwrap_or(current)
            }
        };
        self.give(candidates[next].id);
        true
    }
}

/// Up and down go to the end of a scrolling area before they leave it.
fn nearest(candidates: &[&Node], current: &Node, direction: Point) -> Option<usize> {
    let from = current.rect;
    let leaves = |place: usize| {
        direction.x == 0.0 && current.clip.is_some() && candidates[place].clip != current.clip
    };
    let cost = |to: Rect| {
        let apart = to.center() - from.center();
        let gap =
            point(apart.x.abs() - (to.w + from.w) / 2.0, apart.y.abs() - (to.h + from.h) / 2.0);
        let (along, across) = if direction.x == 0.0 { (gap.y, gap.x) } else { (gap.x, gap.y) };
        let ahead = apart.x * direction.x + apart.y * direction.y > 0.0 && along > -1.0;
        ahead.then(|| along + 0.5 * across.max(0.0) + 0.01 * apart.length())
    };
    let costs =
        candidates.iter().enumerate().filter_map(|(place, to)| Some((place, cost(to.rect)?)));
    costs
        .min_by(|a, b| leaves(a.0).cmp(&leaves(b.0)).then(a.1.total_cmp(&b.1)))
        .map(|(place, _)| place)
}
