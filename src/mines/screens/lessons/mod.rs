//! The list of lessons. It leads to a lesson or to practice, which both show exercises.

pub(super) mod exercise;
pub(super) mod exercise_view;
mod lesson;
mod pictures;
mod practice;

use super::backdrop;
use crate::mines::Minesweeper;
use crate::mines::lessons::{DRILLED, Notebook, Topic};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, grid, icon, label, note, page, pressable, row, stack,
    surface,
};
use crate::ui::{
    Address, Align, Context, Icon, Ink, Place, Screen, Space, TextStyle, View, ViewContext, radius,
    size, width,
};
use practice::Practice;

pub use lesson::OpenLesson;
pub use practice::MistakeCollector;

const PICTURE_HEIGHT: f32 = 88.0;
/// There are as many cards to a row as can be this wide, but at least two.
const CARD_WIDTH: f32 = 190.0;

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
    /// The card, and whether anything is due.
    fn practice(&self, cx: &ViewContext) -> (View<'_, Command>, bool) {
        let (kept, due) = (
            self.notebook.positions().len(),
            self.notebook.due(cx.env.date, cx.env.utc_offset).count(),
        );
        let about = match (kept, due) {
            (0, _) => msg!("practice-about"),
            (count, 0) => msg!("practice-later", count),
            (_, count) => msg!("practice-due", count),
        };
        let words = column([label(TextStyle::Heading, msg!("practice")), note(about)])
            .pad(Space::Tight, Space::Tight);
        let start = (due > 0)
            .then(|| button(ButtonStyle::Accent, msg!("practice-start"), Command::Practise));
        (card(row([words.grow()]).with(start).gap(Space::Small)), due > 0)
    }

    /// A lesson that is passed, with the time to see its pattern if that has been drilled.
    fn standing(&self, topic: Topic) -> Option<Message> {
        let own = DRILLED.into_iter().filter(|&it| Topic::teaching(Some(it)) == topic);
        let time = own.filter_map(|pattern| self.notebook.latest_time(pattern)).max().map(|time| {
            let time = Message::verbatim(format!("{:.1}", f64::from(time) / 1000.0));
            msg!("seconds-short", time)
        });
        let passed = [msg!("lessons-state-passed")].into_iter().chain(time);
        self.notebook.has_passed(topic).then(|| Message::facts(passed))
    }

    fn lesson_card(&self, topic: Topic, is_next: bool, may_lead: bool) -> View<'_, Command> {
        let (name, standing) = (Message::from(&topic), self.standing(topic));
        let caption = |words| label(TextStyle::Caption, words);
        let state = match standing.clone() {
            Some(passed) => {
                row([icon(Icon::Check, size::SMALL_ICON), caption(passed)]).ink(Ink::Gain)
            }
            None if is_next => row([caption(msg!("lessons-state-next"))])
                .ink(Ink::OnAccent)
                .paint(|canvas, rect, _| canvas.fill(rect, radius::PILL, canvas.theme.accent)),
            None => row([caption(msg!("lessons-state-new"))]).ink(Ink::Secondary),
        };
        let state = state.gap(Space::Tight).pad(Space::Medium, Space::Tight);
        let face = column([
            pictures::of(topic)
                .height(PICTURE_HEIGHT)
                .paint(|canvas, _, _| canvas.mark_still())
                .still(),
            stack([label(TextStyle::Body, name.clone())]).centered().grow(),
            row([state]).justify(Align::Center),
        ]);
        // The pointer only tints the card, so that a renderer can keep a picture of them all.
        let face = surface(
            face.gap(Space::Tight).pad(Space::Small, Space::Small),
            ButtonStyle::Bare,
            radius::CARD,
        );
        let lesson = pressable(face, name, Command::Open(topic)).default_focus(is_next && may_lead);
        let lesson = standing.into_iter().fold(lesson, View::value);
        card(stack([lesson])).pad(Space::None, Space::None).still()
    }
}

impl Screen for LessonList {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let (practice, is_due) = self.practice(cx);
        let next = Topic::ALL.into_iter().find(|&topic| !self.notebook.has_passed(topic));
        let (room, gap) =
            ((cx.area.w - 2.0 * Space::Large.pixels()).min(width::WORKSPACE), Space::Medium);
        let across = (room / CARD_WIDTH).floor().max(2.0);
        let each = (room + gap.pixels()) / across - gap.pixels();
        let cards =
            Topic::ALL.map(|it| self.lesson_card(it, next == Some(it), !is_due).width(each));
        let content = column([practice, grid(across as usize, gap, cards)]).gap(gap);
        backdrop::behind(page(msg!("lessons-title"), width::WORKSPACE, content), cx.env)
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
