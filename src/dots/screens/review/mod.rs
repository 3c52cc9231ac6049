//! Looking back over a game, and taking it up again from a move that went wrong.

pub mod watch_win;

use serde_json::{Value, json};

use super::board::preview::Preview;
use super::board::{BoardPainter, line};
use super::source::Source;
use crate::dots::coach::{Moment, Reason, Reviewer};
use crate::dots::{Action, Dots, Path};
use crate::play::{message_page, working_page};
use crate::puzzle::{Record, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, bar, button, card, column, label, note, paragraph, picture, row, segments, stack,
    title,
};
use crate::ui::{
    Address, Align, BoardView, Context, Ink, Place, Role, Screen, Space, TextStyle, View,
    ViewContext, WindowKind, width,
};

const SHORTEST_BOARD: f32 = 88.0;
const VERDICT_HEIGHT: f32 = 44.0;
/// Keeps a board close to its words in a high window.
const TALLEST_PAGE: f32 = 760.0;

#[derive(Clone, Debug)]
pub enum Command {
    Moment(usize),
    Side(Side),
    PlayFromHere,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Played,
    Better,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Played, Self::Better];

    fn name(self) -> Message {
        match self {
            Self::Played => msg!("review-yours"),
            Self::Better => msg!("review-better"),
        }
    }

    fn of(self, moment: &Moment) -> (&Path, &Reason) {
        match self {
            Self::Played => (&moment.played, &moment.reason),
            Self::Better => (&moment.better.path, &moment.better.reason),
        }
    }
}

pub struct Review {
    source: Source,
    record: Record<Dots>,
    /// Until it has found the moments.
    reviewer: Option<Reviewer>,
    moments: Vec<Moment>,
    shown: usize,
    /// Which is shown where there is room for only one board.
    side: Side,
}

impl Review {
    /// It must be opened over the finished game, since *Play from here* closes both.
    pub fn new(source: Source, record: Record<Dots>) -> Self {
        let reviewer = Some(Reviewer::new(record.clone()));
        Self { source, record, reviewer, moments: Vec::new(), shown: 0, side: Side::Played }
    }

    /// With only one move to show, the title names it.
    fn tabs(&self) -> Option<View<'_, Command>> {
        let tabs = self.moments.iter().map(name_of).zip(0..);
        (self.moments.len() > 1)
            .then(|| segments(msg!("review-moves"), tabs, self.shown, Command::Moment))
    }

    fn switch(&self) -> View<'_, Command> {
        let sides = Side::BOTH.map(|side| (side.name(), side));
        segments(msg!("review-sides"), sides, self.side, Command::Side)
    }

    /// A trial is not saved, so there is no game to take up.
    fn offer(&self) -> Option<View<'_, Command>> {
        if matches!(self.source, Source::Trial(_)) {
            return None;
        }
        let play = button(ButtonStyle::Accent, msg!("review-play"), Command::PlayFromHere);
        let cost = label(TextStyle::Caption, msg!("review-play-costs")).ink(Ink::Secondary);
        Some(column([play, cost.centered()]).gap(Space::Tight))
    }

    fn comparison<'a>(&'a self, moment: &'a Moment, cx: &ViewContext) -> View<'a, Command> {
        let tabs = self.tabs();
        let name =
            [msg!("review-title")].into_iter().chain(tabs.is_none().then(|| name_of(moment)));
        let bar = bar(None, title(Message::facts(name)), Vec::new());
        match cx.window_kind() {
            WindowKind::Wide => {
                let half = |side: Side| {
                    let name = label(TextStyle::Heading, side.name()).centered();
                    let words = card(column([name, verdict(moment, side)]));
                    column([board(moment, side), words]).gap(Space::Small).grow()
                };
                let halves = row(Side::BOTH.map(half)).gap(Space::Large).align(Align::Stretch);
                let foot = row([note(msg!("review-fair")).grow()]).with(self.offer());
                let foot = card(foot.gap(Space::Large)).pad(Space::Large, Space::Medium);
                let body = column(tabs.map(|it| it.max_width(width::NARROW)))
                    .with_all([halves.grow(), foot]);
                let body =
                    body.gap(Space::Medium).max_width(width::WORKSPACE).max_height(TALLEST_PAGE);
                column([bar, stack([body]).pad(Space::Large, Space::Medium).grow()])
            }
            WindowKind::Narrow => {
                let words = column([self.switch(), verdict(moment, self.side)]).with(self.offer());
                let words = card(words.gap(Space::Small)).pad(Space::Small, Space::Small);
                let body = column(tabs).with_all([board(moment, self.side), words]);
                let body = body.gap(Space::Tight).max_height(TALLEST_PAGE);
                column([bar, stack([body]).pad(Space::Small, Space::Small).grow()])
            }
            WindowKind::Sideways => {
                let words =
                    column(tabs).with_all([self.switch(), verdict(moment, self.side).grow()]);
                let words = card(words.with(self.offer()).gap(Space::Tight))
                    .pad(Space::Small, Space::Tight);
                let side = column([bar, words.grow()]).width(0.55 * cx.area.w);
                let both =
                    row([side, board(moment, self.side)]).gap(Space::Small).align(Align::Stretch);
                both.pad(Space::Tight, Space::Tight)
            }
        }
    }
}

fn name_of(moment: &Moment) -> Message {
    msg!("review-move", number = moment.game.moves_made() + 1)
}

fn board(moment: &Moment, side: Side) -> View<'_, Command> {
    let drawn = picture(move |canvas, area| {
        // The slab's rim and lip lie outside its cells.
        let room = area.inset(Space::Medium.pixels());
        let view = BoardView::fitted(moment.game.board().size(), room, canvas.scale);
        let (game, (path, _)) = (&moment.game, side.of(moment));
        BoardPainter::draw_whole(canvas, &view, game, path);
        line::draw_arrows(canvas, &view, path.cells(), 0.075, canvas.theme.card);
        if let Some(preview) = Preview::of(game, path) {
            preview.draw_bubble(canvas, &view, false);
        }
        canvas.mark_still();
    });
    drawn.grow().min_height(SHORTEST_BOARD).role(Role::Image).named(msg!("board"))
}

/// It has room for two lines, so that the board keeps its place from one to the next.
fn verdict(moment: &Moment, side: Side) -> View<'_, Command> {
    stack([paragraph(TextStyle::Body, side.of(moment).1).centered().live(true)])
        .min_height(VERDICT_HEIGHT)
}

impl Screen for Review {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let name = msg!("review-title");
        let page = match (&self.reviewer, self.moments.get(self.shown)) {
            (Some(reviewer), _) => {
                working_page(name, msg!("review-working"), Some(reviewer.progress()), None)
            }
            (None, Some(moment)) => self.comparison(moment, cx),
            (None, None) => {
                let done = button(ButtonStyle::Accent, msg!("done"), Command::Done);
                message_page(
                    name,
                    msg!("review-nothing"),
                    [note(msg!("review-nothing-more")), done],
                )
            }
        };
        self.source.backdrop().around(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Moment(index) => {
                self.shown = index;
                self.side = Side::Played;
            }
            Command::Side(side) => self.side = side,
            Command::PlayFromHere => {
                let Some(moment) = self.moments.get(self.shown) else { return };
                match self.record.branch(moment.index, Some(Action::Hint)) {
                    Ok(session) => {
                        cx.pop();
                        cx.replace(self.source.clone().branched(session));
                    }
                    Err(cause) => cx.notice(&cause),
                }
            }
            Command::Done => cx.pop(),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::Review)
    }

    fn facts(&self) -> Value {
        let shown = self.moments.get(self.shown);
        json!({
            "screen": "dots-review",
            "board": shown.map(|moment| moment.game.board().rows()),
            "path": shown.map(|moment| self.side.of(moment).0.cells()),
        })
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(moments) = self.reviewer.as_mut().and_then(|reviewer| cx.work(reviewer)) {
            self.moments = moments;
            self.reviewer = None;
        }
    }
}
