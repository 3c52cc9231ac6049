//! How a game registers with the arcade.

use std::rc::Rc;

use super::{AnySaves, Destination, Reader};
use crate::puzzle::Date;
use crate::puzzle::daily::{Attempts, Dailies};
use crate::scenery::Backdrop;
use crate::text::{Language, Message, ToMessage};
use crate::ui::{Canvas, Env, Place, Rect};

pub type Games = Rc<[Box<dyn Game>]>;

/// What the arcade shows of a game, and opens for it. What it keeps follows from [`super::Saves`].
pub trait Game: AnySaves {
    fn title(&self) -> Message;
    fn card(&self, env: &mut Env) -> CardStatus;
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect);
    /// Where its card leads.
    fn home(&self) -> Destination;
    /// Its screen at this place, if there is one that can be opened.
    fn find(&self, place: Place, games: &Games, env: &mut Env) -> Option<Destination>;
    /// The readers of its files and codes, the most particular first.
    fn readers(&self) -> Vec<Reader<'_>>;

    /// For where every game's title must fit in one row.
    fn short_title(&self) -> Message {
        self.title()
    }

    fn daily(&self) -> Option<&dyn Daily> {
        None
    }

    /// Its authors' names and tips, each with what it is in this language.
    fn translations(&self, _language: Language) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The scene that the player has come to, in a game with a map.
    fn backdrop(&self, _env: &mut Env) -> Option<Backdrop> {
        None
    }
}

/// A game with a puzzle for each day, which [`Place::Daily`] opens.
pub trait Daily: Game {
    /// How each day that has been tried went.
    fn results(&self, env: &mut Env) -> Box<dyn DailyResults>;
    fn daily_card(&self, env: &mut Env, date: Date) -> CardStatus;
}

pub trait DailyResults {
    fn on(&self, date: Date) -> Option<Attempts<&dyn ToMessage>>;
}

impl<W: Clone + ToMessage> DailyResults for Dailies<W> {
    fn on(&self, date: Date) -> Option<Attempts<&dyn ToMessage>> {
        let Attempts { count, win } = self.of(date)?;
        Some(Attempts { count: *count, win: win.as_ref().map(|win| win as _) })
    }
}

pub fn dailies(games: &Games) -> impl Iterator<Item = &dyn Daily> {
    games.iter().filter_map(|game| game.daily())
}

pub struct CardStatus {
    pub status: Message,
    pub in_progress: bool,
}
