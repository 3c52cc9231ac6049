//! The review's Clicks tab: the game's clicks beside the fewest found, and where some could be saved.

use super::replay::replay_of_fewest;
use crate::mines::clicks::{self, Saving, SavingKind};
use crate::mines::screens::board::{BoardPainter, marks};
use crate::mines::{Action, Layout, Measure, Minesweeper, Status, Tile};
use crate::puzzle::{Cell, Record};
use crate::text::{Message, msg};
use crate::ui::widgets::{self, ButtonStyle, button, card, column, paragraph, row, scroll};
use crate::ui::{
    Align, BoardMode, BoardView, Canvas, Context, Icon, Id, Legend, Role, Space, TextStyle, View,
    ViewContext, WindowKind, width, with_notes,
};

/// Room that is kept for the sentences, so that the board need not move from one place to the next.
const WORDS_HEIGHT: f32 = 84.0;

#[derive(Clone, Debug)]
pub enum Command {
    Next,
    Watch,
    /// A gesture on the board, which is only looked at.
    Ignore,
}

pub struct ClicksTab {
    layout: Layout,
    painter: BoardPainter,
    /// The last position that gives no mine away.
    end: Minesweeper,
    clicks: u32,
    bbbv: usize,
    zini: u32,
    fewest: Vec<Action>,
    /// Each with the position that shows it.
    savings: Vec<(Saving, Minesweeper)>,
    chosen: usize,
}

impl ClicksTab {
    /// `None` if the game ended before its mines were laid.
    pub fn of(record: &Record<Minesweeper>) -> Option<Self> {
        let layout = record.setup.layout()?.clone();
        let shown = |saving: Saving| record.state_after(saving.played).ok().map(|it| (saving, it));
        let end = record.state_after(record.actions.len()).ok()?;
        let is_lost = end.status() == Status::Lost;
        Some(Self {
            clicks: end.conduct().clicks,
            end: if is_lost { record.state_after(record.actions.len() - 1).ok()? } else { end },
            bbbv: Measure::of(&layout).bbbv(),
            zini: clicks::zini(&layout),
            fewest: clicks::fewest(&layout),
            savings: clicks::savings(record).into_iter().filter_map(shown).collect(),
            chosen: 0,
            painter: BoardPainter::of_kind(record.setup.kind()),
            layout,
        })
    }

    pub fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Next => {
                self.chosen = (self.chosen + 1) % self.savings.len().max(1);
                self.bring_into_view(cx);
            }
            Command::Watch => cx.push(replay_of_fewest(&self.layout, &self.fewest)),
            Command::Ignore => {}
        }
    }

    pub fn bring_into_view(&self, cx: &mut Context) {
        let Some(saving) = self.saving() else { return };
        cx.zoom_to_legible();
        marked(saving).rev().for_each(|cell| cx.show_cell(cell));
    }

    pub fn game(&self) -> &Minesweeper {
        self.savings.get(self.chosen).map_or(&self.end, |(_, game)| game)
    }

    fn saving(&self) -> Option<&Saving> {
        self.savings.get(self.chosen).map(|(saving, _)| saving)
    }

    pub fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let board = widgets::board(
            self.layout.spec().size(),
            BoardMode::Watching,
            self.legend(),
            |_| Command::Ignore,
            |canvas, board| self.draw(canvas, &board.view),
        );
        let board = board.pad(Space::Tight, Space::Tight);
        let figures = widgets::figures([
            (self.clicks.into(), msg!("mines-clicks-yours")),
            (self.bbbv.into(), msg!("mines-clicks-bbbv")),
            (self.zini.into(), msg!("mines-clicks-zini")),
            (self.fewest.len().into(), msg!("mines-clicks-fewest")),
        ]);
        let words = paragraph(TextStyle::Detail, self.words()).live(true);
        let words = scroll(column([words]).justify(Align::Center));
        let words = words.id(Id::of(&(Role::Text, self.chosen)));
        let advice = |words| {
            card(column([words, self.offers()]).gap(Space::Small)).pad(Space::Medium, Space::Small)
        };
        if cx.window_kind() == WindowKind::Narrow {
            let advice = advice(words.height(WORDS_HEIGHT.min(0.14 * cx.area.h)));
            let body = column([board, figures, advice]).gap(Space::Tight);
            return body.pad(Space::Small, Space::Small);
        }
        let advice = advice(words.prefer_height(WORDS_HEIGHT));
        let side = column([figures, advice]).gap(Space::Small).justify(Align::Center);
        let side = side.width(width::NARROW.min(0.5 * cx.area.w));
        let both = row([column([board]).grow(), side]).gap(Space::Medium).align(Align::Stretch);
        both.pad(Space::Medium, Space::Small)
    }

    fn offers(&self) -> View<'_, Command> {
        // A board that was not won may be tried again, so the button says what it gives away.
        let caption = match self.end.status() {
            Status::Won => msg!("mines-clicks-watch", count = self.fewest.len()),
            _ => msg!("mines-clicks-watch-mines"),
        };
        let watch = button(ButtonStyle::Quiet, caption, Command::Watch);
        let next = (self.savings.len() > 1).then(|| {
            button(ButtonStyle::Accent, msg!("mines-clicks-next"), Command::Next)
                .on_key('.', Command::Next)
        });
        row([watch.grow()]).with(next.map(View::grow)).gap(Space::Small)
    }

    fn words(&self) -> Message {
        let Some(saving) = self.saving() else { return msg!("mines-clicks-none") };
        let (flags, cells) = (saving.flags.len(), saving.cells.len());
        let number = match saving.number().map(|cell| self.game().tiles()[cell]) {
            Some(Tile::Open(number)) => number,
            _ => 0,
        };
        let clicks = flags + 1;
        let advice = match saving.kind {
            SavingKind::MissedChord(_) => msg!("mines-clicks-missed", cells, flags, number, clicks),
            SavingKind::CostlyChord(_) => msg!("mines-clicks-costly", cells, flags, number, clicks),
            SavingKind::UnusedFlags => msg!("mines-clicks-unused", flags),
        };
        match self.savings.len() {
            1 => advice,
            count => msg!("mines-clicks-place", number = self.chosen + 1, count, advice),
        }
    }

    fn legend(&self) -> Legend<'_> {
        let legend = Legend::new(move |cell| {
            let note = self.saving().and_then(|saving| note_on(cell, saving));
            with_notes(self.painter.words(self.game(), cell), note)
        });
        legend.marking(self.saving().into_iter().flat_map(marked))
    }

    fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        self.painter.draw_still(canvas, view, self.game(), &[], |canvas| {
            let Some(saving) = self.saving() else { return };
            let (theme, pen) = (canvas.theme, (0.1 * view.cell).clamp(2.0, 4.0));
            marks::draw_targets(canvas, view, self.game().tiles(), &saving.cells);
            for center in saving.flags.iter().map(|&cell| view.center(cell)) {
                match saving.kind {
                    SavingKind::MissedChord(_) => {
                        canvas.icon(Icon::Flag, center, 0.58 * view.cell, theme.highlight)
                    }
                    _ => canvas.ring(center, 0.46 * view.cell, pen, theme.attention),
                }
            }
            if let Some(number) = saving.number() {
                canvas.ring(view.center(number), 0.46 * view.cell, pen, theme.highlight);
            }
        });
    }
}

fn marked(saving: &Saving) -> impl DoubleEndedIterator<Item = Cell> {
    saving.number().into_iter().chain(saving.flags.iter().chain(&saving.cells).copied())
}

fn note_on(cell: Cell, saving: &Saving) -> Option<Message> {
    let is_missed = matches!(saving.kind, SavingKind::MissedChord(_));
    if saving.number() == Some(cell) {
        Some(msg!("spoken-clicks-number"))
    } else if saving.cells.contains(&cell) {
        Some(msg!("spoken-clicks-opened"))
    } else if saving.flags.contains(&cell) {
        Some(if is_missed { msg!("spoken-clicks-to-flag") } else { msg!("spoken-clicks-spare") })
    } else {
        None
    }
}
