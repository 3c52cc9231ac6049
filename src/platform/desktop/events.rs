//! The window's events, in order, repaired where macroquad loses or invents some.

use std::rc::Rc;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::system::{Keystroke, Native, System};
use super::{clock, letters};
use crate::app::Event;
use crate::ui::{Button, Input, Key, Modifiers, Point, Pointer, Rect, point};

const X11: bool = cfg!(target_os = "linux");
const MAC: bool = cfg!(target_os = "macos");
const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Middle, Button::Middle),
    (MouseButton::Right, Button::Right),
];

/// After so many milliseconds without input, a pointer over the unfocused window has just come to it.
const PAUSE: f64 = 300.0;

pub struct Events {
    /// Whether a field has the focus, and so takes letters as they are typed.
    pub is_typing: bool,
    system: Rc<System>,
    subscriber: usize,
    inputs: Vec<Input>,
    /// The buttons that the screens believe to be down.
    held: Vec<Button>,
    modifiers: Modifiers,
    /// The only key that can be repeating.
    latest_key: Option<KeyCode>,
    /// On X11, the letter of the key whose press is about to be reported.
    letter: Option<char>,
    pointer: Point,
    /// Whether the focus is in another window.
    is_away: bool,
    has_returned: bool,
    last_input: f64,
}

impl Events {
    pub fn new(system: Rc<System>) -> Self {
        simulate_mouse_with_touch(false);
        let subscriber = register_input_subscriber();
        Self {
            is_typing: false,
            system,
            subscriber,
            inputs: Vec::new(),
            held: Vec::new(),
            modifiers: Modifiers::default(),
            latest_key: None,
            letter: None,
            pointer: Point::default(),
            is_away: false,
            has_returned: false,
            last_input: 0.0,
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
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
        // Another window may have saved meanwhile. This comes last, so that a press which was
        // aimed at the older picture is known as such.
        let mut is_stale = std::mem::take(&mut self.has_returned);
        if !self.inputs.is_empty() {
            let last = std::mem::replace(&mut self.last_input, clock::now());
            is_stale |= self.is_away && self.last_input - last > PAUSE;
        }
        self.inputs
            .drain(..)
            .map(Event::Input)
            .chain(is_stale.then_some(Event::StorageChanged))
            .collect()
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

    /// `place` is what the key types on a US keyboard.
    fn type_letter(&mut self, typed: char, place: Option<char>, held: KeyMods, repeat: bool) {
        // Ctrl with Alt is how some keyboards type ordinary letters.
        let control = modifiers(held).control && !held.alt;
        let letter = match (control, self.is_typing) {
            (true, _) => letters::for_command(letters::with_control(typed), place),
            (false, true) => typed,
            (false, false) => letters::for_command(typed, place),
        };
        let is_wanted = match letter {
            // Of the shortcuts, only undo and redo repeat.
            'z' | 'y' => true,
            _ if control => matches!(letter, 'a' | 'o' | 'v') && !repeat,
            // A Mac types its arrow and function keys as letters of the private-use area.
            _ => !letter.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&letter),
        };
        if is_wanted {
            let held = Modifiers { control, ..modifiers(held) };
            self.inputs.push(Input::Key(Key::Letter(letter), held));
        }
    }

    fn note_modifier(&mut self, key: KeyCode, down: bool) {
        match key {
            KeyCode::LeftShift | KeyCode::RightShift => self.modifiers.shift = down,
            KeyCode::LeftControl | KeyCode::RightControl => self.modifiers.control = down,
            // Elsewhere this key is the desktop's, which may keep its release.
            KeyCode::LeftSuper | KeyCode::RightSuper if MAC => self.modifiers.control = down,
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
        let notch = self.system.notch();
        let notches = point(x / notch.x, y / notch.y);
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

    fn char_event(&mut self, letter: char, held: KeyMods, repeat: bool) {
        if X11 {
            self.letter = Some(letter);
        } else {
            self.type_letter(letter, self.latest_key.and_then(letters::of_code), held, repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        // A release is lost during a change of focus, and the next press called a repeat.
        let repeat = self.latest_key.replace(code) == Some(code) && repeat;
        self.note_modifier(code, true);
        if X11 {
            let Keystroke { composed, place } = self.system.follow_press();
            let plain = self.letter.take();
            for letter in composed.unwrap_or_else(|| plain.into_iter().collect()).chars() {
                self.type_letter(letter, place.or(letters::of_code(code)), held, repeat);
            }
        }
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
            _ if repeat => return,
            KeyCode::Escape => Key::Escape,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::F1 => Key::F1,
            KeyCode::F2 => Key::F2,
            KeyCode::F11 => Key::F11,
            _ => return,
        };
        self.inputs.push(Input::Key(key, modifiers(held)));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.note_modifier(code, false);
    }

    fn window_minimized_event(&mut self) {
        if self.system.has_kept_focus() {
            return;
        }
        self.held.clear();
        (self.modifiers, self.latest_key) = (Modifiers::default(), None);
        self.inputs.push(Input::FocusLost);
        self.is_away = true;
    }

    fn window_restored_event(&mut self) {
        (self.is_away, self.has_returned) = (false, true);
    }
}
