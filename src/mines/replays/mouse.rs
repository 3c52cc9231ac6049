//! A model of the mouse buttons in the classic programs: which presses and releases make a click.

use super::recording::Clicks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseInput {
    Move,
    Down(MouseButton),
    Up(MouseButton),
    /// Down if it was up, and up if it was down.
    Toggle(MouseButton),
    /// The left and the right at once, which sets no flag.
    BothDown,
    /// The left button with Shift, whose release is a chord.
    ShiftDown,
}

impl MouseInput {
    /// The events that RMV and EVF both number from 1.
    pub fn numbered(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Down(MouseButton::Left),
            3 => Self::Up(MouseButton::Left),
            4 => Self::Down(MouseButton::Right),
            5 => Self::Up(MouseButton::Right),
            6 => Self::Down(MouseButton::Middle),
            7 => Self::Up(MouseButton::Middle),
            _ => return None,
        })
    }
}

/// What the pointer is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointerTarget {
    Covered,
    Open,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickEffect {
    Open,
    Mark,
    Chord,
}

#[derive(Default)]
pub struct Mouse {
    pub clicks: Clicks,
    left: bool,
    right: bool,
    middle: bool,
    shifted: bool,
    /// The held left button was already part of a chord.
    left_has_chorded: bool,
    /// The held right button marked nothing, so it may yet turn out to be half of a chord.
    right_marked_nothing: bool,
}

impl Mouse {
    pub fn feed(&mut self, input: MouseInput, target: PointerTarget) -> Option<ClickEffect> {
        match input {
            MouseInput::Toggle(button) if self.holds(button) => {
                return self.feed(MouseInput::Up(button), target);
            }
            MouseInput::Toggle(button) => return self.feed(MouseInput::Down(button), target),
            MouseInput::Down(MouseButton::Left) | MouseInput::ShiftDown if !self.left => {
                (self.left, self.left_has_chorded, self.shifted) =
                    (true, false, input == MouseInput::ShiftDown);
            }
            MouseInput::Down(MouseButton::Right) if !self.right => return self.press_right(target),
            MouseInput::Down(MouseButton::Middle) => self.middle = true,
            MouseInput::BothDown => (self.left, self.right) = (true, true),
            MouseInput::Up(MouseButton::Left) if self.left => return self.release_left(target),
            MouseInput::Up(MouseButton::Right) if self.right => return self.release_right(target),
            MouseInput::Up(MouseButton::Middle) => {
                self.middle = false;
                return Some(self.chord(target));
            }
            _ => {}
        }
        None
    }

    fn holds(&self, button: MouseButton) -> bool {
        match button {
            MouseButton::Left => self.left,
            MouseButton::Right => self.right,
            MouseButton::Middle => self.middle,
        }
    }

    fn press_right(&mut self, target: PointerTarget) -> Option<ClickEffect> {
        self.right = true;
        if self.left {
            return None;
        }
        self.clicks.right += 1;
        self.right_marked_nothing = target != PointerTarget::Covered;
        (!self.right_marked_nothing).then_some(ClickEffect::Mark)
    }

    fn release_left(&mut self, target: PointerTarget) -> Option<ClickEffect> {
        self.left = false;
        if self.right || self.shifted && !self.left_has_chorded {
            return Some(self.chord_with_left(target));
        }
        if self.left_has_chorded {
            return None;
        }
        self.clicks.left += 1;
        Some(ClickEffect::Open)
    }

    fn release_right(&mut self, target: PointerTarget) -> Option<ClickEffect> {
        self.right = false;
        let click = self.left.then(|| self.chord_with_left(target));
        self.right_marked_nothing = false;
        click
    }

    fn chord_with_left(&mut self, target: PointerTarget) -> ClickEffect {
        self.left_has_chorded = true;
        if std::mem::take(&mut self.right_marked_nothing) {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        self.chord(target)
    }

    fn chord(&mut self, target: PointerTarget) -> ClickEffect {
        self.clicks.double += u32::from(target != PointerTarget::Nothing);
        ClickEffect::Chord
    }
}
