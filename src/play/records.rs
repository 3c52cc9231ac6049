//! A game's records, with its replays to watch and a switch to the other games' at the foot.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::rc::Rc;

use super::{Games, Painter, Replay};
use crate::puzzle::{Record, Rules};
use crate::store::{Archive, Saved, Store, replays};
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, foot, icon_button, page, segments};
use crate::ui::{Address, Context, Icon, Place, Route, Screen, View, ViewContext, width};

type RulesOf<B> = <<B as RecordsView>::Painter as Painter>::Rules;

/// How one game lays its records out.
pub trait RecordsView: 'static {
    type Painter: Painter;
    type Command: Clone + Debug + 'static;

    fn title() -> Message;
    fn view<'a>(
        &self,
        results: &StoredResults<RulesOf<Self>>,
        cx: &ViewContext,
    ) -> View<'a, RecordsCommand<Self::Command>>;
    fn update(&mut self, command: Self::Command, cx: &mut Context);
}

#[derive(Clone, Debug)]
pub enum RecordsCommand<B> {
    /// The game with this id.
    Watch(String),
    /// The records of the game at this place in the list.
    Switch(usize),
    Game(B),
}

pub struct StoredResults<R: Saved> {
    pub archive: Rc<Archive<R>>,
    replays: BTreeSet<String>,
}

impl<R: Saved> StoredResults<R> {
    fn load(store: &mut Store) -> Self {
        let archive = Archive::load(store);
        Self { replays: replays::of_records(store, &archive), archive }
    }

    pub fn has_replay(&self, id: &str) -> bool {
        self.replays.contains(id)
    }

    /// If the game's replay is kept. `game` names it.
    pub fn watch_button<'a, B: Debug + 'a>(
        &self,
        id: &str,
        game: Message,
    ) -> Option<View<'a, RecordsCommand<B>>> {
        let command = RecordsCommand::Watch(self.replays.get(id)?.clone());
        Some(icon_button(ButtonStyle::Bare, Icon::Play, msg!("records-watch", game), command))
    }
}

/// Opens a screen on the replay with this id, once storage has fetched it.
pub fn open_replay<R: Saved, S: Route>(id: String, cx: &mut Context, screen: fn(Record<R>) -> S) {
    cx.until_done(Box::new(move |cx| {
        match cx.env.store.attempt(|store| replays::get(store, &id))? {
            Some(record) => cx.push(screen(record)),
            None => cx.notice(msg!("store-replay-gone")),
        }
        Some(())
    }));
}

pub struct RecordsPage<B: RecordsView> {
    records: B,
    results: StoredResults<RulesOf<B>>,
    games: Games,
}

impl<B: RecordsView> RecordsPage<B> {
    pub fn new(records: B, games: Games, store: &mut Store) -> Self {
        Self { records, results: StoredResults::load(store), games }
    }
}

impl<B: RecordsView> Screen for RecordsPage<B> {
    type Command = RecordsCommand<B::Command>;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        let own = self.games.iter().position(|game| game.name() == RulesOf::<B>::NAME).unwrap_or(0);
        let titles = self.games.iter().map(|game| game.short_title()).zip(0..);
        let switch = segments(msg!("records-game"), titles, own, RecordsCommand::Switch);
        page(B::title(), width::PAGE, self.records.view(&self.results, cx)).with(foot(switch))
    }

    fn update(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            RecordsCommand::Watch(id) => open_replay(id, cx, Replay::<B::Painter>::new),
            RecordsCommand::Switch(place) => {
                cx.pop();
                cx.go(Address::of(self.games[place].name(), Place::Records));
            }
            RecordsCommand::Game(own) => self.records.update(own, cx),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.results = StoredResults::load(&mut cx.env.store);
    }

    fn address(&self) -> Address {
        Address::of(RulesOf::<B>::NAME, Place::Records)
    }
}
