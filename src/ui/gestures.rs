//! From pointers and keys to gestures on a board's cells.

use super::{BoardView, Button, Input, Key, Modifiers, Point, Pointer, Ui};
use crate::puzzle::Cell;

/// How far a finger may slip before it is no longer pressing one spot.
const SLIP: f32 = 10.0;
const NAME: &str = "Board";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The primary pointer went down, on a cell or beside the board.
    Press(Option<Cell>),
    /// It moved between these points of the board.
    Drag(Point, Point),
    Release(Option<Cell>),
    /// A right press, or a long one.
    Secondary(Cell),
    /// The middle button, or both of the others, were released.
    Both(Cell),
    /// What was under way ends with no effect.
    Cancel,
    /// The keyboard cursor moved here.
    Step(Cell),
    /// Enter or Space at the keyboard cursor.
    Activate(Cell),
}

/// What a board does with a pointer that moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handling {
    /// It presses one cell. Fingers and the wheel zoom and pan.
    Pressing,
    /// It draws a line.
    Tracing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Primary,
    Secondary,
    Both,
    Pan,
    /// It has had its effect, and waits for every pointer to lift.
    Spent,
}

struct Hold {
    grip: Grip,
    /// Each pointer that is down, and where.
    pointers: Vec<(Pointer, Point)>,
    origin: Point,
    /// When it began, while it may still become a long press.
    still_since: Option<f64>,
}

pub struct Gestures {
    handling: Handling,
    hold: Option<Hold>,
    cursor: Option<Cell>,
    has_keys: bool,
}

impl Gestures {
    pub fn new(handling: Handling) -> Self {
        Self { handling, hold: None, cursor: None, has_keys: false }
    }

    /// What is being held, and where the pointer is on the screen.
    pub fn held(&self) -> Option<(Grip, Point)> {
        let hold = self.hold.as_ref()?;
        Some((hold.grip, hold.pointers.first()?.1))
    }

    /// The keyboard cursor, while the player steers by it.
    pub fn cursor(&self, ui: &Ui) -> Option<Cell> {
        self.cursor.filter(|_| self.has_keys && ui.memory.keyboard)
    }

    /// The cell that a key acts on: the keyboard cursor's, or the one under the mouse.
    pub fn pointed(&self, ui: &Ui, view: &BoardView) -> Option<Cell> {
        self.cursor(ui).or_else(|| view.cell_at(ui.memory.hover.filter(|_| !ui.inert)?))
    }

    pub fn draw_cursor(&self, ui: &mut Ui, view: &BoardView, roundness: f32) {
        if let Some(cell) = self.cursor(ui) {
            ui.outline(view.square(cell).inset(-1.0), view.cell * roundness, 3.0, ui.theme.text);
        }
    }

    /// Answers this pass's input. `default` says whether the board has the focus to begin with.
    pub fn read(&mut self, ui: &mut Ui, view: &mut BoardView, default: bool) -> Option<Gesture> {
        ui.describe("view", || *view);
        self.has_keys = ui.focusable(NAME, view.shown(), default);
        let middle = Cell::new(view.size().width / 2, view.size().height / 2);
        self.cursor = self.cursor.filter(|&cell| view.size().contains(cell)).or(Some(middle));
        if ui.is_cancelled() {
            return self.hold.take().map(|_| Gesture::Cancel);
        }
        match ui.input() {
            Some(Input::Down(pointer, at, held)) => self.down(ui, view, pointer, at, held),
            Some(Input::Move(pointer, at)) => self.moved(ui, view, pointer, at),
            Some(Input::Up(pointer, at)) => self.up(view, pointer, at),
            Some(Input::Wheel(at, notches, held)) if self.handling == Handling::Pressing => {
                wheel(ui, view, at, notches, held);
                None
            }
            Some(Input::Key(key, held)) if self.has_keys => self.key(ui, view, key, held),
            _ => self.long_press(ui, view),
        }
    }

    fn down(
        &mut self,
        ui: &Ui,
        view: &BoardView,
        pointer: Pointer,
        at: Point,
        held: Modifiers,
    ) -> Option<Gesture> {
        let pressing = self.handling == Handling::Pressing;
        // A pointer cannot go down twice: its release was lost.
        self.hold.take_if(|hold| hold.pointers.iter().any(|&(down, _)| down == pointer));
        if let Some(hold) = &mut self.hold {
            let finger = matches!(pointer, Pointer::Finger(_));
            if finger && !pressing {
                return None;
            }
            hold.pointers.push((pointer, at));
            hold.still_since = None;
            hold.grip = match (pressing, finger) {
                (true, true) => Grip::Pan,
                (true, false) => Grip::Both,
                (false, _) => Grip::Spent,
            };
            return Some(Gesture::Cancel);
        }
        if !view.viewport.contains(at) {
            return None;
        }
        let cell = view.cell_at(at);
        self.cursor = cell.or(self.cursor);
        let (grip, gesture) = match pointer {
            Pointer::Mouse(Button::Left)
                if pressing && (held.shift || held.control) && view.overflows() =>
            {
                (Grip::Pan, None)
            }
            Pointer::Mouse(Button::Right) => (Grip::Secondary, cell.map(Gesture::Secondary)),
            Pointer::Mouse(Button::Middle) => (Grip::Both, None),
            _ => (Grip::Primary, Some(Gesture::Press(cell))),
        };
        let still_since = (pressing && matches!(pointer, Pointer::Finger(_))).then_some(ui.now());
        self.hold = Some(Hold { grip, pointers: vec![(pointer, at)], origin: at, still_since });
        gesture
    }

    fn moved(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        pointer: Pointer,
        at: Point,
    ) -> Option<Gesture> {
        let hold = self.hold.as_mut()?;
        let is_mouse = |pointer: Pointer| matches!(pointer, Pointer::Mouse(_));
        let is_moved = |down: Pointer| down == pointer || is_mouse(down) && is_mouse(pointer);
        let from = hold.pointers.iter().find(|&&(down, _)| is_moved(down))?.1;
        let other = hold.pointers.iter().find(|&&(down, _)| !is_moved(down)).map(|other| other.1);
        hold.pointers.iter_mut().filter(|(down, _)| is_moved(*down)).for_each(|down| down.1 = at);

        let strayed = (at - hold.origin).length();
        hold.still_since.take_if(|_| strayed > SLIP);
        let pans = match hold.pointers[..] {
            [(Pointer::Finger(_), _)] => hold.grip == Grip::Primary && strayed > SLIP,
            [(Pointer::Mouse(Button::Middle), _)] => strayed > 2.0 * SLIP,
            _ => false,
        };
        if pans && self.handling == Handling::Pressing && view.overflows() {
            hold.grip = Grip::Pan;
        }
        match (hold.grip, other) {
            (Grip::Primary, _) => {
                return Some(Gesture::Drag(view.to_board(from), view.to_board(at)));
            }
            (Grip::Pan, None) => view.pan(ui, at - from),
            (Grip::Pan, Some(other)) => {
                view.pan(ui, (at - from) * 0.5);
                let spread = |finger: Point| (finger - other).length().max(1.0);
                view.zoom(ui, spread(at) / spread(from), at.toward(other, 0.5));
            }
            _ => {}
        }
        None
    }

    fn up(&mut self, view: &BoardView, pointer: Pointer, at: Point) -> Option<Gesture> {
        let hold = self.hold.as_mut()?;
        hold.pointers.remove(hold.pointers.iter().position(|&(down, _)| down == pointer)?);
        let gesture = match hold.grip {
            Grip::Primary => Some(Gesture::Release(view.cell_at(at))),
            Grip::Both => {
                hold.grip = Grip::Spent;
                view.cell_at(at).map(Gesture::Both)
            }
            _ => None,
        };
        self.hold.take_if(|hold| hold.pointers.is_empty());
        gesture
    }

    fn long_press(&mut self, ui: &mut Ui, view: &BoardView) -> Option<Gesture> {
        let hold = self.hold.as_mut()?;
        if ui.until(hold.still_since? + f64::from(ui.env.settings.long_press_ms.clamp(150, 2000))) {
            return None;
        }
        (hold.grip, hold.still_since) = (Grip::Spent, None);
        view.cell_at(hold.origin).map(Gesture::Secondary)
    }

    fn key(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        key: Key,
        held: Modifiers,
    ) -> Option<Gesture> {
        let cursor = self.cursor?;
        let zoom = match key {
            Key::Letter('+' | '=') => Some(1.25),
            Key::Letter('-') => Some(0.8),
            _ => None,
        };
        if let Some(factor) = zoom.filter(|_| self.handling == Handling::Pressing) {
            view.zoom(ui, factor, view.viewport.center());
        }
        let direction = key.direction().or(key.diagonal().filter(|_| !held.control));
        if !key.activates() && direction.is_none() {
            return None;
        }
        ui.input = None;
        // The first press only shows where the cursor is.
        if !std::mem::replace(&mut ui.memory.keyboard, true) {
            view.reveal(ui, cursor);
            return None;
        }
        let Some(direction) = direction else { return Some(Gesture::Activate(cursor)) };
        let stride = if held.shift && self.handling == Handling::Pressing { 5 } else { 1 };
        let cell = (0..stride).fold(cursor, |cell, _| view.step(cell, direction).unwrap_or(cell));
        self.cursor = Some(cell);
        view.reveal(ui, cell);
        Some(Gesture::Step(cell))
    }
}

/// A board that fits well zooms only with Ctrl, so that a slip of the middle button does nothing.
fn wheel(ui: &mut Ui, view: &mut BoardView, at: Point, notches: Point, held: Modifiers) {
    if held.shift || notches.x.abs() > notches.y.abs() {
        view.pan(ui, notches * -60.0);
    } else if held.control || view.needs_zoom() {
        view.zoom(ui, 0.85f32.powf(notches.y), at);
    }
}
