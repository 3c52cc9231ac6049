//! The question before quitting while progress cannot be saved.

use crate::play::message_page;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, button, note};
use crate::ui::{Address, Context, Request, Screen, View, ViewContext};

#[derive(Clone, Debug)]
pub enum Command {
    Stay,
    Settings,
    Quit,
}

pub struct UnsavedPage;

impl Screen for UnsavedPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let cause = cx.env.store.outbox().failure().as_ref().map(Message::from);
        let details = [
            note(Message::sentences(cause.into_iter().chain([msg!("store-quit-advice")]))),
            button(ButtonStyle::Accent, msg!("store-stay"), Command::Stay),
            button(ButtonStyle::Quiet, msg!("settings"), Command::Settings),
            button(ButtonStyle::Quiet, msg!("store-quit-anyway"), Command::Quit),
        ];
        message_page(msg!("quit"), msg!("store-quit-question"), details)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Stay => cx.pop(),
            Command::Settings => {
                cx.pop();
                cx.go(Address::Settings);
            }
            Command::Quit => cx.ask(Request::QuitAnyway),
        }
    }

    fn address(&self) -> Address {
        Address::Unsaved
    }
}
