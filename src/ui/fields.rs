//! Fields for numbers and text.

use std::ops::RangeInclusive;

use super::widgets::LABEL;
use super::{Icon, Input, Key, Look, ROW, Rect, Request, Style, Ui, font};

impl Ui<'_> {
    /// Gives the focus to a field that was pressed. A phone has no keys until it is asked for them.
    fn enter_field(&mut self, label: &str, text: &str) {
        if self.env.system.touch && !self.env.system.desktop && !self.memory.keyboard {
            self.ask(Request::Prompt { label: label.into(), text: text.into() });
        } else {
            self.set_focus(Some(label));
        }
    }

    fn is_editing(&self, label: &str) -> bool {
        self.memory.focus.as_deref() == Some(label) && !self.inert
    }

    /// The field that is being typed in, or else the button that is being held.
    pub fn edited_field(&self) -> Option<String> {
        let held = self
            .memory
            .pressed
            .as_ref()
            .map(|(_, name)| format!("{name} {}", self.memory.pressed_at));
        held.or_else(|| {
            self.memory
                .focus
                .clone()
                .filter(|_| self.memory.is_typing() || self.memory.typed_in.is_some())
        })
    }

    /// All of a field is selected when the focus comes to it, so that typing replaces it.
    fn is_selected(&self, label: &str) -> bool {
        self.is_editing(label) && self.memory.typed_in.as_deref() != Some(label)
    }

    fn answer_for(&mut self, label: &str) -> Option<String> {
        self.memory.answer.take_if(|(asked, _)| asked == label).map(|(_, text)| text)
    }

    fn field_box(&mut self, field: Rect, editing: bool) {
        self.fill(field, 10.0, self.theme.card);
        self.outline(
            field,
            10.0,
            2.0,
            if editing { self.theme.highlight } else { self.theme.quiet },
        );
    }

    /// A line of text under its label, cut from a column. Typing stops at `longest` letters, and
    /// `blank` is shown for none.
    pub fn text_field(
        &mut self,
        [label, blank]: [&str; 2],
        text: &mut String,
        longest: usize,
        column: &mut Rect,
    ) {
        self.text(label, column.cut_top(26.0), Style::left(LABEL, self.theme.text));
        let (field, editing) = (column.row(ROW, 8.0), self.is_editing(label));
        let inside = field.pad(12.0, 2.0);
        if let Some(answer) = self.answer_for(label) {
            *text = answer.chars().filter(|letter| !letter.is_control()).take(longest).collect();
            if answer.chars().count() > longest {
                self.notice(format!("{label} takes at most {longest} letters."));
            }
        }
        if editing {
            self.type_into(label, text, longest);
        }
        let caret = self.memory.caret.filter(|_| editing).map(|after| {
            text.chars().rev().skip(after).map(|letter| font::advance(letter, LABEL)).sum::<f32>()
        });
        let start = inside.x - (caret.unwrap_or(0.0) - inside.w + 2.0).max(0.0);
        if self.control(label, field, false).activated {
            self.enter_field(label, text);
            self.memory.typed_in = Some(label.into());
            let pressed = self.memory.hover.map_or(f32::MAX, |at| at.x - start);
            let before = font::shortened(text, LABEL, pressed).chars().count();
            self.memory.caret =
                self.is_editing(label).then(|| text.chars().count().saturating_sub(before));
        }
        self.field_box(field, editing);
        self.clipped(inside.pad(-2.0, 0.0), |ui| {
            let (words, ink) = if text.is_empty() {
                (blank, ui.theme.secondary.faded(0.7))
            } else {
                (text.as_str(), ui.theme.text)
            };
            let shown =
                if editing { words.into() } else { font::shortened(words, LABEL, inside.w) };
            let line = Rect { x: start, w: font::width(&shown, LABEL), ..inside };
            if ui.is_selected(label) && !text.is_empty() {
                ui.fill(line.pad(0.0, 8.0), 4.0, ui.theme.highlight.faded(0.25));
            }
            ui.mark(&shown, line.center(), LABEL, ink);
            if let Some(caret) = caret {
                ui.fill(
                    Rect::new(start + caret, inside.y + 9.0, 1.5, 22.0),
                    0.0,
                    ui.theme.highlight,
                );
            }
        });
    }

    fn type_into(&mut self, label: &str, text: &mut String, longest: usize) {
        let after = *self.memory.caret.get_or_insert(0);
        let Some(Input::Key(key, held)) = self.input() else { return };
        if held.control && key == Key::Letter('a') {
            return self.set_focus(Some(label));
        }
        let replaces = matches!(key, Key::Letter(_) if !held.control)
            || matches!(key, Key::Backspace | Key::Delete);
        let mut letters: Vec<char> =
            text.chars().filter(|_| !(replaces && self.is_selected(label))).collect();
        let mut at = letters.len().saturating_sub(after);
        match key {
            Key::Letter(letter) if !held.control && letters.len() < longest => {
                letters.insert(at, letter);
                at += 1;
            }
            Key::Backspace if at > 0 => {
                at -= 1;
                letters.remove(at);
            }
            Key::Delete if at < letters.len() => drop(letters.remove(at)),
            Key::Left => at = at.saturating_sub(1),
            Key::Right => at = (at + 1).min(letters.len()),
            Key::Home => at = 0,
            Key::End => at = letters.len(),
            Key::Enter | Key::Escape => self.set_focus(None),
            Key::Letter(_) if !held.control => {}
            _ => return,
        }
        self.memory.caret = self.memory.caret.and(Some(letters.len() - at));
        self.memory.typed_in = self.memory.caret.map(|_| label.into());
        (*text, self.input) = (letters.into_iter().collect(), None);
    }

    /// A number to type, or to step with its buttons, which repeat while held.
    pub fn number_field(&mut self, label: &str, value: &mut u32, most: u32, row: Rect) {
        // Steps of one are no use for a score.
        let step = if most > 100_000 { 100 } else { 1 };
        let [less, field, more] = self.label_number(label, row);
        *value =
            value.saturating_sub(step * self.stepper(&format!("{label}: less"), Icon::Minus, less));

        if self.control(label, field, false).activated {
            self.enter_field(label, &value.to_string());
        }
        match self.answer_for(label).map(|text| text.replace([',', ' '], "").parse()) {
            Some(Ok(number)) => *value = number,
            Some(Err(_)) => self.notice(format!("{label} takes a whole number.")),
            None => {}
        }
        let editing = self.is_editing(label);
        if editing && self.shortcut('a') {
            self.set_focus(Some(label));
        }
        let fresh = self.is_selected(label);
        let typed = match self.input().filter(|_| editing) {
            Some(Input::Key(Key::Letter(letter), _)) => letter.to_digit(10).map(|digit| {
                if fresh { digit } else { value.saturating_mul(10).saturating_add(digit) }
            }),
            Some(Input::Key(Key::Backspace, _)) => Some(*value / 10),
            _ => None,
        };
        if let Some(typed) = typed {
            (*value, self.input, self.memory.typed_in) = (typed, None, Some(label.into()));
        }
        self.field_box(field, editing);
        let text = value.to_string();
        if fresh {
            self.fill(
                field.middle(font::width(&text, 18.0) + 6.0, 26.0),
                4.0,
                self.theme.highlight.faded(0.25),
            );
        }
        self.text(&text, field.inset(4.0), Style::center(18.0, self.theme.text));
        let steps = self.stepper(&format!("{label}: more"), Icon::Plus, more);
        *value = value.saturating_add(step * steps).min(most);
    }

    /// A small number with no typing, which could pass through values that lose something.
    pub fn stepped_field(
        &mut self,
        label: &str,
        value: u32,
        range: RangeInclusive<u32>,
        row: Rect,
    ) -> u32 {
        let [less, field, more] = self.label_number(label, row);
        let value =
            value.saturating_sub(self.stepper(&format!("{label}: less"), Icon::Minus, less));
        self.text(
            &value.max(*range.start()).to_string(),
            field,
            Style::center(18.0, self.theme.text),
        );
        (value + self.stepper(&format!("{label}: more"), Icon::Plus, more))
            .clamp(*range.start(), *range.end())
    }

    /// Gives the places of the minus button, the number and the plus button.
    fn label_number(&mut self, label: &str, mut row: Rect) -> [Rect; 3] {
        let mut field = row.cut_right((row.w * 0.7).min(200.0));
        self.text(label, row, Style::left(LABEL, self.theme.text));
        let (less, more) = (field.cut_left(ROW), field.cut_right(ROW));
        [less, field.pad(6.0, 0.0), more]
    }

    /// How many steps this button asks for now: one a press, and ever more while it is held.
    fn stepper(&mut self, name: &str, icon: Icon, rect: Rect) -> u32 {
        const DELAY: f64 = 400.0;
        let (response, ink) = self.surface(name, rect, ROW / 2.0, Look::Quiet);
        self.icon(icon, rect.center(), 18.0, ink);
        let seconds = (self.now() - self.memory.pressed_at - DELAY) / 1000.0;
        if !response.held {
            return response.activated.into();
        }
        self.keep_awake();
        let due = if seconds < 0.0 {
            0
        } else {
            (10.0 * seconds + 4.0 * seconds.powi(4)).min(1e7) as u32
        };
        let steps = due.saturating_sub(std::mem::replace(&mut self.memory.repeats, due));
        if response.activated && due == 0 { 1 } else { steps }
    }
}
