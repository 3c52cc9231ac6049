//! Pointer, keyboard and screen-reader input, in the same terms on every platform.

mod board_shape;
mod board_view;
mod gestures;

use serde::Deserialize;

use super::{Id, Point};
use crate::puzzle::Cell;

pub use board_shape::BoardShape;
pub use board_view::{BoardSpace, BoardView, Camera};
pub use gestures::{BoardMode, BoardState, Gesture, Gestures, PointerAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Pointer {
    Mouse(Button),
    Finger(u32),
}

impl Pointer {
    pub fn is_primary(self) -> bool {
        matches!(self, Self::Mouse(Button::Left) | Self::Finger(_))
    }

    pub fn is_finger(self) -> bool {
        matches!(self, Self::Finger(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    Escape,
    Enter,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Left,
    Right,
    Up,
    Down,
    F1,
    F2,
    F11,
    /// What was typed, a space included. Outside a field, the platform gives the key of another
    /// script as the Latin letter in its place.
    Letter(char),
}

impl Key {
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }

    /// The diagonal for Q, E, Z and C, or for a corner of the number pad.
    pub fn diagonal(self) -> Option<(i32, i32)> {
        let Self::Letter(letter) = self else { return None };
        match letter.to_ascii_lowercase() {
            'q' | '7' => Some((-1, -1)),
            'e' | '9' => Some((1, -1)),
            'z' | '1' => Some((-1, 1)),
            'c' | '3' => Some((1, 1)),
            _ => None,
        }
    }

    pub fn activates(self) -> bool {
        matches!(self, Self::Enter | Self::Letter(' '))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
}

/// A key that gives a command wherever the focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Plain(Key),
    /// A letter with Ctrl.
    Control(char),
}

impl Shortcut {
    /// Letters count the same in either case. Ctrl+Shift+Z is the other way to write Ctrl+Y.
    pub fn of(key: Key, held: Modifiers) -> Self {
        match key {
            Key::Letter('z' | 'Z') if held.control && held.shift => Self::Control('y'),
            Key::Letter(letter) if held.control => Self::Control(letter.to_ascii_lowercase()),
            Key::Letter(letter) => letter.to_ascii_lowercase().into(),
            _ => Self::Plain(key),
        }
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self::Plain(key)
    }
}

impl From<char> for Shortcut {
    fn from(letter: char) -> Self {
        Self::Plain(Key::Letter(letter))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Input {
    Down(Pointer, Point, Modifiers),
    /// The mouse moves as `Mouse(Left)`, whatever is held.
    Move(Pointer, Point),
    Up(Pointer, Point),
    /// Whatever was held ends with no effect: the pointer left, or the system took the touch.
    Cancel,
    /// Where, and how many notches right and down.
    Wheel(Point, Point, Modifiers),
    Key(Key, Modifiers),
    FocusLost,
}

impl Input {
    /// The same input with its position multiplied.
    pub fn scaled(self, by: f32) -> Self {
        match self {
            Self::Down(pointer, at, held) => Self::Down(pointer, at * by, held),
            Self::Move(pointer, at) => Self::Move(pointer, at * by),
            Self::Up(pointer, at) => Self::Up(pointer, at * by),
            Self::Wheel(at, notches, held) => Self::Wheel(at * by, notches, held),
            other => other,
        }
    }
}

/// A screen reader's action on a control, or on a cell of a board. The cell is in the screen's
/// columns and rows, which differ from the board's if it is transposed.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Access {
    Focus(Id, Option<Cell>),
    Press(Id, Option<Cell>),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_turns_undo_into_redo_and_caps_lock_does_not() {
        let of = |shift| Shortcut::of(Key::Letter('Z'), Modifiers { shift, control: true });
        assert_eq!([of(true), of(false)], [Shortcut::Control('y'), Shortcut::Control('z')]);
    }
}
