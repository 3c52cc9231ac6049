//! What every control shares: pressing, hovering and keyboard focus.

use super::pass::Placed;
use super::{Input, Key, Point, Rect, Ui, point};

#[derive(Clone, Copy, Default)]
pub struct Response {
    pub hovered: bool,
    pub held: bool,
    /// It has the focus, and the player is using the keyboard.
    pub focused: bool,
    pub activated: bool,
}

impl Ui<'_> {
    /// Makes an area a control. Its name is its identity, so must be unique on the screen.
    pub fn control(&mut self, name: &str, rect: Rect, default: bool) -> Response {
        let has_focus = self.focusable(name, rect, default);
        if self.inert {
            return Response::default();
        }
        let reach = self.clip.map_or(rect, |clip| rect.intersection(clip));
        let holder =
            self.memory.pressed.as_ref().filter(|(_, held)| held == name).map(|held| held.0);
        let mut activated = false;
        match self.input {
            Some(Input::Down(pointer, at, _)) if pointer.is_primary() && reach.contains(at) => {
                self.memory.pressed = Some((pointer, name.into()));
            }
            Some(Input::Up(pointer, at)) => {
                activated = holder == Some(pointer) && reach.contains(at)
            }
            Some(Input::Key(key, _)) if has_focus && key.activates() => {
                self.memory.keyboard = true;
                activated = true;
            }
            _ => {}
        }
        self.input.take_if(|_| activated);
        let hovered = self.memory.hover.is_some_and(|at| reach.contains(at));
        Response {
            hovered,
            held: holder.is_some(),
            focused: has_focus && self.memory.keyboard,
            activated,
        }
    }

    /// Puts an area in the focus order, and says whether keys go to it.
    pub(super) fn focusable(&mut self, name: &str, rect: Rect, default: bool) -> bool {
        if self.inert {
            return false;
        }
        let earlier = &self.output.controls;
        let leads = if self.memory.lacks_default {
            earlier.is_empty()
        } else {
            default && !earlier.iter().any(|control| control.special)
        };
        self.output.controls.push(Placed {
            name: name.into(),
            rect,
            clip: self.clip,
            special: default,
        });
        self.memory.focus.as_deref().map_or(leads, |focus| focus == name)
    }

    pub fn set_focus(&mut self, name: Option<&str>) {
        self.memory.focus = name.map(Into::into);
        (self.memory.refocused, self.memory.typed_in, self.memory.caret) = (true, None, None);
    }

    pub fn focus_ring(&mut self, response: Response, rect: Rect, radius: f32) {
        if response.focused {
            self.outline(rect.inset(-4.0), radius + 4.0, 2.5, self.theme.highlight);
        }
    }

    /// Moves the focus by a Tab or an arrow that nothing else wanted.
    pub(super) fn steer_focus(&mut self) {
        let controls = &self.output.controls;
        let named =
            controls.iter().position(|control| Some(&control.name) == self.memory.focus.as_ref());
        if named.is_none() && self.memory.focus.take().is_some() {
            self.output.wake = Some(self.env.now);
        }
        let default = controls.iter().position(|control| control.special);
        let lacks_default = self.memory.keyboard && default.is_none();
        if std::mem::replace(&mut self.memory.lacks_default, lacks_default) != lacks_default {
            self.output.wake = Some(self.env.now);
        }
        let Some(Input::Key(key, held)) = self.input else { return };
        if controls.is_empty() || key != Key::Tab && key.direction().is_none() {
            return;
        }
        let count = controls.len();
        let current = named.or(default).unwrap_or(0);
        let next = match key.direction() {
            // The first press only shows where the focus is.
            _ if !self.memory.keyboard && named.is_none() => current,
            None => (current + if held.shift { count - 1 } else { 1 }) % count,
            Some((dx, dy)) => {
                nearest(controls, controls[current].rect, point(dx as f32, dy as f32))
                    .unwrap_or(current)
            }
        };
        let name = controls[next].name.clone();
        self.set_focus(Some(&name));
        self.memory.keyboard = true;
    }
}

fn nearest(controls: &[Placed], from: Rect, direction: Point) -> Option<usize> {
    let cost = |to: Rect| {
        let apart = to.center() - from.center();
        let gap =
            point(apart.x.abs() - (to.w + from.w) / 2.0, apart.y.abs() - (to.h + from.h) / 2.0);
        let (along, across) = if direction.x == 0.0 { (gap.y, gap.x) } else { (gap.x, gap.y) };
        let ahead = apart.x * direction.x + apart.y * direction.y > 0.0 && along > -1.0;
        ahead.then(|| along + 0.5 * across.max(0.0) + 0.01 * apart.length())
    };
    let costs = controls.iter().enumerate().filter_map(|(place, to)| Some((place, cost(to.rect)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}
