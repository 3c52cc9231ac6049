//! The latest and the best games, and what can be done with one.

use super::{Command, Dialog, selector};
use crate::mines::progress::{Row, Series, Tally};
use crate::mines::screens::names::{efficiency, precise, speed};
use crate::play::dates;
use crate::puzzle::Date;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Menu, Offer, button, card, column, icon, label, note, paged, pressable, row,
    segments, surface,
};
use crate::ui::{Env, Icon, Id, Ink, Space, TextStyle, View, ViewContext, radius, size};

/// How many of the latest games are listed before all are asked for.
const FIRST_LISTED: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GameList {
    #[default]
    Latest,
    Best,
}

/// A replay's date is a reading of its own player's clock, so no time zone is added to it.
pub fn day_of(series: &Series, row: &Row, env: &Env) -> Date {
    if series.player.is_some() { Date::at(row.when as i64) } else { env.day_of(row.when) }
}

fn outcome(row: &Row) -> Message {
    let time = precise(row.time);
    if row.won { time } else { msg!("mines-row-lost", time) }
}

fn remarks(row: &Row) -> impl Iterator<Item = Message> {
    let remarks = [
        row.guess_free.then(|| msg!("mines-row-no-guess")),
        row.paused.then(|| msg!("mines-row-paused")),
        (row.no_flags && row.won).then(|| msg!("mines-row-no-flags")),
        row.helped.then(|| msg!("mines-row-helped")),
    ];
    remarks.into_iter().flatten()
}

fn line<'a>(series: &Series, place: usize, cx: &ViewContext) -> View<'a, Command> {
    let game = &series.games[place];
    let extent = match game.won {
        true => msg!("mines-row-bbbv", bbbv = game.bbbv),
        false => msg!(
            "progress-lost-at",
            percent = 100 * u64::from(game.bbbv_solved) / u64::from(game.bbbv.max(1))
        ),
    };
    let day = dates::ago(day_of(series, game, cx.env), cx.env.today());
    let details =
        label(TextStyle::Caption, Message::facts([day, extent].into_iter().chain(remarks(game))));
    let words = column([label(TextStyle::Body, outcome(game)), details.ink(Ink::Secondary)]);
    let face = row([words.grow(), icon(Icon::Forward, size::SMALL_ICON).ink(Ink::Secondary)]);
    let face = surface(face.pad(Space::Small, Space::Tight), ButtonStyle::Bare, radius::TILE);
    pressable(face, outcome(game), Command::Open(Dialog::Game(place)))
}

pub fn list<'a>(
    series: &Series,
    tally: &Tally,
    list: GameList,
    page: Option<usize>,
    cx: &ViewContext,
) -> View<'a, Command> {
    let count = series.games.len();
    let latest = |back: usize| line(series, count - 1 - back, cx);
    let of = |row: &Row| {
        let place = series.games.binary_search_by(|it| (it.when, &it.id).cmp(&(row.when, &row.id)));
        Some(line(series, place.ok()?, cx))
    };
    let rows = match (list, page) {
        (GameList::Latest, Some(page)) => {
            paged(count, page, Command::Turn, |range| range.map(latest))
        }
        (GameList::Latest, None) => {
            column((0..count.min(FIRST_LISTED)).map(latest)).with((count > FIRST_LISTED).then(
                || button(ButtonStyle::Quiet, msg!("progress-all-games", count), Command::Turn(0)),
            ))
        }
        (GameList::Best, _) => {
            // It may be among the best too, so it needs an id of its own.
            let without_flags = tally.best_without_flags.iter().filter_map(of);
            let without_flags = without_flags.flat_map(|game| {
                [
                    note(msg!("mines-best-without-flags")).pad(Space::Small, Space::Tight),
                    game.id(Id::of(&list)),
                ]
            });
            let none = tally
                .best
                .is_empty()
                .then(|| note(msg!("mines-no-time-yet")).pad(Space::Small, Space::Small));
            column(tally.best.iter().filter_map(of)).with_all(without_flags).with(none)
        }
    };
    let lists =
        [(msg!("mines-latest"), GameList::Latest), (msg!("mines-best-times"), GameList::Best)];
    let switch = segments(msg!("progress-games"), lists, list, Command::List);
    card(column([switch, rows]).gap(Space::Tight)).pad(Space::Small, Space::Small)
}

pub fn dialog<'a>(series: &Series, place: usize, cx: &ViewContext) -> Option<View<'a, Command>> {
    let game = series.games.get(place)?;
    let figures = msg!(
        "mines-figures",
        solved = game.bbbv_solved,
        total = game.bbbv,
        speed = speed(game.bbbv_per_second()),
        clicks = game.clicks,
        efficiency = efficiency(game.efficiency()),
    );
    let day = dates::short(day_of(series, game, cx.env));
    let menu = Menu::new(outcome(game), msg!("close"), Command::Close).exit_last();
    let menu = menu
        .words(Message::facts([day, figures].into_iter().chain(remarks(game))))
        .offers(
            [Offer::new(msg!("review-title"), Command::Review(place)).look(ButtonStyle::Accent)],
        )
        .offer(msg!("replay"), Command::Watch(place))
        .offer_if(
            series.player.is_some(),
            msg!("progress-remove"),
            Command::Open(Dialog::Removal(Some(place))),
        );
    Some(menu.view())
}

pub fn removal<'a>(series: &Series, game: Option<usize>) -> View<'a, Command> {
    let count = if game.is_some() { 1 } else { series.games.len() };
    let question =
        Menu::new(msg!("progress-remove-question", count), msg!("unfinished-keep"), Command::Close);
    let words = msg!("progress-remove-about", games = selector::name(series));
    question.words(words).offer(msg!("progress-remove-now"), Command::Remove(game)).view()
}
