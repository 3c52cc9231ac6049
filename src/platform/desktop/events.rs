//! The window's events, in order, repaired where macroquad loses or invents some.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::ui::{Button, Input, Key, Modifiers, Point, Pointer, Rect, point};

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Middle, Button::Middle),
    (MouseButton::Right, Button::Right),
];

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    /// The buttons that the screens believe to be down.
    held: Vec<Button>,
    modifiers: Modifiers,
    /// The only key that can be repeating.
    latest_key: Option<KeyCode>,
    pointer: Point,
}

impl Events {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        let subscriber = register_input_subscriber();
        Self {
            subscriber,
            inputs: Vec::new(),
            held: Vec::new(),
            modifiers: Modifiers::default(),
            latest_key: None,
            pointer: Point::default(),
        }
    }

    pub fn take(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        for (raw, button) in BUTTONS {
            match (self.held.contains(&button), is_mouse_button_down(raw)) {
                // The pointer left the window, which only polling reveals.
                (true, false) => self.cancel(),
                // It came back still held, which is reported as a release.
                (false, true) => self.retract_release(button),
                _ => {}
            }
        }
        std::mem::take(&mut self.inputs)
    }

    fn cancel(&mut self) {
        self.held.clear();
        self.inputs.push(Input::Cancel);
    }

    fn retract_release(&mut self, button: Button) {
        let released = |input: &&mut Input| matches!(**input, Input::Up(Pointer::Mouse(own), _) if own == button);
        if let Some(release) = self.inputs.iter_mut().rfind(released) {
            *release = Input::Cancel;
        }
    }

    fn note_modifier(&mut self, key: KeyCode, down: bool) {
        match key {
            KeyCode::LeftShift | KeyCode::RightShift => self.modifiers.shift = down,
            KeyCode::LeftControl | KeyCode::RightControl => self.modifiers.control = down,
            _ => {}
        }
    }
}

fn button(raw: MouseButton) -> Option<Button> {
    BUTTONS.iter().find(|(own, _)| *own == raw).map(|&(_, button)| button)
}

fn modifiers(held: KeyMods) -> Modifiers {
    Modifiers { shift: held.shift, control: held.ctrl || held.logo }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = point(x, y);
        let (width, height) = window::screen_size();
        if Rect::new(0.0, 0.0, width, height).contains(self.pointer) {
            self.inputs.push(Input::Move(Pointer::Mouse(Button::Left), self.pointer));
        } else {
            self.cancel();
        }
    }

    fn mouse_button_down_event(&mut self, raw: MouseButton, x: f32, y: f32) {
        if let Some(button) = button(raw) {
            self.held.push(button);
            self.inputs.push(Input::Down(Pointer::Mouse(button), point(x, y), self.modifiers));
        }
    }

    fn mouse_button_up_event(&mut self, raw: MouseButton, x: f32, y: f32) {
        match button(raw) {
            Some(button) if self.held.contains(&button) => {
                self.held.retain(|&own| own != button);
                self.inputs.push(Input::Up(Pointer::Mouse(button), point(x, y)));
            }
            // A second release in a row: the first was the pointer coming back.
            Some(button) => self.retract_release(button),
            // The pointer came back with nothing held.
            None => self.cancel(),
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        // A notch is 1 on X11, and 120 or a count of pixels elsewhere.
        let notches = point(-x, -y) * if cfg!(target_os = "linux") { 1.0 } else { 1.0 / 120.0 };
        self.inputs.push(Input::Wheel(self.pointer, notches, self.modifiers));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, at) = (Pointer::Finger(id as u32), point(x, y));
        self.inputs.push(match phase {
            TouchPhase::Started => Input::Down(finger, at, Modifiers::default()),
            TouchPhase::Moved => Input::Move(finger, at),
            TouchPhase::Ended => Input::Up(finger, at),
            TouchPhase::Cancelled => Input::Cancel,
        });
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        // Ctrl with Alt is how some keyboards type ordinary letters. A Mac types its arrow and
        // function keys as letters of the private-use area.
        let typed = !letter.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&letter);
        if typed && (!modifiers(held).control || held.alt) {
            self.inputs.push(Input::Key(
                Key::Letter(letter),
                Modifiers { control: false, ..modifiers(held) },
            ));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        // A release is lost during a change of focus, and the next press called a repeat.
        let repeat = self.latest_key.replace(code) == Some(code) && repeat;
        self.note_modifier(code, true);
        let held = modifiers(held);
        let key = match code {
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Z if held.control => Key::Letter('z'),
            KeyCode::Y if held.control => Key::Letter('y'),
            _ if repeat => return,
            KeyCode::Escape => Key::Escape,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::F1 => Key::F1,
            KeyCode::F2 => Key::F2,
            KeyCode::F11 => Key::F11,
            KeyCode::A if held.control => Key::Letter('a'),
            KeyCode::O if held.control => Key::Letter('o'),
            KeyCode::V if held.control => Key::Letter('v'),
            _ => return,
        };
        self.inputs.push(Input::Key(key, held));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.note_modifier(code, false);
    }

    fn window_minimized_event(&mut self) {
        self.held.clear();
        (self.modifiers, self.latest_key) = (Modifiers::default(), None);
        self.inputs.push(Input::FocusLost);
    }
}
