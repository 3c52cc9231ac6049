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

    /// A line of text under its label, cut from a column. Typing stops at `longest` letters.
    pub fn text_field(
        &mut self,
        label: &str,
        text: &mut String,
        longest: usize,
        column: &mut Rect,
    ) {
        self.text(label, column.cut_top(26.0), Style::left(LABEL, self.theme.text));
        let (field, editing) = (column.row(ROW, 8.0), self.is_editing(label));
        let inside = field.pad(12.0, 2.0);
        if let Some(answer) = self.answer_for(label) {
            *text = answer.chars().filter(|letter| !letter.is_control()).take(longest).collect();
        }
        if editing {
            self.type_into(text, longest);
        }
        let caret = self.memory.caret.filter(|_| editing).map(|after| {
            text.chars().rev().skip(after).map(|letter| font::advance(letter, LABEL)).sum::<f32>()
        });
        let start = inside.x - (caret.unwrap_or(0.0) - inside.w + 2.0).max(0.0);
        if self.control(label, field, false).activated {
            self.enter_field(label, text);
            let pressed = self.memory.hover.map_or(f32::MAX, |at| at.x - start);
            let before = font::shortened(text, LABEL, pressed).chars().count();
            self.memory.caret =
                self.is_editing(label).then(|| text.chars().count().saturating_sub(before));
        }
        self.field_box(field, editing);
        self.clipped(inside.pad(-2.0, 0.0), |ui| {
            let shown =
                if editing { text.as_str().into() } else { font::shortened(text, LABEL, inside.w) };
            let line = Rect { x: start, w: font::width(&shown, LABEL), ..inside };
            ui.mark(&shown, line.center(), LABEL, ui.theme.text);
            if let Some(caret) = caret {
                ui.fill(
                    Rect::new(start + caret, inside.y + 9.0, 1.5, 22.0),
                    0.0,
                    ui.theme.highlight,
                );
            }
        });
    }

    fn type_into(&mut self, text: &mut String, longest: usize) {
        let after = *self.memory.caret.get_or_insert(0);
        let Some(Input::Key(key, held)) = self.input() else { return };
        let mut letters: Vec<char> = text.chars().collect();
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
        *value = self.answer_for(label).and_then(|text| text.trim().parse().ok()).unwrap_or(*value);
        let editing = self.is_editing(label);
        // The first digit after the focus arrives replaces the number, as if it were selected.
        let fresh = editing && self.memory.typed_in.as_deref() != Some(label);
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
