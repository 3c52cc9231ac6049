//! Progress: whether a player is improving, where the seconds go, and what to drill.

mod cards;
mod chart;
mod games;
mod selector;

use std::collections::HashSet;

use serde_json::{Value, json};

use super::drills;
use super::review::{Review, replay_of};
use crate::mines::lessons::Notebook;
use crate::mines::progress::library::{self, LibraryGame};
use crate::mines::progress::trend::{Metric, Trend};
use crate::mines::progress::{GameRef, History, Series, Studies, Tally};
use crate::mines::replays::Recording;
use crate::mines::solver::Pattern;
use crate::mines::{Kind, Minesweeper, Spec};
use crate::play::working_page;
use crate::puzzle::Rules;
use crate::store::{Archive, Store};
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, Menu, back_button, bar, button, column, margins, over, row, scroll, spacer, title,
};
use crate::ui::{
    Address, Align, Context, Place, Request, Route, Screen, Space, View, ViewContext, WindowKind,
    size, width,
};
use chart::Chart;
use games::GameList;

#[derive(Clone, Debug)]
pub enum Command {
    Open(Dialog),
    Close,
    /// The series at this place in the history.
    Choose(usize),
    Metric(Metric),
    Table(bool),
    List(GameList),
    /// Shows every game, from this page of them.
    Turn(usize),
    /// Each of these is of the game at this place in the series.
    Review(usize),
    Watch(usize),
    /// With no game, the whole series.
    Remove(Option<usize>),
    Drill(Pattern),
    Ask(Request),
    Play,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Add,
    /// On this page of the series.
    Selector(usize),
    Game(usize),
    Removal(Option<usize>),
}

/// A series, by what stays the same when games are added.
type SeriesKey = (Spec, Kind, Option<String>, bool);

fn key_of(series: &Series) -> SeriesKey {
    (series.spec, series.kind, series.player.clone(), series.joined > 0)
}

/// The chosen series, with all that is worked out from it once and not in every frame.
struct Shown {
    place: usize,
    tally: Tally,
    studies: Studies,
    /// The latest wins' mean and change, in time and in speed.
    latest: [Option<(f64, Option<f64>)>; 2],
    chart: Chart,
}

#[derive(Default)]
pub struct Progress {
    /// `None` until storage has fetched it.
    history: Option<History>,
    notebook: Notebook,
    chosen: Option<SeriesKey>,
    /// When games had last been added, and how many series there were, as of the last refresh.
    seen: (Option<u64>, usize),
    shown: Option<Shown>,
    metric: Metric,
    wants_table: bool,
    list: GameList,
    /// The page of games, once all are asked for.
    page: Option<usize>,
    dialog: Option<Dialog>,
}

impl Progress {
    fn all_series(&self) -> &[Series] {
        self.history.as_ref().map_or(&[], |history| &history.series)
    }

    fn series(&self) -> Option<&Series> {
        self.all_series().get(self.shown.as_ref()?.place)
    }

    /// Turns to the games that were last played or added, unless the player has chosen since.
    fn follow_latest(&mut self, store: &mut Store) {
        let added = Archive::<LibraryGame>::preferences(store).last_added;
        let added_at = added.as_ref().map(|it| it.when);
        let recency = |series: &&Series| match (&series.player, &added) {
            (None, _) => (series.games.last().map(|row| row.when), 0),
            (_, Some(it)) if series.spec == it.spec => (added_at, series.games.len()),
            _ => (None, series.games.len()),
        };
        let is_there = self.all_series().iter().any(|it| Some(key_of(it)) == self.chosen);
        let seen = (added_at, self.all_series().len());
        if !is_there || seen != self.seen {
            self.chosen = self.all_series().iter().max_by_key(recency).map(key_of);
        }
        self.seen = seen;
    }

    fn work_out(&mut self) {
        let mut all = self.all_series().iter().enumerate();
        self.shown = all.find(|(_, it)| Some(key_of(it)) == self.chosen).map(|(place, series)| {
            let mut tally = Tally::default();
            series.games.iter().for_each(|row| tally.add(row));
            let latest = [Metric::Time, Metric::Speed]
                .map(|metric| Trend::of(&series.games, metric).latest());
            let chart = Chart::new(Trend::of(&series.games, self.metric));
            Shown { place, tally, studies: series.latest_studies(), latest, chart }
        });
    }

    fn open_game<S: Route>(&mut self, game: usize, screen: fn(Recording) -> S, cx: &mut Context) {
        let Some(game) = self.series().and_then(|it| Some(GameRef::new(it, it.games.get(game)?)))
        else {
            return;
        };
        self.dialog = None;
        cx.until_done(Box::new(move |cx| {
            match cx.env.store.attempt(|store| game.recording(store))? {
                Some(recording) => cx.push(screen(recording)),
                None => cx.notice(msg!("store-replay-gone")),
            }
            Some(())
        }));
    }

    fn remove(&mut self, game: Option<usize>, cx: &mut Context) {
        let rows = self.series().into_iter().flat_map(|series| series.games.iter().enumerate());
        let rows = rows.filter(|&(place, _)| game.is_none_or(|game| game == place));
        let ids: HashSet<String> = rows.map(|(_, row)| row.id.clone()).collect();
        self.dialog = None;
        cx.until_done(Box::new(move |cx| {
            library::remove(&mut cx.env.store, &ids)?;
            cx.notice(msg!("progress-removed", count = ids.len()));
            Some(())
        }));
        self.refresh(cx);
    }

    fn bar(&self, cx: &ViewContext) -> View<'_, Command> {
        let add = button(ButtonStyle::Quiet, msg!("progress-add"), Command::Open(Dialog::Add));
        match self.series() {
            None => bar(None, title(msg!("progress")), Vec::new()),
            Some(series) => {
                let selector =
                    (cx.window_kind() == WindowKind::Wide).then(|| selector::button(series));
                let all = row([back_button(), title(msg!("progress")), spacer()])
                    .with(selector)
                    .with(add);
                all.gap(Space::Small).pad(Space::Small, Space::Tight).height(size::BAR)
            }
        }
    }

    fn body<'a>(
        &'a self,
        series: &'a Series,
        shown: &'a Shown,
        cx: &ViewContext,
    ) -> View<'a, Command> {
        let is_wide = cx.window_kind() == WindowKind::Wide;
        let headline = cards::headline(series, shown, cx);
        let chart = shown.chart.view(series, self.wants_table, cx);
        let (time, patterns) =
            (cards::time(&shown.studies), cards::patterns(&shown.studies, &self.notebook, cx));
        let games = games::list(series, &shown.tally, self.list, self.page, cx);
        let totals = cards::totals(series, &shown.tally);
        if !is_wide {
            return column([
                selector::button(series),
                headline,
                chart,
                time,
                patterns,
                totals,
                games,
            ])
            .gap(Space::Small);
        }
        let pair = |left: View<'a, Command>, right: View<'a, Command>| {
            let width = (0.38 * cx.area.w).clamp(width::PANEL, width::NARROW);
            row([left.grow(), right.width(width)]).gap(Space::Small)
        };
        let below = pair(column([patterns, totals]).gap(Space::Small), games);
        let below = below.align(Align::Start);
        column([headline, pair(chart, time).align(Align::Stretch), below]).gap(Space::Small)
    }
}

fn add_menu<'a>() -> View<'a, Command> {
    Menu::new(msg!("progress-add"), msg!("close"), Command::Close)
        .exit_last()
        .words(msg!("adding-about"))
        .offer(msg!("adding-choose-folder"), Command::Ask(Request::PickReplayFolder))
        .offer(msg!("adding-choose-files"), Command::Ask(Request::PickReplays))
        .view()
}

impl Screen for Progress {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        if self.history.is_none() {
            return working_page(msg!("progress"), msg!("progress-loading"), None, None);
        }
        let (body, dialog) = match self.series().zip(self.shown.as_ref()) {
            None => (cards::invitation(), None),
            Some((series, shown)) => {
                let dialog = self.dialog.and_then(|dialog| match dialog {
                    Dialog::Add => None,
                    Dialog::Selector(page) => {
                        Some(selector::dialog(self.all_series(), shown.place, page))
                    }
                    Dialog::Game(game) => games::dialog(series, game, cx),
                    Dialog::Removal(game) => Some(games::removal(series, game)),
                });
                (self.body(series, shown, cx), dialog)
            }
        };
        let dialog = dialog.or_else(|| (self.dialog == Some(Dialog::Add)).then(add_menu));
        over(column([self.bar(cx), scroll(margins(1.2 * width::WORKSPACE, body))]), dialog)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Open(dialog) => self.dialog = Some(dialog),
            Command::Close => self.dialog = None,
            Command::Choose(place) => {
                self.chosen = self.all_series().get(place).map(key_of);
                (self.dialog, self.page) = (None, None);
                self.work_out();
            }
            Command::Metric(metric) => {
                self.metric = metric;
                self.work_out();
            }
            Command::Table(wanted) => self.wants_table = wanted,
            Command::List(list) => (self.list, self.page) = (list, None),
            Command::Turn(page) => self.page = Some(page),
            Command::Review(game) => self.open_game(game, Review::new, cx),
            Command::Watch(game) => self.open_game(game, replay_of, cx),
            Command::Remove(game) => self.remove(game, cx),
            Command::Drill(pattern) => {
                let games = self.series().map_or(Vec::new(), |series| series.games_with(pattern));
                cx.push(drills::open(pattern, games));
            }
            Command::Ask(request) => {
                self.dialog = None;
                cx.ask(request);
            }
            Command::Play => cx.go(Address::of(Minesweeper::NAME, Place::Boards)),
            Command::Ignore => {}
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Records)
    }

    fn facts(&self) -> Value {
        let wins = self.shown.as_ref().map(|shown| shown.chart.trend.wins.len());
        json!({"screen": "mines progress", "wins": wins})
    }

    fn refresh(&mut self, cx: &mut Context) {
        let Some(history) = History::load(&mut cx.env.store) else { return };
        let count =
            |it: &Self| it.all_series().iter().map(|series| series.games.len()).sum::<usize>();
        let before = count(self);
        self.history = Some(history.with_names_joined());
        self.notebook = Notebook::load(&mut cx.env.store);
        // A dialog names its game by its place, which another window may just have changed.
        self.dialog = self.dialog.filter(|_| count(self) == before);
        self.follow_latest(&mut cx.env.store);
        self.work_out();
    }
}
