//! The best result of each level.

use std::rc::Rc;

use super::board::BoardPainter;
use super::names::to_spare;
use crate::dots::Dots;
use crate::dots::free::FreePlay;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, Row};
use crate::play::{RecordsView, StoredResults, WatchReplay, names};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, figures, list_row, note, stars};
use crate::ui::{Space, View, ViewContext, size};

/// Of free play, of this campaign and of the riddles.
pub struct BestResults(pub Rc<Pack>);

impl RecordsView for BestResults {
    type Painter = BoardPainter;

    fn title() -> Message {
        msg!("dots-records")
    }

    fn view<'a>(&self, stored: &StoredResults<Dots>, _: &ViewContext) -> View<'a, WatchReplay> {
        let records = stored.archive.summary();
        let (done, target) = (self.0.total_stars(records), 3 * self.0.levels.len());
        let totals = figures([
            (records.played.into(), msg!("records-games", count = records.played)),
            (records.won.into(), msg!("records-won")),
            (msg!("done-of", done, target), msg!("stars-caption")),
        ]);
        let free = FreePlay::all().filter_map(|mode| {
            let best = records.best_of(&Mode::Free(mode).id())?;
            Some(result_row((&mode).into(), msg!("dots-points", count = best.score), best, stored))
        });
        let levels = self.0.levels.iter().enumerate().filter_map(|(index, entry)| {
            let best = records.best_of(&entry.id).filter(|best| best.stars > 0)?;
            let detail =
                Message::facts([to_spare(best.spare, entry.level.unit()), best.score.into()]);
            Some(result_row(names::numbered(index, &entry.level.name), detail, best, stored))
        });
        let riddles = Pack::riddles();
        let riddles = riddles.levels.iter().enumerate().filter_map(|(index, entry)| {
            let best = records.best_of(&entry.id)?;
            let title = msg!("riddle-numbered", level = names::numbered(index, &entry.level.name));
            let detail =
                if best.stars == 3 { msg!("riddle-solved-at-par") } else { msg!("riddle-solved") };
            Some(result_row(title, detail, best, stored))
        });
        let none_yet = (records.won == 0).then(|| note(msg!("dots-no-wins")).centered());
        column([totals])
            .with(none_yet)
            .with_all(free.chain(levels).chain(riddles))
            .gap(Space::Small)
    }
}

fn result_row<'a>(
    title: Message,
    detail: Message,
    best: &Row,
    stored: &StoredResults<Dots>,
) -> View<'a, WatchReplay> {
    let earned = (best.stars > 0).then(|| stars(best.stars, size::SMALL_ICON));
    list_row(title.clone(), detail).with(earned).with(stored.watch_button(&best.id, title))
}
