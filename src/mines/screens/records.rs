//! Best times, win rates and streaks, for each preset and kind of board.

use std::collections::VecDeque;

use super::board::BoardPainter;
use super::board_picker::{KindChoice, kinds};
use super::names::{precise, size_name};
use super::review::Review;
use crate::mines::progress::{Preferences, Row, Tally};
use crate::mines::replays::Recording;
use crate::mines::{Kind, Minesweeper, Preset};
use crate::play::{RecordsCommand, RecordsView, StoredResults, open_replay};
use crate::puzzle::Millis;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, figures, heading, label, list_row, note, picture, row,
    segments, spacer,
};
use crate::ui::{
    Align, Canvas, Context, Id, Ink, Rect, Space, TextStyle, View, ViewContext, point,
};

const CHART_HEIGHT: f32 = 112.0;
const LATEST_GAMES: usize = 10;

#[derive(Clone, Debug)]
pub enum RecordsChoice {
    Preset(Preset),
    Kind(KindChoice),
    /// The game with this id.
    Review(String),
}

type Command = RecordsCommand<RecordsChoice>;

pub struct BestTimes {
    preset: Preset,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum List {
    Best,
    BestWithoutFlags,
    Custom,
    Latest,
}

impl BestTimes {
    pub fn new(preferences: Preferences) -> Self {
        Self {
            preset: preferences.spec.preset().unwrap_or(Preset::Beginner),
            kind: preferences.kind,
        }
    }
}

impl RecordsView for BestTimes {
    type Painter = BoardPainter;
    type Command = RecordsChoice;

    fn title() -> Message {
        msg!("mines-records")
    }

    fn view<'a>(
        &self,
        results: &StoredResults<Minesweeper>,
        cx: &ViewContext,
    ) -> View<'a, Command> {
        let presets = Preset::ALL.map(|preset| ((&preset).into(), preset));
        let sizes = segments(msg!("mines-size"), presets, self.preset, RecordsChoice::Preset);
        let mut page = column([sizes, kinds(self.kind, RecordsChoice::Kind)])
            .gap(Space::Small)
            .map(RecordsCommand::Game);
        let (archive, empty) = (&results.archive, Tally::default());
        let tally = archive.summary().tally(self.preset.spec(), self.kind).unwrap_or(&empty);
        page = page.with(totals(tally)).with(remark(tally)).with(chart(&tally.recent));
        let lists = [
            (List::Best, msg!("mines-best-times"), tally.best.iter().collect::<Vec<_>>()),
            (
                List::BestWithoutFlags,
                msg!("mines-best-without-flags"),
                tally.best_without_flags.iter().collect(),
            ),
            (
                List::Custom,
                msg!("mines-best-custom"),
                results.archive.summary().custom_bests(self.kind).collect(),
            ),
            (
                List::Latest,
                msg!("mines-latest"),
                results.archive.rows().iter().rev().take(LATEST_GAMES).collect(),
            ),
        ];
        for (list, name, rows) in lists.into_iter().filter(|(.., rows)| !rows.is_empty()) {
            page = page
                .with(heading(name))
                .with_all(rows.into_iter().map(|row| game_row(row, list, results, cx)));
        }
        page
    }

    fn update(&mut self, command: RecordsChoice, cx: &mut Context) {
        match command {
            RecordsChoice::Preset(preset) => self.preset = preset,
            RecordsChoice::Kind(choice) => self.kind = choice.after(self.kind),
            RecordsChoice::Review(id) => {
                open_replay(id, cx, |record| Review::new(Recording::of(record)));
            }
        }
    }
}

fn totals<'a>(tally: &Tally) -> View<'a, Command> {
    let rate = (100 * tally.wins + tally.games / 2).checked_div(tally.games);
    figures([
        (tally.games.into(), msg!("records-games", count = tally.games)),
        (rate.map_or(msg!("no-figure"), |percent| msg!("percent", percent)), msg!("records-won")),
        (tally.streak.into(), msg!("mines-streak")),
        (tally.best_streak.into(), msg!("mines-best-streak")),
    ])
}

fn remark<'a>(tally: &Tally) -> Option<View<'a, Command>> {
    let words = match tally {
        Tally { helped: count @ 1.., .. } => msg!("mines-not-counted", count = *count),
        Tally { wins: 0, .. } => msg!("mines-no-time-yet"),
        _ => return None,
    };
    Some(note(words).centered())
}

/// A chart of the latest winning times, if there are two or more.
fn chart<'a>(times: &VecDeque<Millis>) -> Option<View<'a, Command>> {
    let (&fastest, &slowest) =
        (times.iter().min()?, times.iter().max().filter(|_| times.len() > 1)?);
    let heights: Vec<f32> = times
        .iter()
        .map(|time| (time - fastest) as f32 / (slowest - fastest).max(1) as f32)
        .collect();
    let mark = |time: Millis| {
        let time = Message::verbatim(format!("{:.1}", time as f32 / 1000.0));
        label(TextStyle::Caption, msg!("seconds-short", time))
    };
    let axis = column([mark(slowest), spacer(), mark(fastest)]).text_align(Align::End);
    let plot =
        picture(move |canvas, rect| draw_plot(canvas, rect.inset(Space::Small.pixels()), &heights));
    let both = row([plot.grow(), axis]).align(Align::Stretch).height(CHART_HEIGHT);
    let title = label(TextStyle::Caption, msg!("mines-last-wins", count = times.len()));
    Some(card(column([title, both]).gap(Space::Tight)).ink(Ink::Secondary))
}

fn draw_plot(canvas: &mut Canvas, plot: Rect, heights: &[f32]) {
    let theme = canvas.theme;
    for y in [plot.y, plot.bottom()] {
        canvas.fill(Rect { y, h: 1.0, ..plot }, 0.0, theme.quiet);
    }
    let step = plot.w / (heights.len() - 1) as f32;
    let spot = |(place, height): (usize, &f32)| {
        point(plot.x + step * place as f32, plot.bottom() - plot.h * height)
    };
    let spots: Vec<_> = heights.iter().enumerate().map(spot).collect();
    canvas.polyline(&spots, 2.0, theme.highlight);
    for spot in spots {
        canvas.disc(spot, 3.5, theme.highlight);
    }
}

fn game_row<'a>(
    game: &Row,
    list: List,
    results: &StoredResults<Minesweeper>,
    cx: &ViewContext,
) -> View<'a, Command> {
    let time = precise(game.time);
    let (title, lead) = match (list, game.won) {
        (List::Latest, true) => (msg!("mines-row-won", time), size_name(game.spec)),
        (List::Latest, false) => (msg!("mines-row-lost", time), size_name(game.spec)),
        (List::Custom, _) => (time, size_name(game.spec)),
        _ => (time, Message::verbatim(cx.env.day_of(game.when))),
    };
    let details = [
        Some(lead),
        Some(msg!("mines-row-bbbv", bbbv = game.bbbv)),
        game.is_guess_free().then(|| msg!("mines-row-no-guess")),
        game.paused.then(|| msg!("mines-row-paused")),
        (game.no_flags && game.won).then(|| msg!("mines-row-no-flags")),
        game.helped.then(|| msg!("mines-row-helped")),
        (game.kind == Kind::Known).then(|| (&game.kind).into()),
    ];
    // One game can stand in several lists.
    let watch =
        results.watch_button(&game.id, title.clone()).map(|it| it.id(Id::of(&(list, &game.id))));
    let review = results.has_replay(&game.id).then(|| {
        let command = RecordsCommand::Game(RecordsChoice::Review(game.id.clone()));
        let name = msg!("mines-row-review", game = title.clone());
        let id = Id::of(&(list, &command));
        button(ButtonStyle::Quiet, msg!("review-title"), command)
            .ease(Space::Small)
            .named(name)
            .id(id)
    });
    list_row(title, Message::facts(details.into_iter().flatten())).with(review).with(watch)
}
