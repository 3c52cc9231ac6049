//! The screens of the lessons and of practice.

mod exercise;
mod exercise_view;
mod lesson;
mod practice;

use serde_json::{Value, json};

use crate::mines::Minesweeper;
use crate::mines::lessons::{Notebook, Topic};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, label, note, page, picture, pill, row, tile,
};
use crate::ui::{
    Address, Color, Context, Icon, Place, Screen, Space, TextStyle, View, ViewContext, size, width,
};
use practice::Practice;

pub use lesson::OpenLesson;
pub use practice::MistakeCollector;

#[derive(Clone, Debug)]
pub enum Command {
    Open(Topic),
    Practise,
}

#[derive(Default)]
pub struct LessonList {
    notebook: Notebook,
}

impl LessonList {
    fn practice(&self, cx: &ViewContext) -> View<'_, Command> {
        let (kept, due) = (self.notebook.cards().len(), self.notebook.due(cx.env.date).count());
        let about = match (kept, due) {
            (0, _) => msg!("practice-about"),
            (count, 0) => msg!("practice-later", count),
            (_, count) => msg!("practice-due", count),
        };
        let words = column([label(TextStyle::Body, msg!("practice")), note(about)])
            .pad(Space::Tight, Space::Tight);
        let start = (due > 0)
            .then(|| button(ButtonStyle::Quiet, msg!("practice-start"), Command::Practise));
        card(row([words.grow()]).with(start).gap(Space::Small))
    }

    fn rung(&self, number: usize, topic: Topic, is_next: bool) -> View<'_, Command> {
        let is_passed = self.notebook.has_passed(topic);
        let badge = picture(move |canvas, square| {
            canvas.disc(
                square.center(),
                square.w / 2.0,
                if is_passed { Color::GREEN } else { canvas.theme.quiet },
            );
            match is_passed {
                true => canvas.icon(Icon::Check, square.center(), 0.55 * square.w, Color::INK),
                false => canvas.mark(
                    &number.to_string(),
                    square.center(),
                    TextStyle::Detail.size(),
                    canvas.theme.text,
                ),
            }
        });
        let name = Message::from(&topic);
        let face = row([badge.square(size::PIECE), label(TextStyle::Body, name.clone()).grow()]);
        let face = face
            .with(is_next.then(|| pill(ButtonStyle::Accent, msg!("lessons-start"))))
            .gap(Space::Medium);
        let rung = tile(face.pad(Space::Medium, Space::Small), name, false, Command::Open(topic))
            .default_focus(is_next);
        if is_passed { rung.value(msg!("lessons-passed")) } else { rung }
    }
}

impl Screen for LessonList {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let next = Topic::ALL.into_iter().find(|&topic| !self.notebook.has_passed(topic));
        let rungs = (1..)
            .zip(Topic::ALL)
            .map(|(number, topic)| self.rung(number, topic, next == Some(topic)));
        let content = column([self.practice(cx)]).with_all(rungs).gap(Space::Small);
        page(msg!("lessons"), width::NARROW, content)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Open(topic) => cx.push(OpenLesson(topic)),
            Command::Practise => cx.push(Practice::default()),
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Lessons)
    }

    fn facts(&self) -> Value {
        json!({"screen": "lessons"})
    }

    fn enter(&mut self, cx: &mut Context) {
        self.notebook = Notebook::load(&mut cx.env.store);
    }
}
