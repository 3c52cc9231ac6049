//! The list of lessons. It leads to a lesson or to practice, which both show exercises.

pub(super) mod exercise;
pub(super) mod exercise_view;
mod lesson;
mod practice;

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
        let (kept, due) = (
            self.notebook.positions().len(),
            self.notebook.due(cx.env.date, cx.env.utc_offset).count(),
        );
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

    fn lesson_tile(&self, number: usize, topic: Topic, is_next: bool) -> View<'_, Command> {
        let is_passed = self.notebook.has_passed(topic);
        let badge = picture(move |canvas, square| {
            let (center, theme) = (square.center(), canvas.theme);
            canvas.disc(center, square.w / 2.0, if is_passed { Color::GREEN } else { theme.quiet });
            if is_passed {
                canvas.icon(Icon::Check, center, 0.55 * square.w, Color::INK);
            } else {
                canvas.mark(&number.to_string(), center, TextStyle::Detail.size(), theme.text);
            }
        });
        let name = Message::from(&topic);
        let face = row([badge.square(size::PIECE), label(TextStyle::Body, name.clone()).grow()]);
        let face = face
            .with(is_next.then(|| pill(ButtonStyle::Accent, msg!("lessons-start"))))
            .gap(Space::Medium);
        let lesson = tile(face.pad(Space::Medium, Space::Small), name, false, Command::Open(topic))
            .default_focus(is_next);
        if is_passed { lesson.value(msg!("lessons-passed")) } else { lesson }
    }
}

impl Screen for LessonList {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let next = Topic::ALL.into_iter().find(|&topic| !self.notebook.has_passed(topic));
        let tiles = (1..)
            .zip(Topic::ALL)
            .map(|(number, topic)| self.lesson_tile(number, topic, next == Some(topic)));
        let content = column([self.practice(cx)]).with_all(tiles).gap(Space::Small);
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

    fn enter(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.notebook = Notebook::load(&mut cx.env.store);
    }
}
