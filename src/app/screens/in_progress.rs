//! Every game in progress, in one list.

use serde_json::{Value, json};

use crate::play::{Description, Games};
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, Menu, button, column, heading, icon_button, list_row, note, over, page,
};
use crate::ui::{Address, Context, Icon, Place, Screen, Space, View, ViewContext, width};

/// Each names a game by its place in the list of games, and then a slot.
#[derive(Clone, Debug)]
pub enum Command {
    Resume(usize, String),
    AskToGiveUp(usize, String),
    GiveUp(usize, String),
    Keep,
}

pub struct InProgressPage {
    games: Games,
    /// For each game.
    lists: Vec<Vec<(String, Description)>>,
    question: Option<Menu<Command>>,
}

impl InProgressPage {
    pub fn new(games: Games) -> Self {
        Self { games, lists: Vec::new(), question: None }
    }
}

fn entry(
    game: usize,
    (slot, Description { title, detail, .. }): &(String, Description),
) -> View<'_, Command> {
    let resume = button(ButtonStyle::Quiet, msg!("continue"), Command::Resume(game, slot.clone()));
    let name = msg!("unfinished-give-up", game = title.clone());
    let give_up =
        icon_button(ButtonStyle::Bare, Icon::Cross, name, Command::AskToGiveUp(game, slot.clone()));
    let resume = resume.named(msg!("unfinished-continue", game = title.clone()));
    list_row(title.clone(), detail.clone()).with(resume).with(give_up)
}

impl Screen for InProgressPage {
    type Command = Command;

    fn view(&self, _: &ViewContext) -> View<'_, Command> {
        let mut content = column([]).gap(Space::Small);
        for (game, list) in self.lists.iter().enumerate().filter(|(_, list)| !list.is_empty()) {
            content = content
                .with(heading(self.games[game].title()))
                .with_all(list.iter().map(|it| entry(game, it)));
        }
        let content = content.with(note(msg!("unfinished-about")).centered());
        over(page(msg!("unfinished"), width::FORM, content), self.question.as_ref().map(Menu::view))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        self.question = None;
        match command {
            Command::Resume(game, slot) => {
                cx.go(Address::of(self.games[game].name(), Place::Saved(slot)))
            }
            Command::AskToGiveUp(game, slot) => {
                let question =
                    Menu::new(msg!("give-up-question"), msg!("unfinished-keep"), Command::Keep);
                let question = question.words(msg!("give-up-ends"));
                self.question = Some(question.offer(msg!("give-up"), Command::GiveUp(game, slot)));
            }
            Command::GiveUp(game, slot) => {
                self.games[game].give_up(&slot, cx.env);
                self.enter(cx);
            }
            Command::Keep => {}
        }
    }

    fn address(&self) -> Address {
        Address::InProgress
    }

    fn facts(&self) -> Value {
        json!({"screen": "in progress"})
    }

    fn enter(&mut self, cx: &mut Context) {
        self.lists = self.games.iter().map(|game| game.in_progress(&mut cx.env.store)).collect();
    }
}
