//! Where the parts of a game's screen go, in each form of window.

use crate::ui::widgets::{bar, column, row, stack};
use crate::ui::{Align, Form, Sight, Space, View};

/// The least share of the window's height that the board keeps while text can still shrink.
const BOARD_SHARE: f32 = 0.42;
/// On a sideways screen, the share of the width for all but the board.
const SIDE_SHARE: f32 = 0.5;
const WIDEST_SIDE: f32 = 320.0;

pub struct Parts<'a, C> {
    /// In the bar: after the back button, in its middle, and at its end.
    pub start: Option<View<'a, C>>,
    pub heading: View<'a, C>,
    pub tools: Vec<View<'a, C>>,
    pub status: Option<View<'a, C>>,
    pub board: View<'a, C>,
    pub footer: View<'a, C>,
}

impl<'a, C: 'a> Parts<'a, C> {
    pub fn new(heading: View<'a, C>, board: View<'a, C>, footer: View<'a, C>) -> Self {
        Self { start: None, heading, tools: Vec::new(), status: None, board, footer }
    }

    pub(super) fn arrange(self, sight: &Sight) -> View<'a, C> {
        let bar = bar(self.start, self.heading, self.tools);
        if sight.form() == Form::Sideways {
            let below = column(self.status).with(self.footer.grow()).gap(Space::Tight);
            let side = column([bar, below.pad(Space::Small, Space::Tight).grow()]);
            let width = (SIDE_SHARE * sight.area.w).min(WIDEST_SIDE);
            let board = stack([self.board]).pad(Space::Small, Space::Small).grow();
            return row([side.width(width), board]).align(Align::Stretch);
        }
        let board = self.board.prefer_height(BOARD_SHARE * sight.area.h);
        let body = column(self.status).with(board).with(self.footer).gap(Space::Small);
        let foot_margin = stack([]).height(Space::Medium.pixels());
        column([bar, body.pad(Space::Large, Space::None).grow(), foot_margin])
    }
}
