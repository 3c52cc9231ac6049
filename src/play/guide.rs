//! A game's help screen: a few ideas with a picture each, and the controls.

use std::convert::Infallible;

use crate::text::{Message, msg};
use crate::ui::widgets::{card, column, heading, label, page, paragraph, picture, row};
use crate::ui::{
    Address, Align, Canvas, Context, Ink, Place, Rect, Screen, Space, TextStyle, View, ViewContext,
    size, width,
};

/// The width of the column that names what a control does.
const ACTION_WIDTH: f32 = 93.0;

type Draw = Box<dyn Fn(&mut Canvas, Rect)>;

pub struct GuideTopic {
    draw: Draw,
    words: Message,
}

impl GuideTopic {
    pub fn new(words: Message, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self { draw: Box::new(draw), words }
    }
}

/// Something that a player does, and how.
pub struct ControlHelp {
    pub action: Message,
    pub how: Message,
}

impl ControlHelp {
    pub fn new(action: Message, how: Message) -> Self {
        Self { action, how }
    }
}

pub struct Guide {
    /// The game's name in files.
    pub game: &'static str,
    pub title: Message,
    pub topics: Vec<GuideTopic>,
    pub mouse: Vec<ControlHelp>,
    pub touch: Vec<ControlHelp>,
    pub keyboard: Vec<ControlHelp>,
}

impl Screen for Guide {
    type Command = Infallible;

    fn view(&self, cx: &ViewContext) -> View<'_, Infallible> {
        let topics = self.topics.iter().map(|topic| {
            let drawing = picture(&topic.draw).square(size::THUMBNAIL);
            let words = paragraph(TextStyle::Body, topic.words.clone()).grow();
            card(row([drawing, words]).gap(Space::Large)).pad(Space::Medium, Space::Medium)
        });
        let pointer = if cx.env.system.touch {
            controls(msg!("guide-touch"), &self.touch)
        } else {
            controls(msg!("guide-mouse"), &self.mouse)
        };
        let content =
            column(topics).with(pointer).with(controls(msg!("guide-keyboard"), &self.keyboard));
        page(self.title.clone(), width::PAGE, content.gap(Space::Small))
    }

    fn update(&mut self, command: Infallible, _: &mut Context) {
        match command {}
    }

    fn address(&self) -> Address {
        Address::of(self.game, Place::Help)
    }
}

fn controls<'a>(device: Message, controls: &[ControlHelp]) -> View<'a, Infallible> {
    let line = |control: &ControlHelp| {
        let action = label(TextStyle::Body, control.action.clone()).ink(Ink::Secondary);
        let how = paragraph(TextStyle::Body, control.how.clone());
        row([action.width(ACTION_WIDTH), how.grow()]).gap(Space::Small).align(Align::Start)
    };
    column([heading(device)]).with_all(controls.iter().map(line)).gap(Space::Small)
}
