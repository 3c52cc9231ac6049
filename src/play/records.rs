//! A game's records, with its replays to watch.

use std::collections::BTreeSet;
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

    fn title() -> Message;
    fn view<'a>(
        &self,
        results: &StoredResults<RulesOf<Self>>,
        cx: &ViewContext,
    ) -> View<'a, WatchReplay>;
}

/// The command to watch the game with this id.
#[derive(Clone, Debug)]
pub struct WatchReplay(String);

pub struct StoredResults<R: Saved> {
    pub archive: Rc<Archive<R>>,
    replays: BTreeSet<String>,
}

impl<R: Saved> StoredResults<R> {
    fn load(store: &mut Store) -> Self {
        let archive = Archive::load(store);
        Self { replays: replays::of_records(store, &archive), archive }
    }

    /// If the game's replay is kept. `game` names it.
    pub fn watch_button<'a>(&self, id: &str, game: Message) -> Option<View<'a, WatchReplay>> {
        let command = WatchReplay(self.replays.get(id)?.clone());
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
    type Command = WatchReplay;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        page(B::title(), width::PAGE, self.records.view(&self.results, cx))
    }

    fn update(&mut self, WatchReplay(id): WatchReplay, cx: &mut Context) {
        open_replay(id, cx, Replay::<B::Painter>::new);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.results = StoredResults::load(&mut cx.env.store);
    }

    fn address(&self) -> Address {
        Address::of(RulesOf::<B>::NAME, Place::Records)
    }
}
