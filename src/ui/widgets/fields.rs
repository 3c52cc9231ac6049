//! Fields for numbers and text.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::buttons::round;
use super::{ButtonStyle, column, label, row, stack};
use crate::text::{Message, msg};
use crate::ui::layout::control::{Caret, Control, FieldKind, TextField};
use crate::ui::paint::font;
use crate::ui::{
    Canvas, Icon, Id, Point, Rect, Response, Role, Space, TextStyle, View, radius, size, width,
};

const TEXT_SIZE: f32 = TextStyle::Body.size();
const MARGIN: f32 = Space::Medium.pixels();

/// A line of text under its caption. `blank` is shown while it is empty.
pub fn text_field<'a, C: Debug + 'a>(
    caption: Message,
    blank: Message,
    text: &'a str,
    longest: usize,
    edited: impl Fn(String) -> C + 'a,
) -> View<'a, C> {
    let drawn = field_box().paint(move |canvas, rect, response| {
        let inside = rect.pad(MARGIN, 0.0);
        if text.is_empty() {
            let words = canvas.env.catalogue.words(&blank);
            let words = font::shortened(&words, TEXT_SIZE, inside.w);
            let line = Rect { w: font::width(&words, TEXT_SIZE), ..inside };
            canvas.mark(&words, line.center(), TEXT_SIZE, canvas.theme.secondary.faded(0.7));
        }
        canvas.clipped(inside.pad(-2.0, 0.0), |canvas| draw_text(canvas, text, inside, response));
    });
    let field = TextField { text: text.into(), holds: FieldKind::Letters(longest) };
    let field = editable(drawn, caption.clone(), field, edited);
    column([label(TextStyle::Body, caption), field]).gap(Space::Tight)
}

/// A number to type, or to step with its buttons, which repeat while held.
pub fn number_field<'a, C: Debug + 'a>(
    caption: Message,
    value: u32,
    most: u32,
    set: impl Fn(u32) -> C + Copy + 'a,
) -> View<'a, C> {
    let drawn = field_box().paint(move |canvas, rect, response| {
        let text = value.to_string();
        let inside = rect.middle(font::width(&text, TEXT_SIZE) + 2.0, rect.h);
        draw_text(canvas, &text, inside, response);
    });
    let field = TextField { text: value.to_string(), holds: FieldKind::Digits };
    let typed = move |digits: String| set(digits.parse().unwrap_or(0).min(most));
    // Steps of one are no use for a score.
    let step = if most > 100_000 { 100 } else { 1 };
    let field = editable(drawn, caption.clone(), field, typed);
    with_steppers(caption, field, value, 0..=most, step, set)
}

/// A small number that can only be stepped. Typing would pass through other values, which could
/// discard data.
pub fn stepped_field<'a, C: Debug + 'a>(
    caption: Message,
    value: u32,
    range: RangeInclusive<u32>,
    set: impl Fn(u32) -> C + Copy + 'a,
) -> View<'a, C> {
    with_steppers(caption, label(TextStyle::Body, value).centered(), value, range, 1, set)
}

fn with_steppers<'a, C: Debug + 'a>(
    caption: Message,
    number: View<'a, C>,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
    set: impl Fn(u32) -> C + Copy + 'a,
) -> View<'a, C> {
    let (least, most) = range.into_inner();
    let reading = msg!("spoken-reading", label = caption.clone(), value);
    let stepper = |icon: Icon, name: Message, by: fn(u32, u32) -> u32| {
        let stepped =
            move |steps: u32| set(by(value, steps.saturating_mul(step)).clamp(least, most));
        let control = Control::Step(Box::new(stepped));
        round(ButtonStyle::Quiet, icon)
            .control(Role::Button, Id::of(&(set(0), icon)), control)
            .named(name)
            .announcing(reading.clone())
    };
    let less =
        stepper(Icon::Minus, msg!("field-less", label = caption.clone()), u32::saturating_sub);
    let more =
        stepper(Icon::Plus, msg!("field-more", label = caption.clone()), u32::saturating_add);
    let number = number.width(width::BUTTON + Space::Small.pixels());
    row([label(TextStyle::Body, caption).grow(), less, number, more]).gap(Space::Tight)
}

fn editable<'a, C: Debug + 'a>(
    drawn: View<'a, C>,
    name: Message,
    field: TextField,
    edited: impl Fn(String) -> C + 'a,
) -> View<'a, C> {
    let (id, value) = (Id::of(&edited(String::new())), Message::verbatim(&field.text));
    let control = Control::Edit { field, edited: Box::new(edited) };
    drawn.control(Role::Field, id, control).named(name).value(value)
}

fn field_box<'a, C: 'a>() -> View<'a, C> {
    stack([]).height(size::TOUCH).paint(|canvas, rect, response| {
        let theme = canvas.theme;
        let rim = if response.caret.is_some() { theme.highlight } else { theme.quiet };
        canvas.fill(rect, radius::TILE, theme.card);
        canvas.outline(rect, radius::TILE, 2.0, rim);
    })
}

/// The text, slid along so that the caret is in sight.
fn draw_text(canvas: &mut Canvas, text: &str, inside: Rect, response: &Response) {
    let theme = canvas.theme;
    let (shown, after) = match response.caret {
        None => (font::shortened(text, TEXT_SIZE, inside.w), 0),
        Some(Caret::All) => (text.into(), 0),
        Some(Caret::Before(after)) => (text.into(), after),
    };
    let before: f32 = shown.chars().rev().skip(after).map(|it| font::advance(it, TEXT_SIZE)).sum();
    let x = inside.x - (before - inside.w).max(0.0);
    let line =
        Rect { x, w: font::width(&shown, TEXT_SIZE), ..inside.middle(inside.w, 1.4 * TEXT_SIZE) };
    match response.caret {
        Some(Caret::All) if !text.is_empty() => {
            canvas.fill(line.inset(-2.0), 4.0, theme.highlight.faded(0.25));
        }
        Some(_) => canvas.fill(Rect { x: x + before, w: 1.5, ..line }, 0.0, theme.highlight),
        None => {}
    }
    canvas.mark(&shown, line.center(), TEXT_SIZE, theme.text);
}

/// Where a click on a text field puts the caret.
pub fn caret_at(text: &str, field: Rect, at: Point) -> Caret {
    let mut reached = field.x + MARGIN;
    let is_passed = |&letter: &char| {
        let advance = font::advance(letter, TEXT_SIZE);
        reached += advance;
        reached - advance / 2.0 < at.x
    };
    Caret::Before(text.chars().skip_while(is_passed).count())
}
