//! The speed layout's column of figures, which stands beside the board when a game ends.

use super::{Command, MinesState};
use crate::mines::progress::Row;
use crate::mines::screens::names::{efficiency, precise, speed};
use crate::mines::{Layout, clicks};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, label, row, stack};
use crate::ui::{Align, Ink, Space, TextStyle, View, ViewContext, WindowKind, point, width};

const WIDTH: f32 = 190.0;
/// The margins of the page and of the board, together.
const MARGINS: f32 = 48.0;

/// How few clicks a board takes. It needs a search, so it is not worked out in every frame.
#[derive(Clone, Copy)]
pub struct BoardClicks {
    pub zini: u32,
    pub fewest: u32,
}

impl BoardClicks {
    /// The result of a win has made the search already.
    pub fn of(layout: &Layout, result: &Row) -> Self {
        let studied = result.study.as_ref().and_then(|study| study.fewest());
        let fewest = studied.unwrap_or_else(|| clicks::fewest(layout).len() as u32);
        Self { zini: clicks::zini(layout), fewest }
    }
}

/// The width that the board and the figures leave over, if the figures are wanted and fit.
pub fn spare_width(state: &MinesState, cx: &ViewContext) -> Option<f32> {
    let (settings, across) = (cx.env.settings, f32::from(state.game().spec().size().width));
    let board = settings.cell_size.map_or(width::PAGE, |side| f32::from(side) * across);
    let spare = cx.area.w - MARGINS - WIDTH - board;
    (settings.speed_layout && cx.window_kind() == WindowKind::Wide && spare >= 0.0).then_some(spare)
}

/// The room for the figures is kept all through the game, so that the board does not move for them.
pub fn beside<'a>(
    board: View<'a, Command>,
    figures: Option<View<'a, Command>>,
    spare: f32,
    cx: &ViewContext,
) -> View<'a, Command> {
    let gap = cx.board.map_or(0.0, |it| it.view.viewport.right() - it.view.shown().right());
    let side = column(figures).justify(Align::Center).pad(Space::Small, Space::None).width(WIDTH);
    let balance = stack([]).width(spare.min(WIDTH));
    row([balance, board, side.shifted(point(-gap.round(), 0.0))]).align(Align::Stretch).grow()
}

pub fn view<'a>(result: &Row, board: Option<BoardClicks>, state: &MinesState) -> View<'a, Command> {
    let tally = state.saved.archive().summary().tally(result.spec, result.kind);
    let best = tally.and_then(|tally| tally.best.first()).map(|best| precise(best.time));
    let bbbv = match result.won {
        true => result.bbbv.into(),
        false => Message::verbatim(format!("{}/{}", result.bbbv_solved, result.bbbv)),
    };
    let figures = [
        (msg!("mines-time"), Some(precise(result.time))),
        (msg!("speed-bbbv"), Some(bbbv)),
        (msg!("speed-bbbv-per-second"), Some(speed(result.bbbv_per_second()))),
        (msg!("speed-clicks"), Some(result.clicks.into())),
        (msg!("speed-efficiency"), Some(efficiency(result.efficiency()))),
        (msg!("speed-zini"), board.map(|it| it.zini.into())),
        (msg!("speed-fewest"), board.map(|it| it.fewest.into())),
        (msg!("speed-best"), best),
    ];
    let line = |(name, figure): (Message, Option<Message>)| {
        let figure = figure.unwrap_or(msg!("no-figure"));
        let caption = label(TextStyle::Detail, name.clone()).ink(Ink::Secondary);
        let both = row([caption.grow(), label(TextStyle::Body, figure.clone())]);
        both.gap(Space::Small).named(name).value(figure)
    };
    column(figures.map(line)).gap(Space::Tight).pad(Space::Tight, Space::None)
}
