//! The games of a set, such as an EVFS file. Each can be watched or reviewed.

use std::cell::RefCell;
use std::collections::HashMap;

use serde_json::{Value, json};

use super::names::{precise, size_name};
use super::review::{Review, replay_of};
use crate::mines::replays::{GameSet, ReplayError};
use crate::mines::{Minesweeper, Status};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, icon_button, label, list_row, note, page, paged,
};
use crate::ui::{
    Address, Context, Icon, Place, Screen, Space, TextStyle, View, ViewContext, width,
};

#[derive(Clone, Debug)]
pub enum Command {
    /// The game with this index.
    Watch(usize),
    Review(usize),
    /// To this page of the list.
    Turn(usize),
}

/// A game's result, and its board.
type Description = (Message, Message);

pub struct GameSetPage {
    set: GameSet,
    page: usize,
    /// Each game that has been shown, or why it cannot be read. Describing a game takes playing it
    /// through, so it is done once, and only for the pages that are turned to.
    described: RefCell<HashMap<usize, Result<Description, Message>>>,
}

impl GameSetPage {
    pub fn new(set: GameSet) -> Self {
        Self { set, page: 0, described: RefCell::default() }
    }

    fn describe(&self, index: usize) -> Result<Description, ReplayError> {
        let record = self.set.game(index)?.record;
        let time = precise(record.duration());
        let result = match record.state_after(record.actions.len())?.status() {
            Status::Won => msg!("mines-row-won", time),
            Status::Lost => msg!("mines-row-lost", time),
            Status::Ready | Status::Playing => msg!("mines-set-unfinished", time),
        };
        Ok((result, size_name(record.setup.spec())))
    }

    fn game_row(&self, index: usize) -> View<'_, Command> {
        let game = msg!("mines-set-game", number = index + 1);
        let describe = || self.describe(index).map_err(|cause| Message::from(&cause));
        let description = self.described.borrow_mut().entry(index).or_insert_with(describe).clone();
        let (result, size) = match description {
            Ok(description) => description,
            Err(cause) => {
                let words = column([label(TextStyle::Body, game), note(cause)]);
                return card(words.pad(Space::Tight, Space::Tight));
            }
        };
        let review = button(ButtonStyle::Quiet, msg!("review-title"), Command::Review(index));
        let review = review.ease(Space::Small).named(msg!("mines-row-review", game = game.clone()));
        let name = msg!("records-watch", game = game.clone());
        let watch = icon_button(ButtonStyle::Bare, Icon::Play, name, Command::Watch(index));
        list_row(result, Message::facts([game, size])).with(review).with(watch)
    }
}

impl Screen for GameSetPage {
    type Command = Command;

    fn view(&self, _: &ViewContext) -> View<'_, Command> {
        let count = self.set.count();
        let games =
            paged(count, self.page, Command::Turn, |range| range.map(|index| self.game_row(index)));
        page(msg!("mines-set-title", count), width::PAGE, games)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let opened = match command {
            Command::Watch(index) => self.set.game(index).map(|game| cx.push(replay_of(game))),
            Command::Review(index) => self.set.game(index).map(|game| cx.push(Review::new(game))),
            Command::Turn(page) => return self.page = page,
        };
        if let Err(cause) = opened {
            cx.notice(&cause);
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Replay)
    }

    fn facts(&self) -> Value {
        json!({"screen": "mines-set"})
    }
}
