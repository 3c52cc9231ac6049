//! The latest riddles solved, and the best result of each built-in one.

use super::{RiddlePainter, title};
use crate::mines::progress::riddles::Row;
use crate::mines::riddles::{Mode, RiddleGame, Setup, pack};
use crate::play::{RecordsView, StoredResults, WatchReplay, dates};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, figures, heading, list_row, note, stars};
use crate::ui::{Id, Space, View, ViewContext, size};

const LATEST: usize = 5;

pub struct SolvedRiddles;

impl RecordsView for SolvedRiddles {
    type Painter = RiddlePainter;

    fn title() -> Message {
        msg!("deduce-records")
    }

    fn view<'a>(
        &self,
        stored: &StoredResults<RiddleGame>,
        _: &ViewContext,
    ) -> View<'a, WatchReplay> {
        let records = stored.archive.summary();
        let (done, target) = (pack().total_stars(records), 3 * pack().levels.len());
        let totals = figures([
            (records.won.into(), msg!("deduce-records-solved")),
            (records.endless.into(), msg!("deduce-records-endless")),
            (msg!("done-of", done, target), msg!("stars-caption")),
        ]);
        let latest = stored.archive.rows().iter().rev().take(LATEST);
        let best = pack().levels.iter().filter_map(|entry| records.best_of(&entry.id));
        column([totals])
            .with((records.won == 0).then(|| note(msg!("deduce-records-none")).centered()))
            .with(list(msg!("deduce-records-latest"), "latest", latest, stored))
            .with(list(msg!("deduce-records-best"), "best", best, stored))
            .gap(Space::Medium)
    }
}

/// `key` tells the lists' buttons apart, since one win can stand in both.
fn list<'a, 'r>(
    name: Message,
    key: &str,
    wins: impl Iterator<Item = &'r Row>,
    stored: &StoredResults<RiddleGame>,
) -> Option<View<'a, WatchReplay>> {
    let row = |win: &Row| {
        let name = name_of(&win.mode);
        let watch = stored.watch_button(&win.id, name.clone());
        let slips = msg!("deduce-slips", count = win.slips);
        list_row(name, Message::facts([slips, msg!("deduce-hints", count = win.hints)]))
            .with(stars(win.stars(), size::SMALL_ICON))
            .with(watch.map(|button| button.id(Id::of(&(key, &win.id)))))
    };
    let rows: Vec<_> = wins.map(row).collect();
    (!rows.is_empty()).then(|| column([heading(name)]).with_all(rows).gap(Space::Small))
}

fn name_of(mode: &Mode) -> Message {
    match (mode.index(), mode) {
        (Some(index), _) => title(&Setup::built_in(index)),
        (_, Mode::Daily(day)) => dates::day(*day),
        (_, Mode::Endless) => msg!("deduce-endless"),
        _ => msg!("deduce-records-loaded"),
    }
}
