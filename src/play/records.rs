//! A game's records, with its replays to watch.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::rc::Rc;

use super::{Painter, Replay};
use crate::puzzle::{Record, Rules};
use crate::store::{Archive, Saved, Store, replays};
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, icon_button, page};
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
}

impl<B: RecordsView> RecordsPage<B> {
    pub fn new(records: B, store: &mut Store) -> Self {
        Self { records, results: StoredResults::load(store) }
    }
}

impl<B: RecordsView> Screen for RecordsPage<B> {
    type Command = RecordsCommand<B::Command>;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        page(B::title(), width::PAGE, self.records.view(&self.results, cx))
    }

    fn update(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            RecordsCommand::Watch(id) => open_replay(id, cx, Replay::<B::Painter>::new),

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
