//! The buttons as the classic programs read them: which presses and releases make a click.

use super::recording::Clicks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move,
    Down(Button),
    Up(Button),
    /// Down if it was up, and up if it was down.
    Toggle(Button),
    /// The left and the right at once, which sets no flag.
    BothDown,
    /// The left button with Shift, whose release is a chord.
    ShiftDown,
}

impl Input {
    /// The events that RMV and EVF both number from 1.
    pub fn numbered(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            _ => return None,
        })
    }
}

/// What the pointer is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Under {
    Covered,
    Open,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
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
    spent: bool,
    /// The held right button marked nothing, so it may yet turn out to be half of a chord.
    idle: bool,
}

impl Mouse {
    pub fn feed(&mut self, input: Input, under: Under) -> Option<Click> {
        match input {
            Input::Toggle(button) if self.holds(button) => {
                return self.feed(Input::Up(button), under);
            }
            Input::Toggle(button) => return self.feed(Input::Down(button), under),
            Input::Down(Button::Left) | Input::ShiftDown if !self.left => {
                (self.left, self.spent, self.shifted) = (true, false, input == Input::ShiftDown);
            }
            Input::Down(Button::Right) if !self.right => return self.press_right(under),
            Input::Down(Button::Middle) => self.middle = true,
            Input::BothDown => (self.left, self.right) = (true, true),
            Input::Up(Button::Left) if self.left => return self.release_left(under),
            Input::Up(Button::Right) if self.right => return self.release_right(under),
            Input::Up(Button::Middle) => {
                self.middle = false;
                return Some(self.chord(under));
            }
            _ => {}
        }
        None
    }

    fn holds(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    fn press_right(&mut self, under: Under) -> Option<Click> {
        self.right = true;
        if self.left {
            return None;
        }
        self.clicks.right += 1;
        self.idle = under != Under::Covered;
        (!self.idle).then_some(Click::Mark)
    }

    fn release_left(&mut self, under: Under) -> Option<Click> {
        self.left = false;
        if self.right || self.shifted && !self.spent {
            return Some(self.chord_with_left(under));
        }
        if self.spent {
            return None;
        }
        self.clicks.left += 1;
        Some(Click::Open)
    }

    fn release_right(&mut self, under: Under) -> Option<Click> {
        self.right = false;
        let click = self.left.then(|| self.chord_with_left(under));
        self.idle = false;
        click
    }

    fn chord_with_left(&mut self, under: Under) -> Click {
        self.spent = true;
        if std::mem::take(&mut self.idle) {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        self.chord(under)
    }

    fn chord(&mut self, under: Under) -> Click {
        self.clicks.double += u32::from(under != Under::Nothing);
        Click::Chord
    }
}
