//! Where the parts of a game's screen go, in each kind of window.

use crate::scenery::Backdrop;
use crate::ui::widgets::{bar, column, row, scroll, stack};
use crate::ui::{
    Align, BoardMode, BoardShape, BoardView, Canvas, Space, View, ViewContext, WindowKind, size,
    width,
};

const BOARD_SHARE: f32 = 0.42;
/// On a sideways screen, the share of the width for all but the board.
const SIDE_SHARE: f32 = 0.5;
const WIDEST_SIDE: f32 = 320.0;
/// The share of the width for each panel beside a board, and what a wide board leaves it.
const WING_SHARE: f32 = 0.205;
const LEAST_WING_SHARE: f32 = 0.165;
const NARROWEST_WING: f32 = 180.0;
const WING_GAP: Space = Space::Large;

type DrawGround<'a> = Box<dyn Fn(&mut Canvas, &BoardView) + 'a>;

pub struct Parts<'a, C> {
    /// In the bar: after the back button, in its middle, and at its end.
    pub start: Option<View<'a, C>>,
    pub heading: View<'a, C>,
    pub tools: Vec<View<'a, C>>,
    pub status: Option<View<'a, C>>,
    pub board: View<'a, C>,
    pub footer: View<'a, C>,
    pub backdrop: Option<Backdrop>,
    /// The part of the board that play does not change. It is drawn straight after the backdrop and
    /// before the clock, so that a renderer can keep one picture of both.
    pub ground: Option<DrawGround<'a>>,
    /// The size of a board that has the status and the footer beside it, where [`has_wings`].
    pub winged: Option<(BoardShape, BoardMode)>,
    /// The least share of the window's height that the board keeps while text can still shrink.
    pub board_share: f32,
}

/// Whether there is room for a panel on each side of a large board.
pub fn has_wings(cx: &ViewContext) -> bool {
    cx.window_kind() == WindowKind::Wide && cx.area.w >= width::WIDE.max(1.1 * cx.area.h)
}

impl<'a, C: 'a> Parts<'a, C> {
    pub fn new(heading: View<'a, C>, board: View<'a, C>, footer: View<'a, C>) -> Self {
        Self {
            start: None,
            heading,
            tools: Vec::new(),
            status: None,
            board,
            footer,
            backdrop: None,
            ground: None,
            winged: None,
            board_share: BOARD_SHARE,
        }
    }

    pub fn arrange(mut self, cx: &ViewContext) -> View<'a, C> {
        let (backdrop, ground) = (self.backdrop, self.ground.take());
        let screen = self.place(cx).paint(move |canvas, _, response| {
            if let (Some(draw), Some(board)) = (&ground, &response.board) {
                draw(canvas, &board.view);
            }
        });
        match backdrop {
            Some(backdrop) => backdrop.around(screen, cx.env.theme()),
            None => screen,
        }
    }

    fn place(self, cx: &ViewContext) -> View<'a, C> {
        let bar = bar(self.start, self.heading, self.tools);
        // A slab's rim and lip lie outside its cells.
        let on_ground = |board: View<'a, C>, sides, ends| stack([board]).grow().pad(sides, ends);
        if let Some(shape) = self.winged.filter(|_| has_wings(cx)) {
            let board = on_ground(self.board, WING_GAP, WING_GAP);
            return column([bar, between_wings(self.status, board, self.footer, shape, cx).grow()]);
        }
        let (board, margin) = match self.backdrop {
            Some(_) => (on_ground(self.board, Space::Tight, Space::Small), Space::Small),
            None => (self.board, Space::Large),
        };
        if cx.window_kind() == WindowKind::Sideways {
            // The controls come first: a crowded status scrolls.
            let status = self.status.map(|status| scroll(status).grow_by(0.0));
            let below = column(status).with(self.footer.grow()).gap(Space::Tight);
            let side = column([bar, below.pad(Space::Small, Space::Tight).grow()]);
            let width = (SIDE_SHARE * cx.area.w).min(WIDEST_SIDE);
            let board = stack([board]).pad(Space::Small, Space::Small).grow();
            return row([side.width(width), board]).align(Align::Stretch);
        }
        let board = board.prefer_height(self.board_share * cx.area.h);
        let body = column(self.status).with(board).with(self.footer).gap(Space::Small);
        let foot_margin = stack([]).prefer_height(Space::Medium.pixels());
        column([bar, body.pad(margin, Space::None).grow(), foot_margin])
    }
}

/// The board's box is only as large as its cells, so that the panels are close and level with it.
fn between_wings<'a, C: 'a>(
    left: Option<View<'a, C>>,
    board: View<'a, C>,
    right: View<'a, C>,
    (shape, mode): (BoardShape, BoardMode),
    cx: &ViewContext,
) -> View<'a, C> {
    let (area, gap) = (cx.area, WING_GAP.pixels());
    let [least, most] =
        [LEAST_WING_SHARE, WING_SHARE].map(|it| (it * area.w).clamp(NARROWEST_WING, width::PANEL));
    let across = area.w - 6.0 * gap;
    let room = area.middle(across - 2.0 * least, area.h - size::BAR - 4.0 * gap);
    let cells = BoardView::fitted_for(shape, mode, room, 1.0).with_headroom();
    let wing = ((across - cells.w) / 2.0).min(most).floor();
    let board = board.width(cells.w + 2.0 * gap).height(cells.h + 2.0 * gap);
    let panel = |content| column(content).pad(Space::None, Space::Small).width(wing);
    let panels = row([panel(left), board, panel(Some(right))]);
    let panels = panels.gap(WING_GAP).align(Align::Start).justify(Align::Center);
    let foot_margin = stack([]).prefer_height(2.0 * gap);
    column([panels, foot_margin]).justify(Align::Center)
}
