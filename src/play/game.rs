//! How a game registers with the arcade.

use std::rc::Rc;

use super::{AnySaves, Destination, Reader};
use crate::puzzle::Date;
use crate::puzzle::daily::{Attempts, Dailies};
use crate::text::{Language, Message, ToMessage};
use crate::ui::{Address, Canvas, Env, Place, Rect};

pub type Games = Rc<[Box<dyn Game>]>;

/// What the arcade shows of a game, and opens for it. What it keeps follows from [`super::Saves`].
pub trait Game: AnySaves {
    fn title(&self) -> Message;
    fn card(&self, env: &mut Env) -> CardStatus;
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect);
    /// Where its card leads.
    fn home(&self) -> Destination;
    /// Its screen at this place, if there is one that can be opened.
    fn find(&self, place: Place, env: &mut Env) -> Option<Destination>;
    /// The readers of its files and codes, the most particular first.
    fn readers(&self) -> Vec<Reader<'_>>;

    fn dailies(&self) -> &'static [&'static dyn Daily] {
        &[]
    }

    /// Its authors' names and tips, each with what it is in this language.
    fn translations(&self, _language: Language) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// A series of daily puzzles. The riddles of two games are two series, on alternate days.
pub trait Daily {
    fn title(&self) -> Message;
    /// Where a day's puzzle is played, if the series has one on that day.
    fn address(&self, date: Date) -> Option<Address>;
    /// How each day that has been tried went.
    fn results(&self, env: &mut Env) -> Box<dyn DailyResults>;
    fn card(&self, env: &mut Env, date: Date) -> CardStatus;

    /// A day's riddle is listed last, whichever game it is from.
    fn is_riddle(&self) -> bool {
        false
    }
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

pub struct CardStatus {
    pub status: Message,
    pub in_progress: bool,
}
