//! Turns pointer and key input on a board into gestures on its cells, and into panning and zooming.

use super::BoardView;
use crate::puzzle::Cell;
use crate::ui::{Button, Key, Modifiers, Point, Pointer};

/// How many pixels a finger may move and still count as pressing one spot.
const TAP_TOLERANCE: f32 = 10.0;

/// How a board responds to pointers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardMode {
    /// A pointer presses one cell. A large board starts zoomed in, and may be turned to fit.
    Pressing,
    /// A pointer draws a path, and the whole board is always shown. `headroom` is the space kept
    /// above it, in cells.
    Tracing { headroom: f32 },
    /// A pointer draws a line, and two fingers or the wheel zoom.
    Painting,
    /// Pointers only zoom and pan. The board is transposed whenever it would be for `Pressing`.
    Watching,
}

impl BoardMode {
    pub fn zooms(self) -> bool {
        !matches!(self, Self::Tracing { .. })
    }

    pub fn headroom(self) -> f32 {
        if let Self::Tracing { headroom } = self { headroom } else { 0.0 }
    }

    /// Whether a pointer that moves is drawing.
    pub fn draws(self) -> bool {
        matches!(self, Self::Tracing { .. } | Self::Painting)
    }
}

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
    /// The current gesture ends with no effect.
    Cancel,
    /// The keyboard cursor moved here.
    Step(Cell),
    /// Enter or Space at the keyboard cursor.
    Activate(Cell),
}

/// What the pointers that are down are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    Primary,
    Secondary,
    Both,
    Pan,
    /// They have had their effect, and do nothing more until all have lifted.
    Finished,
}

/// A board's view, pointer and cursor in this frame.
#[derive(Clone, Copy)]
pub struct BoardState {
    pub view: BoardView,
    /// What the pointers are doing, and where the first is on the screen.
    pub held: Option<(PointerAction, Point)>,
    /// The keyboard cursor, while the player is using the keyboard.
    pub cursor: Option<Cell>,
    /// The cell that a key acts on: the keyboard cursor's, or the one under the mouse.
    pub pointed: Option<Cell>,
}

struct Hold {
    action: PointerAction,
    /// Each pointer that is down, and where.
    pointers: Vec<(Pointer, Point)>,
    origin: Point,
    /// When this becomes a long press. `None` once it no longer can.
    long_at: Option<f64>,
}

pub struct Gestures {
    pub view: BoardView,
    pub cursor: Cell,
    hold: Option<Hold>,
}

impl Gestures {
    pub fn new(view: BoardView) -> Self {
        let cursor = Cell::new(view.size().width / 2, view.size().height / 2);
        Self { view, cursor, hold: None }
    }

    pub fn held(&self) -> Option<(PointerAction, Point)> {
        let hold = self.hold.as_ref()?;
        Some((hold.action, hold.pointers.first()?.1))
    }

    pub fn cancel(&mut self) -> Option<Gesture> {
        self.hold.take().map(|_| Gesture::Cancel)
    }

    /// `long_at` is when a finger that stays still has made a long press.
    pub fn down(
        &mut self,
        pointer: Pointer,
        at: Point,
        held: Modifiers,
        long_at: f64,
    ) -> Option<Gesture> {
        // A pointer cannot go down twice: its release was lost.
        self.hold.take_if(|hold| hold.pointers.iter().any(|&(down, _)| down == pointer));
        if self.hold.is_some() {
            return self.join(pointer, at);
        }
        if !self.view.viewport.contains(at) {
            return None;
        }
        let cell = self.view.cell_at(at);
        self.cursor = cell.unwrap_or(self.cursor);
        let secondary = (PointerAction::Secondary, cell.map(Gesture::Secondary));
        let (action, gesture) = match pointer {
            _ if self.view.mode == BoardMode::Watching => (PointerAction::Pan, None),
            Pointer::Mouse(Button::Left) if held.shift && self.view.overflows() => {
                (PointerAction::Pan, None)
            }
            // On a Mac this is the right button.
            Pointer::Mouse(Button::Left) if held.control => secondary,
            Pointer::Mouse(Button::Right) => secondary,
            Pointer::Mouse(Button::Middle) => (PointerAction::Both, None),
            _ => (PointerAction::Primary, Some(Gesture::Press(cell))),
        };
        let long_at =
            (self.view.mode == BoardMode::Pressing && pointer.is_finger()).then_some(long_at);
        self.hold = Some(Hold { action, pointers: vec![(pointer, at)], origin: at, long_at });
        gesture
    }

    /// A second finger or button has gone down.
    fn join(&mut self, pointer: Pointer, at: Point) -> Option<Gesture> {
        let hold = self.hold.as_mut()?;
        hold.action = match (self.view.mode, pointer) {
            (BoardMode::Tracing { .. }, Pointer::Finger(_)) => return None,
            (_, Pointer::Finger(_)) => PointerAction::Pan,
            (BoardMode::Pressing, Pointer::Mouse(_)) => PointerAction::Both,
            (_, Pointer::Mouse(_)) => PointerAction::Finished,
        };
        hold.pointers.push((pointer, at));
        hold.long_at = None;
        Some(Gesture::Cancel)
    }

    pub fn moved(&mut self, pointer: Pointer, at: Point) -> Option<Gesture> {
        let (hold, view) = (self.hold.as_mut()?, &mut self.view);
        // The mouse moves as one, whichever of its buttons are down.
        let is_moved = |down: Pointer| down == pointer || !down.is_finger() && !pointer.is_finger();
        let from = hold.pointers.iter().find(|&&(down, _)| is_moved(down))?.1;
        let other = hold.pointers.iter().find(|&&(down, _)| !is_moved(down)).map(|other| other.1);
        for (_, place) in hold.pointers.iter_mut().filter(|(down, _)| is_moved(*down)) {
            *place = at;
        }

        let distance = (at - hold.origin).length();
        match hold.pointers[..] {
            [(Pointer::Finger(_), _)] if hold.long_at.is_some() && distance > TAP_TOLERANCE => {
                // It opens nothing now, but may still be a long press while it stays on its cell.
                hold.action =
                    if view.overflows() { PointerAction::Pan } else { PointerAction::Finished };
                hold.long_at
                    .take_if(|_| view.overflows() || view.cell_at(at) != view.cell_at(hold.origin));
            }
            [(Pointer::Mouse(Button::Middle), _)]
                if distance > 2.0 * TAP_TOLERANCE && view.overflows() =>
            {
                hold.action = PointerAction::Pan;
            }
            _ => {}
        }
        match (hold.action, other) {
            (PointerAction::Primary, _) => {
                return Some(Gesture::Drag(view.to_board(from), view.to_board(at)));
            }
            (PointerAction::Pan, None) => view.pan(at - from),
            (PointerAction::Pan, Some(other)) => {
                view.pan((at - from) * 0.5);
                let spread = |finger: Point| (finger - other).length().max(1.0);
                view.zoom(spread(at) / spread(from), at.toward(other, 0.5));
            }
            _ => {}
        }
        None
    }

    pub fn up(&mut self, pointer: Pointer, at: Point, now: f64) -> Option<Gesture> {
        // A frame that is late must not turn a long press into a tap.
        let long_press = self.long_press(now);
        let hold = self.hold.as_mut()?;
        hold.pointers.remove(hold.pointers.iter().position(|&(down, _)| down == pointer)?);
        let is_tap = self.view.mode == BoardMode::Pressing && pointer.is_finger();
        let gesture = match hold.action {
            PointerAction::Primary if is_tap => {
                let stayed = (at - hold.origin).length() <= TAP_TOLERANCE;
                Some(Gesture::Release(self.view.cell_at(hold.origin).filter(|_| stayed)))
            }
            PointerAction::Primary => Some(Gesture::Release(self.view.cell_at(at))),
            PointerAction::Both => {
                hold.action = PointerAction::Finished;
                self.view.cell_at(at).map(Gesture::Both)
            }
            _ => None,
        };
        self.hold.take_if(|hold| hold.pointers.is_empty());
        long_press.or(gesture)
    }

    pub fn long_press_at(&self) -> Option<f64> {
        self.hold.as_ref()?.long_at
    }

    pub fn long_press(&mut self, now: f64) -> Option<Gesture> {
        let hold = self.hold.as_mut()?;
        hold.long_at.take_if(|due| now >= *due)?;
        hold.action = PointerAction::Finished;
        self.view.cell_at(hold.origin).map(Gesture::Secondary)
    }

    /// A board that fits well zooms only with Ctrl, so that a slip of the middle button does nothing.
    pub fn wheel(&mut self, at: Point, notches: Point, held: Modifiers) {
        if held.shift || notches.x.abs() > notches.y.abs() {
            self.view.pan(notches * -60.0);
        } else if self.view.mode.zooms() && (held.control || self.view.needs_zoom()) {
            self.view.zoom(0.85f32.powf(notches.y), at);
        }
    }

    /// Whether the key moves the cursor or acts at it.
    pub fn wants(&self, key: Key, held: Modifiers) -> bool {
        // Only drawing a path needs the number pad. Elsewhere digits are left for the screen's
        // shortcuts.
        let is_digit = matches!(key, Key::Letter(letter) if letter.is_ascii_digit());
        self.view.mode != BoardMode::Watching
            && (self.view.mode.draws() || !is_digit)
            && (key.activates() || direction(key, held).is_some())
    }

    pub fn key(&mut self, key: Key, held: Modifiers) -> Gesture {
        let Some(direction) = direction(key, held) else { return Gesture::Activate(self.cursor) };
        let stride = if held.shift && self.view.mode == BoardMode::Pressing { 5 } else { 1 };
        for _ in 0..stride {
            self.cursor = self.view.step(self.cursor, direction).unwrap_or(self.cursor);
        }
        self.view.reveal(self.cursor);
        Gesture::Step(self.cursor)
    }

    /// Says whether the key was one that zooms.
    pub fn zoom_by_key(&mut self, key: Key) -> bool {
        let factor = match key {
            Key::Letter('+' | '=') if self.view.mode.zooms() => 1.25,
            Key::Letter('-') if self.view.mode.zooms() => 0.8,
            _ => return false,
        };
        self.view.zoom(factor, self.view.viewport.center());
        true
    }
}

fn direction(key: Key, held: Modifiers) -> Option<(i32, i32)> {
    key.direction().or(key.diagonal().filter(|_| !held.control))
}
