//! Routes input to a screen's controls, and keeps their state between frames: the focus, the
//! current press, the caret and the scroll positions.

mod access;
mod board;
mod editing;
mod focus;
mod scrolling;

use std::collections::HashMap;

use crate::text::Message;
use crate::ui::layout::control::{Caret, Control, FieldKind, TextField};
use crate::ui::layout::{AnyCommand, LaidOut};
use crate::ui::stray_press::Aim;
use crate::ui::widgets::{caret_at, slider_share};
use crate::ui::{
    BoardState, Canvas, Env, Gesture, Id, Input, Key, Modifiers, Node, Point, Pointer, Rect,
    Response, Role, Shape, Shortcut, size,
};
use board::BoardInput;
use editing::{accept_text, type_key};
use focus::Focus;
use scrolling::Scroll;

pub enum Reaction {
    /// The input was handled, and gives the screen no command.
    Used,
    Command(AnyCommand),
    Back,
    /// Typed text was cut short or refused, and the message says why.
    Corrected(Option<AnyCommand>, Message),
}

#[derive(Default)]
pub struct Interaction {
    pub focus: Focus,
    pub board: Option<BoardInput>,
    /// Goes up with each press, and each key that is not typing. The editor undoes all that one
    /// stroke did as a single step.
    pub stroke: u64,
    /// The control that has been pressed since the last frame.
    pub pressed: Option<Id>,
    press: Option<Press>,
    /// In the field that has the focus, once it has been clicked or typed in.
    caret: Option<Caret>,
    scrolls: HashMap<Id, Scroll>,
    /// The nodes of the last frame that are read from their top.
    tops: Vec<Id>,
}

impl Interaction {
    pub fn scrolled(&self, id: Id) -> f32 {
        self.scrolls.get(&id).map_or(0.0, |scroll| scroll.offset)
    }

    pub fn give_focus(&mut self, id: Option<Id>) {
        self.focus.give(id);
        self.caret = None;
    }

    /// Ends whatever is held, with no effect.
    pub fn cancel_press(&mut self) -> Option<Gesture> {
        self.press = None;
        self.scrolls.values_mut().for_each(Scroll::stop);
        self.board.as_mut()?.gestures.cancel()
    }

    /// Updates the state to match a new layout.
    pub fn adopt(&mut self, layout: &LaidOut, area: Rect, scale: f32, env: &Env) {
        let root = &layout.root;
        self.focus.follow(root);
        self.press.take_if(|press| !layout.controls.contains_key(&press.control));
        self.board =
            layout.board.map(|at| BoardInput::place(self.board.take(), at, area, scale, env));
    }

    /// Handles what happens with time: coasting scrolls, repeating buttons and long presses.
    pub fn advance(&mut self, layout: &LaidOut, env: &Env) -> Option<Reaction> {
        let now = env.now;
        self.scroll_to_new_tops(layout, env.input_mode.keyboard);
        self.advance_scrolls(layout, now);
        if let Some(press) = &mut self.press
            && let Some(Control::Step(stepped)) = layout.controls.get(&press.control)
            && let steps @ 1.. = press.take_repeats(now)
        {
            self.pressed = Some(press.control);
            return Some(Reaction::Command(stepped(steps)));
        }
        let board = self.board.as_mut()?;
        if layout.usable_board().is_none() {
            board.gestures.cancel();
        }
        let gesture = board.gestures.long_press(now)?;
        Self::send_to_board(layout, gesture)
    }

    fn scroll_to_new_tops(&mut self, layout: &LaidOut, keyboard: bool) {
        // A dialog hides the nodes beneath it, which are not new when it closes.
        if layout.root.has_dialog() {
            return;
        }
        let earlier = std::mem::take(&mut self.tops);
        for area in &layout.scrolls {
            let inside = layout.root.find(area.id).into_iter().flat_map(Node::all);
            for node in inside.filter(|node| node.state.reads_from_top) {
                self.tops.extend(node.id);
                let is_new = node.id.is_some_and(|id| !earlier.contains(&id));
                if is_new && !earlier.is_empty() && node.rect.y < area.view.y {
                    let scroll = self.scrolls.entry(area.id).or_default();
                    scroll.stop();
                    scroll.reveal(area, Rect { h: 0.0, ..node.rect });
                    let first = node.all().find(|it| it.is_usable()).and_then(|it| it.id);
                    self.focus.given = first.filter(|_| keyboard);
                    self.focus.moved = false;
                }
            }
        }
    }

    fn advance_scrolls(&mut self, layout: &LaidOut, now: f64) {
        let moved_to = self.focus.given.filter(|_| std::mem::take(&mut self.focus.moved));
        for area in &layout.scrolls {
            let inside = |id| Some(layout.root.find(area.id)?.find(id)?.rect);
            let is_new = !self.scrolls.contains_key(&area.id);
            let scroll = self.scrolls.entry(area.id).or_default();
            if let Some(rect) = area.opens_on.filter(|_| is_new).and_then(inside) {
                scroll.center_on(area, rect);
            } else if let Some(rect) = moved_to.and_then(inside) {
                scroll.reveal(area, rect);
            }
            scroll.coast(area, now);
        }
    }

    /// When [`Self::advance`] next has something to do.
    pub fn wake(&self, layout: &LaidOut, now: f64) -> Option<f64> {
        let pressed = self.press.as_ref().and_then(|press| layout.controls.get(&press.control));
        let coasts = |id| self.scrolls.get(id).is_some_and(Scroll::is_coasting);
        if matches!(pressed, Some(Control::Step(_)))
            || layout.scrolls.iter().any(|it| coasts(&it.id))
        {
            return Some(now);
        }
        self.board.as_ref()?.gestures.long_press_at()
    }

    /// `None` if nothing on the screen had a use for the input.
    pub fn react(&mut self, layout: &LaidOut, input: Input, env: &mut Env) -> Option<Reaction> {
        match input {
            Input::Key(key, held) => self.key(layout, key, held, env),
            Input::Cancel | Input::FocusLost => {
                let gesture = self.cancel_press()?;
                Self::send_to_board(layout, gesture)
            }
            _ => self.pointer(layout, input, env),
        }
    }

    fn pointer(&mut self, layout: &LaidOut, input: Input, env: &mut Env) -> Option<Reaction> {
        self.scroll(layout, input, env.now);
        if let Input::Down(pointer, at, _) = input {
            let target = control_at(&layout.root, at);
            let guard = &mut env.input_mode.intent;
            if target.is_some_and(|node| !guard.is_meant(node, Aim::Pointer(at), env.now)) {
                return Some(Reaction::Used);
            }
            self.stroke += 1;
            self.give_focus(None);
            let control = target.filter(|node| node.role != Role::Board && pointer.is_primary());
            if let Some(control) = control.and_then(|node| node.id) {
                self.press =
                    Some(Press { pointer, control, origin: at, began: env.now, repeats: 0 });
                return self.drag_slider(layout, at);
            }
        }
        match (input, &self.press) {
            (Input::Move(pointer, at), Some(press)) if pointer == press.pointer => {
                self.drag_slider(layout, at)
            }
            (Input::Up(pointer, at), Some(press)) if pointer == press.pointer => {
                let press = self.press.take()?;
                let node =
                    control_at(&layout.root, at).filter(|node| node.id == Some(press.control))?;
                press.is_click(at).then(|| self.activate(layout, node, Some(at)))?
            }
            _ => {
                let gesture = self.usable_board(layout)?.handle(input, env)?;
                Self::send_to_board(layout, gesture)
            }
        }
    }

    fn usable_board(&mut self, layout: &LaidOut) -> Option<&mut BoardInput> {
        layout.usable_board().and(self.board.as_mut())
    }

    fn scroll(&mut self, layout: &LaidOut, input: Input, now: f64) {
        if let (Input::Wheel(at, ..), Some(board)) = (input, self.usable_board(layout))
            && board.gestures.view.viewport.contains(at)
        {
            return;
        }
        for area in &layout.scrolls {
            let scroll = self.scrolls.entry(area.id).or_default();
            scroll.handle(area, input, now);
            self.press.take_if(|_| scroll.is_dragged());
        }
    }

    fn drag_slider(&self, layout: &LaidOut, at: Point) -> Option<Reaction> {
        let id = self.press.as_ref()?.control;
        let Control::Slide { moved, .. } = layout.controls.get(&id)? else { return None };
        Some(Reaction::Command(moved(slider_share(layout.root.find(id)?.rect, at))))
    }

    fn send_to_board(layout: &LaidOut, gesture: Gesture) -> Option<Reaction> {
        let control = layout.controls.get(&layout.board?.id)?;
        let Control::Board { gestured, .. } = control else { return None };
        Some(Reaction::Command(gestured(gesture)))
    }

    /// `at` is where it was clicked, or none for a key.
    fn activate(&mut self, layout: &LaidOut, node: &Node, at: Option<Point>) -> Option<Reaction> {
        self.pressed = node.id;
        Some(match layout.controls.get(&node.id?)? {
            Control::Press(command) => Reaction::Command(command.clone()),
            Control::Back => Reaction::Back,
            Control::Step(stepped) => Reaction::Command(stepped(1)),
            Control::Pick(picked) => Reaction::Command(picked(at.map(|at| (at, node.rect)))),
            Control::Edit { field, .. } => self.enter_field(node, field, at?),
            Control::Slide { .. } | Control::Board { .. } => Reaction::Used,
        })
    }

    fn enter_field(&mut self, node: &Node, field: &TextField, at: Point) -> Reaction {
        self.give_focus(node.id);
        self.caret =
            (field.holds != FieldKind::Digits).then(|| caret_at(&field.text, node.rect, at));
        Reaction::Used
    }

    /// Replaces all of a field's text.
    pub fn answer(&mut self, layout: &LaidOut, id: Id, answer: &str) -> Option<Reaction> {
        let Control::Edit { field, edited } = layout.controls.get(&id)? else { return None };
        let (text, complaint) = accept_text(field, layout.root.find(id)?.label.clone()?, answer);
        match complaint {
            Some(complaint) => Some(Reaction::Corrected(text.map(edited), complaint)),
            None => text.map(edited).map(Reaction::Command),
        }
    }

    pub fn is_typing(&self, layout: &LaidOut) -> bool {
        let focused = self.focus.given.and_then(|id| layout.controls.get(&id));
        matches!(focused, Some(Control::Edit { .. }))
    }

    /// A key goes to the control with the focus, then to the shortcuts, and last to zooming,
    /// scrolling and moving the focus.
    fn key(
        &mut self,
        layout: &LaidOut,
        key: Key,
        held: Modifiers,
        env: &mut Env,
    ) -> Option<Reaction> {
        if let Some(reaction) = self.type_key(layout, key, held) {
            return Some(reaction);
        }
        self.stroke += 1;
        if let Some(reaction) = self.key_for_focus(layout, key, held, env) {
            return Some(reaction);
        }
        let shortcut = Shortcut::of(key, held);
        if let Some((_, command)) = layout.shortcuts.iter().find(|(own, _)| *own == shortcut) {
            return Some(Reaction::Command(command.clone()));
        }
        if self.usable_board(layout).is_some_and(|board| board.gestures.zoom_by_key(key)) {
            return Some(Reaction::Used);
        }
        for area in &layout.scrolls {
            let has_controls = layout.root.find(area.id)?.all().any(Node::is_usable);
            if self.scrolls.entry(area.id).or_default().key(area, key, has_controls) {
                return Some(Reaction::Used);
            }
        }
        let moved = self.focus.move_by_key(&layout.root, key, held, env.input_mode.keyboard);
        if moved {
            self.caret = None;
            env.input_mode.keyboard = true;
        }
        moved.then_some(Reaction::Used)
    }

    fn type_key(&mut self, layout: &LaidOut, key: Key, held: Modifiers) -> Option<Reaction> {
        let Control::Edit { field, edited } = layout.controls.get(&self.focus.given?)? else {
            return None;
        };
        if matches!(key, Key::Enter | Key::Escape) {
            self.give_focus(None);
            return Some(Reaction::Used);
        }
        let (text, caret) = type_key(field, self.caret.unwrap_or(Caret::All), key, held)?;
        self.caret = Some(caret);
        Some(if text == field.text { Reaction::Used } else { Reaction::Command(edited(text)) })
    }

    fn key_for_focus(
        &mut self,
        layout: &LaidOut,
        key: Key,
        held: Modifiers,
        env: &mut Env,
    ) -> Option<Reaction> {
        let id = self.focus.holder(&layout.root, env.input_mode.keyboard)?;
        match (layout.controls.get(&id)?, key) {
            (Control::Board { gestured, .. }, _) => {
                let gestures = &mut self.board.as_mut()?.gestures;
                if !gestures.wants(key, held) {
                    return None;
                }
                if key.activates()
                    && !env.input_mode.intent.is_meant(layout.root.find(id)?, Aim::Key, env.now)
                {
                    return Some(Reaction::Used);
                }
                // If the cursor was not visible, the first key only shows it.
                let is_hidden =
                    !gestures.view.shown().contains(gestures.view.center(gestures.cursor));
                if !std::mem::replace(&mut env.input_mode.keyboard, true) || is_hidden {
                    gestures.view.reveal(gestures.cursor);
                    return Some(Reaction::Used);
                }
                Some(Reaction::Command(gestured(gestures.key(key, held))))
            }
            (Control::Slide { share, step, moved }, Key::Left | Key::Right) => {
                let step = if key == Key::Left { -step } else { *step };
                Some(Reaction::Command(moved((share + step).clamp(0.0, 1.0))))
            }
            (Control::Slide { .. }, _) => None,
            _ if key.activates() => {
                env.input_mode.keyboard = true;
                env.input_mode.intent.note_key(env.now);
                self.activate(layout, layout.root.find(id)?, None)
            }
            _ => None,
        }
    }

    pub fn board_state(&self, layout: &LaidOut, env: &Env) -> Option<BoardState> {
        let holder = self.focus.holder(&layout.root, env.input_mode.keyboard);
        let has_keys = holder == Some(layout.board?.id);
        Some(self.board.as_ref()?.state(env, has_keys, layout.usable_board().is_none()))
    }

    pub fn pointed(&self, layout: &LaidOut, env: &Env) -> Option<Id> {
        let hovered = || control_at(&layout.root, env.input_mode.hover?)?.id;
        self.focus.given.filter(|_| env.input_mode.keyboard).or_else(hovered)
    }

    /// Runs each painter with the state of its control, and returns what [`Canvas::finish`] does.
    pub fn paint(&self, layout: &LaidOut, mut canvas: Canvas) -> (Vec<Shape>, Option<f64>) {
        let env = canvas.env;
        let hovered = env.input_mode.hover.and_then(|at| control_at(&layout.root, at)?.id);
        let held = self.press.as_ref().map(|press| press.control);
        let focused = self.focus.holder(&layout.root, true).filter(|_| env.input_mode.keyboard);
        let board = self.board_state(layout, env);
        let since: HashMap<Id, f64> =
            layout.root.all().filter_map(|node| Some((node.id?, node.since))).collect();
        for placed in &layout.painters {
            let theme = placed.theme.unwrap_or(env.theme());
            let disabled_ink = theme.secondary.faded(0.55);
            let is = |id: Option<Id>| id.is_some() && id == placed.owner;
            let since = placed.owner.and_then(|id| since.get(&id));
            let response = Response {
                hovered: is(hovered),
                held: is(held),
                focused: is(focused),
                disabled: placed.disabled,
                since: since.copied().unwrap_or(f64::MIN),
                ink: if placed.disabled { disabled_ink } else { placed.ink.color(theme) },
                caret: is(self.focus.given).then(|| self.caret.unwrap_or(Caret::All)),
                board,
            };
            canvas.theme = theme;
            canvas.set_clip(placed.clip);
            (placed.painter)(&mut canvas, placed.rect, &response);
        }
        canvas.set_clip(None);
        canvas.finish()
    }
}

/// How long a stepper is held before it repeats, in milliseconds.
const REPEAT_DELAY: f64 = 400.0;

struct Press {
    pointer: Pointer,
    control: Id,
    origin: Point,
    began: f64,
    repeats: u32,
}

impl Press {
    /// Whether a release here is a click. It is not after a swipe, or after the button has
    /// repeated.
    fn is_click(&self, at: Point) -> bool {
        self.repeats == 0 && (at - self.origin).length() < size::TOUCH
    }

    /// The repeats that are due since the last call. They speed up the longer the button is held.
    fn take_repeats(&mut self, now: f64) -> u32 {
        let seconds = ((now - self.began - REPEAT_DELAY) / 1000.0).max(0.0);
        let due = (10.0 * seconds + 4.0 * seconds.powi(4)).min(1e7) as u32;
        due.saturating_sub(std::mem::replace(&mut self.repeats, due))
    }
}

/// The topmost control at a point.
fn control_at(root: &Node, at: Point) -> Option<&Node> {
    root.all().filter(|node| node.is_usable() && node.visible().contains(at)).last()
}
