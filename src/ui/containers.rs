//! What controls stand in: title bars, scrolling pages, dialogs, and the parts of a game screen.

use super::{Color, Effect, Icon, Input, Key, Look, Point, Pointer, ROW, Rect, Style, Ui};

const BAR: f32 = 60.0;
const MARGIN: f32 = 16.0;
/// A column has this much height to cut from, which is more than any content needs.
const ENDLESS: f32 = 1.0e6;

#[derive(Default)]
pub struct Scroll {
    offset: f32,
    content: f32,
    drag: Option<Drag>,
    /// Pixels per millisecond and when they were last applied, for coasting after a flick.
    speed: (f32, f64),
}

struct Drag {
    pointer: Pointer,
    last: Point,
    moving: bool,
}

impl Scroll {
    /// Scrolls so that something laid out in this pass comes to the middle of the view.
    pub fn center_on(&mut self, rect: Rect, view: Rect) {
        self.offset += rect.center().y - view.center().y;
    }

    fn follow(&mut self, ui: &mut Ui, view: Rect) {
        let elapsed = (ui.now() - self.speed.1) as f32;
        match (ui.input(), &mut self.drag) {
            (Some(Input::Wheel(_, notches, _)), _) => self.offset += notches.y * 70.0,
            (Some(Input::Down(pointer, at, _)), _) if view.contains(at) && pointer.is_primary() => {
                self.drag = Some(Drag { pointer, last: at, moving: false });
                self.speed = (0.0, ui.now());
            }
            (Some(Input::Move(pointer, at)), Some(drag)) if pointer == drag.pointer => {
                let moved = drag.last.y - at.y;
                let scrollable = self.content > view.h;
                drag.moving |=
                    scrollable && moved.abs() > 8.0 && moved.abs() > (drag.last.x - at.x).abs();
                if drag.moving {
                    (drag.last, ui.memory.pressed) = (at, None);
                    self.offset += moved;
                    self.speed = (0.5 * self.speed.0 + 0.5 * moved / elapsed.max(8.0), ui.now());
                }
            }
            (Some(Input::Up(..)), Some(_)) => {
                self.drag = None;
                self.speed = (if elapsed < 80.0 { self.speed.0 } else { 0.0 }, ui.now());
            }
            _ if ui.is_cancelled() => self.drag = None,
            (None, None) if self.speed.0.abs() > 0.02 => {
                self.offset += self.speed.0 * elapsed.min(50.0);
                self.speed = (self.speed.0 * 0.996f32.powf(elapsed), ui.now());
                ui.keep_awake();
            }
            _ => {}
        }
    }
}

/// Where the parts of a game screen go.
pub struct PlayArea {
    pub bar: Rect,
    pub status: Rect,
    pub board: Rect,
    pub footer: Rect,
    /// On a short, wide screen, all but the board stand in a column beside it.
    pub sideways: bool,
}

impl PlayArea {
    pub fn is_sideways(area: Rect) -> bool {
        area.h < 520.0 && area.w > area.h * 1.2
    }

    /// The status has one height above the board and another beside it, where the footer takes
    /// what is left.
    pub fn new(mut area: Rect, [status, beside]: [f32; 2], footer: f32) -> Self {
        if Self::is_sideways(area) {
            let mut side = area.cut_left((area.w * 0.34).clamp(216.0, 300.0));
            let bar = side.cut_top(BAR - 8.0);
            side.cut_left(12.0);
            side.cut_bottom(12.0);
            let status = side.row(beside, 8.0);
            return Self {
                bar,
                status,
                board: area.pad(MARGIN, 12.0),
                footer: side,
                sideways: true,
            };
        }
        let bar = area.cut_top(BAR);
        area = area.pad(MARGIN, 0.0);
        area.cut_bottom(12.0);
        let status = area.row(status, if status > 0.0 { 10.0 } else { 0.0 });
        let footer = area.cut_bottom(footer);
        area.cut_bottom(8.0);
        Self { bar, status, board: area, footer, sideways: false }
    }
}

impl Ui<'_> {
    /// The back button, cut from the left of a bar.
    pub fn back_button(&mut self, bar: &mut Rect) {
        if self.icon_button("Back", Icon::Back, bar.cut_left(ROW + 12.0), Look::Bare) {
            self.effect(Effect::Pop);
        }
    }

    /// A back button and a centred title. Gives the free place at the right end.
    pub fn title_bar(&mut self, title: &str, mut bar: Rect, end_width: f32) -> Rect {
        let middle = bar.pad(end_width.max(ROW + 12.0), 0.0);
        self.back_button(&mut bar);
        if super::font::width(title, 15.0) <= middle.w {
            self.text(title, middle, Style::center(19.0, self.theme.text));
        } else {
            self.paragraph(title, middle.pad(0.0, 4.0), Style::center(15.0, self.theme.text));
        }
        bar.cut_right(end_width)
    }

    /// A title bar over a scrolling column. Gives the free place at the bar's right end.
    pub fn page(
        &mut self,
        title: &str,
        width: f32,
        scroll: &mut Scroll,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) -> Rect {
        let mut area = self.area;
        let end = self.title_bar(title, area.cut_top(BAR), 88.0);
        self.scroll(scroll, area, |ui, column| {
            *column = column.narrowed(width.min(column.w - 2.0 * MARGIN));
            column.cut_top(6.0);
            content(ui, column);
            column.cut_top(MARGIN);
        });
        end
    }

    /// A column that the content cuts its rows from, and that scrolls if they outgrow the view.
    pub fn scroll(
        &mut self,
        scroll: &mut Scroll,
        view: Rect,
        content: impl FnOnce(&mut Self, &mut Rect),
    ) {
        scroll.follow(self, view);
        scroll.offset = scroll.offset.clamp(0.0, (scroll.content - view.h).max(0.0));
        let top = view.y - (scroll.offset * self.scale).round() / self.scale;
        let mut column = Rect { y: top, h: ENDLESS, ..view };
        let first = self.output.controls.len();
        self.clipped(view, |ui| content(ui, &mut column));
        if (column.y - top - scroll.content).abs() > 0.5 {
            scroll.content = column.y - top;
            self.keep_awake();
        }

        let focus = self.memory.focus.as_ref();
        let focused =
            self.output.controls[first..].iter().find(|control| Some(&control.name) == focus);
        if let Some(rect) = focused.map(|control| control.rect.inset(-56.0))
            && std::mem::take(&mut self.memory.refocused)
        {
            scroll.offset += (rect.bottom() - view.bottom()).max(0.0) + (rect.y - view.y).min(0.0);
            self.keep_awake();
        }
        // Pages of text have no controls to step through, so the arrows scroll them.
        if self.output.controls.len() == first {
            scroll.offset += 70.0 * (f32::from(self.key(Key::Down)) - f32::from(self.key(Key::Up)));
        }
        scroll.offset +=
            0.9 * view.h * (f32::from(self.key(Key::PageDown)) - f32::from(self.key(Key::PageUp)));
        if scroll.content > view.h + 1.0 {
            let share = view.h / scroll.content;
            let thumb =
                Rect::new(view.right() - 7.0, view.y + scroll.offset * share, 4.0, view.h * share);
            self.fill(thumb.pad(0.0, 4.0), 2.0, self.theme.secondary.faded(0.4));
        }
    }

    /// A row for buttons that stay at the foot of a page, which gives up that room.
    pub fn foot(&mut self) -> Rect {
        self.area.cut_bottom(ROW + 20.0).pad(MARGIN, 10.0).narrowed(360.0)
    }

    pub fn heading(&mut self, text: &str, column: &mut Rect) {
        column.cut_top(8.0);
        self.text(text, column.row(32.0, 6.0), Style::left(20.0, self.theme.text));
    }

    /// A card with a title over a detail. Gives a free place of `end_width` at its right end.
    pub fn list_row(
        &mut self,
        title: &str,
        detail: &str,
        end_width: f32,
        column: &mut Rect,
    ) -> Rect {
        let mut card = column.row(60.0, 6.0);
        self.card(card);
        card.cut_right(8.0);
        let end = card.cut_right(end_width);
        card.cut_left(12.0);
        let mut words = card.pad(4.0, 8.0);
        self.text(title, words.cut_top(24.0), Style::left(17.0, self.theme.text));
        self.text(detail, words, Style::left(14.0, self.theme.secondary));
        end
    }

    /// A card of large figures side by side, each over its caption.
    pub fn figures(&mut self, figures: &[(String, &str)], card: Rect) {
        self.card(card);
        let inside = card.middle(card.w - 12.0, 50.0);
        for ((figure, caption), mut place) in figures.iter().zip(inside.columns(figures.len(), 4.0))
        {
            self.text(figure, place.cut_top(32.0), Style::center(26.0, self.theme.text));
            self.text(caption, place, Style::center(13.0, self.theme.secondary));
        }
    }

    /// Draws a screen's own content, deaf to input while a dialog covers it.
    pub fn beneath<T>(&mut self, covered: bool, content: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.inert;
        self.inert |= covered;
        let result = content(self);
        self.inert = outer;
        result
    }

    /// Dims the screen and draws a card in its middle. Gives the card's inside.
    pub fn dialog(&mut self, width: f32, inside_height: f32, opened: f64) -> Rect {
        let shown = super::motion::ease_out(self.progress(opened, 160.0));
        self.fill(self.area.inset(-200.0), 0.0, Color([10, 11, 18, 140]).faded(shown));
        let card = self.area.inset(10.0).middle(width, inside_height + 40.0);
        self.fill(card, 24.0, self.theme.card);
        card.inset(20.0)
    }

    /// A dialog of a title, a few words and buttons, two to a row after the first if space is
    /// short. Esc chooses the first. Gives the label of the chosen one.
    pub fn menu<'l>(
        &mut self,
        title: &str,
        words: &str,
        choices: &[&'l str],
        opened: f64,
    ) -> Option<&'l str> {
        let short = choices.len() > 5
            || self.area.h
                < 140.0 + 52.0 * choices.len() as f32 + 60.0 * f32::from(!words.is_empty());
        let width = (self.area.w - 20.0).min(if short { 440.0 } else { 360.0 });
        let (first, rest) = choices.split_first()?;
        let rows = rest.chunks(if self.area.h < 400.0 && rest.len() > 4 {
            3
        } else {
            1 + usize::from(short)
        });
        let buttons = 52.0 * (1 + rows.len()) as f32 - 8.0;
        let style = Style::center(16.0, self.theme.secondary);
        let words_height =
            if words.is_empty() { 0.0 } else { style.height(words, width - 40.0) + 12.0 };
        let mut inside = self.dialog(width, 44.0 + words_height + buttons, opened);
        self.text(title, inside.row(32.0, 6.0), Style::center(24.0, self.theme.text));
        let mut column = inside.cut_bottom(buttons);
        inside.cut_bottom(12.0);
        self.paragraph(words, inside, style);
        // Closing is no action to lead with.
        let closes = *first == "Close" && !rest.is_empty();
        let place = if closes { column.cut_bottom(ROW) } else { column.row(ROW, 8.0) };
        let mut chosen =
            (!closes).then(|| self.buttons(&[(*first, Look::Accent)], place)).flatten();
        for row in rows {
            let row: Vec<_> = row.iter().map(|&label| (label, Look::Quiet)).collect();
            chosen = chosen.or(self.buttons(&row, column.row(ROW, 8.0)));
        }
        chosen = chosen.or(closes.then(|| self.buttons(&[(*first, Look::Bare)], place)).flatten());
        chosen.or(self.key(Key::Escape).then_some(*first))
    }
}
