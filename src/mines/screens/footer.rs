//! The strip below the board: the result, or the controls and the hints of a game under way.

use super::lesson::Lesson;
use super::play::WIDE;
use super::{Play, guide, precise};
use crate::mines::progress::Row;
use crate::mines::{Action, Status};
use crate::puzzle::Rules;
use crate::puzzle::text::counted;
use crate::ui::{BoardView, Effect, Icon, Key, Look, PlayArea, ROW, Rect, Style, Ui, font};

/// On a narrow screen, the height of the card of a loss with its figures.
const FULL_CARD: f32 = 136.0;

impl Play {
    pub(super) fn show_footer(&mut self, ui: &mut Ui, area: &PlayArea, view: &mut BoardView) {
        let wide = area.bar.w >= WIDE;
        let mut strip =
            area.footer.narrowed((view.shown().w + 12.0).max(if self.game().is_over() {
                940.0
            } else {
                WIDE
            }));
        if !wide && !area.sideways {
            // Cards may use the room that the board leaves.
            let top = strip.y.min(view.shown().bottom() + 14.0);
            strip = Rect { y: top, h: strip.bottom() - top, ..strip };
        }
        if self.game().is_over() {
            self.show_result(ui, strip, wide)
        } else {
            self.show_controls(ui, strip, wide, view)
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, mut strip: Rect, wide: bool, view: &mut BoardView) {
        let touch = ui.env.system.touch;
        let mut row = if wide { strip.middle(strip.w, ROW) } else { cut_row(&mut strip) };
        if !wide && ui.env.settings.hints {
            let cramped = row.w < 280.0;
            self.help_buttons(
                ui,
                row.cut_right(if cramped { row.w } else { (row.w * 0.48).min(170.0) }),
            );
            row.cut_right(8.0);
            if cramped {
                row = cut_row(&mut strip);
            }
        }
        if view.needs_zoom() && (wide || !touch) {
            for (name, icon, factor) in
                [("Zoom in", Icon::Plus, 1.3), ("Zoom out", Icon::Minus, 1.0 / 1.3)]
            {
                if ui.icon_button(name, icon, row.cut_right(ROW + 6.0), Look::Quiet) {
                    view.zoom(ui, factor, view.viewport.center());
                }
            }
        }
        if touch {
            let switch =
                if wide { row.cut_right(208.0).narrowed(200.0) } else { row.narrowed(240.0) };
            let options = [("Open", false), ("Flag", true)];
            self.flagging =
                ui.segments("Tap to", &options, self.flagging, switch).unwrap_or(self.flagging);
        }
        let place = if wide {
            Rect { w: row.w, ..strip.middle(strip.w, 56.0) }
        } else {
            strip.cut_bottom(if strip.w < 280.0 { 120.0 } else { 76.0 })
        };
        let lesson =
            self.first_lesson().map(|number| guide::explain(self.game().tiles()[number], touch));
        if let Some(words) = self.help_words().or(lesson) {
            ui.card(place);
            ui.paragraph(&words, place.pad(12.0, 2.0), Style::center(16.0, ui.theme.text));
        } else if let Some(advice) =
            self.advice(view, touch).filter(|_| wide || self.laying.is_some())
        {
            ui.paragraph(advice, place, Style::center(15.0, ui.theme.secondary));
        } else if !wide {
            self.mode_button(ui, place, 0.5);
        }
    }

    fn advice(&self, view: &BoardView, touch: bool) -> Option<&'static str> {
        Some(match self.game().status() {
            _ if self.laying.is_some() => "Making a board that needs no guess…",
            _ if view.overflows() && !touch => {
                "Scroll to zoom. Drag with Shift or the middle button to pan."
            }
            Status::Ready if touch => "Tap any cell to start. A long press flags a mine.",
            Status::Ready => "Open any cell to start. Right-click flags a mine.",
            _ => return None,
        })
    }

    fn show_result(&mut self, ui: &mut Ui, mut strip: Rect, wide: bool) {
        let lost = self.game().status() == Status::Lost;
        let quiet: &[&str] = if lost { &["Take back", "Retry"] } else { &["Replay"] };
        let mut buttons: Vec<_> = quiet.iter().map(|&label| (label, Look::Quiet)).collect();
        match self.day() {
            Some(_) if lost => buttons[1] = ("Retry", Look::Accent),
            Some(_) => buttons = vec![("Copy result", Look::Quiet), ("Done", Look::Accent)],
            None => buttons.push(("Play again", Look::Accent)),
        }
        let (cramped, mut chosen) = (strip.w < 270.0, None);
        let (mut words, row) = if wide {
            ui.card(strip);
            let mut inside = strip.pad(14.0, 6.0);
            let row = inside
                .cut_right(buttons.iter().map(|(label, _)| Ui::button_width(label) + 2.0).sum());
            (inside.pad(6.0, 0.0), row.middle(row.w, ROW))
        } else {
            if cramped {
                let mut row = cut_row(&mut strip);
                self.review_button(ui, &mut row);
                chosen = buttons.pop().and_then(|main| ui.buttons(&[main], row));
            }
            let (row, card) =
                (cut_row(&mut strip), strip.cut_bottom(if lost { FULL_CARD } else { 78.0 }));
            ui.card(card);
            (
                card.pad(
                    if card.h > 120.0 { 14.0 } else { 10.0 },
                    if card.h > 120.0 { 11.0 } else { 5.0 },
                ),
                row,
            )
        };
        if !cramped {
            self.review_button(ui, &mut words);
        }
        self.tell_result(ui, words, wide);
        match ui
            .buttons(&buttons, row)
            .or(chosen)
            .or((lost && ui.shortcut('z')).then_some("Take back"))
        {
            Some("Take back") => self.act(ui, Action::TakeBack),
            Some("Retry") => self.retry(ui.env),
            Some("Replay") => self.watch(ui),
            Some("Copy result") => {
                self.day().into_iter().for_each(|day| ui.effect(Effect::CopyResult(day)))
            }
            Some("Done") => ui.effect(Effect::Pop),
            Some(_) => self.restart(ui.env),
            None if lost && ui.key(Key::Letter('u')) => self.painter.uncovered ^= true,
            None => {}
        }
    }

    fn tell_result(&self, ui: &mut Ui, mut room: Rect, wide: bool) {
        let Some(result) = &self.result else { return };
        let (strong, faint) =
            (Style::left(17.0, ui.theme.text), Style::left(14.0, ui.theme.secondary));
        let lesson = self.help_words();
        if lesson.is_none() {
            room = room.middle(room.w, if wide { 46.0 } else { 66.0 });
        }
        let (headline, mut top) = (self.headline(result), room.cut_top(22.0));
        ui.text(&headline, top.cut_left(font::width(&headline, 17.0) + 14.0), strong);
        let Some(lesson) = lesson else { return ui.paragraph(&figures(result), room, faint) };
        // Where they do not fit, the menu has the figures.
        let faint = Style::left(13.0, ui.theme.secondary);
        if top.w >= font::width(&figures(result), 12.0) {
            ui.text(&figures(result), top, faint);
        } else if room.h > 90.0 {
            ui.paragraph(
                &figures(result),
                room.cut_bottom(faint.height(&figures(result), room.w)),
                faint,
            );
        }
        ui.paragraph(&lesson, room, Style::left(15.0, ui.theme.text));
    }

    fn headline(&self, result: &Row) -> String {
        let time = precise(result.time);
        let tally = self.table.archive().summary().tally(result.spec, result.kind);
        match (&self.coach.lesson, tally.and_then(|tally| tally.best.first())) {
            (Some((Lesson::Proof { .. }, _)), _) => format!("Avoidable loss · {time}"),
            (Some(_), _) => format!("Forced to guess · {time}"),
            _ if !result.won => format!("Lost after {time}"),
            (_, Some(best)) if best.id == result.id => format!("New best time: {time}"),
            (_, Some(best)) if result.is_clean() => format!("{time} · best {}", precise(best.time)),
            _ => format!("Cleared in {time}"),
        }
    }
}

fn cut_row(strip: &mut Rect) -> Rect {
    strip.cut_bottom(ROW + 6.0).cut_bottom(ROW)
}

pub fn figures(result: &Row) -> String {
    let speed = result.bbbv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"));
    let (solved, total, clicks) =
        (result.bbbv_solved, result.bbbv, counted(result.clicks, "click"));
    format!(
        "3BV {solved}/{total} · {speed} 3BV/s · {clicks} · {:.0}%\u{a0}efficiency",
        result.efficiency()
    )
}
