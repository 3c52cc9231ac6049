//! Long lists, shown a page at a time, so that a frame costs the same however long the list is.

use std::fmt::Debug;
use std::ops::Range;

use super::{ButtonStyle, button, card, column, icon_button, label, row, slider};
use crate::text::msg;
use crate::ui::{Icon, Id, Space, TextStyle, View};

const PAGE_LENGTH: usize = 50;
/// The arrow keys cross the slider in at most this many steps.
const MOST_JUMPS: usize = 20;

/// One page of a list of `count` rows, for a scrolling area. `rows` builds those in a range.
///
/// The screen keeps the page's number, which starts at 0 and is changed by the command that `turn`
/// makes. A number past the end shows the last page, so the list may shrink. A list that fits on one
/// page has no pager.
///
/// ```ignore
/// let list = paged(self.levels.len(), self.page, Command::Turn, |range| {
///     self.levels[range].iter().map(level_row)
/// });
/// page(msg!("levels"), width::FORM, list)
///
/// // In `update`:
/// Command::Turn(page) => self.page = page,
/// ```
pub fn paged<'a, C: Debug + 'a, Rows: IntoIterator<Item = View<'a, C>>>(
    count: usize,
    page: usize,
    turn: impl Fn(usize) -> C + Copy + 'a,
    rows: impl FnOnce(Range<usize>) -> Rows,
) -> View<'a, C> {
    let last = count.saturating_sub(1) / PAGE_LENGTH;
    let page = page.min(last);
    let range = page * PAGE_LENGTH..count.min((page + 1) * PAGE_LENGTH);
    let shown = msg!("pager-rows", first = range.start + 1, last = range.end, count);
    let rows = column(rows(range)).gap(Space::Small);
    if last == 0 {
        return rows;
    }

    // The ids do not depend on the page, so that the focus stays on a button as it is pressed.
    let step = |icon, name, to: usize| {
        let step = icon_button(ButtonStyle::Quiet, icon, name, turn(to)).enabled(to != page);
        step.id(Id::of(&(turn(0), icon))).announcing(shown.clone())
    };
    let next = last.min(page + 1);
    let steps = row([
        step(Icon::Back, msg!("pager-previous"), page.saturating_sub(1)),
        label(TextStyle::Detail, shown.clone()).centered().grow(),
        step(Icon::Forward, msg!("pager-next"), next),
    ]);
    let jumps = (last > 1).then(|| {
        let share = |pages: usize| pages as f32 / last as f32;
        let jump = move |share: f32| turn((share * last as f32).round() as usize);
        let stride = share(last.div_ceil(MOST_JUMPS));
        slider(msg!("pager-page"), share(page), stride, jump).value(shown.clone())
    });
    let onward = (page < last).then(|| {
        let onward = button(ButtonStyle::Quiet, msg!("pager-more"), turn(next));
        onward.id(Id::of(&(turn(0), Icon::Down))).announcing(shown.clone())
    });
    let pager = card(column([steps]).with(jumps)).pad(Space::Small, Space::Small);
    let list = column([pager, rows]).with(onward).gap(Space::Small);
    list.read_from_top(Id::of(&(turn(0), page)))
}
