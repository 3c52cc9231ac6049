//! How a game registers with the arcade.

use std::rc::Rc;

use super::{AnySaves, Destination, Reader};
use crate::pack::WorldStanding;
use crate::puzzle::Date;
use crate::puzzle::daily::{Attempts, Dailies};
use crate::scenery::Backdrop;
use crate::text::{Language, Message, ToMessage};
use crate::ui::{Address, Canvas, Context, Env, Place, Point, Rect};

pub type Games = Rc<[Box<dyn Game>]>;

/// What the arcade shows of a game, and opens for it. What it keeps follows from [`super::Saves`].
pub trait Game: AnySaves {
    fn title(&self) -> Message;
    /// Its screen at this place, if there is one that can be opened.
    fn find(&self, place: Place, env: &mut Env) -> Option<Destination>;
    /// The readers of its files and codes, the most particular first.
    fn readers(&self) -> Vec<Reader<'_>>;

    /// A game has none if a tile of another's leads to it. Every start reads it, so it keeps to
    /// the archives' summaries.
    fn card(&self, _env: &mut Env) -> Option<Card> {
        None
    }

    fn dailies(&self) -> &'static [&'static dyn Daily] {
        &[]
    }

    /// The worlds of its packs, each of which can earn a scene.
    fn worlds(&self, _env: &mut Env) -> Vec<WorldStanding> {
        Vec::new()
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
    /// Draws what stands for the series around a point, this high.
    fn draw(&self, canvas: &mut Canvas, center: Point, size: f32);
    /// What a day's puzzle is, in a word or two.
    fn outline(&self, date: Date) -> Message;
    fn status(&self, env: &mut Env, date: Date) -> CardStatus;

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
    pub words: Message,
    pub in_progress: bool,
}

/// A game as the home shows it.
pub struct Card {
    pub title: Message,
    /// Of the game that its button plays, as are the backdrop and the board.
    pub status: CardStatus,
    pub backdrop: Backdrop,
    pub draw_board: DrawBoard,
    pub play: Box<dyn Fn(&mut Context)>,
    /// The screen that the picture opens, on which another level or board is chosen.
    pub choice: (Message, Address),
    pub tiles: [CardTile; 3],
}

/// Draws a board as large as it fits.
pub type DrawBoard = Box<dyn Fn(&mut Canvas, Rect)>;

/// Another way into a game.
pub struct CardTile {
    pub title: Message,
    /// For a screen reader, which must tell it from the other card's tiles.
    pub name: Message,
    /// What waits there.
    pub detail: Message,
    /// The detail deserves a look.
    pub is_news: bool,
    /// Draws around a point, this high.
    pub draw: fn(&mut Canvas, Point, f32),
    pub address: Address,
}

impl CardTile {
    pub fn new(
        title: Message,
        detail: Message,
        draw: fn(&mut Canvas, Point, f32),
        address: Address,
    ) -> Self {
        Self { name: title.clone(), title, detail, is_news: false, draw, address }
    }
}
